use calcudoku_core::deal::{Dealer, Order};
use calcudoku_core::notation::json::write_dealt;
use calcudoku_core::puzzle::{Level, Size};
use serde_json::{Value, json};

use super::Client;
use crate::api::schema::{Dealt, Letters, Operation, Solutions, Verdict};
use crate::limits::BODY_BYTES;
use crate::refusal::Problem;

const SOLVE: &str = "/api/v1/solve";

#[tokio::test]
async fn a_seed_gives_the_dealers_own_puzzle_at_every_level() {
    let client = Client::new();
    for level in Level::ALL {
        let key = level.key().to_uppercase();
        let answer = client.get(&format!("/api/v1/puzzle?size=5&level={key}&seed=7")).await;
        let order = Order::new(Size::clamped(5), level).unwrap();
        assert_eq!(answer.text(), write_dealt(&Dealer::default().deal(order, 7)));
        assert_eq!(answer.json::<Dealt>(200).size, 5);
    }
}

#[tokio::test]
async fn with_no_parameters_it_deals_a_fresh_6x6_medium_that_is_never_cached() {
    let client = Client::new();
    let (first, second) = (client.get("/api/v1/puzzle").await, client.get("/api/v1/puzzle").await);
    let dealt: Dealt = first.json(200);
    assert_eq!((dealt.size, dealt.level), (6, Level::Medium));
    assert_ne!(first.body, second.body);
    assert_eq!(first.headers["cache-control"], "no-store");
}

#[tokio::test]
async fn operations_are_chosen_or_hidden() {
    use Operation::*;
    let client = Client::new();
    for (query, expected) in [
        ("operations=*/", &[Multiply, Divide][..]),
        ("operations=%C3%97,%C3%B7", &[Multiply, Divide]),
        ("operations=+-", &[Add, Subtract]),
        ("operations=%2B", &[Add]),
        ("hide_operations=true", &[Hidden]),
    ] {
        let path = format!("/api/v1/puzzle?size=9&level=expert&seed=1&{query}");
        let cages = client.get(&path).await.json::<Dealt>(200).cages;
        let used: Vec<_> =
            cages.into_iter().map(|cage| cage.op).filter(|op| *op != Given).collect();
        assert!(used.iter().all(|op| expected.contains(op)), "{query}");
        assert!(expected.iter().all(|op| used.contains(op)), "{query}");
    }
}

#[tokio::test]
async fn a_bad_parameter_is_named_with_what_it_may_be() {
    let client = Client::new();
    for (request, expected) in [
        ("puzzle?size=10", r#"size must be 3, 4, 5, 6, 7, 8 or 9, not "10""#),
        ("puzzle?size=", r#"size must be 3, 4, 5, 6, 7, 8 or 9, not """#),
        ("puzzle?level=%ff", "level must be easy, medium, hard, expert, master or grandmaster"),
        ("puzzle?seed=-1", "seed must be a whole number from 0 to 18446744073709551615"),
        ("puzzle?hide_operations=yes", "hide_operations must be true or false"),
        ("puzzle?operations=%5E", "operations must be any of + - * /"),
        ("puzzle?size=4&level=grandmaster", "level: Grandmaster starts at 5×5"),
        ("puzzle?hide_operations=true", "hide_operations: Operations can be hidden only from"),
        ("puzzle?operations=/", "operations: "),
        ("puzzle?size=4&size=5", "in the query: duplicate field `size`"),
        ("daily", "date is needed"),
        ("daily?date=2027-02-29", "date must be a day of the calendar"),
        ("daily?date=2027-01-31&size=5", "size must be 4, 6 or 9"),
    ] {
        let Problem { error } = client.get(&format!("/api/v1/{request}")).await.json(400);
        assert!(error.starts_with(expected), "{request}: {error}");
    }
}

#[tokio::test]
async fn a_day_has_its_own_solved_puzzles() {
    let client = Client::new();
    let sunday = client.get("/api/v1/daily?date=2027-01-31").await;
    let dealt: Dealt = sunday.json(200);
    assert_eq!((dealt.size, dealt.level), (6, Level::Grandmaster));
    assert_eq!(sunday.body, Client::new().get("/api/v1/daily?date=2027-01-31&size=6").await.body);
    for (date, size) in [("2027-02-01", 6), ("0001-01-01", 4), ("9999-12-31", 9)] {
        let other = client.get(&format!("/api/v1/daily?date={date}&size={size}")).await;
        assert_eq!(usize::from(other.json::<Dealt>(200).size), size);
        assert_ne!(other.body, sunday.body);
    }
}

#[tokio::test]
async fn a_dealt_puzzle_is_judged_unique_with_its_own_solution() {
    let client = Client::new();
    let answer = client.get("/api/v1/puzzle?size=9&level=expert&seed=3").await;
    let dealt: Dealt = answer.json(200);
    let verdict: Verdict = client.post(SOLVE, answer.body).await.json(200);
    assert_eq!((verdict.verdict, verdict.solutions), (Solutions::Unique, vec![dealt.solution]));
    assert_eq!(verdict.puzzle.cages, dealt.cages);
}

#[tokio::test]
async fn several_solutions_and_none_are_told_apart() {
    let client = Client::new();
    let several: Verdict = client.post(SOLVE, "4:abbba_12,a3a7a3a7a7a3a7a3").await.json(200);
    assert_eq!((several.verdict, several.solutions.len()), (Solutions::Several, 2));
    let none: Verdict = client.post(SOLVE, "4:abbba_12,a3a7a3a7a7a3a7a9").await.json(200);
    assert_eq!((none.verdict, none.solutions.len()), (Solutions::None, 0));
    assert!(none.diagnosis.concat().contains("9+"), "{:?}", none.diagnosis);
}

#[tokio::test]
async fn letters_are_rows_unless_the_query_says_columns() {
    const LIST: &str = "6+ A1 A2 A3\n6+ B1 B2 B3\n6+ C1 C2 C3";
    let client = Client::new();
    for (query, letters, second) in
        [("", Letters::Rows, [0, 1]), ("?letters=columns", Letters::Columns, [1, 0])]
    {
        let verdict: Verdict = client.post(&format!("{SOLVE}{query}"), LIST).await.json(200);
        assert_eq!((verdict.letters, verdict.puzzle.cages[0].cells[1]), (Some(letters), second));
    }
}

#[tokio::test]
async fn every_refusal_is_json() {
    let client = Client::new();
    for (answer, status, expected) in [
        (client.post(SOLVE, "AAB\nCC\nCDB\nA 3+ B 4+ C 6+ D 1").await, 400, "Line 2"),
        (client.post(SOLVE, vec![0xff, 0xfe, 0]).await, 400, "UTF-8"),
        (client.post(SOLVE, " ".repeat(BODY_BYTES + 1)).await, 413, "65536 bytes"),
        (client.post("/api/v1/solve?letters=up", "").await, 400, "rows or columns"),
        (client.get(SOLVE).await, 405, "Allow"),
        (client.get("/api/v2/puzzle").await, 404, "openapi.json"),
    ] {
        let Problem { error } = answer.json(status);
        assert!(error.contains(expected), "{error}");
    }
    assert_eq!(client.get(SOLVE).await.headers["allow"], "POST");
}

#[tokio::test]
async fn the_description_has_every_route_and_every_schema_that_it_names() {
    let answer = Client::new().get("/api/v1/openapi.json").await;
    let description: Value = answer.json(200);
    let paths: Vec<_> = description["paths"].as_object().unwrap().keys().collect();
    assert_eq!(paths, ["/api/v1/daily", "/api/v1/puzzle", "/api/v1/solve"]);
    let levels = &description["components"]["schemas"]["Level"];
    assert_eq!(*levels, json!({ "type": "string", "enum": Level::ALL }));
    let daily_size = &description["paths"]["/api/v1/daily"]["get"]["parameters"][1];
    assert!(daily_size.to_string().contains(r#""enum":[4,6,9]"#), "{daily_size}");
    let references: Vec<_> = answer.text().split(r##""$ref":"#"##).skip(1).collect();
    assert!(!references.is_empty());
    for rest in references {
        let pointer = rest.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }
}

#[tokio::test]
async fn every_call_takes_the_game() {
    let client = Client::new();
    for game in ["killer", "sudoku"] {
        let answer = client.get(&format!("/api/v1/puzzle?game={game}&size=9&level=hard")).await;
        let dealt: Dealt = answer.json(200);
        assert_eq!((dealt.game.as_deref(), dealt.cages.is_empty()), (Some(game), game == "sudoku"));
        let verdict: Verdict = client.post(SOLVE, answer.body).await.json(200);
        assert_eq!(
            (verdict.solutions, verdict.puzzle.givens),
            (vec![dealt.solution], dealt.givens)
        );
        let daily: Dealt =
            client.get(&format!("/api/v1/daily?game={game}&date=2027-01-31")).await.json(200);
        assert_eq!(
            (daily.game.as_deref(), daily.size),
            (Some(game), if game == "killer" { 9 } else { 6 })
        );
    }
    let cages = "AABB\nCCDD\nEEFF\nGGHH\nA 3 B 7 C 7 D 3 E 3 F 7 G 7 H 3";
    let verdict: Verdict = client.post(&format!("{SOLVE}?game=killer"), cages).await.json(200);
    assert_eq!(verdict.puzzle.game.as_deref(), Some("killer"));
    for (query, cause) in [
        ("game=kakuro", "game must be calcudoku, killer or sudoku"),
        ("game=killer&size=5", "size must be 4, 6 or 9"),
        ("game=sudoku&level=master", "level: Master starts at 9×9"),
        ("game=killer&operations=add", "operations: A Killer Sudoku has no operations"),
    ] {
        let problem = client.get(&format!("/api/v1/puzzle?{query}")).await;
        assert!(problem.status == 400 && problem.text().contains(cause), "{}", problem.text());
    }
}
