//! Days of the calendar, with no time of day and no time zone.

use std::fmt;

use chrono::{Datelike, Months, NaiveDate};

/// A day in the years 1 to 9999.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

impl Date {
    fn within_limits(date: Option<NaiveDate>) -> Option<Self> {
        date.filter(|date| (1..=9999).contains(&date.year())).map(Self)
    }

    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        Self::within_limits(NaiveDate::from_ymd_opt(year, month, day))
    }

    /// Reads `2027-01-31`. The year has four digits, so `01-02-03` is not taken for a date.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The number of days since 1970-01-01.
    pub fn days(self) -> i32 {
        self.0.to_epoch_days()
    }

    /// The date so many days later, or earlier if negative.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        Self::within_limits(NaiveDate::from_epoch_days(self.days().checked_add(days)?))
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// The year.
    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// The month, from 1.
    pub fn month(self) -> u32 {
        self.0.month()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.0.day()
    }

    /// Every day of this date's month.
    pub fn whole_month(self) -> impl Iterator<Item = Self> {
        (1..).map_while(move |day| Self::new(self.year(), self.month(), day))
    }

    /// A day in the month before.
    pub fn month_before(self) -> Option<Self> {
        Self::within_limits(self.0.checked_sub_months(Months::new(1)))
    }

    /// A day in the month after.
    pub fn month_after(self) -> Option<Self> {
        Self::within_limits(self.0.checked_add_months(Months::new(1)))
    }
}

/// Written as `2027-01-31`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_only_real_dates() {
        assert_eq!(Date::parse("2028-02-29").unwrap().to_string(), "2028-02-29");
        for text in ["2027-02-29", "2027-13-01", "01-02-03", "0000-01-01", "2027-01", ""] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }

    #[test]
    fn counts_days_from_the_epoch_and_weeks_from_monday() {
        let date = Date::parse("1970-01-05").unwrap();
        assert_eq!((date.days(), date.weekday()), (4, 0));
        assert_eq!(date.plus_days(-5), Date::parse("1969-12-31"));
        assert_eq!(date.whole_month().count(), 31);
    }
}
