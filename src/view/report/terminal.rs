//! A report as terminal text. It has one width, so that it is the same wherever it is printed.

use anstyle::Style;

use super::class::Class;
use crate::view::Locale;
use crate::view::document::{CodeLine, Document, LineKind, Part, Section, Tone};
use crate::view::game::{Block, Game, OwnGame, Scene, Wording, legend};
use crate::view::style::{BAD, FAINT, GOOD, NOTE, STRONG, paint};

const WIDTH: usize = 80;
const GAP: usize = 4;
/// A taller board's game would fill screens, so it is told without its grids.
const MOST_ROWS_DRAWN: usize = 8;

pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => STRONG,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Warning => NOTE,
    }
}

fn painted(style: Style, block: Block) -> Block {
    block.lines.into_iter().map(|line| paint(style, line)).collect()
}

/// One above the other, with a blank line between.
fn spaced(blocks: impl IntoIterator<Item = Block>) -> Block {
    blocks
        .into_iter()
        .reduce(|above, below| above.above(String::new().into()).above(below))
        .unwrap_or_default()
}

pub fn document(document: &Document, wording: Wording) -> String {
    format!("{}\n{}{}", headline(document), sections(&document.sections, wording), next_step(document))
}

pub fn headline(document: &Document) -> String {
    format!("{}: {}\n", paint(STRONG, &document.subject), paint(style(document.tone), document.verdict))
}

/// With a blank line before it, if there is one.
pub fn next_step(document: &Document) -> String {
    let show = |step: &String| format!("\n{}", painted(NOTE, Block::wrapped(step, WIDTH, "")));
    document.next_step.as_ref().map(show).unwrap_or_default()
}

pub fn sections(sections: &[Section], wording: Wording) -> String {
    let show = |section: &Section| {
        let parts = section.parts.iter().map(|each| part(each, wording));
        let body = parts.reduce(Block::above).unwrap_or_default();
        match &section.heading {
            Some(heading) => painted(style(section.tone), Block::wrapped(heading, WIDTH, "")).above(body),
            None if section.tone == Tone::Plain => body,
            None => painted(style(section.tone), body),
        }
    };
    spaced(sections.iter().map(show)).to_string()
}

fn part(part: &Part, wording: Wording) -> Block {
    match part {
        Part::Text(text) => Block::wrapped(text, WIDTH, ""),
        Part::Aside(text) => painted(FAINT, Block::wrapped(text, WIDTH, "")),
        Part::List(items) => {
            items.iter().flat_map(|item| Block::wrapped(&format!("- {item}"), WIDTH, "  ").lines).collect()
        }
        Part::Facts(facts) => {
            let label = |label: &str| Block::from(format!("  {label}:"));
            let start = facts.iter().map(|(text, _)| label(text).width()).max().unwrap_or(0) + 1;
            let show = |(text, value): &(&str, String)| {
                label(text).beside_at(&Block::wrapped(value, WIDTH - start, ""), start).lines
            };
            facts.iter().flat_map(show).collect()
        }
        // Not indented, so that it can be copied as it is.
        Part::Verbatim(lines) => lines.iter().cloned().collect(),
        Part::Code(lines) => code(lines),
        Part::TrueGame(board, game) => true_game(&Game::new(board, &game.trace), wording),
        Part::TwoGames(board, games, turn) => {
            let [truth, bent] = &**games;
            two_games(
                [&Game::new(board, &truth.trace), &Game::bent(board, bent.start.clone(), &bent.trace)],
                [wording.locale.true_game(), wording.locale.mistaken_game()],
                *turn,
                wording,
            )
        }
        Part::OwnGame(own) => {
            two_games(own.games().each_ref(), OwnGame::titles(wording.locale), own.turn, wording)
        }
    }
}

fn code(lines: &[CodeLine]) -> Block {
    let number = |line: &CodeLine| line.number.map(|number| number.to_string()).unwrap_or_default();
    let width = lines.iter().map(|line| number(line).len()).max().unwrap_or(0);
    let show = |line: &CodeLine| {
        let style = match line.kind {
            LineKind::Context => FAINT,
            LineKind::Suspect => STRONG,
            LineKind::Removed => BAD,
            LineKind::Added => GOOD,
        };
        paint(style, format!("{} {:>width$} | {}", line.kind.sign(), number(line), line.text).trim_end())
    };
    lines.iter().map(show).collect()
}

fn key(scenes: &[&Scene<'_>], wording: Wording) -> Block {
    let numbering = Block::wrapped(&wording.locale.counting_from(wording.base), WIDTH, "");
    legend(scenes, wording, WIDTH).above(painted(FAINT, numbering))
}

fn true_game(game: &Game<'_>, wording: Wording) -> Block {
    let scenes: Vec<Scene<'_>> = game.scenes().take_while(|scene| !scene.standing.is_empty()).collect();
    if game.board.rows() > MOST_ROWS_DRAWN || game.scene(0).grid(wording).width() > WIDTH / 2 {
        let tell = |scene: &Scene<'_>| {
            scene.heading(wording).beside_at(&scene.tell_outcome(wording).join(" ").into(), 16).lines
        };
        return scenes.iter().flat_map(tell).collect();
    }
    let draw = |scene: &Scene<'_>| {
        let grid = scene.grid(wording);
        scene.heading(wording).above(grid.beside(&scene.story(wording, WIDTH - grid.width() - GAP), GAP))
    };
    let key = key(&scenes.iter().collect::<Vec<_>>(), wording);
    spaced([Block::default()].into_iter().chain(scenes.iter().map(draw)).chain([key]))
}

fn two_games(games: [&Game<'_>; 2], titles: [&str; 2], first_turn: usize, wording: Wording) -> Block {
    let half = (WIDTH - GAP) / 2;
    let side_by_side = |[left, right]: [Block; 2]| left.beside_at(&right, half + GAP);
    let has_action =
        |scene: &Scene<'_>| scene.turn.is_some_and(|turn| turn.points > 0 || !scene.standing.is_empty());
    let turns = first_turn..games.iter().map(|game| game.trace.turns().len()).max().unwrap_or(0);
    let turns = turns.map(|turn| games.map(|game| game.scene(turn)));
    let turns: Vec<[Scene<'_>; 2]> = turns.filter(|scenes| scenes.iter().any(has_action)).collect();
    let draw =
        |scenes: &[Scene<'_>; 2]| {
            side_by_side(scenes.each_ref().map(|scene| {
                scene.heading(wording).above(scene.grid(wording)).above(scene.story(wording, half))
            }))
        };
    let titles = side_by_side(titles.map(|title| paint(STRONG.underline(), title).into()));
    let key = key(&turns.iter().flatten().collect::<Vec<_>>(), wording);
    spaced([Block::default(), titles.above(spaced(turns.iter().map(draw))), key])
}

pub fn class(class: &Class, locale: Locale) -> String {
    let column = |title: &str, cells: Vec<String>| {
        Block::from(paint(STRONG, title)).above(cells.into_iter().collect())
    };
    let rows = &class.rows;
    let table = column(locale.program_column(), rows.iter().map(|row| row.program.clone()).collect())
        .beside(
            &column(
                locale.verdict_column(),
                rows.iter().map(|row| paint(style(row.tone), row.verdict)).collect(),
            ),
            2,
        )
        .beside(&column(locale.findings_column(), rows.iter().map(|row| row.findings.clone()).collect()), 2);
    let counts: Block =
        class.tallies.iter().map(|tally| format!("{:>4}  {}", tally.count, tally.id)).collect();
    let tallies = counts.beside(&class.tallies.iter().map(|tally| tally.title.to_owned()).collect(), 2);
    let tallies = (!class.tallies.is_empty()).then(|| column(locale.class_mistakes(), tallies.lines));
    let has_failure = rows.iter().any(|row| row.tone == Tone::Bad);
    let hint = has_failure.then(|| painted(FAINT, Block::wrapped(locale.see_details(), WIDTH, "")));
    spaced([table, class.summary.clone().into()].into_iter().chain(tallies).chain(hint)).to_string()
}
