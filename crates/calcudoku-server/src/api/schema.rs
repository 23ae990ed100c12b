//! The API's JSON as Rust types, from which its OpenAPI schemas are derived.
//!
//! The core writes the answers. The tests read them back as these types, which allow no
//! unknown key, so the description cannot drift from them. A derived schema publishes its
//! doc comments.

use calcudoku_core::{daily, puzzle};
use serde::Deserialize;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

/// Cages that cut a grid into connected parts. As input, other keys are ignored.
#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub struct Puzzle {
    #[schema(minimum = 3, maximum = 9)]
    pub size: u8,
    pub cages: Vec<Cage>,
}

/// A puzzle with its only solution.
#[derive(Debug, PartialEq, Deserialize, ToSchema)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub struct Dealt {
    #[schema(minimum = 3, maximum = 9)]
    pub size: u8,
    #[schema(value_type = Level)]
    pub level: puzzle::Level,
    pub cages: Vec<Cage>,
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

pub struct DailySize;

impl PartialSchema for DailySize {
    fn schema() -> RefOr<Schema> {
        let sides = daily::SIZES.map(puzzle::Size::get);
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
    /// With no solution: the cage that cannot be filled, or the clue that would mend it.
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
