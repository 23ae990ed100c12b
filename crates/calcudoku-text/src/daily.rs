//! The daily puzzles and their calendar.

use calcudoku_core::calendar::Date;
use calcudoku_core::daily::KINDS;

use crate::language::{phrases, sentence};
use crate::{Language, dates};

phrases! {
    HEADING: "Daily puzzles", "Schemi del giorno";
    CALENDAR: "Calendar", "Calendario";
    MONTH_BEFORE: "Previous month", "Mese precedente";
    MONTH_AFTER: "Next month", "Mese successivo";
    SOLVED: "solved", "risolto";
    STREAK_RULE: "Any one of a day’s puzzles keeps your streak, if you begin it on that day. A dashed day was solved late.",
        "Per continuare la serie basta uno degli schemi, purché tu lo inizi nel suo giorno. I giorni tratteggiati sono stati risolti in ritardo.";
    TOO_LATE: "An earlier day’s puzzle does not count for your streak.", "Lo schema di un giorno passato non conta per la serie.";
    NEW_DAY: "A new day has begun.", "È iniziato un nuovo giorno.";
    NOT_OUT_YET: "That day’s puzzles are not out yet. This is today’s.", "Gli schemi di quel giorno non sono ancora usciti. Questo è di oggi.";
    GO_TO_TODAY: "Play today’s", "Gioca quello di oggi";
    UNAVAILABLE: "The daily puzzles did not load. Check your connection and reload the page.",
        "Gli schemi del giorno non si sono caricati. Controlla la connessione e ricarica la pagina.";
}

/// Says which day's puzzle is on the board.
pub fn caption(language: Language, date: Date) -> String {
    let day = dates::day(language, date);
    sentence!(language, "Daily puzzle, {day}", "Schema del giorno, {day}")
}

/// The number of days in a row.
pub fn streak(language: Language, days: usize) -> String {
    match days {
        1 => sentence!(language, "Streak: 1 day", "Serie: 1 giorno"),
        _ => sentence!(language, "Streak: {days} days", "Serie: {days} giorni"),
    }
}

/// A day of the calendar, as a screen reader says it.
pub fn calendar_day(language: Language, date: Date, solved: usize, is_late: bool) -> String {
    let day = dates::day(language, date);
    let late = if is_late { sentence!(language, ", late", ", in ritardo") } else { String::new() };
    let all = KINDS.len();
    sentence!(
        language,
        "{day}, {solved} of {all} solved{late}",
        "{day}, risolti: {solved} su {all}{late}"
    )
}

/// Marks a daily puzzle in a list of games.
pub fn mark(language: Language, date: Date) -> String {
    let day = dates::day(language, date);
    sentence!(language, "Daily, {day}", "Del giorno, {day}")
}
