//! The local headers that a C or C++ file includes, and the sources that define what they declare.

use std::collections::BTreeSet;

use super::Search;
use crate::source::code::Code;
use crate::source::entry_point::defines_main;
use crate::source::file::SourceFile;
use crate::source::imports::{C_SOURCE_EXTENSIONS, folder_of, includes, is_c_source};
use crate::source::parsed::Parsed;
use crate::source::syntax::Grammar;

pub fn add_needs(search: &mut Search<'_>, file: &SourceFile) {
    let Some(parsed) = Parsed::new(Grammar::Cpp, &file.text) else { return };
    for include in includes(parsed.root()) {
        if let Some(header) = include.places(&file.name).iter().find_map(|place| search.read(place)) {
            search.take(header);
        }
    }
    if file.name != search.taken[0].name && !is_c_source(&file.name) {
        add_companions(search, &file.name, parsed.root());
    }
}

/// The source named like a header is its companion. So is any other that defines a function which
/// the header declares, and which is still lacking.
fn add_companions(search: &mut Search<'_>, header: &str, root: Code<'_>) {
    let stem = header.rsplit_once('.').map_or(header, |(stem, _)| stem);
    let stems = [stem, stem.rsplit('/').next().unwrap_or(stem)];
    let names =
        stems.iter().flat_map(|stem| C_SOURCE_EXTENSIONS.map(|extension| format!("{stem}.{extension}")));
    let namesake = names.filter_map(|name| search.read(&name)).find(|file| is_part_of(file, header));
    if let Some(file) = namesake {
        search.take(file);
    }

    let prototypes = root.of_kinds(&["function_declarator"]).filter_map(Code::declared_name);
    let mut lacking: BTreeSet<&str> = prototypes.map(|name| name.text()).collect();
    for file in &search.taken {
        remove_defined(&mut lacking, file);
    }
    for folder in BTreeSet::from([folder_of(header), ""]) {
        if lacking.is_empty() {
            return;
        }
        for file in search.read_all(folder, is_c_source) {
            if is_part_of(&file, header) && remove_defined(&mut lacking, &file) {
                search.take(file);
            }
        }
    }
}

/// Whether `file` includes `header`, and is not a program of its own.
fn is_part_of(file: &SourceFile, header: &str) -> bool {
    let name = header.rsplit('/').next().unwrap_or(header);
    file.text.contains(name)
        && Parsed::new(Grammar::Cpp, &file.text).is_some_and(|parsed| {
            !defines_main(parsed.root())
                && includes(parsed.root())
                    .any(|include| include.path.rsplit(['/', '\\']).next() == Some(name))
        })
}

/// Whether `file` defined any of the `lacking` functions.
fn remove_defined(lacking: &mut BTreeSet<&str>, file: &SourceFile) -> bool {
    let before = lacking.len();
    if let Some(parsed) = Parsed::new(Grammar::Cpp, &file.text) {
        for (name, _) in parsed.root().functions() {
            lacking.remove(name.text());
        }
    }
    lacking.len() < before
}
