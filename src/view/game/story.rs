//! A scene in sentences. The terminal and the page tell the same ones.

use std::collections::BTreeSet;

use super::{Block, Scene, Wording};
use crate::puzzle::board::Cell;
use crate::view::Locale;
use crate::view::style::{GOOD, STRONG, paint};

/// A longer list of cells is given as a count.
const MOST_CELLS_NAMED: usize = 3;

impl Scene<'_> {
    /// "Turn 2 of 5", or that the game is over.
    pub fn heading(&self, Wording { locale, .. }: Wording) -> Block {
        let heading = match self.turn {
            Some(_) => locale.turn_of(&(self.index + 1), &self.game.trace.turns().len()),
            None => locale.game_over().to_owned(),
        };
        paint(STRONG, heading).into()
    }

    /// Who shoots whom and why, who reaches the wall, and the score, within `width`.
    pub fn story(&self, wording: Wording, width: usize) -> Block {
        let locale = wording.locale;
        let mut paragraphs: Vec<String> =
            (0..self.shots().len()).map(|shot| self.tell_shot(shot, wording).join(" ")).collect();
        let mut outcome = self.tell_outcome(wording).join(" ");
        let escaping = self.standing.keys().filter(|&&cell| self.escapes(cell));
        let mut columns: Vec<usize> = escaping.map(|cell| cell.column).collect();
        columns.sort_unstable();
        columns.dedup();
        if !columns.is_empty() {
            let columns = locale.escape_columns(columns.len(), &wording.columns(&columns));
            outcome = format!("{} {columns}", outcome.trim_end_matches('.'));
        }
        paragraphs.push(outcome);
        let gain = self.turn.map(|turn| format!(" (+{})", turn.points)).unwrap_or_default();
        paragraphs.push(format!("{}: {}{gain}", locale.score_label(), paint(GOOD, self.score())));
        paragraphs.iter().flat_map(|paragraph| Block::wrapped(paragraph, width, "  ").lines).collect()
    }

    /// What the archer with this index did, and under the true rules why.
    pub fn tell_shot(&self, index: usize, wording: Wording) -> Vec<String> {
        let (locale, is_bent) = (wording.locale, self.game.is_bent);
        let shot = &self.shots()[index];
        let archer = shot.archer() + wording.base;
        let (Some(target), Some(distance)) = (shot.target(), shot.distance()) else {
            return vec![if is_bent { locale.holds_fire(archer) } else { locale.nobody_in_range(archer) }];
        };
        let name = |cells: &[Cell]| wording.cells(cells.iter().map(|&cell| self.place(cell)));
        let partner = self.shots()[..index].iter().find(|earlier| earlier.victims.contains(&target));
        let partner = partner.map(|earlier| earlier.archer() + wording.base);

        let mut sentences = Vec::new();
        if is_bent {
            sentences.push(locale.hits(archer, &name(&shot.victims)));
            if self.place(target).row >= self.game.board.rows() {
                sentences.push(locale.already_past_the_wall().to_owned());
            } else if !self.standing.contains_key(&self.place(target)) {
                sentences.push(locale.already_dead().to_owned());
            }
            sentences.extend(partner.map(|_| locale.hit_twice().to_owned()));
        } else {
            sentences.push(locale.shoots(archer, &name(&[target]), distance));
            match shot.tied.len() {
                0 => {}
                1..=MOST_CELLS_NAMED => sentences.push(locale.tie_with(&name(&shot.tied))),
                others => sentences.push(locale.tie_among(others + 1)),
            }
            sentences.extend(partner.map(|partner| locale.shared_target(partner)));
        }
        sentences
    }

    /// Who dies and how many reach the wall: on this turn, or in all once the game is over.
    pub fn tell_outcome(&self, wording: Wording) -> Vec<String> {
        let locale = wording.locale;
        if self.is_observed() {
            return self.tell_observed(wording);
        }
        let Some(turn) = self.turn else {
            let escaped = self.game.trace.turns().iter().map(|turn| turn.escaped()).sum();
            let left: usize = self.standing.values().sum();
            let totals = locale.totals(self.game.trace.kills(), escaped);
            return [totals].into_iter().chain((left > 0).then(|| locale.left_standing(left))).collect();
        };
        let escapes = (turn.escaped() > 0).then(|| locale.enemies_escape(turn.escaped()));
        let graves: BTreeSet<Cell> = turn.fallen.iter().map(|&cell| self.place(cell)).collect();
        let unhit: usize =
            graves.into_iter().map(|cell| self.deaths(cell).saturating_sub(self.hits(cell))).sum();
        let deaths = match turn.kills() {
            0 => locale.nobody_dies().to_owned(),
            kills => locale.enemies_die(kills),
        };
        let unhit = (unhit > 0).then(|| locale.die_unhit(unhit));
        [Some(deaths), unhit, escapes].into_iter().flatten().collect()
    }

    /// The cells that a program killed. Who reaches its wall is not known.
    fn tell_observed(&self, wording: Wording) -> Vec<String> {
        let (locale, victims) = (wording.locale, self.unattributed());
        let Some(points) = self.turn.map(|turn| turn.points) else {
            return vec![locale.program_killed(self.score())];
        };
        let is_own = self.game.observed.is_some_and(|observed| observed.are_its_own);
        let nobody_on = if is_own { Locale::its_board_has_nobody_on } else { Locale::rules_leave_nobody_on };
        let empty: BTreeSet<Cell> =
            victims.iter().copied().filter(|cell| !self.standing.contains_key(cell)).collect();
        let sentences = [
            (points == 0).then(|| locale.program_kills_nobody().to_owned()),
            (!victims.is_empty()).then(|| locale.program_kills(&wording.cells(victims.iter().copied()))),
            (!empty.is_empty()).then(|| nobody_on(locale, &wording.cells(empty))),
            (points > victims.len()).then(|| locale.kills_outside(points - victims.len())),
        ];
        sentences.into_iter().flatten().collect()
    }
}
