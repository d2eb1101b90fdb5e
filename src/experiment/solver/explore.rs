//! Runs the program from each state to the next draw, along every branch, and merges the states that are equal.

use super::capture::Capture;
use super::graph::{END, Edge, EdgeChance, EdgeEffect, Graph, LOST, OVERSIZED, States};
use super::restore::Restorer;
use crate::experiment::limits;
use crate::experiment::machine::{Halt, Machine, Phase, after_draws};
use crate::message::{Notice, Result};
use crate::random::Stream;
use std::rc::Rc;

/// With this many states it pays to try the assumptions on a few whole trials before going on.
const PROBE_AT: usize = 256;
const PROBE_WORK: u64 = 400_000;
const PROBES: u64 = 24;

pub enum Arrival {
    /// Its bytes are in the capture.
    State,
    End,
    /// The branch cannot be followed.
    Lost(Halt),
}

/// Why a branch gives no arrival.
pub enum Setback {
    /// An assumption has been withdrawn, so all that was found is void.
    Restart,
    Error(Notice),
}

pub struct Explorer {
    pub machine: Machine,
    /// Of work.
    pub allowance: u64,
    pub capture: Capture,
    restorer: Restorer,
    pub states: States,
    /// Shared with a calculation once the search is over.
    pub graph: Rc<Graph>,
    /// For the first branch that could not be followed.
    pub loss: Option<Notice>,
    pub oversize: Option<Notice>,
    /// How many states stand at each instruction, and the last of them.
    pub crowds: Vec<(u32, u32)>,
    /// Of the chances and effects, which may be as many as the edges.
    extra_bytes: usize,
    has_probed: bool,
    effect: EdgeEffect,
}

impl Explorer {
    pub fn new(mut machine: Machine, allowance: u64) -> Self {
        machine.phase = Phase::Solving;
        machine.heap.work.set(0);
        Self {
            crowds: vec![(0, 0); machine.program.ops.len()],
            machine,
            allowance,
            capture: Capture::default(),
            restorer: Restorer::default(),
            states: States::default(),
            graph: Rc::default(),
            loss: None,
            oversize: None,
            extra_bytes: 0,
            has_probed: false,
            effect: EdgeEffect::default(),
        }
    }

    pub fn restart(&mut self) {
        (self.states, self.graph, self.loss, self.oversize) = Default::default();
        (self.extra_bytes, self.has_probed) = (0, false);
        self.crowds.fill((0, 0));
        self.machine.walk.choices.clear();
    }

    pub fn is_whole(&self) -> bool {
        self.graph.edges.nodes() == self.states.count()
    }

    /// How near the nearest limit is, from 0 to 1.
    pub fn fullness(&self) -> f64 {
        let shares = [
            self.states.count() as f64 / limits::STATES as f64,
            self.graph.edges.all.len() as f64 / limits::BRANCHES as f64,
            (self.states.bytes.len() + self.extra_bytes) as f64 / limits::STATE_BYTES as f64,
            self.machine.heap.work.get() as f64 / self.allowance as f64,
        ];
        shares.into_iter().fold(0.0, f64::max)
    }

    fn is_full(&self) -> bool {
        self.states.count() > limits::STATES
            || self.graph.edges.all.len() > limits::BRANCHES
            || self.states.bytes.len() + self.extra_bytes > limits::STATE_BYTES
            || self.machine.heap.work.get() > self.allowance
    }

    /// Goes on for about this much work, and tells whether there is nothing more that it can do.
    pub fn advance(&mut self, work: u64) -> Result<bool> {
        let until = self.machine.heap.work.get().saturating_add(work);
        while !self.is_whole() && !self.is_full() {
            if self.machine.heap.work.get() > until {
                return Ok(false);
            }
            self.probe();
            match self.add_edge() {
                Ok(()) => {}
                Err(Setback::Restart) => self.restart(),
                Err(Setback::Error(error)) => return Err(self.with_its_draws(error)),
            }
        }
        Ok(true)
    }

    /// Follows the next branch of the first state that is not yet expanded.
    fn add_edge(&mut self) -> Result<(), Setback> {
        let to = match self.follow(self.graph.edges.nodes() as u32)? {
            Arrival::State => {
                let (known, state) = (self.states.count(), self.states.number(&self.capture.bytes));
                if self.states.count() > known {
                    self.crowds[self.machine.pc] = (self.crowds[self.machine.pc].0 + 1, state);
                }
                state
            }
            Arrival::End => END,
            Arrival::Lost(halt) => self.note_loss(halt),
        };
        let Self { machine, capture, graph, effect, .. } = self;
        let graph = Rc::get_mut(graph).expect("the search is not over");
        std::mem::swap(&mut effect.results, &mut machine.results);
        std::mem::swap(&mut effect.counters, &mut capture.counters);
        effect.counters.truncate(if to < LOST { usize::MAX } else { 0 });
        let known = (graph.chances.values.len(), graph.effects.values.len());
        let chance: EdgeChance = (std::mem::take(&mut machine.walk.count), std::mem::take(&mut machine.walk.total));
        graph.edges.all.push(Edge { to, chance: graph.chances.number(&chance), effect: graph.effects.number(effect) });
        if graph.chances.values.len() > known.0 {
            self.extra_bytes += 160 + chance.1.to_le_bytes().len() * 4;
        }
        if graph.effects.values.len() > known.1 {
            let results = effect.results.iter().map(|result| 100 + result.bytes());
            self.extra_bytes += 160 + 2 * (50 * effect.counters.len() + results.sum::<usize>());
        }
        if !machine.walk.turn() {
            graph.edges.close_node();
        }
        Ok(())
    }

    fn note_loss(&mut self, halt: Halt) -> u32 {
        let place = self.machine.program.place(self.machine.pc);
        let loss = match halt {
            Halt::Inexact => note!("inexact").at(place),
            Halt::TooWide => note!("draw-too-wide", limit = limits::BRANCHES).at(place),
            Halt::Unfinished if !self.machine.is_too_deep() => {
                note!("too-much-work").at(self.machine.program.place(self.machine.busiest_pc()))
            }
            _ => {
                self.oversize.get_or_insert_with(|| self.machine.error_of(halt));
                return OVERSIZED;
            }
        };
        self.loss.get_or_insert(loss);
        LOST
    }

    pub fn enter(&mut self, state: u32) {
        self.restorer.restore(&mut self.machine, self.states.get(state));
    }

    /// Runs from a state along the walk's choices.
    pub fn follow(&mut self, state: u32) -> Result<Arrival, Setback> {
        self.enter(state);
        self.run()
    }

    pub fn run(&mut self) -> Result<Arrival, Setback> {
        let machine = &mut self.machine;
        machine.heap.spend(30);
        machine.work_limit = machine.work_limit.min(machine.heap.work.get() + self.allowance);
        machine.walk.rewind();
        let halt = match machine.run() {
            Err(Halt::Pause) => match self.capture.take(machine) {
                Ok(()) => return Ok(Arrival::State),
                Err(halt) => halt,
            },
            // In its true order, the loop might have stopped before it met this error.
            Err(Halt::Error(_) | Halt::TooLarge(_)) if let Some(assumption) = machine.unordered_loop() => {
                Halt::Observed(assumption)
            }
            Err(halt) => halt,
            Ok(_) => Halt::End,
        };
        match halt {
            Halt::End => return Ok(Arrival::End),
            Halt::Learned => {}
            Halt::Observed(assumption) if machine.assumptions.withdraw(assumption) => {}
            Halt::Pinned(range, number) => machine.assumptions.pin(range, number),
            Halt::Error(_) | Halt::Observed(_) => return Err(Setback::Error(machine.error_of(halt))),
            _ => return Ok(Arrival::Lost(halt)),
        }
        Err(Setback::Restart)
    }

    /// Most assumptions break only near a trial's end, which the search itself reaches last.
    fn probe(&mut self) {
        if self.has_probed || self.states.count() < PROBE_AT {
            return;
        }
        self.has_probed = true;
        let choices = std::mem::take(&mut self.machine.walk.choices);
        let (mut until, mut has_learned, mut clean) = (self.machine.heap.work.get() + PROBE_WORK, false, 0);
        self.machine.walk.wandering = Some(Stream::new(0));
        self.enter(0);
        while clean < PROBES && self.machine.heap.work.get() < until && !self.is_full() {
            self.machine.walk.choices.clear();
            match self.run() {
                Ok(Arrival::State) => {
                    self.restorer.restore(&mut self.machine, &self.capture.bytes);
                    continue;
                }
                Err(Setback::Restart) => {
                    (until, has_learned, clean) = (self.machine.heap.work.get() + PROBE_WORK, true, 0)
                }
                _ => clean += 1,
            }
            self.enter(0);
        }
        (self.machine.walk.wandering, self.machine.walk.choices) = (None, choices);
        if has_learned {
            self.restart();
            self.has_probed = true;
        }
    }

    /// The labels of the state that was captured last, with the numbers that they stand for.
    pub fn next_labels(&self) -> Vec<(u32, i64)> {
        self.capture.labels.iter().filter_map(|&id| self.machine.assumptions.labels.get(id as usize).copied()).collect()
    }

    /// Goes once more along the path on which the error was met, and notes the draws.
    fn with_its_draws(&mut self, error: Notice) -> Notice {
        let mut arrivals = vec![None; self.states.count()];
        for from in 0..self.graph.edges.nodes() as u32 {
            for (branch, edge) in self.graph.edges.of(from).iter().enumerate().filter(|(_, edge)| edge.to < LOST) {
                arrivals[edge.to as usize].get_or_insert((from, branch));
            }
        }
        let last = self.graph.edges.nodes() as u32;
        let earlier = std::iter::successors(arrivals[last as usize], |&(from, _)| arrivals[from as usize]);
        let mut path = vec![(last, std::mem::take(&mut self.machine.walk.choices))];
        for (from, branch) in earlier.collect::<Vec<_>>() {
            for _ in 0..branch {
                _ = self.follow(from);
                self.machine.walk.turn();
            }
            path.push((from, std::mem::take(&mut self.machine.walk.choices)));
        }
        self.machine.walk.log = Some(Vec::new());
        let mut labels = Vec::new();
        for (state, choices) in path.into_iter().rev() {
            self.enter(state);
            (self.machine.walk.choices, self.machine.assumptions.labels) = (choices, labels);
            _ = self.run();
            labels = self.next_labels();
        }
        after_draws(error, &self.machine.walk.log.take().unwrap_or_default())
    }
}
