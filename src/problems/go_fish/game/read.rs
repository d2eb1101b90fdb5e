//! Reads a contest input, and notes where it leaves the statement or needs one of our readings.

use super::{Ask, CONTEST_MOVES, DEALT, FishGame, PLAYERS, RANKS, Replay, SUITS};
use crate::input::{Block, Reader};
use crate::message::{Notice, Place, Result, Value};
use serde::{Deserialize, Serialize};

pub const MOST_MOVES: u32 = 1000;
/// The three hands and the deck.
const ROWS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FishInput {
    pub game: FishGame,
    pub replay: Replay,
    pub notes: Vec<Notice>,
}

/// Where each hand, the number of moves and each move begin.
struct Places {
    rows: Vec<Place>,
    count: Place,
    moves: Vec<Place>,
}

/// Reads the data of a [`Paste`](crate::input::Paste) and plays it.
pub fn read(data: Block) -> Result<FishInput> {
    let (game, places) = numbers(&mut Reader::new(data)).map_err(|error| trace_to_line(error, data))?;
    let replay = game.replay();
    if let Some(index) = replay.steps.iter().position(|step| step.ask.player == step.asker) {
        let player = replay.steps[index].asker;
        return Err(error!("asks-himself", move = index + 1, player = player).at(places.moves[index]));
    }
    let notes = notes(&replay, &places);
    Ok(FishInput { game, replay, notes })
}

fn numbers(reader: &mut Reader) -> Result<(FishGame, Places)> {
    let mut rows = [[0; DEALT]; ROWS];
    let mut card_places = Vec::new();
    for (player, row) in (1..).zip(&mut rows) {
        for (position, card) in (1u8..).zip(row) {
            let key = if player > PLAYERS { "fish-deck-card" } else { "fish-hand-card" };
            *card = reader.number(1..=RANKS.into(), msg!(key, card = position, player = player))? as u8;
            card_places.push(reader.place());
        }
    }
    check_pack(rows.as_flattened(), &card_places)?;

    let count = reader.number(1..=MOST_MOVES, msg!("fish-move-count"))?;
    let rows_begin = card_places.into_iter().step_by(DEALT).collect();
    let mut places = Places { rows: rows_begin, count: reader.place(), moves: Vec::new() };
    let mut moves = Vec::new();
    for number in 1..=count {
        let player = reader.number(1..=PLAYERS.into(), msg!("fish-asked-player", move = number))? as u8;
        places.moves.push(reader.place());
        let rank = reader.number(1..=RANKS.into(), msg!("fish-asked-rank", move = number))? as u8;
        moves.push(Ask { player, rank });
    }
    reader.finish(msg!("fish-move", move = count))?;
    let [first, second, third, deck] = rows;
    Ok((FishGame { hands: [first, second, third], deck, moves }, places))
}

/// A number too many or too few shifts all the later ones, so the error shows far below its cause.
fn trace_to_line(error: Notice, data: Block) -> Notice {
    let follows = |cause: &Notice| error.kind() == "bad-pack" || error.place.map(line_of) > cause.place.map(line_of);
    let lines: Vec<_> = data.lines().filter(|line| !line.is_blank()).take(ROWS + 1 + MOST_MOVES as usize).collect();
    line_numbers(&lines).or_else(|| odd_row(&lines).or_else(|| odd_move(&lines)).filter(follows)).unwrap_or(error)
}

/// An editor's margin, copied along with the text.
fn line_numbers(lines: &[Block]) -> Option<Notice> {
    let numbers: Vec<_> = lines.iter().filter_map(|line| line.words().next()).collect();
    let counts_up = (1u32..).zip(&numbers).all(|(count, word)| word.text.parse() == Ok(count));
    (numbers.len() > ROWS && counts_up && length(&lines[0]) == DEALT + 1)
        .then(|| error!("line-numbers").at(numbers[0].place))
}

fn line_of(place: Place) -> u32 {
    place.line
}

fn length(line: &Block) -> usize {
    line.words().count()
}

/// The first line without ten cards, in a text that otherwise has a hand on each line.
fn odd_row(lines: &[Block]) -> Option<Notice> {
    let rows = lines.get(..ROWS)?;
    let (player, odd) = (1u8..).zip(rows).find(|(_, row)| length(row) != DEALT)?;
    let mut cards = 0;
    let is_only_wrapped = lines.iter().any(|line| {
        cards += length(line);
        cards == ROWS * DEALT && length(line) > 2
    });
    let what = if player > PLAYERS { msg!("fish-deck-row") } else { msg!("fish-hand-row", player = player) };
    (rows.iter().any(|row| length(row) == DEALT) && !is_only_wrapped)
        .then(|| error!("row-length", what = what, line = odd.line, cards = length(odd)).at(odd.place()))
}

/// The first move without two numbers, in a text that has a line for each move.
fn odd_move(lines: &[Block]) -> Option<Notice> {
    let ([rows @ .., count], moves) = lines.split_first_chunk::<{ ROWS + 1 }>()?;
    let has_layout = rows.iter().all(|row| length(row) == DEALT) && count.text.trim().parse() == Ok(moves.len());
    let (number, odd) = (1u32..).zip(moves).find(|(_, line)| length(line) != 2).filter(|_| has_layout)?;
    Some(error!("move-length", move = number, line = odd.line, numbers = length(odd)).at(odd.place()))
}

/// Among forty cards, a rank that is short means a fifth card of another, so the error points there.
fn check_pack(cards: &[u8], places: &[Place]) -> Result<()> {
    let count = |cards: &[u8], rank| cards.iter().filter(|&&card| card == rank).count();
    let Some(fifth) = (0..cards.len()).find(|&index| count(&cards[..index], cards[index]) == SUITS) else {
        return Ok(());
    };
    let wrong = (1..=RANKS).filter(|&rank| count(cards, rank) != SUITS);
    let ranks = Value::list(wrong.map(|rank| msg!("fish-rank-count", rank = rank, cards = count(cards, rank))));
    Err(error!("bad-pack", ranks = ranks).at(places[fifth]))
}

fn notes(replay: &Replay, places: &Places) -> Vec<Notice> {
    let mut notes = Vec::new();
    for (player, rank) in replay.dealt_pokers() {
        notes.push(note!("dealt-poker", player = player, rank = rank).at(places.rows[usize::from(player - 1)]));
    }
    if places.moves.len() > CONTEST_MOVES as usize {
        notes.push(note!("many-moves", moves = places.moves.len(), limit = CONTEST_MOVES).at(places.count));
    }
    if replay.answer().received == 0 {
        notes.push(note!("first-ask-failed").at(places.moves[0]));
    }
    let unheld: Vec<_> = (1..=replay.steps.len()).filter(|&number| !replay.steps[number - 1].held).collect();
    if let Some(&first) = unheld.first() {
        notes.push(note!("unheld-ask", count = unheld.len(), moves = Value::list(unheld)).at(places.moves[first - 1]));
    }
    let played = replay.steps.len();
    if let Some(&place) = places.moves.get(played) {
        notes.push(note!("moves-after-end", move = played, left = places.moves.len() - played).at(place));
    }
    notes
}
