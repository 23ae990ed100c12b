//! `calcudoku solve`.

mod answer;
mod input;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use calcudoku_core::notation::{self, Assumptions, Cause, Letters, ReadError, Reading};
use calcudoku_core::puzzle::Variant;
use calcudoku_core::search::{Budget, Verdict};
use calcudoku_text::{Language, reading};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::batch::{Batch, Threads};
use crate::options;
use answer::Answer;
use input::{Input, Lines};

/// Say whether a puzzle has exactly one solution.
///
/// It reads a letter grid, a cage list, a Sudoku's digits, a Killer as the forums post it, a Keen
/// or Solo ID, JSON or a share link. It also reads many puzzles, typed one after another or one a
/// line. It exits with 0 if each has exactly one solution, 1 if one has not, and 2 if one cannot
/// be read.
#[derive(Args)]
pub struct Solve {
    /// The file to read, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The game, where the input leaves it open: calcudoku, killer or sudoku
    #[arg(long, default_value = "calcudoku", value_parser = options::game)]
    game: Variant,
    /// What the letter stands for in a cell such as B3
    #[arg(long, default_value = "rows", ignore_case = true, value_parser = letters())]
    letters: Letters,
    /// Grade the puzzle, and give the reasoning step by step
    #[arg(long)]
    explain: bool,
    /// How to write each verdict
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Sentences and boards
    #[default]
    Text,
    /// One object a line
    Json,
}

/// How a puzzle fared. The worst of a run is its exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Unique = 0,
    NotUnique = 1,
    Unreadable = crate::REFUSED as isize,
}

/// The text for standard output, or the mistake in the input.
type Report = Result<(String, Outcome), ReadError>;

impl Solve {
    /// Prints a verdict for each puzzle.
    pub fn run(self) -> Result<ExitCode> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let outcome = match Input::open(&self.file).with_context(cannot_read)? {
            Input::One(text) => self.solve_text(&text)?,
            Input::Many(head, rest) => self.solve_many(head, *rest)?,
        };
        Ok(ExitCode::from(outcome as u8))
    }

    const fn assumptions(&self) -> Assumptions {
        Assumptions { letters: self.letters, variant: self.game }
    }

    /// A text that is no batch of lines may still hold several typed puzzles.
    fn solve_text(&self, text: &str) -> io::Result<Outcome> {
        let all = notation::read_all(text, self.assumptions());
        let (are_several, mut worst) = (all.len() > 1, Outcome::Unique);
        for (line, reading) in all {
            let line = are_several.then_some(line);
            let reading = reading.map_err(|error| ReadError { line: error.line.or(line), ..error });
            worst = worst.max(self.print(self.report(reading, line), &mut io::stdout())?);
        }
        Ok(worst)
    }

    fn solve_many(&self, head: Vec<String>, rest: Lines) -> Result<Outcome> {
        let titles = self.note_titles(&head);
        let (mut worst, mut failure) = (Outcome::Unique, Ok(()));
        let rest = rest.map_while(|line| line.map_err(|error| failure = Err(error)).ok());
        let lines = (1..).zip(head.into_iter().chain(rest)).skip(titles);
        Batch::new(self.threads, None)?.run(
            lines.filter(|(_, line)| !notation::is_blank(line)),
            // Without its comma, a line of a JSON array is a puzzle too.
            |(number, line)| {
                let reading =
                    notation::read(line.trim_end().trim_end_matches(','), self.assumptions());
                self.report(
                    reading.map_err(|error| ReadError { line: Some(number), ..error }),
                    Some(number),
                )
            },
            |report, output| self.print(report, output).map(|outcome| worst = worst.max(outcome)),
        )?;
        failure.with_context(|| format!("cannot read all of {}", self.file.display()))?;
        Ok(worst)
    }

    /// The number of the last title line. Each is named, so that nothing is skipped unseen.
    fn note_titles(&self, head: &[String]) -> usize {
        let mut last = 0;
        for (number, line) in (1..).zip(head).filter(|(_, line)| !notation::is_blank(line)) {
            let cause = notation::read(line, self.assumptions()).err().map(|error| error.cause);
            if cause != Some(Cause::Unrecognised) || !notation::is_title(line) {
                break;
            }
            _ = writeln!(io::stderr(), "note: Line {number} was skipped as a title.");
            last = number;
        }
        last
    }

    /// `line` is the puzzle's place in a batch.
    fn report(&self, reading: Result<Reading, ReadError>, line: Option<usize>) -> Report {
        let reading = reading?;
        // A full diagnosis of every broken puzzle could take far longer than the batch itself.
        let is_hurried = line.is_some() && !self.explain;
        let for_diagnosis = if is_hurried { Budget::QUICK } else { Budget::DEFAULT };
        let answer = Answer::new(reading, self.explain, for_diagnosis);
        let text = match (self.format, line) {
            (Format::Json, _) => answer.json(),
            (Format::Text, None) => answer.in_full(),
            (Format::Text, Some(line)) => format!("line {line}: {}", answer.in_brief()),
        };
        let is_unique = matches!(answer.verdict, Verdict::Unique(_));
        Ok((text, if is_unique { Outcome::Unique } else { Outcome::NotUnique }))
    }

    fn print(&self, report: Report, output: &mut impl Write) -> io::Result<Outcome> {
        let error = match report {
            Ok((text, outcome)) => return writeln!(output, "{text}").map(|()| outcome),
            Err(error) => error,
        };
        let mut message = reading::error(Language::English, &error);
        if error.cause == Cause::SeveralPuzzles {
            message +=
                " Part typed puzzles with a blank line, and give JSON, IDs or links one a line.";
        }
        // An object for each puzzle keeps the output in step with the input.
        if self.format == Format::Json {
            writeln!(output, "{}", serde_json::json!({ "error": message }))?;
        }
        output.flush()?;
        writeln!(io::stderr(), "error: {message}")?;
        Ok(Outcome::Unreadable)
    }
}

fn letters() -> impl TypedValueParser<Value = Letters> {
    PossibleValuesParser::new(["rows", "columns"]).map(|name| {
        if name.eq_ignore_ascii_case("rows") { Letters::Rows } else { Letters::Columns }
    })
}
