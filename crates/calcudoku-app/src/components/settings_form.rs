use calcudoku_core::game::{Checking, Theme};
use calcudoku_text::settings::*;
use leptos::prelude::*;

use super::fields::{one_of, switch};
use super::use_language;
use crate::store::settings::use_settings;

/// Every setting. Each takes effect, and is stored, as it is changed.
#[component]
pub fn SettingsForm() -> impl IntoView {
    let (language, settings) = (use_language(), use_settings());
    let checkings = [
        (BY_SOLUTION, Checking::Solution),
        (BY_RULES, Checking::Rules),
        (NO_CHECKING, Checking::Off),
    ];
    let themes = [(SYSTEM, Theme::System), (LIGHT, Theme::Light), (DARK, Theme::Dark)];
    view! {
        {one_of(settings, |all| &mut all.checking, CHECKING, checkings.map(|(name, each)| (language.say(name).into(), each)))}
        {one_of(settings, |all| &mut all.theme, THEME, themes.map(|(name, each)| (language.say(name).into(), each)))}
        <div>
            {switch(settings, |all| &mut all.highlights, HIGHLIGHTS)}
            {switch(settings, |all| &mut all.clears_notes, CLEARS_NOTES)}
            {switch(settings, |all| &mut all.digit_first, DIGIT_FIRST)}
            {switch(settings, |all| &mut all.shows_clock, SHOWS_CLOCK)}
            {switch(settings, |all| &mut all.hides_operations, HIDES_OPERATIONS)}
        </div>
    }
}
