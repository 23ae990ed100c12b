//! The words of the solver's page.

use calcudoku_core::editor::{Flaw, Progress, Prompt};
use calcudoku_core::notation::Letters;
use calcudoku_core::puzzle::{Cell, Cells, Clue, Operation, Variant};

use crate::language::{phrases, sentence};
use crate::{Language, Phrase, names, verdict};

phrases! {
    HEADING: "Solver", "Risolutore";
    INTRO: "Does a puzzle have exactly one solution? Draw it, or", "Uno schema ha una sola soluzione? Disegnalo, oppure";
    INTRO_LINK: "paste it as text", "incollalo come testo";
    CLUE: "Clue", "Indizio";
    BACKSPACE: "Backspace", "Cancella";
    NEXT: "Next cage", "Altra gabbia";
    REMOVE_CELL: "Remove cell", "Togli casella";
    REMOVE_CAGE: "Remove cage", "Togli gabbia";
    CLEAR: "Clear all", "Svuota tutto";
    KEYS: "By keyboard: arrows move, Shift and an arrow draws, Space taps a cell, and Enter goes to the next cage. Type a clue as 12*, 3/ or 7?. Delete removes a cage, Shift+Delete a cell.",
        "Da tastiera: le frecce spostano, Maiusc con una freccia disegna, la barra spaziatrice seleziona una casella e Invio passa alla gabbia successiva. Scrivi gli indizi come 12*, 3/ o 7?. Canc toglie una gabbia, Maiusc+Canc una casella.";
    SUM_KEYS: "By keyboard: arrows move, Shift and an arrow draws, Space taps a cell, and Enter goes to the next cage. Type = and a digit for a printed one. Delete removes a cage, Shift+Delete a cell.",
        "Da tastiera: le frecce spostano, Maiusc con una freccia disegna, la barra spaziatrice seleziona una casella e Invio passa alla gabbia successiva. Scrivi = e una cifra per quelle stampate. Canc toglie una gabbia, Maiusc+Canc una casella.";
    GIVEN_KEYS: "By keyboard: type the grid row by row, with 0 for an empty cell. Arrows move, and Backspace takes a digit back.",
        "Da tastiera: scrivi lo schema riga per riga, con 0 per le caselle vuote. Le frecce spostano e Backspace toglie una cifra.";
    NOT_KEPT: "The browser refuses to store this drawing, so a reload would lose it.",
        "Il browser non consente di salvare questo disegno: ricaricando la pagina andrebbe perso.";

    SEARCHING: "Searching…", "Ricerca in corso…";
    DIAGNOSING: "Looking for a change that would mend it…", "Cerco una correzione…";
    MOVE_CELL: "Move the cell", "Sposta la casella";
    JOIN_CAGES: "Join them", "Uniscile";
    USE_DIGIT: "Make this change", "Applica la modifica";
    EMPTY_CELL: "Empty", "Vuota";
    PART_CAGE: "Part the cage", "Dividi la gabbia";
    CLASH: "The marked clues cannot all be met at once.", "Gli indizi segnati non si possono rispettare tutti insieme.";
    NOT_READ: "The text was not read. This is the puzzle from before.", "Il testo non è stato letto. Questo è lo schema di prima.";
    FAILED: "The solver could not start. Reload the page to try again.",
        "Il risolutore non è partito. Ricarica la pagina per riprovare.";
    DETAILS: "Details", "Dettagli";
    EDIT: "Edit", "Modifica";
    PLAY: "Play this puzzle", "Gioca questo schema";
    SHOW_SOLUTION: "Show the solution", "Mostra la soluzione";
    HIDE_SOLUTION: "Hide the solution", "Nascondi la soluzione";
    REVEAL_CELL: "Reveal this cell", "Rivela la casella";
    EXPLAIN: "Explain step by step", "Spiega passo passo";
    STEP: "Step", "Passo";
    FINISHED: "The grid is full, and no step was a guess.", "Lo schema è completo, senza mai tirare a indovinare.";
    FIRST_SOLUTION: "One solution", "Una soluzione";
    SECOND_SOLUTION: "Another solution", "Un’altra soluzione";
    USE_SIGNS: "Use these signs", "Usa questi segni";

    PASTE: "Paste a puzzle", "Incolla uno schema";
    PASTE_FORMS: "A grid of cage letters with a clue for each, a list of cages such as “12x A1 A2 B1” or “12x 1,1 1,2 2,1”, a Sudoku’s digits with . for an empty cell, a Keen or Solo game ID, JSON, or a link from this site.",
        "Una griglia di lettere con un indizio per ogni gabbia, un elenco di gabbie come «12x A1 A2 B1» o «12x 1,1 1,2 2,1», le cifre di un Sudoku con . per le caselle vuote, un ID di Keen o di Solo, del JSON o un link di questo sito.";
    READ: "Read the puzzle", "Leggi lo schema";
    EXAMPLE: "ABBC\nABDD\nEEDF\nGGGF\n\nA 3/  B 8x  C 4  D 24x\nE 3+  F 2-  G 9+",
        "ABBC\nABDD\nEEDF\nGGGF\n\nA 3:  B 8x  C 4  D 24x\nE 3+  F 2-  G 9+";
}

/// The name of a sign's key.
pub const fn sign(operation: Operation) -> Phrase {
    match operation {
        Operation::Given => Phrase::new("Given", "Data"),
        Operation::Add | Operation::AddDistinct => Phrase::new("Plus", "Più"),
        Operation::Subtract => Phrase::new("Minus", "Meno"),
        Operation::Multiply => Phrase::new("Times", "Per"),
        Operation::Divide => Phrase::new("Divide", "Diviso"),
        Operation::Hidden => Phrase::new("Hidden operation", "Operazione nascosta"),
    }
}

/// The offer to read `B3` this way instead.
pub const fn read_letters_as(letters: Letters) -> Phrase {
    match letters {
        Letters::Rows => Phrase::new("Read letters as rows", "Leggi le lettere come righe"),
        Letters::Columns => Phrase::new("Read letters as columns", "Leggi le lettere come colonne"),
    }
}

/// The first flaw of a sketch, or else what to do next.
pub fn advice(language: Language, progress: &Progress) -> String {
    let prompt = match (progress.flaws.first(), progress.prompt) {
        (Some(Flaw::Unfillable(cage)), _) => return verdict::unfillable(language, cage),
        (Some(Flaw::Clash(_)), _) => CLASH,
        (Some(Flaw::InPieces(cells)), _) => {
            let place = names::cell(language, cells.first().unwrap_or(Cell::FIRST));
            return sentence!(
                language,
                "The cage at {place} is in pieces.",
                "La gabbia in {place} è spezzata."
            );
        }
        (None, Prompt::Draw) => Phrase::new(
            "Drag across a cage’s cells, or tap them one by one.",
            "Trascina sulle caselle di una gabbia, o toccale una a una.",
        ),
        (None, Prompt::TapOrType) => Phrase::new(
            "Tap the cage’s other cells, then type its clue.",
            "Tocca le altre caselle della gabbia, poi scrivi l’indizio.",
        ),
        (None, Prompt::Target) => {
            Phrase::new("Type this cage’s clue.", "Scrivi l’indizio di questa gabbia.")
        }
        (None, Prompt::Sign) => Phrase::new(
            "Now its sign, or ? if it shows none.",
            "Ora il segno, oppure ? se non c’è.",
        ),
        (None, Prompt::Given) => Phrase::new(
            "Type the digit that is printed in this cell.",
            "Scrivi la cifra stampata in questa casella.",
        ),
        (None, Prompt::Elsewhere) => Phrase::new(
            "The shaded cages still need a number or a sign.",
            "Alle gabbie evidenziate manca il numero o il segno.",
        ),
    };
    language.say(prompt).to_owned()
}

/// How many cells two solutions differ in, and the first of them.
pub fn differences(language: Language, cells: Cells) -> String {
    let (count, first) = (cells.len(), names::cell(language, cells.first().unwrap_or(Cell::FIRST)));
    sentence!(
        language,
        "The two below differ in {count} marked cells, from {first}.",
        "Le due soluzioni qui sotto differiscono in {count} caselle evidenziate, a partire dalla {first}.",
    )
}

/// The button that applies a mend.
pub fn change_to(language: Language, clue: Clue) -> String {
    sentence!(language, "Make it {clue}", "Correggi in {clue}")
}

/// The button that changes the game.
pub fn switch_to(language: Language, variant: Variant) -> String {
    let game = names::game(variant);
    sentence!(language, "Make it a {game}", "Passa a {game}")
}

/// The keys that draw a puzzle of this game.
pub const fn keys(variant: Variant) -> Phrase {
    [KEYS, SUM_KEYS, GIVEN_KEYS][variant as usize]
}

/// `Step 3 of 40`.
pub fn step_of(language: Language, step: usize, steps: usize) -> String {
    sentence!(language, "Step {step} of {steps}", "Passo {step} di {steps}")
}

#[cfg(test)]
mod tests {
    use calcudoku_core::notation::read;
    use calcudoku_core::search::{Budget, Verdict, solve};

    use super::*;

    #[test]
    fn the_example_is_a_fair_puzzle() {
        for language in Language::ALL {
            let puzzle = read(language.say(EXAMPLE), Letters::Rows).unwrap().puzzle;
            assert!(matches!(solve(&puzzle, Budget::QUICK), Verdict::Unique(_)));
        }
    }
}
