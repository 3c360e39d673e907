//! Lays out `kalah --help`, with the everyday commands first and the tools in their own section.

use clap::{Command, CommandFactory, Subcommand};

use crate::{Cli, Tool};

const TOOLS_HEADING: &str = "Tools that make or measure the project's data";

const NOTATION: &str = "\
A position is written <6,S,N,s1,…,s6,n1,…,n6>: South's and North's stores, South's pits, then
North's pits, with an n after it when North is to move. Moves are pit numbers, as in 3625, or -
for none. A margin is the mover's final store minus the opponent's, with best play by both.

Example:  echo 3625 | kalah replay | kalah solve";

/// Returns the command-line parser. Clap has only one heading for subcommands, so the tools are
/// hidden from its list, and a second list is added at the end.
pub fn parser() -> Command {
    let tools = Tool::augment_subcommands(Command::new("tools"))
        .subcommand_help_heading(TOOLS_HEADING)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .help_template("{all-args}")
        .render_help();
    Cli::command()
        .mut_subcommands(|command| {
            let is_tool = Tool::has_subcommand(command.get_name());
            command.hide(is_tool)
        })
        .after_help(format!("{NOTATION}\n\n{}", tools.ansi()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_lists_every_subcommand_once_with_a_description() {
        let help = parser().render_help().to_string();
        for command in Cli::command().get_subcommands() {
            let name = command.get_name();
            let about = command.get_about().expect("a subcommand has a description").to_string();
            let is_entry = |line: &&str| {
                line.split_whitespace().next() == Some(name) && line.ends_with(&about)
            };
            assert_eq!(help.lines().filter(is_entry).count(), 1, "{name} in:\n{help}");
        }
    }
}
