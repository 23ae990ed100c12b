//! Help: a hint, page by page, and a cell revealed with no reason.

use std::sync::Arc;

use calcudoku_core::game::Move;
use calcudoku_core::logic::{Hint, hint};
use leptos::prelude::*;

use super::Play;
use crate::browser::time;

/// A hint, and the page of it that is on show.
#[derive(Clone)]
pub struct OpenHint {
    pub hint: Arc<Hint>,
    pub page: usize,
}

impl OpenHint {
    /// Whether the next press makes the move.
    pub fn is_at_end(&self) -> bool {
        self.page + 1 >= self.hint.pages()
    }
}

impl Play {
    pub(super) fn go_on_with_hint(self) {
        match self.hint.get_untracked() {
            None => self.open_hint(),
            Some(open) if open.is_at_end() => {
                let (cell, entry) = open.hint.conclusion();
                self.make(Move::FollowHint(cell, entry));
                self.hint.set(None);
            }
            Some(open) => self.hint.set(Some(OpenHint { page: open.page + 1, ..open })),
        }
    }

    /// Turns the hint back a page, or closes it from its first.
    pub fn turn_hint_back(self) {
        let open = self.hint.get_untracked();
        self.hint
            .set(open.and_then(|open| Some(OpenHint { page: open.page.checked_sub(1)?, ..open })));
    }

    fn open_hint(self) {
        let mut found = None;
        self.commit(&mut |game| {
            found =
                game.solution().and_then(|solution| hint(game.puzzle(), solution, game.board()));
            found.as_ref().map(|hint| game.count_hint(hint.conclusion())).is_some()
        });
        self.overlays.notice.set(None);
        self.hint.set(found.map(|hint| OpenHint { hint: Arc::new(hint), page: 0 }));
    }

    /// Gives the selected cell its answer, or a random unsolved cell if that one has it.
    pub fn reveal(self) {
        let cursor = self.controls.get_untracked().cursor();
        let cell = self.game.read_untracked().cell_to_reveal(cursor, time::random_seed());
        if let Some(cell) = cell {
            self.make(Move::Reveal(cell));
        }
    }
}
