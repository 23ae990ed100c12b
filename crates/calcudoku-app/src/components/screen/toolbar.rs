use calcudoku_core::game::{Command, Game, Input, Move};
use calcudoku_text::game::*;
use leptos::prelude::*;

use crate::components::{Glyph, Tool, use_language};
use crate::play::{Play, Sheet};

/// The tools in constant use.
#[component]
pub fn Toolbar(play: Play) -> impl IntoView {
    let idle_unless = move |can: fn(&Game) -> bool| Memo::new(move |_| !can(&play.game.read()));
    let writes_notes = Memo::new(move |_| play.controls.get().writes_notes());
    let has_no_hint = Memo::new(move |_| {
        play.is_open() && play.game.with(|game| game.is_over() || game.solution().is_none())
    });
    view! {
        <div class="toolbar" role="group" aria-label=use_language().say(TOOLS)>
            <Tool glyph=Glyph::UNDO label=UNDO is_idle=idle_unless(Game::can_undo) on_press=play.runner(Command::Move(Move::Undo)) />
            <Tool glyph=Glyph::REDO label=REDO is_idle=idle_unless(Game::can_redo) on_press=play.runner(Command::Move(Move::Redo)) />
            <Tool glyph=Glyph::PENCIL label=NOTES is_on=writes_notes on_press=play.runner(Command::Input(Input::SwitchNotes)) />
            <Tool glyph=Glyph::ERASE label=ERASE on_press=play.runner(Command::Input(Input::Erase)) />
            <Tool glyph=Glyph::BULB label=HINT is_idle=has_no_hint on_press=play.runner(Command::Hint) />
            <Tool glyph=Glyph::MORE label=MORE on_press=play.opener(Sheet::More) />
        </div>
    }
}
