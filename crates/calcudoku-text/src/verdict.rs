//! What the search found, and why a puzzle has no solution.

use calcudoku_core::puzzle::{Cage, Cell, Digit, Puzzle};
use calcudoku_core::search::{Diagnosis, Mend, Verdict};

use crate::language::sentence;
use crate::{Language, Phrase, names};

const NO_SINGLE_MEND: Phrase = Phrase::new(
    "No change to one clue or one wall mends it. Check each against your source.",
    "Cambiare un solo indizio o un solo bordo non basta. Confrontali tutti con l’originale.",
);
const NO_MEND_FOUND: Phrase = Phrase::new(
    "The search for a change that would mend it reached its limit without finding one.",
    "La ricerca di una correzione ha raggiunto il limite senza trovarla.",
);

/// The verdict in a few words.
pub const fn headline(verdict: &Verdict) -> Phrase {
    match verdict {
        Verdict::Unique(_) => Phrase::new("Exactly one solution", "Una sola soluzione"),
        Verdict::Several(..) => Phrase::new("More than one solution", "Più di una soluzione"),
        Verdict::None => Phrase::new("No solution", "Nessuna soluzione"),
        Verdict::Undecided => Phrase::new("Undecided", "Nessun verdetto"),
    }
}

/// What the verdict means.
pub const fn meaning(verdict: &Verdict) -> Phrase {
    match verdict {
        Verdict::Unique(_) => Phrase::new(
            "Every other way to fill the grid has been ruled out.",
            "Ogni altro modo di riempire lo schema è stato escluso.",
        ),
        Verdict::Several(..) => Phrase::new(
            "The puzzle is ambiguous: at least two grids meet every clue.",
            "Lo schema è ambiguo: almeno due soluzioni rispettano tutti gli indizi.",
        ),
        Verdict::None => Phrase::new(
            "No grid meets every clue. Most often one was copied wrongly.",
            "Non c’è modo di rispettare tutti gli indizi. Di solito è un errore di copiatura.",
        ),
        Verdict::Undecided => Phrase::new(
            "The search reached its limit, which proves nothing. Smaller cages are easier to check.",
            "La ricerca ha raggiunto il limite senza dimostrare nulla. Le gabbie più piccole sono più facili da verificare.",
        ),
    }
}

/// Everything that a diagnosis says, a sentence a finding.
pub fn diagnosis(language: Language, puzzle: &Puzzle, diagnosis: &Diagnosis) -> Vec<String> {
    findings(language, puzzle, diagnosis).into_iter().map(|(sentence, _)| sentence).collect()
}

/// The same sentences, each with the changes that it proposes. One on another game comes first.
pub fn findings(
    language: Language,
    puzzle: &Puzzle,
    diagnosis: &Diagnosis,
) -> Vec<(String, Vec<Mend>)> {
    let Diagnosis { unfillable: cages, mends, wider_reading: signs, other_game, is_complete } =
        diagnosis;
    let as_other_game = other_game.map(|variant| {
        let [own, other] = [puzzle.rules().variant(), variant].map(names::game);
        sentence!(
            language,
            "It was judged as a {own}. As a {other}, the same clues have exactly one solution.",
            "È stato giudicato come {own}. Come {other}, gli stessi indizi hanno una sola soluzione.",
        )
    });
    let mut findings = match wider_reading(language, signs) {
        Some(sentence) => vec![(sentence, signs.clone())],
        None => cages.iter().map(|cage| (unfillable(language, cage), Vec::new())).collect(),
    };
    findings.extend(mends.iter().map(|each| (mend(language, puzzle, each), vec![each.clone()])));
    findings.splice(..0, as_other_game.map(|words| (words, Vec::new())));
    if findings.is_empty() {
        let phrase = if *is_complete { NO_SINGLE_MEND } else { NO_MEND_FOUND };
        findings.push((language.say(phrase).to_owned(), Vec::new()));
    }
    findings
}

/// That no digits can fill the cage.
pub fn unfillable(language: Language, of_cage: &Cage) -> String {
    let cage = cage(language, of_cage);
    sentence!(
        language,
        "No digits can fill the {cage}.",
        "Nessuna combinazione di cifre riempie la {cage}."
    )
}

/// What a change would do.
fn mend(language: Language, puzzle: &Puzzle, mend: &Mend) -> String {
    let change = match mend.givens[..] {
        [] => supposition(language, mend),
        [first, ..] => other_given(language, puzzle, first, mend.givens.get(1).map(|it| it.0)),
    };
    let outcome = outcome(language, mend);
    sentence!(
        language,
        "If {change}, the puzzle would have {outcome}.",
        "Se {change}, lo schema avrebbe {outcome}.",
    )
}

fn other_given(
    language: Language,
    puzzle: &Puzzle,
    (cell, new): (Cell, Option<Digit>),
    to: Option<Cell>,
) -> String {
    let (old, at) = (puzzle.givens()[cell], names::cell(language, cell));
    match (old, new, to.map(|to| names::cell(language, to))) {
        (Some(old), _, Some(to)) => sentence!(
            language,
            "the {old} at {at} stood at {to}",
            "la cifra {old} in {at} fosse in {to}"
        ),
        (Some(old), Some(new), _) => sentence!(
            language,
            "the {old} at {at} were {new}",
            "la cifra {old} in {at} fosse {new}"
        ),
        (_, Some(new), _) => sentence!(
            language,
            "the cell at {at} were given as {new}",
            "in {at} fosse data la cifra {new}"
        ),
        _ => sentence!(language, "the cell at {at} were empty", "la casella in {at} fosse vuota"),
    }
}

fn supposition(language: Language, Mend { old, new, .. }: &Mend) -> String {
    let and_the = Phrase::new("and the", "e la");
    let cages = names::list(language, old.iter().map(|it| cage(language, it)), and_the);
    match (&old[..], &new[..]) {
        ([from, to], [left, grown]) => {
            let cell = (from.cells() - left.cells()).first().unwrap_or(from.head());
            let (cell, to) = (names::cell(language, cell), names::cell(language, to.head()));
            let clue = grown.clue();
            sentence!(
                language,
                "the cell at {cell} belonged to the {clue} cage at {to}",
                "la casella in {cell} appartenesse alla gabbia {clue} in {to}",
            )
        }
        ([_, _], [joined]) => {
            let clue = joined.clue();
            sentence!(
                language,
                "the {cages} were one {clue} cage",
                "la {cages} fossero un’unica gabbia {clue}",
            )
        }
        (_, [kept, parted]) => {
            let cells = parted.cells().map(|cell| names::cell(language, cell));
            let cells = names::list(language, cells, names::AND);
            let (kept, clue) = (kept.clue(), parted.clue());
            sentence!(
                language,
                "the {cages} were parted into {clue} at {cells}, and {kept} on the rest",
                "la {cages} fosse divisa in {clue} in {cells}, e {kept} nel resto",
            )
        }
        _ => {
            let clue: String = new.iter().map(|cage| cage.clue().to_string()).collect();
            sentence!(language, "the {cages} were {clue}", "la {cages} fosse {clue}")
        }
    }
}

/// That the puzzle works if hidden operations are read more widely, if it does.
fn wider_reading(language: Language, signs: &[Mend]) -> Option<String> {
    let outcome = outcome(language, signs.first()?);
    let signed = signs.iter().flat_map(|mend| &mend.new).map(|cage| {
        let (clue, place) = (cage.clue(), names::cell(language, cage.head()));
        sentence!(language, "{clue} at {place}", "{clue} in {place}")
    });
    let signed = names::list(language, signed, names::AND);
    Some(sentence!(
        language,
        "Some publishers let a hidden operation on three or more cells be − or ÷. Read that way, the puzzle has {outcome}, with {signed}.",
        "Per alcuni editori un’operazione nascosta su tre o più caselle può essere anche − o ÷. Letto così, lo schema ha {outcome}, con {signed}.",
    ))
}

fn outcome(language: Language, mend: &Mend) -> &'static str {
    language.say(if mend.is_unique {
        Phrase::new("exactly one solution", "una sola soluzione")
    } else {
        Phrase::new("at least one solution", "almeno una soluzione")
    })
}

fn cage(language: Language, cage: &Cage) -> String {
    let (clue, place) = (cage.clue(), names::cell(language, cage.head()));
    sentence!(language, "{clue} cage at {place}", "gabbia {clue} in {place}")
}
