//! The `kocka` command: files, processes and sockets around the core.

mod args;
mod casino;
mod console;
mod files;
mod judge;
mod lab;
mod relay;
mod robot;
mod solve;
mod system;

use args::{Arguments, Command};
use clap::Parser;
use clap::error::ErrorKind;
use console::{Console, Outcome, Status};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let (console, outcome) = match Arguments::try_parse() {
        Ok(Arguments { command, lang, json }) => {
            let console = Console { lang, json };
            (console, run(command, console))
        }
        Err(error) => (Console { json: true, ..Console::default() }, misuse(&error)),
    };
    ExitCode::from(console.conclude(outcome) as u8)
}

fn run(command: Command, console: Console) -> Outcome {
    match command {
        Command::Solve { file } => solve::solve(&files::read(file.as_deref(), console)?, console),
        Command::Grade { file } => solve::grade(&files::read(file.as_deref(), console)?, console),
        Command::Generate { seed, .. } => solve::generate(seed.as_deref(), console),
        Command::Exact(problem) => lab::exact(&problem, console),
        Command::Simulate(options) => lab::simulate(&options, console),
        Command::Robot => robot::play(console),
        Command::Judge(options) => judge::judge(options, console),
        Command::Casino(options) => casino::serve(options, console),
        Command::Relay(options) => relay::serve(options, console),
    }
}

/// Lets clap print its help or its complaint, unless a script asked for JSON.
fn misuse(error: &clap::Error) -> Outcome {
    let wants_json = std::env::args_os().take_while(|word| word != "--").any(|word| word == "--json");
    if !wants_json || matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        error.exit();
    }
    let text = error.to_string();
    let complaint = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ").trim_end_matches("...");
    Err(error!("usage", complaint = complaint.split_whitespace().collect::<Vec<_>>().join(" ")).into())
}

fn status(success: bool) -> Outcome {
    Ok(if success { Status::Success } else { Status::FellShort })
}
