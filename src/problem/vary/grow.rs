//! Grows and varies legal inputs towards the limits that the validator allows.
//!
//! Most faults show on an input of a few kilobytes, so there are many of those. Only a few are as
//! large as can be, since each of them costs a slow language seconds.

use std::collections::HashMap;

use fastrand::Rng;

use super::axis::{Axis, Fill, pick, stretch};
use super::plan::{Field, Plan, Seed, Values};
use super::search::{Reply, utmost};
use super::table::Table;
use super::{LARGE_BYTES, guess, shrink};
use crate::problem::{Cut, MOST_EXTREMES};
use crate::program::Halt;

const MEDIUM_BYTES: usize = 6 << 10;
/// Room for a million digits with their spaces.
const LARGEST_BYTES: usize = 2_100_000;
const MOST_QUESTIONS: usize = 3000;
const MOST_BYTES_ASKED: usize = 64 << 20;
const MOST_AXES: usize = 6;
const RANDOM_PLANS: usize = 24;

type Validator<'a> = &'a mut dyn FnMut(&str) -> Result<Reply, Halt>;
/// What to make of a field, in the order to try.
type Style = fn(&Field) -> Vec<Values>;

const KEPT: Style = |_| Vec::new();
const HIGH: Style = |it| {
    vec![
        Values::All(it.high),
        Values::Falling(it.high),
        Values::Rising(it.high),
        Values::Positives(it.high, it.high),
    ]
};
const LOW: Style = |it| vec![Values::All(it.low)];
const ANY: Style = |it| vec![Values::Between(it.low, it.high), Values::Positives(it.high.min(1), it.high)];
const RISING: Style = |it| vec![Values::Rising(it.high)];
const NEGATIVE: Style = |it| Vec::from_iter((it.low < 0).then_some(Values::BelowZero));

/// Legal inputs made from the legal `examples`: the small ones first, and at most three large ones.
pub fn extremes(examples: &[&str], seed: u64, validator: Validator<'_>) -> Result<Vec<String>, Halt> {
    let random = Rng::with_seed(seed);
    let mut grower =
        Grower { validator, random, known: HashMap::new(), questions: 0, bytes_asked: 0, found: Vec::new() };
    let mut tables: Vec<Table> = examples.iter().map(|example| Table::parse(example)).collect();
    if let Some(first) = tables.first() {
        tables.push(grower.least(first.clone())?);
    }
    let mut seeds = Vec::new();
    for table in tables {
        let seed = grower.learn(table)?;
        grower.vary_values(&seed)?;
        seeds.push(seed);
    }
    let of_values = grower.found.len();
    // Of two equally rich seeds, the earlier one.
    if let Some(richest) = seeds.iter().rev().max_by_key(|seed| seed.axes.len().min(3)) {
        grower.vary_sizes(richest)?;
    }
    let mut found = grower.found;
    // The sizes come last, and the later examples' values matter least.
    let surplus = found.len().saturating_sub(MOST_EXTREMES);
    found.drain(of_values.saturating_sub(surplus)..of_values);
    found.sort_by_key(String::len);
    Ok(found)
}

struct Grower<'a> {
    validator: Validator<'a>,
    random: Rng,
    /// The small inputs asked about, and the complaint if there was one.
    known: HashMap<String, Option<String>>,
    questions: usize,
    bytes_asked: usize,
    found: Vec<String>,
}

impl Grower<'_> {
    fn ask(&mut self, text: &str) -> Result<Reply, Halt> {
        if let Some(known) = self.known.get(text) {
            return Ok(known.clone().map_or(Reply::Legal, Reply::Illegal));
        }
        if self.questions >= MOST_QUESTIONS
            || self.bytes_asked > MOST_BYTES_ASKED
            || text.len() > 2 * LARGEST_BYTES
        {
            return Ok(Reply::Illegal(String::new()));
        }
        (self.questions, self.bytes_asked) = (self.questions + 1, self.bytes_asked + text.len());
        let reply = (self.validator)(text)?;
        let complaint = if let Reply::Illegal(complaint) = &reply { Some(complaint.clone()) } else { None };
        if complaint.is_none() || text.len() <= LARGE_BYTES {
            self.known.insert(text.to_owned(), complaint);
        }
        Ok(reply)
    }

    fn is_legal(&mut self, text: &str) -> Result<bool, Halt> {
        Ok(matches!(self.ask(text)?, Reply::Legal))
    }

    fn keep(&mut self, text: String) -> Result<(), Halt> {
        if !self.found.contains(&text) && self.is_legal(&text)? {
            self.found.push(text);
        }
        Ok(())
    }

    /// `table` with as few items as are legal.
    fn least(&mut self, mut table: Table) -> Result<Table, Halt> {
        const MOST_TRIED: usize = 150;
        let mut tried = 0;
        for cut in [Cut::Bold, Cut::Single] {
            loop {
                let mut smaller = None;
                for text in
                    shrink::shorter(&table, cut, 0).map(|table| table.text()).take(40.min(MOST_TRIED - tried))
                {
                    tried += 1;
                    if self.is_legal(&text)? {
                        smaller = Some(Table::parse(&text));
                        break;
                    }
                }
                let Some(smaller) = smaller else { break };
                table = smaller;
            }
        }
        self.keep(table.text())?;
        Ok(table)
    }

    /// Finds the axes of `table`, and the bounds of its fields.
    fn learn(&mut self, table: Table) -> Result<Seed, Halt> {
        let axes = self.confirmed_axes(&table)?;
        let mut seed = Seed::new(table, axes);
        for at in 0..seed.fields.len() {
            let (plan, field) = (seed.plan(0), seed.fields[at]);
            let mut bound = |start, goal, values: fn(i64) -> Values| {
                let bound = utmost(start, goal, |value| {
                    self.ask(&seed.render(&plan.with_values(at, values(value))))
                })?;
                // A validator that sets no bound has only forgotten it.
                Ok::<_, Halt>(if bound == goal { start } else { bound })
            };
            let low = bound(field.first, -i64::MAX, Values::First)?.min(field.low);
            let high = bound(field.last, i64::MAX, Values::Last)?.max(field.high);
            seed.fields[at] = Field { low, high, ..field };
        }
        Ok(seed)
    }

    /// For each thing that seems resizable, the reading that the validator bears out best.
    fn confirmed_axes(&mut self, table: &Table) -> Result<Vec<Axis>, Halt> {
        // Whether two counts move together, the fill, and the items added. 0 stands for taking one away.
        const TRIALS: [(bool, Fill, usize); 6] = [
            (false, Fill::RepeatLast, 1),
            (false, Fill::CountUp, 20),
            (true, Fill::CountUp, 20),
            (false, Fill::CountUp, 1),
            (false, Fill::RepeatMiddle, 1),
            (false, Fill::RepeatLast, 0),
        ];
        let (mut axes, until) = (Vec::<Axis>::new(), self.questions + MOST_QUESTIONS / 10);
        let guesses = guess::axes(table);
        let mut unsettled: Vec<&Vec<Axis>> = guesses.iter().collect();
        for (is_joint, fill, extra) in TRIALS {
            'things: for readings in std::mem::take(&mut unsettled) {
                for axis in readings.iter().filter(|axis| (axis.counts.len() > 1) == is_joint).take(8) {
                    if axes.len() == MOST_AXES
                        || self.questions >= until
                        || axes.iter().any(|it| it.overlaps(axis))
                    {
                        continue;
                    }
                    let resized = match extra {
                        // Digits are a string only if there may be more of them than a number has.
                        _ if axis.is_uncounted_number(table) => {
                            stretch(table, &[(axis, Fill::RepeatLast, 20)], &mut Rng::with_seed(0))
                        }
                        0 if axis.len > 1 => axis.without(table, &(axis.len - 1..axis.len)),
                        0 => continue,
                        _ => stretch(table, &[(axis, fill, extra)], &mut Rng::with_seed(0)),
                    };
                    if self.is_legal(&resized.text())? {
                        axes.push(axis.clone());
                        continue 'things;
                    }
                }
                unsettled.push(readings);
            }
        }
        Ok(axes)
    }

    /// Small inputs with extreme numbers, and random ones.
    fn vary_values(&mut self, seed: &Seed) -> Result<(), Halt> {
        let plain = seed.plan(self.random.u64(..));
        for (at, field) in seed.fields.iter().enumerate() {
            let Field { low, high, .. } = *field;
            let mut all = vec![Values::Last(high), Values::First(low), Values::All(high), Values::All(low)];
            all.extend([Values::BelowZero, Values::All(0)].into_iter().filter(|_| low < 0));
            for values in all {
                self.keep(seed.render(&plain.with_values(at, values)))?;
            }
        }
        for style in [HIGH, LOW, NEGATIVE, ANY] {
            let plan = self.styled(seed, plain.clone(), style, true)?;
            self.keep(seed.render(&plan))?;
        }
        for _ in 0..RANDOM_PLANS {
            let plan = self.random_plan(seed);
            self.keep(seed.render(&plan))?;
        }
        Ok(())
    }

    fn random_plan(&mut self, seed: &Seed) -> Plan {
        let random = &mut self.random;
        let mut plan = seed.plan(random.u64(..));
        for growth in &mut plan.growth {
            *growth = (
                [Fill::Random, Fill::Random, Fill::CountUp, Fill::RepeatLast][pick(random, 4)],
                pick(random, 6),
            );
        }
        for (values, &Field { low, high, .. }) in plan.values.iter_mut().zip(&seed.fields) {
            let (near, reach) = (0.clamp(low, high), [2, 10, 100, i64::MAX][pick(random, 4)]);
            if random.u8(..3) > 0 {
                *values = Values::Between(
                    near.saturating_sub(reach).max(low),
                    near.saturating_add(reach).min(high),
                );
            }
        }
        plan
    }

    /// `plan` with as many fields in this style as stay legal.
    fn styled(
        &mut self,
        seed: &Seed,
        mut plan: Plan,
        style: Style,
        with_parameters: bool,
    ) -> Result<Plan, Halt> {
        for (at, field) in
            seed.fields.iter().enumerate().filter(|(_, it)| with_parameters || !it.is_parameter)
        {
            for changed in
                style(field).into_iter().map(|values| plan.with_values(at, values)).collect::<Vec<_>>()
            {
                if self.is_legal(&seed.render(&changed))? {
                    plan = changed;
                    break;
                }
            }
        }
        Ok(plan)
    }

    /// Inputs that are long in one direction, and then in all.
    fn vary_sizes(&mut self, seed: &Seed) -> Result<(), Halt> {
        let (plain, all) = (seed.plan(self.random.u64(..)), Vec::from_iter(0..seed.axes.len()));
        for &axis in all.iter().filter(|_| all.len() > 1) {
            let plan = self.grown(seed, plain.clone(), &[axis], Fill::Random, MEDIUM_BYTES)?;
            self.keep(seed.render(&plan))?;
        }
        let mut largest = Vec::new();
        for (fill, main_style) in [(Fill::Random, ANY), (Fill::RepeatLast, HIGH), (Fill::CountUp, KEPT)] {
            let grown = self.grown(seed, plain.clone(), &all, fill, MEDIUM_BYTES)?;
            self.keep(seed.render(&grown))?;
            // Parameters bound the sizes, as vertices do edges, and sizes bound the parameters.
            let raised = self.raised(seed, grown)?;
            let grown = self.grown(seed, raised, &all, fill, MEDIUM_BYTES)?;
            for style in [KEPT, HIGH, LOW, ANY, RISING, NEGATIVE] {
                let plan = self.styled(seed, grown.clone(), style, false)?;
                self.keep(seed.render(&plan))?;
            }
            let plan = self.styled(seed, grown, main_style, false)?;
            let widened = self.widened(seed, plan.clone())?;
            self.keep(seed.render(&widened))?;
            largest.push((fill, plan));
        }
        for (fill, plan) in largest {
            let mut plan = self.grown(seed, plan, &all, fill, LARGEST_BYTES)?;
            plan = if fill == Fill::Random { self.widened(seed, plan)? } else { self.raised(seed, plan)? };
            self.keep(seed.render(&plan))?;
        }
        Ok(())
    }

    /// `plan` with random numbers up to one of its sizes, where they name items, as an edge's do.
    fn widened(&mut self, seed: &Seed, mut plan: Plan) -> Result<Plan, Halt> {
        let parameters =
            plan.values.iter().filter_map(|it| if let Values::All(value) = it { Some(*value) } else { None });
        let mut sizes: Vec<i64> = seed.lengths(&plan).chain(parameters).collect();
        sizes.sort_unstable();
        sizes.dedup();
        for at in 0..plan.values.len() {
            let Values::Between(low, high) = plan.values[at] else { continue };
            for &size in sizes.iter().rev().filter(|&&size| size > high).take(3) {
                let wider = plan.with_values(at, Values::Between(low, size));
                if self.is_legal(&seed.render(&wider))? {
                    plan = wider;
                    break;
                }
            }
        }
        Ok(plan)
    }

    /// `plan` with each parameter as high as it can now be.
    fn raised(&mut self, seed: &Seed, mut plan: Plan) -> Result<Plan, Halt> {
        for (at, field) in seed.fields.iter().enumerate().filter(|(_, field)| field.is_parameter) {
            let start = if let Values::All(value) = plan.values[at] { value } else { field.last };
            // A bound that has moved since the seed is one of the sizes.
            let goal = seed.lengths(&plan).chain([field.high, start]).max().unwrap_or(start);
            let value = utmost(start, goal, |value| {
                self.ask(&seed.render(&plan.with_values(at, Values::All(value))))
            })?;
            plan = plan.with_values(at, Values::All(value));
        }
        Ok(plan)
    }

    /// `plan` with these axes lengthened in turn, until each meets its limit or the input has `bytes`.
    fn grown(
        &mut self,
        seed: &Seed,
        mut plan: Plan,
        axes: &[usize],
        fill: Fill,
        bytes: usize,
    ) -> Result<Plan, Halt> {
        let mut growing = axes.to_vec();
        while !growing.is_empty() {
            for at in std::mem::take(&mut growing) {
                let (axis, (old_fill, extra)) = (&seed.axes[at], plan.growth[at]);
                let room = bytes as f64 / seed.render(&plan).len() as f64;
                let factor = if axis.is_square() { room.sqrt() } else { room }.min(8.0);
                let goal = ((axis.len + extra) as f64 * factor) as usize;
                if factor < 1.1 || goal <= axis.len + extra {
                    continue;
                }
                let (mut best, mut fills) = ((old_fill, axis.len + extra), vec![old_fill]);
                if extra == 0 {
                    fills = vec![fill, Fill::RepeatLast, Fill::RepeatMiddle, Fill::CountUp];
                }
                // The first fill that gets all the way is kept, or else the one that gets farthest.
                for fill in fills {
                    let with_len =
                        |len: i64| seed.render(&plan.with_growth(at, fill, len as usize - axis.len));
                    let len = utmost(best.1 as i64, goal as i64, |len| self.ask(&with_len(len)))? as usize;
                    if len > best.1 {
                        best = (fill, len);
                    }
                }
                plan = plan.with_growth(at, best.0, best.1 - axis.len);
                growing.extend((best.1 == goal).then_some(at));
            }
        }
        Ok(plan)
    }
}
