//! One player's visit: the bare protocol, or a menu, a game and the score.
//!
//! Every line that is not protocol has words in it, so that a copy of the terminal can be graded.

use super::connection::{Connection, Cut};
use crate::casino::{Deal, Game, LEVEL_ROUNDS, LONGEST_LINE, Letter, Level, Referee, Step};
use crate::cli::args::Casino;
use crate::cli::system;
use crate::input::{Block, excerpt};
use crate::message::{Message, Notice};
use crate::text::Lang;
use std::io::Write;
use std::sync::Arc;
use tokio::net::TcpStream;

/// As many rounds as a person cares to type.
const MENU_ROUNDS: u32 = 10;

struct Visit {
    player: Connection,
    options: Arc<Casino>,
    lang: Lang,
    seed: u64,
}

pub async fn host(stream: TcpStream, options: Arc<Casino>, lang: Lang) {
    let Ok(seed) = system::seed_or_random(options.seed.as_deref()) else { return };
    let mut visit = Visit { player: Connection::new(stream, options.idle_time), options, lang, seed };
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
pub fn turn_away(stream: TcpStream, options: &Casino, lang: Lang) {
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
        while let Some(line) = self.exchange(&mut referee).await? {
            let played = referee.record().played();
            referee.feed(line.as_bytes());
            referee.feed(b"\n");
            self.renew_after(played, &referee);
        }
        Ok(())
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
        self.say(msg!("cli-casino-menu")).await?;
        loop {
            let line = self.player.line().await?;
            let Some(level) = chosen_level(&line) else {
                self.say(msg!("cli-casino-choose-again", found = excerpt(line.trim()))).await?;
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

    /// A line that is no answer is refused in words, and the round waits.
    async fn play_patiently(&mut self, referee: &mut Referee) -> Result<(), Cut> {
        while let Some(line) = self.exchange(referee).await? {
            let played = referee.record().played();
            if take_answers(referee, &line).is_err() && referee.is_waiting() {
                self.say(refusal(referee, &line)).await?;
            }
            self.renew_after(played, referee);
        }
        Ok(())
    }

    /// Sends what the casino has said, and reads a line if the game goes on.
    async fn exchange(&mut self, referee: &mut Referee) -> Result<Option<String>, Cut> {
        self.player.send(&referee.take_said()).await?;
        if referee.is_waiting() { self.player.line().await.map(Some) } else { Ok(None) }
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

/// Several numbers on a line are several answers, which is also how a copy of the line is graded.
fn take_answers(referee: &mut Referee, line: &str) -> Result<(), Notice> {
    let block = Block::new(line);
    if block.is_data() { block.words().try_for_each(|word| referee.answer(word.text)) } else { referee.answer(line) }
}

/// The reader's own errors tell how to mend a text, which a player cannot do.
fn refusal(referee: &Referee, line: &str) -> Message {
    let (what, found) = (referee.record().protocol().expected(), excerpt(line.trim()));
    match (referee.record().step(), referee.deal().game) {
        (Step::Pick, Game::Doors(doors)) => {
            msg!("cli-casino-type-a-door", what = what, found = found, doors = doors.doors)
        }
        _ => msg!("cli-casino-type-a-number", what = what, found = found),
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
