//! Long runs: on every core, in order, in flat memory, with progress on a terminal.

use std::cell::RefCell;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;
use calcudoku_core::deal::{Dealer, Dealt, Order};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The most jobs that a round gives each thread. Fewer would leave threads idle at its end.
const LARGEST_SHARE: usize = 512;
/// A round takes no further job once its jobs hold this much text.
const ROUND_BYTES: usize = 4 << 20;

/// One piece of a run.
pub trait Job: Send {
    /// The text that it holds.
    fn bytes(&self) -> usize {
        0
    }
}

/// A puzzle to deal, by its place in the run.
impl Job for u64 {}

/// A text to solve, and its line.
impl Job for (usize, String) {
    fn bytes(&self) -> usize {
        self.1.len()
    }
}

/// Standard output, buffered.
pub type Output = BufWriter<StdoutLock<'static>>;

/// How much of the machine a run may use.
#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to use; the output is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// The threads and the progress bar of a run.
pub struct Batch {
    pool: ThreadPool,
    progress: ProgressBar,
}

impl Batch {
    /// Starts a run of so many puzzles, if that is known.
    pub fn new(Threads { threads }: Threads, total: Option<u64>) -> Result<Self> {
        // Rayon takes 0 to mean one for each core.
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build()?;
        let (progress, template) = match total {
            Some(total) => {
                (ProgressBar::new(total), "{bar:30} {human_pos} of {human_len}, {eta} left")
            }
            None => (ProgressBar::no_length(), "{spinner} {human_pos} puzzles"),
        };
        let progress = progress.with_style(ProgressStyle::with_template(template)?);
        Ok(Self { pool, progress: progress.with_finish(ProgressFinish::AndClear) })
    }

    /// Does `work` on each job, and hands the results to `take` in the order of the jobs.
    ///
    /// It goes in rounds, which start small so that the first result comes at once.
    pub fn run<J: Job, Done: Send>(
        &self,
        jobs: impl Iterator<Item = J>,
        work: impl Fn(J) -> Done + Sync,
        mut take: impl FnMut(Done, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        // A terminal that is read again after Ctrl+D waits for more.
        let mut jobs = jobs.fuse();
        let (progress, mut share) = (&self.progress, 1);
        loop {
            let round = next_round(&mut jobs, share * self.pool.current_num_threads());
            if round.is_empty() {
                return Ok(());
            }
            let results = round.into_par_iter().map(&work).inspect(|_| progress.inc(1));
            let results: Vec<Done> = self.pool.install(|| results.collect());
            self.print(|output| results.into_iter().try_for_each(|done| take(done, output)))?;
            share = LARGEST_SHARE.min(share * 2);
        }
    }

    /// Writes to standard output without running into the progress bar.
    pub fn print(&self, write: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<()> {
        self.progress.suspend(|| {
            let mut output = BufWriter::new(io::stdout().lock());
            write(&mut output)?;
            output.flush()
        })
    }
}

fn next_round<J: Job>(jobs: &mut impl Iterator<Item = J>, most: usize) -> Vec<J> {
    let (mut round, mut bytes) = (Vec::new(), 0);
    while round.len() < most
        && bytes < ROUND_BYTES
        && let Some(job) = jobs.next()
    {
        bytes += job.bytes();
        round.push(job);
    }
    round
}

/// Deals with this thread's dealer, whose cache then lasts the whole run.
pub fn deal(order: Order, seed: u64) -> Dealt {
    thread_local!(static DEALER: RefCell<Dealer> = RefCell::default());
    DEALER.with_borrow_mut(|dealer| dealer.deal(order, seed))
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn a_round_of_long_lines_is_short() {
        let mut lines = (0..100).map(|line| (line, " ".repeat(ROUND_BYTES / 10 + 1)));
        assert_eq!(next_round(&mut lines, 50).len(), 10);
        assert_eq!(lines.next().map(|(line, _)| line), Some(10));
    }

    #[test]
    fn no_job_is_asked_for_after_the_last() {
        let mut typed = [Some(1_u64), None, Some(2)].into_iter();
        let (jobs, mut taken) = (iter::from_fn(|| typed.next()?), Vec::new());
        let take = |done, _: &mut Output| {
            taken.push(done);
            Ok(())
        };
        Batch::new(Threads { threads: Some(2) }, None).unwrap().run(jobs, |job| job, take).unwrap();
        assert_eq!(taken, [1]);
    }
}
