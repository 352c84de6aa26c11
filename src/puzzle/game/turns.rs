//! The game's plain loop, which follows any rules and can record every shot.

use super::army::{Army, Enemy};
use super::rules::{Arrow, Offset, Removal, Rules, Scoring};
use super::trace::{Shot, Turn};
use crate::puzzle::board::Board;

/// Plays a game and returns its points. The turns are added to `record`, if there is one.
pub(super) fn play(
    rules: &Rules,
    board: &Board,
    army: &mut Army,
    archers: &[usize],
    mut record: Option<&mut Vec<Turn>>,
) -> usize {
    let reach = rules.reach(board);
    let (limit, behind) = (rules.metric.limit(reach), rules.leaving.rows(board));
    let (head_start, stride) = rules.march.steps();
    let mut enemies = &mut army.enemies[..];
    let mut wall = board.rows() - head_start;
    let mut escaped = leave(&mut enemies, wall + behind);
    let mut total = 0;

    for _ in rules.walls(board) {
        let mut turn = Turn { wall, shots: Vec::new(), fallen: Vec::new(), escaped: 0, points: 0 };
        let near = enemies.partition_point(|enemy| enemy.row as usize + reach >= wall);
        let mut hits = 0;
        for (index, &column) in archers.iter().enumerate() {
            let archer = Archer { rules, board, column, wall, limit, bit: 1 << (index % 8) };
            let target = archer.aim(&enemies[..near]);
            if record.is_some() {
                turn.shots.push(archer.describe(&enemies[..near], target));
            }
            hits += target.map_or(0, |target| archer.shoot(&mut enemies[..near], target));
        }

        // Dead marks from an earlier game can be anywhere, and the first sweep finds them all.
        let swept = if wall + head_start == board.rows() { enemies.len() } else { near };
        let mut kills = 0;
        for enemy in &mut enemies[..swept] {
            if enemy.fell_after.is_none() && (enemy.hit_by != 0 || enemy.marked) {
                enemy.fell_after = Some((board.rows() - wall) as u32);
                kills += 1;
                if record.is_some() {
                    turn.fallen.push(enemy.cell());
                }
            }
        }

        wall = wall.saturating_sub(stride);
        turn.escaped = std::mem::take(&mut escaped) + leave(&mut enemies, wall + behind);
        turn.points = match rules.scoring {
            Scoring::Kills => kills,
            Scoring::Hits => hits,
            Scoring::KillsAndEscapes => kills + turn.escaped,
        };
        total += turn.points;
        if let Some(record) = &mut record {
            record.push(turn);
        }
        if rules.stops_when_idle && hits == 0 {
            break;
        }
    }
    army.marched = board.rows() - wall;
    total
}

/// Takes those from `first_row` on out of the game, and counts the living among them.
fn leave(enemies: &mut &mut [Enemy], first_row: usize) -> usize {
    let arrived = enemies.partition_point(|enemy| enemy.row as usize >= first_row);
    let (gone, staying) = std::mem::take(enemies).split_at_mut(arrived);
    *enemies = staying;
    gone.iter().filter(|enemy| enemy.fell_after.is_none()).count()
}

/// One archer on one turn.
struct Archer<'a> {
    rules: &'a Rules,
    board: &'a Board,
    column: usize,
    wall: usize,
    /// The greatest distance in range, in the rules' metric.
    limit: i64,
    /// Its bit in [`Enemy::hit_by`].
    bit: u8,
}

/// An enemy, by its index among those still in the game, and its distance in the rules' metric.
#[derive(Clone, Copy)]
struct Target {
    index: usize,
    distance: i64,
}

impl Archer<'_> {
    fn offset(&self, enemy: &Enemy) -> Offset {
        Offset::between(self.column, self.wall, enemy.cell())
    }

    /// The distance to `enemy`, if this archer can shoot it.
    fn distance_to(&self, enemy: &Enemy) -> Option<i64> {
        let present = match self.rules.removal {
            Removal::AfterAllHaveShot => enemy.fell_after.is_none(),
            Removal::AtOnce => enemy.fell_after.is_none() && enemy.hit_by == 0,
            Removal::ForItsArcherOnly => enemy.hit_by & self.bit == 0,
        };
        if !present {
            return None;
        }
        let distance = self.rules.metric.measure(self.offset(enemy));
        let is_seen =
            distance <= self.limit && !self.rules.overlooks(self.board, self.column, self.wall, enemy.cell());
        is_seen.then_some(distance)
    }

    fn aim(&self, enemies: &[Enemy]) -> Option<Target> {
        enemies
            .iter()
            .enumerate()
            .filter_map(|(index, enemy)| Some(Target { index, distance: self.distance_to(enemy)? }))
            .min_by_key(|target| {
                self.rules.rank(self.column, self.wall, enemies[target.index].cell(), target.distance)
            })
    }

    /// Whether the arrow meant for `target` hits `other` too.
    fn also_hits(&self, other: &Enemy, target: Target) -> bool {
        match self.rules.arrow {
            Arrow::Target => false,
            Arrow::AllEquallyNear => self.distance_to(other) == Some(target.distance),
            Arrow::AllInRange => self.distance_to(other).is_some(),
        }
    }

    /// Marks the arrow's victims and counts them.
    fn shoot(&self, enemies: &mut [Enemy], target: Target) -> usize {
        if matches!(self.rules.arrow, Arrow::Target) {
            enemies[target.index].hit_by |= self.bit;
            return 1;
        }
        let mut hits = 0;
        for (index, enemy) in enemies.iter_mut().enumerate() {
            if index == target.index || self.also_hits(enemy, target) {
                enemy.hit_by |= self.bit;
                hits += 1;
            }
        }
        hits
    }

    fn describe(&self, enemies: &[Enemy], target: Option<Target>) -> Shot {
        let mut shot = Shot { archer: self.column, victims: Vec::new(), distance: None, tied: Vec::new() };
        let Some(target) = target else { return shot };
        let chosen = &enemies[target.index];
        shot.victims.push(chosen.cell());
        shot.distance = Some(self.offset(chosen).manhattan() as usize);
        for other in enemies.iter().filter(|other| other.cell() != chosen.cell()) {
            if self.also_hits(other, target) {
                shot.victims.push(other.cell());
            }
            if self.distance_to(other) == Some(target.distance) {
                shot.tied.push(other.cell());
            }
        }
        shot.tied.sort_unstable();
        shot
    }
}
