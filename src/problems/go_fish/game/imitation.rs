//! Plays a game as a pupil's program would, in a given style and with one bug.

use super::style::{Four, HandOver, Search, Style};
use super::{Ask, DEALT, FishAnswer, FishGame, PLAYERS, RANKS, SUITS};

/// Copied cards can double with each move, so no more than a pack of them moves at once.
const MOST_GIVEN: usize = RANKS as usize * SUITS;

/// One form that a usual mistake takes in a program.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bug {
    CountsFirstTurn,
    CountsFirstTurnWithDraws,
    CountsEveryTurn,
    CountsFirstDraw,
    LuckyDrawLosesTurn,
    NextPlayer,
    MovesOneCard,
    CountsAllButMovesOne,
    /// Removes cards from a list while looping over it.
    SkipsCards,
    SkipsSortedCards,
    NoSearchAfterDraw,
    NoSearchIfTurnPasses,
    SearchesAfterTurnPasses,
    NoSearchAfterDeal,
    SkipsUnheldAsk,
    FailsUnheldAsk,
    ReversedDeck,
    GiverKeepsAll,
    GiverLosesOne,
    CountsFourTwice,
    FourStayInHand,
}

/// The program's variables. Index 0 is player 1.
#[derive(PartialEq)]
struct State {
    /// In the order in which the cards came.
    hands: [Vec<u8>; 3],
    turn: usize,
    answer: FishAnswer,
}

pub(super) struct Imitation<'a> {
    game: &'a FishGame,
    style: Style,
    bug: Option<Bug>,
    state: State,
    played: usize,
    drawn: usize,
    is_first_turn: bool,
}

impl<'a> Imitation<'a> {
    pub fn new(game: &'a FishGame, style: Style, bug: Option<Bug>) -> Self {
        let state =
            State { hands: game.hands.map(Vec::from), turn: 0, answer: FishAnswer { received: 0, pokers: [0; 3] } };
        let mut program = Self { game, style, bug, state, played: 0, drawn: 0, is_first_turn: true };
        if !program.has(Bug::NoSearchAfterDeal) && style.search != Search::OnlyAtTheEnd {
            program.search_all_hands();
        }
        program
    }

    /// Pupils are promised that no game ends, so the program plays every move.
    pub fn answer(mut self) -> FishAnswer {
        self.game.moves.iter().for_each(|&ask| self.play(ask));
        if self.style.search == Search::OnlyAtTheEnd {
            self.search_all_hands();
        }
        self.state.answer
    }

    /// The first move that the bug changes, where 0 is the deal. Up to there, no style matters.
    pub fn first_wrong_move(game: &'a FishGame, bug: Bug) -> Option<usize> {
        let [mut right, mut wrong] = [None, Some(bug)].map(|bug| Self::new(game, Style::PLAIN, bug));
        while right.state == wrong.state {
            let ask = *game.moves.get(right.played)?;
            right.play(ask);
            wrong.play(ask);
        }
        Some(right.played)
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn count(&self, player: usize, rank: u8) -> usize {
        self.state.hands[player].iter().filter(|&&card| card == rank).count()
    }

    fn play(&mut self, Ask { player, rank }: Ask) {
        self.played += 1;
        let (asker, asked) = (self.state.turn, usize::from(player - 1));
        let is_unheld = self.count(asker, rank) == 0;
        if is_unheld && self.has(Bug::SkipsUnheldAsk) {
            return;
        }
        let is_denied = (is_unheld && self.has(Bug::FailsUnheldAsk))
            || (asker == asked && self.style.hand_over == HandOver::NeverToOneself);
        match self.count(asked, rank) {
            offered if offered > 0 && !is_denied => self.hand_over(asked, rank, offered.min(MOST_GIVEN)),
            _ if self.drawn < DEALT => self.draw(asked, rank),
            _ => {}
        }
    }

    fn hand_over(&mut self, asked: usize, rank: u8, offered: usize) {
        let asker = self.state.turn;
        let given = match self.bug {
            Some(Bug::MovesOneCard | Bug::CountsAllButMovesOne) => 1,
            Some(Bug::SkipsCards) => found_while_removing(&self.state.hands[asked], rank),
            Some(Bug::SkipsSortedCards) => offered.div_ceil(2),
            _ => offered,
        };
        let lost = match self.bug {
            Some(Bug::GiverKeepsAll) => 0,
            Some(Bug::GiverLosesOne | Bug::MovesOneCard | Bug::CountsAllButMovesOne) => 1,
            Some(Bug::SkipsCards | Bug::SkipsSortedCards) => given,
            _ => usize::MAX,
        };
        let is_counted = match self.bug {
            Some(Bug::CountsFirstTurn | Bug::CountsFirstTurnWithDraws) => self.is_first_turn,
            Some(Bug::CountsEveryTurn) => asker == 0,
            _ => self.played == 1,
        };
        if is_counted {
            self.state.answer.received += if self.has(Bug::CountsAllButMovesOne) { offered } else { given } as u32;
        }

        let order = self.style.hand_over;
        if matches!(order, HandOver::NeverToOneself | HandOver::RemoveThenAdd) {
            self.remove(asked, rank, lost);
        }
        self.state.hands[asker].extend(std::iter::repeat_n(rank, given));
        if order == HandOver::AddThenRemove {
            self.remove(asked, rank, lost);
        }
        self.search(asker, rank);
        if order == HandOver::AddSearchThenRemove {
            self.remove(asked, rank, lost);
        }
    }

    fn draw(&mut self, asked: usize, rank: u8) {
        let asker = self.state.turn;
        let card = self.game.deck[if self.has(Bug::ReversedDeck) { DEALT - 1 - self.drawn } else { self.drawn }];
        self.drawn += 1;
        self.state.hands[asker].push(card);
        self.state.answer.received += u32::from(match self.bug {
            Some(Bug::CountsFirstDraw) => self.played == 1,
            Some(Bug::CountsFirstTurnWithDraws) => self.is_first_turn && self.played > 1,
            _ => false,
        });

        let turn_passes = card != rank || self.has(Bug::LuckyDrawLosesTurn);
        if turn_passes {
            self.is_first_turn = false;
            self.state.turn = if self.has(Bug::NextPlayer) { (asker + 1) % usize::from(PLAYERS) } else { asked };
        }
        match self.bug {
            Some(Bug::NoSearchAfterDraw) => {}
            Some(Bug::NoSearchIfTurnPasses) if turn_passes => {}
            Some(Bug::SearchesAfterTurnPasses) => self.search(self.state.turn, card),
            _ => self.search(asker, card),
        }
    }

    fn search(&mut self, player: usize, gained: u8) {
        match self.style.search {
            Search::GainedRank => self.set_aside(player, gained, self.count(player, gained)),
            Search::OwnHand => self.search_hand(player),
            Search::AllHands => self.search_all_hands(),
            Search::OnlyAtTheEnd => {}
        }
    }

    fn search_all_hands(&mut self) {
        (0..usize::from(PLAYERS)).for_each(|player| self.search_hand(player));
    }

    fn search_hand(&mut self, player: usize) {
        let mut counts = [0; RANKS as usize + 1];
        self.state.hands[player].iter().for_each(|&card| counts[usize::from(card)] += 1);
        (1..=RANKS).for_each(|rank| self.set_aside(player, rank, counts[usize::from(rank)]));
    }

    fn set_aside(&mut self, player: usize, rank: u8, held: usize) {
        if held == SUITS || (held > SUITS && self.style.four != Four::Exactly) {
            self.state.answer.pokers[player] += if self.has(Bug::CountsFourTwice) { 2 } else { 1 };
            if !self.has(Bug::FourStayInHand) {
                self.remove(player, rank, if self.style.four == Four::AtLeastAndAllGo { held } else { SUITS });
            }
        }
    }

    fn remove(&mut self, player: usize, rank: u8, mut most: usize) {
        self.state.hands[player].retain(|&card| {
            let goes = card == rank && most > 0;
            most -= usize::from(goes);
            !goes
        });
    }
}

/// Each removal moves the next card into a place that the loop has passed.
fn found_while_removing(hand: &[u8], rank: u8) -> usize {
    let runs = hand.split(|&card| card != rank);
    runs.map(|run| run.len().div_ceil(2)).sum()
}
