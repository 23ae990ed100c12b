use calcudoku_core::game::{Checking, Settings, Theme};
use calcudoku_text::Phrase;
use calcudoku_text::settings::*;
use leptos::prelude::*;

use super::{Choice, use_language};
use crate::store::settings::{change, use_settings};

/// Every setting. Each takes effect, and is stored, as it is changed.
#[component]
pub fn SettingsForm() -> impl IntoView {
    let language = use_language();
    let settings = use_settings();
    let choice = move |name: Phrase, choose: fn(Settings) -> Settings| {
        let is_chosen = Signal::derive(move || choose(settings.get()) == settings.get());
        let on_choose = Callback::new(move |()| change(settings, choose(settings.get_untracked())));
        view! { <Choice label=language.say(name) is_chosen on_choose /> }
    };
    let switch = move |name: Phrase, field: fn(&mut Settings) -> &mut bool| {
        let flip = move |_| {
            let mut changed = settings.get_untracked();
            *field(&mut changed) ^= true;
            change(settings, changed);
        };
        view! {
            <label class="switch">
                {language.say(name)}
                <input type="checkbox" prop:checked=move || *field(&mut settings.get()) on:change=flip />
            </label>
        }
    };
    view! {
        <fieldset class="choices">
            <legend>{language.say(CHECKING)}</legend>
            {choice(BY_SOLUTION, |rest| Settings { checking: Checking::Solution, ..rest })}
            {choice(BY_RULES, |rest| Settings { checking: Checking::Rules, ..rest })}
            {choice(NO_CHECKING, |rest| Settings { checking: Checking::Off, ..rest })}
        </fieldset>
        <fieldset class="choices">
            <legend>{language.say(THEME)}</legend>
            {choice(SYSTEM, |rest| Settings { theme: Theme::System, ..rest })}
            {choice(LIGHT, |rest| Settings { theme: Theme::Light, ..rest })}
            {choice(DARK, |rest| Settings { theme: Theme::Dark, ..rest })}
        </fieldset>
        <div>
            {switch(HIGHLIGHTS, |settings| &mut settings.highlights)}
            {switch(CLEARS_NOTES, |settings| &mut settings.clears_notes)}
            {switch(DIGIT_FIRST, |settings| &mut settings.digit_first)}
            {switch(SHOWS_CLOCK, |settings| &mut settings.shows_clock)}
            {switch(HIDES_OPERATIONS, |settings| &mut settings.hides_operations)}
        </div>
    }
}
