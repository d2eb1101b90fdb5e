//! Python's values. Each is two words that are copied freely, and anything larger lives in the `Heap`.

mod heap;
mod order;

pub use crate::findings::{Answer, nearest_float, words};
pub use heap::{Heap, Object, Payload, Veil};

/// An object's place in the heap.
pub type Id = u32;

/// With a tag of a whole word, a value is read as it was written, which processors do much faster.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(u64)]
pub enum PyValue {
    /// A variable without a value, or an argument that was left out.
    #[default]
    Unbound,
    /// Python's `None`.
    Nil,
    Bool(bool),
    Int(i64),
    /// An inexact number: an irrational one, or a simulated `random()`.
    Float(f64),
    /// One of the program's functions that has no defaults and captures nothing.
    Function(u32),
    Native(u16),
    Module(u8),
    /// Something from a module that Kocka lacks, by its name.
    Foreign(u32),
    /// A draw of which only this is known: which other draws from its range it equals.
    Label {
        id: u32,
        range: u32,
    },
    /// A value that has been forgotten.
    Veiled(Assumption),
    Ref(Kind, Id),
}

/// What an object is, and what its `items` are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub enum Kind {
    /// An integer past 64 bits.
    Big,
    /// Python's `float`, but exact.
    Decimal,
    Fraction,
    Str,
    Tuple,
    /// Start, stop and step, as is a slice.
    Range,
    Slice,
    List,
    Set,
    /// Keys and values in turn, as are the next two.
    Dict,
    Counter,
    /// Its `link` makes the missing values.
    DefaultDict,
    /// The dict that it shows, as are the next two.
    Keys,
    Values,
    Items,
    /// Defaults, and then captured cells. Its `link` is the function, as is that of a method.
    Closure,
    /// The receiver.
    Method,
    /// A variable that a closure shares.
    Cell,
    /// A cursor: the source, the position and one more value.
    Iterator,
    /// An iterator. Its `link` is the next number.
    Enumerate,
    /// The iterators. `Map` and `Filter` have their function in `link`.
    Zip,
    Map,
    Filter,
    /// Its registers. Its `link` is where it goes on.
    Generator,
    /// An item of a shuffled list. Its `link` is its pool, until it is looked at and becomes its value.
    Card,
    /// Values and their counts in turn. Its `link` says whether a drawn card is put back.
    Pool,
    /// An interval, a scale and a shift: the solver's `random()`.
    Real,
    /// What the comparisons so far have left of 0 to 1.
    Interval,
    /// An offset, and then counters of the state and their factors in turn.
    Sum,
    /// A text, a sum and another text, which stand for one text.
    Worded,
    /// A denominator, and a sum that is divided by it.
    Quotient,
}

/// Something that a program is taken never to look at. Any operation that would look stops the run and
/// names the assumption, so a reduction cannot change a result: at worst it is withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Assumption {
    /// The order of the lists and dicts made by this instruction.
    Unordered(u32),
    /// The value of this counter.
    Counter(u32),
    /// The values drawn from this range.
    Labels(u32),
    /// What an earlier trial left in the variable of this name.
    Independent(u32),
    /// The order that a shuffle before the loop left in the variable of this name.
    Reshuffled(u32),
}

impl Kind {
    pub fn is_dict(self) -> bool {
        matches!(self, Self::Dict | Self::Counter | Self::DefaultDict)
    }

    pub fn is_view(self) -> bool {
        matches!(self, Self::Keys | Self::Values | Self::Items)
    }

    pub fn is_number(self) -> bool {
        self <= Self::Fraction
    }

    pub fn is_iterator(self) -> bool {
        (Self::Iterator..=Self::Generator).contains(&self)
    }

    /// Whether a program can tell two equal objects of this kind apart.
    pub fn has_identity(self) -> bool {
        self > Self::Slice && !matches!(self, Self::Real | Self::Sum | Self::Worded | Self::Quotient)
    }

    /// How many items make an entry.
    pub fn stride(self) -> usize {
        if self.is_dict() { 2 } else { 1 }
    }
}

impl PyValue {
    pub fn small(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    pub fn is_number(self) -> bool {
        match self {
            Self::Bool(_) | Self::Int(_) | Self::Float(_) => true,
            Self::Ref(kind, _) => kind.is_number(),
            _ => false,
        }
    }

    /// A number that holds counters of the solver's state.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Ref(Kind::Sum | Kind::Quotient, _))
    }

    /// The object, if it is of this kind.
    pub fn of(self, wanted: Kind) -> Option<Id> {
        match self {
            Self::Ref(kind, id) if kind == wanted => Some(id),
            _ => None,
        }
    }

    pub fn id(self) -> Option<Id> {
        if let Self::Ref(_, id) = self { Some(id) } else { None }
    }

    /// An argument that was left out, or given as `None`.
    pub fn is_absent(self) -> bool {
        matches!(self, Self::Unbound | Self::Nil)
    }

    pub fn or(self, default: Self) -> Self {
        if self == Self::Unbound { default } else { self }
    }

    pub fn type_name(self) -> &'static str {
        match self {
            Self::Unbound | Self::Nil => "None",
            Self::Bool(_) => "bool",
            Self::Int(_) | Self::Label { .. } | Self::Ref(Kind::Big | Kind::Sum, _) => "int",
            Self::Float(_) | Self::Ref(Kind::Decimal | Kind::Real | Kind::Quotient, _) => "float",
            Self::Function(_) | Self::Native(_) | Self::Ref(Kind::Closure | Kind::Method, _) => "function",
            Self::Module(_) | Self::Foreign(_) => "module",
            Self::Ref(Kind::Fraction, _) => "Fraction",
            Self::Ref(Kind::Str | Kind::Worded, _) => "str",
            Self::Ref(Kind::Tuple, _) => "tuple",
            Self::Ref(Kind::Range, _) => "range",
            Self::Ref(Kind::Slice, _) => "slice",
            Self::Ref(Kind::List, _) => "list",
            Self::Ref(Kind::Set, _) => "set",
            Self::Ref(Kind::Dict, _) => "dict",
            Self::Ref(Kind::Counter, _) => "Counter",
            Self::Ref(Kind::DefaultDict, _) => "defaultdict",
            Self::Ref(Kind::Keys, _) => "dict_keys",
            Self::Ref(Kind::Values, _) => "dict_values",
            Self::Ref(Kind::Items, _) => "dict_items",
            Self::Veiled(_) | Self::Ref(..) => "iterator",
        }
    }
}
