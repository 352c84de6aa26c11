//! Libraries, and the problems that a learner adds.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{assert_has, finish, start};
use crate::server::{App, command};

fn write_problem(folder: &Path, title: &str) {
    fs::create_dir_all(folder).unwrap();
    let metadata = format!("title: '{title}'\nexternalLink: 'javascript:alert(1)'");
    for (name, text) in [
        ("metadata.yaml", &*metadata),
        ("description.md", title),
        ("sample.in", title),
        ("sample.out", title),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
}

fn page(app: &App, query: &str) -> String {
    app.send(&format!("GET /?token={}&{query}", app.token), &[("Host", &app.host)], b"").body
}

fn keys(app: &App, words: &str) -> Vec<Value> {
    let found = app.ask("search", json!({ "words": words }));
    found["problems"].as_array().unwrap().iter().map(|problem| problem["key"].clone()).collect()
}

#[test]
fn a_librarys_titles_statements_and_samples_stay_text() {
    let (data, library) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write_problem(&library.path().join("주 1/a"), "</script></textarea></title><marquee>");
    let app = App::start(data.path());
    let quoted = format!(" \"{}\"", library.path().display());
    assert_eq!(app.ask("add-library", json!({ "path": quoted })), json!({ "library": 1 }));

    let page = page(&app, "problem=%EC%A3%BC+1%2Fa");
    assert_has(&page, &["&lt;marquee&gt;", "id=\"screen-input\""]);
    for absent in ["<marquee", "javascript:alert", "id=\"screen-board\"", "id=\"hint-game\""] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn two_libraries_may_share_an_id_and_a_removed_one_keeps_its_files() {
    let (data, root) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let app = App::start(data.path());
    for week in ["first", "second"] {
        write_problem(&root.path().join(week).join("A"), &format!("Of the {week} week"));
        app.ask("add-library", json!({ "path": root.path().join(week) }));
    }
    drop(app);

    let app = App::start(data.path());
    assert_has(&page(&app, "problem=A"), &["Of the first week"]);
    let [first, second] = &keys(&app, "week")[..] else { panic!("two problems") };
    assert!(first == "A" && Path::new(second.as_str().unwrap()).ends_with("second/A"), "{second}");
    for library in app.ask("libraries", json!({})).as_array().unwrap() {
        app.ask("remove-library", json!({ "path": library["path"] }));
    }
    assert_eq!(keys(&app, ""), ["castle-defense"]);
    assert_has(&page(&app, "problem=A"), &["The problem A was not found"]);
    assert!(root.path().join("first/A/sample.in").exists());
}

#[test]
fn the_flag_names_the_first_problem_or_a_cause() {
    let data = tempfile::tempdir().unwrap();
    write_problem(&data.path().join("mine"), "From the flag");
    let app = App::spawn(command(data.path(), "--port 0").arg("--problem").arg(data.path().join("mine")));
    assert_has(&page(&app, ""), &["<title>From the flag"]);
    finish(start(&mut command(data.path(), "--port 0 --problem absent"), "")).is(2, "", "absent");
}

#[test]
fn a_typed_problem_is_checked_kept_and_changed() {
    let data = tempfile::tempdir().unwrap();
    let app = App::start(data.path());
    let typed = |samples: Value, reference: &str| {
        json!({
            "title": "CON: a/b", "statement": "", "seconds": 1.5, "tolerance": null, "samples": samples,
            "reference": { "source": reference, "language": (!reference.is_empty()).then_some("pypy") },
            "generator": { "source": "", "language": null },
        })
    };
    let refused =
        app.post("save-problem", json!({ "typed": typed(json!([["1", " "]]), "") }).to_string().as_bytes());
    assert_eq!((refused.status, refused.body.contains("has no output")), (422, true));

    let first = typed(json!([["1\n", "2\n"], ["3\n", ""]]), "print(2)");
    let key = json!({ "problem": app.ask("save-problem", json!({ "typed": first }))["problem"] });
    assert_eq!(app.ask("typed-problem", key.clone()), first);
    let changed = json!({ "problem": key["problem"], "typed": typed(json!([["5 \r\n\r\n", "6"]]), "") });
    assert_eq!(app.ask("save-problem", changed), key);
    assert_eq!(app.ask("typed-problem", key.clone()), typed(json!([["5\n", "6\n"]]), ""));

    app.ask("remove-problem", json!({ "problem": "my/.." }));
    assert_eq!(keys(&app, "a/b"), [key["problem"].clone()]);
    app.ask("remove-problem", key);
    assert_eq!(keys(&app, ""), ["castle-defense"]);
}
