//! Precompiles the standard headers that a program starts with, which take most of its build.
//!
//! The precompiled header holds exactly the program's own first `#include` lines, in their order.
//! So it can neither hide a missing one nor bring in a name that clashes with the program's.

use std::ffi::OsString;
use std::path::PathBuf;

use super::confine::Access;
use super::host::Host;
use super::process::TOOL_LIMITS;
use super::template::Values;
use super::toolchain::Toolchain;
use super::workspace::write_files;
use crate::program::Halt;
use crate::source::imports::OpeningIncludes;
use crate::source::{Precompile, SourceFile, pattern};

pub const FILE_NAME: &str = "castle-headers.h";
/// Precompiling costs about two builds, so it waits for the third that could use it.
const WORTHWHILE_USES: u64 = 3;

pub struct Precompiled {
    pub folder: PathBuf,
    /// What makes a build use it.
    pub arguments: Vec<OsString>,
}

/// The header for a build of `text` with the flags in `values`, if there is one by now. `given`
/// are the headers that come with a problem.
pub fn precompiled(
    host: &Host<'_>,
    toolchain: &Toolchain,
    how: &Precompile,
    values: &Values,
    text: &str,
    given: &[SourceFile],
) -> Result<Option<Precompiled>, Halt> {
    let next = text[OpeningIncludes::of(text).end..].lines().find(|line| line.starts_with('#')).unwrap_or("");
    // A given header is taken alone, so that thousands of programs can share it.
    let given = given.iter().find(|header| next.starts_with(&format!("#include \"{}\"", header.name)));
    let includes = given.map_or_else(|| leading_includes(text), |header| header.text.clone());
    if includes.is_empty() || !toolchain.is(how.when) {
        return Ok(None);
    }
    let words = values.clone().with("{source}", FILE_NAME).fill(how.command);
    let key = format!("{} {words:?} {includes}", toolchain.identity());
    if host.cache.get(&key).is_none() && host.cache.count(&key) < WORTHWHILE_USES {
        return Ok(None);
    }
    let folder = host.cache.get_or_make(&key, |folder| {
        write_files(folder, [(FILE_NAME, &*includes)])?;
        let command = host.command(toolchain, &words, folder, Access::new(folder, None))?;
        Ok(host.machine.run_tool(command, TOOL_LIMITS)?.0)
    })?;
    Ok(folder.map(|folder| {
        let arguments = Values::default().with("{source}", folder.join(FILE_NAME)).fill(how.usage);
        Precompiled { folder, arguments }
    }))
}

/// The `#include <name>` lines before anything that could change what they mean.
fn leading_includes(text: &str) -> String {
    let standard = pattern(r"^([a-z_]+(\.h)?|bits/stdc\+\+\.h)$");
    let headers = OpeningIncludes::of(text).headers.into_iter().take_while(|name| standard.is_match(name));
    headers.map(|name| format!("#include <{name}>\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_standard_headers_that_nothing_precedes_are_taken() {
        for (text, expected) in [
            (
                "// 풀이\r\n#include<queue> // BFS\r\n/* #include <map> */\r\n#include <stdio.h>\r\nint a;",
                "queue stdio.h",
            ),
            ("#include <bits/stdc++.h>\n#define NDEBUG\n#include <cassert>", "bits/stdc++.h"),
            ("#include <set>\n// joined \\\n#include <map>", "set"),
            ("#include \"mine.h\"\n#include <map>", ""),
            ("#include <../../home/secret.h>", ""),
            ("#if 0\n#include <map>\n#endif", ""),
        ] {
            let expected: String =
                expected.split_whitespace().map(|name| format!("#include <{name}>\n")).collect();
            assert_eq!(leading_includes(text), expected, "{text}");
        }
    }
}
