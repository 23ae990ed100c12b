//! The server, as a client sees it.

mod api;
mod connections;
mod pages;

use std::collections::HashMap;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use serde::de::DeserializeOwned;

use crate::site::Site;
use crate::{Build, File, Settings};

const fn file(name: &'static str, plain: &'static [u8]) -> File {
    File { name, plain, brotli_and_gzip: None }
}

static BUILD: Build = Build {
    digest: 1,
    files: &[
        file("daily.txt", include_bytes!("../../../../public/daily.txt")),
        file("game.wasm", b"game"),
        File { brotli_and_gzip: Some([b"brotli", b"gzip"]), ..file("site.wasm", b"plain") },
    ],
};

fn site(public_url: Option<&str>) -> Site {
    let public_url = public_url.map(|url| url.parse().unwrap());
    Site::new(&BUILD, Settings { public_url, ..Settings::load().unwrap() }).unwrap()
}

struct Client(Router);

struct Answer {
    status: u16,
    headers: HashMap<String, String>,
    body: Vec<u8>,
}

impl Client {
    fn new() -> Self {
        Self::of(site(None))
    }

    fn of(site: Site) -> Self {
        Self(crate::router(site))
    }

    async fn get(&self, path: &str) -> Answer {
        self.get_with(path, ("accept", "*/*")).await
    }

    async fn get_with(&self, path: &str, (name, value): (&str, &str)) -> Answer {
        self.send(Request::get(path).header(name, value).body(Body::empty()).unwrap()).await
    }

    async fn post(&self, path: &str, body: impl Into<Body>) -> Answer {
        self.send(Request::post(path).body(body.into()).unwrap()).await
    }

    async fn send(&self, request: Request<Body>) -> Answer {
        let answer = TowerToHyperService::new(self.0.clone()).call(request).await.unwrap();
        let (head, body) = answer.into_parts();
        let headers = head.headers.iter();
        Answer {
            status: head.status.as_u16(),
            headers: headers
                .map(|(name, value)| (name.to_string(), value.to_str().unwrap().into()))
                .collect(),
            body: to_bytes(body, usize::MAX).await.unwrap().into(),
        }
    }
}

impl Answer {
    fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    fn json<T: DeserializeOwned>(&self, status: u16) -> T {
        assert_eq!(self.status, status, "{}", self.text());
        assert_eq!(self.headers["content-type"], "application/json");
        serde_json::from_slice(&self.body).unwrap()
    }

    /// What stands between the first `before` and the next `after`.
    fn between(&self, before: &str, after: char) -> &str {
        let (_, rest) = self.text().split_once(before).unwrap_or_else(|| panic!("no {before}"));
        rest.split(after).next().unwrap()
    }
}
