//! One text that holds many edits, each behind a switch, so that one build serves them all.
//!
//! A *site* is an expression, a statement or a gap between statements. An array of choices says
//! which form of each site runs; 0 is the original. With two edits, `i < N` becomes:
//!
//! ```text
//! (choices[7] != 0 ? (
//! /*@7.1*/ choices[7] == 1 ? (i <= N) :
//! /*@7.2*/ (i > N)
//! /*@7*/ ) : (i < N))
//! ```
//!
//! The comments lead from a compiler's error back to the form that caused it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::harness::Harness;
use crate::locate::blamed_lines;
use crate::repair::edit::spelling::words;
use crate::repair::edit::{Change, Edit, Switch};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::{Source, pattern};

/// In the order in which they nest when their ranges are equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Kind {
    Gap,
    Statement,
    Expression,
}

struct Site {
    kind: Kind,
    range: Range<usize>,
    /// Form `n` is at index `n - 1`. One that did not compile is `None`.
    forms: Vec<Option<String>>,
}

#[derive(Default)]
pub struct Switches {
    sites: Vec<Site>,
    site_numbers: HashMap<(Kind, Range<usize>), usize>,
    /// For each edit, the sites that it sets, with their forms.
    choices: Vec<Vec<(usize, usize)>>,
    /// The words of the declarations of anything wider than an `int`.
    wide_words: HashSet<String>,
}

impl Switches {
    pub fn new(file: &str, harness: &Harness, edits: &[Edit]) -> Self {
        let wide = pattern(r"\b(?i:long|double|float)\b[^;(){}]*");
        let wide_words = wide.find_iter(file).flat_map(|found| words(found.as_str()));
        let wide_words =
            wide_words.filter(|word| !word.is_empty() && word.parse::<u64>().is_err()).map(str::to_owned);
        let mut switches = Self { wide_words: wide_words.collect(), ..Self::default() };
        for edit in edits {
            let choices =
                forms(file, harness, &edit.changes).into_iter().map(|form| switches.add(form)).collect();
            switches.choices.push(choices);
        }
        switches
    }

    fn add(&mut self, (kind, range, text): (Kind, Range<usize>, String)) -> (usize, usize) {
        let site = *self.site_numbers.entry((kind, range.clone())).or_insert_with(|| {
            self.sites.push(Site { kind, range, forms: Vec::new() });
            self.sites.len() - 1
        });
        let forms = &mut self.sites[site].forms;
        let known = forms.iter().position(|form| form.as_ref() == Some(&text));
        forms.extend(known.is_none().then_some(Some(text)));
        (site, known.map_or(forms.len(), |at| at + 1))
    }

    /// What selects `edit`. It is `None` if a form of it did not compile.
    pub fn setting(&self, edit: usize) -> Option<String> {
        let pair = |&(site, form): &(usize, usize)| {
            self.sites[site].forms[form - 1].as_ref().map(|_| format!("{site} {form}"))
        };
        Some(self.choices[edit].iter().map(pair).collect::<Option<Vec<_>>>()?.join(" "))
    }

    pub fn render(&self, root: Code<'_>, harness: &Harness) -> String {
        let array = if root.grammar == Grammar::Java { "CastleDriver.choices" } else { "castle_choices" };
        let mut sites: Vec<_> = self.sites.iter().enumerate().collect();
        sites.sort_by_key(|(_, site)| site.kind);
        let mut rewriter = harness.rewriter.clone();
        for (number, site) in sites {
            if let Some((before, after)) = site.render(number, array) {
                rewriter.wrap(site.range.clone(), before, after);
            }
        }
        rewriter.apply(root.file)
    }

    /// Leaves out the forms that `compiler_text` blames in the `rendered` program, and says if there were any.
    pub fn drop_blamed(&mut self, rendered: &Source, compiler_text: &str) -> bool {
        let marker = pattern(r"/\*@(\d+)(?:\.(\d+))?\*/");
        let lines: Vec<_> = rendered.main.text.lines().collect();
        let mut has_dropped = false;
        for line in blamed_lines(rendered, compiler_text) {
            if lines.get(line - 1).is_some_and(|text| self.drop_widening(text)) {
                has_dropped = true;
                continue;
            }
            let marked = lines.iter().take(line).rev().find(|line| line.contains("/*@"));
            for found in marked.into_iter().flat_map(|line| marker.captures_iter(line)) {
                let number =
                    |group| found.get(group).and_then(|digits| digits.as_str().parse::<usize>().ok());
                let Some(site) = number(1).and_then(|site| self.sites.get_mut(site)) else { continue };
                for (_, form) in
                    (1..).zip(&mut site.forms).filter(|(at, _)| number(2).is_none_or(|only| only == *at))
                {
                    has_dropped |= form.take().is_some();
                }
            }
        }
        has_dropped
    }

    /// In Java one `long` form makes a whole choice `long`, and the error is on the `line` that opens
    /// the choice. Drops the forms there that use anything wider than an `int`.
    fn drop_widening(&mut self, line: &str) -> bool {
        let opener = pattern(r"CastleDriver\.choices\[(\d+)\]!=0\?\($").captures(line);
        let Some(site) = opener.and_then(|found| self.sites.get_mut(found[1].parse::<usize>().ok()?)) else {
            return false;
        };
        let is_long_number = |word: &str| word.starts_with(char::is_numeric) && word.ends_with('L');
        let is_wide = |form: &mut String| {
            words(form).any(|word| self.wide_words.contains(word) || is_long_number(word))
        };
        site.forms.iter_mut().filter_map(|form| form.take_if(is_wide)).count() > 0
    }
}

impl Site {
    /// What goes before and after the original.
    fn render(&self, number: usize, array: &str) -> Option<(String, &'static str)> {
        let choice = format!("{array}[{number}]");
        let forms: Vec<_> =
            (1..).zip(&self.forms).filter_map(|(at, form)| Some((at, form.as_ref()?))).collect();
        let &(last, _) = forms.last()?;
        let line = |&(at, text): &(usize, &String)| match (self.kind, at == last) {
            (Kind::Expression, false) => format!("\n/*@{number}.{at}*/{choice}=={at}?({text}):"),
            (Kind::Expression, true) => format!("\n/*@{number}.{at}*/({text})"),
            (_, false) => format!("\n/*@{number}.{at}*/if({choice}=={at}){{{text}}}else"),
            (_, true) => format!("\n/*@{number}.{at}*/{{{text}}}"),
        };
        let lines = forms.iter().map(line).collect::<String>() + &format!("\n/*@{number}*/");
        Some(match self.kind {
            Kind::Expression => (format!("({choice}!=0?({lines}):("), "))"),
            Kind::Statement => (format!("{{if({choice}!=0){{{lines}}}else{{"), "}}"),
            Kind::Gap => (format!("if({choice}!=0){{{lines}}}"), ""),
        })
    }
}

/// The form that `changes` give each site. Changes that share a site, or lie inside one, make one form.
fn forms(file: &str, harness: &Harness, changes: &[Change]) -> Vec<(Kind, Range<usize>, String)> {
    let switched: Vec<_> =
        changes.iter().filter_map(|change| Some((change.switch.as_ref()?, &change.splice))).collect();
    let holds = |outer: &Switch, inner: &Switch| {
        let (outer, inner) = (outer.range(), inner.range());
        if inner.is_empty() {
            outer.start < inner.start && inner.end < outer.end
        } else {
            outer.start <= inner.start && inner.end <= outer.end
        }
    };
    let mut forms = Vec::new();
    for &(switch, _) in &switched {
        let range = switch.range();
        if switched.iter().any(|(other, _)| holds(other, switch) && other.range() != range) {
            continue;
        }
        let inside: Vec<_> =
            switched.iter().filter(|(other, _)| holds(switch, other)).map(|&(_, splice)| splice).collect();
        let form = match switch {
            Switch::Insertion { code, .. } => (Kind::Gap, range, code.clone()),
            Switch::Statement(_) => {
                (Kind::Statement, range.clone(), harness.rewriter.apply_within(file, &range, &inside))
            }
            Switch::Expression(_) => {
                (Kind::Expression, range.clone(), harness.rewriter.apply_within(file, &range, &inside))
            }
        };
        forms.extend((!forms.contains(&form)).then_some(form));
    }
    forms
}
