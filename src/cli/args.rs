//! The commands and their flags. The comments here are the text of `--help`.

use crate::casino::{Letter, MOST_ROUNDS};
use crate::problems::PROBLEMS;
use crate::problems::parameters::{Kind, Parameter, Whole};
use crate::text::Lang;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  kocka solve input.txt
  kocka exact doors n=5 k=2
  kocka simulate dice --trials 1000000
  kocka judge -- python3 robot.py

Exit status: 0 success; 1 it ran but fell short; 2 bad input or usage.";

/// A probability lab for school programming contests
#[derive(Parser)]
#[command(name = "kocka", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// The language of answers and messages
    #[arg(long, global = true, value_name = "en|sk|hr", default_value = "en", value_parser = language, display_order = 90)]
    pub lang: Lang,
    /// Print the result, or the error, as JSON
    #[arg(long, global = true, display_order = 91)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the contest's output for a Go Fish or casino input
    Solve {
        /// Standard input if left out
        file: Option<PathBuf>,
    },
    /// Work out a problem's exact chances
    #[command(after_help = parameters())]
    Exact(Problem),
    /// Play a problem many times and compare with the exact chances
    #[command(after_help = parameters())]
    Simulate(Simulate),
    /// Print a random input that obeys every rule
    Generate {
        #[arg(value_parser = ["go-fish"])]
        problem: String,
        /// The same seed gives the same game [default: random]
        #[arg(long, allow_negative_numbers = true)]
        seed: Option<String>,
    },
    /// Grade a casino transcript, or a Go Fish input with an Output block
    Grade {
        /// Standard input if left out
        file: Option<PathBuf>,
    },
    /// Play the casino's best strategy on standard input and output
    Robot,
    /// Run your program against the casino's levels or the Go Fish tests
    Judge(Judge),
    /// Serve a practice casino for netcat
    Casino(Casino),
    /// Serve the page and bridge it to one TCP casino
    Relay(Relay),
}

#[derive(Args)]
pub struct Problem {
    /// One of those below
    pub problem: String,
    /// Such as n=8. The others keep their defaults
    #[arg(value_name = "NAME=VALUE")]
    pub parameters: Vec<String>,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub problem: Problem,
    /// The number of games to play [default: 10000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub trials: Option<String>,
    /// The same seed gives the same run, here and in the page [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Changes the speed, never the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum JudgedGame {
    #[value(name = "A", alias = "dice")]
    A,
    #[value(name = "B", alias = "doors")]
    B,
    #[value(name = "C", alias = "coins")]
    C,
    GoFish,
}

impl JudgedGame {
    pub fn letter(self) -> Option<Letter> {
        Letter::ALL.get(self as usize).copied()
    }
}

#[derive(Args)]
pub struct Judge {
    /// Only this game [default: A, B and C]
    #[arg(long, ignore_case = true)]
    pub game: Option<JudgedGame>,
    /// Only this level, 1 to 3
    #[arg(long, value_parser = value_parser!(u8).range(1..=3))]
    pub level: Option<u8>,
    /// The same seed gives the same games [default: random]
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// For each start of the program [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The command that runs your program, such as: python3 robot.py
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    pub program: Vec<String>,
}

#[derive(Args)]
pub struct Casino {
    /// 0.0.0.0 lets in the other computers of your network
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    /// 0 takes a free port
    #[arg(long, default_value_t = 9948)]
    pub port: u16,
    /// Speak only this game's bare protocol, with no menu and no score
    #[arg(long, value_name = "A|B|C", value_parser = letter)]
    pub game: Option<Letter>,
    /// The level of that game, 1 to 3 [default: 1]
    #[arg(long, requires = "game", value_parser = value_parser!(u8).range(1..=3))]
    pub level: Option<u8>,
    /// Rounds in a game [default: 10 with the menu, 2000 with --game]
    #[arg(long, value_name = "T", value_parser = value_parser!(u32).range(1..=i64::from(MOST_ROUNDS)))]
    pub rounds: Option<u32>,
    /// Deal everyone the same game [default: a new one for each connection]
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Hang up on a player who finishes no round for so long
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    pub idle_time: Duration,
    /// Players at once
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// Players at once from one address
    #[arg(long, value_name = "N", default_value_t = 250, value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: u32,
}

#[derive(Args)]
pub struct Relay {
    /// The casino, such as 127.0.0.1:9948
    #[arg(value_name = "HOST:PORT")]
    pub casino: String,
    /// The port of the page [default: a free one]
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    pub port: u16,
    /// The folder of the built page [default: beside this command, or ./dist]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
}

fn parameters() -> String {
    let describe = |Parameter { name, kind }: &Parameter| match kind {
        Kind::Whole(Whole { default: Some(default), .. }) | Kind::Amount { default, .. } => format!("{name}={default}"),
        Kind::Whole(_) => format!("[{name}=…]"),
        Kind::Choice(choices) => format!("{name}={}", choices.join("|")),
    };
    let lines = PROBLEMS.iter().map(|problem| {
        format!("\n  {:8} {}", problem.name, problem.parameters.iter().map(describe).collect::<Vec<_>>().join(" "))
    });
    "Problems and their default parameters:".to_owned() + &lines.collect::<String>()
}

fn language(text: &str) -> Result<Lang, &'static str> {
    Lang::of_tag(text).ok_or("expected en, sk or hr")
}

fn letter(text: &str) -> Result<Letter, &'static str> {
    JudgedGame::from_str(text, true).ok().and_then(JudgedGame::letter).ok_or("expected A, B or C")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    // A decimal comma is welcome, but 1,000 could be one second or a thousand.
    let is_ambiguous = text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    let seconds = text.trim_end_matches('s').replace(',', ".").parse().ok();
    (seconds.filter(|seconds| !is_ambiguous && (0.001..=86_400.0).contains(seconds)).map(Duration::from_secs_f64))
        .ok_or("expected seconds from 0.001 to 86400, such as 2 or 0.5")
}
