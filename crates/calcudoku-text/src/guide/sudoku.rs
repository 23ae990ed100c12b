//! The guide to Sudoku.

use crate::Phrase;
use crate::language::phrases;

phrases! {
    LEAD: "Pure logic, with no arithmetic at all. There is one rule, and you never have to guess.",
        "Logica pura, senza calcoli. La regola è una sola, e non serve mai tirare a indovinare.";
    HOUSES_RULE: "Fill the grid so that every row, every column and every heavy box holds each digit once: 1 to 4 on a 4×4, 1 to 9 on a 9×9.",
        "Riempi la griglia in modo che ogni riga, ogni colonna e ogni riquadro dal bordo spesso contenga ogni cifra una volta sola: da 1 a 4 in un 4×4, da 1 a 9 in un 9×9.";
    SOLVED_CAPTION: "A finished puzzle, with one box lit. The bold digits were printed.",
        "Uno schema risolto, con un riquadro evidenziato. Le cifre in grassetto erano stampate.";
    TRY_FIRST: "Choose a cell, then a digit. Begin with a row, column or box that is nearly full. If you are stuck, Hint says where to look and why.",
        "Scegli una casella, poi una cifra. Parti da una riga, una colonna o un riquadro quasi pieni. Se ti blocchi, il suggerimento ti dice dove guardare e perché.";
    TRY_SECOND: "On a 6×6 a box is two rows by three columns. When a cell could be either of two digits, switch on Notes and pencil in both.",
        "In un 6×6 i riquadri hanno due righe e tre colonne. Quando in una casella possono andare due cifre, attiva le Note e annotale entrambe.";
    SINGLES: "Two questions", "Due domande";
    ONLY_PLACE: "Where can this digit go? Take a box, and follow the digit along the rows and columns that cross it.",
        "Dove può andare questa cifra? Prendi un riquadro e segui la cifra lungo le righe e le colonne che lo attraversano.";
    ONLY_DIGIT: "What can this cell be? Cross off the digits of its row, its column and its box. These two questions finish every Easy and Medium puzzle.",
        "Che cosa può valere questa casella? Escludi le cifre della sua riga, della sua colonna e del suo riquadro. Con queste due domande si risolve ogni schema Facile o Medio.";
    CONFINED: "A box against a line", "Un riquadro e una riga";
    CONFINED_NOTE: "If all of a box’s places for a digit are in one row or column, the rest of that line cannot have it. And if all of a line’s places are in one box, the rest of that box cannot.",
        "Se in un riquadro i posti per una cifra sono tutti sulla stessa riga o colonna, il resto di quella riga o colonna non può averla. E viceversa.";
    SETS_NOTE: "Two cells of a row, column or box with the same two candidates use both up. And two digits with the same two places leave no room there for anything else. Three and four work the same way.",
        "Due caselle della stessa riga, colonna o riquadro con gli stessi due candidati li esauriscono. Viceversa, due cifre che hanno gli stessi due posti non lasciano spazio ad altre. Vale anche con tre o quattro.";
    WINGS: "Wings", "XY-wing";
    WINGS_NOTE: "A cell has two candidates. Each of them would force the same third digit on another cell. So whatever sees both of those cells cannot be that digit.",
        "Una casella ha due candidati, e ciascuno imporrebbe la stessa terza cifra a un’altra casella. Quindi le caselle che vedono quelle due non possono valere quella cifra.";
}

/// The rules, in order.
pub const RULE_LIST: [Phrase; 2] = [
    HOUSES_RULE,
    Phrase::new("The printed digits stay as they are.", "Le cifre stampate restano come sono."),
];
