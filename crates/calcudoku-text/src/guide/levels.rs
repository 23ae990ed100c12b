//! Why the puzzles are fair, and how the levels differ.

use calcudoku_core::logic::Depth;
use calcudoku_core::puzzle::Size;

use crate::language::{phrases, sentence};
use crate::{Language, Phrase};

phrases! {
    FAIR: "Fair puzzles, and their levels", "Schemi garantiti e livelli";
    PROMISE: "Before you see a puzzle, the program solves it as a person would: it crosses out digits that no filling of a cage allows, and places a digit when a cell or a line leaves no choice. Those are the basics. It only ever removes what is impossible, so a puzzle that it finishes has one solution and needs no guess. Any other puzzle is not dealt.",
        "Prima di proporti uno schema, il programma lo risolve come farebbe una persona: scarta le cifre che nessuna combinazione della gabbia ammette e ne inserisce una quando la casella, la riga o la colonna non lascia scelta. Sono le mosse di base. Toglie solo ciò che è impossibile, perciò uno schema che riesce a finire ha una sola soluzione e non richiede tentativi. Gli altri vengono scartati.";
    LEVELS_NOTE: "The first four levels differ in arithmetic. The last two differ in depth of thought.",
        "I primi quattro livelli si distinguono per i calcoli, gli ultimi due per la profondità del ragionamento.";
    SHORT_PROMISE: "Before you see a puzzle, the program solves it as a person would, so it has one solution and needs no guess. Each level from Hard up needs something that the one below does not.",
        "Prima di proporti uno schema, il programma lo risolve come farebbe una persona: ha quindi una sola soluzione e non richiede tentativi. Da Difficile in su, ogni livello richiede qualcosa in più del precedente.";
    BASICS: "only the basics", "solo le mosse di base";
    FROM: "From", "Dal";
    SIGNS: "Signs", "Segni";
    LARGEST_CAGE: "Largest cage", "Gabbia massima";
    GIVENS: "One-cell cages", "Gabbie singole";
    REASONING: "Needs", "Richiede";
    WHAT_TO_PLAY: "Start with 4×4 or 5×5 Easy. When those go smoothly, raise the size before the level.",
        "Comincia con un 4×4 o un 5×5 Facile. Quando ti vengono senza fatica, aumenta prima la dimensione e poi il livello.";
}

/// What a depth of reasoning is called in Calcudoku's table.
pub const fn depth(depth: Depth) -> Phrase {
    match depth {
        Depth::TwoSteps | Depth::Hard | Depth::Expert => Phrase::new("The basics", "Mosse di base"),
        Depth::Master => Phrase::new("Totals, pairs", "Totali, coppie"),
        Depth::Grandmaster => Phrase::new("Parity, chains", "Parità, catene"),
    }
}

/// How the table's measured column was measured.
pub fn method(language: Language, size: Size, sample: u64) -> String {
    sentence!(
        language,
        "One-cell cages: the median of {sample} dealt {size} puzzles.",
        "Gabbie singole: mediana su {sample} schemi {size} generati."
    )
}
