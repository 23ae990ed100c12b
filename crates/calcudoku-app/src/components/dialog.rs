use calcudoku_text::{Phrase, site};
use leptos::html;
use leptos::prelude::*;

use super::{Glyph, Icon, use_language};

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
    Effect::new(move || {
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
    let on_backdrop = move |event: leptos::ev::MouseEvent| {
        // The sheet fills the dialog, so only a click on the backdrop has it as its target.
        if event.target() == event.current_target() {
            on_close.run(());
        }
    };
    view! {
        <dialog node_ref=element aria-label=move || title.get() on:close=on_closed on:click=on_backdrop>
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
