//! The figures of a graph that is whole: the mean visits to each state give the weight of each result.

use super::budget::{Budget, TooCostly};
use super::chain::Chain;
use super::graph::Graph;
use super::listing::{ResultSeries, Weights, add_listed};
use super::mass::{Mass, ratio_of};
use super::rewards::Listed;
use crate::experiment::limits::{ALGEBRA_WORK, LISTING_WORK};
use crate::experiment::machine::{Emission, Role, UNCOUNTED};
use crate::findings::{Knowledge, OutcomeKinds, QuestionFigures};
use dashu_ratio::RBig;
use std::rc::Rc;

pub enum Obstacle {
    TooCostly,
    /// The counters must be kept in the states after all.
    Counters,
}

impl From<TooCostly> for Obstacle {
    fn from(_: TooCostly) -> Self {
        Self::TooCostly
    }
}

pub struct SolvedGraph {
    /// Each with how much of its distribution is listed.
    pub questions: Vec<(QuestionFigures, Listed)>,
    pub counted: RBig,
    pub endless: RBig,
    /// Some states among which a trial goes round for ever.
    pub trap: Vec<u32>,
}

pub async fn solve(graph: Rc<Graph>, asked: Vec<(String, Role)>, solves_cycles: bool) -> Result<SolvedGraph, Obstacle> {
    let (flows, mut questions) = (Flows::of(&graph, solves_cycles).await?, Vec::new());
    for (question, (name, role)) in (0..).zip(&asked) {
        questions.push(flows.figures(question, name, *role, asked.len()).await?);
    }
    Ok(SolvedGraph { questions, counted: flows.counted(), endless: flows.endless, trap: flows.trap })
}

struct Flows<'a> {
    graph: &'a Graph,
    budget: Budget,
    /// How often a trial takes an edge with each effect.
    effects: Vec<Option<Mass>>,
    /// Kept only if some result is a counter.
    visits: Vec<Option<Mass>>,
    endless: RBig,
    trap: Vec<u32>,
}

impl<'a> Flows<'a> {
    async fn of(graph: &'a Graph, solves_cycles: bool) -> Result<Self, TooCostly> {
        let (mut chain, budget) = (Chain::new(&graph.edges, &graph.chances.values), Budget::new(ALGEBRA_WORK));
        if !solves_cycles && chain.has_cycles() {
            return Err(TooCostly);
        }
        let has_counters =
            graph.effects.values.iter().flat_map(|effect| &effect.results).any(|result| !result.counters.is_empty());
        let mut visits = vec![None; if has_counters { graph.edges.nodes() } else { 0 }];
        let mut effects = vec![None; graph.effects.values.len()];
        chain
            .flow([(0, RBig::ONE.into())], &budget, |state, mass| {
                let mut shares = mass.shares();
                for edge in graph.edges.of(state).iter().filter(|edge| !graph.effect(edge).results.is_empty()) {
                    shares.add_along(graph.chance(edge), &mut effects[edge.effect as usize], &budget);
                }
                if let Some(kept) = visits.get_mut(state as usize) {
                    budget.spend(24 * mass.words());
                    *kept = Some(mass.clone());
                }
            })
            .await?;
        let trap =
            chain.traps.first().map_or(Vec::new(), |(component, _)| chain.components.members(*component).to_vec());
        let mut endless = None;
        chain.traps.into_iter().for_each(|(_, mass)| mass.add_to(&mut endless, &budget));
        Ok(Self { graph, endless: ratio_of(&endless, &budget), budget, effects, visits, trap })
    }

    fn results(&self, question: u32) -> impl Iterator<Item = (&Emission, &Mass)> {
        let taken = self
            .graph
            .effects
            .values
            .iter()
            .zip(&self.effects)
            .filter_map(|(effect, mass)| Some((effect, mass.as_ref()?)));
        taken
            .flat_map(|(effect, mass)| effect.results.iter().map(move |result| (result, mass)))
            .filter(move |(result, _)| result.question == question)
    }

    fn counted(&self) -> RBig {
        self.results(UNCOUNTED).fold(RBig::ONE, |counted, (_, mass)| counted - mass.ratio(&self.budget))
    }

    /// Also tells how much of the distribution is listed. `share` is how many questions there are.
    async fn figures(
        &self,
        question: u32,
        name: &str,
        role: Role,
        share: usize,
    ) -> Result<(QuestionFigures, Listed), Obstacle> {
        let (budget, mut kinds) = (&self.budget, OutcomeKinds::default());
        self.results(question).for_each(|(result, _)| kinds.note(&result.outcome_with(0)));
        let mut figures = QuestionFigures::unknown(name, role, kinds);
        // What an endless trial of a script has added is no figure of a trial.
        if role != Role::Outcome && !self.endless.is_zero() {
            return Ok((figures, Listed::All));
        }
        let (mut weights, mut total, mut sum) = (Weights::new(), None, None);
        for (result, mass) in self.results(question).filter(|(result, _)| result.counters.is_empty()) {
            let mass = mass.times(&result.weight.exact().unwrap_or_default());
            result.outcome.exact().inspect(|number| mass.times(number).add_to(&mut sum, budget));
            mass.clone().add_to(&mut total, budget);
            mass.add_to(weights.entry(kinds.merged(&result.outcome)).or_default(), budget);
            budget.check().await?;
        }
        let all = ResultSeries::all(self.graph, question, &self.visits, budget).await?;
        for series in &all {
            series.add_up(&mut total, &mut sum, budget).await?;
        }
        let listed = match role {
            Role::Counter => Listed::All,
            _ => add_listed(&all, &mut weights, LISTING_WORK / share as u64, budget).await,
        };
        let total = ratio_of(&total, budget);
        let whole = if matches!(role, Role::Counter | Role::Table) { RBig::ONE } else { &total + &self.endless };
        let mut rest = total.clone();
        for (outcome, weight) in weights.into_iter().filter(|_| role != Role::Counter) {
            let weight = ratio_of(&weight, budget);
            budget.check().await?;
            if listed != Listed::All {
                rest -= &weight;
            }
            figures.outcomes.extend((!weight.is_zero()).then(|| (outcome, Knowledge::Exactly(weight / &whole))));
        }
        figures.rest = Knowledge::Exactly(if listed == Listed::All { RBig::ZERO } else { rest / &whole });
        let (sum, among) = (ratio_of(&sum, budget), if role == Role::Table { &total } else { &whole });
        figures.chance = figures.chance.map(|_| Knowledge::Exactly(&sum / &whole));
        figures.mean = figures.mean.filter(|_| !among.is_zero()).map(|unknown| {
            if self.endless.is_zero() || kinds.has_chance() { Knowledge::Exactly(sum / among) } else { unknown }
        });
        figures.among = Some(whole);
        Ok((figures, listed))
    }
}
