use calcudoku_core::storage::{Backup, Refusal, Shelf};
use calcudoku_text::Language;
use calcudoku_text::games::{
    self, EXPORT, IMPORT, IMPORT_BLOCKED, IMPORT_NO_ROOM, TOO_LARGE, TRANSFER_NOTE,
};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::storage::WebStorage;
use crate::browser::{files, time};
use crate::components::{Button, use_language};
use crate::store::{backup, settings};

/// Export and import.
#[component]
pub fn Transfer(shelf: RwSignal<Shelf>) -> impl IntoView {
    let language = use_language();
    let chosen = settings::use_settings();
    let report = RwSignal::new(None);
    let export = |()| {
        _ = files::download(&format!("calcudoku-{}.json", time::today()), &backup::gather().write())
    };
    let on_chosen = move |event| {
        let Some(file) = files::take_file(&event_target(&event)) else { return };
        spawn_local(async move {
            let outcome = import(language, &file).await;
            if outcome.is_ok() {
                shelf.set(Shelf::load(&WebStorage::local()));
                _ = settings::load().map(|stored| chosen.set(stored));
            }
            report.set(Some(outcome));
        });
    };
    let report_view = |report: Result<String, String>| {
        let class = report.is_err().then_some("warning");
        view! { <p class=class>{report.unwrap_or_else(|refusal| refusal)}</p> }
    };
    view! {
        <p class="soft">{language.say(TRANSFER_NOTE)}</p>
        <div class="button-row">
            <Button label=EXPORT on_press=Callback::new(export) />
            <label class="button">
                {language.say(IMPORT)}
                <input class="unseen" type="file" accept=".json,application/json" on:change=on_chosen />
            </label>
        </div>
        <div role="status">{move || report.get().map(report_view)}</div>
    }
}

/// What to tell the player, for better or worse.
async fn import(language: Language, file: &File) -> Result<String, String> {
    if file.size() > Backup::MAX_BYTES.into() {
        return Err(language.say(TOO_LARGE).to_owned());
    }
    let text = files::read(file).await.unwrap_or_default();
    let backup = Backup::read(&text).map_err(|error| games::backup_error(language, error))?;
    let (imported, remarks) = backup::merge(&backup).map_err(|refusal| match refusal {
        Refusal::Blocked => language.say(IMPORT_BLOCKED),
        Refusal::Full => language.say(IMPORT_NO_ROOM),
    })?;
    let add = |words: String, remark| words + " " + language.say(remark);
    Ok(remarks.into_iter().fold(games::imported(language, imported), add))
}
