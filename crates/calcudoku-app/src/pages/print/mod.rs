//! `/print`: worksheets of numbered puzzles, with their solutions on pages of their own.

mod address;
mod paper;
mod run;
mod setup;

use calcudoku_core::puzzle::{Level, Operation, Variant};
use calcudoku_text::print::*;
use calcudoku_text::{game, names, orders, site};
use leptos::prelude::*;

use self::paper::Paper;
use self::run::{Job, PrintRun};
use self::setup::{LAYOUTS, MOST_PUZZLES, Setup};
use crate::browser::time;
use crate::components::fields::{NumberField, group, one_of, switch};
use crate::components::{Button, Choice, use_language};
use crate::effects::effect;
use crate::query::Query;

/// Seeds stay below this, so that one is easy to copy from paper.
const SEEDS: u64 = 1_000_000_000;

/// The page. The server draws the form, and the browser deals the sheets.
#[component]
pub fn PrintPage() -> impl IntoView {
    let language = use_language();
    let form = RwSignal::new(Setup::read(&Query::opened()));
    let count = RwSignal::new(form.get_untracked().count.to_string());
    let valid_count = Memo::new(move |_| {
        count.read().trim().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count))
    });
    let checked = Memo::new(move |_| {
        let count = valid_count.get().ok_or_else(|| bad_count(language, MOST_PUZZLES))?;
        let setup = Setup { count, ..form.get() };
        Ok::<_, String>((
            setup,
            setup.order().map_err(|error| orders::order_error(language, &error))?,
        ))
    });
    let job = Memo::new(move |_| {
        let (setup, order) = checked.get().ok()?;
        Some(Job { setup, order, seed: setup.seed? })
    });
    let reseed = move || form.write().seed = Some(time::random_seed() % SEEDS);
    effect(move || {
        if form.get_untracked().seed.is_none() {
            reseed();
        }
    });
    let printing = PrintRun::following(job);
    let is_done = Memo::new(move |_| printing.summary.read().is_some());
    let is_other_release = address::follow(job, printing);
    let print = address::print_unaddressed();
    let caution = move || {
        let (count, different) = (job.get()?.setup.count, printing.summary.get()?.different);
        let words = match is_other_release.get() {
            true => language.say(OTHER_RELEASE).to_owned(),
            false => (different < count).then(|| repeats(language, different))?,
        };
        Some(view! { <p class="warning" role="alert">{words}</p> })
    };
    let status = move || match checked.get() {
        Err(refusal) => refusal,
        Ok(_) if is_done.get() => ready(language, printing.leaves.read().len()),
        Ok(_) => language.say(DEALING).to_owned(),
    };
    let leaves = move || {
        let run = printing.run.get();
        printing.leaves.get().into_iter().map(move |leaf| (run, leaf))
    };
    view! {
        <div class="page workbench print">
            <div class="controls">
                <h1>{language.say(site::PRINT)}</h1>
                <p class="soft">{language.say(INTRODUCTION)}</p>
                <noscript><p class="warning">{language.say(NEEDS_SCRIPTS)}</p></noscript>
                <Kind form />
                <div class="field-row">
                    <NumberField label=COUNT text=count is_invalid=Signal::derive(move || valid_count.get().is_none()) />
                    {one_of(form, |form| &mut form.per_page, PER_PAGE, LAYOUTS.map(|each| (each.to_string(), each)))}
                </div>
                <Extras form />
                {caution}
                <div class="button-grid">
                    <button
                        type="button"
                        class="button primary live"
                        aria-disabled=move || (!is_done.get()).then_some("true")
                        on:click=move |_| if is_done.get_untracked() { print.run(()) }
                    >
                        {language.say(PRINT)}
                    </button>
                    <Button label=OTHER_PUZZLES on_press=Callback::new(move |()| reseed()) />
                </div>
            </div>
            <section class="result" aria-label=language.say(PREVIEW) data-done=is_done>
                <p role="status" class:warning=move || checked.read().is_err()>{status}</p>
                <For each=leaves key=|(run, leaf)| (*run, leaf.number) children=|(_, leaf)| view! { <Paper leaf /> } />
            </section>
        </div>
    }
}

/// The game, the size, the level and the operations.
#[component]
fn Kind(form: RwSignal<Setup>) -> impl IntoView {
    let language = use_language();
    let levels = Level::ALL.map(|level| (language.say(names::level(level)).to_owned(), level));
    let operation = |operation: Operation| {
        let is_chosen = Signal::derive(move || form.get().operations().contains(operation));
        let on_choose = Callback::new(move |()| form.write().toggle(operation));
        view! { <Choice label=operation.sign() is_chosen on_choose /> }.into_any()
    };
    let variant = Memo::new(move |_| form.get().variant);
    let game = |each: Variant| {
        let on_choose = Callback::new(move |()| form.write().switch(each));
        view! { <Choice label=names::short_game(each) is_chosen=Signal::derive(move || variant.get() == each) on_choose /> }.into_any()
    };
    view! {
        {group(game::GAME, Variant::ALL.map(game).into())}
        {move || one_of(form, |form| &mut form.size, game::SIZE, variant.get().sizes().map(|size| (size.to_string(), size)))}
        <div class="thirds">{one_of(form, |form| &mut form.level, game::LEVEL, levels)}</div>
        <div class="signs" hidden=move || !variant.get().has_signs()>{group(OPERATIONS, Operation::ARITHMETIC.map(operation).into())}</div>
    }
}

#[component]
fn Extras(form: RwSignal<Setup>) -> impl IntoView {
    view! {
        <div>
            <div hidden=move || !form.get().can_hide()>
                {switch(form, |form| &mut form.hides_operations, HIDE_OPERATIONS)}
            </div>
            {switch(form, |form| &mut form.has_rules, WITH_RULES)}
            {switch(form, |form| &mut form.has_solutions, WITH_SOLUTIONS)}
        </div>
    }
}
