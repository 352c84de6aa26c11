//! The search, against a fake Python whose programs are wrong as far as their text says.

use std::cell::Cell;
use std::time::Duration;

use super::*;
use crate::program::fake::{self, Call, FakeExecutor};
use crate::program::{Ending, IoStyle, Limit, Limits, Outcome, Run};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::suite;
use crate::repair::edit::Fault;
use crate::source::{Language, Source, SourceFile};

const TEXT: &str =
    "N, M, D = map(int, input().split())\nfor c in range(N):\n    if c < D:\n        print(c)\n";

/// Whether the program with this text is right on a board.
type IsRight = fn(&str, &Board) -> bool;

/// Acts as the driver if it is given a job, and else as the program.
fn act(call: &Call<'_>, is_right: IsRight) -> Run {
    let Some((_, job)) = call.input.files.first() else {
        let board: Board = call.input.stdin.parse().unwrap();
        if suite::is_costly(&board) && call.text.contains("c == D") {
            return fake::ending(Ending::Exceeded(Limit::Time));
        }
        return fake::printing(true_answer(&board) + usize::from(!is_right(call.text, &board)));
    };
    let records: Vec<_> = job.split('\x1e').collect();
    let boards: Vec<Board> =
        records[2].split('\x1f').map(|test| test.splitn(3, ' ').last().unwrap().parse().unwrap()).collect();
    let mut log = String::new();
    for task in &records[3..] {
        let [first, end, text] = task.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{task}") };
        // This edit hangs the driver.
        if text.contains("c > D") {
            return Run { log: log.into(), ..fake::ending(Ending::Exceeded(Limit::Time)) };
        }
        let mut misses = 0;
        for board in &boards[first.parse().unwrap()..end.parse().unwrap()] {
            log += if is_right(text, board) { "+9000 " } else { "-9000 " };
            misses += usize::from(!is_right(text, board));
            if misses > records[0].parse().unwrap() {
                break;
            }
        }
        log += "\n";
    }
    Run { log: log.into(), ..fake::printing("") }
}

fn search_for(is_right: IsRight, time: Duration) -> Repair {
    let source = Source::new(Language::named("python").unwrap(), SourceFile::new("a.py", TEXT.as_bytes()));
    let failing = suite::fixed().iter().find(|fixed| !is_right(TEXT, &fixed.board)).unwrap();
    let request = Request {
        source: &source,
        style: &IoStyle::default(),
        limits: Limits { time: Duration::from_secs(1), memory_bytes: 1 << 30, output_bytes: 1 << 10 },
        failures: &[(failing.board.clone(), Outcome::printed("-1"))],
        cases: &[],
        locations: &[],
        mistakes: &[],
        time,
        seed: 0,
    };
    let told = Cell::new(0);
    let executor = FakeExecutor(|call: &Call<'_>| act(call, is_right));
    let repair = search(&executor, &request, &|tried| told.set(told.get() + tried)).unwrap();
    assert_eq!(told.get(), repair.tried);
    repair
}

fn mend(is_right: IsRight) -> Repair {
    search_for(is_right, Duration::MAX)
}

fn has_columns(text: &str, board: &Board) -> bool {
    text.contains("range(M)") || board.rows() >= board.columns()
}

#[test]
fn one_fault_is_mended_and_located() {
    let repair = mend(has_columns);
    let fix = repair.fix.as_ref().unwrap();
    assert_eq!(fix.patch.edited.text, TEXT.replace("(N)", "(M)"));
    assert!(fix.boards > suite::fixed().len());
    assert_eq!(repair.locations().iter().map(|at| (at.line, at.end_line)).collect::<Vec<_>>(), [(2, 2)]);
}

#[test]
fn two_faults_are_mended_together() {
    let fix = mend(|text, board| has_columns(text, board) && (text.contains("c <= D") || board.range() != 2))
        .fix
        .unwrap();
    assert_eq!(fix.patch.edited.text, TEXT.replace("(N)", "(M)").replace('<', "<="));
    assert_eq!(
        fix.patch.edits.iter().map(|edit| edit.fault).collect::<Vec<_>>(),
        [Fault::RowsForColumns, Fault::Comparison]
    );
}

#[test]
fn an_edit_that_passes_only_small_boards_gives_way_to_a_dearer_one() {
    let is_right: IsRight =
        |text, board| text.contains("c != D") || (has_columns(text, board) && !suite::is_costly(board));
    assert_eq!(mend(is_right).fix.unwrap().patch.edited.text, TEXT.replace('<', "!="));
}

#[test]
fn an_edit_that_passes_only_in_the_driver_is_no_fix() {
    let repair = mend(|text, board| {
        board.rows() >= board.columns() || (text.contains("range(M)") && text.contains("_castle"))
    });
    assert!(repair.fix.is_none() && repair.hint.is_none());
    assert_eq!(repair.stop, SearchEnd::Finished);
}

#[test]
fn an_edit_that_mends_most_failures_is_a_hint() {
    let repair = mend(|text, board| has_columns(text, board) && board.enemy_count() != 7);
    let effect = repair.hint.as_ref().unwrap().effect;
    assert!(
        repair.fix.is_none() && matches!(effect, Effect::MendsMost { mended, failing } if mended < failing)
    );
    assert_eq!(repair.locations()[0].line, 2);
}

#[test]
fn an_edit_that_is_right_but_too_slow_is_a_hint_and_ends_the_search() {
    let repair = mend(|text, board| text.contains("c == D") || board.range() != 2);
    assert!(repair.fix.is_none() && repair.is_right_but_slow());
    assert_eq!((repair.stop, repair.locations()[0].line), (SearchEnd::Finished, 3));
}

#[test]
fn the_search_says_when_its_time_ran_out() {
    let repair = search_for(has_columns, Duration::from_nanos(1));
    assert_eq!((repair.fix.is_none(), repair.stop), (true, SearchEnd::OutOfTime));
}
