//! The `kocka` command: files, processes and sockets around the core.

mod args;
mod casino;
mod complaint;
mod console;
mod experiment;
mod files;
mod help;
mod judge;
mod lab;
mod language;
mod mark;
mod mistake;
mod relay;
mod robot;
mod solve;
mod system;

use crate::model::Registry;
use crate::text::Lang;
use args::{Action, Arguments};
use clap::Parser;
use clap::error::ErrorKind;
use console::{CliResult, Console, Status};
use std::process::ExitCode;

pub fn main(problems: &Registry) -> ExitCode {
    let (console, outcome) = match Arguments::try_parse() {
        Ok(Arguments { command, lang, json }) => {
            let console = Console { lang: language::choose(lang, json), json };
            (console, run(command, problems, console))
        }
        Err(error) => {
            let console = console_despite_misuse();
            (console, help_or_complain(error, problems, console))
        }
    };
    ExitCode::from(console.conclude(outcome) as u8)
}

fn run(command: Action, problems: &Registry, console: Console) -> CliResult {
    match command {
        Action::Solve { file } => solve::solve(&files::read(file.as_deref(), console)?, console),
        Action::Grade { file } => solve::grade(&files::read(file.as_deref(), console)?, console),
        Action::Generate { seed, .. } => solve::generate(seed.as_deref(), console),
        Action::Exact(file) if experiment::is_meant(problems, &file) => experiment::exact(&file, console),
        Action::Simulate(options) if experiment::is_meant(problems, &options.problem) => {
            experiment::simulate(&options, console)
        }
        Action::Exact(problem) | Action::Simulate(args::SimulateOptions { problem, .. })
            if let Some(error) = experiment::unknown(problems, &problem) =>
        {
            Err(error.into())
        }
        Action::Exact(problem) => lab::exact(problems, &problem, console),
        Action::Simulate(options) => lab::simulate(problems, &options, console),
        Action::Robot => robot::play(console),
        Action::Judge(options) => judge::judge(options, console),
        Action::Mark(options) => mark::mark(options, console),
        Action::Desk => mark::serve(),
        Action::Casino(options) => casino::serve(options, console),
        Action::Relay(options) => relay::serve(options, console),
    }
}

/// clap gives nothing of a command that it refuses, so these two flags are looked for by hand.
fn console_despite_misuse() -> Console {
    let own_words = std::env::args_os().take_while(|word| word != "--");
    let words: Vec<_> = own_words.map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let lang = words.windows(2).find(|pair| pair[0] == "--lang").and_then(|pair| Lang::of_tag(pair[1]));
    let json = words.contains(&"--json");
    Console { lang: language::choose(lang, json), json }
}

fn help_or_complain(error: clap::Error, problems: &Registry, console: Console) -> CliResult {
    match error.kind() {
        ErrorKind::DisplayVersion => error.exit(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help::command(problems, console.lang).try_get_matches().err().unwrap_or(error).exit()
        }
        _ => Err(complaint::of(&error).into()),
    }
}

fn status(success: bool) -> CliResult {
    Ok(if success { Status::Success } else { Status::FellShort })
}
