//! The sheet's address, which prints it again and so also opens its solutions.

use leptos::prelude::*;

use super::press::{Job, Press};
use crate::browser::{events, page};
use crate::query::Query;

/// Keeps the address up with the sheet. The memo says whether the page was opened by the address
/// of a sheet that this release deals otherwise; that address then stays, until another is chosen.
pub fn follow(job: Memo<Option<Job>>, press: Press) -> Memo<bool> {
    let (query, first) = (Query::opened(), job.get_untracked());
    // An address that a page wrote has all of these, and a check unless it is from before checks.
    let is_written =
        ["size", "level", "count", "per_page", "seed"].iter().all(|key| query.has(key));
    let expected = match query.get::<String>("check") {
        // One that is for another job was left there by someone who edited the address.
        Some(check) => first.is_some_and(|job| check.starts_with(&job.mark())).then_some(check),
        None => is_written.then(String::new),
    };
    let is_other_release = Memo::new(move |_| match (&*press.summary.read(), &expected) {
        (Some(dealt), Some(expected)) => Some(dealt.job) == first && dealt.check != *expected,
        _ => false,
    });
    Effect::new(move || {
        if let Some(dealt) = press.summary.get().filter(|_| !is_other_release.get()) {
            page::replace_address(&dealt.job.setup.write(Some(&dealt.check)));
        }
    });
    Effect::new(hide_from_footers);
    is_other_release
}

/// Browsers print the address at the foot of every page, the pupils' too.
fn hide_from_footers() {
    let hidden = StoredValue::new(None);
    events::on_window("beforeprint", move |_: web_sys::Event| {
        hidden.write_value().get_or_insert_with(page::query);
        page::replace_address(&page::path());
    });
    events::on_window("afterprint", move |_: web_sys::Event| {
        _ = hidden.write_value().take().map(|query| page::replace_address(&query));
    });
}
