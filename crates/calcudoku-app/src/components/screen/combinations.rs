use calcudoku_core::puzzle::{Cell, Digit};
use calcudoku_text::game;
use leptos::html;
use leptos::prelude::*;

use crate::browser::events::{after_paint, on_window};
use crate::components::{Glyph, Icon, use_language};
use crate::effects::effect;
use crate::play::Play;

/// What the selected cage can hold. A list that is cut off has a button that pages through it.
#[component]
pub fn Combinations(play: Play, cursor: Memo<Option<Cell>>) -> impl IntoView {
    let language = use_language();
    let listed = Memo::new(move |_| {
        let (game, cell) = (play.game.read(), cursor.get().ok_or(game::COMBINATIONS_PROMPT)?);
        let clue = game.puzzle().cage_at(cell).ok_or(game::NO_CAGE)?.clue();
        let sets =
            game.combinations(cell, &play.settings.get()).ok_or(game::TOO_MANY_COMBINATIONS)?;
        if sets.is_empty() { Err(game::NO_COMBINATION) } else { Ok((clue, sets)) }
    });
    let set_view = |set: Vec<Digit>| view! { <span>{set.iter().map(Digit::to_string).collect::<Vec<_>>().join(" ")}</span> };
    let content = move || match listed.get() {
        Ok((clue, sets)) => {
            view! { <b>{clue.to_string()}</b>{sets.into_iter().map(set_view).collect_view()} }
                .into_any()
        }
        Err(why) => view! { <i>{language.say(why)}</i> }.into_any(),
    };

    let (list, is_cut) = (NodeRef::<html::P>::new(), RwSignal::new(false));
    let measure = move || {
        if let Some(list) = list.try_get_untracked().flatten() {
            list.set_scroll_top(0);
            is_cut.set(list.scroll_height() > list.client_height() + 1);
        }
    };
    effect(move || {
        listed.track();
        after_paint(measure);
        on_window("resize", move |_: web_sys::Event| measure());
    });
    let turn_page = move |_| {
        if let Some(list) = list.get_untracked() {
            let next = list.scroll_top() + list.client_height();
            list.set_scroll_top(if next + 1 < list.scroll_height() { next } else { 0 });
        }
    };
    view! {
        <div class="combination-box">
            <p class="combination-list" tabindex="0" node_ref=list>{content}</p>
            <button hidden=move || !is_cut.get() aria-label=language.say(game::MORE_COMBINATIONS) on:click=turn_page>
                <Icon glyph=Glyph::DOWN />
            </button>
        </div>
    }
}
