use calcudoku_core::daily::KINDS;
use calcudoku_core::puzzle::Rules;
use calcudoku_text::daily::{self, CALENDAR, SOLVED};
use calcudoku_text::{dates, game, names};
use leptos::prelude::*;

use super::calendar::Calendar;
use super::days::Days;
use crate::components::{Button, Dialog, Glyph, Icon, use_language};
use crate::effects::effect;
use crate::play::Headline;

/// The day, the streak, the day's puzzles, and the way to other days.
#[component]
pub fn DayChooser(days: Days) -> impl IntoView {
    let language = use_language();
    let dialog = RwSignal::new(None);
    let close = Callback::new(move |()| dialog.set(None));
    let shown = Memo::new(move |_| days.play.game.read().rules());
    let streak = Memo::new(move |_| daily::streak(language, days.streak()));
    let go_to_today = Callback::new(move |()| {
        let today = days.today.get_untracked();
        days.choose(today, untrack(|| days.first_unfinished(today).unwrap_or(shown.get())));
    });
    // What to say while the puzzle on show is of a day that is over.
    let advice = Memo::new(move |_| {
        let tag = days.play.game.read().daily().filter(|tag| tag.date < days.today.get())?;
        Some(if tag.on_time { daily::NEW_DAY } else { daily::TOO_LATE })
    });
    effect(move || {
        let day = dates::day(language, days.date.get());
        days.play.overlays.headline.set(Some(match advice.get() {
            Some(words) => {
                Headline::Advice { words, label: daily::GO_TO_TODAY, on_press: go_to_today }
            }
            None => Headline::Chooser(format!("{day} · {}", streak.get())),
        }))
    });
    let puzzle = move |kind: Rules| {
        let tick = move || {
            days.wins(days.date.get()).iter().any(|&(won, _)| won == kind).then(|| {
            view! { <Icon glyph=Glyph::TICK /><span class="unseen">{language.say(SOLVED)}</span> }
        })
        };
        view! {
            <button class="choice" aria-pressed=move || (shown.get() == kind).to_string() on:click=move |_| days.choose(days.date.get_untracked(), kind)>
                <b>{names::puzzle(language, kind, None)}{tick}</b>
                " "
                {move || days.level(kind).map(|level| language.say(names::level(level)))}
            </button>
        }
    };
    let on_pick = Callback::new(move |date| {
        close.run(());
        days.play.overlays.chooser.close();
        days.choose(date, shown.get_untracked());
    });
    view! {
        <div class="day">
            <h2>{move || dates::day(language, days.date.get())}</h2>
            <span>{move || streak.get()}</span>
            <Button label=CALENDAR on_press=Callback::new(move |()| dialog.set(Some(CALENDAR))) />
        </div>
        <div class="choices day-puzzles" role="group" aria-label=language.say(game::SIZE)>
            {KINDS.into_iter().map(puzzle).collect_view()}
        </div>
        <Dialog title=dialog.into() on_close=close><Calendar days on_pick /></Dialog>
    }
}
