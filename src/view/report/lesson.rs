//! A mistake explained: in words, as two games side by side, and by its remedy. And the model solution.

use strum::IntoEnumIterator;

use crate::puzzle::board::Board;
use crate::puzzle::game::Shot;
use crate::puzzle::mistakes::{Contrast, Difference, Mistake};
use crate::puzzle::solution::{SOLUTIONS, solution_in};
use crate::source::Language;
use crate::view::Locale;
use crate::view::document::{CodeLine, LineKind, Part, Section, Tone, Topic};
use crate::view::game::{Block, Game, Wording};
use crate::view::style::{STRONG, paint};

/// `subject` labels what a program with the mistake does. `says_where` adds what to look for.
pub(super) fn in_words(mistake: Mistake, subject: &'static str, says_where: bool, locale: Locale) -> Section {
    let [title, rule, instead, look_for] = locale.lesson(mistake);
    let facts = [(locale.rule_label(), rule), (subject, instead), (locale.look_for_label(), look_for)];
    let facts = Part::Facts(
        facts
            .into_iter()
            .take(2 + usize::from(says_where))
            .map(|(label, text)| (label, text.to_owned()))
            .collect(),
    );
    Section::new(locale.mistake_heading(title, mistake.id()), [facts]).in_tone(Tone::Warning)
}

pub(super) fn in_games(board: &Board, contrast: &Contrast, wording: Wording) -> Section {
    let Contrast { truth, bent, difference } = contrast;
    let (locale, archers) = (wording.locale, wording.columns(truth.trace.archers()));
    let (lead, turn) = match *difference {
        Difference::Turn(turn) => {
            let what = what_differs(board, contrast, turn, wording);
            (format!("{} {what}", locale.differs_on_turn(&archers, turn + 1)), turn)
        }
        Difference::CountsEveryone => {
            let lead = locale.counts_everyone(board.enemy_count(), &archers, truth.points());
            return Section::new(
                locale.true_game(),
                [Part::Text(lead), Part::TrueGame(board.clone(), truth.clone())],
            );
        }
        Difference::InheritedBoard => (locale.inherits_board(&archers), 0),
        Difference::IllegalPlacement => {
            (locale.tries_illegal(&wording.columns(bent.trace.archers()), &archers), 0)
        }
        Difference::NeverTried => (locale.never_tries(&archers, &wording.columns(bent.trace.archers())), 0),
    };
    let lead = format!("{lead} {}", locale.final_scores(truth.points(), bent.points()));
    let games = Part::TwoGames(board.clone(), Box::new([truth.clone(), bent.clone()]), turn);
    Section::new(locale.where_it_goes_wrong(), [Part::Text(lead), games])
}

/// The first thing that goes wrong on the turn with this index.
fn what_differs(
    board: &Board,
    Contrast { truth, bent, .. }: &Contrast,
    turn: usize,
    wording: Wording,
) -> String {
    let locale = wording.locale;
    let Some((right, wrong)) = truth.trace.turns().get(turn).zip(bent.trace.turns().get(turn)) else {
        let is_longer = bent.trace.turns().len() > truth.trace.turns().len();
        return if is_longer { locale.has_played_on() } else { locale.has_stopped() }.to_owned();
    };
    if right.wall != wrong.wall {
        return locale.has_marched_too_far().to_owned();
    }
    let Some((should, does)) =
        right.shots().iter().zip(wrong.shots()).find(|(should, does)| should.victims != does.victims)
    else {
        return locale.scores_differently(right.points, wrong.points);
    };
    let game = Game::new(board, &truth.trace);
    let cells = |shot: &Shot| wording.cells(shot.victims.iter().map(|&cell| game.scene(turn).place(cell)));
    let archer = should.archer() + wording.base;
    let partner =
        right.shots().iter().find(|other| !std::ptr::eq(*other, should) && other.target() == should.target());
    let rule = match (should.target(), partner) {
        (None, _) => locale.should_wait(archer),
        (Some(_), None) => locale.should_shoot(archer, &cells(should)),
        (Some(_), Some(partner)) => {
            locale.should_share(archer, &cells(should), partner.archer() + wording.base)
        }
    };
    let instead = if does.victims.is_empty() {
        locale.waits_instead().to_owned()
    } else {
        locale.hits_instead(&cells(does))
    };
    format!("{rule} {instead}")
}

/// A short before and after, for a program with the mistake that has no fix of its own.
pub fn remedy(mistake: Mistake, language: &Language, locale: Locale) -> Option<Section> {
    let line = |line: &str| {
        let kind = match &line[..1] {
            "-" => LineKind::Removed,
            "+" => LineKind::Added,
            _ => LineKind::Context,
        };
        CodeLine { number: None, kind, text: line[1..].to_owned() }
    };
    let diff = Part::Code(mistake.remedy(language.grammar?)?.map(line).collect());
    let heading = locale.usual_remedy(locale.lesson(mistake)[0]);
    Some(Section::new(heading, [Part::Text(locale.remedy_is_an_example().to_owned()), diff]).on(Topic::Fix))
}

/// After an acceptance: the command that prints the model solution, in `language` if there is one.
pub fn offer_solution(language: Option<&Language>, locale: Locale) -> Section {
    let solutions = language.and_then(solution_in).map_or(SOLUTIONS.to_vec(), |own| vec![own]);
    let commands = solutions.iter().map(|(name, _)| format!("castle solution {name}")).collect();
    Section::untitled([Part::Text(locale.compare_with_ours().to_owned()), Part::Verbatim(commands)])
}

/// What `castle mistakes ID` says.
pub fn on_its_smallest_board(mistake: Mistake, wording: Wording) -> Vec<Section> {
    let (locale, example) = (wording.locale, mistake.example());
    let mut answers = vec![(locale.expected_label(), example.expected.to_string())];
    answers.extend(example.output.map(|output| (locale.with_the_mistake_label(), output.to_string())));
    let mut sections = vec![
        in_words(mistake, locale.such_a_program_label(), true, locale),
        Section::new(locale.smallest_board(), [Part::board(&example.board), Part::Facts(answers)]),
    ];
    sections.extend(example.contrast.map(|contrast| in_games(&example.board, &contrast, wording)));
    sections
}

/// What `castle mistakes` says.
pub fn list(locale: Locale) -> String {
    let group = |heading: &str, is_in_the_rules: bool| {
        let mistakes = || Mistake::iter().filter(|mistake| mistake.is_in_the_rules() == is_in_the_rules);
        let ids: Block = mistakes().map(|mistake| format!("  {}", mistake.id())).collect();
        let titles: Block = mistakes().map(|mistake| locale.lesson(mistake)[0].to_owned()).collect();
        format!("{}\n{}\n", paint(STRONG, heading), ids.beside_at(&titles, 26))
    };
    format!(
        "{}{}{}\n",
        group(locale.in_the_rules(), true),
        group(locale.around_the_rules(), false),
        locale.explain_one()
    )
}
