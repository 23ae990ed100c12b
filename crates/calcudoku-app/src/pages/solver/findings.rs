//! The search, which runs in a worker so that it never holds up the page.

use calcudoku_core::editor::Sketch;
use calcudoku_core::editor::answer::{self, Answer};
use calcudoku_core::logic::Depth;
use calcudoku_core::puzzle::Puzzle;
use calcudoku_core::search::{Diagnosis, Verdict};
use calcudoku_text::{Phrase, solver, verdict};
use leptos::prelude::*;

use crate::browser::worker::Worker;
use crate::effects::effect;

/// The answers that have come in about one puzzle.
#[derive(Clone, Default, PartialEq)]
pub struct Findings {
    pub verdict: Option<Verdict>,
    pub diagnosis: Option<Diagnosis>,
    pub grade: Option<Option<Depth>>,
    has_failed: bool,
}

impl Findings {
    pub const fn headline(&self) -> Phrase {
        match &self.verdict {
            Some(found) => verdict::headline(found),
            None if self.has_failed => solver::FAILED,
            None => solver::SEARCHING,
        }
    }

    /// The class that gives the headline its colour.
    pub const fn class(&self) -> &'static str {
        match self.verdict {
            Some(Verdict::Unique(_)) => "verdict unique",
            Some(Verdict::None) => "verdict none",
            _ => "verdict",
        }
    }

    fn take(&mut self, answer: Option<Answer>) {
        match answer {
            Some(Answer::Verdict(found)) => self.verdict = Some(found),
            Some(Answer::Diagnosis(diagnosis)) => self.diagnosis = Some(diagnosis),
            Some(Answer::Grade(grade)) => self.grade = Some(grade),
            None => self.has_failed = true,
        }
    }
}

/// The findings about the current puzzle, which are empty from the moment that it changes.
pub fn follow(puzzle: Memo<Option<Puzzle>>) -> Memo<Findings> {
    let latest = RwSignal::new((None, Findings::default()));
    let mut worker = Worker::new("solver-worker.js");
    effect(move || {
        latest.set((puzzle.get(), Findings::default()));
        let Some(asked) = puzzle.get() else { return worker.cancel() };
        worker.start(&Sketch::from(&asked).to_stored(), move |reply| {
            let answer = reply.and_then(|text| answer::read(&asked, &text));
            latest.update(|(_, findings)| findings.take(answer));
        });
    });
    Memo::new(move |_| {
        let (about, findings) = &*latest.read();
        if *about == *puzzle.read() { findings.clone() } else { Findings::default() }
    })
}
