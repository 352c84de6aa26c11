//! What to change in a program whose trouble is not its logic, and a copy with that changed, so
//! that its logic can be judged too. The copy keeps every line where it was.

mod advice;
mod headers;
mod names;
mod portability;
mod saved;
mod submit;
#[cfg(test)]
mod tests;

pub use advice::Advice;
use advice::Step;
pub use saved::is_invisible;
pub use submit::{Adjustment, Submission, submissions};

use crate::locate::habits::{PastedArray, pasted_string, redirects};
use crate::locate::{errors, references};
use crate::program::{Executor, Halt, Profile};
use crate::source::code::Code;
use crate::source::java::Outline;
use crate::source::syntax::{Grammar, Splice, apply};
use crate::source::{Language, Lint, Source, SourceFile, line_at, looks_like_cpp};

/// One error may hide the next, as a missing `conio.h` hides all.
const MOST_BUILDS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Remedy {
    pub advice: Vec<Advice>,
    /// The program with the advice taken, if that can be done safely.
    pub source: Option<Source>,
}

/// What the text alone shows should change before it is submitted. Each lint comes once.
pub fn advise(source: &Source) -> Vec<Advice> {
    let main = source.parse_main();
    let place = |lint| {
        let root = main.as_ref()?.root();
        let outline = Outline::of(root);
        let class = outline.public_type.filter(|&name| name != "Main").or(outline.main_class.last().copied());
        let declaration = || root.occurrences(class?).find(|name| name.kind() == "identifier");
        Some(Advice::at(
            if lint == Lint::JavaPackageLine { outline.package_line } else { declaration() }?,
            lint,
        ))
    };
    let mut advice: Vec<_> =
        source.build_copy().lints.into_iter().map(|lint| place(lint).unwrap_or(lint.into())).collect();
    advice.extend(saved::lints(source).map(Advice::from));
    advice.extend((!source.siblings.is_empty()).then(|| Lint::SeveralFiles.into()));
    for parsed in source.parse_all() {
        let root = parsed.root();
        let absolute =
            redirects(root).into_iter().filter(|redirect| redirect.has_absolute_path && !redirect.is_guarded);
        advice.extend(absolute.map(|redirect| Advice::at(redirect.node, Lint::AbsolutePath)));
        advice.extend(portability::steps(source, root).into_iter().map(|step| step.advice));
    }
    without_repeats(advice, |advice| advice.lint)
}

/// For a program that fails on every input, or prints the same for all. Its advice is a suspicion
/// until the remedied program is seen to behave otherwise.
pub fn remedy_run(source: &Source) -> Remedy {
    if let Some(code) = saved::code_of_notebook(source) {
        return Remedy { advice: Vec::new(), source: Some(code) };
    }
    let (mut advice, mut remedied) = take_steps(source, |root| run_steps(source, root));
    if advice.iter().all(|advice| advice.lint != Lint::PastedBoard)
        && let Some(Step { advice: pasted, splices }) = pasted_string_step(source)
    {
        advice.push(pasted);
        remedied = (!splices.is_empty())
            .then(|| source.with_main_text(apply(&source.main.text, splices)))
            .or(remedied);
    }
    // In a string, an invisible character compiles and then spoils what is split or printed.
    if let Some((invisible, cleaned)) = saved::made_visible(source).filter(|_| advice.is_empty()) {
        (advice, remedied) = (vec![invisible], Some(cleaned));
    }
    Remedy { advice: without_repeats(advice, |advice| advice.lint), source: remedied }
}

fn pasted_string_step(source: &Source) -> Option<Step> {
    let (SourceFile { name, text, .. }, range) = (&source.main, pasted_string(source)?);
    let (first, last) = (line_at(text, range.start), line_at(text, range.end));
    let read = match source.language.name() {
        "python" | "pypy" => Some("open(0).read().strip()"),
        "javascript" => Some("require('fs').readFileSync(0, 'utf8').trim()"),
        _ => None,
    };
    let splice = read.map(|read| Splice::replace(range, format!("({read}{})", "\n".repeat(last - first))));
    Some(Step {
        advice: Advice::on_lines(name, (first, last), Lint::PastedBoard),
        splices: Vec::from_iter(splice),
    })
}

fn run_steps(source: &Source, root: Code<'_>) -> Vec<Step> {
    let mut steps = portability::steps(source, root);
    for redirect in redirects(root).into_iter().filter(|redirect| !redirect.is_guarded) {
        if redirect.has_absolute_path || !redirect.is_file {
            let lint = if redirect.is_file { Lint::AbsolutePath } else { Lint::PastedBoard };
            steps.push(Step { advice: Advice::at(redirect.node, lint), splices: redirect.undoing });
        }
    }
    if let Some(array) = PastedArray::find(root) {
        let lint = if array.overwrites { Lint::OverwrittenBoard } else { Lint::PastedBoard };
        steps.push(Step { advice: Advice::at(array.statement, lint), splices: array.undoing });
    }
    steps
}

/// The function that can end without its `return`, if the compiler's `text` warns of one.
pub fn missing_return(source: &Source, text: &str) -> Option<Advice> {
    let warning = text.lines().find(|line| line.contains("-Wreturn-type"))?;
    // The warning is at the closing brace, which says nothing when quoted.
    let at_heading = || {
        let reference = references(source, warning).pop()?;
        let parsed = source.parse(source.file(reference.file)?)?;
        let (name, _) = parsed.root().functions().find(|(_, body)| body.lines().1 >= reference.line)?;
        Some(Advice::at(name, Lint::MissingReturn))
    };
    Some(at_heading().unwrap_or(Lint::MissingReturn.into()))
}

/// For a program that does not compile. The source that it gives does.
pub fn remedy_build(executor: &dyn Executor, source: &Source, compiler_text: &str) -> Result<Remedy, Halt> {
    let (mut source, mut text) = (source.clone(), compiler_text.to_owned());
    let mut remedy = Remedy::default();
    if let Some((advice, cleaned)) = saved::made_visible(&source) {
        let build = executor.build(&cleaned, Profile::Judged)?;
        if build.program.is_some() {
            return Ok(Remedy { advice: vec![advice], source: Some(cleaned) });
        }
        // In a comment they do no harm.
        if complaints(&source, &text) != complaints(&cleaned, &build.compiler_text) {
            remedy.advice.push(advice);
            (source, text) = (cleaned, build.compiler_text);
        }
    }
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

/// What the compiler objects to, without the columns and the quoted lines where it has the usual form.
fn complaints(source: &Source, compiler_text: &str) -> String {
    let errors: String = errors(source, compiler_text).iter().map(|error| error.message).collect();
    if errors.is_empty() { saved::without_invisible(compiler_text) } else { errors }
}

fn next_attempt(source: &Source, compiler_text: &str) -> (Vec<Advice>, Option<Source>) {
    let errors = errors(source, compiler_text);
    let (advice, remedied) = take_steps(source, |root| {
        let own = Vec::from_iter(errors.iter().filter(|error| error.file == root.file_name));
        let mut steps = portability::steps(source, root);
        steps.extend(portability::missing_packages(root, &own));
        if root.grammar.is_c() {
            steps.extend(headers::steps(root, &own));
            steps.extend(names::steps(source, root, &own));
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
fn portable(source: &Source) -> (Vec<Advice>, Option<Source>) {
    take_steps(source, |root| {
        run_steps(source, root).into_iter().filter(|step| !step.splices.is_empty()).collect()
    })
}

/// The advice of every file's steps, and the source after them if any changes it.
fn take_steps(source: &Source, steps_of: impl Fn(Code<'_>) -> Vec<Step>) -> (Vec<Advice>, Option<Source>) {
    let (mut advice, mut remedied) = (Vec::new(), None);
    for parsed in source.parse_all() {
        let root = parsed.root();
        let (its_advice, splices): (Vec<_>, Vec<_>) =
            steps_of(root).into_iter().map(|step| (step.advice, step.splices)).unzip();
        advice.extend(its_advice);
        let text = apply(root.file, splices.concat());
        if text != root.file {
            remedied = Some(remedied.as_ref().unwrap_or(source).with_text(root.file_name, text));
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
