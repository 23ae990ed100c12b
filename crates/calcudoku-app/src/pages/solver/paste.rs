//! A puzzle as text. The text stays in its box, and through a reload, whether or not it reads.

use calcudoku_core::editor::{Edit, Sketch};
use calcudoku_core::notation::{Letters, ReadError, Reading, read};
use calcudoku_core::storage::Storage;
use calcudoku_text::{reading, solver};
use leptos::prelude::*;

use super::state::{Panel, SolverState};
use crate::browser::events::after_paint;
use crate::browser::storage::WebStorage;
use crate::browser::{focus, page};
use crate::components::{Button, use_language};
use crate::effects::effect;

const TEXT_KEY: &str = "calcudoku.pasted";

#[derive(Clone, Copy)]
pub struct Pasted {
    state: SolverState,
    field: NodeRef<leptos::html::Textarea>,
    outcome: RwSignal<Option<Result<Reading, ReadError>>>,
}

impl Pasted {
    pub fn new(state: SolverState) -> Self {
        Self { state, field: NodeRef::new(), outcome: RwSignal::new(None) }
    }

    fn read(self, letters: Letters) {
        let text = self.field.get_untracked().map(|field| field.value()).unwrap_or_default();
        let outcome = read(&text, letters);
        if let Ok(reading) = &outcome {
            self.state.edit(Edit::Load(Sketch::from(&reading.puzzle)));
            after_paint(|| {
                page::scroll_to(".drawing");
                focus::move_to(".report h2");
            });
        } else if self.state.puzzle.read_untracked().is_some() {
            self.state.show(Panel::Pad);
            self.state.is_refused.set(true);
        }
        self.outcome.set(Some(outcome));
    }
}

#[component]
pub fn Paste(pasted: Pasted) -> impl IntoView {
    let language = use_language();
    effect(move || {
        // What was typed before the page was ready stays.
        if let Some(field) = pasted.field.get().filter(|field| field.value().is_empty())
            && let Some(text) = WebStorage::of_tab().get(TEXT_KEY)
        {
            field.set_value(&text);
        }
    });
    let keep = move |event| _ = WebStorage::of_tab().set(TEXT_KEY, &event_target_value(&event));
    let error =
        move || Some(reading::error(language, pasted.outcome.read().as_ref()?.as_ref().err()?));
    view! {
        <section class="paste">
            <h2><label for="pasted">{language.say(solver::PASTE)}</label></h2>
            <p id="paste-forms">{language.say(solver::PASTE_FORMS)}</p>
            <textarea
                id="pasted"
                node_ref=pasted.field
                rows="7"
                spellcheck="false"
                autocapitalize="off"
                placeholder=language.say(solver::EXAMPLE)
                aria-describedby="paste-forms paste-error"
                aria-invalid=move || error().map(|_| "true")
                on:input=keep
            ></textarea>
            <p id="paste-error" class="warning" role="alert">{move || error().map(|words| view! { <span>{words}</span> })}</p>
            <Button label=solver::READ on_press=Callback::new(move |()| pasted.read(Letters::default())) />
        </section>
    }
}

/// What reading the text took for granted, for as long as the board shows that reading.
#[component]
pub fn ReadingNotes(pasted: Pasted) -> impl IntoView {
    let language = use_language();
    move || {
        let reading = pasted.outcome.get()?.ok().filter(|reading| !reading.notes.is_empty())?;
        pasted.state.puzzle.read().as_ref().filter(|&shown| *shown == reading.puzzle)?;
        let notes =
            reading::notes(language, &reading).into_iter().map(|note| view! { <p>{note}</p> });
        let other_way = reading.letters().map(|letters| {
            let other = if letters == Letters::Rows { Letters::Columns } else { Letters::Rows };
            view! { <Button label=solver::read_letters_as(other) on_press=Callback::new(move |()| pasted.read(other)) /> }
        });
        Some(view! { <div class="reading-notes">{notes.collect_view()} {other_way}</div> })
    }
}
