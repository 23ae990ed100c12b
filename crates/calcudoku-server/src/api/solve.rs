//! `POST /api/v1/solve`.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use calcudoku_core::notation::json::{Remarks, write_verdict};
use calcudoku_core::notation::{self, Assumptions, Letters};
use calcudoku_core::search::{self, Budget, Verdict};
use calcudoku_text::{Language, reading, verdict};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;

use super::parameters::{self, Parameters, one_of, parameter};
use super::schema;
use crate::limits::{BODY_BYTES, SENDING_TIME};
use crate::refusal::{Problem, Refusal};
use crate::site::SiteState;

pub const PATH: &str = "/api/v1/solve";
/// What a puzzle gets before it must queue with the hard ones.
const FIRST_TRY: Budget = Budget::of_steps(2_000_000);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Query {
    /// The game, where the text leaves it open. The default is `calcudoku`.
    #[param(value_type = Option<schema::Game>)]
    game: Option<String>,
    /// What the letter stands for in a cell named like `B3`. The default is `rows`.
    #[param(value_type = Option<schema::Letters>)]
    letters: Option<String>,
}

/// Solve a puzzle
///
/// The body is one puzzle of size 3 to 9, as UTF-8: JSON, a letter grid, a cage list, a Sudoku's
/// digits, a Killer as the forums post it, a Keen or Solo ID, or a share link.
/// The form is told from the text, whatever the Content-Type.
#[utoipa::path(post, path = PATH, tag = "Puzzles", params(Query),
    request_body(content(
        (String = "text/plain", example = "4:abbba_12,a3a7a3a7a7a3a7a3"),
        (schema::Puzzle = "application/json"),
    )),
    responses(
        (status = 200, description = "The verdict", body = schema::Verdict),
        (status = 400, description = "A mistake in the puzzle, and its place", body = Problem),
        (status = 408, description = "The body came too slowly", body = Problem),
        (status = 413, description = "The body is too large", body = Problem),
        (status = 503, description = "Too much work is waiting", body = Problem),
    ),
)]
pub async fn solve(
    State(site): SiteState,
    Parameters(query): Parameters<Query>,
    request: Request,
) -> Result<Response, Refusal> {
    let letters =
        parameter("letters", query.letters, read_letters, || one_of(["rows", "columns"]))?;
    let assumptions = Assumptions {
        letters: letters.unwrap_or_default(),
        variant: parameters::game(query.game)?,
    };
    let body = body(request).await?;
    let judging = |budget| {
        let body = body.clone();
        move || judge(&String::from_utf8_lossy(&body), assumptions, budget)
    };
    let answer = match site.queues.first_tries.run(judging(FIRST_TRY)).await?? {
        (answer, true) => answer,
        (_, false) => site.queues.searches.run(judging(Budget::DEFAULT)).await??.0,
    };
    Ok(super::json(answer, "no-store"))
}

fn read_letters(text: &str) -> Option<Letters> {
    serde_json::from_value(text.into()).ok()
}

async fn body(request: Request) -> Result<Bytes, Refusal> {
    match timeout(SENDING_TIME, Bytes::from_request(request, &())).await {
        Ok(Ok(body)) => Ok(body),
        Ok(Err(fault)) if fault.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Refusal::new(
            fault.status(),
            format!("the body is over the limit of {BODY_BYTES} bytes"),
        )),
        Ok(Err(_)) => Err(Refusal::bad_request("the body was cut off")),
        Err(_) => {
            let error =
                format!("the body did not arrive within {} seconds", SENDING_TIME.as_secs());
            Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, error))
        }
    }
}

/// The answer, and whether the budget was enough for all of it. One budget pays for the verdict
/// and the diagnosis, so that it bounds the whole request.
fn judge(
    text: &str,
    assumptions: Assumptions,
    mut budget: Budget,
) -> Result<(String, bool), Refusal> {
    let language = Language::English;
    let read = notation::read(text, assumptions);
    let read = read.map_err(|error| Refusal::bad_request(reading::error(language, &error)))?;
    let found = search::solve_within(&read.puzzle, &mut budget);
    let mut remarks = Remarks { notes: reading::notes(language, &read), ..Remarks::default() };
    let mut is_whole = found != Verdict::Undecided;
    if let Some(diagnosis) = search::diagnose(&read.puzzle, &found, budget) {
        remarks.diagnosis = verdict::diagnosis(language, &read.puzzle, &diagnosis);
        is_whole &= diagnosis.is_complete;
    }
    Ok((write_verdict(&read, &found, &remarks), is_whole))
}
