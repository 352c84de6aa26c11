//! One line of the input, and the part of it that an error shows.

use std::borrow::Cow;
use std::ops::Range;

/// A line without its ending.
pub(crate) struct Line<'a> {
    /// Counts from 1.
    pub number: usize,
    pub text: Cow<'a, str>,
}

/// The part of a line that an error is about, with enough around it to recognise it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command line shows the text"))]
pub(crate) struct Excerpt {
    pub line: usize,
    pub text: String,
    /// In bytes of `text`.
    pub span: Range<usize>,
}

impl Excerpt {
    pub(crate) fn new(line: &Line<'_>, span: Range<usize>) -> Self {
        const MARGIN_BYTES: usize = 60;
        let text = &*line.text;
        let span = span.start..text.floor_char_boundary(span.end.min(span.start + 2 * MARGIN_BYTES));
        let from = text.floor_char_boundary(span.start.saturating_sub(MARGIN_BYTES));
        let to = text.floor_char_boundary(span.end + MARGIN_BYTES);
        let ellipsis = |cut: bool| if cut { "..." } else { "" };
        let before = ellipsis(from > 0);
        Self {
            line: line.number,
            text: [before, &text[from..to], ellipsis(to < text.len())].concat(),
            span: span.start - from + before.len()..span.end - from + before.len(),
        }
    }

    pub(crate) fn whole(line: &Line<'_>) -> Self {
        Self::new(line, 0..line.text.len())
    }
}
