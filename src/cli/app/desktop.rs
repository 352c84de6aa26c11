//! Starting from Windows Explorer: by a double click, or by dropping a source on `castle.exe`.
//!
//! Explorer gives the process a console of its own, which closes when the process ends. A shell
//! shares its console, and an IDE or a script redirects standard input.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use windows_sys::Win32::System::Console::GetConsoleProcessList;

use super::Arguments;
use crate::cli::{console, exit, locale};
use crate::source::Language;

/// Runs the app if Explorer started this process.
pub fn run() -> Option<ExitCode> {
    let source = std::env::args_os().nth(1).map(PathBuf::from);
    let is_for_app = source.as_deref().is_none_or(|path| Language::of_file(path).is_some());
    if !(is_for_app && io::stdin().is_terminal() && is_alone_on_console()) {
        return None;
    }
    let result = super::run(&Arguments { source, ..Arguments::default() });
    let has_failed = result.is_err();
    let code = exit::finish(result);
    if has_failed {
        console::tell(locale().press_enter_to_close());
        // Whatever ends the wait, the window may close.
        let _ = io::stdin().read_line(&mut String::new());
    }
    Some(code)
}

#[allow(unsafe_code, reason = "the standard library does not tell who shares the console")]
fn is_alone_on_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the call writes at most as many ids as the array is said to hold.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}
