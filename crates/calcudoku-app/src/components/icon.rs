use leptos::prelude::*;

/// An icon's outline, on a canvas of 24 by 24.
#[derive(Clone, Copy)]
pub struct Glyph(pub &'static str);

impl Glyph {
    pub const UNDO: Self = Self("M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11");
    pub const REDO: Self = Self("M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13");
    pub const PENCIL: Self = Self("m4 20 1.2-4.8L16.4 4 20 7.6 8.8 18.8ZM13.8 6.6l3.6 3.6");
    pub const ERASE: Self = Self("M8.5 5H21v14H8.5L2.5 12ZM11.5 9l6 6m0-6-6 6");
    pub const BULB: Self = Self(
        "M9 15.5c0-2-2.7-3-2.7-6.5a5.7 5.7 0 0 1 11.4 0c0 3.5-2.7 4.5-2.7 6.5ZM9.5 18.5h5M10.7 21.3h2.6",
    );
    pub const MORE: Self =
        Self("M4.5 12a.7.7 0 1 0 0-.1ZM11.3 12a.7.7 0 1 0 0-.1ZM18.1 12a.7.7 0 1 0 0-.1Z");
    pub const MENU: Self = Self("M4 6.5h16M4 12h16M4 17.5h16");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const PAUSE: Self = Self("M9 6v12m6-12v12");
    pub const DOWN: Self = Self("m7 10 5 5 5-5");
    pub const BACK: Self = Self("m14.5 6-6 6 6 6");
    pub const FORWARD: Self = Self("m9.5 6 6 6-6 6");
    pub const TICK: Self = Self("m5 12.5 4.5 4.5L19 7.5");
    pub const BIN: Self = Self("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13");
}

/// A decoration in the colour of the text. What it stands for must be said beside it.
#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=glyph.0 /></svg> }
}
