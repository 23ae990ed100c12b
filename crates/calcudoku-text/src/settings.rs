//! The settings, and the list of keys.

use crate::Phrase;
use crate::language::phrases;

phrases! {
    SETTINGS: "Settings", "Impostazioni";
    CHECKING: "Check my digits", "Controllo delle cifre";
    BY_SOLUTION: "By the solution", "Soluzione";
    BY_RULES: "By the rules", "Solo regole";
    NO_CHECKING: "Off", "Nessuno";
    THEME: "Colours", "Tema";
    SYSTEM: "System", "Sistema";
    LIGHT: "Light", "Chiaro";
    DARK: "Dark", "Scuro";
    HIGHLIGHTS: "Highlight the row, column, cage and digit", "Evidenzia riga, colonna, gabbia e cifra";
    CLEARS_NOTES: "Clear notes when a digit is placed", "Togli le note quando inserisco una cifra";
    DIGIT_FIRST: "Choose the digit first, then its cells", "Scegli prima la cifra, poi le caselle";
    SHOWS_CLOCK: "Show the clock", "Mostra il tempo";
    HIDES_OPERATIONS: "Hide operations in new games, from Expert up", "Nascondi le operazioni nelle nuove partite, da Esperto in su";
    KEYS: "Keyboard", "Tastiera";
}

const fn same(keys: &'static str) -> Phrase {
    Phrase::new(keys, keys)
}

/// Each key, and what it does.
pub const KEY_LIST: [(Phrase, Phrase); 14] = [
    (same("1–9"), Phrase::new("Enter a digit, or take it out", "Inserisce o toglie una cifra")),
    (Phrase::new("Arrows", "Frecce"), Phrase::new("Move", "Sposta la selezione")),
    (
        Phrase::new("Shift+arrows, Ctrl+click", "Maiusc+frecce, Ctrl+clic"),
        Phrase::new("Select several cells", "Seleziona più caselle"),
    ),
    (
        Phrase::new("C, double click", "C, doppio clic"),
        Phrase::new("Select the cage", "Seleziona la gabbia"),
    ),
    (Phrase::new("Backspace, Delete", "Backspace, Canc"), Phrase::new("Erase", "Cancella")),
    (same("N"), Phrase::new("Switch notes on or off", "Attiva o disattiva le note")),
    (
        Phrase::new("Hold Space", "Spazio premuto"),
        Phrase::new("Switch notes for a moment", "Attiva le note per un momento"),
    ),
    (same("F"), Phrase::new("Fill notes", "Compila le note")),
    (
        same("E"),
        Phrase::new(
            "Enter one-cell cages and lone notes",
            "Inserisce le gabbie singole e le note uniche",
        ),
    ),
    (same("H"), Phrase::new("Hint", "Suggerimento")),
    (same("Ctrl+Z"), Phrase::new("Undo", "Annulla")),
    (Phrase::new("Ctrl+Y, Ctrl+Shift+Z", "Ctrl+Y, Ctrl+Maiusc+Z"), Phrase::new("Redo", "Ripeti")),
    (same("P"), Phrase::new("Pause", "Pausa")),
    (same("?"), Phrase::new("Show these keys", "Mostra questi tasti")),
];
