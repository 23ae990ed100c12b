//! The walkthrough. Its last page, after the last step, says how it ends.

use calcudoku_text::{game, reasoning, solver};
use leptos::prelude::*;

use super::state::{Panel, SolverState};
use crate::components::{Button, use_language};

impl SolverState {
    pub fn turn_step(self, by: isize) {
        let last = untrack(|| self.last_step());
        self.step.update(|step| *step = step.saturating_add_signed(by).min(last));
    }

    fn last_step(self) -> usize {
        self.walkthrough.read().as_ref().map_or(0, |walkthrough| walkthrough.steps.len())
    }
}

#[component]
pub fn Steps(state: SolverState) -> impl IntoView {
    let language = use_language();
    let SolverState { step, walkthrough, puzzle, .. } = state;
    let place = move || solver::step_of(language, step.get() + 1, state.last_step() + 1);
    let words = move || {
        let (walkthrough, puzzle) = (walkthrough.read(), puzzle.read());
        let (walkthrough, puzzle) = (walkthrough.as_ref()?, puzzle.as_ref()?);
        Some(match walkthrough.steps.get(step.get()) {
            Some(step) => reasoning::step_page(language, puzzle, step),
            None => reasoning::stuck(language, walkthrough)
                .unwrap_or(language.say(solver::FINISHED).to_owned()),
        })
    };
    // "This cell" means nothing to someone who cannot see it lit.
    let caption =
        move || Some(reasoning::step_caption(walkthrough.read().as_ref()?.steps.get(step.get())?));
    let turning = move |by| Callback::new(move |()| state.turn_step(by));
    view! {
        <section class="steps">
            <div class="advice">
                <h2 tabindex="-1">{place}</h2>
                <Button label=game::DONE on_press=state.showing(Panel::Report) />
            </div>
            <div class="stepper">
                <Button label=game::PREVIOUS_STEP on_press=turning(-1) />
                <input
                    type="range"
                    min="0"
                    max=move || state.last_step().to_string()
                    aria-label=language.say(solver::STEP)
                    aria-valuetext=place
                    prop:value=move || step.get().to_string()
                    on:input=move |event| step.set(event_target_value(&event).parse().unwrap_or_default())
                />
                <Button label=game::NEXT_STEP class="primary" on_press=turning(1) />
            </div>
            <p aria-live="polite" aria-atomic="true">{words} " " <span class="unseen">{caption}</span></p>
        </section>
    }
}
