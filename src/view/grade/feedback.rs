//! The judge's report as a student is given it, and as their record keeps it.

use serde_json::{Map, Value};

use crate::examine::Effort;
use crate::grade::{Feedback, Grade};
use crate::judge::{Judged, Passed, Report, Standing, Verdict};
use crate::view::document::{Document, Part, Section};
use crate::view::game::Wording;
use crate::view::report::{self, json, page};

pub fn feedback(judged: &Judged, wording: Wording) -> Feedback {
    let locale = wording.locale;
    let mut json = judged_object(&json::Program::new(judged, locale));
    let to_html =
        |sections: &[Section]| page::sections(sections, wording).expect("a report is written to a string");
    let Ok(report) = &judged.result else {
        return Feedback {
            json,
            html: to_html(&report::describe(judged, None, wording).sections),
            notes: Vec::new(),
        };
    };
    let for_the_page = Judged { program: judged.program.clone(), result: Ok(without_measurements(report)) };
    let Document { mut sections, .. } = report::describe(&for_the_page, None, wording);
    // The flags are the teacher's.
    let is_on_flags = |part: &Part| matches!(part, Part::Text(text) | Part::Aside(text) if text == locale.fix_seconds_advice());
    sections.iter_mut().for_each(|section| section.parts.retain(|part| !is_on_flags(part)));
    // The mistakes come first, and a record has those by their ids.
    let mut notes = report::findings(report, locale).split_off(report.mistake_ids().len());
    if report.scores.as_ref().is_some_and(|scores| scores.unseen_failure.is_some()) {
        let grade = Grade::new(report);
        json.insert("verdict".into(), grade.verdict().map(Verdict::id).into());
        json.insert("logic".into(), report.logic().and(grade.logic()).map(Verdict::id).into());
        // The opening section would say that its logic is right.
        let opening = 0..usize::from(report.logic().is_some());
        sections.splice(opening, [Section::untitled([Part::Text(locale.fails_in_private().to_owned())])]);
        notes.retain(|note| note != locale.logic_right_in_short());
        notes.push(locale.fails_in_private_in_short().to_owned());
    }
    Feedback { json, html: to_html(&sections), notes }
}

/// `report` without what differs from run to run, and without the judge's count of inputs, which
/// is not the count that the mark rests on.
fn without_measurements(report: &Report) -> Report {
    let mut report = Report { effort: Effort::default(), ..report.clone() };
    if let Standing::Examined(examination) | Standing::Obstructed(_, examination) = &mut report.standing {
        examination.passed = Passed::default();
        // Its run then counts as stopped at the limit, rather than as ending so many seconds after it.
        examination
            .fault
            .iter_mut()
            .for_each(|fault| fault.example.run.was_stopped |= fault.example.trial.timed_out());
    }
    report
}

/// The judge's object for `program`, to be kept in a record.
pub(super) fn judged_object(program: &json::Program<'_>) -> Map<String, Value> {
    match serde_json::to_value(program) {
        Ok(Value::Object(object)) => object,
        _ => unreachable!("a struct of plain data is an object"),
    }
}
