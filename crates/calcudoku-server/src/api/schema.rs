//! The API's JSON as Rust types, from which its OpenAPI schemas are derived.
//!
//! The core writes the answers. The tests read them back as these types, which allow no
//! unknown key, so the description cannot drift from them. A derived schema publishes its
//! doc comments.

use std::collections::BTreeSet;

use calcudoku_core::{daily, puzzle};
use serde::Deserialize;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

/// Connected cages and givens. In a Calcudoku the cages cover the grid. As input, other keys are ignored.
#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub struct Puzzle {
    /// Left out for a Calcudoku.
    #[schema(value_type = Option<Game>)]
    pub game: Option<String>,
    #[schema(minimum = 3, maximum = 9)]
    pub size: u8,
    /// A Sudoku has none.
    #[serde(default)]
    pub cages: Vec<Cage>,
    /// The printed digits, row by row, with `null` for an empty cell. Left out if there are none.
    pub givens: Option<Vec<Vec<Option<u8>>>>,
}

/// A puzzle with its only solution.
#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub struct Dealt {
    /// Left out for a Calcudoku.
    #[schema(value_type = Option<Game>)]
    pub game: Option<String>,
    #[schema(minimum = 3, maximum = 9)]
    pub size: u8,
    #[schema(value_type = Level)]
    pub level: puzzle::Level,
    /// A Sudoku has none.
    #[serde(default)]
    pub cages: Vec<Cage>,
    /// The printed digits, row by row, with `null` for an empty cell. Left out if there are none.
    pub givens: Option<Vec<Vec<Option<u8>>>>,
    /// The digits, row by row.
    pub solution: Vec<Vec<u8>>,
}

#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub struct Cage {
    pub op: Operation,
    pub target: u64,
    /// Each is `[row, column]`, from 0.
    pub cells: Vec<[u8; 2]>,
}

/// `=` is a one-cell cage, and `?` a hidden operation.
#[derive(Debug, PartialEq, Deserialize, ToSchema)]
pub enum Operation {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
    #[serde(rename = "=")]
    Given,
    #[serde(rename = "?")]
    Hidden,
}

/// Describes the core's levels, since the core knows nothing of OpenAPI.
pub struct Level;

impl PartialSchema for Level {
    fn schema() -> RefOr<Schema> {
        let keys = puzzle::Level::ALL.map(puzzle::Level::key);
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(keys)).into()
    }
}

impl ToSchema for Level {}

/// Describes the core's games.
pub struct Game;

impl PartialSchema for Game {
    fn schema() -> RefOr<Schema> {
        let keys = puzzle::Variant::ALL.map(puzzle::Variant::key);
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(keys)).into()
    }
}

impl ToSchema for Game {}

pub struct DailySize;

impl PartialSchema for DailySize {
    fn schema() -> RefOr<Schema> {
        let sides = BTreeSet::from(daily::KINDS.map(|rules| rules.size().get()));
        ObjectBuilder::new().schema_type(Type::Integer).enum_values(Some(sides)).into()
    }
}

impl ToSchema for DailySize {}

#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub struct Verdict {
    pub verdict: Solutions,
    /// One if `unique`, two if `several`, and otherwise none.
    pub solutions: Vec<Vec<Vec<u8>>>,
    /// The input, as it was read.
    pub puzzle: Puzzle,
    /// The share code: `/p/CODE` opens the puzzle as a game.
    pub code: String,
    /// The convention used, if cells were named like `B3`.
    pub letters: Option<Letters>,
    /// What reading the text took for granted.
    #[serde(default)]
    pub notes: Vec<String>,
    /// Without exactly one solution: what cannot be filled, or the change that would mend it.
    #[serde(default)]
    pub diagnosis: Vec<String>,
}

/// `undecided` means that the work budget ran out, which proves nothing.
#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Solutions {
    Unique,
    Several,
    None,
    Undecided,
}

#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Letters {
    Rows,
    Columns,
}
