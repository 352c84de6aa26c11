//! A legal input whose format has been learned, and recipes for inputs like it.

use fastrand::Rng;

use super::axis::{Axis, Fill, RECORD_WORDS, Row, stretch};
use super::table::{Place, Table, Word};

const MOST_FIELDS: usize = 12;

pub struct Seed {
    pub table: Table,
    /// The axes that the validator has confirmed.
    pub axes: Vec<Axis>,
    pub fields: Vec<Field>,
}

/// Numbers that seem to mean the same: a list, a grid, a column of records, or one parameter.
#[derive(Clone, Copy)]
pub struct Field {
    pub first: i64,
    pub last: i64,
    /// The bounds, as far as they are known.
    pub low: i64,
    pub high: i64,
    /// It is one number, however the input grows.
    pub is_parameter: bool,
}

/// What the numbers of a field become.
#[derive(Clone, Copy)]
pub enum Values {
    Kept,
    First(i64),
    Last(i64),
    All(i64),
    Between(i64, i64),
    /// Likewise, but for zeros and negative numbers, which may mark walls and the like.
    Positives(i64, i64),
    /// Distinct, and up to this.
    Rising(i64),
    /// Distinct, and down from this.
    Falling(i64),
    BelowZero,
}

#[derive(Clone)]
pub struct Plan {
    /// For each axis, how it is filled and how many items it gains.
    pub growth: Vec<(Fill, usize)>,
    /// For each field.
    pub values: Vec<Values>,
    pub random_seed: u64,
}

impl Seed {
    pub fn new(mut table: Table, axes: Vec<Axis>) -> Self {
        let (mut keys, mut fields) = (Vec::new(), Vec::<Field>::new());
        let blocks = || axes.iter().flat_map(|axis| &axis.blocks);
        let rows = || axes.iter().flat_map(|axis| &axis.rows);
        for (place, number) in table.numbers().collect::<Vec<_>>() {
            let Place { line, word } = place;
            if axes.iter().any(|axis| axis.counts.contains(&place))
                || rows().any(|row| *row == Row::Letters(place))
            {
                continue;
            }
            let around = blocks().filter(|block| (block[0]..block[block.len() - 1]).contains(&line));
            let block = around.min_by_key(|block| block[block.len() - 1] - block[0]);
            // Lines go together if they stand at the same place in the items of one block.
            let owner = block.map_or((line, 0), |block| {
                (block[0], line - block[block.partition_point(|&it| it <= line) - 1])
            });
            let is_list = rows()
                .any(|row| matches!(row, Row::Words(from) if from.line == line && from.word <= word))
                || table.width(line) > RECORD_WORDS && (line > 0 || table.width(line) > 2 * RECORD_WORDS);
            let key = (owner, (!is_list).then_some((table.width(line), word)));
            if !keys.contains(&key) && keys.len() < MOST_FIELDS {
                keys.push(key);
                let is_parameter = block.is_none() && !is_list;
                fields.push(Field { first: number, last: number, low: number, high: number, is_parameter });
            }
            if let Some(at) = keys.iter().position(|known| *known == key) {
                let field = &mut fields[at];
                *field = Field {
                    last: number,
                    low: field.low.min(number),
                    high: field.high.max(number),
                    ..*field
                };
                table.word_mut(place).field = Some(at as u8);
            }
        }
        Self { table, axes, fields }
    }

    /// The plan that changes nothing.
    pub fn plan(&self, random_seed: u64) -> Plan {
        let (growth, values) =
            (vec![(Fill::RepeatLast, 0); self.axes.len()], vec![Values::Kept; self.fields.len()]);
        Plan { growth, values, random_seed }
    }

    pub fn lengths(&self, plan: &Plan) -> impl Iterator<Item = i64> {
        self.axes.iter().zip(&plan.growth).map(|(axis, (_, extra))| (axis.len + extra) as i64)
    }

    pub fn render(&self, plan: &Plan) -> String {
        let mut random = Rng::with_seed(plan.random_seed);
        let growth: Vec<_> =
            self.axes.iter().zip(&plan.growth).map(|(axis, &(fill, extra))| (axis, fill, extra)).collect();
        let mut table = stretch(&self.table, &growth, &mut random);
        for (field, &values) in
            plan.values.iter().enumerate().filter(|(_, values)| !matches!(values, Values::Kept))
        {
            let words: Vec<&mut Word> =
                table.words_mut().filter(|word| word.field == Some(field as u8)).collect();
            let last = words.len() as i64 - 1;
            for (at, word) in (0..).zip(words) {
                word.map(|number| match values {
                    Values::First(value) if at == 0 => value,
                    Values::Last(value) if at == last => value,
                    Values::Kept | Values::First(_) | Values::Last(_) => number,
                    Values::All(value) => value,
                    Values::Between(low, high) => random.i64(low..=high),
                    Values::Positives(low, high) if number > 0 => random.i64(low..=high),
                    Values::Positives(..) => number,
                    Values::Rising(top) => top.saturating_sub(last - at),
                    Values::Falling(top) => top.saturating_sub(at),
                    Values::BelowZero => -number.saturating_abs().max(1),
                });
            }
        }
        table.text()
    }
}

impl Plan {
    pub fn with_values(&self, field: usize, values: Values) -> Self {
        let mut plan = self.clone();
        plan.values[field] = values;
        plan
    }

    pub fn with_growth(&self, axis: usize, fill: Fill, extra: usize) -> Self {
        let mut plan = self.clone();
        plan.growth[axis] = (fill, extra);
        plan
    }
}
