use calcudoku_core::puzzle::{Level, Size, Variant};
use calcudoku_text::{game, names};
use leptos::prelude::*;

use crate::Page;
use crate::components::{Choice, use_language};
use crate::play::Play;

/// A link to each game, and the size and level buttons, each of which deals.
#[component]
pub fn Chooser(play: Play) -> impl IntoView {
    let language = use_language();
    let shown = Memo::new(move |_| play.game.with(|game| (game.size(), game.level())));
    let variant = play.variant();
    let game_link = move |each: Variant| {
        let current = (each == variant).then_some("true");
        view! { <a href=Page::Game(each).path(language) aria-current=current>{names::short_game(each)}</a> }
    };
    let size_choice = move |size: Size| {
        let on_choose = Callback::new(move |()| play.deal(Some(size), None));
        view! { <Choice label=size.to_string() is_chosen=Signal::derive(move || shown.get().0 == size) on_choose /> }
    };
    let level_choice = move |level: Level| {
        let on_choose = Callback::new(move |()| play.deal(None, Some(level)));
        let is_chosen = Signal::derive(move || shown.get().1 == Some(level));
        view! { <Choice label=language.say(names::level(level)) is_chosen on_choose /> }
    };
    view! {
        <nav class="game-links" aria-label=language.say(game::GAME)>
            {Variant::ALL.into_iter().map(game_link).collect_view()}
        </nav>
        <div class="choices sizes" role="group" aria-label=language.say(game::SIZE)>
            {variant.playable_sizes().map(size_choice).collect_view()}
        </div>
        <div class="choices levels" role="group" aria-label=language.say(game::LEVEL)>
            {Level::ALL.into_iter().map(level_choice).collect_view()}
        </div>
    }
}
