//! Reads a query, and says which parameter is wrong and what it may be.

use std::fmt::Display;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use calcudoku_core::game::Game;
use calcudoku_core::puzzle::{Size, Variant};
use calcudoku_text::{Language, names};
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;

/// The query, as a struct of optional strings for [`parameter`] to read.
pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Refusal> {
        // No value holds a space, and people type `operations=+-`.
        let query = request.uri.query().unwrap_or_default().replace('+', "%2B");
        let read = serde_urlencoded::from_str(&query);
        read.map(Self).map_err(|error| Refusal::bad_request(format!("in the query: {error}")))
    }
}

/// The parameter's value, if it was given.
pub fn parameter<T>(
    name: &str,
    given: Option<String>,
    read: impl FnOnce(&str) -> Option<T>,
    allowed: impl FnOnce() -> String,
) -> Result<Option<T>, Refusal> {
    let refusal =
        |text: &str| Refusal::bad_request(format!("{name} must be {}, not {text:?}", allowed()));
    given.map(|text| read(&text).ok_or_else(|| refusal(&text))).transpose()
}

/// `4, 6 or 9`.
pub fn one_of<T: Display>(values: impl IntoIterator<Item = T>) -> String {
    names::list(Language::English, values, names::OR)
}

/// The `game` parameter.
pub fn game(given: Option<String>) -> Result<Variant, Refusal> {
    let allowed = || one_of(Variant::ALL.map(Variant::key));
    Ok(parameter("game", given, Variant::from_key, allowed)?.unwrap_or_default())
}

/// The `size` parameter, which must be one of these. If it is not given it is 6, or else the first.
pub fn size(
    given: Option<String>,
    sizes: impl Iterator<Item = Size> + Clone,
) -> Result<Size, Refusal> {
    let read = |text: &str| sizes.clone().find(|size| text.parse() == Ok(size.get()));
    let size = parameter("size", given, read, || one_of(sizes.clone().map(Size::get)))?;
    let usual = sizes.clone().min_by_key(|&size| size != Game::FIRST_SIZE);
    Ok(size.or(usual).unwrap_or(Game::FIRST_SIZE))
}
