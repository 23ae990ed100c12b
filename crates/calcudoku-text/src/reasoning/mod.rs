//! The words of hints and walkthroughs.

mod cages;
mod chains;
mod lines;
mod totals;
mod voice;

use calcudoku_core::logic::{Advice, Argument, Depth, Effect, Hint, Place, Step, Walkthrough};
use calcudoku_core::puzzle::{Axis, Cells, Puzzle};

use self::voice::Voice;
use crate::language::{phrases, sentence};
use crate::{Language, Phrase, names};

phrases! {
    TWO_STEPS: "The basic steps finish this puzzle, as at our Easy to Expert levels.",
        "Bastano le mosse di base, come nei livelli da Facile a Esperto.";
    LINES: "This puzzle needs line techniques, as at Master.",
        "Questo schema richiede le tecniche di riga e colonna, come al livello Maestro.";
    ADVANCED: "This puzzle needs advanced techniques, as at Grandmaster.",
        "Questo schema richiede le tecniche avanzate, come al livello Gran maestro.";
    BEYOND: "This puzzle is beyond the techniques that we can explain.",
        "Questo schema va oltre le tecniche che sappiamo spiegare.";
}

/// One page of a hint: a sentence or two. Past the end it is the last page.
pub fn hint_page(language: Language, puzzle: &Puzzle, hint: &Hint, page: usize) -> String {
    let (voice, (cell, _)) = (Voice(language), hint.conclusion());
    let in_row = voice.in_line(Axis::Row.through(cell));
    match (hint.advice(), page) {
        (Advice::WrongDigit(_), 0) => sentence!(
            language,
            "Before you go on, check your digits {in_row}: there is a mistake.",
            "Prima di proseguire, controlla le cifre {in_row}: c’è un errore.",
        ),
        (Advice::WrongDigit(digit), _) => sentence!(
            language,
            "This cell is not {digit}. Empty it, and check what you built on it.",
            "Questa casella non vale {digit}. Svuotala e ricontrolla ciò che ne hai dedotto.",
        ),
        (Advice::WrongNotes, 0) => sentence!(
            language,
            "Before you go on, check your notes {in_row}: one cell lacks a digit.",
            "Prima di proseguire, controlla le note {in_row}: a una casella manca una cifra.",
        ),
        (Advice::WrongNotes, _) => sentence!(
            language,
            "These notes leave out the cell’s answer. Clear them and look again.",
            "In queste note manca la cifra giusta. Cancellale e riprova.",
        ),
        (Advice::Beyond(_), 0) => sentence!(
            language,
            "From here the puzzle is beyond the techniques that we can explain. We can give you this cell’s digit.",
            "Da qui lo schema va oltre le tecniche che sappiamo spiegare. Possiamo svelarti questa casella.",
        ),
        (Advice::Beyond(digit), _) => {
            sentence!(language, "This cell is {digit}.", "Questa casella vale {digit}.")
        }
        (Advice::Steps(steps), _) => match hint.step(page) {
            Some(step) => step_page(language, puzzle, step),
            None => where_to_look(voice, steps),
        },
    }
}

fn where_to_look(voice: Voice, steps: &[Step]) -> String {
    let Some(place) = Place::of(steps) else { return String::new() };
    let (language, count) = (voice.0, steps.len());
    let look = match place {
        Place::Cell(cell) => {
            let cell = names::cell(language, cell);
            sentence!(
                language,
                "Look at the cell in {cell}. Which digits can it still take?",
                "Guarda la casella in {cell}. Quali cifre può ancora contenere?",
            )
        }
        Place::Cage(cage) => {
            let (clue, in_row) = (cage.clue(), voice.in_line(Axis::Row.through(cage.head())));
            if cage.cells().len() == 1 {
                sentence!(
                    language,
                    "Look for a cage of one cell {in_row}.",
                    "Cerca una gabbia di una sola casella {in_row}."
                )
            } else {
                sentence!(
                    language,
                    "Look at the {clue} cage {in_row}. How can it be filled?",
                    "Guarda la gabbia {clue} {in_row}. Come si può riempire?",
                )
            }
        }
        Place::Line(line) => {
            let line = voice.the_line(line);
            sentence!(
                language,
                "Look at {line}. Where can each of its missing digits go?",
                "Guarda {line}. Dove può andare ciascuna delle cifre mancanti?",
            )
        }
        Place::Totals(pair) => {
            let lines = voice.the_lines(if pair[0] == pair[1] { &pair[..1] } else { &pair });
            sentence!(
                language,
                "Look at {lines}. What must the digits there come to, and how much of that do you know?",
                "Guarda {lines}. Quanto devono dare in tutto le cifre, e quanto ne conosci già?",
            )
        }
    };
    match count {
        1 => look,
        _ => sentence!(
            language,
            "{look} It takes {count} steps.",
            "{look} Servono {count} passaggi."
        ),
    }
}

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
        Argument::LastInLine { line } => voice.last_in_line(*line, &digit),
        Argument::HiddenSingle { line, crossed } => voice.hidden_single(*line, &digit, *crossed),
        Argument::NakedSet { line, digits } => voice.naked_set(*line, *digits),
        Argument::HiddenSet { line, digits } => voice.hidden_set(*line, *digits),
        Argument::Fish { digit, axis, base, cover } => voice.fish(*digit, *axis, base, cover),
        Argument::CageFit(fit) => voice.cage_fit(fit, effect),
        Argument::Pointing { cage, ways, line, digits } => {
            voice.pointing(cage, ways, *line, *digits)
        }
        Argument::Claiming { cage, ways, line, digits } => {
            voice.claiming(cage, ways, *line, *digits, effect)
        }
        Argument::Share(share) => voice.share(share),
        Argument::Total(total) => voice.total(total),
        Argument::Remainder { cage, ways } => voice.remainder(cage, ways, effect),
        Argument::Split(split) => voice.split(split, effect),
        Argument::Suppose { digit } => voice.suppose(*digit),
        Argument::Follows { digit, cause, ways, cages } => {
            voice.follows(*digit, *cause, ways, cages)
        }
        Argument::Refuted { conflict, cages } => voice.refuted(puzzle, *conflict, cages, effect),
    }
}

/// The cells that a step speaks of and what it concludes, for a reader with no board to light:
/// `r3c4 = 5`, `r1c1 ≠ 3,4; r1c2 ≠ 3`. It is the same in every language.
pub fn step_caption(step: &Step) -> String {
    let named = |cells: Cells| {
        let names = cells.map(|cell| format!("r{}c{}", cell.row() + 1, cell.column() + 1));
        names.collect::<Vec<_>>().join(" ")
    };
    let losses = |cells: Cells| {
        let loss = |cell| {
            let digits: Vec<String> =
                step.scene.removed[cell].map(|digit| digit.to_string()).collect();
            format!("{} ≠ {}", named(Cells::only(cell)), digits.join(","))
        };
        cells
            .filter(|&cell| !step.scene.removed[cell].is_empty())
            .map(loss)
            .collect::<Vec<_>>()
            .join("; ")
    };
    let (cells, conclusion) = match step.effect {
        Effect::None => return named(step.scene.subject),
        Effect::Is(cell, digit) => {
            (Cells::only(cell), format!("{} = {digit}", named(Cells::only(cell))))
        }
        Effect::Only(cells, _) | Effect::Not(cells, _) | Effect::Struck(cells) => {
            (cells, losses(cells))
        }
    };
    match step.scene.subject {
        subject if subject == cells => conclusion,
        subject => format!("{}: {conclusion}", named(subject)),
    }
}

/// How deep a puzzle goes, from `logic::grade` or [`Walkthrough::grade`].
pub const fn grade(grade: Option<Depth>) -> Phrase {
    match grade {
        Some(Depth::TwoSteps) => TWO_STEPS,
        Some(Depth::Lines) => LINES,
        Some(Depth::Advanced) => ADVANCED,
        None => BEYOND,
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
