//! The commands and their flags. Their descriptions are the messages `cli-help-COMMAND-FLAG`.

use crate::casino::{Letter, MOST_ROUNDS};
use crate::judge::Exam;
use crate::message::Message;
use crate::text::Lang;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

const PORTS: RangeInclusive<u32> = 0..=u16::MAX as u32;

#[derive(Parser)]
#[command(name = "kocka", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Action,
    #[arg(long, global = true, value_name = "en|sk|hr", value_parser = language, display_order = 90)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, display_order = 91)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Action {
    Solve {
        file: Option<PathBuf>,
    },
    Exact(ChosenProblem),
    Simulate(SimulateOptions),
    Generate {
        #[arg(value_parser = ["go-fish"])]
        problem: String,
        #[arg(long, allow_negative_numbers = true)]
        seed: Option<String>,
    },
    Grade {
        file: Option<PathBuf>,
    },
    Robot,
    Judge(JudgeOptions),
    Mark(MarkOptions),
    // `mark` starts this for each pupil.
    #[command(hide = true)]
    Desk,
    Casino(CasinoOptions),
    Relay(RelayOptions),
}

#[derive(Args)]
pub struct ChosenProblem {
    #[arg(value_name = "PROBLEM|FILE")]
    pub problem: String,
    #[arg(value_name = "NAME=VALUE")]
    pub parameters: Vec<String>,
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub input: Vec<String>,
    #[arg(long, value_name = "LINE", value_parser = whole::<u32>(0..=u32::MAX))]
    pub r#loop: Option<u32>,
}

#[derive(Args)]
pub struct SimulateOptions {
    #[command(flatten)]
    pub problem: ChosenProblem,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub trials: Option<String>,
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[arg(long, value_name = "N", value_parser = whole::<u16>(1..=1024))]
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
    fn letter(self) -> Option<Letter> {
        Letter::ALL.get(self as usize).copied()
    }

    pub fn exam(self) -> Exam {
        self.letter().map_or(Exam::GoFish, |letter| Exam::Casino(Some(letter)))
    }
}

#[derive(Args)]
pub struct JudgeOptions {
    #[arg(long, ignore_case = true, value_name = "A|B|C|go-fish")]
    pub game: Option<JudgedGame>,
    #[arg(long, value_parser = whole::<u8>(1..=3))]
    pub level: Option<u8>,
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    pub program: Vec<String>,
}

#[derive(Args)]
pub struct MarkOptions {
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[arg(long, ignore_case = true, value_name = "A|B|C|go-fish")]
    pub game: Option<JudgedGame>,
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub notes: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = whole::<u16>(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct CasinoOptions {
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    #[arg(long, default_value_t = 9948, value_parser = whole::<u16>(PORTS))]
    pub port: u16,
    #[arg(long, value_name = "A|B|C", value_parser = letter)]
    pub game: Option<Letter>,
    #[arg(long, requires = "game", value_parser = whole::<u8>(1..=3))]
    pub level: Option<u8>,
    #[arg(long, value_name = "T", value_parser = whole::<u32>(1..=MOST_ROUNDS))]
    pub rounds: Option<u32>,
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    pub idle_time: Duration,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = whole::<u32>(1..=u32::MAX))]
    pub max_connections: u32,
    #[arg(long, value_name = "N", default_value_t = 250, value_parser = whole::<u32>(1..=u32::MAX))]
    pub max_per_address: u32,
}

#[derive(Args)]
pub struct RelayOptions {
    #[arg(value_name = "HOST:PORT")]
    pub casino: String,
    #[arg(long, default_value_t = 0, value_parser = whole::<u16>(PORTS))]
    pub port: u16,
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
}

/// What a flag takes, when it was given something else.
#[derive(Debug, strum::Display)]
pub enum Expected {
    OneOf(&'static str),
    Whole(RangeInclusive<u32>),
    Seconds,
}

impl std::error::Error for Expected {}

impl Expected {
    pub fn message(&self) -> Message {
        match self {
            Self::OneOf(choices) => msg!("cli-expected-choice", choices = *choices),
            // Grouped digits could not be typed back.
            Self::Whole(range) => {
                msg!("cli-expected-whole", low = range.start().to_string(), high = range.end().to_string())
            }
            Self::Seconds => msg!("cli-expected-seconds"),
        }
    }
}

fn whole<T: TryFrom<u32>>(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<T, Expected> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.and_then(|number: u32| number.try_into().ok()).ok_or(Expected::Whole(range.clone()))
    }
}

fn language(text: &str) -> Result<Lang, Expected> {
    Lang::of_tag(text).ok_or(Expected::OneOf("en, sk, hr"))
}

fn letter(text: &str) -> Result<Letter, Expected> {
    JudgedGame::from_str(text, true).ok().and_then(JudgedGame::letter).ok_or(Expected::OneOf("A, B, C"))
}

fn seconds(text: &str) -> Result<Duration, Expected> {
    // A decimal comma is welcome, but 1,000 could be one second or a thousand.
    let is_ambiguous = text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    let seconds = text.trim_end_matches('s').replace(',', ".").parse().ok();
    (seconds.filter(|seconds| !is_ambiguous && (0.001..=86_400.0).contains(seconds)).map(Duration::from_secs_f64))
        .ok_or(Expected::Seconds)
}
