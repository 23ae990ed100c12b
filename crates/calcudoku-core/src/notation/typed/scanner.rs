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
    /// What is still to be read.
    pub rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub const fn new(line: &'a str) -> Self {
        Self { line, rest: line }
    }

    /// Starts after a number such as `3.` or `3)` that only counts the line.
    pub fn after_numbering(line: &'a str) -> Self {
        let mut scanner = Self::new(line);
        scanner.attempt(|each| each.number().filter(|_| each.eat(". ") || each.eat(") ")));
        scanner
    }

    pub fn passed(&self) -> &'a str {
        &self.line[..self.line.len() - self.rest.len()]
    }

    pub const fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn is_at_digit(&self) -> bool {
        self.rest.starts_with(|each: char| each.is_ascii_digit())
    }

    /// Moves as `read` does if that finds something, and otherwise stays.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub fn next_char(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len()));
        taken
    }

    pub fn digits(&mut self) -> &'a str {
        self.take_while(|each| each.is_ascii_digit())
    }

    pub fn number(&mut self) -> Option<u64> {
        self.attempt(|each| each.digits().parse().ok())
    }

    /// Passes over whatever means nothing here, and returns it. That includes `=` and `!`, which
    /// mark a one-cell cage, since such a cage needs no sign.
    pub fn skip_gap(&mut self) -> &'a str {
        let start = self.rest;
        loop {
            self.take_while(|each| is_separator(each) || matches!(each, '=' | '!' | '→'));
            let filler = |each: &mut Self| {
                words::is_filler(each.take_while(char::is_alphabetic)).then_some(())
            };
            let is_full_stop =
                self.rest == "." || [". ", ".\t"].iter().any(|it| self.rest.starts_with(it));
            if !(self.eat("->")
                || (is_full_stop && self.eat("."))
                || self.attempt(filler).is_some())
            {
                return &start[..start.len() - self.rest.len()];
            }
        }
    }

    pub fn after_gap(&mut self) -> &mut Self {
        self.skip_gap();
        self
    }

    /// Why the line cannot be read here. `misread` gets the word that the cursor is in.
    pub fn blame(&self, misread: fn(String) -> Cause) -> Cause {
        if let Some(operation) = words::foreign_operation(self.line) {
            return Cause::UnknownOperation(operation.to_owned());
        }
        let start = self.passed().rsplit(is_separator).next().unwrap_or_default();
        let word = [start, self.rest.split(is_separator).next().unwrap_or_default()].concat();
        misread(excerpt(if word.is_empty() { self.line } else { &word }))
    }
}
