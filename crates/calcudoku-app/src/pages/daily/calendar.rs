use calcudoku_core::calendar::Date;
use calcudoku_text::daily::{self, MONTH_AFTER, MONTH_BEFORE, STREAK_RULE};
use calcudoku_text::{Phrase, dates};
use leptos::prelude::*;

use super::days::Days;
use crate::components::{Glyph, Icon, use_language};

/// A month of days, each with a dot for every puzzle won. Days to come cannot be opened.
#[component]
pub fn Calendar(days: Days, on_pick: Callback<Date>) -> impl IntoView {
    let language = use_language();
    let month = RwSignal::new(days.date.get_untracked());
    let has_begun = move |month: &Date| month.whole_month().next() <= Some(days.today.get());
    let turn = move |glyph: Glyph, label: Phrase, next: fn(Date) -> Option<Date>| {
        let target = move || next(month.get()).filter(has_begun);
        view! {
            <button
                class="icon-button"
                aria-label=language.say(label)
                aria-disabled=move || target().is_none().to_string()
                on:click=move |_| _ = untrack(target).map(|target| month.set(target))
            >
                <Icon glyph />
            </button>
        }
    };
    let day = move |date: Date| {
        let wins = days.wins(date);
        let (solved, is_late) =
            (wins.len(), !wins.is_empty() && wins.iter().all(|&(_, on_time)| !on_time));
        view! {
            <button
                aria-label=daily::calendar_day(language, date, solved, is_late)
                aria-pressed=(date == days.date.get()).to_string()
                aria-current=(date == days.today.get()).then_some("date")
                disabled={date > days.today.get() && solved == 0}
                data-weekday=date.weekday().to_string()
                data-solved=solved.to_string()
                data-late=is_late
                on:click=move |_| on_pick.run(date)
            >
                {date.day()}
            </button>
        }
    };
    view! {
        <div class="month">
            {turn(Glyph::BACK, MONTH_BEFORE, Date::month_before)}
            <h3 aria-live="polite">{move || dates::month(language, month.get())}</h3>
            {turn(Glyph::FORWARD, MONTH_AFTER, Date::month_after)}
        </div>
        <div class="calendar">
            {dates::WEEKDAYS.into_iter().map(|name| view! { <span aria-hidden="true">{language.say(name)}</span> }).collect_view()}
            {move || month.get().whole_month().map(day).collect_view()}
        </div>
        <p class="soft">{language.say(STREAK_RULE)}</p>
    }
}
