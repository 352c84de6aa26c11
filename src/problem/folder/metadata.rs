//! `metadata.yaml`. Keys that we have no use for are ignored.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use yaml_rust2::yaml::Hash;
use yaml_rust2::{Yaml, YamlEmitter, YamlLoader};

use super::layout::METADATA;
use crate::problem::tree::Tree;
use crate::program::Defect;

#[derive(Clone, Debug, PartialEq)]
pub struct Metadata {
    pub title: Option<String>,
    pub link: Option<String>,
    /// The limits for C and C++.
    pub time: Duration,
    pub megabytes: u64,
    pub is_special_judge: bool,
    pub is_interactive: bool,
    pub is_output_only: bool,
    /// How far a decimal may be off, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// Whether any white space may separate the words of an output.
    pub any_spacing: bool,
    /// Language tags such as `cpp14`, by the file's name.
    pub codes: BTreeMap<String, String>,
}

impl Metadata {
    pub fn read(tree: &Tree, folder: &Path) -> Result<Self, Defect> {
        let path = folder.join(METADATA);
        Self::parse(&if tree.is_file(&path) { tree.read(&path)?.text } else { String::new() }, &path)
    }

    pub fn parse(text: &str, path: &Path) -> Result<Self, Defect> {
        let bad_yaml = |message: String| Defect::BadYaml { path: path.to_owned(), message };
        let documents = YamlLoader::load_from_str(text).map_err(|error| bad_yaml(error.to_string()))?;
        let yaml = documents.first().unwrap_or(&Yaml::Null);
        if !matches!(yaml, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue) {
            return Err(bad_yaml(text.trim().lines().next().unwrap_or_default().to_owned()));
        }
        let keys = Keys { yaml, path };
        let flag = |key| Ok::<_, Defect>(keys.get(key, Yaml::as_bool)?.unwrap_or(false));
        let limit = |key| keys.get(key, |value| number(value).filter(|limit| (1.0..1e9).contains(limit)));
        Ok(Self {
            title: keys.get("title", scalar)?.filter(|title| !title.is_empty()),
            link: keys.get("externalLink", scalar)?.filter(|link| !link.is_empty()),
            time: Duration::from_millis(limit("timeLimitMs")?.unwrap_or(2000.0) as u64),
            megabytes: limit("memoryLimitMb")?.unwrap_or(512.0) as u64,
            is_special_judge: flag("isSpecialJudge")?,
            is_interactive: flag("isInteractive")? || flag("interactive")?,
            is_output_only: flag("outputOnly")?,
            tolerance: keys
                .get("tolerance", |value| number(value).filter(|it| it.is_finite() && *it >= 0.0))?,
            any_spacing: flag("anySpacing")?,
            codes: keys.get("codes", codes)?.unwrap_or_default(),
        })
    }

    pub fn to_yaml(&self) -> String {
        let codes =
            self.codes.iter().map(|(file, tag)| (Yaml::String(file.clone()), Yaml::String(tag.clone())));
        let entries = [
            ("title", self.title.clone().map(Yaml::String)),
            ("externalLink", self.link.clone().map(Yaml::String)),
            ("timeLimitMs", Some(Yaml::Integer(self.time.as_millis() as i64))),
            ("memoryLimitMb", Some(Yaml::Integer(self.megabytes as i64))),
            ("isSpecialJudge", Some(Yaml::Boolean(self.is_special_judge))),
            ("tolerance", self.tolerance.map(|tolerance| Yaml::Real(tolerance.to_string()))),
            ("anySpacing", self.any_spacing.then_some(Yaml::Boolean(true))),
            ("codes", (!self.codes.is_empty()).then(|| Yaml::Hash(codes.collect()))),
        ];
        let present = entries.into_iter().filter_map(|(key, value)| Some((Yaml::String(key.into()), value?)));
        let mut text = String::new();
        YamlEmitter::new(&mut text)
            .dump(&Yaml::Hash(Hash::from_iter(present)))
            .expect("a string takes any text");
        format!("{}\n", text.trim_start_matches("---\n"))
    }
}

impl Default for Metadata {
    fn default() -> Self {
        Self::parse("", Path::new(METADATA)).expect("every key may be missing")
    }
}

struct Keys<'a> {
    yaml: &'a Yaml,
    path: &'a Path,
}

impl Keys<'_> {
    fn get<T>(&self, key: &'static str, read: impl Fn(&Yaml) -> Option<T>) -> Result<Option<T>, Defect> {
        match &self.yaml[key] {
            Yaml::BadValue | Yaml::Null => Ok(None),
            value => {
                read(value).map(Some).ok_or_else(|| Defect::BadValue { path: self.path.to_owned(), key })
            }
        }
    }
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(flag) => Some(flag.to_string()),
        _ => None,
    }
}

fn number(value: &Yaml) -> Option<f64> {
    scalar(value)?.parse().ok()
}

fn codes(value: &Yaml) -> Option<BTreeMap<String, String>> {
    value.as_hash()?.iter().map(|(file, tag)| Some((scalar(file)?, scalar(tag)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Metadata, Defect> {
        Metadata::parse(text, Path::new(METADATA))
    }

    #[test]
    fn what_is_written_reads_back() {
        let text = "title: 'A: \"합\"'\ntimeLimitMs: 500\ntolerance: 1e-6\ncodes:\n  checker.cpp: cpp14\nauthors: {}";
        let metadata = parse(text).unwrap();
        assert_eq!(
            (metadata.time.as_millis(), metadata.megabytes, metadata.tolerance),
            (500, 512, Some(1e-6))
        );
        assert_eq!(parse(&metadata.to_yaml()).unwrap(), metadata);
    }

    #[test]
    fn a_bad_value_names_its_key() {
        assert!(matches!(parse("timeLimitMs: 2 s"), Err(Defect::BadValue { key: "timeLimitMs", .. })));
        assert!(matches!(parse("tolerance: -1"), Err(Defect::BadValue { key: "tolerance", .. })));
        assert!(matches!(parse("title: [a"), Err(Defect::BadYaml { .. })));
        assert!(matches!(parse("timeLimitMs:1000"), Err(Defect::BadYaml { .. })));
    }
}
