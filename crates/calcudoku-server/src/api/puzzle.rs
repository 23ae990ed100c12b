//! `GET /api/v1/puzzle`.

use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse, Response};
use calcudoku_core::deal::{Order, OrderError};
use calcudoku_core::game::Game;
use calcudoku_core::logic::Depth;
use calcudoku_core::notation::json::write_dealt;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Level, Operations};
use calcudoku_text::Language;
use calcudoku_text::orders::order_error;
use serde::Deserialize;
use utoipa::IntoParams;

use super::parameters::{self, Parameters, one_of, parameter};
use super::schema;
use crate::dealing;
use crate::refusal::{Problem, Refusal};
use crate::site::SiteState;

pub const PATH: &str = "/api/v1/puzzle";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Query {
    /// The default is `calcudoku`.
    #[param(value_type = Option<schema::Game>)]
    game: Option<String>,
    /// The side of the grid. A Killer or a Sudoku is 4, 6 or 9. The harder levels need a larger one.
    #[param(value_type = Option<u8>, minimum = 3, maximum = 9, default = 6)]
    size: Option<String>,
    /// In any letter case. The default is `medium`.
    #[param(value_type = Option<schema::Level>)]
    level: Option<String>,
    /// Within one release, a seed always gives the same puzzle. Without one, it is fresh.
    #[param(value_type = Option<u64>)]
    seed: Option<String>,
    /// Targets show no sign. From Expert up.
    #[param(value_type = Option<bool>, default = false)]
    hide_operations: Option<String>,
    /// Any of `+ - * /`, or names such as `add,divide`, in place of the level's own operations.
    #[param(example = "*/")]
    operations: Option<String>,
    /// `json`, or `code` for the puzzle's share code alone, as a line of text.
    #[param(default = "json")]
    format: Option<String>,
}

/// Deal a puzzle
///
/// It has exactly one solution, which the level's reasoning finds with no guess.
#[utoipa::path(get, path = PATH, tag = "Puzzles", params(Query), responses(
    (status = 200, description = "The puzzle, with its solution", body = schema::Dealt),
    (status = 400, description = "A bad parameter, or no such puzzle", body = Problem),
    (status = 503, description = "Too much work is waiting", body = Problem),
))]
pub async fn puzzle(
    State(site): SiteState,
    Parameters(query): Parameters<Query>,
) -> Result<Response, Refusal> {
    let Query { game, size, level, seed, hide_operations, operations, format } = query;
    let variant = parameters::game(game)?;
    let size = parameters::size(size, variant.sizes())?;
    let level = parameter("level", level, Level::from_key, || one_of(Level::ALL.map(Level::key)))?;
    let seed = parameter(
        "seed",
        seed,
        |text| text.parse().ok(),
        || format!("a whole number from 0 to {}", u64::MAX),
    )?;
    let hide = parameter(
        "hide_operations",
        hide_operations,
        |text| text.parse().ok(),
        || one_of([true, false]),
    )?;
    let operations =
        parameter("operations", operations, Operations::parse, || "any of + - * /".into())?;
    let is_code = |text: &str| ["json", "code"].contains(&text).then_some(text == "code");
    let is_code = parameter("format", format, is_code, || one_of(["json", "code"]))?;

    let level = level.unwrap_or(Game::FIRST_LEVEL);
    let order = Order::custom(variant, size, level, operations, hide == Some(true));
    let order = order.map_err(|error| blame(error, operations.is_some()))?;

    let deal = move || dealing::deal(order, seed);
    let dealt = match order.hides_operations() || operations.is_some() {
        true => site.queues.custom_deals.run(deal).await?,
        // Most deals take little longer than handing them to another thread would.
        false if order.recipe().depth == Depth::TwoSteps => deal(),
        false => site.queues.plain_deals.run(deal).await?,
    };
    Ok(match is_code {
        Some(true) => {
            ([(CACHE_CONTROL, "no-store")], share::encode(&dealt.puzzle) + "\n").into_response()
        }
        _ => super::json(write_dealt(&dealt), "no-store"),
    })
}

/// The error, after the parameter to change.
fn blame(error: OrderError, has_operations: bool) -> Refusal {
    let name = match error {
        OrderError::NoSuchSize(_) => "size",
        OrderError::TooSmall { .. } => "level",
        OrderError::TooEasyToHide => "hide_operations",
        _ if has_operations => "operations",
        _ => "hide_operations",
    };
    Refusal::bad_request(format!("{name}: {}", order_error(Language::English, &error)))
}
