//! Builds the copy, calibrates it, and reads its games on any board.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::WhyNot;
use super::archers::columns_of;
use super::blame::Blame;
use super::games::{Games, Played, Victim, true_game};
use super::log::{Channel, Log};
use super::roles::Roles;
use super::sample::{Sample, calibration_boards};
use super::scores::{ScoreReading, Scored};
use super::victim_search::{self, Known};
use super::victims::VictimReading;
use crate::board::Board;
use crate::mistakes::true_answer;
use crate::program::{
    Executor, Halt, Input, IoStyle, LOG_FILE, Limits, Outcome, Profile, Program, Run, Start, output,
};
use crate::source::Source;
use crate::source::instrument::{Instrumented, LOG_BYTES};
use crate::suite::redraw;

/// Twice the official side: some 4,000 games.
pub const MOST_SIDE: usize = 30;
/// The fewest calibration boards that a program must answer.
const FEWEST_SAMPLES: usize = 3;
/// The longest log of every site that is kept. A board that needs more gets a copy with fewer sites.
const FULL_LOG_BYTES: u64 = 6 << 20;
/// How many times slower than the original a copy may be.
const SLOWDOWN: u32 = 4;

/// A program whose copy is built and calibrated, ready for any number of boards.
pub struct Tracer<'a> {
    runner: Runner<'a>,
    /// With every site that compiles.
    full: Box<dyn Program + 'a>,
    /// With only the sites that the readings use. It is built when a large board first needs it.
    lean: OnceLock<Option<Box<dyn Program + 'a>>>,
    scores: ScoreReading,
    victims: Vec<VictimReading>,
    /// The bytes that the full copy logs for a unit of [`work`].
    log_rate: f64,
    blame: Arc<Blame>,
}

struct Runner<'a> {
    executor: &'a dyn Executor,
    source: Source,
    copy: Instrumented,
    channels: Vec<Channel>,
    style: IoStyle,
    limits: Limits,
}

impl<'a> Tracer<'a> {
    pub fn new(
        executor: &'a dyn Executor,
        source: &Source,
        style: &IoStyle,
        limits: Limits,
    ) -> Result<Result<Self, WhyNot>, Halt> {
        let Some(grammar) = source.language.grammar else { return Ok(Err(WhyNot::OtherLanguage)) };
        let Some(copy) = Instrumented::new(grammar, &source.main.text) else {
            return Ok(Err(WhyNot::Unreadable));
        };
        let (channels, limits) = (Channel::all(&copy), style.limits(limits));
        let runner =
            Runner { executor, source: source.clone(), copy, channels, style: style.clone(), limits };
        let Some(full) = runner.build_full()? else { return Ok(Err(WhyNot::Unreadable)) };
        let samples = match runner.calibrate(&*full)? {
            Ok(samples) => samples,
            Err(why) => return Ok(Err(why)),
        };
        if !runner.original_agrees(&samples)? {
            return Ok(Err(WhyNot::Inconsistent));
        }
        let Some(scores) = ScoreReading::find(&samples, &runner.channels) else {
            return Ok(Err(WhyNot::NotFound));
        };
        executor.check_interrupt()?;
        let games = samples.iter().flat_map(|sample| {
            scores.read(sample).into_iter().flatten().map(move |game| Known::new(sample, game))
        });
        let games: Vec<Known<'_>> = games.collect();
        let victims = victim_search::find(&games, &runner.channels, &runner.copy.steps);
        let log_rate = 2.0 * f64::from(samples[0].log.end()) / work(&samples[0].board);
        let blame = Arc::new(Blame {
            file: source.main.name.clone(),
            roles: Roles::new(&runner.copy, &runner.channels, &samples, &scores, victims.first()),
            carries_over: Known::only_first_games_are_right(&games),
        });
        Ok(Ok(Self { runner, full, lean: OnceLock::new(), scores, victims, log_rate, blame }))
    }

    /// `original` is what the unchanged program made of `board`. The copy must do the same.
    pub fn games(&self, board: &Board, original: Outcome) -> Result<Result<Games, WhyNot>, Halt> {
        if !original.is_answer() {
            return Ok(Err(WhyNot::NoAnswer));
        }
        let (sample, output) = match self.sample(board)? {
            Ok((sample, _)) if Outcome::Answer(sample.answer) != original => {
                return Ok(Err(WhyNot::Inconsistent));
            }
            Ok(answered) => answered,
            Err(why) => return Ok(Err(why)),
        };
        let Some(games) = self.scored_games(&sample)? else { return Ok(Err(WhyNot::Inconsistent)) };
        let played = self.played(&sample, &games);
        let explains_output = played.iter().map(|game| game.kills).max() == Some(sample.answer);
        let is_confirmed = |game: &Played| {
            game.kills == game.expected as i64
                || game.victims.as_ref().is_some_and(|victims| victims.len() as i64 == game.kills)
        };
        if played.is_empty() || !explains_output && !played.iter().all(is_confirmed) {
            return Ok(Err(WhyNot::Inconsistent));
        }
        let (answer, expected) = (sample.answer, sample.expected);
        Ok(Ok(Games {
            board: board.clone(),
            output,
            answer,
            expected,
            played,
            blame: Some(self.blame.clone()),
        }))
    }

    /// A run on `board`, and what it printed.
    fn sample(&self, board: &Board) -> Result<Result<(Sample, String), WhyNot>, Halt> {
        if board.rows().max(board.columns()) > MOST_SIDE {
            return Ok(Err(WhyNot::TooLarge));
        }
        let runner = &self.runner;
        let run = |program: &dyn Program, log_bytes| -> Result<_, Halt> {
            let limits = Limits { time: runner.limits.time.saturating_mul(SLOWDOWN), ..runner.limits };
            let run = program.run_one(runner.input(board, log_bytes), limits, Start::Warm)?;
            Ok(runner.sample(board, &run, log_bytes).map(|sample| (sample, output::clip(&run.output))))
        };
        if self.log_rate * work(board) < FULL_LOG_BYTES as f64 {
            match run(&*self.full, FULL_LOG_BYTES)? {
                Err(WhyNot::TooLarge) => {}
                result => return Ok(result),
            }
        }
        if self.lean.get().is_none() {
            let sites = self.needed_sites();
            let lean = runner.build(|site| sites.contains(&site))?.0;
            self.lean.get_or_init(|| lean);
        }
        match self.lean.get() {
            Some(Some(lean)) => run(&**lean, LOG_BYTES),
            _ => Ok(Err(WhyNot::Unreadable)),
        }
    }

    fn needed_sites(&self) -> BTreeSet<usize> {
        let score = self.scores.score;
        let archers = self.scores.archers.iter().take(1).flat_map(|reading| &reading.fields);
        let channels = (archers.map(|field| field.channel))
            .chain([score.field.channel])
            .chain(score.start)
            .chain(self.victims.iter().take(1).flat_map(VictimReading::channels));
        channels.flat_map(|channel| &self.runner.channels[channel].sites).copied().collect()
    }

    /// `None` unless every game's archers are known.
    fn scored_games(&self, sample: &Sample) -> Result<Option<Vec<Scored>>, Halt> {
        let Some(mut games) = self.scores.read(sample) else { return Ok(None) };
        let is_sure = |games: &[Scored]| {
            self.scores.always_three && games.iter().all(|game| game.archers.count_ones() == 3)
                || !self.scores.always_three && sample.board.enemy_count() > 0
        };
        if is_sure(&games) {
            return Ok(Some(games));
        }
        // With no enemy to aim at, a program may never look at its archers. A full board of the
        // same size has them in the same order.
        let full = redraw(sample.board.rows(), sample.board.columns(), 1, |cell| {
            cell.row + 2 >= sample.board.rows()
        });
        let others =
            self.sample(&full)?.ok().and_then(|(sample, _)| self.scores.read(&sample)).unwrap_or_default();
        let fits = others.len() == games.len()
            && games.iter().zip(&others).all(|(game, other)| game.archers & !other.archers == 0);
        games.iter_mut().zip(others).for_each(|(game, other)| game.archers = other.archers);
        Ok((fits && (is_sure(&games) || !self.scores.always_three)).then_some(games))
    }

    /// The games, with their victims if some reading passes the checks.
    fn played(&self, sample: &Sample, games: &[Scored]) -> Vec<Played> {
        let archers: Vec<Vec<usize>> = games.iter().map(|game| columns_of(game.archers)).collect();
        let truths: Vec<Vec<Victim>> =
            archers.iter().map(|archers| Victim::all_of(&true_game(&sample.board, archers))).collect();
        let readable = self.victims.iter().filter_map(|reading| {
            let read =
                |game| Some(reading.read(sample, game)?.into_iter().map(|(victim, _)| victim).collect());
            let victims: Vec<Vec<Victim>> = games.iter().map(read).collect::<Option<_>>()?;
            let adds_up = victims.iter().zip(games).all(|(victims, game)| victims.len() as i64 == game.kills);
            // If they do not add up, the miscount is the finding, provided that the victims are right.
            let is_right = victims == truths;
            (adds_up || is_right).then_some(((!adds_up, !is_right), *reading, victims))
        });
        let (reading, victims) =
            readable.min_by_key(|each| each.0).map(|(_, reading, victims)| (reading, victims)).unzip();
        let played = archers.into_iter().enumerate().map(|(at, archers)| Played {
            archers,
            kills: games[at].kills,
            expected: truths[at].len(),
            victims: victims.as_ref().map(|victims: &Vec<Vec<Victim>>| victims[at].clone()),
            turns: reading.map_or(0, |reading| sample.log.indices(reading.turn_tick, &games[at].time).len()),
        });
        played.collect()
    }
}

/// What a plain solution's steps grow with: placements, turns and cells.
fn work(board: &Board) -> f64 {
    let (rows, columns) = (board.rows() as f64, board.columns() as f64);
    columns * (columns - 1.0) * (columns - 2.0) * rows * rows * columns
}

impl<'a> Runner<'a> {
    /// A copy, and what the compiler said.
    fn build(&self, wanted: impl Fn(usize) -> bool) -> Result<(Option<Box<dyn Program + 'a>>, String), Halt> {
        let source = self.source.with_main_text(self.copy.copy(LOG_FILE, wanted));
        let build = self.executor.build(&source, Profile::Quick)?;
        Ok((build.program, build.compiler_text))
    }

    /// Sites are chosen without knowing types, so those on lines that do not compile are left out.
    fn build_full(&self) -> Result<Option<Box<dyn Program + 'a>>, Halt> {
        const ATTEMPTS: usize = 3;
        let mut bad_lines: BTreeSet<usize> = BTreeSet::new();
        for _ in 0..ATTEMPTS {
            let (program, complaints) = self.build(|site| {
                let (first, last) = self.copy.steps[self.copy.sites[site].step].lines;
                bad_lines.range(first..=last.max(first)).next().is_none()
            })?;
            let known = bad_lines.len();
            let errors = complaints.lines().filter(|line| !line.contains("warning"));
            let places = errors.filter_map(|line| line.split_once(&format!("{}:", self.source.main.name)));
            bad_lines
                .extend(places.filter_map(|(_, rest)| rest.split([':', ',']).next()?.parse::<usize>().ok()));
            if program.is_some() || bad_lines.len() == known {
                return Ok(program);
            }
        }
        Ok(None)
    }

    fn input(&self, board: &Board, log_bytes: u64) -> Input {
        Input { log_bytes, ..self.style.input(board) }
    }

    fn sample(&self, board: &Board, run: &Run, log_bytes: u64) -> Result<Sample, WhyNot> {
        let answer = match self.style.outcome_given(run, true_answer(board)) {
            _ if run.log.len() as u64 >= log_bytes => return Err(WhyNot::TooLarge),
            Outcome::Answer(answer) => answer,
            Outcome::Exceeded(_) => return Err(WhyNot::TooLarge),
            _ => return Err(WhyNot::NoAnswer),
        };
        let log = Log::parse(&run.log, &self.channels).ok_or(WhyNot::Inconsistent)?;
        Ok(Sample { board: board.clone(), answer, expected: true_answer(board), log })
    }

    /// Whether the copy's wrong answers are the program's own, and not made by the copying.
    fn original_agrees(&self, samples: &[Sample]) -> Result<bool, Halt> {
        let wrong: Vec<&Sample> =
            samples.iter().filter(|sample| sample.answer != sample.expected as i64).collect();
        if wrong.is_empty() {
            return Ok(true);
        }
        let Some(original) = self.executor.build(&self.source, Profile::Quick)?.program else {
            return Ok(false);
        };
        let inputs: Vec<Input> = wrong.iter().map(|sample| self.style.input(&sample.board)).collect();
        let runs = original.run(&inputs, self.limits, Start::Warm)?;
        let agrees = |(sample, run): (&&Sample, &Run)| {
            self.style.outcome_given(run, sample.expected) == Outcome::Answer(sample.answer)
        };
        Ok(wrong.iter().zip(&runs).all(agrees))
    }

    /// The calibration boards that the program answers. After a timeout, no more are tried.
    fn calibrate(&self, program: &dyn Program) -> Result<Result<Vec<Sample>, WhyNot>, Halt> {
        let boards = calibration_boards();
        let inputs: Vec<Input> = boards.iter().map(|board| self.input(board, FULL_LOG_BYTES)).collect();
        let runs = program.run(&inputs, self.limits, Start::Warm)?;
        let (mut samples, mut why) = (Vec::new(), WhyNot::NoAnswer);
        for (board, run) in boards.iter().zip(runs) {
            match self.sample(board, &run, FULL_LOG_BYTES) {
                Ok(sample) => samples.push(sample),
                Err(failure) => why = failure,
            }
        }
        Ok(if samples.len() >= FEWEST_SAMPLES { Ok(samples) } else { Err(why) })
    }
}
