//! What the helpers have said, kept between commands so that they need not even be built again.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lock;
use crate::problem::digest;
use crate::program::{Executor, Halt};

/// It changes with the meaning of what is stored, and with the inputs that are grown.
const FORMAT: &str = concat!("problem 2 ", env!("CARGO_PKG_VERSION"));
/// A longer value is stored by itself, and read only when it is wanted.
const MOST_INLINE_BYTES: usize = 64 << 10;
/// A longer index is begun anew.
const MOST_INDEX_BYTES: usize = 16 << 20;
/// Stands in the index for a value that is stored by itself.
const APART: &str = "*";

pub struct Memo<'a> {
    executor: &'a dyn Executor,
    /// What all of it is stored under. Without one, it lasts as long as this value does.
    name: Option<String>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// JSON, by the digest of its key.
    values: HashMap<String, String>,
    has_changed: bool,
}

impl<'a> Memo<'a> {
    pub fn load(executor: &'a dyn Executor, problem_digest: Option<String>) -> Self {
        let name = problem_digest.map(|digest| format!("{FORMAT} {digest}"));
        let index =
            name.as_deref().and_then(|name| recall(executor, name)).filter(|it| it.len() < MOST_INDEX_BYTES);
        let pairs = index.iter().flat_map(|index| index.lines()).filter_map(|line| line.split_once(' '));
        let values = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        Self { executor, name, state: Mutex::new(State { values, has_changed: false }) }
    }

    pub fn get<T: DeserializeOwned>(&self, key: &[&str]) -> Option<T> {
        let key = digest(key);
        let mut json = lock(&self.state).values.get(&key)?.clone();
        if json == APART {
            json = recall(self.executor, &format!("{} {key}", self.name.as_ref()?))?;
        }
        serde_json::from_str(&json).ok()
    }

    pub fn put(&self, key: &[&str], value: &impl Serialize) {
        let (key, mut json) = (digest(key), serde_json::to_string(value).expect("it is plain data"));
        if let Some(name) = self.name.as_ref().filter(|_| json.len() > MOST_INLINE_BYTES) {
            remember(
                self.executor,
                &format!("{name} {key}"),
                &std::mem::replace(&mut json, APART.to_owned()),
            );
        }
        let mut state = lock(&self.state);
        state.values.insert(key, json);
        state.has_changed = true;
    }

    pub fn get_or<T: Serialize + DeserializeOwned>(
        &self,
        key: &[&str],
        make: impl FnOnce() -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.get(key).map_or_else(|| make().inspect(|value| self.put(key, value)), Ok)
    }

    /// A value for each of `items` in its `context`. `make` is given all of those that have none yet.
    pub fn get_all_or<'item, T: Serialize + DeserializeOwned>(
        &self,
        items: &[&'item str],
        context: impl Fn(&str) -> String,
        make: impl FnOnce(&[&'item str]) -> Result<Vec<T>, Halt>,
    ) -> Result<Vec<T>, Halt> {
        let mut values: Vec<Option<T>> = items.iter().map(|item| self.get(&[&context(item), item])).collect();
        let missing: Vec<usize> = (0..items.len()).filter(|&at| values[at].is_none()).collect();
        if !missing.is_empty() {
            for (&at, value) in
                missing.iter().zip(make(&Vec::from_iter(missing.iter().map(|&at| items[at])))?)
            {
                self.put(&[&context(items[at]), items[at]], &value);
                values[at] = Some(value);
            }
        }
        Ok(values.into_iter().map(|value| value.expect("one is made for each item")).collect())
    }

    /// Leaves unsaved what has been learned. A failure may have been the machine's, and must not last.
    pub fn abandon(&self) {
        lock(&self.state).has_changed = false;
    }
}

impl Drop for Memo<'_> {
    fn drop(&mut self) {
        let state = lock(&self.state);
        if let Some(name) = self.name.as_ref().filter(|_| state.has_changed) {
            let lines = state.values.iter().flat_map(|(key, value)| [key, " ", value, "\n"]);
            remember(self.executor, name, &lines.collect::<String>());
        }
    }
}

/// A damaged answer would blame a learner, so each text is stored after its digest.
fn remember(executor: &dyn Executor, key: &str, text: &str) {
    executor.remember(key, &format!("{}\n{text}", digest([text])));
}

fn recall(executor: &dyn Executor, key: &str) -> Option<String> {
    let stored = executor.recall(key)?;
    let (check, text) = stored.split_once('\n')?;
    (digest([text]) == check).then(|| text.to_owned())
}
