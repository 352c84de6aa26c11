//! Finds a problem by a few typed words, or by the name of a file.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::Listed;
use crate::puzzle::problem::CastleDefense;

/// The number by which learners know the built-in problem.
const BUILT_IN_NUMBER: &str = "17135";
/// A shorter number in a file's name is more likely a day or a version.
const LEAST_DIGITS: usize = 4;

/// Without case and spaces, which people who type a Korean title leave out at will.
fn folded(text: &str) -> String {
    text.nfc().filter(|letter| !letter.is_whitespace()).flat_map(char::to_lowercase).collect()
}

fn number(problem: &Listed) -> &str {
    if problem.key == CastleDefense::ID {
        BUILT_IN_NUMBER
    } else {
        problem.id.rsplit('/').next().unwrap_or_default()
    }
}

/// Those that have every word: first the ones that the words name, then those that begin with them.
pub fn matching(problems: Vec<Listed>, words: &str) -> Vec<Listed> {
    let (whole, words) = (folded(words), Vec::from_iter(words.split_whitespace().map(folded)));
    let rank = |problem: &Listed| {
        let names = [number(problem), &problem.title, &problem.id].map(folded);
        let has = |word: &String| names.iter().any(|name| name.contains(word));
        let rank = [names.contains(&whole), names.iter().any(|name| name.starts_with(&whole))];
        words.iter().all(has).then_some(rank.map(|holds| !whole.is_empty() && !holds))
    };
    let mut ranked: Vec<_> =
        problems.into_iter().filter_map(|problem| Some((rank(&problem)?, problem))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, problem)| problem).collect()
}

/// The problem that a file such as `BOJ_14502.java` or `연구소.py` is named after, unless that may be `current`.
/// `problems` is not called for a name such as `Main.java`.
pub fn suggestion(file: &str, current: &str, problems: impl FnOnce() -> Vec<Listed>) -> Option<Listed> {
    let stem: String = Path::new(file).file_stem()?.to_str()?.nfc().collect();
    let numbers = stem.split(|letter: char| !letter.is_ascii_digit()).filter(|run| run.len() >= LEAST_DIGITS);
    let numbers: Vec<&str> = numbers.map(|run| run.trim_start_matches('0')).collect();
    let titles: Vec<String> =
        stem.split(['_', '-', '.']).filter(|part| !part.is_ascii()).map(folded).collect();
    if numbers.is_empty() && titles.is_empty() {
        return None;
    }
    let clues = |problem: &Listed| {
        let has_title = titles.contains(&folded(&problem.title));
        2 * usize::from(numbers.contains(&number(problem))) + usize::from(has_title)
    };
    let named = problems().into_iter().filter(|problem| problem.is_runnable && clues(problem) > 0);
    let best = named.min_by_key(|problem| (std::cmp::Reverse(clues(problem)), problem.key != current))?;
    let is_current = best.key == current || current.rsplit(['/', '\\']).next() == Some(number(&best));
    (!is_current).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Locale;

    fn problems() -> Vec<Listed> {
        let listed = |(id, title): (&str, &str)| Listed {
            key: id.into(),
            id: id.into(),
            title: title.into(),
            ..Listed::built_in(Locale::Ko)
        };
        let library = [
            ("a/11450", "연구소 3"),
            ("a/1450", "아기 상어"),
            ("a/14502", "연구소"),
            ("a/17135", "캐슬 디펜스"),
        ];
        [Listed::built_in(Locale::Ko)].into_iter().chain(library.map(listed)).collect()
    }

    #[test]
    fn what_the_words_name_comes_first() {
        let keys = |words| Vec::from_iter(matching(problems(), words).into_iter().map(|problem| problem.key));
        assert_eq!(keys("1450"), ["a/1450", "a/14502", "a/11450"]);
        assert_eq!(keys("연구소"), ["a/14502", "a/11450"]);
        assert_eq!(keys("아기상어"), ["a/1450"]);
        assert_eq!(keys("17135"), ["castle-defense", "a/17135"]);
        assert_eq!(keys(" ").len(), 5);
    }

    #[test]
    fn a_files_name_suggests_another_problem() {
        for (file, current, expected) in [
            ("BOJ_14502.java", "castle-defense", Some("a/14502")),
            ("Main_01450_김철수.java", "castle-defense", Some("a/1450")),
            ("아기 상어.py", "a/14502", Some("a/1450")),
            ("17135.cpp", "a/14502", Some("castle-defense")),
            ("17135.cpp", "a/17135", None),
            ("14502.py", "/elsewhere/14502", None),
            ("145020.py", "castle-defense", None),
        ] {
            assert_eq!(
                suggestion(file, current, problems).map(|problem| problem.key).as_deref(),
                expected,
                "{file}"
            );
        }
        assert!(suggestion("Main2.java", "", || unreachable!("it lists no library")).is_none());
    }
}
