//! Where the solver has got stuck, and how the program could be written so that it would not.

use super::explore::Explorer;
use crate::experiment::bytecode::{Op, Slot};
use crate::experiment::limits::EXPLORING_WORK;
use crate::experiment::machine::Machine;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Kind, nearest_float, words};
use crate::message::{Notice, Place};
use rustc_hash::{FxHashMap, FxHashSet};

const SAMPLED_STATES: usize = 200;

impl Explorer {
    /// At the draw where the most states stand, and about the variable in which they differ most.
    pub fn too_many_cases(&mut self) -> Notice {
        let (pc, &(crowd, last)) =
            self.crowds.iter().enumerate().max_by_key(|(_, crowd)| crowd.0).expect("there is code");
        let seems_endless = self.allowance < EXPLORING_WORK && !self.is_whole();
        if crowd > 0 && (seems_endless || matches!(self.machine.program.ops[pc], Op::Pass { .. })) {
            return note!("too-much-work").at(self.loop_of(&[last]));
        }
        // With few states, it is the last draw that has too many branches.
        let pc = if (crowd as usize) < self.states.count() / 100 || crowd == 0 { self.machine.pc } else { pc };
        let advice = match self.most_varied() {
            Some((None, _)) => msg!("experiment-advice-printed"),
            Some((Some(name), true)) => msg!("experiment-advice-collection", name = name),
            Some((Some(name), false)) => msg!("experiment-advice-number", name = name),
            None => msg!("experiment-advice-smaller"),
        };
        note!("too-many-cases", advice = advice).at(self.machine.program.place(pc))
    }

    /// Its name, unless it is what has been printed, and whether it is a collection.
    fn most_varied(&mut self) -> Option<(Option<String>, bool)> {
        let mut seen = FxHashMap::<Option<u32>, (FxHashSet<String>, bool)>::default();
        let count = self.states.count();
        for state in (count / 2..count).step_by(count / SAMPLED_STATES + 1) {
            self.enter(state as u32);
            let machine = &self.machine;
            machine.each_live(|at, slot, pc| {
                let name = machine.program.name_of(slot, pc).filter(|_| slot != Slot::OUTPUT);
                if name.is_some() || slot == Slot::OUTPUT {
                    let (values, is_collection) = seen.entry(name).or_default();
                    values.insert(sketch(machine, machine.stack[at], 2));
                    *is_collection |=
                        matches!(machine.stack[at], Ref(kind, _) if (Kind::Str..=Kind::DefaultDict).contains(&kind));
                }
            });
        }
        let (name, (_, is_collection)) = seen
            .into_iter()
            .filter(|(_, (values, _))| values.len() > 4)
            .max_by_key(|(name, (values, _))| (values.len(), *name))?;
        Some((name.map(|name| self.machine.program.name(name).into()), is_collection))
    }

    /// The outermost loop that passes on the way from these states.
    pub fn loop_of(&mut self, states: &[u32]) -> Place {
        let mut outermost = Vec::new();
        let until = self.machine.heap.work.get() + self.allowance / 100;
        for &state in states.iter().take(SAMPLED_STATES) {
            self.machine.walk.choices.clear();
            while self.machine.heap.work.get() < until {
                self.enter(state);
                self.machine.watch_loops();
                _ = self.run();
                outermost.extend(self.machine.outermost_loop);
                if !self.machine.walk.turn() {
                    break;
                }
            }
        }
        self.machine.program.place(outermost.into_iter().min().map_or(self.machine.pc, |(_, pc)| pc))
    }
}

/// Enough of a value to tell it from most others, without looking behind any veil.
fn sketch(machine: &Machine, value: PyValue, depth: usize) -> String {
    match value {
        Ref(Kind::Str, id) => crate::input::quoted(machine.heap.text(id)) + &machine.heap.text(id).len().to_string(),
        Ref(kind, id) if kind.is_number() => {
            format!("{} {}", nearest_float(machine.heap.number(id)), words(machine.heap.number(id)))
        }
        Ref(Kind::Sum, _) => String::new(),
        Ref(_, id) => {
            let items = machine.heap[id].items.iter().rev().take(if depth > 0 { 60 } else { 0 });
            items.fold(machine.heap[id].items.len().to_string(), |text, &item| {
                text + " " + &sketch(machine, item, depth - 1)
            })
        }
        _ => format!("{value:?}"),
    }
}
