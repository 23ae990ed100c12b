//! Each game's page, and `/p/CODE`: the game, on a dealt puzzle or a shared one.

use calcudoku_core::deal::Dealer;
use calcudoku_core::game::Game;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Level, Puzzle, Variant};
use calcudoku_core::search::{Budget, Verdict};
use calcudoku_text::game::SAVE_UNREADABLE;
use calcudoku_text::reading::link_error;
use calcudoku_text::{names, site};
use leptos::prelude::*;

use super::NotFoundPage;
use crate::browser::time;
use crate::components::screen::{Chooser, GameScreen};
use crate::effects::effect;
use crate::play::{Notice, Play};
use crate::store::current;
use crate::{FirstPuzzle, Query, address};

/// Opens on the game last played, or else on the puzzle that the server drew.
#[component]
pub fn GamePage(variant: Variant) -> impl IntoView {
    let code = SharedValue::new_str(move || share::encode(&first_puzzle(variant))).into_inner();
    screen_for(&code, Some(Game::FIRST_LEVEL), move |play, drawn| {
        let asked = Query::opened();
        match current::load(variant) {
            Some(Ok(saved)) => {
                play.overlays.notice.set(None);
                play.open(saved);
            }
            Some(Err(_)) => {
                play.overlays.notice.set(Some(Notice::Say(SAVE_UNREADABLE)));
                play.open(drawn());
            }
            None => play.open(drawn()),
        }
        play.keep();
        match address::read_new_game(variant, &asked) {
            (None, None) => {}
            (size, level) => play.deal(size, level),
        }
    })
}

/// Opens a share code, where the player left off if they have begun it.
#[component]
pub fn SharedPage(code: String) -> impl IntoView {
    screen_for(&code, None, |play, drawn| {
        if current::load(play.variant()).is_some() {
            play.overlays.notice.set(None);
        }
        play.open(drawn());
        // A puzzle that is only looked at does not push the player's own game aside.
        if play.game.read_untracked().is_under_way() {
            play.keep();
        }
    })
}

/// The server's puzzle, or with no server, one dealt here.
fn first_puzzle(variant: Variant) -> Puzzle {
    use_context().map_or_else(
        || Dealer::default().deal(Game::first_order(variant), time::random_seed()).puzzle,
        |FirstPuzzle(puzzle)| puzzle,
    )
}

/// Draws the puzzle just as the server does. Only then, in the browser, does `start`
/// choose between a save and the game on the drawn puzzle.
fn screen_for(
    code: &str,
    level: Option<Level>,
    start: impl Fn(Play, &dyn Fn() -> Game) + 'static,
) -> AnyView {
    let puzzle = match share::decode(code) {
        Ok(puzzle) => puzzle,
        Err(error) => {
            return view! { <NotFoundPage heading=site::BAD_LINK advice=link_error(error) /> }
                .into_any();
        }
    };
    let play = Play::showing(Game::judged(puzzle.clone(), level, &Verdict::Undecided));
    effect(move || {
        untrack(|| start(play, &|| Game::new(puzzle.clone(), level, Budget::QUICK)));
        play.fetch_spare();
    });
    let on_new_game = Callback::new(move |()| play.deal(None, None));
    let heading = names::game(play.variant());
    view! { <GameScreen play heading on_new_game on_play_another=on_new_game><Chooser play /></GameScreen> }.into_any()
}
