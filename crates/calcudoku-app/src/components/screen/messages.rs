use calcudoku_core::game::{Checking, Game};
use calcudoku_core::puzzle::Cell;
use calcudoku_core::storage::{Refusal, Unsaved};
use calcudoku_text::{Language, Phrase, board, daily, game};
use leptos::prelude::*;

use super::combinations::Combinations;
use crate::Page;
use crate::components::{PageLink, use_language};
use crate::play::{Headline, Notice, Play};

/// The one line of words beside the board, and what a screen reader hears after a move.
#[component]
pub fn Messages(play: Play) -> impl IntoView {
    let language = use_language();
    let Play { game, settings, .. } = play;
    let cursor = Memo::new(move |_| play.controls.get().cursor());
    let facts = Memo::new(move |_| {
        let game = game.read();
        let (remark, caveat) = match game.is_over() || !play.is_open() {
            true => (None, None),
            false => {
                (remark(language, &game, cursor.get(), settings.get().checking), caveat(&game))
            }
        };
        (remark, caveat, game.daily().map(|tag| tag.date))
    });
    // There is room for one message, so the most pressing has it.
    let message = move || {
        let (remark, caveat, day) = facts.get();
        let plain = |words: String| view! { <p>{words}</p> }.into_any();
        let has_caption = caveat.is_some() || day.is_some();
        let notice =
            play.overlays.notice.get().filter(|&notice| notice != Notice::Welcome || !has_caption);
        let warned =
            |unsaved| view! { <p class="warning">{language.say(warning(unsaved))}</p> }.into_any();
        (remark.map(plain))
            .or_else(|| play.saving.unsaved.get().map(warned))
            .or_else(|| notice.map(|notice| notice_view(language, play, notice)))
            .or_else(|| caveat.map(|words| plain(language.say(words).into())))
            .or_else(|| {
                play.overlays.headline.get().map(|headline| headline_view(language, play, headline))
            })
            .or_else(|| day.map(|date| plain(daily::caption(language, date))))
    };
    // A tap leaves the focus on the key, so the cell is spoken from here. Moving about is not.
    let spoken = Memo::new(move |_| {
        let (game, cell) = (game.read(), cursor.get_untracked()?);
        let is_wrong = game.is_wrong(cell, settings.get_untracked().checking);
        Some(board::entry(language, game.board()[cell], is_wrong))
    });
    let shows_combinations = Memo::new(move |_| {
        let game = game.read();
        settings.get().shows_combinations && !game.is_over() && !game.puzzle().cages().is_empty()
    });
    view! {
        <div class="messages">
            <div role="status">{message}</div>
            {move || shows_combinations.get().then(|| view! { <Combinations play cursor /> })}
            <span class="unseen" aria-live="polite">{move || spoken.get().unwrap_or_default()}</span>
        </div>
    }
}

/// What is wrong, where the board alone does not tell.
fn remark(
    language: Language,
    game: &Game,
    cursor: Option<Cell>,
    checking: Checking,
) -> Option<String> {
    let conflict = cursor.and_then(|cell| game.explain_wrong(cell, checking));
    let is_full = game.filled() == game.size().cells();
    let full = || is_full.then(|| language.say(game::FULL_BUT_WRONG).to_owned());
    conflict.map(|conflict| game::conflict(language, &conflict)).or_else(full)
}

/// How an unfinished game differs from the usual one.
fn caveat(game: &Game) -> Option<Phrase> {
    match game.record().help.saw_solution {
        true => Some(game::CANNOT_BE_WON),
        false => game.solution().is_none().then_some(game::CHECKED_BY_RULES),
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
    match notice {
        Notice::Say(words) => offer(language, words, ().into_any()),
        Notice::Welcome => {
            let guide =
                view! { <PageLink to=Page::Guide(play.variant()) label=game::LEARN_THE_RULES /> };
            offer(language, game::new_here(play.variant()), guide.into_any())
        }
        Notice::GameLeft(words) => offer(
            language,
            words,
            link(language, game::GO_BACK, Callback::new(move |()| play.go_back())),
        ),
    }
}

fn headline_view(language: Language, play: Play, headline: Headline) -> AnyView {
    match headline {
        Headline::Chooser(words) => {
            view! { <button class="link headline" on:click=move |_| play.overlays.chooser.toggle()>{words}</button> }.into_any()
        }
        Headline::Advice { words, label, on_press } => offer(language, words, link(language, label, on_press)),
    }
}

fn offer(language: Language, words: Phrase, way: AnyView) -> AnyView {
    view! { <p>{[language.say(words), " "].concat()}{way}</p> }.into_any()
}

fn link(language: Language, label: Phrase, on_press: Callback<()>) -> AnyView {
    view! { <button class="link" on:click=move |_| on_press.run(())>{language.say(label)}</button> }
        .into_any()
}
