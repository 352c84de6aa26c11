//! What to change in a program whose trouble is not its logic, and a copy with that changed, so
//! that its logic can be judged too. The copy keeps every line where it was.

mod headers;
mod names;
mod portability;
#[cfg(test)]
mod tests;

use super::compiler::errors;
use super::habits::{PastedBoard, redirects};
use super::parsed_file::ParsedFile;
use super::suspect::Advice;
use crate::program::{Executor, Halt, Profile};
use crate::source::java::Outline;
use crate::source::syntax::{Grammar, Splice, apply};
use crate::source::{Language, Lint, Source, looks_like_cpp};

/// One error may hide the next, as a missing `conio.h` hides all.
const MOST_BUILDS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Remedy {
    pub advice: Vec<Advice>,
    /// The program with the advice taken, if that can be done safely.
    pub source: Option<Source>,
}

/// A piece of advice, and the change to one file that takes it. That is empty if none is safe.
pub(super) struct Step {
    pub advice: Advice,
    pub splices: Vec<Splice>,
}

/// What the text alone shows should change before it is submitted. Each lint comes once.
pub fn advise(source: &Source) -> Vec<Advice> {
    let main = ParsedFile::main(source);
    let place = |lint| {
        let code = main.as_ref()?;
        let outline = Outline::of(code);
        let class = outline.public_type.filter(|&name| name != "Main").or(outline.main_class.last().copied());
        let declaration = || code.mentions(class?).find(|name| name.kind() == "identifier");
        Some(
            code.advice(
                if lint == Lint::JavaPackageLine { outline.package_line } else { declaration() }?,
                lint,
            ),
        )
    };
    let mut advice: Vec<_> =
        source.build_copy().lints.into_iter().map(|lint| place(lint).unwrap_or(lint.into())).collect();
    advice.extend((!source.siblings.is_empty()).then(|| Lint::SeveralFiles.into()));
    for code in ParsedFile::all(source) {
        let absolute = redirects(&code)
            .into_iter()
            .filter(|redirect| redirect.has_absolute_path && !redirect.is_guarded);
        advice.extend(absolute.map(|redirect| code.advice(redirect.node, Lint::AbsolutePath)));
        advice.extend(portability::steps(source, &code).into_iter().map(|step| step.advice));
    }
    without_repeats(advice, |advice| advice.lint)
}

/// For a program that fails on every board, or prints the same for all. Its advice is a suspicion
/// until the remedied program is seen to behave otherwise.
pub fn remedy_run(source: &Source) -> Remedy {
    let (advice, remedied) = take_steps(source, |code| run_steps(source, code));
    Remedy { advice: without_repeats(advice, |advice| advice.lint), source: remedied }
}

fn run_steps(source: &Source, code: &ParsedFile<'_>) -> Vec<Step> {
    let mut steps = portability::steps(source, code);
    for redirect in redirects(code).into_iter().filter(|redirect| !redirect.is_guarded) {
        if redirect.has_absolute_path || !redirect.is_file {
            let lint = if redirect.is_file { Lint::AbsolutePath } else { Lint::PastedBoard };
            steps.push(Step { advice: code.advice(redirect.node, lint), splices: redirect.undoing });
        }
    }
    if let Some(board) = PastedBoard::find(code) {
        let lint = if board.overwrites { Lint::OverwrittenBoard } else { Lint::PastedBoard };
        steps.push(Step { advice: code.advice(board.statement, lint), splices: board.undoing });
    }
    steps
}

/// For a program that does not compile. The source that it gives does.
pub fn remedy_build(executor: &dyn Executor, source: &Source, compiler_text: &str) -> Result<Remedy, Halt> {
    let (mut source, mut text) = (source.clone(), compiler_text.to_owned());
    let mut remedy = Remedy::default();
    for _ in 0..MOST_BUILDS {
        let (advice, remedied) = next_attempt(&source, &text);
        remedy.advice.extend(advice);
        let Some(remedied) = remedied else { break };
        let build = match executor.build(&remedied, Profile::Judged) {
            // There may be a compiler for C and none for C++.
            Err(Halt::Trouble(_)) => break,
            build => build?,
        };
        if build.program.is_some() {
            remedy.source = Some(remedied);
            break;
        }
        (source, text) = (remedied, build.compiler_text);
    }
    remedy.advice = without_repeats(remedy.advice, |advice| {
        (advice.lint, if advice.lint == Lint::WindowsOnly { String::new() } else { advice.name.clone() })
    });
    Ok(remedy)
}

fn next_attempt(source: &Source, compiler_text: &str) -> (Vec<Advice>, Option<Source>) {
    let errors = errors(source, compiler_text);
    let (advice, remedied) = take_steps(source, |code| {
        let own = Vec::from_iter(errors.iter().filter(|error| error.file == code.name));
        let mut steps = portability::steps(source, code);
        steps.extend(portability::missing_packages(code, &own));
        if code.is_c() {
            steps.extend(headers::steps(code, &own));
            steps.extend(names::steps(source, code, &own));
        }
        steps
    });
    let lacks_only_headers = remedied.is_some()
        && !source.main.text.contains("namespace")
        && advice.iter().all(|advice| advice.lint == Lint::MissingHeader);
    let cpp = Language::named("cpp").filter(|_| source.language.grammar == Some(Grammar::C));
    match cpp.filter(|_| !lacks_only_headers && looks_like_cpp(&source.main.text)) {
        Some(language) => (vec![Lint::CppSavedAsC.into()], Some(Source { language, ..source.clone() })),
        None => (advice, remedied),
    }
}

/// Makes `source` fit for a judge that runs Linux, where its text alone shows how.
pub(super) fn portable(source: &Source) -> (Vec<Advice>, Option<Source>) {
    take_steps(source, |code| {
        run_steps(source, code).into_iter().filter(|step| !step.splices.is_empty()).collect()
    })
}

/// The advice of every file's steps, and the source after them if any changes it.
fn take_steps(
    source: &Source,
    steps_of: impl Fn(&ParsedFile<'_>) -> Vec<Step>,
) -> (Vec<Advice>, Option<Source>) {
    let (mut advice, mut remedied) = (Vec::new(), None);
    for code in ParsedFile::all(source) {
        let (its_advice, splices): (Vec<_>, Vec<_>) =
            steps_of(&code).into_iter().map(|step| (step.advice, step.splices)).unzip();
        advice.extend(its_advice);
        let text = apply(code.text, splices.concat());
        if text != code.text {
            remedied = Some(remedied.as_ref().unwrap_or(source).with_text(code.name, text));
        }
    }
    (advice, remedied)
}

fn without_repeats<K: PartialEq>(advice: Vec<Advice>, key: impl Fn(&Advice) -> K) -> Vec<Advice> {
    let mut kept: Vec<Advice> = Vec::new();
    for advice in advice {
        if !kept.iter().any(|earlier| key(earlier) == key(&advice)) {
            kept.push(advice);
        }
    }
    kept
}
