//! A cursor on a typed line.

use super::words;
use crate::notation::Cause;
use crate::notation::error::excerpt;

/// Whether the character only sets things apart, as in a table, a quotation or a list.
pub(super) fn is_separator(each: char) -> bool {
    each.is_whitespace() || ",;|\"'“”‘’()[]{}>".contains(each)
}

/// It is `Copy`, so looking ahead is reading from a copy.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    line: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub(super) const fn new(line: &'a str) -> Self {
        Self { line, rest: line }
    }

    /// Starts after a number such as `3.` or `3)` that only counts the line.
    pub(super) fn after_numbering(line: &'a str) -> Self {
        let mut scanner = Self::new(line);
        scanner.attempt(|each| {
            let is_numbered = !each.digits().is_empty() && (each.eat(". ") || each.eat(") "));
            is_numbered.then_some(())
        });
        scanner
    }

    pub(super) const fn rest(&self) -> &'a str {
        self.rest
    }

    fn passed(&self) -> &'a str {
        &self.line[..self.line.len() - self.rest.len()]
    }

    pub(super) const fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn is_at_digit(&self) -> bool {
        self.rest.starts_with(|each: char| each.is_ascii_digit())
    }

    /// Moves as `read` does, if that finds something.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub(super) fn next_char(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    pub(super) fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|each| !is_wanted(each)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }

    /// The start of what [`Self::take_while`] would take: no more than so many characters.
    pub(super) fn peek_while(&self, most: usize, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let wanted = self.rest.chars().take(most).take_while(|&each| is_wanted(each));
        &self.rest[..wanted.map(char::len_utf8).sum()]
    }

    pub(super) fn digits(&mut self) -> &'a str {
        self.take_while(|each| each.is_ascii_digit())
    }

    /// Passes over whatever means nothing here, and returns it. `=` and `!` are among those:
    /// they mark a one-cell cage, which needs no sign.
    pub(super) fn skip_gap(&mut self) -> &'a str {
        let start = self.rest;
        loop {
            self.take_while(|each| is_separator(each) || matches!(each, '=' | '!' | '→'));
            let filler = |each: &mut Self| {
                words::is_filler(each.take_while(char::is_alphabetic)).then_some(())
            };
            let is_full_stop = self.rest == "." || self.rest.starts_with(". ");
            if !(self.eat("->")
                || (is_full_stop && self.eat("."))
                || self.attempt(filler).is_some())
            {
                return &start[..start.len() - self.rest.len()];
            }
        }
    }

    /// Whether the cursor is on the bar of `5|`, a variant's operation, and not on a table's.
    pub(super) fn is_at_lone_bar(&self) -> bool {
        // Looking ahead first stops at the next bar, so a line of many is read only once.
        (self.rest == "|" || self.rest.starts_with("| "))
            && !self.rest[1..].contains('|')
            && !self.passed().contains('|')
    }

    /// Why the line cannot be read here. `misread` gets the word that the cursor is in.
    pub(super) fn blame(&self, misread: fn(String) -> Cause) -> Cause {
        if let Some(operation) = words::foreign_operation(self.line) {
            return Cause::UnknownOperation(operation.to_owned());
        }
        let start = self.passed().rsplit(is_separator).next().unwrap_or_default();
        let end = self.rest.split(is_separator).next().unwrap_or_default();
        let word = [start, end].concat();
        misread(excerpt(if word.is_empty() { self.line } else { &word }))
    }
}
