//! Worksheets, and the page that sets them up.

use calcudoku_core::deal::Order;
use calcudoku_core::puzzle::Operation;

use crate::Language;
use crate::language::{phrases, sentence};

phrases! {
    INTRODUCTION: "Worksheets for A4 or Letter. This page’s address prints the same ones again.",
        "Schede per A4 o Letter. L’indirizzo di questa pagina ristampa le stesse.";
    OPERATIONS: "Operations", "Operazioni";
    COUNT: "Puzzles", "Schemi";
    PER_PAGE: "On each page", "Per pagina";
    HIDE_OPERATIONS: "Hide the operations", "Nascondi le operazioni";
    WITH_RULES: "Print the rules", "Stampa le regole";
    WITH_SOLUTIONS: "Print the solutions", "Stampa le soluzioni";
    PRINT: "Print", "Stampa";
    OTHER_PUZZLES: "Other puzzles", "Altri schemi";
    PREVIEW: "Preview", "Anteprima";
    NAME: "Name", "Nome";
    DATE: "Date", "Data";
    SOLUTIONS: "Solutions", "Soluzioni";
    DEALING: "Preparing the pages…", "Preparo le pagine…";
    OTHER_RELEASE: "This address comes from another release, which dealt other puzzles. These are not the ones that it printed, and their solutions will not match those.",
        "Questo indirizzo viene da un’altra versione, che generava altri schemi. Questi non sono quelli stampati allora, e le soluzioni non corrispondono.";
    NEEDS_SCRIPTS: "Making worksheets needs JavaScript.", "Per creare le schede serve JavaScript.";
}

/// That the pages are ready, and how many there are.
pub fn ready(language: Language, pages: usize) -> String {
    match pages {
        1 => sentence!(language, "1 page to print", "1 pagina da stampare"),
        _ => sentence!(language, "{pages} pages to print", "{pages} pagine da stampare"),
    }
}

/// That some puzzles come more than once.
pub fn repeats(language: Language, different: usize) -> String {
    sentence!(
        language,
        "Only {different} different puzzles of this kind were found, so some come more than once.",
        "Ho trovato solo {different} schemi diversi di questo tipo, quindi alcuni si ripetono."
    )
}

/// The limits of the count.
pub fn bad_count(language: Language, most: usize) -> String {
    sentence!(language, "Choose from 1 to {most} puzzles.", "Scegli da 1 a {most} schemi.")
}

/// The rules, as far as these puzzles need them.
pub fn rules(language: Language, order: Order) -> String {
    let (side, variant) = (order.size().get(), order.rules().variant());
    if variant.has_boxes() {
        let houses = sentence!(
            language,
            "Fill the grid so that each row, each column and each heavy box has 1 to {side} once.",
            "Riempi lo schema in modo che ogni riga, ogni colonna e ogni riquadro contenga una volta sola le cifre da 1 a {side}.",
        );
        return [houses]
            .into_iter()
            .chain(order.operations().filter_map(|it| meaning(language, it)))
            .collect::<Vec<_>>()
            .join(" ");
    }
    let mut rules = vec![sentence!(
        language,
        "Fill the grid so that each row and each column has 1 to {side} once. The digits inside a heavy outline, a cage, must make the number in its corner.",
        "Riempi lo schema in modo che ogni riga e ogni colonna contenga una volta sola le cifre da 1 a {side}. Le cifre dentro un bordo spesso, una gabbia, devono dare il numero nell’angolo.",
    )];
    if order.hides_operations() {
        rules.push(sentence!(
            language,
            "A ? means that you must find the operation too.",
            "Il segno ? vuol dire che devi trovare anche l’operazione.",
        ));
    }
    rules.extend(order.operations().filter_map(|operation| meaning(language, operation)));
    rules.push(sentence!(
        language,
        "A number with no sign is that cell’s digit. A digit may repeat in a cage, but not in the same row or column.",
        "Un numero senza segno è la cifra di quella casella. Una cifra può ripetersi in una gabbia, ma non nella stessa riga o colonna.",
    ));
    rules.join(" ")
}

fn meaning(language: Language, operation: Operation) -> Option<String> {
    Some(match operation {
        Operation::Add => sentence!(language, "With +, add them.", "Con + si sommano."),
        Operation::Subtract => sentence!(
            language,
            "With −, take the smaller from the larger.",
            "Con − si toglie la minore dalla maggiore.",
        ),
        Operation::Multiply => {
            sentence!(language, "With ×, multiply them.", "Con × si moltiplicano.")
        }
        Operation::Divide => sentence!(
            language,
            "With ÷, divide the larger by the smaller.",
            "Con ÷ si divide la maggiore per la minore.",
        ),
        Operation::AddDistinct => sentence!(
            language,
            "The digits inside a dashed outline, a cage, add up to the number in its corner, and none repeats there.",
            "Le cifre dentro un bordo tratteggiato, una gabbia, hanno per somma il numero nell’angolo, e lì non si ripetono.",
        ),
        Operation::Given | Operation::Hidden => return None,
    })
}
