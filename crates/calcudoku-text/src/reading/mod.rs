//! What is said of a typed puzzle: its mistakes, and what reading it took for granted.

mod causes;

use calcudoku_core::notation::share::ShareError;
use calcudoku_core::notation::{Letters, Note, Numbering, ReadError, Reading};

use crate::language::sentence;
use crate::{Language, Phrase, names};

/// A list in a sentence stops after so many items.
const MOST_LISTED: usize = 9;

/// The mistake, after its line if it has one.
pub fn error(language: Language, error: &ReadError) -> String {
    let cause = causes::cause(language, &error.cause);
    match error.line {
        Some(line) => sentence!(language, "Line {line}: {cause}", "Riga {line} del testo. {cause}"),
        None => cause,
    }
}

/// Why a shared link does not open.
pub const fn link_error(error: ShareError) -> Phrase {
    match error {
        ShareError::Damaged => Phrase::new(
            "This link is cut off or mistyped. Copy it again, to its last character.",
            "Questo link è incompleto o contiene un errore. Copialo di nuovo, fino all’ultimo carattere.",
        ),
        ShareError::Newer => Phrase::new(
            "This link was made by a newer release of Calcudoku.",
            "Questo link è stato creato con una versione più recente di Calcudoku.",
        ),
    }
}

/// A sentence for each of the reading's notes.
pub fn notes(language: Language, reading: &Reading) -> Vec<String> {
    reading.notes.iter().map(|each| note(language, each)).collect()
}

fn note(language: Language, note: &Note) -> String {
    match note {
        Note::Letters(Letters::Rows) => sentence!(
            language,
            "Letters were read as rows: B3 is row 2, column 3.",
            "Le lettere indicano le righe: B3 è riga 2, colonna 3.",
        ),
        Note::Letters(Letters::Columns) => sentence!(
            language,
            "Letters were read as columns: B3 is column 2, row 3.",
            "Le lettere indicano le colonne: B3 è colonna 2, riga 3.",
        ),
        Note::Numbered(way) => {
            let way = numbering(language, *way);
            sentence!(
                language,
                "Cells were read as {way}.",
                "Le caselle sono state lette così: {way}."
            )
        }
        Note::TwoGrids => sentence!(
            language,
            "One grid was read as the clues, and the other as the labels of their cages.",
            "Una griglia è stata letta come gli indizi, e l’altra come le etichette delle gabbie.",
        ),
        Note::CageCount(line) => sentence!(
            language,
            "Line {line} was read as the number of cages.",
            "La riga {line} del testo è stata letta come il numero delle gabbie.",
        ),
        Note::KeenSave => sentence!(
            language,
            "This is a game saved by Keen. Its puzzle was read, and its moves were not.",
            "È una partita salvata da Keen: è stato letto lo schema, senza le mosse.",
        ),
        Note::Titled(variant) => {
            let game = names::game(*variant);
            sentence!(
                language,
                "It was read as a {game}, as its title says.",
                "È stato letto come {game}, come dice il titolo."
            )
        }
        Note::CluesInOrder => sentence!(
            language,
            "The clues have no labels, so they went to the cages in reading order.",
            "Gli indizi non hanno etichette: sono stati assegnati alle gabbie in ordine di lettura.",
        ),
        Note::Hidden(1) => sentence!(
            language,
            "One cage of several cells has no sign, so its operation is taken as hidden.",
            "Una gabbia di più caselle non ha segno: la sua operazione si intende nascosta.",
        ),
        Note::Hidden(count) => sentence!(
            language,
            "{count} cages of several cells have no sign, so their operations are taken as hidden.",
            "{count} gabbie di più caselle non hanno segno: le loro operazioni si intendono nascoste.",
        ),
        Note::Thousands(target) => sentence!(
            language,
            "A target typed in groups of digits was read as {target}.",
            "Un numero scritto a gruppi di cifre è stato letto come {target}.",
        ),
        Note::Skipped(lines) => match (lines.len(), some_of(language, lines)) {
            (1, line) => sentence!(
                language,
                "Line {line} was skipped as a title or a remark.",
                "La riga {line} del testo è stata ignorata, come titolo o commento.",
            ),
            (_, lines) => sentence!(
                language,
                "Lines {lines} were skipped as titles or remarks.",
                "Le righe {lines} del testo sono state ignorate, come titoli o commenti.",
            ),
        },
        Note::Wrapped(count) => sentence!(
            language,
            "{count} lines were joined into one ID or link.",
            "{count} righe del testo sono state unite in un solo ID o link.",
        ),
    }
}

fn numbering(language: Language, Numbering { is_paired, first }: Numbering) -> String {
    match is_paired {
        true => sentence!(
            language,
            "row and then column, counting from {first}",
            "riga e poi colonna, contando da {first}"
        ),
        false => sentence!(
            language,
            "one number each, row by row from {first}",
            "un numero ciascuna, riga per riga da {first}"
        ),
    }
}

/// `1, 2 and 5`, or the first few and `7 more`.
fn some_of(language: Language, items: &[impl ToString]) -> String {
    let shown = if items.len() > MOST_LISTED { MOST_LISTED - 1 } else { items.len() };
    let rest = items.len() - shown;
    let more = (rest > 0).then(|| sentence!(language, "{rest} more", "altre {rest}"));
    names::list(language, items[..shown].iter().map(ToString::to_string).chain(more), names::AND)
}
