//! The rules, the first puzzles, and the controls.

use crate::Phrase;
use crate::language::phrases;

phrases! {
    TITLE: "How to play", "Come si gioca";
    LEAD: "Calcudoku is a logic puzzle with a little arithmetic. The rules take a minute, and you never have to guess.",
        "Il Calcudoku è un gioco di logica con un pizzico di aritmetica. Le regole si imparano in un minuto, e non serve mai tirare a indovinare.";
    CONTENTS: "On this page", "In questa pagina";

    RULES: "The rules", "Le regole";
    SOLVED_CAPTION: "A finished puzzle. The lit cage bends, so it may hold the same digit twice.",
        "Uno schema risolto. La gabbia evidenziata fa angolo, quindi può contenere due volte la stessa cifra.";
    ORIGIN: "Tetsuya Miyamoto, a maths teacher, invented the puzzle for his pupils. Newspapers print it under the trademark KenKen; Calcudoku and Mathdoku are its generic names. It is not Killer Sudoku, which has boxes, uses only sums, and never repeats a digit in a cage.",
        "Il gioco è stato inventato per i suoi alunni da Tetsuya Miyamoto, insegnante di matematica. Sui giornali esce con il marchio KenKen; Calcudoku e Mathdoku sono i nomi generici. Non va confuso con il Killer Sudoku, che ha i riquadri, usa solo somme e non ripete mai una cifra in una gabbia.";

    TRY: "Try it", "Prova tu";
    TRY_FIRST: "Choose a cell, then a digit. Begin with the cage that has one cell, then see what its neighbours need. If you are stuck, Hint says where to look and why.",
        "Scegli una casella, poi una cifra. Parti dalla gabbia con una casella sola e guarda che cosa serve alle vicine. Se ti blocchi, il suggerimento ti dice dove guardare e perché.";
    TRY_SECOND: "This one has all four operations. When a cell could be either of two digits, switch on Notes and pencil in both.",
        "Qui ci sono tutte e quattro le operazioni. Quando in una casella possono andare due cifre, attiva le Note e annotale entrambe.";
    READY: "That is all you need.", "Non serve altro.";
    PLAY_EASY: "Play a 4×4 Easy", "Gioca un 4×4 Facile";

    CONTROLS: "The controls", "I comandi";
    KEYS_NOTE: "On a keyboard, press ? in a game to see every key.", "Con la tastiera, premi ? durante la partita per vedere tutti i tasti.";

    NEXT: "Where next", "E adesso";
}

/// The rules, in order.
pub const RULE_LIST: [Phrase; 5] = [
    Phrase::new(
        "Fill the grid so that every row and every column holds each digit once: 1 to 4 on a 4×4, 1 to 6 on a 6×6.",
        "Riempi la griglia in modo che ogni riga e ogni colonna contenga ogni cifra una volta sola: da 1 a 4 in un 4×4, da 1 a 6 in un 6×6.",
    ),
    Phrase::new(
        "Thick walls mark the cages. A cage’s digits must make the number in its corner, using the sign beside it.",
        "I bordi spessi delimitano le gabbie. Le cifre di una gabbia devono dare il numero scritto nell’angolo, con l’operazione indicata.",
    ),
    Phrase::new(
        "A − or ÷ cage has two cells. Start from the larger digit, whichever cell it is in.",
        "Le gabbie con − o ÷ hanno due caselle. Si parte dalla cifra più grande, in qualunque casella si trovi.",
    ),
    Phrase::new(
        "A cage of one cell has no sign: it tells you its digit.",
        "Una gabbia di una sola casella non ha segno: il numero è già la sua cifra.",
    ),
    Phrase::new(
        "A digit may appear twice in a cage, as long as the two cells are in different rows and columns.",
        "Una cifra può ripetersi in una gabbia, purché le due caselle stiano su righe e colonne diverse.",
    ),
];

/// Each control, and what it does.
pub const CONTROL_LIST: [(Phrase, Phrase); 10] = {
    use crate::game::*;
    [
        (
            DIGITS,
            Phrase::new(
                "Write in the selected cell; the same digit again takes it out. The small number on a key counts how many are left to place.",
                "Si scrivono nella casella scelta; ripremendo la stessa cifra la togli. Il numerino sul tasto dice quante ne restano da inserire.",
            ),
        ),
        (
            NOTES,
            Phrase::new(
                "Switches to pencil marks. For just one, hold a key down. Drag across cells, or tap a cage twice, to note a digit in several at once.",
                "Passa alle annotazioni a matita. Per una sola, tieni premuta la cifra. Trascina su più caselle, o tocca due volte una gabbia, per annotarle tutte insieme.",
            ),
        ),
        (ERASE, Phrase::new("Empties the selected cells.", "Svuota le caselle scelte.")),
        (
            UNDO,
            Phrase::new(
                "Takes back a move, with any notes that it cleared. Redo makes it again.",
                "Ritira una mossa e rimette le note che aveva tolto. Ripeti la esegue di nuovo.",
            ),
        ),
        (
            HINT,
            Phrase::new(
                "First shows where to look. Press again for each step of the reasoning, and once more to make the move.",
                "Prima indica dove guardare. Premi ancora per ogni passo del ragionamento, e un’ultima volta per fare la mossa.",
            ),
        ),
        (
            PAUSE,
            Phrase::new(
                "Stops the clock and covers the board.",
                "Ferma il tempo e copre lo schema.",
            ),
        ),
        (
            NEW_GAME,
            Phrase::new(
                "Deals another puzzle, as do the size and level buttons. The game that you leave waits in My games.",
                "Dà un altro schema, come i pulsanti di dimensione e livello. La partita che lasci resta tra le tue partite.",
            ),
        ),
        (
            SOLVE,
            Phrase::new(
                "Shows the whole solution, after asking. It is not a win.",
                "Mostra tutta la soluzione, dopo una conferma. Non conta come vittoria.",
            ),
        ),
        (
            MORE,
            Phrase::new(
                "Fills in notes, enters one-cell cages and lone notes, lists a cage’s combinations, reveals a cell, restarts, shares and prints.",
                "Compila le note, inserisce gabbie singole e note uniche, elenca le combinazioni di una gabbia, rivela una casella, ricomincia, condivide e stampa.",
            ),
        ),
        (
            crate::settings::SETTINGS,
            Phrase::new(
                "Choose how digits are checked, hide the clock, or hide the operations for a harder game.",
                "Scegli come controllare le cifre, nascondi il tempo oppure nascondi le operazioni per una sfida in più.",
            ),
        ),
    ]
};
