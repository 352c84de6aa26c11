//! Finds a bound by asking the validator.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::program::Halt;
use crate::source::pattern;

/// What the validator says of an input.
pub enum Reply {
    Legal,
    /// With its complaint, which may be empty.
    Illegal(String),
}

/// A bound that is no round number is approached only so far.
const MOST_BISECTIONS: usize = 10;

/// The numbers that limits tend to be, in order.
static ROUND: LazyLock<Vec<i128>> = LazyLock::new(|| {
    let tens =
        (0..=18).map(|power| 10_i128.pow(power)).flat_map(|ten| [ten - 1, ten, 2 * ten, 3 * ten, 5 * ten]);
    let twos = [8, 15, 16, 31, 32].into_iter().flat_map(|power| [(1 << power) - 1, 1 << power]);
    let mut round: Vec<i128> = tens.chain(twos).flat_map(|number| [number, -number]).collect();
    round.sort_unstable();
    round.dedup();
    round
});

/// The legal value that is nearest to `goal`, given that `start` is legal.
pub fn utmost(start: i64, goal: i64, mut ask: impl FnMut(i64) -> Result<Reply, Halt>) -> Result<i64, Halt> {
    // A search downwards is one upwards, mirrored.
    let sign = if goal < start { -1 } else { 1 };
    let (mut legal, mut illegal) = (sign * i128::from(start), sign * i128::from(goal) + 1);
    let (mut next, mut is_stated, mut bisections) = (illegal - 1, false, 0);
    while legal + 1 < illegal && bisections <= MOST_BISECTIONS {
        let mut stated = None;
        match ask((sign * next) as i64)? {
            Reply::Legal if is_stated => return Ok((sign * next) as i64),
            Reply::Legal => legal = next,
            Reply::Illegal(complaint) => {
                illegal = next;
                stated = stated_range(&complaint).map(|(low, high)| if sign < 0 { -low } else { high });
            }
        }
        if stated == Some(legal) {
            break;
        }
        let stated = stated.filter(|&bound| legal < bound && bound < illegal);
        let round =
            &ROUND[ROUND.partition_point(|&it| it <= legal)..ROUND.partition_point(|&it| it < illegal)];
        is_stated = stated.is_some();
        next = stated.or(round.get(round.len() / 2).copied()).unwrap_or_else(|| {
            bisections += 1;
            if bisections == 1 { legal + 1 } else { legal.midpoint(illegal) }
        });
    }
    Ok((sign * legal) as i64)
}

/// The bounds in testlib's "violates the range [1, 2*10^9]".
fn stated_range(complaint: &str) -> Option<(i128, i128)> {
    static RANGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"range \[([-\d*^]+), ([-\d*^]+)\]"));
    let number = |text: &str| match text.split_once("10^") {
        Some((factor, power)) => {
            let factor = factor.strip_suffix('*').unwrap_or("1").parse::<i128>().ok()?;
            factor.checked_mul(10_i128.checked_pow(power.parse().ok()?)?)
        }
        None => text.parse().ok(),
    };
    let found = RANGE.captures(complaint)?;
    Some((number(&found[1])?, number(&found[2])?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The bounds that are found, and how many questions that took.
    fn bounds(low: i64, high: i64, complains: bool) -> (i64, i64, usize) {
        let mut asked = 0;
        let mut ask = |value| {
            asked += 1;
            let complaint =
                if complains { format!("violates the range [{low}, {high}]") } else { String::new() };
            Ok(if (low..=high).contains(&value) { Reply::Legal } else { Reply::Illegal(complaint) })
        };
        (utmost(4, -i64::MAX, &mut ask).unwrap(), utmost(4, i64::MAX, &mut ask).unwrap(), asked)
    }

    #[test]
    fn a_silent_validator_gives_its_bounds_away_and_a_complaint_does_so_sooner() {
        for (low, high) in
            [(1, 100_000), (-1_000_000_000, 1_000_000_000), (0, 2_147_483_647), (4, 4), (-37, 1234)]
        {
            let (found_low, found_high, asked) = bounds(low, high, false);
            assert_eq!((found_low, found_high), (low, high));
            assert!(asked < 40, "{asked}");
            assert!(matches!(bounds(low, high, true), (l, h, ..=4) if (l, h) == (low, high)));
        }
        assert_eq!(stated_range("violates the range [-2*10^7, 10^8]"), Some((-20_000_000, 100_000_000)));
    }
}
