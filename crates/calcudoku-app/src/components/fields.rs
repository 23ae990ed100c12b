//! Form fields, each bound to one field of a page's state.

use calcudoku_text::Phrase;
use leptos::prelude::*;

use super::{Choice, use_language};

/// A value that a signal can hold and a field can show.
pub trait Plain: Copy + PartialEq + Send + Sync + 'static {}

impl<T: Copy + PartialEq + Send + Sync + 'static> Plain for T {}

/// Finds a field in the state.
pub type Field<State, T> = fn(&mut State) -> &mut T;

/// A row of labelled values, of which the field holds one.
pub fn one_of<State: Plain, T: Plain>(
    state: RwSignal<State>,
    field: Field<State, T>,
    legend: Phrase,
    options: impl IntoIterator<Item = (String, T)>,
) -> AnyView {
    let choice = |(label, value): (String, T)| {
        let is_chosen = Signal::derive(move || *field(&mut state.get()) == value);
        let on_choose = Callback::new(move |()| *field(&mut state.write()) = value);
        view! { <Choice label is_chosen on_choose /> }.into_any()
    };
    group(legend, options.into_iter().map(choice).collect())
}

/// [`Choice`]s under a legend.
pub fn group(legend: Phrase, choices: Vec<AnyView>) -> AnyView {
    view! {
        <fieldset class="choices">
            <legend>{use_language().say(legend)}</legend>
            {choices}
        </fieldset>
    }
    .into_any()
}

/// A checkbox.
pub fn switch<State: Plain>(
    state: RwSignal<State>,
    field: Field<State, bool>,
    label: Phrase,
) -> AnyView {
    let is_on = move || *field(&mut state.get());
    view! {
        <label class="switch live">
            {use_language().say(label)}
            <input type="checkbox" checked=is_on prop:checked=is_on on:change=move |_| *field(&mut state.write()) ^= true />
        </label>
    }
    .into_any()
}

/// A number as it is being typed, which may be no number at all.
#[component]
pub fn NumberField(
    label: Phrase,
    text: RwSignal<String>,
    is_invalid: Signal<bool>,
    /// What an empty field means.
    #[prop(optional)]
    placeholder: Option<Phrase>,
) -> impl IntoView {
    let language = use_language();
    view! {
        <label class="field live">
            {language.say(label)}
            <input
                inputmode="numeric"
                autocomplete="off"
                maxlength="20"
                placeholder=placeholder.map(|words| language.say(words))
                aria-invalid=move || is_invalid.get().then_some("true")
                value=text.get_untracked()
                bind:value=text
            />
        </label>
    }
}
