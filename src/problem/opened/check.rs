//! Tests a problem itself, more widely than opening it does, and remembering nothing.

use std::thread;
use std::time::{Duration, Instant};

use super::Opened;
use super::helper::LazyProgram;
use super::inputs::generate;
use super::memo::Memo;
use super::ruling::Origin;
use super::vet::{Part, Probe};
use crate::problem::folder::Folder;
use crate::problem::{Answer, Case, Problem, case_of_text};
use crate::program::{Defect, Ending, Executor, Halt, Input, Limit, Role, Start, Trouble};

const TURNS: usize = 50;
const REPEATED_SEEDS: [&str; 3] = ["1", "2", "3"];
/// A generator that is seeded by the clock repeats itself within a second.
const TICK: Duration = Duration::from_millis(1100);

#[derive(Default)]
pub struct Checked {
    pub tests: usize,
    pub generated: usize,
    pub grown: usize,
    /// The rejected programs that failed, as they should.
    pub rejected: usize,
    pub findings: Vec<Finding>,
}

pub enum Finding {
    /// The first of its kind, and how many inputs have it.
    Defect(Defect, usize),
    Unrepeatable {
        generator: String,
    },
    Passes {
        rejected: String,
    },
}

pub fn check(folder: &Folder, executor: &dyn Executor) -> Result<Checked, Halt> {
    let mut checked = Checked::default();
    match checked.fill(folder, executor) {
        Err(Halt::Trouble(Trouble::Problem(defect))) => checked.findings.push(Finding::Defect(*defect, 1)),
        result => result?,
    }
    Ok(checked)
}

impl Checked {
    fn fill(&mut self, folder: &Folder, executor: &dyn Executor) -> Result<(), Halt> {
        let mut problem = Opened::unvetted(folder, executor, Memo::load(executor, None));
        let mut probes = problem.probe(TURNS)?;
        let started = Instant::now();
        self.generated = probes.iter().filter(|probe| matches!(probe.part, Part::Generator(_))).count();
        self.tests = probes.len() - self.generated;

        if probes.iter().all(|probe| probe.ruling.is_ok()) {
            let grown = problem.grown(0)?;
            let rulings =
                problem.rule(&Vec::from_iter(grown.iter().map(String::as_str)), Origin::Invented)?;
            // Half the limit is all that a reference gets there, so a timeout is no fault.
            for (text, ruling) in
                grown.into_iter().zip(rulings).filter(|it| !it.1.as_ref().is_err_and(|it| it.timed_out))
            {
                self.grown += 1;
                probes.push(Probe {
                    name: super::excerpt(&text),
                    text: text.into(),
                    part: Part::Grown,
                    ruling,
                });
            }
        }
        probes.iter().for_each(|probe| self.add_flaw(probe));

        let cases: Vec<Case> =
            probes.iter().filter(|it| it.ruling.is_ok()).map(|it| case_of_text(it.text.clone())).collect();
        for source in folder.helpers(Role::Rejected).filter(|_| !cases.is_empty()) {
            if fails(&LazyProgram::new(source, folder, executor), &problem, &cases)? {
                self.rejected += 1;
            } else {
                self.findings.push(Finding::Passes { rejected: source.file.name.clone() });
            }
        }

        let seeded = problem.generators.iter().map(|generator| (generator, &REPEATED_SEEDS[..]));
        for (generator, seeds) in
            seeded.chain(problem.single_generators.iter().map(|generator| (generator, &[""][..])))
        {
            thread::sleep(TICK.saturating_sub(started.elapsed()));
            for (seed, again) in seeds.iter().zip(generate(generator, seeds)?) {
                let name = format!("{} {seed}", generator.name());
                let first =
                    probes.iter().find(|probe| probe.name == name.trim_end() && !probe.text.is_empty());
                if first.is_some_and(|first| again.as_deref().ok() != Some(&*first.text)) {
                    self.findings.push(Finding::Unrepeatable { generator: generator.name().to_owned() });
                    break;
                }
            }
        }
        Ok(())
    }

    fn add_flaw(&mut self, probe: &Probe) {
        let Err(flaw) = &probe.ruling else { return };
        for finding in &mut self.findings {
            if let Finding::Defect(Defect::Flawed { flaw: known, .. }, count) = finding
                && (known.doubt, &known.file) == (flaw.doubt, &flaw.file)
            {
                *count += 1;
                return;
            }
        }
        self.findings
            .push(Finding::Defect(Defect::Flawed { input: probe.name.clone(), flaw: flaw.clone() }, 1));
    }
}

fn fails(program: &LazyProgram<'_>, problem: &Opened<'_>, cases: &[Case]) -> Result<bool, Halt> {
    let limits = problem.limits(program.source.language);
    for batch in cases.chunks(4) {
        let answered: Vec<_> =
            batch.iter().zip(problem.answers(batch)?).filter_map(|it| Some((it.0, it.1?))).collect();
        let input = |(case, answer): &(&Case, Answer)| {
            Input { stdin: case.text.to_string(), ..Input::default() }.expecting(answer)
        };
        let runs = program.run(&Vec::from_iter(answered.iter().map(input)), limits, Start::Cold)?;
        for ((case, answer), run) in answered.iter().zip(runs) {
            let has_failed = match run.ending {
                Ending::SUCCESS => !problem.accepts(case, answer, &run.output)?,
                Ending::Exceeded(Limit::Time) => problem.is_timed(case),
                _ => true,
            };
            if has_failed {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
