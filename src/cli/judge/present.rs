//! Prints the judge's results, and writes the files that were asked for.

use std::path::Path;

use super::arguments::Arguments;
use super::saved;
use super::target::Target;
use crate::cli::exit::Failure;
use crate::cli::files::{Destination, Kind, Outputs};
use crate::cli::{console, locale};
use crate::judge::{Judged, OwnCase, Report};
use crate::puzzle::problem::Choice;
use crate::view::document::Document;
use crate::view::game::Wording;
use crate::view::report::{self, Class, Rerun, csv, json, page, terminal};
use crate::view::safe;

pub struct Presenter {
    wording: Wording,
    is_json: bool,
    rerun: Option<Rerun>,
    board: Option<Destination>,
    fix: Option<Destination>,
    page: Option<Destination>,
    table: Option<Destination>,
}

impl Presenter {
    /// Refuses, before the wait, outputs that would destroy a user's file or each other.
    pub fn new(
        arguments: &Arguments,
        targets: &[Target],
        cases: &[OwnCase],
        choice: &Choice,
    ) -> Result<Self, Failure> {
        for (flag, path) in [("--save", &arguments.save), ("--save-fix", &arguments.save_fix)] {
            if path.is_some() && targets.len() > 1 {
                return Err(Failure::new(locale().needs_one_program(flag)));
            }
        }
        let added =
            choice.folder().into_iter().flat_map(|folder| &folder.added).map(|test| Path::new(&test.name));
        let input_kind = if choice.folder().is_some() { Kind::Other(saved::was_saved) } else { Kind::Board };
        let mut outputs = Outputs::new(
            targets
                .iter()
                .filter_map(Target::source)
                .chain(cases.iter().map(|case| &*case.path))
                .chain(added),
        );
        Ok(Self {
            wording: Wording::new(locale(), arguments.zero_based),
            is_json: arguments.json,
            rerun: arguments.rerun(),
            board: outputs.reserve_if(arguments.save.as_deref(), input_kind)?,
            fix: outputs.reserve_if(arguments.save_fix.as_deref(), Kind::Source)?,
            page: outputs.reserve_if(arguments.html.as_deref(), Kind::Page)?,
            table: outputs.reserve_if(arguments.csv.as_deref(), Kind::Table)?,
        })
    }

    fn describe(&self, judged: &Judged) -> Document {
        report::describe(judged, self.rerun.as_ref(), self.wording)
    }

    /// The report as it stands, for someone who is waiting for a fix.
    pub fn preview(&self, program: &str, report: &Report) -> String {
        let document = self.describe(&Judged { program: program.to_owned(), result: Ok(report.clone()) });
        format!("{}\n{}", terminal::headline(&document), terminal::sections(&document.sections, self.wording))
    }

    /// Prints what a [`Self::preview`] has not, if there was one, and writes the files.
    pub fn present(&self, results: &[Judged], has_previewed: bool) -> Result<(), Failure> {
        let class = (results.len() > 1).then(|| Class::new(results, locale()));
        let text = match (&class, results) {
            _ if self.is_json => {
                let line = |judged| safe::json_line(&json::Program::new(judged, locale()));
                results.iter().map(line).collect::<Result<_, _>>().map_err(Failure::new)?
            }
            (Some(class), _) => terminal::class(class, locale()),
            (None, [judged @ Judged { result: Ok(report), .. }]) if has_previewed => {
                let found = terminal::sections(&report::after_repair(report, locale()), self.wording);
                format!("{found}{}", terminal::next_step(&self.describe(judged)))
            }
            (None, [judged @ Judged { result: Ok(_), .. }]) => {
                terminal::document(&self.describe(judged), self.wording)
            }
            (None, _) => String::new(),
        };
        // The files are written even if nobody reads the output to its end.
        let printed = console::print_verdict(&text);
        for Judged { program, result } in results {
            if let Err(trouble) = result {
                let (name, message) =
                    (safe::line(program), report::trouble_lines(program, trouble, locale()).join("\n"));
                console::error(if class.is_none() || message.contains(&name) {
                    message
                } else {
                    format!("{name}: {message}")
                });
            }
        }
        self.save(results, class.as_ref())?;
        Ok(printed?)
    }

    fn save(&self, results: &[Judged], class: Option<&Class>) -> Result<(), Failure> {
        let report = results.iter().find_map(|judged| judged.result.as_ref().ok());
        if let Some(file) = &self.board {
            match report.and_then(Report::counterexample) {
                Some(example) => {
                    file.save(example.trial.case.text.as_bytes())?;
                    if report.is_some_and(|report| !report.is_built_in) {
                        saved::note(&example.trial.case.text);
                    }
                }
                None => console::note(locale().nothing_to_save(&safe::path(file.path()))),
            }
        }
        if let Some(file) = &self.page {
            let documents: Vec<Document> = results.iter().map(|judged| self.describe(judged)).collect();
            file.save(page::render(&documents, class, self.wording).map_err(Failure::new)?.as_bytes())?;
        }
        if let Some(file) = &self.table {
            file.save(&csv::table(results, locale()).map_err(Failure::new)?)?;
        }
        if let Some(file) = &self.fix {
            match report.and_then(Report::fix) {
                Some(fix) => file.save(&fix.patch.bytes())?,
                None => console::note(locale().no_fix_to_save(&safe::path(file.path()))),
            }
        }
        Ok(())
    }
}
