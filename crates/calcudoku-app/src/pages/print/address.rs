//! The sheet's address, which prints it again and so also opens its solutions.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::run::{Job, PrintRun};
use crate::browser::{events, page};
use crate::effects::effect;
use crate::query::Query;

/// Keeps the address up with the sheet. The memo says whether the page was opened by the address
/// of a sheet that this release deals otherwise; that address then stays, until another is chosen.
pub fn follow(job: Memo<Option<Job>>, printing: PrintRun) -> Memo<bool> {
    let (query, first) = (Query::opened(), job.get_untracked());
    // An address that a page wrote has all of these, and a check unless it is from before checks.
    let is_written =
        ["size", "level", "count", "per_page", "seed"].iter().all(|key| query.text(key).is_some());
    let expected = match query.get::<String>("check") {
        // One that is for another job was left there by someone who edited the address.
        Some(check) => first.is_some_and(|job| check.starts_with(&job.mark())).then_some(check),
        None => is_written.then(String::new),
    };
    let is_other_release = Memo::new(move |_| match (&*printing.summary.read(), &expected) {
        (Some(dealt), Some(expected)) => Some(dealt.job) == first && dealt.check != *expected,
        _ => false,
    });
    effect(move || {
        if let Some(dealt) = printing.summary.get().filter(|_| !is_other_release.get()) {
            page::replace_address(&dealt.job.setup.write(Some(&dealt.check)));
        }
    });
    is_other_release
}

/// Browsers print the address at the foot of every page, the pupils' too, so it loses its query
/// while they print. Returns the way to print, which hides it before the browser has taken it.
pub fn print_unaddressed() -> Callback<()> {
    let hidden = StoredValue::new(None);
    let hide = move || {
        hidden.write_value().get_or_insert_with(page::query);
        page::replace_address(&page::path());
    };
    let print = Callback::new(move |()| {
        hide();
        page::print();
    });
    effect(move || {
        events::on_window("keydown", move |event: KeyboardEvent| {
            if (event.ctrl_key() || event.meta_key()) && event.key() == "p" {
                event.prevent_default();
                print.run(());
            }
        });
        // From the browser's menu. That is too late for Chromium, whose footer the style sheet empties.
        events::on_window("beforeprint", move |_: web_sys::Event| hide());
        events::on_window("afterprint", move |_: web_sys::Event| {
            _ = hidden.write_value().take().map(|query| page::replace_address(&query));
        });
    });
    print
}
