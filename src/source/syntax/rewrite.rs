//! Changes to a text, all given in the offsets of the original.

use std::cmp::Reverse;
use std::ops::Range;

/// Text to put in place of a range of bytes, which is empty for an insertion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }

    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }
}

/// `text` with `splices` made.
///
/// Insertions at one place come in the order given, before a replacement that starts there. A
/// splice that starts inside a replaced range is dropped.
pub fn apply(text: &str, splices: impl IntoIterator<Item = Splice>) -> String {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|splice| (splice.range.start, !splice.range.is_empty()));
    let (mut spliced, mut done) = (String::with_capacity(text.len()), 0);
    for splice in splices {
        if splice.range.start >= done {
            spliced.push_str(&text[done..splice.range.start]);
            spliced.push_str(&splice.text);
            done = splice.range.end;
        }
    }
    spliced + &text[done..]
}

/// Gathers the changes that instrument a program, and nests those that surround a range.
///
/// A wrap of a wider range goes outside. Of two with the same range, the earlier does.
#[derive(Clone, Debug, Default)]
pub struct Rewriter {
    wraps: Vec<Wrap>,
    splices: Vec<Splice>,
}

#[derive(Clone, Debug)]
struct Wrap {
    range: Range<usize>,
    before: String,
    after: String,
}

impl Rewriter {
    pub fn wrap(&mut self, range: Range<usize>, before: impl Into<String>, after: impl Into<String>) {
        let (mut before, mut after) = (before.into(), after.into());
        if range.is_empty() {
            before += &std::mem::take(&mut after);
        }
        self.wraps.push(Wrap { range, before, after });
    }

    /// The text goes after the wraps that end at `at`, and before those that start there.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.splices.push(Splice::replace(range, text));
    }

    pub fn apply(&self, text: &str) -> String {
        apply(text, self.ordered(|_| true, |_| true))
    }

    /// The part `range` of `text`, with `edits`, and with the changes inside it that those leave standing.
    pub fn apply_within(&self, text: &str, range: &Range<usize>, edits: &[&Splice]) -> String {
        let holds = |outer: &Range<usize>, inner: &Range<usize>| {
            outer.start <= inner.start && inner.end <= outer.end && outer != inner
        };
        let stands = |part: &Range<usize>| {
            holds(range, part) && (part.is_empty() || !edits.iter().any(|edit| holds(&edit.range, part)))
        };
        let own =
            self.ordered(stands, |part| stands(part) && range.start < part.start && part.start < range.end);
        let within = |offset: usize| offset.clamp(range.start, range.end) - range.start;
        let shifted = |Splice { range, text }| Splice::replace(within(range.start)..within(range.end), text);
        apply(&text[range.clone()], edits.iter().copied().cloned().chain(own).map(shifted))
    }

    fn ordered(
        &self,
        keeps_wrap: impl Fn(&Range<usize>) -> bool,
        keeps_splice: impl Fn(&Range<usize>) -> bool,
    ) -> Vec<Splice> {
        let mut wraps: Vec<_> = self.wraps.iter().filter(|wrap| keeps_wrap(&wrap.range)).collect();
        wraps.sort_by_key(|wrap| (wrap.range.start, !wrap.range.is_empty(), Reverse(wrap.range.end)));
        let closings = wraps.iter().rev().map(|wrap| Splice::insert(wrap.range.end, &wrap.after));
        let openings = wraps.iter().map(|wrap| Splice::insert(wrap.range.start, &wrap.before));
        let splices = self.splices.iter().filter(|splice| keeps_splice(&splice.range)).cloned();
        closings.chain(splices).chain(openings).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splices_refer_to_the_original_and_keep_their_order() {
        let splices = [
            Splice::replace(2..5, "x"),
            Splice::insert(3, "lost"),
            Splice::insert(2, "("),
            Splice::insert(2, "["),
            Splice::insert(5, "])"),
        ];
        assert_eq!(apply("a b+c;", splices), "a ([x]);");
    }

    #[test]
    fn wraps_nest_by_their_ranges_and_then_by_their_order() {
        let mut rewriter = Rewriter::default();
        rewriter.wrap(1..2, "<", ">");
        rewriter.wrap(0..1, "(", ")");
        rewriter.wrap(0..1, "[", "]");
        rewriter.wrap(0..2, "{", "}");
        rewriter.wrap(1..1, "/", "\\");
        rewriter.insert(1, ",");
        assert_eq!(rewriter.apply("ab"), "{([a]),/\\<b>}");
        assert_eq!(rewriter.apply_within("ab", &(0..2), &[&Splice::replace(1..2, "c")]), "([a]),/\\<c>");
    }
}
