//! The game's controls and messages.

use calcudoku_core::game::{Conflict, Record};
use calcudoku_core::puzzle::{Digit, Operation, Variant};

use crate::language::{phrases, sentence};
use crate::reasoning::voice::{Voice, capital};
use crate::{Language, Phrase, names};

phrases! {
    DIGITS: "Digits", "Cifre";
    TOOLS: "Tools", "Strumenti";
    GAME: "Game", "Gioco";
    SIZE: "Size", "Dimensione";
    LEVEL: "Level", "Livello";
    CHOOSE: "choose another puzzle", "scegli un altro schema";
    DONE: "Done", "Fatto";
    UNDO: "Undo", "Annulla";
    REDO: "Redo", "Ripeti";
    NOTES: "Notes", "Note";
    ERASE: "Erase", "Cancella";
    HINT: "Hint", "Suggerimento";
    MORE: "More", "Altro";
    NEW_GAME: "New game", "Nuova partita";
    SOLVE: "Solve", "Risolvi";
    SHARE: "Share", "Condividi";
    PAUSE: "Pause", "Pausa";
    PAUSED: "Paused", "In pausa";
    RESUME: "Resume", "Riprendi";
    MISTAKES: "Mistakes", "Errori";

    FILL_NOTES: "Fill notes", "Compila le note";
    ENTER_OBVIOUS: "Enter singles", "Inserisci le cifre certe";
    REVEAL: "Reveal a cell", "Rivela una casella";
    SHOW_COMBINATIONS: "Show combinations", "Mostra le combinazioni";
    HIDE_COMBINATIONS: "Hide combinations", "Nascondi le combinazioni";
    RESTART: "Restart", "Ricomincia";
    PRINT: "Print this puzzle", "Stampa questo schema";
    PREVIOUS_GAME: "Back to the last game", "Torna alla partita di prima";

    NEXT_STEP: "Next", "Avanti";
    PREVIOUS_STEP: "Back", "Indietro";
    MAKE_MOVE: "Do it", "Applica";
    CLOSE_HINT: "Close", "Chiudi";

    SOLVE_QUESTION: "Show the solution?", "Mostrare la soluzione?";
    SOLVE_WARNING: "This fills the grid and stops the clock. The game will not count as a win.",
        "Lo schema viene completato e il tempo si ferma. La partita non conterà come vinta.";
    SOLVE_CONFIRM: "Show the solution", "Mostra la soluzione";
    ALREADY_SOLVED: "The grid is already finished.", "Lo schema è già completo.";

    WON: "Solved!", "Risolto!";
    BEST_TIME: "Your best time", "Il tuo record";
    SHOWN: "Here is the solution", "Ecco la soluzione";
    NOT_A_WIN: "It does not count as a win.", "Non conta come vittoria.";
    PLAY_ANOTHER: "Play another", "Gioca ancora";
    TELL_A_FRIEND: "Tell a friend", "Sfida un amico";

    SHARE_PUZZLE: "Share this puzzle", "Condividi questo schema";
    SHARE_NOTE: "The link holds the puzzle alone, not your digits or its solution.",
        "Il link contiene solo lo schema, senza le tue cifre né la soluzione.";
    COPY: "Copy", "Copia";
    COPIED: "Copied.", "Copiato.";
    COPY_BY_HAND: "The browser would not copy it. Select the text and copy it yourself.",
        "Il browser non l’ha copiato. Seleziona il testo e copialo a mano.";
    SEND: "Send…", "Invia…";

    CHOOSE_A_CELL: "Choose a cell first, then a digit.", "Scegli prima una casella, poi la cifra.";
    CANNOT_CHANGE: "A printed digit cannot be changed.", "Una cifra stampata non si può cambiare.";
    LEARN_THE_RULES: "Learn the rules in a minute", "Impara le regole in un minuto";
    GAME_KEPT: "Your last game is in My games.", "La partita di prima è tra le tue partite.";
    GAME_NOT_KEPT: "Your last game is not saved.", "La partita di prima non è salvata.";
    GO_BACK: "Go back to it", "Riprendila";
    CHECKED_BY_RULES: "This puzzle is not proved to have just one solution, so it is checked by the rules only.",
        "Non è dimostrato che questo schema abbia una sola soluzione, quindi si controllano solo le regole.";
    FULL_BUT_WRONG: "The grid is full, but something in it is wrong.", "Lo schema è pieno, ma c’è qualcosa di sbagliato.";
    CANNOT_BE_WON: "You have seen the solution, so this game will not count as a win.",
        "Hai visto la soluzione, quindi la partita non conterà come vinta.";
    SAVE_UNREADABLE: "Your last game could not be opened. It is left untouched, and this is a new one.",
        "L’ultima partita non si apre. È rimasta intatta, e questa è una nuova.";
    STORAGE_BLOCKED: "This game is not being saved: the browser blocks storage. Leaving the page loses it.",
        "La partita non viene salvata: il browser blocca la memoria. Se esci dalla pagina la perdi.";
    STORAGE_FULL: "This game is not being saved: storage is full. Keep this page open, and delete some games in another tab.",
        "La partita non viene salvata: la memoria è piena. Tieni aperta la pagina ed elimina qualche partita da un’altra scheda.";
    SAVE_IN_THE_WAY: "This game is not being saved: it would overwrite a save that is damaged or from a newer release.",
        "La partita non viene salvata: sovrascriverebbe un salvataggio danneggiato o di una versione più recente.";

    NO_COMBINATION: "Nothing fits beside the digits placed.", "Con le cifre inserite non c’è nessuna combinazione.";
    TOO_MANY_COMBINATIONS: "This cage is too large to list.", "La gabbia è troppo grande per elencarle.";
    NO_CAGE: "This cell is in no cage.", "Questa casella non è in una gabbia.";
    MORE_COMBINATIONS: "More combinations", "Altre combinazioni";
    COMBINATIONS_PROMPT: "Choose a cell to see what its cage can hold.", "Scegli una casella per vedere le combinazioni della gabbia.";
}

/// The question that leads a newcomer to a game's guide.
pub const fn new_here(variant: Variant) -> Phrase {
    let english = ["New to Calcudoku?", "New to Killer Sudoku?", "New to Sudoku?"];
    Phrase::new(english[variant as usize], "Prima volta?")
}

/// `3:42`, or `1:03:42` from an hour on.
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// How many of a digit are still to be placed.
pub fn left(language: Language, count: usize) -> String {
    sentence!(language, "{count} left", "da inserire: {count}")
}

/// `3:42 · no mistakes · 2 hints`. Where digits went unchecked, having none counted is no boast.
pub fn result(language: Language, record: &Record) -> String {
    let mistakes = match (record.mistakes, record.was_unchecked) {
        (0, false) => Some(sentence!(language, "no mistakes", "nessun errore")),
        (0, true) => None,
        (1, _) => Some(sentence!(language, "1 mistake", "1 errore")),
        (count, _) => Some(sentence!(language, "{count} mistakes", "{count} errori")),
    };
    let checking = record.was_unchecked.then(|| match record.was_checked || record.mistakes > 0 {
        true => sentence!(language, "partly checked", "controllo parziale"),
        false => sentence!(language, "unchecked", "senza controllo"),
    });
    let hints = match record.help.hints.saturating_add(record.help.reveals) {
        0 if record.help.used_solver => None,
        0 => Some(sentence!(language, "no help", "senza aiuti")),
        1 => Some(sentence!(language, "1 hint", "1 aiuto")),
        count => Some(sentence!(language, "{count} hints", "{count} aiuti")),
    };
    let solver = record
        .help
        .used_solver
        .then(|| sentence!(language, "help from the solver", "con l’aiuto del risolutore"));
    let parts = [Some(duration(record.elapsed_ms)), mistakes, checking, hints, solver];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Which rule a digit breaks, with the real numbers.
pub fn conflict(language: Language, conflict: &Conflict) -> String {
    match conflict {
        Conflict::Repeat { house, digit } => {
            let in_house = Voice(language).in_house(*house);
            capital(sentence!(
                language,
                "There is another {digit} {in_house}.",
                "{in_house} c’è già un altro {digit}."
            ))
        }
        Conflict::RepeatInCage { digit } => sentence!(
            language,
            "There is another {digit} in this cage.",
            "In questa gabbia c’è già un altro {digit}."
        ),
        Conflict::Cage { cage, digits } => {
            let clue = cage.clue();
            missed_target(language, clue.operation, clue.target, digits)
        }
    }
}

fn missed_target(
    language: Language,
    operation: Operation,
    target: u64,
    digits: &[Digit],
) -> String {
    let these = names::list(language, digits, names::AND);
    match (operation, operation.apply(digits)) {
        (Operation::Given, _) => {
            sentence!(language, "This cell must be {target}.", "Questa casella vale {target}.")
        }
        (_, Some(made)) => sentence!(
            language,
            "{these} make {made}, not {target}.",
            "{these} danno {made}, non {target}."
        ),
        (_, None) => {
            sentence!(language, "{these} do not make {target}.", "{these} non danno {target}.")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_target_names_what_the_digits_make() {
        let digits = [2, 5].map(|value| Digit::new(value).unwrap());
        assert_eq!(
            missed_target(Language::English, Operation::Multiply, 12, &digits),
            "2 and 5 make 10, not 12."
        );
        assert_eq!(
            missed_target(Language::Italian, Operation::Divide, 2, &digits),
            "2 e 5 non danno 2."
        );
    }

    #[test]
    fn a_duration_gains_hours_only_when_it_needs_them() {
        assert_eq!([999, 222_000, 3_822_000].map(duration), ["0:00", "3:42", "1:03:42"]);
    }
}
