use super::{Ledger, MOST_PLAYERS, Skulls, gap_and_scores, overview, why};
use crate::model::prelude::*;
use crate::model::{Playable, Race};
use crate::present::art::Art;
use crate::present::chart::{Bar, Chart, Plot};
use crate::simulate::{Gauge, WeightedSum};
use std::cmp::Ordering;
use std::rc::Rc;

const PLAYERS: Whole = Whole::new("players", 6, 1..=MOST_PLAYERS).sliding_to(30);
const PRIZE: Amount = Amount { name: "prize", default: 2, most: 1000, slider_end: 6 };

const PROFIT: QuestionKey = QuestionKey::new("profit");
const DECIDED: QuestionKey = QuestionKey::new("decided");
const BREAK_EVEN: QuestionKey = QuestionKey::new("break_even");

/// Wider gaps than this are too rare to draw, even with a thousand players.
const MOST_BARS: usize = 70;

pub fn problem() -> Problem {
    Problem::new("skulls", msg!("skulls-title"), set_up)
        .card(Piece::Skull { tails: 3 }, msg!("skulls-teaser"))
        .parameter(PLAYERS, msg!("skulls-parameter-players"))
        .parameter(PRIZE, msg!("skulls-parameter-prize"))
        .exercise(Exercise::new(DECIDED).with(PLAYERS, 3))
        .exercise(Exercise::new(DECIDED).with(PLAYERS, 4))
        .exercise(Exercise::new(PROFIT).with(PLAYERS, 5))
        .exercise(Exercise::new(PROFIT).with(PLAYERS, 6))
        .exercise(Exercise::new(BREAK_EVEN).with(PLAYERS, 6))
        .worksheet(worksheet_question)
        .task(ContestTask { key: "task-skulls", preamble: None, sample: None })
        .picture(&[Piece::Tails(2), Piece::Art(Art::Skull), Piece::Tails(1)])
        .task_answer(msg!("skulls-task-answer"))
}

fn worksheet_question(stream: &mut Stream) -> Exercise {
    let players = stream.between(4, 8);
    match stream.below(3) {
        // This question does not mention the prize, so two prizes would pass for two questions.
        0 => Exercise::new(DECIDED).with(PLAYERS, players),
        _ => Exercise::new(PROFIT).with(PLAYERS, players).with(PRIZE, stream.between(1, 5).into()),
    }
}

fn set_up(settings: &Settings) -> Result<Skulls> {
    Ok(Skulls { players: settings.get(PLAYERS), prize: settings.get(PRIZE) })
}

/// The scores A, B, A², AB and B² with these weights.
fn scores(gaps: &[Outcome], weights: [f64; 5]) -> WeightedSum {
    (gaps.len() as u32..).zip(weights).map(|(bin, weight)| (weight, bin.into())).collect()
}

/// The mean of w·A + B, where w is what the shaman gains on a winner.
fn profit_gauge(gaps: &[Outcome], w: f64) -> Gauge {
    let (profit, square) = (scores(gaps, [w, 1.0, 0.0, 0.0, 0.0]), scores(gaps, [0.0, 0.0, w * w, 2.0 * w, 1.0]));
    Gauge::mean(profit, square, (1..gaps.len() as u32).into())
}

/// Σ(A + B) / ΣA.
fn break_even_gauge(gaps: &[Outcome]) -> Gauge {
    Gauge::Ratio {
        x: scores(gaps, [1.0, 1.0, 0.0, 0.0, 0.0]),
        y: scores(gaps, [1.0, 0.0, 0.0, 0.0, 0.0]),
        xx: scores(gaps, [0.0, 0.0, 1.0, 2.0, 1.0]),
        xy: scores(gaps, [0.0, 0.0, 1.0, 1.0, 0.0]),
        yy: scores(gaps, [0.0, 0.0, 1.0, 0.0, 0.0]),
        among: (1..gaps.len() as u32).into(),
    }
}

/// How the mean profit compares with zero, if any game is decided.
fn sign_of_profit(solution: &Solution) -> Option<Ordering> {
    Some(solution.figure(&PROFIT)?.exact.as_ref()?.cmp(&Fraction::ZERO))
}

impl Game for Skulls {
    fn rules(&self) -> Message {
        msg!("skulls-rules", players = self.players, prize = self.prize.clone())
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        let (gap, scores) = gap_and_scores(self.drop_tails(random));
        Ok(Trial { scores: scores.into(), ..gap.into() })
    }

    fn exact(&self) -> Result<Exact> {
        Ok(Exact::Known(self.gaps()))
    }

    fn questions(&self) -> Vec<Question> {
        let (prize, per_winner) = (self.prize.clone(), 1.0 - self.prize.to_f64());
        let profit = move |gaps: &Distribution| Ledger::of(gaps).profit(&prize);
        let break_even = |gaps: &Distribution| Ledger::of(gaps).break_even();
        vec![
            Question::of_scores(PROFIT, msg!("skulls-figure-profit"), profit, move |gaps| {
                profit_gauge(gaps, per_winner)
            })
            .asking(msg!("skulls-ask-profit", rules = self.rules())),
            Question::chance(DECIDED, msg!("skulls-figure-decided"), |gap: u32| gap > 0)
                .asking(msg!("skulls-ask-decided", players = self.players))
                .predicted(),
            Question::of_scores(BREAK_EVEN, msg!("skulls-figure-break-even"), break_even, break_even_gauge)
                .asking(msg!("skulls-ask-break-even", rules = self.rules())),
        ]
    }

    fn is_light(&self) -> bool {
        self.players <= 40
    }

    /// In a larger crowd an empty skull is rarer than one throw in a thousand.
    fn note(&self) -> Option<Notice> {
        (3..20).contains(&self.players).then(|| note!("skulls-empty"))
    }

    fn kernel(&self) -> Option<Box<dyn Kernel>> {
        Some(Box::new(self.clone()))
    }

    fn stage(&self) -> Option<Rc<dyn Playable>> {
        Some(Rc::new(self.clone()))
    }

    fn slips(&self, question: &QuestionKey) -> Vec<Slip> {
        let gaps = self.unweighted_gaps();
        let ledger = Ledger::of(&gaps);
        let value = match question {
            key if *key == PROFIT => ledger.profit(&self.prize),
            key if *key == BREAK_EVEN => ledger.break_even(),
            _ => Some(gaps.share(ledger.decided)),
        };
        value.map(|value| Slip::new(value, msg!("slip-skulls-unweighted"))).into_iter().collect()
    }

    fn scene(&self, random: &mut dyn Random) -> Option<Scene> {
        Some(self.scene_of(self.drop_tails(random)))
    }

    fn name(&self, gap: &Outcome) -> Value {
        if gap.get::<u32>() == 0 { msg!("skulls-tie").into() } else { gap.into() }
    }

    fn layout(&self) -> Layout {
        Layout::new(msg!("skulls-gap"), msg!("skulls-chart"), msg!("skulls-table"), msg!("skulls-legend-decided"))
    }

    /// Nobody guesses the gap.
    fn best(&self, _: &Distribution) -> Vec<usize> {
        Vec::new()
    }

    fn answer(&self, solution: &Solution) -> Option<Message> {
        Some(match sign_of_profit(solution) {
            None => msg!("skulls-answer-never"),
            Some(Ordering::Greater) => msg!("skulls-answer-pays"),
            Some(Ordering::Equal) => msg!("skulls-answer-even"),
            Some(Ordering::Less) => msg!("skulls-answer-loses"),
        })
    }

    fn json(&self, solution: &Solution) -> serde_json::Value {
        serde_json::json!({ "worthwhile": sign_of_profit(solution) == Some(Ordering::Greater) })
    }

    fn race(&self, solution: &Solution) -> Option<Race> {
        let (playing, resting) = (msg!("skulls-playing").into(), msg!("skulls-not-playing").into());
        let sign = sign_of_profit(solution)?;
        let (best, runner_up) = if sign.is_gt() { (playing, resting) } else { (resting, playing) };
        Some(Race { best, runner_up, lead: sign.is_ne().then(|| solution.gauge(&PROFIT)) })
    }

    fn charts(&self, solution: &Solution) -> Vec<Chart> {
        let bars = solution.bars(&mut (0..solution.exact.outcomes().len().min(MOST_BARS)));
        let bars = bars.into_iter().map(|bar| Bar { is_best: bar.count != Some(0), ..bar }).collect();
        let overviews = overview::charts(self, [PROFIT, DECIDED, BREAK_EVEN].map(|key| solution.gauge(&key)));
        [solution.chart_of(Plot::Bars(bars), 1)].into_iter().chain(overviews).collect()
    }

    fn cases(&self, gap: u32, solution: &Solution) -> Option<Cases<'_>> {
        Some(Cases::new(msg!("skulls-cases", gap = gap), solution.exact.count(gap), self.list_cases(gap)))
    }

    fn why(&self, solution: &Solution) -> Vec<Step> {
        why::derive(self, &solution.exact)
    }
}
