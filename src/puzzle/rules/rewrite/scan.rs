//! The plain scan for an archer's target.

use super::stances::{Enemies, Stance};
use crate::puzzle::rules::outline::Outline;
use crate::puzzle::rules::parts::{Sizes, is_within};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::spelling::has_word;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::INT;

/// Its text, and the expressions in which it leaves its result.
pub struct Scan {
    pub text: String,
    pub has_target: String,
    /// Its row and column.
    pub target: [String; 2],
    /// The target as an item of the list, where the enemies are in one.
    pub item: Option<String>,
    pub distance: String,
}

/// A name for new code that stands in place of `old`, and keeps the text `kept` of it.
pub fn fresh_name<'a>(out: &Proposals<'_, 'a>, old: &[Code<'a>], kept: &str, names: &[&str]) -> String {
    out.fresh_name_despite(&old[..1], names, |variable| {
        is_within(old, variable.declared) && !has_word(kept, variable.name)
    })
}

impl Scan {
    pub fn new<'a>(
        out: &Proposals<'_, 'a>,
        outline: &Outline<'a>,
        old: &[Code<'a>],
        stance: &Stance<'a>,
        kept: &str,
    ) -> Option<Self> {
        let (spell, sizes) = (out.spell(), Sizes::at(out, old.first()?.start())?);
        let kept = format!("{kept} {} {}", stance.column, stance.wall);
        let fresh = |names: &[&str]| fresh_name(out, old, &kept, names);
        let (distance, nearest) = (fresh(&["dist", "distance"]), fresh(&["nearest", "least"]));
        let measure =
            |row: &str, column: &str| spell.declare(INT, &distance, distance_to(out, stance, row, column));
        let (is_nearer, keep) = (spell.binary(&distance, "<", &nearest), spell.assign(&nearest, &distance));
        let mut lines = vec![spell.declare(INT, &nearest, spell.binary(sizes.range, "+", 1))];

        let (has_target, target, item) = match &stance.enemies {
            Enemies::Grid(board) => {
                let (row, column) = (fresh(&["r", "row", "y"]), fresh(&["c", "col", "x"]));
                let target = [fresh(&["target_row", "best_row"]), fresh(&["target_col", "best_col"])];
                let keep = [keep, spell.assign(&target[0], &row), spell.assign(&target[1], &column)];
                let at_enemy = [measure(&row, &column), spell.when(&is_nearer, &keep)];
                let at_cell = spell.when(&board.has_enemy(out, &row, &column), &at_enemy);
                let rows = spell.count_up(&row, outline.origin[0], &stance.wall, &[at_cell]);
                lines.extend(target.iter().map(|name| spell.declare(INT, name, -1)));
                lines.push(spell.count_up(
                    &column,
                    outline.origin[1],
                    &outline.end(out, 1, sizes.columns),
                    &[rows],
                ));
                (spell.binary(&target[0], "!=", -1), target, None)
            }
            Enemies::List { name, element, parts } => {
                let (enemy, target) = (fresh(&["enemy", "e", "each"]), fresh(&["target", "chosen"]));
                let leftmost = fresh(&["leftmost", "left_col"]);
                let [row, column] = parts.each_ref().map(|part| format!("{enemy}{part}"));
                let is_tie = [spell.binary(&distance, "==", &nearest), spell.binary(&column, "<", &leftmost)];
                let is_better =
                    format!("{is_nearer} {} ({})", spell.or(), is_tie.join(&format!(" {} ", spell.and())));
                let keep = [keep, spell.assign(&leftmost, &column), spell.assign(&target, &enemy)];
                lines.extend([
                    spell.declare(INT, &leftmost, -1),
                    spell.declare(element, &target, spell.nothing()),
                ]);
                lines.push(spell.for_each(
                    element,
                    &enemy,
                    name,
                    &[measure(&row, &column), spell.when(&is_better, &keep)],
                ));
                let parts = parts.each_ref().map(|part| format!("{target}{part}"));
                (spell.binary(&nearest, "<=", sizes.range), parts, Some(target))
            }
        };
        Some(Self { text: lines.join("\n"), has_target, target, item, distance: nearest })
    }
}

fn distance_to(out: &Proposals<'_, '_>, stance: &Stance<'_>, row: &str, column: &str) -> String {
    let (spell, archer) = (out.spell(), &stance.column);
    let right = spell.binary(column, "-", archer);
    let across = match out.context.root.grammar {
        Grammar::Java => format!("Math.abs({right})"),
        _ if out.has_abs() => format!("abs({right})"),
        _ => format!(
            "({} ? {right} : {})",
            spell.binary(column, ">", archer),
            spell.binary(archer, "-", column)
        ),
    };
    spell.binary(spell.binary(&stance.wall, "-", row), "+", across)
}
