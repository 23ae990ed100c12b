//! The signals of the solver's page.

use calcudoku_core::editor::{Edit, Editor, Progress, Sketch};
use calcudoku_core::logic::{Walkthrough, walkthrough};
use calcudoku_core::puzzle::{Cells, Puzzle};
use calcudoku_core::search::Verdict;
use calcudoku_text::{Language, solver};
use leptos::prelude::*;

use super::findings::{self, Findings};
use crate::browser::events::after_paint;
use crate::browser::{focus, page};

/// What stands beside the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    /// The keys and tools for drawing.
    Pad,
    /// The verdict, and what can be done with it.
    Report,
    /// The walkthrough.
    Steps,
}

#[derive(Clone, Copy)]
pub struct SolverState {
    pub editor: RwSignal<Editor>,
    /// Until the first edit the board has no cursor, which would take the focus.
    pub is_touched: RwSignal<bool>,
    /// Whether a pasted text was refused, and nothing has been done since. No verdict is then
    /// shown, since it would pass for that text's.
    pub is_refused: RwSignal<bool>,
    pub sketch: Memo<Sketch>,
    pub progress: Memo<Progress>,
    /// The sketch, once it is whole.
    pub puzzle: Memo<Option<Puzzle>>,
    /// What is known so far about that very puzzle.
    pub findings: Memo<Findings>,
    pub panel: Memo<Panel>,
    wanted_panel: RwSignal<Panel>,
    /// The cells of the only solution that were asked for.
    pub revealed: RwSignal<Cells>,
    /// It is worked out only when read.
    pub walkthrough: Memo<Option<Walkthrough>>,
    pub step: RwSignal<usize>,
}

impl SolverState {
    pub fn new() -> Self {
        let editor = RwSignal::new(Editor::default());
        let sketch = Memo::new(move |_| editor.read().sketch().clone());
        let puzzle = Memo::new(move |_| sketch.read().puzzle());
        let wanted_panel = RwSignal::new(Panel::Pad);
        Self {
            editor,
            is_touched: RwSignal::new(false),
            is_refused: RwSignal::new(false),
            sketch,
            progress: Memo::new(move |_| editor.read().progress()),
            puzzle,
            findings: findings::follow(puzzle),
            panel: Memo::new(move |_| wanted_panel.get()),
            wanted_panel,
            revealed: RwSignal::new(Cells::EMPTY),
            walkthrough: Memo::new(move |_| puzzle.read().as_ref().map(walkthrough)),
            step: RwSignal::new(0),
        }
    }

    /// Does the edit. The one that finishes a puzzle brings up its report.
    pub fn edit(self, edit: Edit) {
        let before = self.sketch.get_untracked();
        let is_whole_job = matches!(edit, Edit::Load(_) | Edit::Mend(_))
            || (matches!(edit, Edit::Switch(_))
                && self.sketch.read_untracked().is_drawn()
                && self.panel.get_untracked() == Panel::Report);
        self.editor.update(|editor| editor.apply(edit));
        self.is_touched.set(true);
        self.is_refused.set(false);
        if *self.sketch.read_untracked() == before && !is_whole_job {
            return;
        }
        let is_finishing = !before.is_drawn()
            && self.sketch.read_untracked().is_drawn()
            && !self.editor.read_untracked().is_in_mid_target();
        let has_report = self.puzzle.read_untracked().is_some() && (is_whole_job || is_finishing);
        self.revealed.set(Cells::EMPTY);
        self.step.set(0);
        self.show(if has_report { Panel::Report } else { Panel::Pad });
    }

    pub fn editing(self, edit: Edit) -> Callback<()> {
        Callback::new(move |()| self.edit(edit.clone()))
    }

    /// Changes the panel. If the old one had the focus, the new one takes it.
    pub fn show(self, panel: Panel) {
        if panel != self.panel.get_untracked() && focus::holder(".beside *").is_some() {
            after_paint(|| focus::move_to(".beside [tabindex='-1']"));
        }
        if panel == Panel::Steps {
            after_paint(|| page::scroll_to(".drawing"));
        }
        self.is_refused.set(false);
        self.wanted_panel.set(panel);
    }

    pub fn showing(self, panel: Panel) -> Callback<()> {
        Callback::new(move |()| self.show(panel))
    }

    /// Whether there is a verdict to tell. Half a Sudoku has several solutions, which is no news.
    pub fn has_news(self) -> bool {
        let is_decided =
            matches!(self.findings.read().verdict, Some(Verdict::Unique(_) | Verdict::None));
        let is_asked = self.sketch.read().is_drawn() || self.panel.get() != Panel::Pad;
        self.puzzle.read().is_some() && (is_asked || is_decided) && !self.editor.read().is_giving()
    }

    /// One line on where things stand: a flaw, the verdict, or what to do next.
    pub fn status(self, language: Language) -> String {
        let progress = self.progress.read();
        let is_told_of_flaw = !progress.flaws.is_empty() && self.panel.get() == Panel::Pad;
        if self.is_refused.get() {
            language.say(solver::NOT_READ).to_owned()
        } else if self.has_news() && !is_told_of_flaw {
            language.say(self.findings.read().headline()).to_owned()
        } else {
            solver::advice(language, &progress)
        }
    }
}
