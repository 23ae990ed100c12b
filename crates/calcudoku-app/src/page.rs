//! The pages of the site.

use calcudoku_text::{Language, Phrase, site};

use crate::address::root;

/// A page of the site, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Page {
    Game,
    Shared,
    Daily,
    Solver,
    Guide,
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

/// What a page is called.
pub struct PageWords {
    /// In a menu.
    pub name: Phrase,
    /// In the browser's tab.
    pub title: Phrase,
    /// In search results.
    pub description: Phrase,
}

impl Page {
    /// The pages with a fixed address, in the order of the menu.
    pub const LISTED: [Self; 7] = [
        Self::Game,
        Self::Daily,
        Self::Solver,
        Self::Guide,
        Self::Combinations,
        Self::Print,
        Self::Games,
    ];

    /// The path below a language's root. That of [`Page::Shared`] goes on with a code.
    pub const fn segment(self) -> &'static str {
        match self {
            Self::Game | Self::NotFound => "/",
            Self::Shared => "/p/",
            Self::Daily => "/daily",
            Self::Solver => "/solver",
            Self::Guide => "/guide",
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
            Self::Game | Self::Shared | Self::NotFound => Bundle::Game,
            _ => Bundle::Site,
        }
    }

    /// Its name, title and description.
    pub const fn words(self) -> PageWords {
        use site::*;
        let (name, title, description) = match self {
            Self::Game => (PLAY, PLAY_TITLE, PLAY_DESCRIPTION),
            Self::Shared => (SHARED, SHARED_TITLE, SHARED_DESCRIPTION),
            Self::Daily => (DAILY, DAILY_TITLE, DAILY_DESCRIPTION),
            Self::Solver => (SOLVER, SOLVER_TITLE, SOLVER_DESCRIPTION),
            Self::Guide => (GUIDE, GUIDE_TITLE, GUIDE_DESCRIPTION),
            Self::Combinations => (COMBINATIONS, COMBINATIONS_TITLE, COMBINATIONS_DESCRIPTION),
            Self::Games => (GAMES, GAMES_TITLE, GAMES_DESCRIPTION),
            Self::Print => (PRINT, PRINT_TITLE, PRINT_DESCRIPTION),
            Self::NotFound => (NOT_FOUND, NOT_FOUND_TITLE, NOT_FOUND_DESCRIPTION),
        };
        PageWords { name, title, description }
    }
}
