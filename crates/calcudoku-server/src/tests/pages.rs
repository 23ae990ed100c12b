use std::io::read_to_string;

use calcudoku_app::Page;
use calcudoku_core::notation::share;
use calcudoku_text::Language;
use flate2::read::GzDecoder;

use super::{Answer, Client, site};
use crate::site::Site;
use crate::{Build, Settings};

fn puzzle_code(page: &Answer) -> &str {
    page.between(r#"data-puzzle=""#, '"')
}

#[tokio::test]
async fn the_game_arrives_drawn_fresh_and_uncached() {
    let client = Client::new();
    let (first, second) = (client.get("/").await, client.get("/").await);
    assert_eq!((first.status, &*first.headers["cache-control"]), (200, "no-store"));
    assert_eq!(first.text().matches(r#"role="gridcell""#).count(), 36);
    assert_eq!(share::decode(puzzle_code(&first)).unwrap().size().get(), 6);
    assert_ne!(puzzle_code(&first), puzzle_code(&second));
    assert_eq!(first.between(r#"data-bundle=""#, '"'), "game");
}

#[tokio::test]
async fn a_shared_puzzle_is_drawn_and_a_broken_link_says_so() {
    let client = Client::new();
    let game = client.get("/").await;
    let code = puzzle_code(&game);
    let shared = client.get(&format!("/it/p/{code}")).await;
    assert_eq!((shared.status, puzzle_code(&shared)), (200, code));

    for broken in [&code[..10], "%22%3E%3Cb%3E", "\"onload=\"x"] {
        let page = client.get(&format!("/p/{broken}")).await;
        assert_eq!(page.status, 404);
        assert!(page.text().contains("This link holds no puzzle"));
        assert!(page.text().contains("cut off or mistyped"));
        assert!(!page.text().contains("\"onload"));
    }
    let of_version_two = client.get("/p/6eL4E").await;
    assert!(of_version_two.text().contains("made by a newer release"));
}

#[tokio::test]
async fn nothing_is_served_from_the_working_folder() {
    for path in ["/Cargo.toml", "/src/lib.rs", "/../../Cargo.toml", "/it/nowhere"] {
        let page = Client::new().get(path).await;
        assert_eq!(
            (page.status, &*page.headers["content-type"]),
            (404, "text/html; charset=utf-8")
        );
        assert!(page.text().contains("noindex"));
    }
}

#[tokio::test]
async fn every_page_tells_search_engines_its_public_addresses() {
    let client = Client::of(site(Some("https://example.org")));
    let sitemap = client.get("/sitemap.xml").await;
    for page in Page::listed() {
        let url = |language| format!("https://example.org{}", page.path(language));
        for language in Language::ALL {
            let answer = client.get_with(&page.path(language), ("host", "forged.test")).await;
            assert_eq!(answer.between("<title>", '<'), language.say(page.words().title));
            assert_eq!(
                answer.between(r#""description" content=""#, '"'),
                language.say(page.words().description)
            );
            assert_eq!(answer.between(r#""canonical" href=""#, '"'), url(language));
            assert_eq!(
                answer.between(r#""alternate" hreflang="it" href=""#, '"'),
                url(Language::Italian)
            );
            assert!(!answer.text().contains("forged") && !answer.text().contains("noindex"));
            assert!(sitemap.text().contains(&format!("<loc>{}</loc>", url(language))));
        }
    }
    let robots = client.get("/robots.txt").await;
    assert_eq!(robots.between("Sitemap: ", '\n'), "https://example.org/sitemap.xml");
    assert!(robots.headers.contains_key("strict-transport-security"));
}

#[tokio::test]
async fn every_answer_has_the_security_headers() {
    let client = Client::new();
    for path in ["/", "/nowhere", "/healthz", "/sw.js", "/api/v1/puzzle?size=0", "/assets/a/b"] {
        let headers = client.get(path).await.headers;
        let policy = &headers["content-security-policy"];
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe-inline"));
        assert_eq!(headers["x-content-type-options"], "nosniff");
        assert!(!headers.contains_key("set-cookie"));
    }
}

#[tokio::test]
async fn each_page_has_a_nonce_of_its_own() {
    let client = Client::new();
    let (first, second) = (client.get("/").await, client.get("/").await);
    let allowed = format!("'nonce-{}'", first.between(r#"<script nonce=""#, '"'));
    assert!(first.headers["content-security-policy"].contains(&allowed));
    assert!(!second.headers["content-security-policy"].contains(&allowed));
}

#[tokio::test]
async fn a_page_is_compressed_for_a_client_that_takes_it() {
    let page = Client::new().get_with("/guide", ("accept-encoding", "gzip, br")).await;
    assert_eq!(page.headers["content-encoding"], "gzip");
    assert!(read_to_string(GzDecoder::new(&*page.body)).unwrap().starts_with("<!DOCTYPE html>"));
}

#[tokio::test]
async fn an_asset_comes_in_the_best_coding_and_lasts_for_ever() {
    let (client, path) = (Client::new(), site(None).asset_path("site.wasm"));
    for (accepted, body, coding) in [
        ("gzip, br", "brotli", Some("br")),
        ("gzip", "gzip", Some("gzip")),
        ("zstd", "plain", None),
    ] {
        let asset = client.get_with(&path, ("accept-encoding", accepted)).await;
        assert_eq!(
            (asset.text(), asset.headers.get("content-encoding").map(|each| &**each)),
            (body, coding)
        );
        assert_eq!(asset.headers["content-type"], "application/wasm");
        assert_eq!(asset.headers["cache-control"], "public, max-age=31536000, immutable");
    }
}

#[tokio::test]
async fn what_belongs_to_another_release_is_missing_and_never_html() {
    let (own, other) = (site(None), site(Some("https://example.org")));
    let kept = format!("/offline/{}/0", other.release);
    for path in [
        other.asset_path("site.wasm"),
        own.asset_path("none.js"),
        own.asset_path(""),
        "/assets/old.js".into(),
        kept,
    ] {
        let answer = Client::new().get(&path).await;
        assert_eq!((answer.status, answer.text()), (404, "no such asset\n"), "{path}");
        assert_eq!(answer.headers["cache-control"], "no-store");
    }
}

#[test]
fn a_build_without_the_wasm_refuses_to_serve() {
    let refused = Site::new(&Build { digest: 0, files: &[] }, Settings::load().unwrap());
    assert!(refused.err().unwrap().to_string().contains("`site` feature"));
}
