//! Opens a problem: builds its helpers, and tries them on its own inputs before any learner is judged.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::{panic, thread};

use super::helper::LazyProgram;
use super::inputs::generate;
use super::memo::Memo;
use super::ruling::{Origin, Rigour, Ruling};
use super::{Opened, PROBES, case_of_text, lock};
use crate::problem::Test;
use crate::problem::compare::{Leniency, tidied};
use crate::problem::folder::{Folder, StoredTest};
use crate::program::{Defect, Doubt, Executor, Flaw, Halt, Role, Trouble};

/// An example to grow from is best about so long: enough to show its format, and quick to vary.
const EXAMPLE_BYTES: usize = 400;

/// One of the problem's own inputs, tried.
pub struct Probe {
    pub name: String,
    pub text: Arc<str>,
    pub part: Part,
    pub ruling: Ruling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Samples,
    Tests,
    /// The user's own tests.
    Added,
    Generator(usize),
    Grown,
}

impl<'a> Opened<'a> {
    pub fn new(folder: &'a Folder, executor: &'a dyn Executor) -> Result<Self, Halt> {
        let mut opened = Self::unvetted(
            folder,
            executor,
            Memo::load(executor, folder.has_helpers().then(|| folder.helpers_digest())),
        );
        let vetted = opened.probe(PROBES).and_then(|probes| Ok(find_defect(&probes)?));
        vetted.inspect_err(|_| opened.memo.abandon())?;
        Ok(opened)
    }

    pub(super) fn unvetted(folder: &'a Folder, executor: &'a dyn Executor, memo: Memo<'a>) -> Self {
        let programs = |role| folder.helpers(role).map(|source| LazyProgram::new(source, folder, executor));
        let references: Vec<_> = programs(Role::Reference).collect();
        Self {
            folder,
            memo,
            generators: programs(Role::Generator).filter(|_| !references.is_empty()).collect(),
            single_generators: programs(Role::SingleGenerator).collect(),
            references,
            checked: None,
            validator: programs(Role::Validator).next(),
            checker: programs(Role::Checker).next(),
            leniency: Leniency {
                tolerance: folder.metadata.tolerance,
                any_spacing: folder.metadata.any_spacing,
            },
            stored: HashMap::new(),
            tests: Vec::new(),
            added: Vec::new(),
            examples: Vec::new(),
            can_invent: false,
            own: Mutex::default(),
            dropped: Mutex::default(),
            growing: Mutex::default(),
        }
    }

    /// Tries every fixed test and some `turns` of each generator, and learns from them what it can.
    pub(super) fn probe(&mut self, turns: usize) -> Result<Vec<Probe>, Halt> {
        let references: Vec<String> = self.memo.get_or(&["references"], || self.build_all())?;
        self.references.retain(|reference| references.iter().any(|name| name == reference.name()));
        self.checked =
            self.references.iter().find(|it| it.source.language.has_sanitizers()).map(LazyProgram::checked);

        let (tests, added) = (self.fixed_tests()?, self.tidied_if_refused(&self.folder.added)?);
        for test in tests.iter().chain(&added) {
            self.stored.entry(test.input.clone()).or_default().extend(test.answer.clone());
            lock(&self.own).insert(test.input.clone());
        }
        let mut probes = Vec::new();
        self.tests = self.try_tests(
            tests,
            |test| if test.is_sample { Part::Samples } else { Part::Tests },
            &mut probes,
        )?;
        self.added = self.try_tests(added, |_| Part::Added, &mut probes)?;
        let generated = self.generated(0, 0..turns)?;
        let mut rulings =
            self.rule_own(generated.iter().filter_map(|it| it.text.as_deref().ok()))?.into_iter();
        for (at, generated) in generated.into_iter().enumerate() {
            let (name, part) = (generated.name.clone(), Part::Generator(at % self.generators.len()));
            let ruling = generated.text.clone().and_then(|_| rulings.next().expect("each text has a ruling"));
            let text = self.adopt(generated).map_or_else(Arc::default, |case| case.text);
            probes.push(Probe { name, text, part, ruling });
        }

        // The problem's own answers show that its judge does not mind spacing.
        self.leniency.any_spacing |=
            probes.iter().any(|it| it.ruling.as_ref().is_ok_and(|it| it.spacing_differs));
        for Probe { text, ruling, .. } in probes.iter().filter(|probe| !probe.text.is_empty()) {
            ruling.as_ref().err().into_iter().for_each(|flaw| self.drop_input(text, flaw));
        }
        self.programs().for_each(LazyProgram::trust);
        self.examples = choose_examples(&probes);
        let answers = Vec::from_iter(probes.iter().filter_map(|probe| probe.ruling.as_ref().ok()));
        if let Some(reference) = self.references.first()
            && !answers.is_empty()
            && answers.iter().all(|answered| answered.answer.trim().is_empty())
        {
            return Err(Defect::SilentReference { file: reference.name().to_owned() }.into());
        }
        self.can_invent = !self.references.is_empty() && self.rigour()? != Rigour::None;
        Ok(probes)
    }

    /// Those of `tests` that have an answer, each input once: the samples, then the shortest first.
    fn try_tests(
        &self,
        mut tests: Vec<StoredTest>,
        part: fn(&StoredTest) -> Part,
        probes: &mut Vec<Probe>,
    ) -> Result<Vec<Test>, Halt> {
        let (mut seen, mut usable) = (HashSet::new(), Vec::new());
        tests.sort_by_key(|test| (!test.is_sample).then_some(test.input.len()));
        tests.retain(|test| seen.insert(test.input.clone()));
        let rulings = self.rule_own(tests.iter().map(|test| &*test.input))?;
        for (test, ruling) in tests.into_iter().zip(rulings) {
            let (part, StoredTest { name, group, is_sample, input, .. }) = (part(&test), test);
            if ruling.is_ok() {
                usable.push(Test { case: case_of_text(input.clone()), name: name.clone(), group, is_sample });
            }
            probes.push(Probe { name, text: input, part, ruling });
        }
        Ok(usable)
    }

    fn rule_own<'text>(&self, inputs: impl Iterator<Item = &'text str>) -> Result<Vec<Ruling>, Halt> {
        self.rule(&Vec::from_iter(inputs), Origin::Own)
    }

    /// The references first.
    fn programs(&self) -> impl Iterator<Item = &LazyProgram<'a>> {
        let makers = self.generators.iter().chain(&self.single_generators);
        self.references.iter().chain(makers).chain(&self.validator).chain(&self.checker)
    }

    /// Builds the helpers side by side, and names the references that this machine can run.
    fn build_all(&self) -> Result<Vec<String>, Halt> {
        let programs: Vec<_> = self.programs().collect();
        let results: Vec<Result<(), Halt>> = thread::scope(|scope| {
            let threads =
                Vec::from_iter(programs.iter().map(|program| scope.spawn(|| program.build().map(drop))));
            threads
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        });
        let built = self.references.iter().zip(&results).filter(|(_, result)| result.is_ok());
        let names: Vec<String> = built.map(|(reference, _)| reference.name().to_owned()).collect();
        for (program, result) in programs.iter().zip(results) {
            let is_spare = program.source.role == Role::Reference && !names.is_empty();
            if !(is_spare && matches!(result, Err(Halt::Trouble(Trouble::NoToolchain { .. })))) {
                result?;
            }
        }
        Ok(names)
    }

    /// An editor may leave trailing spaces, or no final newline, which a validator refuses.
    fn tidied_if_refused(&self, tests: &[StoredTest]) -> Result<Vec<StoredTest>, Halt> {
        let mut tests = tests.to_vec();
        for test in tests.iter_mut().filter(|_| self.validator.is_some()) {
            let tidy = tidied(&test.input);
            let is_refused = || Ok(self.validate(&[&test.input], Origin::Own)?[0].is_some());
            if tidy != *test.input && self.memo.get_or(&["refused", &test.input], is_refused)? {
                test.input = tidy.into();
            }
        }
        Ok(tests)
    }

    /// The stored tests, and what the single generators print.
    fn fixed_tests(&self) -> Result<Vec<StoredTest>, Halt> {
        let mut tests = self.tidied_if_refused(&self.folder.tests)?;
        for generator in &self.single_generators {
            let name = generator.name().to_owned();
            let text = self.memo.get_or(&[&name], || Ok(generate(generator, &[""])?.swap_remove(0)))?;
            let input = text.map_err(|flaw| Defect::Flawed { input: name.clone(), flaw })?.into();
            let answer = generator.source.answer.clone();
            tests.push(StoredTest { name, group: "large".to_owned(), is_sample: false, input, answer });
        }
        Ok(tests)
    }
}

/// A generated input and a test, or two of either. The user's own tests may be secret, and are never varied.
fn choose_examples(probes: &[Probe]) -> Vec<Arc<str>> {
    let mut usable: Vec<&Probe> =
        probes.iter().filter(|it| it.ruling.is_ok() && it.part != Part::Added).collect();
    usable.sort_by_key(|probe| (probe.text.len() > EXAMPLE_BYTES, probe.text.len().abs_diff(EXAMPLE_BYTES)));
    let Some(first) = usable.first() else { return Vec::new() };
    let others =
        || usable.iter().filter(|other| other.text != first.text && other.text.len() <= 4 * EXAMPLE_BYTES);
    let second = others().find(|other| other.part != first.part).or(others().next());
    [first].into_iter().chain(second).map(|probe| probe.text.clone()).collect()
}

/// Fails if the flaws are too grave or too many to be met by dropping inputs.
fn find_defect(probes: &[Probe]) -> Result<(), Defect> {
    let doubt = |probe: &Probe| probe.ruling.as_ref().err().map(|flaw| flaw.doubt);
    let is_of_answer = |probe: &Probe| {
        matches!(doubt(probe), Some(Doubt::ReferenceFails | Doubt::ReferenceSlow | Doubt::ReferencesDiffer))
    };
    let is_grave = |probe: &Probe| {
        probe.part == Part::Samples && is_of_answer(probe) || probe.ruling.as_ref().is_err_and(is_of_checker)
    };
    let legal = probes.iter().filter(|probe| probe.ruling.is_ok() || is_of_answer(probe)).count();
    let is_common = 2 * probes.iter().filter(|probe| is_of_answer(probe)).count() > legal;
    // The whole must yield an input, and so must each part that may be all that was asked for.
    let is_all_barren = probes.iter().all(|probe| probe.ruling.is_err());
    let is_in_barren_part = |probe: &Probe| {
        let must_yield = match probe.part {
            Part::Samples => doubt(probe) != Some(Doubt::NoAnswer),
            Part::Generator(_) => !is_of_answer(probe),
            part => part == Part::Added,
        };
        is_all_barren
            || must_yield && probes.iter().filter(|it| it.part == probe.part).all(|it| it.ruling.is_err())
    };
    let mut flawed = probes.iter().filter(|probe| probe.ruling.is_err());
    match flawed.find(|it| is_grave(it) || is_common && is_of_answer(it) || is_in_barren_part(it)) {
        Some(Probe { name, ruling: Err(flaw), .. }) => {
            Err(Defect::Flawed { input: name.clone(), flaw: flaw.clone() })
        }
        _ => Ok(()),
    }
}

pub(super) fn is_of_checker(flaw: &Flaw) -> bool {
    matches!(flaw.doubt, Doubt::CheckerFails | Doubt::CheckerRefusesAnswer)
}
