//! The game's one loop.

use super::army::{Army, Enemy};
use super::quirk::Effect;
use super::rules::{Arrow, Offset, Removal, Rules, Scoring};
use super::trace::{Shot, Turn};
use crate::board::Board;

/// Plays a game and returns its points. The turns are added to `record`, if there is one.
pub(super) fn play(
    rules: &Rules,
    board: &Board,
    army: &mut Army,
    archers: &[usize],
    mut record: Option<&mut Vec<Turn>>,
) -> usize {
    let reach = board.reach().saturating_add_signed(rules.extra_range);
    let (head_start, stride) = rules.march.steps();
    let mut field = &mut army.enemies[..];
    let mut wall = board.rows() - head_start;
    let mut escaped = leave(&mut field, wall);
    let mut total = 0;

    for _ in 0..rules.length.turns(board) {
        if wall == 0 {
            break;
        }
        let mut turn = Turn { wall, shots: Vec::new(), fallen: Vec::new(), escaped: 0, points: 0 };
        let near = field.partition_point(|enemy| wall - enemy.row as usize <= reach);
        let mut hits = 0;
        for (index, &column) in archers.iter().enumerate() {
            let archer = Archer { rules, column, wall, reach, bit: 1 << (index % 8) };
            let target = archer.aim(&field[..near]);
            if record.is_some() {
                turn.shots.push(archer.describe(&field[..near], target));
            }
            hits += target.map_or(0, |target| archer.shoot(&mut field[..near], target));
        }

        // Dead marks from an earlier game can be anywhere, and the first sweep finds them all.
        let swept = if wall + head_start == board.rows() { field.len() } else { near };
        let mut kills = 0;
        for enemy in &mut field[..swept] {
            if enemy.fell_after.is_none() && (enemy.hit_by != 0 || enemy.marked) {
                enemy.fell_after = Some((board.rows() - wall) as u32);
                kills += 1;
                if record.is_some() {
                    turn.fallen.push(enemy.cell());
                }
            }
        }

        wall = wall.saturating_sub(stride);
        turn.escaped = std::mem::take(&mut escaped) + leave(&mut field, wall);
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

/// Takes those that have reached the wall off the field, and counts the living among them.
fn leave(field: &mut &mut [Enemy], wall: usize) -> usize {
    let arrived = field.partition_point(|enemy| enemy.row as usize >= wall);
    let (gone, staying) = std::mem::take(field).split_at_mut(arrived);
    *field = staying;
    gone.iter().filter(|enemy| enemy.fell_after.is_none()).count()
}

/// One archer on one turn.
struct Archer<'a> {
    rules: &'a Rules,
    column: usize,
    wall: usize,
    reach: usize,
    /// Its bit in [`Enemy::hit_by`].
    bit: u8,
}

/// An enemy, by its index on the field, and its distance in the rules' metric.
#[derive(Clone, Copy)]
struct Target {
    index: usize,
    distance: i64,
}

impl Archer<'_> {
    fn offset(&self, enemy: &Enemy) -> Offset {
        Offset {
            up: self.wall as i64 - i64::from(enemy.row),
            right: i64::from(enemy.column) - self.column as i64,
        }
    }

    /// The distance to `enemy`, if this archer can shoot it.
    fn sight(&self, enemy: &Enemy) -> Option<i64> {
        let present = match self.rules.removal {
            Removal::AfterAllHaveShot => enemy.fell_after.is_none(),
            Removal::AtOnce => enemy.fell_after.is_none() && enemy.hit_by == 0,
            Removal::ForItsArcherOnly => enemy.hit_by & self.bit == 0,
        };
        let distance = self.rules.metric.measure(self.offset(enemy));
        let limit = self.rules.metric.measure(Offset { up: self.reach as i64, right: 0 });
        (present && distance <= limit && !self.suffers(Effect::Unseen, enemy)).then_some(distance)
    }

    fn suffers(&self, effect: Effect, enemy: &Enemy) -> bool {
        let quirk = self.rules.quirk.as_ref();
        quirk.is_some_and(|quirk| {
            quirk.effect == effect && quirk.zone.holds(self.column, self.wall, enemy.cell())
        })
    }

    fn aim(&self, field: &[Enemy]) -> Option<Target> {
        field
            .iter()
            .enumerate()
            .filter_map(|(index, enemy)| Some(Target { index, distance: self.sight(enemy)? }))
            .min_by_key(|target| {
                let enemy = &field[target.index];
                let half_steps = 2 * target.distance + i64::from(self.suffers(Effect::LosesTies, enemy));
                self.rules.preference.rank(half_steps, self.offset(enemy))
            })
    }

    /// Whether the arrow meant for `target` hits `other` too.
    fn also_hits(&self, other: &Enemy, target: Target) -> bool {
        match self.rules.arrow {
            Arrow::Target => false,
            Arrow::AllEquallyNear => self.sight(other) == Some(target.distance),
            Arrow::AllInRange => self.sight(other).is_some(),
        }
    }

    /// Marks the arrow's victims and counts them.
    fn shoot(&self, field: &mut [Enemy], target: Target) -> usize {
        let mut hits = 0;
        for (index, enemy) in field.iter_mut().enumerate() {
            if index == target.index || self.also_hits(enemy, target) {
                enemy.hit_by |= self.bit;
                hits += 1;
            }
        }
        hits
    }

    fn describe(&self, field: &[Enemy], target: Option<Target>) -> Shot {
        let mut shot = Shot { archer: self.column, victims: Vec::new(), distance: None, tied: Vec::new() };
        let Some(target) = target else { return shot };
        let chosen = &field[target.index];
        shot.victims.push(chosen.cell());
        shot.distance = Some(self.offset(chosen).manhattan() as usize);
        for other in field.iter().filter(|other| other.cell() != chosen.cell()) {
            if self.also_hits(other, target) {
                shot.victims.push(other.cell());
            }
            if self.sight(other) == Some(target.distance) {
                shot.tied.push(other.cell());
            }
        }
        shot.tied.sort_unstable();
        shot
    }
}
