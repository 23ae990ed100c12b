//! A game on screen: the signals that show it, and the commands that change it.
//!
//! A key or a tap becomes a [`Command`], the core applies it, and storage keeps it.

mod clock;
mod dealing;
mod hints;
mod keeping;
mod keyboard;
mod leaving;

use calcudoku_core::game::{Command, Controls, Game, Input, Move, Settings};
use calcudoku_core::puzzle::Variant;
use calcudoku_text::Phrase;
use calcudoku_text::game::{CANNOT_CHANGE, CHOOSE_A_CELL};
use leptos::prelude::*;

pub use self::hints::OpenHint;
pub use self::keyboard::read_key;
use crate::dropdown::Dropdown;
use crate::effects::effect;
use crate::store::settings::use_settings;

/// A passing word to the player, which the next move clears.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    /// Points a newcomer to the guide.
    Welcome,
    /// Says this of the game that was just left, and offers the way back to it.
    GameLeft(Phrase),
    /// Says this.
    Say(Phrase),
}

/// What a page says of its puzzle when there is nothing more pressing.
#[derive(Clone)]
pub enum Headline {
    /// Words that stand for the chooser where it is folded away, and open it.
    Chooser(String),
    /// Words, and a button with this label that leads to a better puzzle.
    Advice { words: Phrase, label: Phrase, on_press: Callback<()> },
}

/// A dialog of the game page.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    More,
    Solve,
    Share,
    Keys,
}

/// The words and panels that come and go round a game.
#[derive(Clone, Copy)]
pub struct Overlays {
    pub notice: RwSignal<Option<Notice>>,
    /// What a page with its own chooser says of the puzzle.
    pub headline: RwSignal<Option<Headline>>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub chooser: Dropdown,
}

/// The handles to everything about the game on screen.
#[derive(Clone, Copy)]
pub struct Play {
    pub game: RwSignal<Game>,
    pub controls: RwSignal<Controls>,
    pub settings: RwSignal<Settings>,
    pub hint: RwSignal<Option<OpenHint>>,
    pub is_paused: Memo<bool>,
    pub overlays: Overlays,
    pub clock: clock::Clock,
    pub saving: keeping::Saving,
    supply: StoredValue<dealing::Supply>,
}

impl Play {
    /// A game that is never timed or saved, and takes only the keys that it is handed.
    pub fn practising(game: Game) -> Self {
        let game = RwSignal::new(game);
        Self {
            game,
            controls: RwSignal::default(),
            settings: use_settings(),
            hint: RwSignal::default(),
            is_paused: Memo::new(move |_| game.read().is_paused()),
            overlays: Overlays {
                notice: RwSignal::default(),
                headline: RwSignal::default(),
                sheet: RwSignal::default(),
                chooser: Dropdown::new("#chooser"),
            },
            clock: clock::Clock::default(),
            saving: keeping::Saving::default(),
            supply: StoredValue::default(),
        }
    }

    /// The page's game, as the server draws it. Nothing is timed or saved until [`Self::open`].
    pub fn showing(game: Game) -> Self {
        let play = Self::practising(game);
        play.overlays.notice.set(Some(Notice::Welcome));
        effect(move || {
            play.follow_time();
            play.follow_other_tabs();
            play.follow_checking();
            play.follow_keyboard();
            play.guard_unsaved_games();
        });
        play
    }

    /// Does what a key or a button asks. While the game is paused, only resuming does anything.
    pub fn run(self, command: Command) {
        self.count_time();
        match command {
            Command::Pause if self.saving.slot.read_value().is_none() => {}
            Command::Pause => self.switch_pause(),
            Command::ShowKeys => self.overlays.sheet.set(Some(Sheet::Keys)),
            _ if self.is_paused.get_untracked() => {}
            Command::Input(input) => self.take(input),
            Command::Move(play) => self.make(play),
            Command::Hint => self.go_on_with_hint(),
        }
    }

    /// Which game is on screen.
    pub fn variant(self) -> Variant {
        self.game.read_untracked().rules().variant()
    }

    /// The callback that runs a command.
    pub fn runner(self, command: Command) -> Callback<()> {
        Callback::new(move |()| self.run(command))
    }

    /// The callback that opens a dialog.
    pub fn opener(self, sheet: Sheet) -> Callback<()> {
        Callback::new(move |()| self.overlays.sheet.set(Some(sheet)))
    }

    fn take(self, input: Input) {
        let (mut controls, settings) =
            (self.controls.get_untracked(), self.settings.get_untracked());
        let play = controls.interpret(input, self.game.read_untracked().puzzle(), &settings);
        self.controls.set(controls);
        match (play, input) {
            (Some(play), _) => self.make(play),
            (None, Input::Narrow) => self.hint.set(None),
            (None, Input::Digit(_) | Input::Key(_))
                if controls.cursor().is_none() && !settings.digit_first =>
            {
                self.overlays.notice.set(Some(Notice::Say(CHOOSE_A_CELL)));
            }
            (None, _) => {}
        }
    }

    fn make(self, play: Move) {
        let (settings, mut aim) = (self.settings.get_untracked(), None);
        self.commit(&mut |game| {
            aim = game.play(play, &settings);
            aim.is_some()
        });
        let Some(aim) = aim else {
            let cursor = self.controls.get_untracked().cursor();
            let is_given = cursor
                .is_some_and(|cell| self.game.read_untracked().puzzle().givens()[cell].is_some());
            if is_given && matches!(play, Move::Enter(..) | Move::Note(..) | Move::Erase(_)) {
                self.overlays.notice.set(Some(Notice::Say(CANNOT_CHANGE)));
            }
            return;
        };
        self.hint.set(None);
        self.overlays.notice.set(None);
        match play {
            Move::Undo | Move::Redo => self.controls.write().follow(aim),
            Move::FollowHint(..) | Move::Reveal(_) => self.controls.write().select(aim),
            _ => {}
        }
    }
}
