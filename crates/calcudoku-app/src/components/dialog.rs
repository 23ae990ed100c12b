use calcudoku_text::{Phrase, site};
use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use super::{Glyph, Icon, use_language};
use crate::effects::effect;

/// A modal sheet, open while it has a title. Its content exists only while it is open.
#[component]
pub fn Dialog(
    title: Signal<Option<Phrase>>,
    on_close: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let language = use_language();
    let element = NodeRef::<html::Dialog>::new();
    let title = Memo::new(move |_| title.get().map(|title| language.say(title)));
    effect(move || {
        let is_wanted = title.get().is_some();
        if let Some(dialog) = element.get() {
            // Opening it anew for each title puts the focus back at its top.
            dialog.close();
            if is_wanted {
                _ = dialog.show_modal();
            }
        }
    });
    let on_closed = move |_| {
        if element.get_untracked().is_some_and(|dialog| !dialog.open()) {
            on_close.run(());
        }
    };
    // A drag from the sheet to the backdrop, as in selecting text, also ends in a click there.
    let began_on_backdrop = StoredValue::new(false);
    let on_press = move |event: MouseEvent| began_on_backdrop.set_value(is_on_backdrop(&event));
    let on_click = move |event: MouseEvent| {
        if began_on_backdrop.get_value() && is_on_backdrop(&event) {
            on_close.run(());
        }
    };
    view! {
        <dialog node_ref=element aria-label=move || title.get() on:close=on_closed on:mousedown=on_press on:click=on_click>
            <div class="sheet" tabindex="-1" autofocus>
                <div class="sheet-head">
                    <h2>{move || title.get()}</h2>
                    <button class="icon-button" aria-label=language.say(site::CLOSE) on:click=move |_| on_close.run(())>
                        <Icon glyph=Glyph::CLOSE />
                    </button>
                </div>
                {move || title.get().map(|_| children())}
            </div>
        </dialog>
    }
}

/// The sheet fills the dialog, so only the backdrop has the dialog itself as its target.
fn is_on_backdrop(event: &MouseEvent) -> bool {
    event.target() == event.current_target()
}
