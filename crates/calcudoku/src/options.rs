//! The values that more than one command takes.

use anyhow::{Context, Result, anyhow};
use calcudoku_core::deal::OrderError;
use calcudoku_core::puzzle::{Level, Size, Variant};
use calcudoku_text::{Language, names, orders};
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads `6` or `6x6`.
pub fn size(text: &str) -> Result<Size> {
    let side = text.split_once(['x', 'X', '×']).filter(|(rows, columns)| rows == columns);
    let size = side.map_or(text, |(rows, _)| rows).parse().ok().and_then(Size::new);
    size.with_context(|| format!("the sizes are {} to {}", Size::MIN.get(), Size::MAX.get()))
}

/// Reads a level's key. Its argument must set `ignore_case`.
pub fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::key))
        .try_map(|key| Level::from_key(&key).context("there is no such level"))
}

/// Reads a game's name.
pub fn game(text: &str) -> Result<Variant> {
    let games = || names::list(Language::English, Variant::ALL.map(Variant::key), names::AND);
    Variant::from_key(text).with_context(|| format!("the games are {}", games()))
}

/// An order's error in words.
pub fn refusal(error: OrderError) -> anyhow::Error {
    anyhow!(orders::order_error(Language::English, &error))
}
