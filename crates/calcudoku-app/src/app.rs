//! What a page shows: the frame, and the page that an address asks for.

use calcudoku_core::puzzle::Puzzle;
use leptos::prelude::*;

use crate::components::Frame;
use crate::pages::*;
use crate::{Address, Page};

/// The puzzle that the server dealt for a game's page, a 6×6 Medium. It provides this as context.
#[derive(Clone)]
pub struct FirstPuzzle(pub Puzzle);

/// Any page.
#[component]
pub fn App(
    /// The page to draw.
    address: Address,
) -> impl IntoView {
    let shown = address.clone();
    let content = move || match shown.page {
        Page::Daily => view! { <DailyPage /> }.into_any(),
        Page::Guide(variant) => view! { <GuidePage variant /> }.into_any(),
        Page::Combinations => view! { <CombinationsPage /> }.into_any(),
        Page::Print => view! { <PrintPage /> }.into_any(),
        Page::Games => view! { <GamesPage /> }.into_any(),
        Page::Solver => view! { <SolverPage /> }.into_any(),
        Page::Game(_) | Page::Shared | Page::NotFound => game_page(shown),
    };
    view! { <Frame address>{content()}</Frame> }
}

/// A page of the game's own bundle, drawn as [`App`] draws it. It reaches no other page's code.
#[component]
pub fn GameApp(
    /// The page to draw.
    address: Address,
) -> impl IntoView {
    let shown = address.clone();
    view! { <Frame address>{game_page(shown)}</Frame> }
}

fn game_page(Address { page, code, .. }: Address) -> AnyView {
    match page {
        Page::Game(variant) => view! { <GamePage variant /> }.into_any(),
        Page::Shared => view! { <SharedPage code /> }.into_any(),
        _ => view! { <NotFoundPage /> }.into_any(),
    }
}
