//! Whatever a person types at the real casino, a copy of the terminal grades as the casino scored it.

use crate::support::{Client, Server, kocka};
use kocka_lib::random::{Random, Stream};
use std::net::Shutdown;

const TERMINALS: u64 = 120;
/// Typed after each burst and kept off the screen. Its refusal shows that the casino has said everything.
const PROBE: &str = "~probe";
const CHOICES: &[&str] = &["A1", "a", "A", "a 3", "B1", "B1", "b", "B", "B 2", "b3", "B3", "C", "c1", "C2", "c, 3"];
const SLIPS: &[&str] = &[
    "",
    " ",
    "a",
    "A",
    "B",
    "c",
    ">4",
    "> 1",
    "<2",
    "<A",
    "x? 2",
    "A 6 3",
    "B 3 1 2",
    "3 1",
    "1O",
    "1.5",
    "1 x",
    "D7",
    "99",
    "0",
    "-3",
    "1,000",
    "1;2",
    "1 1 99 1",
    "99999999999999999999",
    "Output:",
    "Input",
    "Terminal:",
    "^C",
    "```",
    "nc localhost 9948",
    "“2”",
    "Copy",
    "Hits to expect: 1.00.",
];

struct Terminal {
    screen: Vec<String>,
    stream: Stream,
}

impl Terminal {
    fn pick<T: ToString>(&mut self, choices: &[T]) -> String {
        choices[self.stream.below(choices.len() as u32) as usize].to_string()
    }

    fn any_line(&mut self) -> String {
        match self.stream.below(10) {
            0 | 1 => self.pick(SLIPS),
            2 => self.pick(&self.screen.clone()),
            3 | 4 => (0..self.stream.between(2, 4)).map(|_| self.pick(&[1, 2, 3]) + " ").collect(),
            _ => self.pick(&[0, 1, 1, 2, 2, 3, 3, 4, 13, 14, 14]),
        }
    }

    /// The lines all show before the replies to any of them. Gives false once the casino has hung up.
    fn burst(&mut self, casino: &mut Client, lines: Vec<String>) -> bool {
        casino.send(&lines.iter().map(String::as_str).chain([PROBE, ""]).collect::<Vec<_>>().join("\n"));
        self.screen.extend(lines);
        loop {
            let line = casino.line();
            if line.is_empty() || line.contains(PROBE) {
                return !line.is_empty();
            }
            self.screen.push(line.trim_end().to_owned());
        }
    }

    /// Plays a game, or breaks it off. Gives the casino's last lines, which a game broken off never shows.
    fn visit(&mut self, address: &str) -> String {
        let command = self.pick(&["$ nc localhost 9948", "C:\\Users\\ana>ncat 10.0.0.2 9948", "ana@lab:~$ ./play"]);
        self.screen.push(command);
        let mut casino = Client::connect(address);
        let (choice_at, patience) = (self.stream.below(3), self.stream.between(1, 30));
        self.burst(&mut casino, Vec::new());
        for turn in 0..patience {
            let mut lines = Vec::from_iter((turn == choice_at).then(|| self.pick(CHOICES)));
            let count = if self.stream.below(3) == 0 { self.stream.below(6) } else { 1 };
            lines.extend((0..count).map(|_| self.any_line()));
            if !self.burst(&mut casino, lines) {
                let last_receipt = self.screen.iter().rposition(|line| line.starts_with("[kocka")).unwrap();
                return self.screen[last_receipt + 1..].join("\n");
            }
        }
        let ending = self.pick(&["^C", "1^C", ""]);
        self.screen.push(ending);
        casino.0.get_ref().shutdown(Shutdown::Write).unwrap();
        casino.rest()
    }
}

/// The first line of a score ends with the rounds that were played.
fn rounds_scored(score: &str) -> usize {
    let mut numbers = score.lines().next().unwrap_or("").split(' ').filter_map(|word| word.parse().ok());
    numbers.next_back().unwrap_or(0)
}

#[test]
fn a_terminals_copy_grades_as_the_casino_scored_it() {
    let (mut finished, mut broken_off, mut several) = (0, 0, 0);
    for (index, lang) in (0..).zip(["en", "sk", "hr"]) {
        let casinos = [1, 2, 3, 4].map(|seed| Server::casino(&format!("--lang {lang} --rounds 6 --seed {seed}")));
        for seed in (0..TERMINALS).map(|seed| index * TERMINALS + seed) {
            let mut terminal = Terminal { screen: Vec::new(), stream: Stream::new(seed) };
            let address = casinos[seed as usize % casinos.len()].address();
            let mut scores: Vec<_> = (0..=seed % 3).map(|_| terminal.visit(address)).collect();
            scores.retain(|score| rounds_scored(score) > 0);

            let copy = terminal.screen.join("\n");
            let graded = kocka(&format!("grade --json --lang {lang}"), &copy).json();
            let games = match graded["games"].as_array() {
                Some(games) => games.clone(),
                None => Vec::from_iter(graded["error"].is_null().then(|| graded.clone())),
            };
            assert_eq!(games.len(), scores.len(), "seed {seed}: {graded}\n{copy}");
            for (game, score) in games.iter().zip(&scores) {
                let said = (game["rounds"].as_array().unwrap().len(), game["message"].as_str());
                assert_eq!(said, (rounds_scored(score), score.lines().nth(1)), "seed {seed}:\n{copy}");
                *(if game["complete"] == true { &mut finished } else { &mut broken_off }) += 1;
            }
            several += usize::from(games.len() > 1);
        }
    }
    println!("{finished} games finished, {broken_off} broken off, {several} terminals with several");
    assert!(finished > 100 && broken_off > 100 && several > 100);
}
