use super::lab::{FirstAsk, HAND, OTHER_CARD, UNSEEN, WANTED_CARD};
use crate::math::{Fraction, UBig, choose};
use crate::message::{Message, Value};
use crate::present::Figure;
use crate::present::chart::{Bar, Chart, Plot};
use crate::present::formula::{Step, Term, number};
use crate::present::picture::{Piece, Scene};
use crate::present::table::{Column, Row, Table};
use crate::problems::{Case, Cases, Race, Solution, json_counts};
use crate::simulate::Gauge;

impl FirstAsk {
    /// The ways to fill up a hand that has `cards` of the wanted ones.
    fn fillings(self, cards: u32) -> UBig {
        choose(UNSEEN - self.wanted(), HAND - cards)
    }

    fn hands(self, cards: u32) -> UBig {
        choose(self.wanted(), cards) * self.fillings(cards)
    }

    fn share(self, hands: UBig) -> Fraction {
        Fraction::new(hands, choose(UNSEEN, HAND))
    }

    fn numbers_of_cards(self) -> std::ops::Range<u32> {
        0..self.wanted() + 1
    }

    /// The likeliest number of cards, leaving out `except`.
    fn likeliest(self, except: Option<u32>) -> u32 {
        self.numbers_of_cards()
            .rev()
            .filter(|&cards| Some(cards) != except)
            .max_by_key(|&cards| self.hands(cards))
            .unwrap_or(0)
    }

    fn at_least_one(self) -> Fraction {
        self.share(choose(UNSEEN, HAND) - self.hands(0))
    }
}

impl Solution for FirstAsk {
    fn answer(&self) -> Message {
        msg!("first-ask-answer", cards = self.likeliest(None))
    }

    fn figures(&self) -> Vec<Figure> {
        let all = self.numbers_of_cards();
        let powers = |power: i32| all.clone().map(|cards| (f64::from(cards).powi(power), cards.into())).collect();
        let mean_gauge = Gauge::Ratio {
            x: powers(1),
            y: powers(0),
            xx: powers(2),
            xy: powers(1),
            yy: powers(0),
            among: all.clone().into(),
        };
        let mean = self.share(all.clone().map(|cards| self.hands(cards) * cards).sum()).reduced();
        vec![
            Figure::chance("chance", msg!("first-ask-figure-chance"), self.at_least_one(), Gauge::share(1..all.end)),
            Figure::chance(
                "poker",
                msg!("first-ask-figure-poker"),
                self.share(self.hands(self.wanted())),
                Gauge::share(self.wanted()),
            ),
            Figure::amount("mean", msg!("first-ask-figure-mean"), Some(mean), mean_gauge),
        ]
    }

    fn json(&self) -> serde_json::Value {
        let counts: Vec<UBig> = self.numbers_of_cards().map(|cards| self.hands(cards)).collect();
        serde_json::json!({ "total": choose(UNSEEN, HAND).to_string(), "counts": json_counts(&counts) })
    }

    fn expected(&self) -> Vec<f64> {
        self.numbers_of_cards().map(|cards| self.share(self.hands(cards)).to_f64()).collect()
    }

    fn race(&self) -> Option<Race> {
        let best = self.likeliest(None);
        let runner_up = self.likeliest(Some(best));
        let name = |cards: u32| Value::from(msg!("first-ask-cards", cards = cards));
        let lead =
            (self.hands(best) != self.hands(runner_up)).then(|| Gauge::lead(best, runner_up, self.numbers_of_cards()));
        Some(Race { best: name(best), runner_up: name(runner_up), lead })
    }

    fn charts(&self) -> Vec<Chart> {
        let best = self.likeliest(None);
        let bar = |cards: u32| Bar {
            label: cards.into(),
            gauge: Gauge::share(cards),
            is_best: cards == best,
            is_marked: false,
            count: Some(cards),
        };
        let plot = Plot::Bars(self.numbers_of_cards().map(bar).collect());
        vec![Chart {
            title: msg!("first-ask-chart"),
            x_label: msg!("first-ask-axis"),
            plot,
            highlight: Some(msg!("first-ask-legend-likeliest")),
            is_overview: false,
        }]
    }

    fn tables(&self) -> Vec<Table> {
        vec![Table::of_counts(
            msg!("first-ask-table", total = choose(UNSEEN, HAND)),
            [Column::number(msg!("first-ask-axis"))],
            &choose(UNSEEN, HAND),
            self.wanted() + 1,
        )]
    }

    fn rows(&self, _: usize, first: u32) -> Box<dyn Iterator<Item = Row> + '_> {
        Box::new((first..=self.wanted()).map(|cards| Row {
            is_best: cards == self.likeliest(None),
            ..Row::counted([cards.into()], self.share(self.hands(cards)), Gauge::share(cards), cards)
        }))
    }

    fn cases(&self, cards: u32) -> Option<Cases<'_>> {
        let case = move |chosen: u32| {
            let which = (1..=self.wanted()).filter(|card| chosen >> (card - 1) & 1 == 1);
            let pieces = which.clone().map(|_| WANTED_CARD).chain([OTHER_CARD, Piece::Times(HAND - cards)]);
            let caption = msg!(
                "first-ask-case",
                cards = cards,
                which = Value::list(which),
                rest = HAND - cards,
                others = UNSEEN - self.wanted()
            );
            Case { scene: Scene::new(pieces, caption), weight: self.fillings(cards) }
        };
        let list = Box::new((0..1u32 << self.wanted()).filter(move |chosen| chosen.count_ones() == cards).map(case));
        (cards <= self.wanted()).then(|| Cases {
            title: msg!("first-ask-cases", cards = cards),
            count: self.hands(cards),
            list,
        })
    }

    fn why(&self) -> Vec<Step> {
        let (wanted, others) = (self.wanted(), UNSEEN - self.wanted());
        let (all, empty) = (|| number(choose(UNSEEN, HAND)), || number(self.hands(0)));
        vec![
            Step::shows(msg!("first-ask-why-hands"), Term::Choose(UNSEEN, HAND).equals(all())),
            Step::shows(
                msg!("first-ask-why-none", wanted = wanted, others = others),
                Term::Choose(others, HAND).equals(empty()),
            ),
            Step::shows(
                msg!("first-ask-why-one", others = others),
                Term::Choose(wanted, 1).times(Term::Choose(others, HAND - 1)).equals(number(self.hands(1))),
            ),
            Step::shows(msg!("first-ask-why-chance"), all().minus(empty()).over(all()).comes_to(&self.at_least_one())),
        ]
    }
}
