//! The binary's own documentation.

use clap::CommandFactory;
use clap_mangen::Man;
use serde_json::json;

use crate::args::{Cli, Format};
use crate::failure::Failure;
use crate::output::{print_json, say};

pub(crate) fn help() -> Result<(), Failure> {
    Ok(Cli::command().print_long_help()?)
}

pub(crate) fn completions(shell: clap_complete::Shell, format: Format) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pushluck", &mut script);
    print(&script, format)
}

/// One page, with a section for every command.
pub(crate) fn man_page(format: Format) -> Result<(), Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (top, mut page) = (Man::new(command.clone()), Vec::new());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_description_section(&mut page)?;
    command.get_subcommands().try_for_each(|command| add_sections(command, &mut page))?;
    print(&page, format)
}

fn add_sections(command: &clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    if !command.is_subcommand_required_set() {
        add_section(command, page)?;
    }
    command.get_subcommands().try_for_each(|command| add_sections(command, page))
}

fn add_section(command: &clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    if command.get_after_help().is_some() {
        man.render_extra_section(&mut parts)?;
    }
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    page.extend(format!(".SH \"{name}\"\n").bytes());
    // Each part comes with a heading and a preamble, as if it began a page.
    for line in String::from_utf8_lossy(&parts).lines().filter(|line| !line.contains(" .ds ")) {
        page.extend(if line.starts_with(".SH") { ".PP" } else { line }.bytes().chain([b'\n']));
    }
    Ok(())
}

fn print(document: &[u8], format: Format) -> Result<(), Failure> {
    let text = String::from_utf8_lossy(document);
    if format.json { print_json(&json!({ "text": text })) } else { say(text.trim_end()) }
}
