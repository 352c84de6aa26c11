//! The learner's program beside the reference, on an input of their own.

use crate::problem::Answer;
use crate::program::{Doubt, Ending, Flaw, Limits, Run};
use crate::view::Locale;
use crate::view::document::{Part, Section, Tone};
use crate::view::report;

pub struct Compared {
    /// The right output, or why there is none.
    pub answer: Result<Answer, Flaw>,
    pub run: Run,
    pub limits: Limits,
    /// Whether the problem takes what was printed. It is `None` without an answer.
    pub is_right: Option<bool>,
}

pub fn sections(Compared { answer, run, limits, is_right }: &Compared, locale: Locale) -> Vec<Section> {
    let (tone, finding) = match (answer, is_right) {
        (Err(flaw), _) if flaw.doubt == Doubt::Illegal => {
            (Tone::Warning, locale.input_is_illegal().to_owned())
        }
        (Err(flaw), _) => (Tone::Warning, locale.input_has_no_answer(locale.doubt(flaw.doubt))),
        (Ok(_), Some(true)) if run.ending == Ending::SUCCESS => {
            (Tone::Good, locale.right_on_input().to_owned())
        }
        (Ok(_), _) => (Tone::Bad, locale.wrong_on_input().to_owned()),
    };
    let ending =
        report::ending(run, *limits, locale).map(|ending| Part::Facts(vec![(locale.ending_label(), ending)]));
    let said = answer.as_ref().err().into_iter().flat_map(|flaw| report::message("", &flaw.said).parts);
    let printed = |heading: &str, text: &str| {
        let mut section = report::message(heading, text);
        if section.parts.is_empty() {
            section.parts.push(Part::Aside(locale.nothing_printed().to_owned()));
        }
        section
    };
    let mut sections =
        vec![Section::untitled([Part::Text(finding)].into_iter().chain(said).chain(ending)).in_tone(tone)];
    sections.extend(answer.iter().map(|answer| printed(locale.expected_output(), answer)));
    sections.push(printed(locale.output_label(), &run.output));
    sections.extend(
        Some(report::message(locale.error_text(), &run.error_text)).filter(|it| !it.parts.is_empty()),
    );
    sections
}
