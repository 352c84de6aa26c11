//! `castle gen`.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use clap::ValueEnum;

use super::exit::{CommandResult, Exit, Failure};
use super::{locale, values};
use crate::puzzle::board::Board;
use crate::puzzle::board::limits::MAX_SIDE;
use crate::puzzle::suite::{Dice, Recipe, Shape};

/// Far beyond any shot, and within what one roll of the dice covers.
const MAX_RANGE: usize = 1_000_000_000;

type Sizes = RangeInclusive<usize>;

#[derive(clap::Args)]
#[command(after_help = list_shapes())]
pub struct Arguments {
    #[arg(long, value_name = "S", default_value_t = 0, help = locale().help_gen_seed())]
    seed: u64,

    #[arg(long, value_name = "C", default_value_t = 1, value_parser = values::at_least_one::<u64>)]
    #[arg(help = locale().help_count())]
    count: u64,

    #[arg(long, value_name = "N", value_parser = |text: &str| sizes(text, MAX_SIDE), help = locale().help_rows())]
    rows: Option<Sizes>,

    #[arg(long, value_name = "M", value_parser = |text: &str| sizes(text, MAX_SIDE), help = locale().help_cols())]
    cols: Option<Sizes>,

    #[arg(long, value_name = "D", value_parser = |text: &str| sizes(text, MAX_RANGE), help = locale().help_range())]
    range: Option<Sizes>,

    #[arg(long, value_name = "P", value_parser = density, help = locale().help_density())]
    density: Option<f64>,

    #[arg(long, value_name = "NAME", value_enum, default_value_t, hide_possible_values = true)]
    #[arg(help = locale().help_shape())]
    shape: Shape,
}

/// One number, or the two ends of a span such as `3-8`.
fn sizes(text: &str, most: usize) -> Result<Sizes, String> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    match (low.parse(), high.parse()) {
        (Ok(low), Ok(high)) if 1 <= low && low <= high && high <= most => Ok(low..=high),
        _ => Err(locale().bad_size(most)),
    }
}

fn density(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|density| (0.0..=1.0).contains(density)).ok_or(locale().bad_density())
}

fn name(shape: Shape) -> String {
    shape.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn list_shapes() -> String {
    let line = |&shape: &Shape| format!("\n  {:<14}{}", name(shape), locale().shape(shape));
    values::heading(locale().shapes_heading()) + &Shape::value_variants().iter().map(line).collect::<String>()
}

impl Arguments {
    /// A recipe of which every board is within the limits, so that none fails after others were written.
    fn recipe(&self) -> Result<Recipe, Failure> {
        if self.density.is_some() && matches!(self.shape, Shape::Empty | Shape::Full | Shape::Sparse) {
            return Err(Failure::new(locale().shape_has_density(&name(self.shape))));
        }
        let recipe = Recipe {
            rows: self.rows.clone().unwrap_or(Recipe::OFFICIAL.rows),
            columns: self.cols.clone().unwrap_or(Recipe::OFFICIAL.columns),
            range: self.range.clone().unwrap_or(Recipe::OFFICIAL.range),
            density: self.density,
            shape: self.shape,
        };
        Board::check_size(*recipe.rows.end(), *recipe.columns.end(), *recipe.range.end())
            .map_err(|_| Failure::with_hint(locale().too_large(), locale().lower_the_size()))?;
        Ok(recipe)
    }
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let recipe = arguments.recipe()?;
    let mut dice = Dice::new(arguments.seed);
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..arguments.count {
        write!(output, "{}", recipe.try_draw(&mut dice).map_err(Failure::new)?)?;
    }
    output.flush()?;
    Ok(Exit::Done)
}
