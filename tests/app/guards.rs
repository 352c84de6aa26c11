//! Nobody but the app's own page gets in.

use serde_json::json;

use crate::common::assert_has;
use crate::server::App;

const PROGRAM: &[u8] = br#"{"name":"notes.txt","source":"?"}"#;

#[test]
fn a_request_without_the_token_or_from_elsewhere_starts_no_job() {
    let data = tempfile::tempdir().unwrap();
    let app = App::start(data.path());
    assert!(app.host.starts_with("127.0.0.1:"));
    let (right, port) = (format!("Bearer {}", app.token), app.host.split_once(':').unwrap().1);
    let (host, token) = (("Host", &*app.host), ("Authorization", &*right));
    let (renamed, longer) = (format!("example.invalid:{port}"), format!("{right}0"));
    let origins =
        [format!("http://{renamed}"), format!("http://{}0", app.host), format!("https://{}", app.host)];
    let refused: [(&[(&str, &str)], u16); 12] = [
        (&[host], 401),
        (&[host, ("Authorization", "Bearer ")], 401),
        (&[host, ("Authorization", &right[..right.len() - 1])], 401),
        (&[host, ("Authorization", &longer)], 401),
        (&[token], 403),
        (&[("Host", &renamed), token], 403),
        (&[("Host", "127.0.0.1"), token], 403),
        (&[("Host", &renamed), token, ("Origin", &origins[0])], 403),
        (&[host, token, ("Origin", &origins[0])], 403),
        (&[host, token, ("Origin", &origins[1])], 403),
        (&[host, token, ("Origin", &origins[2])], 403),
        (&[host, token, ("Origin", "null")], 403),
    ];
    for (headers, status) in refused {
        for route in
            ["judge", "attempts", "followed", "run", "search", "add-library", "add-zip", "save-problem"]
        {
            assert_eq!(
                app.send(&format!("POST /api/{route}"), headers, PROGRAM).status,
                status,
                "{headers:?}"
            );
        }
    }
    assert_eq!(app.send(&format!("POST /api/judge?token={}", app.token), &[host], PROGRAM).status, 401);

    // Jobs are numbered from 1, so none came before this.
    let admitted =
        app.send("POST /api/judge", &[host, token, ("Origin", &format!("http://{}", app.host))], PROGRAM);
    assert_eq!((admitted.status, admitted.body), (200, json!({ "job": 1 }).to_string()));
}

#[test]
fn the_page_needs_the_token_and_comes_with_a_policy() {
    let data = tempfile::tempdir().unwrap();
    let app = App::start(data.path());
    let get = |query: &str, host: &str| app.send(&format!("GET /{query}"), &[("Host", host)], b"");
    let query = format!("?token={}", app.token);
    assert_eq!(get("", &app.host).status, 401);
    assert_eq!(get("?token=0", &app.host).status, 401);
    assert_eq!(get(&query, "example.invalid").status, 403);

    let page = get(&format!("{query}&locale=ko"), &app.host);
    assert_has(
        &page.head,
        &["default-src 'none'", "connect-src 'self'", "frame-ancestors 'none'", "no-store"],
    );
    assert_has(&page.body, &["채점하기"]);
    assert!(!page.head.contains("unsafe-") && !page.body.contains(&app.token));
    assert_ne!(App::start(data.path()).token, app.token);
}

#[test]
fn a_large_or_malformed_request_is_refused_with_its_cause() {
    let data = tempfile::tempdir().unwrap();
    let app = App::start(data.path());
    let escaping = json!({ "attempt": { "id": "../outside", "time": 0, "source": "" } }).to_string();
    let off_the_wall = json!({ "source": "", "board": "3 3 1 000 000 111", "at": [0, 1, 3] }).to_string();
    for (route, body, status, cause) in [
        ("judge", vec![b' '; (1 << 20) + 1], 413, "up to 1024 KB"),
        ("judge", b"{}".to_vec(), 400, "source"),
        ("save-attempt", escaping.into_bytes(), 400, "not an id"),
        ("trace", off_the_wall.into_bytes(), 400, "column"),
        ("save-problem", vec![b' '; (1 << 20) + 1], 413, "up to 1024 KB"),
        ("add-zip?name=big.zip", vec![b' '; (1 << 20) + 1], 422, "cannot read big.zip"),
        ("add-library", br#"{"path":"problems"}"#.to_vec(), 422, "full path"),
        ("nothing", Vec::new(), 404, "nothing"),
    ] {
        let response = app.post(route, &body);
        assert_eq!(response.status, status, "{}", response.body);
        assert_has(&response.body, &[cause]);
    }
}
