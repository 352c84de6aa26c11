//! The files that declare the classes which a Java file names.

use std::collections::BTreeSet;

use super::Search;
use crate::source::code::Code;
use crate::source::entry_point::defines_main;
use crate::source::file::SourceFile;
use crate::source::imports::{folder_of, join};
use crate::source::java::{Outline, TYPE_DECLARATIONS};
use crate::source::parsed::Parsed;
use crate::source::syntax::Grammar;

/// The JDK's classes that solutions use. An exercise that is saved as `Stack.java` does not stand
/// for one of these, and no folder is searched for them.
const JDK_CLASSES: [(&str, &str); 5] = [
    (
        "java.lang",
        "Boolean Byte Character CharSequence Class Cloneable CloneNotSupportedException Comparable Double Enum Error Exception Float IllegalArgumentException IllegalStateException Integer Iterable Long Math Number NumberFormatException Object Runnable Runtime RuntimeException Short String StringBuffer StringBuilder System Thread Throwable var",
    ),
    (
        "java.util",
        "ArrayDeque ArrayList Arrays BitSet Collection Collections Comparator Deque HashMap HashSet Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator Map Objects Optional PriorityQueue Queue Random Scanner Set Stack StringTokenizer TreeMap TreeSet Vector",
    ),
    ("java.util.stream", "Collectors IntStream Stream"),
    (
        "java.io",
        "BufferedInputStream BufferedReader BufferedWriter DataInputStream File FileInputStream FileNotFoundException FileReader IOException InputStream InputStreamReader OutputStream OutputStreamWriter PrintStream PrintWriter Reader StreamTokenizer StringReader",
    ),
    ("java.awt", "Point"),
];

const MOST_PACKAGE_DEPTH: usize = 12;

pub fn add_needs(search: &mut Search<'_>, file: &SourceFile) {
    let Some(parsed) = Parsed::new(Grammar::Java, &file.text) else { return };
    let root = parsed.root();
    let home = Home { folder: folder_of(&file.name), package: Outline::of(root).package };
    let mut names = undeclared_names(root);
    let mut open_packages = vec![&*home.package, "java.lang"];
    for import in root.of_kinds(&["import_declaration"]) {
        let parts = import.children();
        let path = parts.first().map_or("", |&path| path.text());
        if parts.len() > 1 {
            open_packages.push(path);
        } else {
            names.remove(path.rsplit('.').next().unwrap_or(path));
        }
        add_qualified(search, &home, path);
    }
    for path in root.of_kinds(&["scoped_type_identifier", "field_access"]) {
        let path = path.text();
        if path.rsplit('.').next().is_some_and(|last| last.starts_with(char::is_uppercase)) {
            add_qualified(search, &home, path);
        }
    }
    let mut nameless = Vec::new();
    for name in names {
        let is_in_jdk = JDK_CLASSES.iter().any(|(package, classes)| {
            open_packages.contains(package) && classes.split(' ').any(|class| class == name)
        });
        match open_packages.iter().find_map(|package| file_named(search, &home, package, name)) {
            Some(file) if !(is_in_jdk && is_program(&file)) => search.take(file),
            _ if is_in_jdk => {}
            _ => nameless.push(name),
        }
    }
    add_by_content(search, &home, nameless);
}

/// Where a file is, from which the folders of other packages follow.
struct Home<'a> {
    folder: &'a str,
    package: String,
}

impl Home<'_> {
    fn folder_of(&self, package: &str) -> String {
        let [here, there] = [&*self.package, package]
            .map(|name| name.split('.').filter(|part| !part.is_empty()).collect::<Vec<_>>());
        let shared = here.iter().zip(&there).take_while(|(one, other)| one == other).count();
        join(self.folder, &("../".repeat(here.len() - shared) + &there[shared..].join("/")))
    }
}

/// The simple names that may be classes, and that the file does not declare.
fn undeclared_names(root: Code<'_>) -> BTreeSet<&str> {
    let (mut named, mut declared) = (BTreeSet::new(), BTreeSet::new());
    for node in root.descendants() {
        let first = node
            .first_child()
            .filter(|first| first.kind().ends_with("identifier") && first.first_child().is_none());
        match node.kind() {
            // In `Map.Entry`, only the first name stands alone.
            "type_identifier" if node.previous_piece().is_none_or(|before| before.kind() != ".") => {
                named.insert(node.text());
            }
            "field_access" | "method_reference" => named.extend(first.map(Code::text)),
            "method_invocation" if node.field("object") == first => named.extend(first.map(Code::text)),
            "type_parameter" | "lambda_expression" => declared.extend(first.map(Code::text)),
            "inferred_parameters" => declared.extend(node.children().into_iter().map(Code::text)),
            "variable_declarator"
            | "formal_parameter"
            | "catch_formal_parameter"
            | "enhanced_for_statement"
            | "resource" => {
                declared.insert(node.field_text("name"));
            }
            kind if TYPE_DECLARATIONS.contains(&kind) => _ = declared.insert(node.field_text("name")),
            _ => {}
        }
    }
    &named - &declared
}

/// Takes the class in a `path` such as `util.Pair` or `util.Grid.copy`.
fn add_qualified(search: &mut Search<'_>, home: &Home<'_>, path: &str) {
    let mut splits = path
        .match_indices('.')
        .take(MOST_PACKAGE_DEPTH)
        .map(|(dot, _)| (&path[..dot], path[dot + 1..].split('.').next()));
    if let Some(file) = splits.find_map(|(package, name)| file_named(search, home, package, name?)) {
        search.take(file);
    }
}

/// The file named after a class. Files that were copied out of a project may all be in one folder.
fn file_named(search: &Search<'_>, home: &Home<'_>, package: &str, name: &str) -> Option<SourceFile> {
    if package.starts_with("java.") {
        return None;
    }
    let paths = [&*home.folder_of(package), home.folder].map(|folder| join(folder, &format!("{name}.java")));
    paths.iter().filter_map(|path| search.read(path)).find(|file| declares(file, package, name))
}

/// An IDE also finds a class that is not public in any file of the package. Of several, one that is
/// no program of its own is the likeliest, and one with a syntax error is never taken.
fn add_by_content(search: &mut Search<'_>, home: &Home<'_>, mut names: Vec<&str>) {
    let is_found =
        |search: &Search<'_>, name| search.taken.iter().any(|file| declares(file, &home.package, name));
    names.retain(|name| !is_found(search, name));
    if names.is_empty() {
        return;
    }
    let files = search.read_all(home.folder, |name| name.ends_with(".java"));
    for name in names {
        let candidates =
            files.iter().filter(|file| declares(file, &home.package, name) && fits(search, file));
        if let Some(file) = candidates.min_by_key(|file| is_program(file)) {
            search.take(file.clone());
        }
    }
}

/// Whether `file` parses, and repeats no class that is already taken.
fn fits(search: &Search<'_>, file: &SourceFile) -> bool {
    Parsed::new(Grammar::Java, &file.text).is_some_and(|parsed| {
        let Outline { package, types, .. } = Outline::of(parsed.root());
        !parsed.root().has_error()
            && !types.iter().any(|name| search.taken.iter().any(|taken| declares(taken, &package, name)))
    })
}

fn declares(file: &SourceFile, package: &str, name: &str) -> bool {
    file.text.contains(name)
        && Parsed::new(Grammar::Java, &file.text).is_some_and(|parsed| {
            let outline = Outline::of(parsed.root());
            outline.package == package && (outline.types.contains(&name) || outline.public_type == Some(name))
        })
}

fn is_program(file: &SourceFile) -> bool {
    Parsed::new(Grammar::Java, &file.text).is_none_or(|parsed| defines_main(parsed.root()))
}
