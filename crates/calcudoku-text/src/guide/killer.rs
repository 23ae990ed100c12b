//! The guide to Killer Sudoku.

use crate::Phrase;
use crate::language::phrases;

phrases! {
    LEAD: "A Sudoku that gives you sums in place of digits. You only ever add, and you never have to guess.",
        "Un Sudoku che al posto delle cifre ti dà delle somme. Basta saper sommare, e non serve mai tirare a indovinare.";
    SOLVED_CAPTION: "A finished puzzle. The digits of the lit cage add up to the number in its corner.",
        "Uno schema risolto. Le cifre della gabbia evidenziata hanno per somma il numero nell’angolo.";
    TRY_FIRST: "Choose a cell, then a digit. Begin beside a printed digit: take it from its cage’s sum. If you are stuck, Hint says where to look and why.",
        "Scegli una casella, poi una cifra. Parti accanto a una cifra stampata: toglila dalla somma della sua gabbia. Se ti blocchi, il suggerimento ti dice dove guardare e perché.";
    TRY_SECOND: "This one prints no digit. Begin with the smallest and the largest sums, and switch on Notes to pencil in what they allow.",
        "Qui non ci sono cifre stampate. Parti dalle somme più piccole e più grandi, e attiva le Note per segnare le cifre possibili.";
    SUMS: "Sums to know", "Le somme da conoscere";
    SUMS_INTRO: "No digit repeats in a cage, so the smallest and the largest sums can be made in only one way. On a 9×9:",
        "In una gabbia le cifre non si ripetono, quindi le somme più piccole e più grandi si ottengono in un solo modo. In un 9×9:";
    CELLS: "Cells", "Caselle";
    RULE_OF_45: "The rule of 45", "La regola del 45";
    STICKING_IN: "Every row, column and box holds the same digits, so each has the same sum: 45 on a 9×9, and less on a smaller grid. Add up the cages that lie inside one. If a single cell sticks in from another cage, it is what is left.",
        "Ogni riga, colonna e riquadro contiene le stesse cifre, quindi ha sempre la stessa somma: 45 in un 9×9, meno negli schemi più piccoli. Somma le gabbie che stanno tutte al suo interno. Se vi rientra una sola casella di un’altra gabbia, vale quel che resta.";
    STICKING_OUT: "It works the other way too. If the cages cover it and a single cell sticks out, that cell is what they have over. On harder puzzles, total two or three rows at once.",
        "Vale anche al contrario. Se le gabbie lo coprono e ne sporge una sola casella, quella casella vale l’eccedenza. Negli schemi più difficili, somma due o tre righe insieme.";
    AGAINST: "A cage against a row, column or box", "Una gabbia e la sua riga, colonna o riquadro";
    AGAINST_NOTE: "You need not know which digit goes where. If a cage is sure to put a digit in some row, column or box, no other cell there can hold it.",
        "Non serve sapere quale cifra va dove. Se una gabbia mette di sicuro una cifra in una riga, una colonna o un riquadro, lì nessun’altra casella può contenerla.";
}

/// The rules, in order.
pub const RULE_LIST: [Phrase; 3] = [
    super::sudoku::HOUSES_RULE,
    Phrase::new(
        "Dashed lines mark the cages. A cage’s digits must add up to the number in its corner.",
        "Le linee tratteggiate delimitano le gabbie. Le cifre di una gabbia devono avere per somma il numero nell’angolo.",
    ),
    Phrase::new(
        "No digit appears twice in a cage.",
        "Nessuna cifra compare due volte in una gabbia.",
    ),
];
