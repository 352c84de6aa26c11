//! The `--at` flag: the columns in which the user puts the archers.

use crate::cli::exit::Failure;
use crate::puzzle::board::{Placement, PlacementError};
use crate::view::game::Wording;
use crate::view::safe;

/// One number for each archer, as typed. Whether they fit is known only once the board is read.
pub struct Columns<'a> {
    numbers: Vec<&'a str>,
    wording: Wording,
}

impl<'a> Columns<'a> {
    pub fn parse(text: &'a str, archers: usize, wording: Wording) -> Result<Self, Failure> {
        let locale = wording.locale;
        let example = example(archers, wording);
        if text.split(',').any(|field| field.trim().is_empty()) {
            return Err(Failure::new(locale.at_column_missing(&example)));
        }
        // PowerShell hands a script's list over with spaces for its commas.
        let numbers: Vec<&str> = text.split(',').flat_map(str::split_whitespace).collect();
        if let Some(word) = numbers.iter().find(|word| !is_integer(word)) {
            return Err(Failure::new(locale.at_not_a_column(&safe::line(word), &example)));
        }
        if numbers.len() != archers {
            return Err(Failure::new(locale.at_wrong_count(numbers.len(), archers, &example)));
        }
        Ok(Self { numbers, wording })
    }

    /// The placement on a wall of `width` cells.
    pub fn place(&self, width: usize) -> Result<Placement, Failure> {
        let Wording { locale, base } = self.wording;
        let column = |number: &&str| {
            let column = number.parse::<usize>().ok().and_then(|number| number.checked_sub(base));
            column.filter(|&column| column < width).ok_or_else(|| self.outside(number, width))
        };
        let columns = self.numbers.iter().map(column).collect::<Result<Vec<_>, _>>()?;
        Placement::new(columns).map_err(|error| match error {
            PlacementError::Repeated { column } => Failure::new(locale.at_repeated(column + base)),
            other => Failure::new(other),
        })
    }

    fn outside(&self, number: &str, width: usize) -> Failure {
        let Wording { locale, base } = self.wording;
        let other_counting = match (base, number.parse::<usize>()) {
            (1, Ok(0)) => locale.at_try_zero_based(),
            (0, Ok(number)) if number == width => locale.at_try_one_based(),
            _ => "",
        };
        Failure::new(locale.at_outside(number, base, width - 1 + base) + other_counting)
    }
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Columns as the flag takes them: "1,3,5".
pub fn spell(columns: &[usize], wording: Wording) -> String {
    wording.columns(columns).replace(' ', "")
}

fn example(archers: usize, wording: Wording) -> String {
    const LONGEST: usize = 8;
    let columns: Vec<usize> = (0..archers.min(LONGEST)).collect();
    spell(&columns, wording) + if archers > LONGEST { ",..." } else { "" }
}
