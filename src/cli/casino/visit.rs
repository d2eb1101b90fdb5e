//! One player's visit: the bare protocol, or a menu, a game and the score.
//!
//! Every line that is not protocol has words in it, so that a robot can skip it. The stamped receipts are what
//! a copy of the terminal is graded from.

use super::connection::{Connection, Cut};
use crate::casino::{
    CasinoGame, Deal, LEVEL_ROUNDS, LONGEST_LINE, Letter, Level, ProtocolStep, Referee, Stamp, typed_answers,
};
use crate::cli::args::CasinoOptions;
use crate::cli::system;
use crate::input::{Block, excerpt};
use crate::message::Message;
use crate::text::Lang;
use std::io::Write;
use std::sync::Arc;
use tokio::net::TcpStream;

/// As many rounds as a person cares to type.
const MENU_ROUNDS: u32 = 10;
/// The game's letter, its parameters and the number of rounds.
const OPENING_LINES: usize = 3;

struct Visit {
    player: Connection,
    options: Arc<CasinoOptions>,
    lang: Lang,
    seed: u64,
    stamp: Stamp,
}

pub async fn host(stream: TcpStream, options: Arc<CasinoOptions>, lang: Lang, stamp: Stamp) {
    let Ok(seed) = system::seed_or_random(options.seed.as_deref()) else { return };
    let mut visit = Visit { player: Connection::new(stream, options.idle_time), options, lang, seed, stamp };
    let last_words = match visit.options.game {
        Some(letter) => {
            let _ = visit.play_bare(Level { letter, number: visit.options.level.unwrap_or(1) }).await;
            Vec::new()
        }
        None => visit.play_guided().await,
    };
    visit.player.hang_up(&lines(lang, &last_words)).await;
}

/// Never waits, since a refused connection must not hold a socket.
pub fn turn_away(stream: TcpStream, options: &CasinoOptions, lang: Lang) {
    if options.game.is_none() {
        let _ =
            stream.into_std().and_then(|mut stream| stream.write(lines(lang, &[msg!("cli-casino-full")]).as_bytes()));
    }
}

impl Visit {
    fn referee(&self, level: Level, usual_rounds: u32) -> Referee {
        Referee::new(Deal { rounds: self.options.rounds.unwrap_or(usual_rounds), ..level.deals(self.seed)[0] })
    }

    /// Bad output ends the game without a word, as it would in the contest.
    async fn play_bare(&mut self, level: Level) -> Result<(), Cut> {
        let mut referee = self.referee(level, LEVEL_ROUNDS);
        loop {
            self.player.send(&referee.take_said()).await?;
            if !referee.is_waiting() {
                return Ok(());
            }
            let played = referee.record().played();
            referee.feed(self.player.line().await?.as_bytes());
            referee.feed(b"\n");
            self.renew_after(played, &referee);
        }
    }

    /// Gives the last words.
    async fn play_guided(&mut self) -> Vec<Message> {
        let mut referee = match self.choose().await {
            Ok(level) => self.referee(level, MENU_ROUNDS),
            Err(cut) => return excuse(cut).into_iter().collect(),
        };
        let cut = self.play_patiently(&mut referee).await.err();
        cut.and_then(excuse).into_iter().chain(score(&referee)).collect()
    }

    async fn choose(&mut self) -> Result<Level, Cut> {
        self.say(msg!("cli-casino-menu", stamp = self.stamp.to_string())).await?;
        loop {
            let line = self.player.line().await?;
            let Some(level) = chosen_level(&line) else {
                self.player.send(&self.refuse(msg!("cli-casino-choose-again"), &line)).await?;
                continue;
            };
            self.player.renew();
            let rules = match level.letter {
                Letter::A => "cli-casino-rules-dice",
                Letter::B => "cli-casino-rules-doors",
                Letter::C => "cli-casino-rules-coins",
            };
            self.say(msg!(rules)).await?;
            return Ok(level);
        }
    }

    async fn play_patiently(&mut self, referee: &mut Referee) -> Result<(), Cut> {
        let mut said: Vec<_> = referee.take_said().split_inclusive('\n').map(String::from).collect();
        said.insert(OPENING_LINES, self.receipt(referee));
        self.player.send(&said.concat()).await?;
        while referee.is_waiting() {
            let (line, played) = (self.player.line().await?, referee.record().played());
            let reply = self.reply_to(&line, referee);
            self.renew_after(played, referee);
            self.player.send(&reply).await?;
        }
        Ok(())
    }

    /// A line that is no answer is refused in words, and the round waits.
    fn reply_to(&self, line: &str, referee: &mut Referee) -> String {
        let Some(answers) = typed_answers(Block::new(line)) else { return self.refuse(request(referee), line) };
        let mut reply = String::new();
        for answer in answers {
            let step = referee.record().step();
            match referee.answer(answer.text) {
                Ok(()) if step == ProtocolStep::Guess => reply += &self.receipt(referee),
                Ok(()) => {}
                Err(_) if step == ProtocolStep::Over => break,
                Err(_) => return reply + &self.refuse(request(referee), answer.text),
            }
            reply += &referee.take_said();
        }
        reply
    }

    fn receipt(&self, referee: &Referee) -> String {
        let receipt = referee.record().receipt();
        receipt.map(|receipt| format!("{} {}\n", self.stamp, self.lang.say(&receipt))).unwrap_or_default()
    }

    fn refuse(&self, request: Message, typed: &str) -> String {
        format!("{} {}\n", self.lang.say(&request.with("found", excerpt(typed.trim()))), self.stamp)
    }

    fn renew_after(&mut self, played: u32, referee: &Referee) {
        if referee.record().played() > played {
            self.player.renew();
        }
    }

    async fn say(&mut self, message: Message) -> Result<(), Cut> {
        self.player.send(&lines(self.lang, &[message])).await
    }
}

/// The reader's own errors tell how to mend a text, which a player cannot do.
fn request(referee: &Referee) -> Message {
    let what = referee.record().protocol().expected();
    match (referee.record().step(), referee.deal().game) {
        (ProtocolStep::Pick, CasinoGame::Doors(doors)) => {
            msg!("cli-casino-type-a-door", what = what, doors = doors.doors)
        }
        _ => msg!("cli-casino-type-a-number", what = what),
    }
}

/// `B2`, `b 2`, or `B` for its first level.
fn chosen_level(line: &str) -> Option<Level> {
    let choice: String = Block::new(line).words().flat_map(|word| word.chars().collect::<Vec<_>>()).collect();
    let (letter, number) = choice.split_at_checked(1)?;
    Level::new(letter.parse().ok()?, if number.is_empty() { 1 } else { number.parse().ok()? })
}

fn excuse(cut: Cut) -> Option<Message> {
    match cut {
        Cut::Left => None,
        Cut::Idle => Some(msg!("cli-casino-idle")),
        Cut::LongLine => Some(msg!("cli-casino-long-line", limit = LONGEST_LINE)),
    }
}

fn score(referee: &Referee) -> Vec<Message> {
    let grade = referee.grade();
    let mut score = vec![msg!("cli-casino-score", hits = referee.hits(), rounds = grade.played())];
    score.extend((grade.played() > 0).then(|| grade.summary()));
    let weak = grade.weak_rounds.first().and_then(|&round| grade.round(round));
    score.extend(
        weak.and_then(|round| Some(msg!("casino-report-first-weak", round = round.number, reason = round.reason?))),
    );
    score
}

fn lines(lang: Lang, messages: &[Message]) -> String {
    messages.iter().map(|message| lang.say(message) + "\n").collect()
}
