//! An input as lines of words.

use std::fmt::{self, Display, Write};
use std::rc::Rc;

#[derive(Clone)]
pub struct Table {
    pub lines: Vec<Line>,
}

#[derive(Clone)]
pub struct Line {
    /// The line of the parsed text that it is, or that it was inserted after.
    pub origin: usize,
    pub words: Vec<Word>,
}

#[derive(Clone)]
pub struct Word {
    pub value: Value,
    /// The numbers that it is varied with. A copy keeps it.
    pub field: Option<u8>,
}

#[derive(Clone)]
pub enum Value {
    Number(i64),
    Text(Rc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub word: usize,
}

impl Value {
    /// `007` is text, since the number would print otherwise.
    pub fn new(text: &str) -> Self {
        let is_plain = text == "0" || !text.trim_start_matches('-').starts_with(['0', '+']);
        text.parse().ok().filter(|_| is_plain).map_or_else(|| Self::Text(text.into()), Self::Number)
    }
}

impl Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => formatter.write_str(text),
        }
    }
}

impl Word {
    pub fn number(&self) -> Option<i64> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    /// Changes it, if it is a number.
    pub fn map(&mut self, change: impl FnOnce(i64) -> i64) {
        if let Value::Number(number) = &mut self.value {
            *number = change(*number);
        }
    }

    pub fn letters(&self) -> Vec<char> {
        self.value.to_string().chars().collect()
    }
}

impl Table {
    pub fn parse(text: &str) -> Self {
        let words =
            |line: &str| line.split(' ').map(|word| Word { value: Value::new(word), field: None }).collect();
        Self {
            lines: text
                .lines()
                .enumerate()
                .map(|(origin, line)| Line { origin, words: words(line) })
                .collect(),
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            for (at, word) in line.words.iter().enumerate() {
                text += if at > 0 { " " } else { "" };
                write!(text, "{}", word.value).expect("a string takes any text");
            }
            text.push('\n');
        }
        text
    }

    pub fn width(&self, line: usize) -> usize {
        self.lines[line].words.len()
    }

    pub fn word_mut(&mut self, place: Place) -> &mut Word {
        &mut self.lines[place.line].words[place.word]
    }

    pub fn words_mut(&mut self) -> impl Iterator<Item = &mut Word> {
        self.lines.iter_mut().flat_map(|line| &mut line.words)
    }

    pub fn numbers_in(&self, line: usize) -> impl Iterator<Item = (Place, i64)> {
        let words = self.lines[line].words.iter().enumerate();
        words.filter_map(move |(word, it)| Some((Place { line, word }, it.number()?)))
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Place, i64)> {
        (0..self.lines.len()).flat_map(|line| self.numbers_in(line))
    }
}
