//! The pages of the site.

use calcudoku_core::puzzle::Variant;
use calcudoku_text::{Language, Phrase, site};

use crate::address::root;

/// A page of the site, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Page {
    Game(Variant),
    Shared,
    Daily,
    Solver,
    Guide(Variant),
    Combinations,
    Games,
    Print,
    NotFound,
}

/// One of the two wasm files. The game has a small one to itself, so that it starts sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    /// The game, on a dealt puzzle or a shared one.
    Game,
    /// Every page.
    Site,
}

/// What search engines are told of a page.
pub struct PageWords {
    /// In the browser's tab.
    pub title: Phrase,
    /// In search results.
    pub description: Phrase,
}

impl Page {
    /// The page at the root.
    pub const HOME: Self = Self::Game(Variant::Calcudoku);

    /// The pages of the menu, in its order.
    pub const MENU: [Self; 7] = [
        Self::HOME,
        Self::Daily,
        Self::Solver,
        Self::Guide(Variant::Calcudoku),
        Self::Combinations,
        Self::Print,
        Self::Games,
    ];

    /// The pages with a fixed address.
    pub fn listed() -> impl Iterator<Item = Self> {
        let others =
            Variant::ALL.into_iter().skip(1).flat_map(|it| [Self::Game(it), Self::Guide(it)]);
        Self::MENU.into_iter().chain(others)
    }

    /// The game that the page deals, if it is a game's own page.
    pub const fn game(self) -> Option<Variant> {
        if let Self::Game(variant) = self { Some(variant) } else { None }
    }

    /// The path below a language's root. That of [`Page::Shared`] goes on with a code.
    pub const fn segment(self) -> &'static str {
        match self {
            Self::Game(variant) => ["/", "/killer", "/sudoku"][variant as usize],
            Self::NotFound => "/",
            Self::Shared => "/p/",
            Self::Daily => "/daily",
            Self::Solver => "/solver",
            Self::Guide(variant) => ["/guide", "/guide/killer", "/guide/sudoku"][variant as usize],
            Self::Combinations => "/combinations",
            Self::Games => "/games",
            Self::Print => "/print",
        }
    }

    /// The page's path in a language, such as `/it/solver`.
    pub fn path(self, language: Language) -> String {
        match (root(language), self.segment()) {
            (root, "/") if !root.is_empty() => root.to_owned(),
            (root, segment) => [root, segment].concat(),
        }
    }

    /// The wasm that the page loads.
    pub const fn bundle(self) -> Bundle {
        match self {
            Self::Game(_) | Self::Shared | Self::NotFound => Bundle::Game,
            _ => Bundle::Site,
        }
    }

    /// Its name in a menu. It is apart from [`Self::words`], which no wasm then has to carry.
    pub const fn name(self) -> Phrase {
        use site::*;
        match self {
            Self::Game(variant) => [PLAY, KILLER, SUDOKU][variant as usize],
            Self::Shared => SHARED,
            Self::Daily => DAILY,
            Self::Solver => SOLVER,
            Self::Guide(variant) => [GUIDE, KILLER_GUIDE, SUDOKU_GUIDE][variant as usize],
            Self::Combinations => COMBINATIONS,
            Self::Games => GAMES,
            Self::Print => PRINT,
            Self::NotFound => NOT_FOUND,
        }
    }

    /// Its title and description.
    pub const fn words(self) -> PageWords {
        use site::*;
        let (title, description) = match self {
            Self::Game(variant) => [
                (PLAY_TITLE, PLAY_DESCRIPTION),
                (KILLER_TITLE, KILLER_DESCRIPTION),
                (SUDOKU_TITLE, SUDOKU_DESCRIPTION),
            ][variant as usize],
            Self::Shared => (SHARED_TITLE, SHARED_DESCRIPTION),
            Self::Daily => (DAILY_TITLE, DAILY_DESCRIPTION),
            Self::Solver => (SOLVER_TITLE, SOLVER_DESCRIPTION),
            Self::Guide(variant) => [
                (GUIDE_TITLE, GUIDE_DESCRIPTION),
                (KILLER_GUIDE_TITLE, KILLER_GUIDE_DESCRIPTION),
                (SUDOKU_GUIDE_TITLE, SUDOKU_GUIDE_DESCRIPTION),
            ][variant as usize],
            Self::Combinations => (COMBINATIONS_TITLE, COMBINATIONS_DESCRIPTION),
            Self::Games => (GAMES_TITLE, GAMES_DESCRIPTION),
            Self::Print => (PRINT_TITLE, PRINT_DESCRIPTION),
            Self::NotFound => (NOT_FOUND_TITLE, NOT_FOUND_DESCRIPTION),
        };
        PageWords { title, description }
    }
}
