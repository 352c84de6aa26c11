//! Finds the model that reproduces a program's every output, from those outputs alone.
//!
//! 1. Keep the hypotheses that fit all trials so far. The simplest is the leader.
//! 2. While some board tells the leader from a rival, run the board that splits them best.
//! 3. Test the leader on the suite's hardest boards, and on enough where it predicts a wrong answer.

use std::collections::HashMap;
use std::iter::repeat_n;
use std::sync::LazyLock;

use super::confirmation::hard_tests;
use super::study::{Study, Trial};
use crate::examine::Abort;
use crate::program::{Limit, Outcome};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::{Hypothesis, Model, hypotheses, true_answer};
use crate::puzzle::suite::{Dice, Recipe, Shape, cell_count};

/// A model is believed only once it has matched this many wrong answers exactly.
const WRONG_ANSWERS_NEEDED: usize = 5;
/// Ends the questioning of a program that crashes on most of what it is asked.
const MOST_QUESTIONS: usize = 24;
/// The boards compared at a time when choosing a question.
const WINDOW: usize = 12;

/// The boards from which questions are chosen: many small ones, then a few larger.
pub(super) fn pool() -> &'static [Board] {
    static POOL: LazyLock<Vec<Board>> = LazyLock::new(|| {
        let mut dice = Dice::new(5);
        let crowded = |recipe| Recipe { density: Some(0.5), ..recipe };
        let small = [
            crowded(Recipe::sized(4..=7, 4..=6, 2..=4)),
            Recipe::sized(3..=5, 5..=7, 1..=4),
            crowded(Recipe::sized(3..=6, 4..=7, 3..=5)),
            Recipe::sized(6..=8, 4..=5, 1..=6),
        ];
        let larger = Recipe { density: Some(0.35), ..Recipe::sized(6..=10, 6..=9, 3..=7) };
        // Too wide for three archers to kill everyone, whatever their mistakes.
        let wide = crowded(Recipe::sized(3..=3, 11..=12, 1..=1));
        let recipes = small.iter().cycle().take(360).chain(repeat_n(&larger, 36)).chain(repeat_n(&wide, 2));
        recipes.map(|recipe| recipe.draw(&mut dice)).collect()
    });
    &POOL
}

/// Many more boards, for the few models that differ too rarely for the pool to show it.
fn reserve() -> impl Iterator<Item = Board> {
    let mut dice = Dice::new(6);
    let with_density = |density, recipe| Recipe { density: Some(density), ..recipe };
    let crowded = with_density(0.55, Recipe::sized(3..=5, 4..=6, 2..=5));
    let sparse = with_density(0.25, Recipe::sized(4..=6, 5..=6, 3..=4));
    // Crowded boards hide which targets were chosen, a skipped placement and an unseen top row.
    let others = [
        sparse.clone(),
        with_density(0.5, Recipe::sized(3..=4, 4..=5, 1..=1)),
        with_density(0.8, Recipe { shape: Shape::TopHeavy, ..Recipe::sized(3..=3, 4..=7, 3..=5) }),
    ];
    others
        .into_iter()
        .cycle()
        .take(900)
        .chain(repeat_n(sparse, 1000))
        .chain(repeat_n(crowded, 4000))
        .map(move |recipe| recipe.draw(&mut dice))
}

/// Whether `model` allows what happened. Only an output can refute it.
pub(super) fn fits(model: &Model, trial: &Trial) -> bool {
    match trial.printed {
        Some(printed) => {
            !trial.board.is_official()
                || printed == model.answer(&trial.board) as i64
                || !model.plays_on(&trial.board)
        }
        None => matches!(trial.outcome, Outcome::Crashed | Outcome::Exceeded(Limit::Time | Limit::Memory)),
    }
}

/// The hypothesis that explains `failure` and every other output, if there is just one.
pub fn infer(study: &mut Study<'_, '_>, failure: &Trial) -> Result<Option<&'static Hypothesis>, Abort> {
    let explains_failure = |hypothesis: &&Hypothesis| match failure.outcome {
        Outcome::Crashed => hypothesis.model.may_crash(&failure.board),
        _ => failure.printed.is_some() && failure.board.is_official(),
    };
    let mut candidates =
        Candidates { alive: hypotheses().iter().filter(explains_failure).collect(), trials_seen: 0 };
    for _ in 0..MOST_QUESTIONS {
        candidates.eliminate(study.trials());
        let Some(&leader) = candidates.alive.first() else { break };
        if let Some(question) = candidates.best_question(study) {
            study.run_new([question])?;
        } else if confirm(study, leader)? {
            // Larger models that behave the same lose to the leader. An equal one leaves us unable to tell.
            let rivals = candidates.equal_rivals(study.trials());
            let splits =
                |board: &Board| rivals.iter().any(|rival| rival.answer(board) != leader.model.answer(board));
            if !rivals.is_empty() {
                let Some(question) =
                    reserve().filter(|board| can_ask(study, &leader.model, board)).find(splits)
                else {
                    break;
                };
                study.run_new([question])?;
                continue;
            }
            let crashes_as_predicted = failure.outcome != Outcome::Crashed
                || study
                    .trials()
                    .iter()
                    .all(|trial| trial.outcome != Outcome::Crashed || leader.model.may_crash(&trial.board));
            return Ok(crashes_as_predicted.then_some(leader));
        } else if study.trials().len() == candidates.trials_seen {
            break;
        }
    }
    Ok(None)
}

/// Whether `board` has not been run, and the leader's program is sure to print something for it.
fn can_ask(study: &Study<'_, '_>, leader: &Model, board: &Board) -> bool {
    study.trial(board).is_none() && !leader.may_crash(board)
}

/// Tests `leader` on fresh boards. It stops at the first that refutes it.
fn confirm(study: &mut Study<'_, '_>, leader: &Hypothesis) -> Result<bool, Abort> {
    let holds_on = |study: &mut Study<'_, '_>, boards: Vec<Board>| {
        let before = study.trials().len();
        study.run_new(boards)?;
        Ok::<_, Abort>(study.trials()[before..].iter().all(|trial| fits(&leader.model, trial)))
    };
    for wave in hard_tests(&leader.model).chunks(4) {
        if !holds_on(study, wave.to_vec())? {
            return Ok(false);
        }
    }
    let is_evidence =
        |trial: &&Trial| trial.printed.is_some() && !trial.passed() && leader.model.plays_on(&trial.board);
    let wrong_answers = |study: &Study<'_, '_>| study.trials().iter().filter(is_evidence).count();
    let boards = pool().iter().cloned().chain(reserve()).filter(|board| can_ask(study, &leader.model, board));
    let telling = boards.filter(|board| leader.model.answer(board) != true_answer(board));
    let telling = telling.take(WRONG_ANSWERS_NEEDED.saturating_sub(wrong_answers(study))).collect();
    Ok(holds_on(study, telling)? && wrong_answers(study) >= WRONG_ANSWERS_NEEDED)
}

/// The hypotheses still in the running, simplest first.
struct Candidates {
    alive: Vec<&'static Hypothesis>,
    trials_seen: usize,
}

impl Candidates {
    fn eliminate(&mut self, trials: &[Trial]) {
        let mut new: Vec<&Trial> = trials[self.trials_seen..].iter().collect();
        new.sort_by_key(|trial| cell_count(&trial.board));
        self.alive.retain(|hypothesis| new.iter().all(|trial| fits(&hypothesis.model, trial)));
        self.trials_seen = trials.len();
    }

    /// The models that fit all `trials`, with as many mistakes as the leader's but other ones.
    fn equal_rivals(&self, trials: &[Trial]) -> Vec<&'static Model> {
        let Some(leader) = self.alive.first() else { return Vec::new() };
        let is_equal = |rival: &&Hypothesis| {
            rival.mistakes.len() == leader.mistakes.len() && rival.mistakes != leader.mistakes
        };
        let models = self.alive.iter().copied().filter(is_equal).map(|rival| &rival.model);
        models.filter(|model| trials[self.trials_seen..].iter().all(|trial| fits(model, trial))).collect()
    }

    /// Of the first boards that tell the leader from a rival, the one that leaves the fewest standing.
    fn best_question(&self, study: &Study<'_, '_>) -> Option<Board> {
        let leader = self.alive.first()?;
        let rivals: Vec<&Model> = self
            .alive
            .iter()
            .filter(|rival| rival.mistakes != leader.mistakes)
            .map(|rival| &rival.model)
            .collect();
        let rate = |board: &'static Board| {
            let mut votes: HashMap<usize, usize> = HashMap::new();
            for rival in &rivals {
                *votes.entry(rival.answer(board)).or_default() += 1;
            }
            let with_leader = votes.get(&leader.model.answer(board)).copied().unwrap_or(0);
            let largest_group = votes.into_values().max()?;
            (with_leader < rivals.len()).then_some((with_leader + largest_group, board))
        };
        let boards: Vec<&Board> =
            pool().iter().filter(|board| can_ask(study, &leader.model, board)).collect();
        let best_of =
            |window: &[&'static Board]| window.iter().copied().filter_map(rate).min_by_key(|&(left, _)| left);
        boards.chunks(WINDOW).find_map(best_of).map(|(_, board)| board.clone())
    }
}
