//! `/combinations`: the digits that make each target, for any cage.

mod table;

use calcudoku_core::combinations::Question;
use calcudoku_core::notation::read_clue;
use calcudoku_core::puzzle::{Operation, Size};
use calcudoku_text::combinations::*;
use calcudoku_text::{game, site};
use leptos::prelude::*;

use self::table::Answer;
use crate::browser::page;
use crate::components::fields::{NumberField, one_of, switch};
use crate::components::{Button, use_language};
use crate::effects::on_change;
use crate::query::{self, Query};

const USUAL: Question = Question {
    size: Size::clamped(6),
    operation: Operation::Add,
    cells: 3,
    target: None,
    repeats: true,
};
const FEWEST_CELLS: usize = 2;

/// The page. The server draws the table that the address asks for.
#[component]
pub fn CombinationsPage() -> impl IntoView {
    let language = use_language();
    let opened = read(&Query::opened());
    let form = RwSignal::new(opened);
    let target = RwSignal::new(opened.target.map(|each| each.to_string()).unwrap_or_default());
    let clue = Memo::new(move |_| {
        target.with(|text| Some(text.trim()).filter(|text| !text.is_empty()).map(read_clue))
    });
    // A sign typed with the target chooses its operation.
    on_change(clue, move || {
        if let Some(clue) = clue.get().flatten().filter(|clue| clue.operation != Operation::Given) {
            form.write().operation = clue.operation;
        }
    });
    let question = Memo::new(move |_| match clue.get() {
        Some(None) => None,
        clue => {
            Some(Question { target: clue.flatten().map(|clue| clue.target), ..fitted(form.get()) })
        }
    });
    on_change(question, move || _ = question.get().map(|each| page::replace_address(&write(each))));
    let killer = Callback::new(move |()| {
        let cells = form.get_untracked().cells.min(Size::MAX.get());
        form.set(Question { size: Size::MAX, cells, repeats: false, ..USUAL });
        target.set(String::new());
    });
    let signs = Operation::ARITHMETIC.map(|operation| (operation.sign().to_owned(), operation));
    let operations =
        signs.into_iter().chain([(language.say(HIDDEN).to_owned(), Operation::Hidden)]);
    view! {
        <div class="page workbench combinations">
            <div class="controls">
                <h1>{language.say(site::COMBINATIONS)}</h1>
                <p class="soft">{language.say(INTRODUCTION)}</p>
                {one_of(form, |form| &mut form.size, game::SIZE, Size::all().map(|size| (size.to_string(), size)))}
                <div class="signs">{one_of(form, |form| &mut form.operation, OPERATION, operations)}</div>
                <div class="field-row">
                    <CellCount form />
                    <NumberField label=TARGET text=target placeholder=EVERY_TARGET is_invalid=Signal::derive(move || question.get().is_none()) />
                </div>
                {switch(form, |form| &mut form.repeats, REPEATS)}
                <Button label=KILLER on_press=killer />
            </div>
            <Answer question />
        </div>
    }
}

#[component]
fn CellCount(form: RwSignal<Question>) -> impl IntoView {
    let chosen = Memo::new(move |_| fitted(form.get()).cells);
    let most = Memo::new(move |_| form.get().size.area());
    let option = move |cells: usize| {
        let is_chosen = move || chosen.get() == cells;
        view! { <option selected=is_chosen prop:selected=is_chosen>{cells}</option> }
    };
    let choose = move |event| {
        form.write().cells = event_target_value(&event).parse().unwrap_or(FEWEST_CELLS)
    };
    view! {
        <label class="field live">
            {use_language().say(CELLS)}
            <select autocomplete="off" on:change=choose>
                <For each=move || FEWEST_CELLS..=most.get() key=|&cells| cells children=option />
            </select>
        </label>
    }
}

/// The question, with a cage that its grid has room for.
fn fitted(question: Question) -> Question {
    Question { cells: question.cells.clamp(FEWEST_CELLS, question.size.area()), ..question }
}

fn read(query: &Query) -> Question {
    let named = query.text("operation").and_then(Operation::from_key);
    let operation = named.or_else(|| query.operations("operation")?.first());
    let clue = query.text("target").and_then(read_clue);
    let operation =
        clue.map(|clue| clue.operation).filter(|&sign| sign != Operation::Given).or(operation);
    Question {
        size: query.size().unwrap_or(USUAL.size),
        operation: operation.unwrap_or(USUAL.operation),
        cells: query.get("cells").unwrap_or(USUAL.cells),
        target: clue.map(|clue| clue.target),
        repeats: query.get("repeats").unwrap_or(USUAL.repeats),
    }
}

fn write(question: Question) -> String {
    query::write(&[
        query::size_of(question.size),
        ("operation", Some(question.operation.key().to_owned())),
        ("cells", Some(question.cells.to_string())),
        ("target", question.target.map(|target| target.to_string())),
        ("repeats", Some(question.repeats.to_string())),
    ])
}
