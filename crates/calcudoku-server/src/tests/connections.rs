//! Slow and rude clients. The clock is Tokio's paused one, so no test really waits.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
use tokio::net::TcpStream;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

use super::{BUILD, Client, site};
use crate::connections::serve;
use crate::limits::{HEAD_BYTES, LARGE_REQUESTS, SENDING_TIME, SMALL_BYTES, UNSENT_BYTES};
use crate::room::Room;
use crate::{Server, Settings};

/// A connection that holds so many unread bytes each way, and the task that serves it.
fn connect(capacity: usize) -> (DuplexStream, JoinHandle<()>) {
    connect_in(&Room::default(), capacity)
}

fn connect_in(room: &Room, capacity: usize) -> (DuplexStream, JoinHandle<()>) {
    let (client, server) = duplex(capacity);
    let server = room.meter(server);
    let serving = tokio::spawn(async {
        let (_running, stopped) = watch::channel(());
        serve(server, Client::new().0, stopped).await;
    });
    (client, serving)
}

async fn rest_of(mut stream: impl AsyncReadExt + Unpin) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test(start_paused = true)]
async fn headers_that_trickle_in_are_given_up_on() {
    let (mut client, _) = connect(1024);
    let start = Instant::now();
    client.write_all(b"GET / HTTP/1.1\r\nx: ").await.unwrap();
    while client.write_all(b"x").await.is_ok() {
        sleep(Duration::from_secs(3)).await;
    }
    assert!((SENDING_TIME..2 * SENDING_TIME).contains(&start.elapsed()));
}

#[tokio::test(start_paused = true)]
async fn a_body_that_never_ends_gets_a_408() {
    let (mut client, _) = connect(4096);
    client.write_all(b"POST /api/v1/solve HTTP/1.1\r\ncontent-length: 99\r\n\r\n4:").await.unwrap();
    assert!(rest_of(client).await.starts_with("HTTP/1.1 408"));
}

#[tokio::test(start_paused = true)]
async fn a_client_that_never_reads_is_dropped() {
    let (mut client, serving) = connect(64);
    let start = Instant::now();
    client.write_all(b"GET /healthz HTTP/1.1\r\n\r\n").await.unwrap();
    serving.await.unwrap();
    assert_eq!(start.elapsed(), SENDING_TIME);
}

#[tokio::test(start_paused = true)]
async fn headers_are_refused_from_the_stated_limit() {
    const BARE: &str = "GET /healthz HTTP/1.1\r\nx: \r\n\r\n";
    for (length, status) in [(HEAD_BYTES, 200), (HEAD_BYTES + 1, 431), (2 * HEAD_BYTES, 431)] {
        let (mut client, _) = connect(4 * HEAD_BYTES);
        let request = BARE.replace("x: ", &format!("x: {}", "x".repeat(length - BARE.len())));
        client.write_all(request.as_bytes()).await.unwrap();
        assert!(rest_of(client).await.starts_with(&format!("HTTP/1.1 {status}")), "{length}");
    }
}

#[tokio::test(start_paused = true)]
async fn only_so_many_large_requests_are_read_at_once_and_small_ones_always() {
    let room = Room::default();
    let upload = format!(
        "POST /api/v1/solve HTTP/1.1\r\ncontent-length: 60000\r\n\r\n{}",
        " ".repeat(4 * SMALL_BYTES)
    );
    let (mut clients, mut read) = (Vec::new(), 0);
    for _ in 0..LARGE_REQUESTS + 5 {
        let (mut client, _) = connect_in(&room, 1024);
        let sent = timeout(Duration::from_millis(1), client.write_all(upload.as_bytes())).await;
        read += usize::from(sent.is_ok());
        clients.push(client);
    }
    assert_eq!(read, LARGE_REQUESTS);
    let (mut client, _) = connect_in(&room, 1024);
    client.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").await.unwrap();
    assert!(rest_of(client).await.ends_with("ok\n"));
}

#[tokio::test]
async fn a_large_request_ends_its_connection_and_so_frees_its_place() {
    for (padding, closes) in [(0, false), (SMALL_BYTES, true)] {
        let answer = Client::new().post("/api/v1/solve", " ".repeat(padding)).await;
        assert_eq!(answer.headers.contains_key("connection"), closes);
    }
}

#[tokio::test]
async fn large_pages_are_refused_while_too_many_wait_for_their_clients() {
    let site = site(None);
    let unsent = site.room.hold_answer(vec![0; UNSENT_BYTES].into()).unwrap();
    let client = Client::of(site);
    assert_eq!(client.get("/solver").await.status, 503);
    drop(unsent);
    assert_eq!(client.get("/solver").await.status, 200);
}

#[tokio::test]
async fn slow_work_holds_up_no_page_and_no_quicker_job() {
    let site = site(None);
    let _busy = [site.queues.searches.occupy(), site.queues.custom_deals.occupy()];
    let client = Client::of(site);
    for path in
        ["/daily", "/solver", "/api/v1/puzzle?level=master", "/api/v1/daily?date=2027-01-01"]
    {
        assert_eq!(client.get(path).await.status, 200, "{path}");
    }
    assert_eq!(client.post("/api/v1/solve", "4:abbba_12,a3a7a3a7a7a3a7a3").await.status, 200);
}

#[tokio::test]
async fn stopping_finishes_the_request_in_hand_and_takes_no_other() {
    const PUZZLE: &str = "4:abbba_12,a3a7a3a7a7a3a7a3";
    let settings = Settings { addr: "127.0.0.1:0".parse().unwrap(), ..Settings::load().unwrap() };
    let server = Server::bind(&BUILD, settings).await.unwrap();
    let addr = server.addr();
    let (stop, stopped) = oneshot::channel::<()>();
    let running = tokio::spawn(server.run(async { _ = stopped.await }));

    let idle = TcpStream::connect(addr).await.unwrap();
    let mut busy = TcpStream::connect(addr).await.unwrap();
    let length = PUZZLE.len();
    let head = format!(
        "POST /api/v1/solve HTTP/1.1\r\nexpect: 100-continue\r\ncontent-length: {length}\r\n\r\n"
    );
    busy.write_all(head.as_bytes()).await.unwrap();
    busy.read_u8().await.unwrap();

    drop(stop);
    assert_eq!(rest_of(idle).await, "");
    assert!(TcpStream::connect(addr).await.is_err());
    busy.write_all(PUZZLE.as_bytes()).await.unwrap();
    assert!(rest_of(busy).await.contains(r#""verdict":"several""#));
    running.await.unwrap();
}
