//! Lines of terminal text that can be laid out by the columns that they take on screen.

use std::fmt;

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// Lines that may hold colour and Hangul. [`Display`](fmt::Display) ends each with a newline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub lines: Vec<String>,
}

impl Block {
    /// `text` broken between words to fit `width`. Lines after the first are indented by `hanging`.
    pub fn wrapped(text: &str, width: usize, hanging: &str) -> Self {
        // A flag or a mistake's id must stay whole, to be copied.
        let options =
            Options::new(width).subsequent_indent(hanging).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(text, options).into_iter().map(String::from).collect()
    }

    /// As many `entries` on each line as fit `width`, none of them split.
    pub fn packed(entries: impl IntoIterator<Item = String>, width: usize) -> Self {
        const GAP: &str = "   ";
        let mut lines: Vec<String> = Vec::new();
        for entry in entries {
            match lines.last_mut() {
                Some(line) if display_width(line) + GAP.len() + display_width(&entry) <= width => {
                    line.extend([GAP, &entry]);
                }
                _ => lines.push(entry),
            }
        }
        Self { lines }
    }

    /// The columns that the widest line takes.
    pub fn width(&self) -> usize {
        self.lines.iter().map(|line| display_width(line)).max().unwrap_or(0)
    }

    pub fn above(mut self, below: Self) -> Self {
        self.lines.extend(below.lines);
        self
    }

    /// `right` starts `gap` columns after this block's widest line.
    pub fn beside(&self, right: &Self, gap: usize) -> Self {
        self.beside_at(right, self.width() + gap)
    }

    /// `right` starts at the screen column `start`, so that several pairs of blocks line up.
    pub fn beside_at(&self, right: &Self, start: usize) -> Self {
        let join = |row: usize| {
            let left = self.lines.get(row).map_or("", String::as_str);
            match right.lines.get(row).filter(|line| !line.is_empty()) {
                Some(line) => {
                    format!("{left}{}{line}", " ".repeat(start.saturating_sub(display_width(left))))
                }
                None => left.to_owned(),
            }
        };
        (0..self.lines.len().max(right.lines.len())).map(join).collect()
    }
}

/// One line, which may be empty.
impl From<String> for Block {
    fn from(line: String) -> Self {
        Self { lines: vec![line] }
    }
}

impl FromIterator<String> for Block {
    fn from_iter<Lines: IntoIterator<Item = String>>(lines: Lines) -> Self {
        Self { lines: lines.into_iter().collect() }
    }
}

impl fmt::Display for Block {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}
