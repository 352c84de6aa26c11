//! The stepper, in a real terminal: a tmux server of the test's own.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::common::{CASTLE, assert_has};
use crate::run::{BOARD, full_board};

/// Pipes the board in, then reports the exit code and whether the terminal's settings survived.
const SCRIPT: &str = r#"
before=$(stty -g)
cat board.txt | sh -c 'echo $$ > pid; exec "$0" replay --locale en --at 1,2,3' "$CASTLE"
code=$?
[ "$(stty -g)" = "$before" ] && echo "restored, exit $code"
read -r _
"#;

struct Session(TempDir);

impl Session {
    fn start(board: &str, width: usize, height: usize, term: &str) -> Self {
        let session = Self(tempfile::tempdir().unwrap());
        fs::write(session.0.path().join("board.txt"), board).unwrap();
        let [width, height] = [width, height].map(|size| size.to_string());
        let [castle, term] = [format!("CASTLE={CASTLE}"), format!("TERM={term}")];
        session.tmux(&[
            "new-session",
            "-d",
            "-x",
            &width,
            "-y",
            &height,
            "env",
            &castle,
            &term,
            "sh",
            "-c",
            SCRIPT,
        ]);
        session
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-S", "socket", "-f", "/dev/null"]).args(arguments).current_dir(self.0.path());
        String::from_utf8(tmux.output().expect("tmux is not installed").stdout).unwrap()
    }

    fn press(&self, keys: &[&str]) {
        self.tmux(&[&["send-keys"], keys].concat());
    }

    /// Waits until the screen shows all of `parts`. The bound only keeps a failure from hanging.
    #[track_caller]
    fn expect(&self, parts: &[&str]) {
        let screen = || self.tmux(&["capture-pane", "-p", "-J"]);
        for _ in 0..1200 {
            let screen = screen();
            if parts.iter().all(|part| screen.contains(part)) {
                return;
            }
            sleep(Duration::from_millis(50));
        }
        assert_has(&screen(), parts);
    }

    #[track_caller]
    fn expect_exit(&self, code: i32) {
        self.expect(&[&format!("restored, exit {code}")]);
        let modes = self.tmux(&["display-message", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}"]);
        assert_eq!(modes, "0 1 1\n");
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn arrow_keys_step_through_a_piped_board() {
    let session = Session::start(BOARD, 80, 24, "xterm");
    session.expect(&["Turn 1 of 3", "   3 | : X : ! .", "wall | A A A = ="]);
    session.press(&["Right", "Right", "Left"]);
    session.expect(&["Turn 2 of 3"]);
    session.press(&["End", "Right", "Left"]);
    session.expect(&["Turn 3 of 3"]);
    session.press(&["q"]);
    session.expect_exit(0);
}

#[test]
#[ignore = "needs tmux"]
fn the_terminal_is_restored_after_ctrl_c_and_signals() {
    for signal in [None, Some("INT"), Some("TERM"), Some("HUP"), Some("QUIT")] {
        let session = Session::start(BOARD, 80, 24, "xterm");
        session.expect(&["q: quit"]);
        match signal {
            None => session.press(&["C-c"]),
            Some(signal) => {
                let kill = format!("kill -s {signal} $(cat pid)");
                assert!(
                    Command::new("sh")
                        .args(["-c", &kill])
                        .current_dir(session.0.path())
                        .status()
                        .unwrap()
                        .success()
                );
            }
        }
        session.expect_exit(130);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_short_terminal_scrolls() {
    let session = Session::start(&full_board(15, 15, 2), 40, 10, "xterm");
    session.expect(&["Turn 1 of 15", "Up/Down: scroll"]);
    session.press(&["Down"; 60]);
    session.expect(&["Score: 3", "q: quit"]);
}

#[test]
#[ignore = "needs tmux"]
fn a_dumb_or_narrow_terminal_gets_plain_text() {
    let dumb = Session::start(BOARD, 80, 24, "dumb");
    dumb.expect(&["The board after turn 3:", "restored, exit 0"]);
    let narrow = Session::start(&full_board(3, 40, 2), 80, 24, "xterm");
    narrow.expect(&["Game over", "87 columns wide", "--html", "restored, exit 0"]);
}
