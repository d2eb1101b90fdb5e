//! Go Fish as a person plays it: one first move, a race to four of a kind, or a move to predict.

use super::FirstAsk;
use super::game::{Ask, CardTable, DEALT, FishGame, FishMove, PLAYERS, RANKS, Rule, SUITS, generate};
use crate::model::Playable;
use crate::model::prelude::*;
use crate::present::round::{CardArrival, CardSpread, Luck, Round, Tableau};
use crate::simulate::stream_of;

const SEVEN: u8 = 7;
/// A move up to `RANKS` chooses a rank. This much more than a player's number asks him.
const ASKING: u32 = 100;
const LET_OTHER_PLAY: u32 = 0;

/// Plays against two others until someone has four of a kind.
pub struct RaceToFour;

/// With all the cards face up, says which rule a move follows.
pub struct RuleQuiz;

/// The table as player 1 sees it, or with every card face up. Cards that have just changed hands were seen by all.
pub fn spread(table: &CardTable, last: Option<(usize, &FishMove)>, is_own: bool) -> CardSpread {
    let arrival = last.filter(|(_, step)| step.rule != Rule::DeckEmpty).map(|(number, step)| {
        let (rank, cards) = step.drawn.map_or((step.ask.rank, step.received), |drawn| (drawn, 1));
        let is_secret = is_own && step.asker != 1;
        let hand = table.hand(step.asker);
        let end = if is_secret { hand.len() } else { hand.partition_point(|&card| card <= rank) };
        let places = if step.poker.is_some() { 0..0 } else { end - usize::from(cards)..end };
        CardArrival { number, to: step.asker, from: step.drawn.is_none().then_some(step.ask.player), places }
    });
    let shown = |cards: &[u8], is_open: bool| cards.iter().map(|&rank| is_open.then_some(rank)).collect::<Vec<_>>();
    let mut hands = [1, 2, 3].map(|player| shown(table.hand(player), !is_own || player == 1));
    if let Some((arrival, (_, step))) = arrival.as_ref().zip(last).filter(|(_, (_, step))| step.drawn.is_none()) {
        hands[usize::from(arrival.to - 1)][arrival.places.clone()].fill(Some(step.ask.rank));
    }
    let (deck, pokers) = (shown(&table.deck, !is_own), table.pokers.clone());
    CardSpread { hands, deck, pokers, turn: table.turn, is_own, chosen: None, arrival }
}

/// What player 1 learns of a move.
fn news(step: &FishMove) -> Vec<Message> {
    let key = match (step.asker, step.rule) {
        (_, Rule::DeckEmpty) => "stage-fish-deck-empty",
        (1, Rule::HandedOver) => "stage-fish-you-get",
        (1, Rule::LuckyDraw) => "stage-fish-you-lucky",
        (1, Rule::TurnPasses) => "stage-fish-you-miss",
        (_, Rule::HandedOver) => "stage-fish-other-gets",
        (_, Rule::LuckyDraw) => "stage-fish-other-lucky",
        (_, Rule::TurnPasses) => "stage-fish-other-misses",
    };
    let poker = step.poker.map(|rank| msg!("stage-fish-poker", asker = step.asker, rank = rank));
    [step.about(key)].into_iter().chain(poker).collect()
}

fn asking_buttons() -> Vec<(u32, Message)> {
    (2..=PLAYERS).map(|player| (ASKING + u32::from(player), msg!("stage-fish-ask", player = player))).collect()
}

fn pack_without(rank: u8) -> Vec<u8> {
    (1..=RANKS).filter(|&other| other != rank).flat_map(|rank| [rank; SUITS]).collect()
}

fn dealt(rows: [&[u8]; 4]) -> CardTable {
    let [first, second, third, deck] = rows.map(|row| std::array::from_fn(|place| row[place]));
    CardTable::deal(&FishGame { hands: [first, second, third], deck, moves: Vec::new() })
}

impl FirstAsk {
    /// Player 2 holds the hand of the trial with the same draws.
    fn table(self, random: &mut dyn Random) -> CardTable {
        let (second, mut others) = (self.deal(random), pack_without(SEVEN));
        let left = self.wanted() - second.iter().sum::<u32>();
        let mut filled = |sevens: u32, cards: usize| -> Vec<u8> {
            (0..cards).map(|place| if place < sevens as usize { SEVEN } else { random.take(&mut others) }).collect()
        };
        let (first, second) = (filled(self.held, DEALT), filled(self.wanted() - left, DEALT));
        let mut rest = filled(left, 2 * DEALT);
        random.shuffle(&mut rest);
        dealt([&first, &second, &rest[..DEALT], &rest[DEALT..]])
    }
}

impl Playable for FirstAsk {
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round {
        let table = self.table(&mut stream_of(seed, number.into()));
        let Some(player) = moves.first().map(|chosen| chosen - ASKING) else {
            let cards = Tableau::Cards(CardSpread { chosen: Some(SEVEN), ..spread(&table, None, true) });
            return Round {
                buttons: asking_buttons(),
                ..Round::asking(cards, msg!("stage-fish-whom", rank = SEVEN), [])
            };
        };
        let step = table.play(Ask { player: player as u8, rank: SEVEN });
        let cards = Tableau::Cards(spread(&step.after, Some((1, &step)), true));
        Round { words: news(&step), ..Round::ended(cards, step.request(), Luck::of(step.received > 0), player) }
    }

    fn strategy(&self, player: u32) -> Message {
        msg!("stage-fish-strategy", player = player)
    }
}

impl Playable for RaceToFour {
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round {
        let random: &mut dyn Random = &mut stream_of(seed, number.into());
        let mut table = generate(random.below(u32::MAX).into()).replay().start;
        let (mut chosen, mut last, mut played) = (None, None, 0);
        for &made in moves {
            let ask = match made {
                LET_OTHER_PLAY => Ask {
                    rank: random.pick(table.hand(table.turn)),
                    player: (table.turn + random.below(2) as u8) % PLAYERS + 1,
                },
                ASKING.. => Ask { player: (made - ASKING) as u8, rank: chosen.take().unwrap_or(SEVEN) },
                rank => {
                    chosen = Some(rank as u8);
                    continue;
                }
            };
            let step = table.play(ask);
            (table, last, played) = (step.after.clone(), Some(step), played + 1);
        }
        let cards =
            Tableau::Cards(CardSpread { chosen, ..spread(&table, last.as_ref().map(|step| (played, step)), true) });
        let mut words = last.as_ref().filter(|_| chosen.is_none()).map(news).unwrap_or_default();
        if let Some(step) = last.filter(|step| step.poker.is_some() || step.ends_game()) {
            let luck = if step.poker.is_some() { Luck::of(step.asker == 1) } else { Luck::Void };
            return Round { words, ..Round::ended(cards, step.request(), luck, 0) };
        }
        if table.turn != 1 {
            let buttons = vec![(LET_OTHER_PLAY, msg!("stage-fish-let-play", player = table.turn))];
            return Round { tableau: cards, words, moves: Vec::new(), buttons, result: None };
        }
        words.push(chosen.map_or(msg!("stage-fish-rank"), |rank| msg!("stage-fish-whom", rank = rank)));
        let (moves, buttons) = (table.hand(1).iter().map(|&rank| rank.into()), chosen.map(|_| asking_buttons()));
        Round { tableau: cards, words, moves: moves.collect(), buttons: buttons.unwrap_or_default(), result: None }
    }

    fn strategy(&self, _: u32) -> Message {
        msg!("stage-fish-games")
    }
}

impl RuleQuiz {
    /// Any three rounds in a row show all of these.
    const RULES: [Rule; 3] = [Rule::HandedOver, Rule::TurnPasses, Rule::LuckyDraw];
}

impl Playable for RuleQuiz {
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round {
        let (rule, mut stream) = (Self::RULES[number as usize % Self::RULES.len()], stream_of(seed, number.into()));
        let (before, step) = loop {
            let replay = generate(stream.next_seed()).replay();
            if let Some(index) = replay.steps.iter().position(|step| step.rule == rule) {
                break (replay.table(index).clone(), replay.steps[index].clone());
            }
        };
        let Some(&said) = moves.first() else {
            let buttons = Self::RULES.map(|rule| (rule as u32, rule.choice())).into();
            return Round {
                buttons,
                ..Round::asking(Tableau::Cards(spread(&before, None, false)), step.question(), [])
            };
        };
        let cards = Tableau::Cards(spread(&step.after, Some((1, &step)), false));
        Round { words: step.explanation(), ..Round::ended(cards, step.request(), Luck::of(said == rule as u32), 0) }
    }

    fn strategy(&self, _: u32) -> Message {
        msg!("stage-fish-predictions")
    }
}
