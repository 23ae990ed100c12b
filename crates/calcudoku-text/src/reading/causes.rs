use calcudoku_core::notation::{Cause, Expected, MAX_BYTES, OtherHouses};
use calcudoku_core::puzzle::{Size, Variant};

use super::{link_error, some_of};
use crate::language::sentence;
use crate::{Language, Phrase, names, orders};

pub(super) fn cause(language: Language, cause: &Cause) -> String {
    match cause {
        Cause::TooLong => {
            let limit = MAX_BYTES / 1024;
            sentence!(
                language,
                "The text is past the limit of {limit} KiB for one puzzle.",
                "Il testo supera il limite di {limit} KiB per uno schema.",
            )
        }
        Cause::Empty => sentence!(
            language,
            "There is no puzzle: the text is empty.",
            "Non c’è nessuno schema: il testo è vuoto.",
        ),
        Cause::Encoding => sentence!(
            language,
            "Some characters cannot be read. Save the text as UTF-8, or type the signs as + - * /.",
            "Alcuni caratteri sono illeggibili. Salva il testo in UTF-8, oppure scrivi i segni come + - * /.",
        ),
        Cause::OnlyComments => {
            let forms = self::cause(language, &Cause::Unrecognised);
            sentence!(
                language,
                "{forms} Every line here starts with # or //, and so is a comment.",
                "{forms} Qui ogni riga inizia con # o //, quindi è un commento.",
            )
        }
        Cause::Unrecognised => sentence!(
            language,
            "This form is not one that I read. I read a letter grid with its clues, a cage list such as “12x A1 A2” or “12x 1,1 1,2”, a grid of clues above a grid of labels, a Sudoku’s digits, a Killer as the forums post it, a Keen ID or save, a Solo ID, JSON and a share link.",
            "Questo formato non è tra quelli che leggo: una griglia di lettere con i suoi indizi, un elenco di gabbie come «12x A1 A2» o «12x 1,1 1,2», una griglia di indizi sopra una di etichette, le cifre di un Sudoku, un Killer come si pubblica nei forum, un ID o un salvataggio di Keen, un ID di Solo, un JSON o un link.",
        ),
        Cause::Ambiguous => sentence!(
            language,
            "The text can be read as two different puzzles. Write each cage as its clue and then its cells, such as “12x A1 A2”.",
            "Il testo si può leggere come due schemi diversi. Scrivi ogni gabbia con l’indizio e poi le caselle, come «12x A1 A2».",
        ),
        Cause::StrayLine(text) => sentence!(
            language,
            "“{text}” does not read as part of the puzzle. If it is a remark, start it with #.",
            "«{text}» non si legge come parte dello schema. Se è un commento, fallo iniziare con #.",
        ),
        Cause::HashLabel => sentence!(
            language,
            "# starts a comment, which leaves this row short. Give that cage another label.",
            "# inizia un commento, e così la riga resta incompleta. Dai un’altra etichetta a quella gabbia.",
        ),
        Cause::CageCount { stated, found } => sentence!(
            language,
            "The header has {stated}, but the number of cages is {found}.",
            "L’intestazione indica {stated}, ma le gabbie sono {found}.",
        ),
        Cause::CellNumbers(numbering) => {
            let way = super::numbering(language, *numbering);
            sentence!(
                language,
                "These numbers are not cells as on the other lines: {way}.",
                "Questi numeri non sono caselle come nelle altre righe: {way}.",
            )
        }
        Cause::SeveralPuzzles => sentence!(
            language,
            "The text holds more than one puzzle, where one is expected.",
            "Il testo contiene più di uno schema, ma ne serve uno solo.",
        ),
        Cause::SizeLimit { side } if *side < Size::MIN.get() as u64 => {
            let limit = Size::MIN;
            sentence!(
                language,
                "{side}×{side} is too small: grids start at {limit}.",
                "Uno schema {side}×{side} è troppo piccolo: si parte dal {limit}.",
            )
        }
        Cause::SizeLimit { side } => {
            let limit = Size::MAX;
            sentence!(
                language,
                "{side}×{side} is past the limit of {limit}.",
                "Uno schema {side}×{side} supera il limite di {limit}.",
            )
        }
        Cause::SizeMismatch { stated, filled } => sentence!(
            language,
            "The size is given as {stated}, but the cages fill a {filled} grid.",
            "La dimensione indicata è {stated}, ma le gabbie formano uno schema {filled}.",
        ),
        Cause::RowLength { row, found, expected } => sentence!(
            language,
            "Row {row} has {found} cells, not {expected}.",
            "La riga {row} dello schema ha {found} caselle anziché {expected}.",
        ),
        Cause::RowCount { rows, width } => sentence!(
            language,
            "The grid has {rows} rows of {width} cells, but it must be square.",
            "Lo schema ha {rows} righe di {width} caselle, ma deve essere quadrato.",
        ),
        Cause::BadClue(text) => sentence!(
            language,
            "“{text}” is not a clue. A clue is a whole number and one of + − × ÷, such as 12×.",
            "«{text}» non è un indizio. Un indizio è un numero intero con uno dei segni + − × ÷, come 12×.",
        ),
        Cause::BadCell(text) => sentence!(
            language,
            "“{text}” is not a cell. Write cells as B3 or r2c3, counting from 1.",
            "«{text}» non è una casella. Scrivi le caselle come B3 o r2c3, contando da 1.",
        ),
        Cause::TargetTooLarge => {
            let limit = u64::MAX;
            sentence!(
                language,
                "A target is too large: the limit is {limit}.",
                "Un numero è troppo grande: il limite è {limit}.",
            )
        }
        Cause::UnknownOperation(text) => sentence!(
            language,
            "The operation “{text}” is not supported. The operations are +, −, × and ÷.",
            "L’operazione «{text}» non è prevista. Le operazioni sono +, −, × e ÷.",
        ),
        Cause::Zero => sentence!(
            language,
            "This puzzle uses the digit zero, which is not supported. Digits start at 1.",
            "Questo schema usa la cifra zero, che non è prevista. Le cifre partono da 1.",
        ),
        Cause::NoClue { cage } => {
            sentence!(language, "Cage {cage} has no clue.", "La gabbia {cage} non ha un indizio.")
        }
        Cause::NoCells { cage } => {
            sentence!(language, "Cage {cage} has no cells.", "La gabbia {cage} non ha caselle.")
        }
        Cause::ClueTwice { cage, first_line } => sentence!(
            language,
            "Cage {cage} has two clues. The other is on line {first_line}.",
            "La gabbia {cage} ha due indizi. L’altro è alla riga {first_line} del testo.",
        ),
        Cause::UnknownCage { cage } => sentence!(
            language,
            "There is a clue for cage {cage}, but no {cage} in the grid.",
            "C’è un indizio per la gabbia {cage}, ma {cage} non compare nello schema.",
        ),
        Cause::ClueCount { cages, clues } => {
            let cages = match cages {
                1 => sentence!(language, "1 cage", "1 gabbia"),
                _ => sentence!(language, "{cages} cages", "{cages} gabbie"),
            };
            let clues = match clues {
                0 => sentence!(language, "no clues", "nessun indizio"),
                1 => sentence!(language, "1 clue", "1 indizio"),
                _ => sentence!(language, "{clues} clues", "{clues} indizi"),
            };
            sentence!(
                language,
                "The grid has {cages} but {clues}.",
                "Lo schema ha {cages} ma {clues}."
            )
        }
        Cause::ClueOrder => sentence!(
            language,
            "The clues could follow the alphabet or the grid, and here the two orders differ. Put each cage’s label before its clue.",
            "Gli indizi potrebbero seguire l’alfabeto o lo schema, e qui i due ordini sono diversi. Scrivi l’etichetta della gabbia prima di ogni indizio.",
        ),
        Cause::Disconnected { cage } => sentence!(
            language,
            "Cage {cage} is not connected: its cells must touch along their edges.",
            "La gabbia {cage} è spezzata: le sue caselle devono toccarsi lungo i lati.",
        ),
        Cause::CellShared { cell } => sentence!(
            language,
            "Cell {cell} is in two cages.",
            "La casella {cell} è in due gabbie."
        ),
        Cause::CellRepeated { cage, cell } => sentence!(
            language,
            "Cage {cage} lists cell {cell} twice.",
            "La gabbia {cage} elenca due volte la casella {cell}.",
        ),
        Cause::Outside { cell, size } => sentence!(
            language,
            "Cell {cell} is outside the {size} grid.",
            "La casella {cell} è fuori dallo schema {size}.",
        ),
        Cause::Uncovered { cells } => match (cells.len(), some_of(language, cells)) {
            (1, cell) => sentence!(
                language,
                "Cell {cell} is in no cage.",
                "La casella {cell} non è in nessuna gabbia.",
            ),
            (_, cells) => sentence!(
                language,
                "Cells {cells} are in no cage.",
                "Le caselle {cells} non sono in nessuna gabbia.",
            ),
        },
        Cause::UnknownGame(name) => {
            let games = names::list(language, Variant::ALL.map(Variant::key), names::OR);
            sentence!(
                language,
                "The game must be {games}, not “{name}”.",
                "Il gioco deve essere {games}, non «{name}»."
            )
        }
        Cause::NoSuchSize { variant, size } => {
            let sizes = orders::sizes_of(language, *variant);
            sentence!(language, "The grid is {size}. {sizes}", "Lo schema è {size}. {sizes}")
        }
        Cause::ForeignCage { cage, variant } => {
            let game = names::game(*variant);
            match variant.has_cages() {
                true => sentence!(
                    language,
                    "Cage {cage} does not add, as every cage of a {game} must.",
                    "La gabbia {cage} non è una somma, come tutte quelle di un {game}."
                ),
                false => sentence!(
                    language,
                    "A {game} has no cages, but here is {cage}.",
                    "Un {game} non ha gabbie, ma qui c’è {cage}."
                ),
            }
        }
        Cause::StrayGiven { cell, given, size } => sentence!(
            language,
            "Cell {cell} has {given}, which is not a digit of a {size} grid.",
            "La casella {cell} ha {given}, che non è una cifra di uno schema {size}.",
        ),
        Cause::BadGiven(text) => sentence!(
            language,
            "“{text}” is not a digit. Write . or 0 for an empty cell.",
            "«{text}» non è una cifra. Scrivi . o 0 per le caselle vuote.",
        ),
        Cause::CellCount(count) => sentence!(
            language,
            "There are {count} cells, but a grid with boxes has 16, 36 or 81.",
            "Le caselle sono {count}, ma uno schema con i riquadri ne ha 16, 36 o 81.",
        ),
        Cause::LostArrow { cell } => sentence!(
            language,
            "Cell {cell} has no sum, and no arrows that lead to one.",
            "La casella {cell} non ha una somma, né frecce che portino a una somma.",
        ),
        Cause::OtherHouses(houses) => {
            let kind = match houses {
                OtherHouses::Jigsaw => {
                    sentence!(language, "jigsaw boxes", "riquadri irregolari (jigsaw)")
                }
                OtherHouses::Diagonals => {
                    sentence!(language, "a rule on its diagonals", "una regola sulle diagonali")
                }
                OtherHouses::Boxes(rows, columns) => sentence!(
                    language,
                    "boxes of {rows} rows by {columns} columns",
                    "riquadri di {rows} righe per {columns} colonne"
                ),
            };
            sentence!(
                language,
                "This puzzle has {kind}, which is not supported.",
                "Questo schema ha {kind}: non è una variante prevista."
            )
        }
        Cause::SoloId { size } => sentence!(
            language,
            "This Solo ID does not fit a {size} grid: it is cut off or mistyped.",
            "Questo ID di Solo non corrisponde a uno schema {size}: è incompleto o contiene un errore.",
        ),
        Cause::KeenSeed => sentence!(
            language,
            "This is a random seed, which needs Keen’s own generator. Paste the game ID instead: in Keen, it is under Game, Specific.",
            "Questo è un seme casuale, che richiede il generatore di Keen. Incolla invece l’ID della partita: in Keen si trova in Game, Specific.",
        ),
        Cause::KeenWalls { size } => sentence!(
            language,
            "The walls of this Keen ID do not fit a {size} grid: it is cut off or mistyped.",
            "I bordi di questo ID di Keen non corrispondono a uno schema {size}: è incompleto o contiene un errore.",
        ),
        Cause::Link(error) => language.say(link_error(*error)).to_owned(),
        Cause::JsonSyntax { column } => sentence!(
            language,
            "The JSON is not valid at character {column}. Check its quotes, commas and brackets.",
            "Il JSON non è valido al carattere {column}. Controlla virgolette, virgole e parentesi.",
        ),
        Cause::JsonCutOff => {
            sentence!(language, "The JSON is cut off before its end.", "Il JSON è incompleto.")
        }
        Cause::JsonMissing { path } => {
            let form = r#"{"size":4,"cages":[{"op":"+","target":3,"cells":[[0,0],[0,1]]}]}"#;
            sentence!(
                language,
                "This JSON is not in a form that I read: it has no {path}. The form is {form}.",
                "Questo JSON non è in un formato che leggo: manca {path}. Il formato è {form}.",
            )
        }
        Cause::JsonValue { path, expected } => {
            let expected = language.say(expectation(*expected));
            sentence!(
                language,
                "In the JSON, {path} must be {expected}.",
                "Nel JSON, {path} deve essere {expected}.",
            )
        }
    }
}

const fn expectation(expected: Expected) -> Phrase {
    match expected {
        Expected::Number => {
            Phrase::new("a whole number, not negative", "un numero intero non negativo")
        }
        Expected::List => Phrase::new("an array", "un array"),
        Expected::Cell => {
            Phrase::new("[row, column], counting from 0", "[riga, colonna], contando da 0")
        }
        Expected::Rows => Phrase::new(
            "a row for each of the grid’s, with a digit or null for each cell",
            "una riga per ogni riga dello schema, con una cifra o null per ogni casella",
        ),
        Expected::Operation => Phrase::new(
            "one of + - * / ? on a cage of several cells",
            "uno tra + - * / ? in una gabbia di più caselle",
        ),
    }
}
