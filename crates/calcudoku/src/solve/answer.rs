//! All that is said of one puzzle.

use calcudoku_core::logic::{Step, walkthrough};
use calcudoku_core::notation::json::{self, Remarks};
use calcudoku_core::notation::{Reading, drawing};
use calcudoku_core::puzzle::{Puzzle, Solution};
use calcudoku_core::search::{Budget, Verdict, diagnose, solve};
use calcudoku_text::Language::English;
use calcudoku_text::{reading, reasoning, verdict};

pub struct Answer {
    reading: Reading,
    pub verdict: Verdict,
    remarks: Remarks,
}

impl Answer {
    /// Solves the puzzle. If it has no solution or several, `for_diagnosis` is spent on a mend.
    pub fn new(reading: Reading, explains: bool, for_diagnosis: Budget) -> Self {
        let puzzle = &reading.puzzle;
        let verdict = solve(puzzle, Budget::DEFAULT);
        let mut remarks =
            Remarks { notes: reading::notes(English, &reading), ..Remarks::default() };
        match verdict {
            // A hurried batch only sorts puzzles, and has no use for a setter's advice.
            Verdict::Several(..) if for_diagnosis <= Budget::QUICK => {}
            Verdict::Unique(_) if explains => {
                let walkthrough = walkthrough(puzzle);
                remarks.grade =
                    Some(reasoning::grade(English, puzzle.rules().variant(), walkthrough.grade));
                let steps = walkthrough.steps.iter().map(|each| step(puzzle, each));
                remarks.steps = steps.chain(reasoning::stuck(English, &walkthrough)).collect();
            }
            _ => {
                let found = diagnose(puzzle, &verdict, for_diagnosis);
                remarks
                    .diagnosis
                    .extend(found.iter().flat_map(|it| verdict::diagnosis(English, puzzle, it)));
            }
        }
        Self { reading, verdict, remarks }
    }

    /// One line of JSON.
    pub fn json(&self) -> String {
        json::write_verdict(&self.reading, &self.verdict, &self.remarks)
    }

    /// The verdict, with each solution drawn. With none the board is drawn empty, for checking.
    pub fn in_full(&self) -> String {
        let puzzle = &self.reading.puzzle;
        let boards = match &self.verdict {
            Verdict::Unique(only) => drawing::write(puzzle, Some(only)),
            Verdict::Several(first, second) => {
                let boards = [first, second].map(|each| drawing::write(puzzle, Some(each)));
                let cells: Vec<String> =
                    self.verdict.differences().map(|cell| format!("{cell:?}")).collect();
                format!("{}They differ in {}.\n", boards.concat(), cells.join(" "))
            }
            Verdict::None | Verdict::Undecided => drawing::write(puzzle, None),
        };
        let headline = English.say(verdict::headline(&self.verdict));
        let meaning = English.say(verdict::meaning(&self.verdict));
        let head = format!("Verdict: {}\n{headline}. {meaning}", json::verdict_key(&self.verdict));
        let lines: Vec<String> =
            [head, boards.trim_end().to_owned()].into_iter().chain(self.sentences()).collect();
        lines.join("\n")
    }

    /// The verdict and its solutions on one line, with any remarks indented below.
    pub fn in_brief(&self) -> String {
        let key = json::verdict_key(&self.verdict).to_owned();
        let head: Vec<String> =
            [key].into_iter().chain(self.verdict.solutions().map(rows)).collect();
        let lines: Vec<String> = [head.join(" ")].into_iter().chain(self.sentences()).collect();
        lines.join("\n    ")
    }

    fn sentences(&self) -> impl Iterator<Item = String> {
        let Remarks { notes, diagnosis, grade, steps } = &self.remarks;
        let steps = (1..).zip(steps).map(|(number, step)| format!("{number:>3}. {step}"));
        notes.iter().chain(diagnosis).chain(grade).cloned().chain(steps)
    }
}

fn step(puzzle: &Puzzle, step: &Step) -> String {
    format!("[{}] {}", reasoning::step_caption(step), reasoning::step_page(English, puzzle, step))
}

/// `123/231/312`.
fn rows(solution: &Solution) -> String {
    let rows = solution.rows().map(|row| row.map(|digit| digit.to_string()).collect());
    rows.collect::<Vec<String>>().join("/")
}
