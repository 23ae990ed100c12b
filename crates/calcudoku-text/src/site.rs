//! The frame round every page, and what search engines are told of each.

use crate::language::phrases;

phrases! {
    NAME: "Calcudoku", "Calcudoku";
    MENU: "Menu", "Menu";
    PAGES: "Pages", "Pagine";
    SKIP: "Skip to the content", "Vai al contenuto";
    CLOSE: "Close", "Chiudi";
    CANCEL: "Cancel", "Lascia stare";
    NEEDS_SCRIPTS: "Playing needs JavaScript. The guide reads without it.",
        "Per giocare serve JavaScript. La guida si legge anche senza.";
    OLD_BROWSER: "This browser is too old for Calcudoku, which needs Safari or iOS 16.4, Firefox 128, Chrome 111, or a later one.",
        "Questo browser è troppo vecchio per Calcudoku, che richiede almeno Safari o iOS 16.4, Firefox 128 o Chrome 111.";
    NOT_LOADED: "Part of this page did not load. Check your connection. Your saved games are safe.",
        "Una parte della pagina non si è caricata. Controlla la connessione. Le partite salvate sono al sicuro.";
    CRASHED: "This page has stopped working. Your saved games are safe.",
        "La pagina ha smesso di funzionare. Le partite salvate sono al sicuro.";
    RELOAD: "Reload", "Ricarica";

    PLAY: "Play", "Gioca";
    PLAY_TITLE: "Calcudoku: fair arithmetic puzzles, 4×4 to 9×9", "Calcudoku: rompicapi aritmetici da 4×4 a 9×9";
    PLAY_DESCRIPTION: "Play Calcudoku free, online or offline. Every puzzle has one solution and needs no guess, and hints explain their reasoning.",
        "Gioca gratis a Calcudoku, anche offline. Ogni schema ha una sola soluzione e si risolve senza tentativi, con suggerimenti che spiegano il perché.";

    SHARED: "Shared puzzle", "Schema condiviso";
    SHARED_TITLE: "A shared puzzle · Calcudoku", "Uno schema condiviso · Calcudoku";
    SHARED_DESCRIPTION: "Someone has sent you a Calcudoku. Open it and play.", "Ti hanno mandato un Calcudoku. Aprilo e gioca.";

    DAILY: "Daily", "Del giorno";
    DAILY_TITLE: "Daily puzzles · Calcudoku", "Schemi del giorno · Calcudoku";
    DAILY_DESCRIPTION: "Three new Calcudoku puzzles a day, the same for everyone and harder as the week goes on.",
        "Tre nuovi Calcudoku al giorno, uguali per tutti e sempre più difficili nel corso della settimana.";

    SOLVER: "Solver", "Risolutore";
    SOLVER_TITLE: "Solver · Calcudoku", "Risolutore · Calcudoku";
    SOLVER_DESCRIPTION: "Draw or paste any Calcudoku, learn whether it has exactly one solution, and follow the reasoning step by step.",
        "Disegna o incolla un Calcudoku, scopri se ha una sola soluzione e segui il ragionamento passo per passo.";

    GUIDE: "Guide", "Guida";
    GUIDE_TITLE: "How to play · Calcudoku", "Come si gioca · Calcudoku";
    GUIDE_DESCRIPTION: "The rules of Calcudoku in a minute, boards to try, and the techniques that solve the hardest puzzles.",
        "Le regole del Calcudoku in un minuto, schemi da provare e le tecniche per risolvere i più difficili.";

    COMBINATIONS: "Combinations", "Combinazioni";
    COMBINATIONS_TITLE: "Cage combinations · Calcudoku", "Combinazioni delle gabbie · Calcudoku";
    COMBINATIONS_DESCRIPTION: "Every set of digits that makes a target, for any operation, cage and grid. Also the Killer Sudoku sum tables.",
        "Tutte le cifre che danno un risultato, per ogni operazione, gabbia e griglia. Valgono anche per le somme del Killer Sudoku.";

    GAMES: "My games", "Le mie partite";
    GAMES_TITLE: "My games · Calcudoku", "Le mie partite · Calcudoku";
    GAMES_DESCRIPTION: "Resume a saved Calcudoku, see your times, and carry your games to another browser.",
        "Riprendi un Calcudoku salvato, guarda i tuoi tempi e porta le partite su un altro browser.";

    PRINT: "Print", "Stampa";
    PRINT_TITLE: "Printable puzzles · Calcudoku", "Schemi da stampare · Calcudoku";
    PRINT_DESCRIPTION: "Print Calcudoku worksheets with solutions, at the size, level and operations that you choose.",
        "Stampa schede di Calcudoku con le soluzioni, scegliendo dimensione, livello e operazioni.";

    NOT_FOUND: "There is no such page", "Questa pagina non esiste";
    NOT_FOUND_TITLE: "Page not found · Calcudoku", "Pagina non trovata · Calcudoku";
    NOT_FOUND_DESCRIPTION: "The address may be mistyped. Your saved games are safe.",
        "Forse l’indirizzo è sbagliato. Le partite salvate sono al sicuro.";
    BAD_LINK: "This link holds no puzzle", "Questo link non contiene uno schema";
    GO_PLAY: "Play a puzzle", "Gioca uno schema";
}
