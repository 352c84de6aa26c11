//! Chooses a toolchain. A candidate is probed, which is quick, and then proved by building and
//! running a tiny program, which is done once on a machine.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, iter};

use super::faults;
use super::places;
use super::process::{Machine, TOOL_LIMITS, lock};
use super::scratch::Scratch;
use super::toolchain::Toolchain;
use crate::program::{Halt, Limits, Trouble};
use crate::source::{Language, Tool};

const PROBE_LIMITS: Limits = Limits { time: Duration::from_secs(30), ..TOOL_LIMITS };

/// A language, a subcommand and a tool.
type Candidate = (&'static str, &'static [&'static str], PathBuf);
/// A candidate's toolchain, or what it said when it failed.
type Tried = Result<Arc<Toolchain>, String>;

/// Halts with [`Trouble::BrokenToolchain`] if a toolchain cannot build and run a program.
pub type Prove<'a> = &'a dyn Fn(&'static Language, &Arc<Toolchain>) -> Result<(), Halt>;

/// Remembers what it has tried, since a class's files mostly need the same few tools.
#[derive(Default)]
pub struct Finder {
    tried: Mutex<HashMap<Candidate, Tried>>,
    /// The folders of the Python packages that have been looked for.
    wheels: Mutex<HashMap<&'static str, Vec<PathBuf>>>,
}

pub struct Search<'a> {
    pub machine: &'a Machine<'a>,
    pub language: &'static Language,
    pub source_folder: Option<&'a Path>,
    /// What `--toolchain` named. Nothing else is then tried.
    pub chosen: Option<&'a Path>,
    pub prove: Prove<'a>,
}

impl Finder {
    /// The first that works and is adequate, or else the first that works.
    pub fn find(&self, search: &Search<'_>) -> Result<Arc<Toolchain>, Halt> {
        let Search { machine, language, chosen, .. } = *search;
        let supplier = language.tool.runtime.as_ref().and_then(|runtime| Language::named(runtime.supplier?));
        let supplier = supplier.map(|language| self.find(&Search { language, chosen: None, ..*search }));
        let supplier = supplier.transpose()?.map(|supplier| supplier.tool.clone());

        let mut tried = lock(&self.tried);
        let mut first_broken = None;
        for must_be_adequate in [true, false] {
            for entry in iter::successors(Some(&language.tool), |entry| entry.alternative) {
                for tool in self.candidates(search, entry)? {
                    let key = (language.name(), entry.subcommand, tool.clone());
                    let probed = match tried.get(&key) {
                        Some(known) => known.clone(),
                        None => probe(machine, Toolchain::new(entry, tool.clone(), supplier.clone()))?,
                    };
                    let message = match tried.entry(key.clone()).or_insert(probed).clone() {
                        Ok(toolchain) if must_be_adequate && !toolchain.is(entry.adequate) => continue,
                        Ok(toolchain) => match (search.prove)(language, &toolchain) {
                            Ok(()) => return Ok(toolchain),
                            Err(Halt::Trouble(Trouble::BrokenToolchain { message, .. })) => message,
                            Err(halt) => return Err(halt),
                        },
                        Err(message) => message,
                    };
                    tried.insert(key, Err(message.clone()));
                    let tool = tool.display().to_string();
                    first_broken.get_or_insert(Trouble::BrokenToolchain { language, tool, message });
                }
            }
        }
        let chosen = chosen.map(|path| path.display().to_string());
        Err(first_broken.unwrap_or(Trouble::NoToolchain { language, chosen }).into())
    }

    fn candidates<'a>(
        &self,
        search: &Search<'a>,
        entry: &'static Tool,
    ) -> Result<Box<dyn Iterator<Item = PathBuf> + 'a>, Halt> {
        if let Some(chosen) = search.chosen {
            return Ok(Box::new(places::chosen_candidates(entry, chosen).into_iter()));
        }
        let wheels = entry.wheel.map(|name| self.wheel_folders(search.machine, name)).transpose()?;
        let in_wheels = places::in_folders(entry, wheels.unwrap_or_default());
        Ok(Box::new(in_wheels.into_iter().chain(places::candidates(entry, search.source_folder))))
    }

    /// Every Python is asked, since `pip` need not belong to the first.
    fn wheel_folders(&self, machine: &Machine<'_>, name: &'static str) -> Result<Vec<PathBuf>, Halt> {
        if let Some(known) = lock(&self.wheels).get(name) {
            return Ok(known.clone());
        }
        let Some(python) = Language::named("python").map(|language| &language.tool) else {
            return Ok(Vec::new());
        };
        let (scratch, mut folders) = (Scratch::new()?, Vec::new());
        for tool in places::candidates(python, None) {
            let words = [
                tool.clone().into(),
                "-c".into(),
                format!("import {name}; print({name}.__path__[0])").into(),
            ];
            let command = Toolchain::new(python, tool, None).command(&words, scratch.path());
            if let Ok((true, printed)) = machine.run_tool(command, PROBE_LIMITS) {
                folders.extend(printed.lines().next().map(PathBuf::from));
            }
            machine.check_interrupt()?;
        }
        lock(&self.wheels).insert(name, folders.clone());
        Ok(folders)
    }
}

fn probe(machine: &Machine<'_>, mut toolchain: Toolchain) -> Result<Tried, Halt> {
    if let Some(runtime) = &toolchain.runtime
        && let Err(error) = fs::metadata(runtime)
    {
        return Ok(Err(format!("{}: {error}", runtime.display())));
    }
    let scratch = Scratch::new()?;
    let mut command = toolchain.command(&toolchain.values().fill_word("{tool}"), scratch.path());
    command.args(toolchain.entry.probe);
    Ok(match machine.run_tool(command, PROBE_LIMITS) {
        Ok((true, printed)) => {
            toolchain.learn(&printed);
            Ok(Arc::new(toolchain))
        }
        Ok((false, printed)) => {
            faults::blame_machine(&printed, "", scratch.path())?;
            Err(printed)
        }
        Err(Halt::Trouble(Trouble::System(error))) if !faults::is_shortage(&error) => {
            Err(format!("{}: {error}", toolchain.tool.display()))
        }
        Err(halt) => return Err(halt),
    })
}
