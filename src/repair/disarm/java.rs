//! The hazards of Java.

use super::{MARK, Use, arguments, is_among};
use crate::source::code::Code;

pub const STAND_INS: &str = concat!("\n", include_str!("StandIns.java"));

/// Their stand-ins write to the null device.
const WRITERS: &str = "FileWriter FileOutputStream PrintWriter PrintStream";
/// The methods of `Files` that only read.
const READERS: &str =
    "readAllBytes readAllLines readString lines newBufferedReader newInputStream exists size";
/// The methods of `File` that change something, and take no argument.
const CHANGERS: &str = "delete deleteOnExit createNewFile mkdir mkdirs setReadOnly";
const UNCERTAIN: &str = "RandomAccessFile FileChannel AsynchronousFileChannel FileSystems getFileSystem \
    newDirectoryStream Formatter ProcessBuilder ProcessHandle Desktop Robot forName loadClass loadLibrary getMethod \
    getMethods getDeclaredMethod getDeclaredMethods getConstructor getConstructors MethodHandles createTempFile \
    setLastModified setReadable setWritable setExecutable DELETE_ON_CLOSE";
/// The JDK's packages of which every hazard is listed here.
const KNOWN_PACKAGES: &str = "java.awt java.awt.geom java.io java.lang java.math java.nio java.nio.charset \
    java.nio.file java.text java.time java.util java.util.concurrent java.util.concurrent.atomic \
    java.util.function java.util.regex java.util.stream";
const JDK_ROOTS: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "com.sun."];

pub fn uses(root: Code<'_>) -> Vec<Use> {
    let (imports, rest): (Vec<_>, Vec<_>) =
        root.children().into_iter().partition(|code| code.kind() == "import_declaration");
    let names: Vec<_> = (rest.iter().flat_map(|code| code.descendants()))
        .filter(|code| matches!(code.kind(), "identifier" | "type_identifier"))
        .collect();
    // An IDE leaves imports behind that nothing uses.
    let is_used = |import: &&Code<'_>| {
        let last = import.text().trim_end_matches([';', ' ']).rsplit('.').next().unwrap_or_default();
        last == "*" || names.iter().any(|name| name.text() == last)
    };
    let is_unknown = |import: Code<'_>, path: Code<'_>| {
        is_unknown_package(path) || (import.mentions("static") && import.mentions("Files"))
    };
    let unknown = (imports.iter().filter(is_used))
        .filter_map(|&import| import.first_child().filter(|&path| is_unknown(import, path)))
        .map(|path| Use::uncertain(path.range()));
    let has_files = names.iter().any(|name| is_among(name.text(), "File toFile"));
    unknown.chain(names.iter().filter_map(|&name| judge(name, has_files, root))).collect()
}

/// Whether a dotted name starts at `first`, and leads into a part of the JDK that is not known here.
fn is_unknown_package(first: Code<'_>) -> bool {
    let path = first.file[first.start()..].split(|letter: char| !letter.is_alphanumeric() && letter != '.');
    let path = path.into_iter().next().unwrap_or_default();
    let package: Vec<_> = path.split('.').take_while(|part| part.starts_with(char::is_lowercase)).collect();
    JDK_ROOTS.iter().any(|root| path.starts_with(root)) && !is_among(&package.join("."), KNOWN_PACKAGES)
}

fn judge(name: Code<'_>, has_files: bool, root: Code<'_>) -> Option<Use> {
    let (range, word) = (name.range(), name.text());
    let calling =
        |harmless| Use { range: name.range(), stand_in: Some(format!("{harmless}/*{MARK}{word}*/")) };
    match word {
        _ if is_among(word, WRITERS) => match arguments(name) {
            Some(given) if given.first().is_some_and(|&first| is_stream(first)) => None,
            Some(_) => Some(Use::marked(range, name.file)),
            None => (name.ancestors().take(3))
                .any(|outer| matches!(outer.kind(), "superclass" | "method_reference"))
                .then(|| Use::uncertain(range)),
        },
        "Files" => {
            let call = name.ancestors().take(2).find_map(Code::call);
            let only_reads = call.is_some_and(|call| is_among(call.name.text(), READERS));
            (!only_reads).then(|| Use::marked(range, name.file))
        }
        "renameTo" => Some(calling("equals")),
        _ if has_files && is_among(word, CHANGERS) => {
            arguments(name).is_none_or(|given| given.is_empty()).then(|| calling("exists"))
        }
        "exec" => root.mentions("Runtime").then(|| Use::uncertain(range)),
        _ => (is_among(word, UNCERTAIN) || is_unknown_package(name)).then(|| Use::uncertain(range)),
    }
}

/// Whether a writer that is given `argument` opens no file itself.
fn is_stream(argument: Code<'_>) -> bool {
    let made = argument.field("type").filter(|_| argument.kind() == "object_creation_expression");
    is_among(argument.text(), "System.out System.err FileDescriptor.out FileDescriptor.err")
        || made.is_some_and(|kind| kind.text().ends_with("Writer") || kind.text().ends_with("Stream"))
}
