//! What our casino drew in each round. The referee never tells, so a dealer with the same seed deals beside it.

use crate::app::stage::Scores;
use crate::casino::{CasinoGame, Clue, Deal, Dealer, Referee};
use crate::model::Playable;
use crate::present::round::Round;

pub struct ShownDraws {
    game: CasinoGame,
    dealer: Dealer,
    /// The rounds that are in `scores`. The dealer has begun the next.
    counted: u32,
    /// The last finished round, until the player goes on.
    result: Option<Round>,
    pub scores: Scores,
}

impl ShownDraws {
    pub fn new(deal: Deal) -> Self {
        let mut dealer = Dealer::new(deal.game, deal.seed);
        dealer.start_round();
        Self { game: deal.game, dealer, counted: 0, result: None, scores: Scores::default() }
    }

    pub fn game(&self) -> &dyn Playable {
        match &self.game {
            CasinoGame::Dice(dice) => dice,
            CasinoGame::Doors(doors) => doors,
            CasinoGame::Coins(coins) => coins,
        }
    }

    /// Catches up with the moves that the referee has taken.
    pub fn follow(&mut self, referee: &Referee) {
        self.go_on();
        while self.counted < referee.record().played() {
            let round = self.current(referee);
            if let Clue::Doors { pick, .. } = referee.record().clue(self.counted) {
                self.dealer.open(pick);
            }
            round.result.into_iter().for_each(|result| self.scores.add(result));
            (self.result, self.counted) = (Some(round), self.counted + 1);
            self.dealer.start_round();
        }
        if matches!(referee.record().clue(self.counted), Clue::Doors { .. }) {
            self.go_on();
        }
    }

    pub fn go_on(&mut self) {
        self.result = None;
    }

    /// The round on the stage, and its number from 0.
    pub fn shown(&self, referee: &Referee) -> (u32, Round) {
        match self.result.clone() {
            Some(round) if referee.is_waiting() => (self.counted - 1, round),
            Some(round) => (self.counted - 1, Round { moves: Vec::new(), ..round }),
            None => (self.counted, self.current(referee)),
        }
    }

    fn current(&self, referee: &Referee) -> Round {
        let record = referee.record();
        let guess = record.guess(self.counted).map(|guess| guess.plain().unwrap_or(u32::MAX));
        match (self.game, record.clue(self.counted)) {
            (CasinoGame::Dice(dice), _) => dice.round_of(self.dealer.draws(), guess),
            (CasinoGame::Coins(coins), _) => coins.round_of(self.dealer.draws(), guess),
            (CasinoGame::Doors(doors), Clue::Doors { pick, opened }) => {
                let opened: Vec<u32> = opened.iter().map(|&door| door.into()).collect();
                doors.round_of(self.dealer.secret(), &opened, &Vec::from_iter([pick].into_iter().chain(guess)))
            }
            (CasinoGame::Doors(doors), _) => doors.round_of(self.dealer.secret(), &[], &[]),
        }
    }
}
