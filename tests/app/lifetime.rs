//! Starting, following a file, restarting and stopping.

use std::fs;

use serde_json::json;

use crate::common::{finish, start};
use crate::server::{App, command, wait_for};

#[test]
fn a_busy_port_and_a_missing_source_are_named() {
    let data = tempfile::tempdir().unwrap();
    let app = App::start(data.path());
    let port = app.host.split_once(':').unwrap().1;
    let run = |flags: &str| finish(start(&mut command(data.path(), flags), ""));
    run(&format!("--port {port}")).is(2, "", &format!("port {port} is in use"));
    run("--port 0 Absent.java").is(2, "", "Absent.java");
}

#[test]
fn attempts_outlive_the_app_and_spare_other_files() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("notes.json"), "mine").unwrap();
    let app = App::start(data.path());
    // Two tabs go on from draft "a".
    for (id, time, replaces) in [("a", 1, None), ("b", 2, Some("a")), ("c", 3, Some("a"))] {
        let attempt = json!({ "id": id, "time": time, "source": format!("# 궁수 {id}") });
        app.ask("save-attempt", json!({ "attempt": attempt, "replaces": replaces }));
    }
    drop(app);

    let app = App::start(data.path());
    let kept = app.ask("attempts", json!({}));
    let sources: Vec<_> = kept.as_array().unwrap().iter().map(|attempt| &attempt["source"]).collect();
    assert_eq!(sources, ["# 궁수 c", "# 궁수 b"]);
    app.ask("clear-attempts", json!({}));
    let left: Vec<_> = fs::read_dir(data.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["notes.json"]);
}

#[test]
fn a_followed_file_is_sent_once_for_each_save_in_its_own_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("main.py");
    fs::write(&file, "print(1)").unwrap();
    let app = App::spawn(command(folder.path(), "--port 0").arg(&file));
    let first = app.ask("followed", json!({}));
    assert_eq!(first["file"], json!({ "name": "main.py", "source": "print(1)", "helpers": "" }));
    let poll = || app.ask("followed", json!({ "seen": first["saves"] })).get("file").cloned();
    assert_eq!(poll(), None);
    fs::write(&file, b"print(2) # \xC0\xFB").unwrap();
    assert_eq!(wait_for(poll)["source"], "print(2) # 적");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn neither_a_lost_tab_nor_ctrl_c_leaves_a_process() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::start(folder.path());
    // Each run holds a shared lock for as long as it lives.
    let start_sleeper = |app: &App, name: &str| {
        let path = folder.path().join(name);
        let lock = fs::File::create(&path).unwrap();
        let source = format!(
            "import fcntl, time\nfile = open({path:?})\nfcntl.flock(file, fcntl.LOCK_SH)\ntime.sleep(999)"
        );
        let job = app.ask("judge", json!({ "name": "main.py", "source": source }));
        let is_free = move || lock.try_lock().is_ok() && lock.unlock().is_ok();
        wait_for(|| (app.ask("progress", job.clone())["isOver"] == false && !is_free()).then_some(()));
        (job, is_free)
    };

    let (job, is_free) = start_sleeper(&app, "abandoned");
    std::thread::sleep(std::time::Duration::from_secs(12));
    assert_eq!(app.ask("progress", job)["wasStopped"], true);
    wait_for(|| is_free().then_some(()));

    let (_, is_free) = start_sleeper(&app, "interrupted");
    crate::common::interrupt(&app.child);
    assert_eq!(app.child.wait().unwrap().code(), Some(130));
    assert!(is_free());
}
