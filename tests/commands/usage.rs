use std::process::Command;

use crate::common::{castle, finish, run, start};
use crate::{BOARD, run_in};

const COMMANDS: [&str; 9] =
    ["solve", "replay", "judge", "mistakes", "gen", "validate", "export", "completions", "man"];

/// The flags that a command's help lists.
fn flags_of(command: &str) -> Vec<String> {
    let help = run(&format!("{command} --help"), "").output;
    let flags = help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
    flags.map(|name| format!("--{name}")).collect()
}

#[test]
fn korean_help_has_none_of_the_parsers_english() {
    for command in COMMANDS.into_iter().chain([""]) {
        let help = run(&format!("{command} --help --locale ko"), "").output;
        assert!(help.contains("사용법: castle") && help.contains("옵션:"), "{help}");
        for english in ["Usage", "Options", "Arguments", "Commands", "Print", "default", "values"] {
            assert!(!help.contains(english), "{help}");
        }
        run(&format!("help {command} --locale ko"), "").is(0, &help, "");
    }
}

#[test]
fn the_environment_chooses_the_language_unless_the_flag_does() {
    let mut bare = Command::new(env!("CARGO_BIN_EXE_castle"));
    let help = bare.arg("-h").env("CASTLE_LOCALE", "ko").output().unwrap().stdout;
    assert!(String::from_utf8(help).unwrap().contains("예시:"));
    assert!(finish(start(castle("-h").env("CASTLE_LOCALE", "ko"), "")).output.contains("Examples:"));
}

#[test]
fn usage_errors_name_the_cause_in_both_languages() {
    for (flags, english, korean) in [
        ("--jsn", "did you mean \"--json\"", "쓸 수 없는 옵션입니다: --jsn"),
        ("--engine x", "possible values: auto, bfs, queue", "가능한 값: auto, bfs, queue"),
        ("gen --seed -1", "whole number from 0", "0 이상의 정수"),
        ("judge a.py --memory-limit 0", "at least 1", "1 이상의 정수"),
        ("gen --rows --count 1", "--rows <N> needs a value", "값이 필요합니다"),
        ("--json=1", "takes no value", "값을 쓰지 않습니다"),
        ("--all --all", "only once", "한 번만"),
        ("replay --json --plain", "--json cannot be used with --plain", "함께 쓸 수 없습니다"),
        ("export oj", "missing <OUT>", "빠졌습니다: <OUT>"),
        ("a.txt b.txt", "too many: \"b.txt\"", "너무 많습니다"),
        ("help nothing", "no command \"nothing\"", "없는 명령"),
        ("--json replay", "must come after", "뒤에 써야"),
        ("replya", "did you mean \"castle replay\"", "혹시 \"castle replay\""),
        ("judg Main.java", "did you mean \"castle judge\"", "혹시 \"castle judge\""),
        ("Main.java", "castle judge Main.java", "castle judge Main.java"),
    ] {
        run(flags, "").is(2, "", english);
        run(&format!("{flags} --locale ko"), "").is(2, "", korean);
    }
}

#[test]
fn a_file_named_like_a_command_is_still_a_board() {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("replya"), BOARD).unwrap();
    run_in(scratch.path(), "replya").is(0, "7\n", "");
}

#[test]
fn the_color_flag_governs_help_and_usage_errors() {
    for (color, is_painted) in [("always", true), ("never", false)] {
        for flags in ["--help", "--bad"] {
            let mut command = castle(&format!("{flags} --color {color}"));
            let ended =
                finish(start(command.env(if is_painted { "NO_COLOR" } else { "CLICOLOR_FORCE" }, "1"), ""));
            assert_eq!((ended.output + &ended.messages).contains('\u{1B}'), is_painted);
        }
    }
}

#[test]
fn a_users_words_cannot_steer_the_terminal() {
    for flags in ["--\u{1B}c", "--engine \u{1B}c", "z \u{1B}c", "help \u{1B}c", "\u{1B}c.py"] {
        let ended = run(&format!("--color always {flags}"), "");
        ended.is(2, "", r"\u{1b}c");
        assert!(!ended.messages.contains("\u{1B}c"));
    }
}

#[test]
fn completions_the_man_page_and_the_manual_have_every_command_and_flag() {
    let man = run("man", "").output.replace(r"\-", "-");
    let manual = include_str!("../../docs/commands.md");
    let scripts =
        ["bash", "zsh", "powershell", "elvish"].map(|shell| run(&format!("completions {shell}"), ""));
    for command in COMMANDS {
        let flags = flags_of(command);
        assert!(flags.contains(&"--locale".to_owned()));
        for text in scripts.iter().map(|script| &*script.output).chain([&*man, manual]) {
            for word in flags.iter().map(String::as_str).chain([command]) {
                assert!(text.contains(word), "{word} is not in {text:.200}");
            }
        }
    }
}
