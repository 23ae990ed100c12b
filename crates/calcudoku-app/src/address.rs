//! The site's addresses. Every internal URL is built here, from the paths of [`Page`].

use calcudoku_core::calendar::Date;
use calcudoku_core::deal::Order;
use calcudoku_core::puzzle::{Level, Rules, Size, Variant};
use calcudoku_text::Language;

use crate::Page;
use crate::query::{self, Query, game_of, level_of, size_of};

const ITALIAN_ROOT: &str = "/it";

/// What the paths of a language begin with.
pub const fn root(language: Language) -> &'static str {
    match language {
        Language::English => "",
        Language::Italian => ITALIAN_ROOT,
    }
}

/// What a path asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The language.
    pub language: Language,
    /// The page.
    pub page: Page,
    /// The unchecked share code of [`Page::Shared`]. Empty on other pages.
    pub code: String,
}

impl Address {
    /// The address of a page that takes no code.
    pub const fn new(language: Language, page: Page) -> Self {
        Self { language, page, code: String::new() }
    }

    /// The address that opens a share code as a game.
    pub const fn shared(language: Language, code: String) -> Self {
        Self { language, page: Page::Shared, code }
    }

    /// Reads a path with no query. A slash at its end makes no difference.
    pub fn parse(path: &str) -> Self {
        let path = path.strip_suffix('/').unwrap_or(path);
        let (language, path) = match path.strip_prefix(ITALIAN_ROOT) {
            Some(rest) if rest.is_empty() || rest.starts_with('/') => (Language::Italian, rest),
            _ => (Language::English, path),
        };
        if let Some(code) = path.strip_prefix(Page::Shared.segment()) {
            return Self::shared(language, code.to_owned());
        }
        let listed = Page::listed().find(|page| page.segment().trim_end_matches('/') == path);
        Self::new(language, listed.unwrap_or(Page::NotFound))
    }

    /// The path, which [`Self::parse`] reads back.
    pub fn path(&self) -> String {
        self.page.path(self.language) + &self.code
    }

    /// The same page in another language.
    pub fn in_language(&self, language: Language) -> Self {
        Self { language, ..self.clone() }
    }
}

/// The daily puzzle of a game and size, on a date or else today.
pub fn daily(language: Language, date: Option<Date>, rules: Rules) -> String {
    let date = ("date", date.map(|date| date.to_string()));
    Page::Daily.path(language)
        + &query::write(&[date, game_of(rules.variant()), size_of(rules.size())])
}

/// The game's page, dealing a new puzzle of this size and level.
pub fn new_game(language: Language, rules: Rules, level: Level) -> String {
    Page::Game(rules.variant()).path(language)
        + &query::write(&[size_of(rules.size()), level_of(level)])
}

/// Reads the query of [`new_game`]. Either part may be left out.
pub(crate) fn read_new_game(variant: Variant, query: &Query) -> (Option<Size>, Option<Level>) {
    (variant.playable_sizes().find(|&size| Some(size) == query.size()), query.level())
}

/// The API call that deals a puzzle, as its share code.
pub(crate) fn puzzle_api(order: Order) -> String {
    let query = query::write(&[
        game_of(order.rules().variant()),
        size_of(order.size()),
        level_of(order.level()),
        ("hide_operations", Some(order.hides_operations().to_string())),
    ]);
    format!("/api/v1/puzzle{query}&format=code")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_reads_back() {
        for language in Language::ALL {
            let listed = Page::listed().map(|page| Address::new(language, page));
            for address in listed.chain([Address::shared(language, "abc".into())]) {
                assert_eq!(Address::parse(&address.path()), address);
            }
        }
    }

    #[test]
    fn a_path_may_end_in_one_slash() {
        assert_eq!(Address::parse("/daily/").page, Page::Daily);
        assert_eq!(Address::parse("/daily//").page, Page::NotFound);
    }

    #[test]
    fn a_path_that_only_begins_like_italian_is_not_found() {
        assert_eq!(Address::parse("/items"), Address::new(Language::English, Page::NotFound));
        assert_eq!(Address::parse("/it/"), Address::new(Language::Italian, Page::HOME));
    }
}
