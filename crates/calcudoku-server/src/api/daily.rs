//! `GET /api/v1/daily`.

use axum::extract::State;
use axum::response::Response;
use calcudoku_core::calendar::Date;
use calcudoku_core::daily::{Almanac, KINDS};
use calcudoku_core::deal::Dealt;
use calcudoku_core::notation::json::write_dealt;
use calcudoku_core::puzzle::Rules;
use calcudoku_core::search::{Budget, Verdict, solve};
use serde::Deserialize;
use utoipa::IntoParams;

use super::parameters::{self, Parameters, parameter};
use super::schema;
use crate::refusal::{Problem, Refusal};
use crate::site::SiteState;

pub const PATH: &str = "/api/v1/daily";
const DATES: &str = "a day of the calendar, written as 2027-01-31";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Query {
    /// The player's own date, which the server cannot know.
    #[param(value_type = String, format = Date, example = "2027-01-31")]
    date: Option<String>,
    /// The side of the grid. The default is 6, but the day's Killer is 9.
    #[param(value_type = Option<schema::DailySize>, inline)]
    size: Option<String>,
    /// The default is `calcudoku`.
    #[param(value_type = Option<schema::Game>)]
    game: Option<String>,
}

/// Get a day's puzzle
///
/// It is the same for everyone, in every release.
#[utoipa::path(get, path = PATH, tag = "Puzzles", params(Query), responses(
    (status = 200, description = "The puzzle, with its solution", body = schema::Dealt),
    (status = 400, description = "A bad parameter", body = Problem),
    (status = 503, description = "Too much work is waiting", body = Problem),
))]
pub async fn daily(
    State(site): SiteState,
    Parameters(query): Parameters<Query>,
) -> Result<Response, Refusal> {
    let date = parameter("date", query.date, Date::parse, || DATES.into())?;
    let date = date.ok_or_else(|| Refusal::bad_request(format!("date is needed: {DATES}")))?;
    let variant = parameters::game(query.game)?;
    let kinds = KINDS.into_iter().filter(|rules| rules.variant() == variant);
    let size = parameters::size(query.size, kinds.map(Rules::size))?;
    let rules = Rules::at_least(variant, size);
    let shared = site.clone();
    let dealt = site.queues.first_tries.run(move || solved(&shared.almanac, date, rules)).await?;
    let dealt =
        dealt.ok_or_else(|| Refusal::failed(format!("daily.txt has no fair {size} for {date}")))?;
    Ok(super::json(write_dealt(&dealt), "public, max-age=86400"))
}

fn solved(almanac: &Almanac, date: Date, rules: Rules) -> Option<Dealt> {
    let (puzzle, level) = almanac.puzzle(date, rules)?;
    match solve(&puzzle, Budget::DEFAULT) {
        Verdict::Unique(solution) => Some(Dealt { puzzle, solution, level }),
        _ => None,
    }
}
