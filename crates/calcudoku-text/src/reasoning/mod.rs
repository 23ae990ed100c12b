//! The words of hints and walkthroughs.

mod cages;
mod caption;
mod chains;
mod grade;
mod hint;
mod houses;
mod totals;
pub(crate) mod voice;

pub use caption::step_caption;
pub use grade::{grade, stuck, techniques};
pub use hint::hint_page;

use calcudoku_core::logic::{Argument, Step};
use calcudoku_core::puzzle::Puzzle;

use crate::Language;
use crate::language::sentence;
use voice::Voice;

/// One step of a hint or a walkthrough. "This cell" and "these cells" are its scene's subject.
pub fn step_page(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let voice = Voice(language);
    let effect = &voice.effect(step.effect);
    let digit = step.scene.placed.map(|(_, digit)| digit.to_string()).unwrap_or_default();
    match &step.argument {
        Argument::Given(_) => sentence!(
            language,
            "A cage of one cell shows its own digit, so {effect}.",
            "Una gabbia di una sola casella mostra la sua cifra, quindi {effect}.",
        ),
        Argument::LastCandidate => sentence!(
            language,
            "Every other digit has already been ruled out here, so {effect}.",
            "Qui tutte le altre cifre sono già state escluse, quindi {effect}.",
        ),
        Argument::NakedSingle { obstacles, earlier } => {
            voice.naked_single(obstacles, *earlier, effect)
        }
        Argument::LastInHouse { house } => voice.last_in_house(*house, &digit),
        Argument::HiddenSingle { house, crossed } => {
            voice.hidden_single(puzzle.rules(), *house, &digit, *crossed)
        }
        Argument::NakedSet { house, digits } => voice.naked_set(*house, *digits),
        Argument::HiddenSet { house, digits } => voice.hidden_set(*house, *digits),
        Argument::Fish { digit, axis, base, cover } => voice.fish(*digit, *axis, *base, *cover),
        Argument::Confined { of, to, digits } => voice.confined(*of, *to, *digits),
        Argument::Wing { wing, is_in_pivot } => voice.wing(*wing, *is_in_pivot),
        Argument::LargeCage { cage, ways } => voice.large_cage(cage, ways, effect),
        Argument::StickingOut { cage, made } => voice.sticking_out(cage, *made),
        Argument::CageFit(fit) => voice.cage_fit(fit, effect),
        Argument::Pointing { cage, ways, house, digits } => {
            voice.pointing(cage, ways, *house, *digits)
        }
        Argument::Claiming { cage, ways, house, digits } => {
            voice.claiming(cage, ways, *house, *digits, effect)
        }
        Argument::Share(share) => voice.share(share),
        Argument::Total(total) => {
            let sequel = total.sequel.as_deref().cloned();
            let step = sequel.map(|argument| Step { argument, ..step.clone() });
            voice.total(puzzle.rules(), total, step.map(|step| step_page(language, puzzle, &step)))
        }
        Argument::Remainder { cage, ways } => voice.remainder(cage, ways, effect),
        Argument::Split(split) => voice.split(split, effect),
        Argument::Suppose { digit } => voice.suppose(*digit),
        Argument::Follows { digit, compulsion, ways, cages } => {
            voice.follows(*digit, *compulsion, ways, cages)
        }
        Argument::Refuted { contradiction, cages } => {
            voice.refuted(puzzle, *contradiction, cages, effect)
        }
    }
}
