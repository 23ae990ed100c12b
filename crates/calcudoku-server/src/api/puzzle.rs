//! `GET /api/v1/puzzle`.

use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::{IntoResponse, Response};
use calcudoku_core::deal::{Order, OrderError};
use calcudoku_core::game::Game;
use calcudoku_core::notation::json::write_dealt;
use calcudoku_core::notation::share;
use calcudoku_core::puzzle::{Level, Operation, Size};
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
    /// The side of the grid. Master starts at 4, and Grandmaster at 5.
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
    /// Any of `+ - * /`, in place of the level's own operations.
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
    let Query { size, level, seed, hide_operations, operations, format } = query;
    let size = parameters::size(size, Size::all())?;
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
        parameter("operations", operations, Operation::from_signs, || "any of + - * /".into())?;
    let is_code = |text: &str| ["json", "code"].contains(&text).then_some(text == "code");
    let is_code = parameter("format", format, is_code, || one_of(["json", "code"]))?;

    let mut order = Order::new(size, level.unwrap_or(Game::FIRST_LEVEL)).map_err(blame("level"))?;
    if hide == Some(true) {
        order = order.hiding_operations().map_err(blame("hide_operations"))?;
    }
    if let Some(operations) = &operations {
        order = order.with_operations(operations).map_err(blame("operations"))?;
    }

    let deal = move || dealing::deal(order, seed);
    let dealt = match order.hides_operations() || operations.is_some() {
        true => site.queues.custom_deals.run(deal).await?,
        // Most deals take little longer than handing them to another thread would.
        false if order.level() <= Level::Expert => deal(),
        false => site.queues.plain_deals.run(deal).await?,
    };
    Ok(match is_code {
        Some(true) => {
            ([(CACHE_CONTROL, "no-store")], share::encode(&dealt.puzzle) + "\n").into_response()
        }
        _ => super::json(write_dealt(&dealt), "no-store"),
    })
}

fn blame(name: &str) -> impl FnOnce(OrderError) -> Refusal {
    move |error| Refusal::bad_request(format!("{name}: {}", order_error(Language::English, &error)))
}
