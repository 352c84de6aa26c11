//! The hazards of C and C++.

use std::ops::Range;

use super::{MARK, Use, arguments, is_among, is_reading_mode};
use crate::source::code::Code;
use crate::source::scope::Scope;
use crate::source::{Source, pattern};

/// Their stand-ins do nothing, and say that they succeeded.
const IDLED: &str = "system remove unlink _unlink rename rmdir _rmdir mkdir _mkdir truncate";
/// Their stand-ins write to the null device.
const REDIRECTED: &str = "fopen freopen ofstream fstream";
const UNCERTAIN: &str = "open open64 openat _open _wopen _sopen creat creat64 _creat fopen64 freopen64 fopen_s \
    freopen_s _wfopen _wfreopen _fsopen mkstemp mkdtemp unlinkat renameat link symlink chmod _wremove _wrename \
    _wunlink truncate64 popen _popen _wsystem fork vfork clone execl execle execlp execv execve execvp _execl \
    _execv _execvp syscall dlopen dlsym filesystem filebuf wfilebuf wofstream wfstream basic_filebuf \
    basic_ofstream basic_fstream";
/// The functions of `windows.h` are too many to list.
const WINDOWS_VERBS: &str = "Create Delete Move Copy Remove Replace Write Open Shell SH Reg WinExec Load";
/// Besides those of C++, which have no extension, and the compiler's own.
const KNOWN_HEADERS: &str = "assert complex conio crtdbg ctype errno fcntl fenv float inttypes io iso646 limits \
    locale malloc math memory search setjmp signal stdalign stdarg stdbool stddef stdint stdio stdlib string \
    strings sys/mman sys/resource sys/stat sys/time sys/types tgmath time unistd wchar wctype windows";

pub fn uses(root: Code<'_>, source: &Source) -> Vec<Use> {
    let scope = Scope::new(root);
    let headers: Vec<_> = root.descendants().filter_map(|code| code.field("path")).collect();
    let has_windows = headers.iter().any(|header| header.text().to_lowercase().contains("windows.h"));
    let names: Vec<_> = (root.descendants())
        .filter(|code| matches!(code.kind(), "identifier" | "type_identifier" | "namespace_identifier"))
        .collect();
    // A function of the program's may overload the library's, which takes a path or a command.
    let is_own = |name: &str| {
        let mut calls = names.iter().filter(|code| code.text() == name).filter_map(|&code| arguments(code));
        (scope.function(name).is_some() || scope.variables.iter().any(|variable| variable.name == name))
            && !calls.any(|call| call.first().is_some_and(|&first| may_be_text(first, &scope)))
    };
    let judge = |range: Range<usize>| {
        let name = &root.file[range.clone()];
        let has_stand_in = is_among(name, IDLED) || is_among(name, REDIRECTED);
        let is_of_windows = has_windows && WINDOWS_VERBS.split(' ').any(|verb| name.starts_with(verb));
        if !(has_stand_in || is_of_windows || is_among(name, UNCERTAIN)) || is_own(name) {
            return None;
        }
        Some(if has_stand_in { Use::marked(range, root.file) } else { Use::uncertain(range) })
    };
    let in_code = names.iter().filter(|&&name| !is_harmless_call(name)).map(|name| name.range());
    let in_macros = root.descendants().filter(|code| code.kind() == "preproc_arg").flat_map(words);
    let unknown = headers.iter().filter(|header| !is_known(header.text(), source));
    in_code
        .chain(in_macros)
        .filter_map(judge)
        .chain(unknown.map(|header| Use::uncertain(header.range())))
        .collect()
}

fn is_harmless_call(name: Code<'_>) -> bool {
    match (name.text(), arguments(name).as_deref()) {
        ("fopen" | "freopen", Some([_, mode, ..])) | ("fopen_s" | "freopen_s", Some([_, _, mode, ..])) => {
            is_reading_mode(*mode)
        }
        // The one in `<algorithm>`.
        ("remove", Some([_, _, _])) => true,
        _ => false,
    }
}

fn may_be_text<'a>(argument: Code<'a>, scope: &Scope<'a>) -> bool {
    let is_text = |name: Code<'a>| match scope.named(name.text(), name.start()) {
        Some(variable) => variable.kind.contains("char") && variable.kind != "char",
        None => scope
            .function(name.text())
            .is_none_or(|function| function.field("type").is_some_and(|kind| kind.mentions("char"))),
    };
    argument.descendants().any(|code| code.kind().contains("string") || is_among(code.text(), "c_str data"))
        || argument.names().any(is_text)
}

/// The grammar leaves a macro's body as text.
fn words(body: Code<'_>) -> Vec<Range<usize>> {
    let tokens = pattern(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+"#);
    tokens.find_iter(body.text()).map(|word| body.start() + word.start()..body.start() + word.end()).collect()
}

fn is_known(header: &str, source: &Source) -> bool {
    let path = header.trim_matches(['<', '>', '"']).to_lowercase();
    let file_name = |path: &str| path.rsplit(['/', '\\']).next().map(str::to_lowercase);
    !path.contains('.')
        || ["bits/", "ext/"].iter().any(|folder| path.starts_with(folder))
        || path.ends_with("intrin.h")
        || path.strip_suffix(".h").is_some_and(|stem| is_among(stem, KNOWN_HEADERS))
        || source.siblings.iter().any(|file| file_name(&file.name) == file_name(&path))
}

pub fn stand_ins(names: &[&str]) -> String {
    let has_streams = names.iter().any(|name| name.ends_with("stream"));
    let idled = names.iter().filter(|name| is_among(name, IDLED));
    let idled: String = idled.map(|name| format!("CASTLE_IDLE({MARK}{name})\n")).collect();
    format!("#define CASTLE_HAS_STREAMS {}\n{}{idled}", u8::from(has_streams), include_str!("stand_ins.h"))
}
