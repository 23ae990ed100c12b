use leptos::html;
use leptos::prelude::*;

use crate::browser::events::after_paint;
use crate::browser::focus;
use crate::components::board::keep_focus_on_board;
use crate::effects::on_change;
use crate::play::Play;

/// The element round a game. When a panel or the board comes or goes and takes the focus with it,
/// the board gets it back, or else the button that resumes the game.
#[component]
pub fn FocusKeeper(play: Play, class: Signal<&'static str>, children: Children) -> impl IntoView {
    let root = NodeRef::<html::Div>::new();
    // A page that has only opened a save leaves the focus at its top.
    let has_had_focus = StoredValue::new(false);
    let layout = Memo::new(move |_| {
        let panels =
            (play.hint.read().is_some(), play.overlays.sheet.get(), play.overlays.chooser.class());
        let has_cursor = play.controls.get().cursor().is_some();
        let game = play.game.with(|game| (game.size(), game.outcome()));
        (panels, play.overlays.notice.get(), has_cursor, game, play.is_paused.get())
    });
    let recover = move || match root.try_get_untracked().flatten() {
        Some(root) if has_had_focus.get_value() && !focus::is_on_a_control() => {
            match play.is_paused.get_untracked() {
                true => focus::move_to(".cover button"),
                false => focus::move_to_board(&root),
            }
        }
        _ => {}
    };
    // Any sooner, the old cursor may still be drawn, and focusing its cell would select it again.
    on_change(layout, move || after_paint(recover));
    view! {
        <div
            class=move || class.get()
            node_ref=root
            on:mousedown=keep_focus_on_board
            on:focusin=move |_| has_had_focus.set_value(true)
        >
            {children()}
        </div>
    }
}
