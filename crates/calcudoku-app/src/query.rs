//! A page's state in its address, so that it can be bookmarked, shared and reloaded.

use calcudoku_core::puzzle::{Level, Operations, Size, Variant};
use leptos::prelude::*;

use crate::browser::page;

/// The query that the page was opened with, which the server provides as context. A value that
/// makes no sense counts as absent.
#[derive(Clone, Default)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Reads a query, with or without its `?`.
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.trim_start_matches('?').as_bytes()).into_owned().collect())
    }

    pub(crate) fn opened() -> Self {
        if cfg!(feature = "ssr") {
            use_context().unwrap_or_default()
        } else {
            Self::parse(&page::query())
        }
    }

    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub(crate) fn get<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    pub(crate) fn game(&self) -> Variant {
        self.text("game").and_then(Variant::from_key).unwrap_or_default()
    }

    pub(crate) fn size(&self) -> Option<Size> {
        self.get("size").and_then(Size::new)
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.text("level").and_then(Level::from_key)
    }

    pub(crate) fn operations(&self, key: &str) -> Option<Operations> {
        // A plus in a query arrives as a space.
        Operations::parse(&self.text(key)?.replace(' ', "+"))
    }
}

/// A key, and its value if it has one. No value may need escaping.
pub type Pair = (&'static str, Option<String>);

/// `?size=6&cells=3`, from those of the values that are present.
pub fn write(values: &[Pair]) -> String {
    let pairs = values.iter().filter_map(|(key, value)| Some(format!("{key}={}", value.as_ref()?)));
    format!("?{}", pairs.collect::<Vec<_>>().join("&"))
}

pub fn game_of(variant: Variant) -> Pair {
    ("game", variant.key_unless_default().map(str::to_owned))
}

pub fn size_of(size: Size) -> Pair {
    ("size", Some(size.get().to_string()))
}

pub fn level_of(level: Level) -> Pair {
    ("level", Some(level.key().to_owned()))
}
