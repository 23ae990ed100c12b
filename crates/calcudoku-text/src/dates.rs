//! Days and months by name.

use calcudoku_core::calendar::Date;

use crate::{Language, Phrase};

const MONTHS: [Phrase; 12] = [
    Phrase::new("January", "gennaio"),
    Phrase::new("February", "febbraio"),
    Phrase::new("March", "marzo"),
    Phrase::new("April", "aprile"),
    Phrase::new("May", "maggio"),
    Phrase::new("June", "giugno"),
    Phrase::new("July", "luglio"),
    Phrase::new("August", "agosto"),
    Phrase::new("September", "settembre"),
    Phrase::new("October", "ottobre"),
    Phrase::new("November", "novembre"),
    Phrase::new("December", "dicembre"),
];

/// The days of the week in short, from Monday.
pub const WEEKDAYS: [Phrase; 7] = [
    Phrase::new("Mon", "lun"),
    Phrase::new("Tue", "mar"),
    Phrase::new("Wed", "mer"),
    Phrase::new("Thu", "gio"),
    Phrase::new("Fri", "ven"),
    Phrase::new("Sat", "sab"),
    Phrase::new("Sun", "dom"),
];

/// `January 2027`.
pub fn month(language: Language, date: Date) -> String {
    format!("{} {}", language.say(MONTHS[date.month() as usize - 1]), date.year())
}

/// `31 January 2027`.
pub fn day(language: Language, date: Date) -> String {
    format!("{} {}", date.day(), month(language, date))
}
