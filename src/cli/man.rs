//! `castle man`: one page for all commands.

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::exit::{CommandResult, Exit};
use super::{console, locale};

pub fn run(parser: &clap::Command) -> CommandResult {
    let top = Man::new(parser.clone());
    let mut page = Vec::new();
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    Roff::new().control("SH", [&*locale().examples_heading().to_uppercase()]).to_writer(&mut page)?;
    write_verbatim(&mut page, locale().examples())?;
    top.render_options_section(&mut page)?;
    for command in parser.get_subcommands().filter(|command| command.get_name() != "help") {
        write_command(&mut page, command)?;
    }
    console::print(&String::from_utf8_lossy(&page))?;
    Ok(Exit::Done)
}

fn write_command(page: &mut Vec<u8>, command: &clap::Command) -> io::Result<()> {
    let title = format!("CASTLE {}", command.get_name().to_uppercase());
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    Roff::new().control("SH", [&*title]).text([roman(about)]).to_writer(page)?;

    let is_shared = |flag: &clap::Arg| flag.is_global_set() || flag.get_id() == "help";
    let man =
        Man::new(command.clone().mut_args(|flag| if is_shared(&flag) { flag.hide(true) } else { flag }));
    let mut sections = Vec::new();
    man.render_synopsis_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    // These would be sections of a page of its own; here they are paragraphs.
    for line in String::from_utf8_lossy(&sections).lines() {
        writeln!(page, "{}", if line.starts_with(".SH ") { ".PP" } else { line })?;
    }
    command.get_after_help().map_or(Ok(()), |text| write_verbatim(page, &text.to_string()))
}

fn write_verbatim(page: &mut Vec<u8>, text: &str) -> io::Result<()> {
    Roff::new().control("PP", []).control("nf", []).text([roman(text)]).control("fi", []).to_writer(page)
}
