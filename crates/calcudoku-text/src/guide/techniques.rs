//! Reading cages, totals, an order of work, and the deeper techniques.

use calcudoku_core::puzzle::{Digit, Size};

use crate::language::{phrases, sentence};
use crate::{Language, names};

phrases! {
    CAGES: "Reading a cage", "Leggere una gabbia";
    CAGES_INTRO: "Ask of each cage which digits could make its target. Often there are only one or two ways. Here are some on a 6×6:",
        "Per ogni gabbia chiediti quali cifre possono dare il suo risultato. Spesso i modi sono solo uno o due. Eccone alcuni in un 6×6:";
    CLUE: "Clue", "Indizio";
    SHAPE: "Cage", "Gabbia";
    CAN_HOLD: "Can hold", "Può contenere";
    PAIR: "two cells", "due caselle";
    THREE_IN_LINE: "three in line", "tre in fila";
    THREE_BENT: "three round a corner", "tre ad angolo";
    PAIRS_NOTE: "You need not know which digit goes where. If a cage can only be one pair, no other cell of its row or column can hold either digit.",
        "Non serve sapere quale cifra va dove. Se una gabbia ammette una sola coppia, nessun’altra casella della sua riga o colonna può contenere quelle due cifre.";

    TOTALS: "Line totals", "I totali di riga e colonna";
    TOTALS_INTRO: "Every row and column holds the same digits, so each has the same sum and the same product. Take away the cages that lie inside a line, and what is left belongs to its other cells. Two lines together work too.",
        "Ogni riga e ogni colonna contiene le stesse cifre, quindi ha sempre la stessa somma e lo stesso prodotto. Togli le gabbie che stanno tutte al suo interno: quel che resta spetta alle altre caselle. Funziona anche con due righe o due colonne insieme.";
    GRID: "Grid", "Griglia";
    SUM: "Sum", "Somma";
    PRODUCT: "Product", "Prodotto";

    ORDER: "An order of work", "In che ordine procedere";

    DEEPER: "Deeper techniques", "Tecniche avanzate";
    DEEPER_INTRO: "Master puzzles need totals and the first two ideas below. Grandmaster puzzles need at least one of the others. Hints teach each of them when your own puzzle calls for it.",
        "Gli schemi Maestro richiedono i totali e le prime due idee qui sotto; quelli Gran maestro almeno una delle altre. I suggerimenti te le insegnano quando servono nel tuo schema.";
    CLAIMING: "A digit that only one cage can take", "Una cifra che può stare in una sola gabbia";
    CLAIMING_NOTE: "If all of a line’s places for a digit are in one cage, that cage must use it. Cross out the combinations without it.",
        "Se in una riga o colonna i posti per una cifra sono tutti nella stessa gabbia, quella gabbia deve usarla. Scarta le combinazioni che non la contengono.";
    SETS: "Pairs and triples", "Coppie e terne";
    SETS_NOTE: "Two cells of a line with the same two candidates use both up. And two digits with the same two places leave no room there for anything else. Three and four work the same way.",
        "Due caselle della stessa riga o colonna con gli stessi due candidati li esauriscono. Viceversa, due cifre che hanno gli stessi due posti non lasciano spazio ad altre. Vale anche con tre o quattro.";
    FISH: "X-wing and swordfish", "X-wing e swordfish";
    FISH_NOTE: "If two rows can hold a digit only in the same two columns, no other row can have it in those columns. With three of each it is called a swordfish.",
        "Se due righe possono avere una cifra solo nelle stesse due colonne, nessun’altra riga può averla in quelle colonne. Con tre righe e tre colonne si chiama swordfish.";
    PARITY: "Odd and even", "Pari e dispari";
    PARITY_NOTE: "A − cage hides its sum, but the sum is odd exactly when the difference is. That can be enough to tell whether the rest of a line is odd or even.",
        "Di una gabbia con − non conosci la somma, ma sai che è dispari proprio quando lo è la differenza. Può bastare per capire se il resto della riga è pari o dispari.";
    CHAINS: "Short chains", "Catene brevi";
    CHAINS_NOTE: "Suppose that a cell holds a digit, and follow what it forces for a few cells. If a rule breaks, the cell cannot hold that digit.",
        "Supponi che una casella contenga una cifra e segui le conseguenze per qualche casella. Se salta una regola, quella cifra lì non ci può stare.";
}

/// What to look at, and in what order. `tight` are the `÷` clues of this size that one pair meets.
pub fn order_of_work(language: Language, size: Size, tight: &[String]) -> [String; 5] {
    let (difference, tight) = (size.get() - 1, names::list(language, tight, names::AND));
    [
        sentence!(
            language,
            "Enter the one-cell cages.",
            "Inserisci le gabbie di una sola casella."
        ),
        sentence!(
            language,
            "Note the tight cages: very small or very large sums, and on a {size} the clues {difference}−, {tight}.",
            "Annota le gabbie più strette: le somme molto piccole o molto grandi e, in un {size}, gli indizi {difference}−, {tight}."
        ),
        sentence!(
            language,
            "Total the lines that whole cages nearly fill.",
            "Fai il totale di righe e colonne quasi coperte da gabbie intere."
        ),
        sentence!(
            language,
            "Before you rule out a repeated digit, check whether the cage bends.",
            "Prima di escludere una cifra ripetuta, controlla se la gabbia fa angolo."
        ),
        sentence!(
            language,
            "When nothing moves, take one digit and ask where it can go in each row and column.",
            "Se non si muove nulla, prendi una cifra alla volta e cerca dove può stare in ogni riga e colonna."
        ),
    ]
}

/// `{1, 3} or {2, 6}`.
pub fn combinations(language: Language, sets: &[Vec<Digit>]) -> String {
    let set = |digits: &Vec<Digit>| {
        format!("{{{}}}", digits.iter().map(Digit::to_string).collect::<Vec<_>>().join(",\u{a0}"))
    };
    names::list(language, sets.iter().map(set), names::OR)
}
