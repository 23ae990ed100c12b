//! What a page shows: the frame, and the page that an address asks for.

use calcudoku_core::puzzle::Puzzle;
use leptos::prelude::*;
use leptos_router::StaticSegment;
use leptos_router::components::{FlatRoutes, Route, Router};

use crate::components::Frame;
use crate::pages::*;
use crate::{Address, Bundle, Page, address};

/// The puzzle that the server dealt for `/`, a 6×6 Medium. It provides this as context.
#[derive(Clone)]
pub struct FirstPuzzle(pub Puzzle);

/// Any page.
#[component]
pub fn App(
    /// The page to draw.
    address: Address,
) -> impl IntoView {
    match address.page.bundle() {
        Bundle::Game => view! { <GameApp address /> }.into_any(),
        Bundle::Site => view! { <RoutedApp address /> }.into_any(),
    }
}

/// A page of [`Bundle::Game`], drawn as [`App`] draws it. It reaches neither the router
/// nor another page's code.
#[component]
pub fn GameApp(
    /// The page to draw.
    address: Address,
) -> impl IntoView {
    let (page, code) = (address.page, address.code.clone());
    view! {
        <Frame address>
            {match page {
                Page::Game => view! { <GamePage /> }.into_any(),
                Page::Shared => view! { <SharedPage code /> }.into_any(),
                _ => view! { <NotFoundPage /> }.into_any(),
            }}
        </Frame>
    }
}

/// The other pages, which keep their state in the query. Links within one stay on the page.
#[component]
fn RoutedApp(address: Address) -> impl IntoView {
    let base = address::root(address.language);
    let at = |page: Page| StaticSegment(page.segment());
    view! {
        <Router base>
            <Frame address>
                <FlatRoutes fallback=|| view! { <NotFoundPage /> }>
                    <Route path=at(Page::Daily) view=DailyPage />
                    <Route path=at(Page::Guide) view=GuidePage />
                    <Route path=at(Page::Combinations) view=CombinationsPage />
                    <Route path=at(Page::Print) view=PrintPage />
                    <Route path=at(Page::Games) view=GamesPage />
                    <Route path=at(Page::Solver) view=SolverPage />
                </FlatRoutes>
            </Frame>
        </Router>
    }
}
