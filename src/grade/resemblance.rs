//! How much a program is like a solution to this problem, right or wrong.
//!
//! Behaviour is the best evidence. The boards here are so plain that most faulty solutions get them
//! right, while a program for another problem has no reason to. Words decide only among programs
//! that show nothing, such as those that do not compile.

use std::time::Duration;

use crate::judge::{Options, Report, Verdict};
use crate::program::{Executor, Halt, IoStyle, Limits, Profile, Program, Start};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::suite::redraw;
use crate::source::{Source, SourceFile, candidate_files};

/// Another problem's program may well loop for ever on these boards, and they take a solution no time.
const MOST_TIME: Duration = Duration::from_secs(2);
/// One could be chance, since every answer is a small number.
const RIGHT_ANSWERS_NEEDED: usize = 2;

/// Words that name the problem, and then words that its solutions tend to use.
const STRONG_CLUES: [&str; 7] = ["17135", "castle", "defense", "defence", "archer", "캐슬", "궁수"];
const WEAK_CLUES: [&str; 8] = ["abs(", "attack", "comb", "dist", "enem", "kill", "shoot", "target"];

/// From the least like a solution to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Behaviour {
    /// It runs, but gives no answers, or those of some other problem.
    Unlike,
    DoesNotBuild,
    /// There is no toolchain for it, or the machine failed.
    CannotRun,
    /// It gave so many right answers.
    Like(usize),
}

/// How strongly the name and the text of `file` suggest this problem.
pub fn clues(file: &SourceFile) -> usize {
    let text = format!("{}\n{}", file.name, file.text).to_lowercase();
    let count = |clues: &[&str]| clues.iter().filter(|clue| text.contains(**clue)).count();
    count(&STRONG_CLUES) * WEAK_CLUES.len() + count(&WEAK_CLUES)
}

/// Whether a program that was judged shows no sign of being a solution. One that prints 0 for
/// everything passes a few boards, so a low score is no sign.
pub fn is_absent(report: &Report, files: &[SourceFile]) -> bool {
    report.verdict() != Verdict::CompileError
        && report.score.is_some_and(|score| score.passed * 5 < score.out_of)
        && report.findings().is_none_or(|findings| findings.mistake_ids().is_empty())
        && files.iter().map(clues).sum::<usize>() <= 1
}

/// Only an interruption is an error.
pub fn observe(executor: &dyn Executor, source: &Source, options: &Options) -> Result<Behaviour, Halt> {
    let limits = options.limits(&crate::puzzle::problem::CastleDefense(executor), Some(source.language));
    let limits = Limits { time: limits.time.min(MOST_TIME), ..limits };
    let observed = executor.build(source, Profile::Quick).and_then(|build| match build.program {
        Some(program) => behaviour(&*program, source, limits),
        None => Ok(Behaviour::DoesNotBuild),
    });
    match observed {
        Err(Halt::Trouble(_)) => Ok(Behaviour::CannotRun),
        observed => observed,
    }
}

/// A solution may read a file, print more than its answer, or expect a count of cases.
fn behaviour(program: &dyn Program, source: &Source, limits: Limits) -> Result<Behaviour, Halt> {
    let boards = boards();
    for case_count in [false, true] {
        let files = source.files().flat_map(|file| candidate_files(&file.text, "")).collect();
        let style =
            IoStyle { files, case_count, extra_output: true, any_exit_code: true, ..IoStyle::default() };
        let inputs: Vec<_> = boards.iter().map(|board| style.input(board)).collect();
        let runs = program.run(&inputs, limits, Start::Warm)?;
        let is_right =
            |(run, board): &(_, &Board)| style.outcome(run, "0").number() == Some(true_answer(board) as i64);
        let right = runs.into_iter().zip(&boards).filter(is_right).count();
        if right >= RIGHT_ANSWERS_NEEDED {
            return Ok(Behaviour::Like(right));
        }
    }
    Ok(Behaviour::Unlike)
}

/// Square boards with a range of 1, so that no archer has a choice. Three columns are nearly full,
/// and one more holds an enemy that must escape. No answer is a side, the number of enemies, or
/// the answer to another board.
fn boards() -> Vec<Board> {
    let board = |side: usize, first: usize, gaps: usize| {
        redraw(side, side, 1, |cell| match (cell.column + side - first) % side {
            0 => cell.row >= gaps,
            1 | 2 => true,
            column => column == 3 && cell.row == 1,
        })
    };
    vec![board(4, 0, 1), board(4, 1, 2), board(5, 0, 0), board(5, 1, 2), board(6, 3, 1), board(6, 0, 2)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_answer_can_be_had_by_counting_or_echoing() {
        let answers: Vec<usize> = boards().iter().map(true_answer).collect();
        assert_eq!(answers, [11, 10, 15, 13, 17, 16]);
        assert!(boards().iter().all(|board| board.is_official() && true_answer(board) < board.enemy_count()));
    }
}
