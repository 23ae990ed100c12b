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

    KILLER: "Killer Sudoku", "Killer Sudoku";
    KILLER_TITLE: "Killer Sudoku: fair puzzles from Easy to Grandmaster · Calcudoku", "Killer Sudoku: schemi da Facile a Gran maestro · Calcudoku";
    KILLER_DESCRIPTION: "Play Killer Sudoku free, online or offline, at 4×4, 6×6 and 9×9. Every puzzle has one solution, and hints teach the rule of 45.",
        "Gioca gratis a Killer Sudoku, anche offline, in 4×4, 6×6 e 9×9. Ogni schema ha una sola soluzione, e i suggerimenti insegnano la regola del 45.";

    SUDOKU: "Sudoku", "Sudoku";
    SUDOKU_TITLE: "Sudoku: fair puzzles, 4×4, 6×6 and 9×9 · Calcudoku", "Sudoku: schemi 4×4, 6×6 e 9×9 · Calcudoku";
    SUDOKU_DESCRIPTION: "Play Sudoku free, online or offline, from a 4×4 for children to a Grandmaster 9×9. No puzzle needs a guess, and hints explain their reasoning.",
        "Gioca gratis a Sudoku, anche offline, dal 4×4 per i bambini al 9×9 da Gran maestro. Non servono tentativi, e i suggerimenti spiegano il perché.";

    SHARED: "Shared puzzle", "Schema condiviso";
    SHARED_TITLE: "A shared puzzle · Calcudoku", "Uno schema condiviso · Calcudoku";
    SHARED_DESCRIPTION: "Someone has sent you a puzzle. Open it and play.", "Ti hanno mandato uno schema. Aprilo e gioca.";

    DAILY: "Daily", "Del giorno";
    DAILY_TITLE: "Daily puzzles · Calcudoku", "Schemi del giorno · Calcudoku";
    DAILY_DESCRIPTION: "Three new Calcudokus, a Killer and a Sudoku each day, the same for everyone and harder as the week goes on.",
        "Tre nuovi Calcudoku, un Killer e un Sudoku al giorno, uguali per tutti e sempre più difficili nel corso della settimana.";

    SOLVER: "Solver", "Risolutore";
    SOLVER_TITLE: "Solver · Calcudoku", "Risolutore · Calcudoku";
    SOLVER_DESCRIPTION: "Draw or paste any Calcudoku, Killer or Sudoku, learn whether it has exactly one solution, and follow the reasoning step by step.",
        "Disegna o incolla un Calcudoku, un Killer o un Sudoku, scopri se ha una sola soluzione e segui il ragionamento passo per passo.";

    GUIDE: "Guide", "Guida";
    GUIDE_TITLE: "How to play · Calcudoku", "Come si gioca · Calcudoku";
    GUIDE_DESCRIPTION: "The rules of Calcudoku in a minute, boards to try, and the techniques that solve the hardest puzzles.",
        "Le regole del Calcudoku in un minuto, schemi da provare e le tecniche per risolvere i più difficili.";

    KILLER_GUIDE: "How to play Killer Sudoku", "Come si gioca a Killer Sudoku";
    KILLER_GUIDE_TITLE: "How to play Killer Sudoku · Calcudoku", "Come si gioca a Killer Sudoku · Calcudoku";
    KILLER_GUIDE_DESCRIPTION: "The rules of Killer Sudoku, boards to try, the sums to know by heart, and the rule of 45.",
        "Le regole del Killer Sudoku, schemi da provare, le somme da sapere a memoria e la regola del 45.";

    SUDOKU_GUIDE: "How to play Sudoku", "Come si gioca a Sudoku";
    SUDOKU_GUIDE_TITLE: "How to play Sudoku · Calcudoku", "Come si gioca a Sudoku · Calcudoku";
    SUDOKU_GUIDE_DESCRIPTION: "The rules of Sudoku, boards to try, and its techniques from singles to wings.",
        "Le regole del Sudoku, schemi da provare e le sue tecniche, dai singoli all’XY-wing.";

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
    PRINT_DESCRIPTION: "Print Calcudoku, Killer and Sudoku worksheets with solutions, at the size, level and operations that you choose.",
        "Stampa schede di Calcudoku, Killer e Sudoku con le soluzioni, scegliendo dimensione, livello e operazioni.";

    NOT_FOUND: "There is no such page", "Questa pagina non esiste";
    NOT_FOUND_TITLE: "Page not found · Calcudoku", "Pagina non trovata · Calcudoku";
    NOT_FOUND_DESCRIPTION: "The address may be mistyped. Your saved games are safe.",
        "Forse l’indirizzo è sbagliato. Le partite salvate sono al sicuro.";
    BAD_LINK: "This link holds no puzzle", "Questo link non contiene uno schema";
    GO_PLAY: "Play a puzzle", "Gioca uno schema";
}
