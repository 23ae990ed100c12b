//! The tables of combinations.

use calcudoku_core::combinations::{MOST_COMBINATIONS, Question};

use crate::Language;
use crate::language::{phrases, sentence};

phrases! {
    INTRODUCTION: "Every set of digits that a cage can hold.", "Tutte le cifre che una gabbia può contenere.";
    OPERATION: "Operation", "Operazione";
    HIDDEN: "Hidden", "Nascosta";
    CELLS: "Cells", "Caselle";
    TARGET: "Target", "Risultato";
    EVERY_TARGET: "All", "Tutti";
    REPEATS: "Digits may repeat", "Cifre anche ripetute";
    KILLER: "Killer Sudoku sums", "Somme del Killer Sudoku";
    CLUE: "Clue", "Indizio";
    COMBINATIONS: "Combinations", "Combinazioni";
    CERTAIN: "Always", "Sempre";
    ONLY_WAY: "The only way to meet its clue.", "L’unico modo di ottenere il risultato.";
    NEEDS_BEND: "Repeats a digit, so the cage must bend.", "Ripete una cifra: la gabbia deve fare angolo.";
    BAD_TARGET: "A target is a whole number, such as 12. Leave it empty to see them all.",
        "Il risultato è un numero intero, come 12. Lascia il campo vuoto per vederli tutti.";
}

/// What the table holds: `12 combinations for 3 cells on 6×6`.
pub fn summary(language: Language, Question { size, cells, .. }: Question, count: usize) -> String {
    match count {
        0 => sentence!(
            language,
            "No combination fits {cells} cells on {size}.",
            "Nessuna combinazione per {cells} caselle in un {size}.",
        ),
        1 => sentence!(
            language,
            "One combination for {cells} cells on {size}",
            "Una sola combinazione per {cells} caselle in un {size}",
        ),
        _ => sentence!(
            language,
            "{count} combinations for {cells} cells on {size}",
            "{count} combinazioni per {cells} caselle in un {size}",
        ),
    }
}

/// That the table would be too long, and how to shorten it.
pub fn too_many(language: Language, question: Question) -> String {
    let advice = match question.target {
        None => sentence!(language, "Type a target.", "Scrivi un risultato."),
        Some(_) => sentence!(language, "Choose fewer cells.", "Scegli meno caselle."),
    };
    sentence!(
        language,
        "There are more than {MOST_COMBINATIONS} combinations, too many to list. {advice}",
        "Le combinazioni sono più di {MOST_COMBINATIONS}, troppe per elencarle. {advice}",
    )
}
