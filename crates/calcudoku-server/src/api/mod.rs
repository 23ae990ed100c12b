//! The JSON API, and its OpenAPI description.

mod daily;
mod parameters;
mod puzzle;
pub mod schema;
mod solve;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use utoipa::OpenApi;

use crate::limits::BODY_BYTES;
use crate::refusal::Refusal;
use crate::site::Site;

const DESCRIPTION: &str = "/api/v1/openapi.json";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Calcudoku",
        description = "Deal Calcudoku, Killer and Sudoku puzzles, and solve any other."
    ),
    components(schemas(schema::Game)),
    paths(puzzle::puzzle, daily::daily, solve::solve)
)]
struct Description;

pub fn routes() -> Router<Arc<Site>> {
    let unknown =
        async || Refusal::new(StatusCode::NOT_FOUND, format!("no such route: see {DESCRIPTION}"));
    let wrong_method = async || {
        Refusal::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "wrong method: the Allow header has the right one",
        )
    };
    Router::new()
        .route(puzzle::PATH, get(puzzle::puzzle))
        .route(daily::PATH, get(daily::daily))
        .route(solve::PATH, post(solve::solve).layer(DefaultBodyLimit::max(BODY_BYTES)))
        .route(DESCRIPTION, get(async || Json(Description::openapi())))
        .route("/api/{*unknown}", any(unknown))
        .method_not_allowed_fallback(wrong_method)
}

fn json(text: String, caching: &'static str) -> Response {
    ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, caching)], text).into_response()
}
