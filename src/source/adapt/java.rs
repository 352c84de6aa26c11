//! Finds the class to run in a Java file, and gives everything in it a name that any system can
//! store: the JVM cannot open a class with a Korean name under an ASCII locale.

use regex_lite::Captures;

use super::pattern;
use crate::source::copy::BuildCopy;
use crate::source::lint::Lint;

/// A comment, a text block, a string or a character; else, captured, a word or a mark that matters.
const TOKEN: &str = r#"//.*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|((?:[\w$]|[^\x00-\x7F])+|[{}();.])"#;

pub fn adapt_java(source: &mut BuildCopy) {
    let mut renames: Vec<(String, String)> = Vec::new();
    let mut tokens: Vec<String> = Vec::new();
    let text = pattern(TOKEN).replace_all(&source.text, |found: &Captures<'_>| {
        let Some(token) = found.get(1).map(|token| token.as_str()) else { return found[0].to_owned() };
        // A stray no-break space must stay the compile error that it is online.
        let is_foreign_name =
            !token.is_ascii() && token.chars().all(|letter| letter.is_ascii() || letter.is_alphanumeric());
        let plain = if is_foreign_name { plain_name(&mut renames, token) } else { token.to_owned() };
        tokens.push(plain.clone());
        plain
    });
    source.text = text.into_owned();
    source.renames = renames;

    let Outline { package, public_type, main_classes } = Outline::of(&tokens);
    let main_class =
        main_classes.iter().find(|name| *name == "Main").or(main_classes.first()).or(public_type.as_ref());
    let main_class = main_class.map_or("Main", String::as_str);
    if main_class != "Main" || public_type.as_ref().is_some_and(|name| name != "Main") {
        source.lints.push(Lint::JavaClassName);
    }
    source.main_class = match package {
        Some(package) => {
            source.lints.push(Lint::JavaPackageLine);
            format!("{package}.{main_class}")
        }
        None => main_class.to_owned(),
    };
    if let Some(name) = public_type {
        source.file_name = format!("{name}.java");
    }
}

fn plain_name(renames: &mut Vec<(String, String)>, name: &str) -> String {
    let at = renames.iter().position(|(_, theirs)| theirs == name).unwrap_or_else(|| {
        renames.push((format!("Castle{}Name", renames.len()), name.to_owned()));
        renames.len() - 1
    });
    renames[at].0.clone()
}

#[derive(Default)]
struct Outline {
    package: Option<String>,
    public_type: Option<String>,
    /// The binary names of the types that declare `void main(`.
    main_classes: Vec<String>,
}

impl Outline {
    fn of(tokens: &[String]) -> Self {
        let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
        let mut outline = Self::default();
        // For each open brace, the type whose body it opens, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] if scopes.is_empty() => {
                    outline.package = Some(rest.iter().copied().take_while(|&token| token != ";").collect());
                }
                ["public", ..] if scopes.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if tokens[..at].last() != Some(&".") =>
                {
                    declared = Some(name);
                    if std::mem::take(&mut is_public) {
                        outline.public_type.get_or_insert(name.to_owned());
                    }
                }
                ["void", "main", "(", ..] if !scopes.is_empty() => {
                    outline.main_classes.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                ["{", ..] => scopes.push(declared.take()),
                ["}", ..] => drop(scopes.pop()),
                [";", ..] => declared = None,
                _ => {}
            }
        }
        outline
    }
}

#[cfg(test)]
mod tests {
    use crate::source::{BuildCopy, Lint};

    fn adapted(text: &str) -> BuildCopy {
        super::super::tests::adapted("java", text)
    }

    #[test]
    fn the_main_class_is_found_past_helpers_comments_and_strings() {
        let source = adapted(
            r#"// package old; public class Old { void main(
            class Helper { String s = "} void main("; char c = '{'; Object o = Helper.class; }
            public final class Game { static class Inner {} public static void main(String[] a) {} }"#,
        );
        assert_eq!((&*source.file_name, &*source.main_class), ("Game.java", "Game"));
        assert_eq!(source.lints, [Lint::JavaClassName]);
    }

    #[test]
    fn korean_names_are_replaced_in_the_copy_and_restored_in_messages() {
        let source =
            adapted("package 풀이.a; public class Main { class 적 {} static void main() { f(\"적\"); } }");
        assert_eq!(source.main_class, "Castle0Name.a.Main");
        assert!(source.text.contains("class Castle1Name {}") && source.text.contains("\"적\""));
        assert_eq!(source.restore_names("at Castle0Name.a.Main$Castle1Name".into()), "at 풀이.a.Main$적");
        assert_eq!(source.lints, [Lint::JavaPackageLine]);
    }
}
