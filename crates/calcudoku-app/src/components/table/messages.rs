use calcudoku_text::{Language, Phrase, board, daily, game};
use leptos::prelude::*;

use super::combinations::Combinations;
use crate::Page;
use crate::browser::storage::Refusal;
use crate::components::{PageLink, use_language};
use crate::play::{Notice, Play};
use crate::store::Unsaved;

/// The one line of words beside the board, and what a screen reader hears after a move.
#[component]
pub fn Messages(play: Play) -> impl IntoView {
    let language = use_language();
    let Play { game, settings, .. } = play;
    let cursor = Memo::new(move |_| play.controls.get().cursor());
    let conflict = Memo::new(move |_| {
        let conflict = game.read().explain_wrong(cursor.get()?, settings.get().checking)?;
        Some(game::conflict(language, &conflict))
    });
    let caption = Memo::new(move |_| match (game.read().daily(), game.read().solution()) {
        (_, None) if play.is_open() => Some(language.say(game::CHECKED_BY_RULES).to_owned()),
        (tag, _) => tag.map(|tag| daily::caption(language, tag.date)),
    });
    // There is room for one message, so the most pressing has it.
    let message = move || {
        match (conflict.get(), play.unsaved.get(), play.notice.get(), caption.get()) {
            (None, Some(unsaved), ..) => {
                view! { <p class="warning">{language.say(warning(unsaved))}</p> }.into_any()
            }
            (None, _, Some(notice), caption) if notice != Notice::Welcome || caption.is_none() => {
                notice_view(language, play, notice)
            }
            (None, ..) if play.headline.read().is_some() => {
                view! { <button class="link headline" on:click=move |_| play.chooser.toggle()>{play.headline.get()}</button> }.into_any()
            }
            (conflict, _, _, caption) => view! { <p>{conflict.or(caption).map(|words| view! { <span>{words}</span> })}</p> }.into_any(),
        }
    };
    // A tap leaves the focus on the key, so the cell is spoken from here. Moving about is not.
    let spoken = Memo::new(move |_| {
        let (game, cell) = (game.read(), cursor.get_untracked()?);
        let is_wrong = game.is_wrong(cell, settings.get_untracked().checking);
        Some(board::entry(language, game.board()[cell], is_wrong))
    });
    let shows_combinations =
        Memo::new(move |_| settings.get().shows_combinations && !game.read().is_over());
    view! {
        <div class="messages">
            <div role="status">{message}</div>
            {move || shows_combinations.get().then(|| view! { <Combinations play cursor /> })}
            <span class="unseen" aria-live="polite">{move || spoken.get().unwrap_or_default()}</span>
        </div>
    }
}

const fn warning(unsaved: Unsaved) -> Phrase {
    match unsaved {
        Unsaved::Refused(Refusal::Blocked) => game::STORAGE_BLOCKED,
        Unsaved::Refused(Refusal::Full) => game::STORAGE_FULL,
        Unsaved::Occupied => game::SAVE_IN_THE_WAY,
    }
}

fn notice_view(language: Language, play: Play, notice: Notice) -> AnyView {
    let (words, offer) = match notice {
        Notice::Say(words) => (words, None),
        Notice::Welcome => (
            game::NEW_HERE,
            Some(view! { <PageLink to=Page::Guide label=game::LEARN_THE_RULES /> }.into_any()),
        ),
        Notice::GameLeft(words) => {
            let back = view! { <button class="link" on:click=move |_| play.go_back()>{language.say(game::GO_BACK)}</button> };
            (words, Some(back.into_any()))
        }
    };
    view! { <p>{[language.say(words), " "].concat()}{offer}</p> }.into_any()
}
