//! Finds the class to run in a Java program, and gives everything in it a name that any system can
//! store: the JVM cannot open a class with a Korean name under an ASCII locale.

use crate::source::copy::BuildCopy;
use crate::source::java::Outline;
use crate::source::lint::Lint;
use crate::source::parsed::Parsed;
use crate::source::syntax::{Grammar, Splice, apply};

pub fn adapt_java(copy: &mut BuildCopy) {
    copy.text = with_plain_names(&copy.text, &mut copy.renames);
    copy.main_class = "Main".to_owned();
    if let Some(parsed) = Parsed::new(Grammar::Java, &copy.text) {
        let Outline { package, public_type, main_class, .. } = Outline::of(parsed.root());
        copy.main_class = if main_class.is_empty() {
            public_type.unwrap_or("Main").to_owned()
        } else {
            main_class.join("$")
        };
        if copy.main_class != "Main" || public_type.is_some_and(|name| name != "Main") {
            copy.lints.push(Lint::JavaClassName);
        }
        if !package.is_empty() {
            copy.lints.push(Lint::JavaPackageLine);
            copy.main_class = format!("{package}.{}", copy.main_class);
        }
        if let Some(name) = public_type {
            copy.file_name = format!("{name}.java");
        }
    }
    adapt_siblings(copy);
}

/// javac wants a public type in a file of its name, but in any folder.
fn adapt_siblings(copy: &mut BuildCopy) {
    let mut taken = vec![copy.file_name.clone()];
    for (number, sibling) in copy.siblings.iter_mut().enumerate() {
        sibling.text = with_plain_names(&sibling.text, &mut copy.renames);
        let parsed = Parsed::new(Grammar::Java, &sibling.text);
        let public_type = parsed.as_ref().and_then(|parsed| Outline::of(parsed.root()).public_type);
        let name = public_type.map_or_else(|| format!("Part{number}.java"), |name| format!("{name}.java"));
        let is_taken = taken.iter().any(|other| other.eq_ignore_ascii_case(&name));
        sibling.name = if is_taken { format!("part{number}/{name}") } else { name };
        sibling.is_compiled = true;
        taken.push(sibling.name.clone());
    }
}

fn with_plain_names(text: &str, renames: &mut Vec<(String, String)>) -> String {
    let Some(parsed) = (!text.is_ascii()).then(|| Parsed::new(Grammar::Java, text)).flatten() else {
        return text.to_owned();
    };
    let names =
        parsed.root().of_kinds(&["identifier", "type_identifier"]).filter(|&name| !name.text().is_ascii());
    apply(text, names.map(|name| Splice::replace(name.range(), plain_name(renames, name.text()))))
}

fn plain_name(renames: &mut Vec<(String, String)>, name: &str) -> String {
    let at = renames.iter().position(|(_, theirs)| theirs == name).unwrap_or_else(|| {
        renames.push((format!("Castle{}Name", renames.len()), name.to_owned()));
        renames.len() - 1
    });
    renames[at].0.clone()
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

    #[test]
    fn a_file_with_syntax_errors_keeps_its_name() {
        for body in ["{ void main() { if ( { }", "{ int x = ; } } }", "{ String s = \"open; }", ""] {
            assert_eq!(
                adapted(&format!("import java.util.*\npublic class Game {body}")).file_name,
                "Game.java"
            );
        }
    }

    #[test]
    fn a_nested_main_is_run_by_its_binary_name() {
        let source = adapted("class Outer { public static class Inner { static void main(String[] a) {} } }");
        assert_eq!((&*source.file_name, &*source.main_class), ("Main.java", "Outer$Inner"));
    }
}
