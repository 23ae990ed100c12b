//! Dealing the pages a little at a time, so that a long run never holds the browser up.

use std::sync::Arc;

use calcudoku_core::deal::{Dealt, Order};
use calcudoku_core::notation::share;
use calcudoku_core::worksheet;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::setup::Setup;
use crate::browser::{events, time};
use crate::effects::effect;

const SOLUTIONS_PER_PAGE: usize = 6;
/// Milliseconds of dealing before the browser gets a turn.
const SLICE_MS: u64 = 10;

/// A set-up that can be dealt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Job {
    pub setup: Setup,
    pub order: Order,
    pub seed: u64,
}

impl Job {
    /// A few characters that stand for all that decides its puzzles.
    pub fn mark(self) -> String {
        let puzzles = Setup { per_page: 1, has_rules: true, has_solutions: true, ..self.setup };
        share::fingerprint(&puzzles.write(None)).chars().take(4).collect()
    }
}

/// One printed page.
#[derive(Clone)]
pub struct Leaf {
    pub job: Job,
    /// The page's number, from 1.
    pub number: usize,
    /// The number of its first puzzle, from 1.
    pub first: usize,
    pub puzzles: Arc<[Dealt]>,
    /// How many puzzles it has room for.
    pub room: usize,
    /// On a page of solutions, the query that prints the sheet again.
    pub solutions_at: Option<String>,
}

/// What is known of a sheet once it is all dealt.
#[derive(Clone, PartialEq, Eq)]
pub struct Summary {
    /// The job that it is the sheet of.
    pub job: Job,
    /// The job's [`Job::mark`], then a fingerprint of the puzzles. The address carries it, so
    /// that a release that deals the job otherwise can tell.
    pub check: String,
    /// How many different puzzles it has.
    pub different: usize,
}

/// The pages of the latest job, as far as they are dealt.
#[derive(Clone, Copy)]
pub struct PrintRun {
    pub leaves: RwSignal<Vec<Leaf>>,
    /// Set when the last page is there.
    pub summary: RwSignal<Option<Summary>>,
    /// Counts the jobs. One that is no longer the latest stops.
    pub run: RwSignal<usize>,
}

impl PrintRun {
    /// Starts afresh whenever the job changes.
    pub fn following(job: Memo<Option<Job>>) -> Self {
        let printing = Self {
            leaves: RwSignal::default(),
            summary: RwSignal::default(),
            run: RwSignal::default(),
        };
        effect(move || {
            *printing.run.write() += 1;
            printing.leaves.write().clear();
            printing.summary.set(None);
            if let Some(job) = job.get() {
                let run = printing.run.get_untracked();
                spawn_local(async move { _ = printing.make(job, run).await });
            }
        });
        printing
    }

    async fn make(self, job: Job, run: usize) -> Option<()> {
        let Setup { count, per_page, has_solutions, .. } = job.setup;
        let mut dealt: Vec<Dealt> = Vec::new();
        let mut slice_start = time::steady_ms();
        self.go_on(run).await?;
        for puzzle in worksheet::puzzles(job.order, job.seed).take(count) {
            dealt.push(puzzle);
            let ends_page = dealt.len().is_multiple_of(per_page) || dealt.len() == count;
            if ends_page {
                let start = (dealt.len() - 1) / per_page * per_page;
                self.add(job, start, &dealt[start..], None);
            }
            if ends_page || time::steady_ms() > slice_start + SLICE_MS {
                self.go_on(run).await?;
                slice_start = time::steady_ms();
            }
        }
        let check = job.mark() + &worksheet::fingerprint(&dealt);
        let solved = if has_solutions { &dealt[..] } else { &[] };
        for (page, puzzles) in solved.chunks(SOLUTIONS_PER_PAGE).enumerate() {
            self.add(job, page * SOLUTIONS_PER_PAGE, puzzles, Some(job.setup.write(Some(&check))));
            self.go_on(run).await?;
        }
        self.summary.set(Some(Summary { job, check, different: worksheet::different(&dealt) }));
        Some(())
    }

    /// Gives the browser a turn. `None` if the job was replaced meanwhile.
    async fn go_on(self, run: usize) -> Option<()> {
        events::give_way().await;
        (self.run.try_get_untracked()? == run).then_some(())
    }

    fn add(self, job: Job, before: usize, puzzles: &[Dealt], solutions_at: Option<String>) {
        let room = if solutions_at.is_some() { SOLUTIONS_PER_PAGE } else { job.setup.per_page };
        let mut leaves = self.leaves.write();
        let number = leaves.len() + 1;
        leaves.push(Leaf {
            job,
            number,
            first: before + 1,
            puzzles: puzzles.into(),
            room,
            solutions_at,
        });
    }
}
