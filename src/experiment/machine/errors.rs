//! The errors of a running program, and the one gate through which a forgotten value is found out.

use super::{Flow, Halt, Machine};
use crate::experiment::values::{Assumption, Id, Kind, PyValue};
use crate::experiment::{library, limits};
use crate::input::quoted;
use crate::message::Notice;

/// Python has these, and Kocka does not.
const LACKING: &[&str] = &[
    "bytes",
    "callable",
    "complex",
    "exec",
    "frozenset",
    "getattr",
    "globals",
    "hash",
    "hasattr",
    "hex",
    "oct",
    "id",
    "isinstance",
    "locals",
    "object",
    "slice",
    "super",
    "type",
];

#[cold]
pub fn too_large(error: Notice) -> Halt {
    Halt::TooLarge(error.into())
}

#[cold]
pub fn out_of_memory() -> Halt {
    too_large(error!("too-much-memory", limit = limits::LIVE_BYTES >> 20))
}

#[cold]
pub fn unknown_name(name: &str) -> Halt {
    Halt::from(match name {
        "open" => error!("no-files"),
        "eval" | "raw_input" => error!("no-eval", name = name),
        "xrange" => error!("python-2-range"),
        _ if LACKING.contains(&name) => lacking(name),
        "true" | "false" | "none" => {
            let capital = name[..1].to_uppercase() + &name[1..];
            error!("unknown-name", name = name, advice = msg!("experiment-advice-capital", name = capital))
        }
        _ => match library::import_line(name) {
            Some(line) => error!("not-imported", name = name, line = line),
            None => error!("unknown-name", name = name, advice = msg!("experiment-advice-set", name = name)),
        },
    })
}

/// For a part of Python that Kocka does not have, which may also be a misspelt one that it has.
#[cold]
pub fn lacking(name: &str) -> Notice {
    let module = name.split_once('.').map_or("", |(module, _)| module);
    let advice = match Vec::from_iter(library::members(module)) {
        known if known.is_empty() => msg!("experiment-advice-modules"),
        known => msg!("experiment-advice-members", module = module, known = known.join(", ")),
    };
    error!("foreign-module", name = name, advice = advice)
}

impl Machine {
    /// Every operation that depends on a value either knows its kind, or passes it through here.
    #[inline]
    pub fn seen(&self, value: PyValue) -> Flow {
        match value {
            PyValue::Label { range, .. } => Err(Halt::Observed(Assumption::Labels(range))),
            PyValue::Veiled(assumption) => Err(Halt::Observed(assumption)),
            PyValue::Ref(Kind::Sum, id) => Err(Halt::Observed(Assumption::Counter(self.heap[id].site))),
            PyValue::Ref(Kind::Worded | Kind::Quotient, id) => self.sum_seen_within(id),
            PyValue::Ref(Kind::Real, _) => Err(Halt::Inexact),
            PyValue::Float(float) if self.is_solving() && float.is_finite() => Err(Halt::Inexact),
            PyValue::Foreign(name) => Err(lacking(self.program.name(name)).into()),
            _ => Ok(value),
        }
    }

    #[cold]
    fn sum_seen_within(&self, holder: Id) -> Flow {
        self.seen(self.heap[holder].items[1])
    }

    /// An error about these values, unless one of them has been forgotten and only seems wrong.
    #[cold]
    pub fn blame(&self, values: &[PyValue], error: Notice) -> Halt {
        let halts = values.iter().filter_map(|&value| self.seen(value).err());
        halts.min_by_key(|halt| !matches!(halt, Halt::Observed(_))).unwrap_or_else(|| error.into())
    }

    #[cold]
    pub fn wrong_type(&self, value: PyValue) -> Halt {
        let function = library::native(self.native).name;
        self.blame(&[value], error!("wrong-type", function = function, found = value.type_name()))
    }

    #[cold]
    pub fn wrong_value(&mut self, value: PyValue) -> Halt {
        let function = library::native(self.native).name;
        self.quoting(value, |found| error!("wrong-value", function = function, found = found))
    }

    #[cold]
    pub fn nothing_to_take(&self) -> Halt {
        error!("nothing-to-take", function = library::native(self.native).name).into()
    }

    #[cold]
    pub fn wrong_operands(&self, operator: &str, a: PyValue, b: PyValue) -> Halt {
        let error = error!("wrong-operands", operator = operator, left = a.type_name(), right = b.type_name());
        let slip = self.program.decimal_comma.iter().filter(|_| a.of(Kind::Tuple).or(b.of(Kind::Tuple)).is_some());
        self.blame(&[a, b], slip.fold(error, |error, slip| error.followed_by(slip.message.clone())))
    }

    /// An error that shows a value.
    #[cold]
    pub fn quoting(&mut self, value: PyValue, error: impl FnOnce(String) -> Notice) -> Halt {
        self.repr(value).map_or_else(|halt| halt, |text| error(quoted(&text)).into())
    }

    #[cold]
    pub fn no_attribute(&self, owner: PyValue, name: &str) -> Halt {
        self.blame(&[owner], error!("no-attribute", owner = owner.type_name(), name = name))
    }

    /// Of `assert` or `raise`, with the program's own words.
    #[cold]
    pub fn failure(&mut self, is_assertion: bool, words: PyValue) -> Halt {
        let error = if is_assertion { error!("assertion") } else { error!("raised") };
        match self.str_of(words) {
            Ok(text) if text.is_empty() => error.into(),
            Ok(text) => error.followed_by(msg!("experiment-said", text = quoted(&text))).into(),
            Err(halt) => halt,
        }
    }

    #[cold]
    pub fn too_deep(&self) -> Halt {
        too_large(error!("values-too-deep", limit = limits::NESTING))
    }

    /// The error that a halt stands for, where it cannot be got round.
    pub fn error_of(&self, halt: Halt) -> Notice {
        let name = |name: u32| self.program.name(name);
        let error = match halt {
            Halt::Error(error) | Halt::TooLarge(error) => *error,
            Halt::Observed(Assumption::Independent(variable))
                if self.program.indices.iter().any(|index| index.name == variable) =>
            {
                error!("reads-index", name = name(variable))
            }
            Halt::Observed(Assumption::Independent(variable)) => error!("carried-over", name = name(variable)),
            Halt::Observed(Assumption::Reshuffled(variable)) => error!("draw-before-loop", name = name(variable)),
            Halt::Drew => error!("draw-before-loop", name = self.subject().map_or("random", name)),
            _ if self.is_too_deep() => error!("calls-too-deep", limit = limits::CALL_DEPTH),
            _ => return error!("never-ends", limit = limits::TRIAL_STEPS).at(self.program.place(self.busiest_pc())),
        };
        error.at(self.program.place(self.pc))
    }

    /// The loop to blame for a trial that is unfinished.
    pub fn busiest_pc(&self) -> usize {
        self.outermost_loop.filter(|_| !self.is_too_deep()).map_or(self.pc, |(_, pc)| pc)
    }

    /// The variable that the outermost statement under way sets or changes.
    pub fn subject(&self) -> Option<u32> {
        let mut running = self.callers.iter().map(|caller| caller.pc).chain([self.pc]);
        running.find_map(|pc| self.program.origins[pc].subject)
    }
}
