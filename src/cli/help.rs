//! `--help` in the reader's language. Each command and flag has a message, named after it.

use super::args::Arguments;
use super::system::PYTHON;
use crate::model::{Domain, Limits, Parameter, Registry};
use crate::text::Lang;
use clap::{Arg, ArgAction, Command, CommandFactory};

pub fn command(problems: &Registry, lang: Lang) -> Command {
    // clap's own two flags cannot be reworded.
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true).display_order(92);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version).display_order(93);
    let command = Arguments::command().disable_help_flag(true).disable_version_flag(true).args([help, version]);
    let mut command = worded(command, "cli-help", lang)
        .subcommand_help_heading(heading("cli-help-commands", lang))
        .after_help(lang.say(&msg!("cli-help-examples", python = PYTHON)))
        .mut_subcommands(|command| {
            if command.is_hide_set() {
                return command;
            }
            let key = format!("cli-help-{}", command.get_name());
            let has_parameters = command.get_arguments().any(|argument| argument.get_id() == "parameters");
            worded(if has_parameters { command.after_help(list(problems, lang)) } else { command }, &key, lang)
        });
    command.build();
    command.mut_subcommand("help", |help| help.about(lang.word("cli-help-help")))
}

fn worded(command: Command, key: &str, lang: Lang) -> Command {
    let usage = lang.word("cli-help-usage");
    let template = format!("{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}");
    let (arguments, options) = (heading("cli-help-arguments", lang), heading("cli-help-options", lang));
    command.about(lang.word(key)).help_template(template).mut_args(|argument| {
        let name = argument.get_id().as_str().replace('_', "-");
        let mut help = lang.say(&msg!(format!("{key}-{name}"), python = PYTHON));
        if let [default] = argument.get_default_values() {
            help = lang.say(&msg!("cli-help-default", help = help, value = default.to_string_lossy().as_ref()));
        }
        let (heading, argument) = if argument.is_positional() {
            // Under a heading of our own, clap would sort them by name.
            let order = usize::from(!argument.is_required_set());
            (arguments, argument.display_order(order))
        } else {
            (options, argument)
        };
        let takes_values = argument.get_action().takes_values();
        argument.help(help).help_heading(heading).hide_default_value(takes_values).hide_possible_values(takes_values)
    })
}

/// clap keeps a heading for ever, and the command ends once it has printed its help.
fn heading(key: &str, lang: Lang) -> &'static str {
    lang.word(key).leak()
}

fn list(problems: &Registry, lang: Lang) -> String {
    let describe = |Parameter { name, domain, .. }: &Parameter| match domain {
        Domain::Whole(Limits { default: Some(default), .. }) | Domain::Amount { default, .. } => {
            format!("{name}={default}")
        }
        Domain::Whole(_) => format!("[{name}=…]"),
        Domain::Choice(choices) => {
            format!("{name}={}", choices.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join("|"))
        }
    };
    let lines = problems.listed().iter().map(|problem| {
        format!("\n  {:8} {}", problem.name(), problem.parameters.iter().map(describe).collect::<Vec<_>>().join(" "))
    });
    lang.word("cli-help-problems") + &lines.collect::<String>()
}
