//! How far the techniques take a whole puzzle.

use calcudoku_core::deal::Recipe;
use calcudoku_core::logic::{Depth, Walkthrough};
use calcudoku_core::puzzle::{Level, Variant};

use crate::language::sentence;
use crate::{Language, Phrase, names};

const BEYOND: Phrase = Phrase::new(
    "This puzzle is beyond the techniques that we can explain.",
    "Questo schema va oltre le tecniche che sappiamo spiegare.",
);

/// What each level of a game adds to those below it, to follow "needs". `None` if it adds nothing.
pub const fn techniques(variant: Variant, depth: Depth) -> Option<Phrase> {
    const CHAINS: Option<Phrase> = Some(Phrase::new("short chains", "brevi catene"));
    const TABLE: [[Option<Phrase>; Depth::ALL.len()]; Variant::ALL.len()] = [
        [
            None,
            None,
            None,
            Some(Phrase::new("line techniques", "le tecniche di riga e colonna")),
            Some(Phrase::new("advanced techniques", "le tecniche avanzate")),
        ],
        [
            None,
            Some(Phrase::new(
                "the total of a row, column or box, for one cell that sticks in or out",
                "il totale di una riga, una colonna o un riquadro, per una casella che rientra o sporge",
            )),
            Some(Phrase::new(
                "a cage against a row, column or box",
                "il confronto tra una gabbia e una riga, una colonna o un riquadro",
            )),
            Some(Phrase::new("sets or wider totals", "gruppi o totali più ampi")),
            CHAINS,
        ],
        [
            None,
            Some(Phrase::new(
                "a box against a line",
                "il confronto tra un riquadro e una riga o colonna",
            )),
            Some(Phrase::new("sets", "i gruppi")),
            Some(Phrase::new("fish or wings", "X-wing, swordfish o XY-wing")),
            CHAINS,
        ],
    ];
    TABLE[variant as usize][depth as usize]
}

/// How deep a puzzle goes, from `logic::grade` or [`Walkthrough::grade`].
pub fn grade(language: Language, variant: Variant, grade: Option<Depth>) -> String {
    let Some(depth) = grade else { return language.say(BEYOND).to_owned() };
    let levels = Level::ALL.into_iter().filter(|&level| Recipe::of(variant, level).depth == depth);
    let level = language.say(names::level(levels.max().unwrap_or(Level::Easy)));
    match techniques(variant, depth).map(|phrase| language.say(phrase)) {
        Some(needs) => sentence!(
            language,
            "This puzzle needs {needs}, as at {level}.",
            "Questo schema richiede {needs}, come al livello {level}.",
        ),
        None => sentence!(
            language,
            "The basic steps finish this puzzle, as at our Easy to {level} levels.",
            "Bastano le mosse di base, come nei livelli da Facile a {level}.",
        ),
    }
}

/// Where the techniques run out, if they do.
pub fn stuck(language: Language, walkthrough: &Walkthrough) -> Option<String> {
    let left = walkthrough.stuck?.subject;
    let Some(first) = left.first() else { return Some(language.say(BEYOND).to_owned()) };
    let (count, first) = (left.len(), names::cell(language, first));
    Some(sentence!(
        language,
        "Here our techniques run out, with {count} cells still open, the first in {first}. To go on takes deeper reasoning, or trial and error.",
        "Qui le nostre tecniche si fermano, con {count} caselle ancora vuote, la prima in {first}. Per proseguire serve un ragionamento più profondo, o andare per tentativi.",
    ))
}
