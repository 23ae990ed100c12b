//! How far the techniques take a whole puzzle.

use calcudoku_core::logic::{Depth, Walkthrough};

use crate::language::sentence;
use crate::{Language, Phrase, names};

/// How deep a puzzle goes, from `logic::grade` or [`Walkthrough::grade`].
pub const fn grade(grade: Option<Depth>) -> Phrase {
    match grade {
        Some(Depth::TwoSteps) => Phrase::new(
            "The basic steps finish this puzzle, as at our Easy to Expert levels.",
            "Bastano le mosse di base, come nei livelli da Facile a Esperto.",
        ),
        Some(Depth::Lines) => Phrase::new(
            "This puzzle needs line techniques, as at Master.",
            "Questo schema richiede le tecniche di riga e colonna, come al livello Maestro.",
        ),
        Some(Depth::Advanced) => Phrase::new(
            "This puzzle needs advanced techniques, as at Grandmaster.",
            "Questo schema richiede le tecniche avanzate, come al livello Gran maestro.",
        ),
        None => Phrase::new(
            "This puzzle is beyond the techniques that we can explain.",
            "Questo schema va oltre le tecniche che sappiamo spiegare.",
        ),
    }
}

/// Where the techniques run out, if they do.
pub fn stuck(language: Language, walkthrough: &Walkthrough) -> Option<String> {
    let left = walkthrough.stuck?.subject;
    let Some(first) = left.first() else { return Some(language.say(grade(None)).to_owned()) };
    let (count, first) = (left.len(), names::cell(language, first));
    Some(sentence!(
        language,
        "Here our techniques run out, with {count} cells still open, the first in {first}. To go on takes deeper reasoning, or trial and error.",
        "Qui le nostre tecniche si fermano, con {count} caselle ancora vuote, la prima in {first}. Per proseguire serve un ragionamento più profondo, o andare per tentativi.",
    ))
}
