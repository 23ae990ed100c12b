use calcudoku_core::game::Command;
use calcudoku_text::{game, reasoning};
use leptos::prelude::*;

use crate::components::{Glyph, Icon, use_language};
use crate::play::{OpenHint, Play};

/// The words of the open hint. On a phone it takes the keypad's place.
#[component]
pub fn HintPanel(play: Play) -> impl IntoView {
    let language = use_language();
    let panel = move |open: OpenHint| {
        let words = reasoning::hint_page(
            language,
            play.game.read_untracked().puzzle(),
            &open.hint,
            open.page,
        );
        // The words say "this cell", which a screen reader cannot see lit.
        let cells =
            open.hint.step(open.page).map(|step| format!(" {}", reasoning::step_caption(step)));
        let (glyph, next) = if open.is_at_end() {
            (Glyph::TICK, game::MAKE_MOVE)
        } else {
            (Glyph::FORWARD, game::NEXT_STEP)
        };
        let button = |class: &'static str, glyph: Glyph, label, on_press: Callback<()>| {
            view! {
                <button class=class aria-label=language.say(label) on:click=move |_| on_press.run(())>
                    <Icon glyph />
                    <span>{language.say(label)}</span>
                </button>
            }
        };
        view! {
            <div class="panel hint">
                <p tabindex="0">{words}<span class="unseen">{cells}</span></p>
                <span class="pages">{format!("{}/{}", open.page + 1, open.hint.pages())}</span>
                {button("close", Glyph::CLOSE, game::CLOSE_HINT, Callback::new(move |()| play.hint.set(None)))}
                {button("back", Glyph::BACK, game::PREVIOUS_STEP, Callback::new(move |()| play.turn_hint_back()))}
                {button("next", glyph, next, play.runner(Command::Hint))}
            </div>
        }
    };
    move || play.hint.get().map(panel)
}
