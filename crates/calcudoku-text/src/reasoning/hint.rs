//! The pages of a hint: where to look, and then its steps or the player's mistake.

use calcudoku_core::logic::{Advice, Hint, Place, Step};
use calcudoku_core::puzzle::{Axis, Puzzle};

use super::step_page;
use super::voice::Voice;
use crate::language::sentence;
use crate::{Language, names};

/// One page of a hint: a sentence or two. Past the end it is the last page.
pub fn hint_page(language: Language, puzzle: &Puzzle, hint: &Hint, page: usize) -> String {
    let (voice, (cell, _)) = (Voice(language), hint.conclusion());
    let in_row = voice.in_house(Axis::Row.through(cell));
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
            let (clue, in_row) = (cage.clue(), voice.in_house(Axis::Row.through(cage.head())));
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
        Place::House(house) => {
            let house = voice.the_house(house);
            sentence!(
                language,
                "Look at {house}. Where can each of its missing digits go?",
                "Guarda {house}. Dove può andare ciascuna delle cifre mancanti?",
            )
        }
        Place::Totals(houses) => {
            let lines = voice.the_houses(houses);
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
