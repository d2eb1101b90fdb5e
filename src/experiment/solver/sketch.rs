//! A state's variables in a few words, for a node of the tree.

use crate::experiment::bytecode::Slot;
use crate::experiment::machine::Machine;
use crate::experiment::values::Kind;
use crate::experiment::values::PyValue::Ref;
use crate::input::Pairs;

#[derive(Clone, Default)]
pub struct StateSketch {
    pub variables: Pairs,
    /// The variable that holds each counter, by the counter's number.
    pub counters: Vec<(u32, String)>,
}

impl StateSketch {
    pub(super) fn of(machine: &mut Machine) -> Self {
        let (mut sketch, mut named) = (Self::default(), Vec::new());
        machine.each_live(|at, slot, pc| {
            // What no trial has changed is the same in every state.
            let is_constant = slot.is_fixed() && machine.start.constants.get(at) == Some(&machine.stack[at]);
            let name = machine.program.name_of(slot, pc).filter(|_| slot != Slot::OUTPUT && !is_constant);
            named.extend(name.map(|name| (machine.program.name(name).to_owned(), machine.stack[at])));
        });
        for (name, value) in named {
            match value {
                Ref(Kind::Sum, sum) => {
                    sketch.counters.extend(machine.parts_of_sum(sum).1.first().map(|term| (term.0, name)))
                }
                _ => sketch.variables.extend(machine.sketched(value).map(|text| (name, text))),
            }
        }
        sketch
    }
}
