//! Builds a problem's own programs, and keeps them in the cache.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::build::{Compiled, Project, executable_name};
use super::workspace::{copy_files, write_files};
use crate::program::{Halt, Helper, Profile};
use crate::source::{Source, SourceFile};

const HEADERS: &str = "headers";

/// `source` without its own copies of the given headers, which would be compiled anew.
pub fn without_headers(source: &Source, helper: &Helper<'_>) -> Source {
    let mut source = source.clone();
    source.siblings.retain(|sibling| helper.headers.iter().all(|header| header.name != sibling.name));
    source
}

pub fn compile(project: &mut Project<'_>, helper: &Helper<'_>) -> Result<Compiled, Halt> {
    let is_used = |header: &&SourceFile| project.copy.files().any(|(_, text)| text.contains(&header.name));
    let headers: Vec<SourceFile> = helper.headers.iter().filter(is_used).cloned().collect();
    let flags = flags(project, helper, !headers.is_empty());
    let texts: String =
        project.copy.files().chain(named(&headers)).map(|(name, text)| format!("\0{name}\0{text}")).collect();
    let key = format!("{} {:?} {flags:?} {texts}", project.toolchain.identity(), project.language.build);

    if let Some(entry) = project.host.cache.get(&key)
        && restore(project, &entry)
    {
        return Ok(Compiled { has_built: true, ..Compiled::default() });
    }
    write_files(&project.folder.path().join(HEADERS), named(&headers))?;
    let compiled = match flags {
        Some(flags) => project.compile_with(flags, &headers)?,
        None => project.compile(Profile::Judged)?,
    };
    if compiled.has_built {
        project.host.cache.get_or_make(&key, |entry| Ok(keep(project, entry)))?;
    }
    Ok(compiled)
}

fn named(files: &[SourceFile]) -> impl Iterator<Item = (&str, &str)> {
    files.iter().map(|file| (&*file.name, &*file.text))
}

/// `None` if its language builds it as any other program.
fn flags(project: &Project<'_>, helper: &Helper<'_>, has_header: bool) -> Option<Vec<OsString>> {
    let (recipe, toolchain) = (project.language.build.helper.as_ref()?, &project.toolchain);
    let mut words = [recipe.flags, &toolchain.flags(recipe.newest_standard)].concat();
    words.push(recipe.pinned_standard);
    if has_header && project.copy.compiled_names().count() == 1 {
        words.extend(toolchain.flags(recipe.with_header));
    }
    if helper.is_checked {
        words.extend(recipe.checks);
    }
    let standard = helper.standard.map(|year| format!("{year:02}"));
    let values = toolchain.values().with("{headers}", HEADERS).with_list("{standard}", standard);
    Some(words.iter().flat_map(|word| values.fill_word(word)).collect())
}

fn keep(project: &Project<'_>, entry: &Path) -> bool {
    if project.language.runs_with("{exe}") {
        fs::copy(&project.executable, entry.join(executable_name())).is_ok()
    } else {
        copy_files(project.folder.path(), entry).is_ok()
    }
}

/// An executable runs from the cache: a fresh copy cannot start while any child that was forked
/// during the copying still holds it open.
fn restore(project: &mut Project<'_>, entry: &Path) -> bool {
    if !project.language.runs_with("{exe}") {
        return copy_files(entry, project.folder.path()).is_ok();
    }
    let kept = entry.join(executable_name());
    let is_there = kept.is_file();
    if is_there {
        project.executable = kept;
    }
    is_there
}
