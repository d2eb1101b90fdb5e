//! The built-in functions, the methods and the modules. To add one, add a line to its file's table.

mod built_ins;
mod conversions;
mod dicts;
mod lists;
mod math;
mod random;
mod sets;
mod sorting;
mod strings;

use super::bytecode::MethodSet;
use super::machine::{Flow, Machine};
use super::values::{Kind, PyValue};

/// In the order of the parameters. One that was left out is `Unbound`.
pub type NativeArguments = [PyValue; 4];

pub struct Native {
    pub name: &'static str,
    /// `*` gets a tuple of the further arguments, and `**` a dict of the further keywords.
    parameters: &'static [&'static str],
    required: usize,
    /// Where `*` and `**` are among the parameters.
    stars: [Option<usize>; 2],
    /// Whether it looks at every item of a list that it is given.
    pub reads_items: bool,
    pub run: fn(&mut Machine, &NativeArguments) -> Flow,
}

const fn function(
    name: &'static str,
    parameters: &'static [&'static str],
    required: usize,
    run: fn(&mut Machine, &NativeArguments) -> Flow,
) -> Native {
    let (mut stars, mut index) = ([None; 2], 0);
    while index < parameters.len() {
        if let [b'*', more @ ..] = parameters[index].as_bytes() {
            stars[more.len()] = Some(index);
        }
        index += 1;
    }
    Native { name, parameters, required, stars, reads_items: false, run }
}

impl Native {
    const fn reading(self) -> Self {
        Self { reads_items: true, ..self }
    }

    #[inline(always)]
    pub fn takes_plainly(&self, arguments: usize) -> bool {
        matches!(self.stars, [None, None]) && (self.required..=self.parameters.len()).contains(&arguments)
    }

    #[inline(never)]
    pub fn bind(&self, machine: &mut Machine, values: &[PyValue], keywords: &[String]) -> Flow<NativeArguments> {
        let wrong = || {
            let shown: Vec<_> =
                self.parameters.iter().filter(|&&name| name != "self").map(|name| name.replace('*', "…")).collect();
            error!("wrong-arguments", function = self.name, parameters = shown.join(", ")).into()
        };
        let position = |wanted: &str| self.parameters.iter().position(|&name| name == wanted);
        let (positional, named) = values.split_at(values.len() - keywords.len());
        let [star, stars] = self.stars;
        let (plain, further) =
            positional.split_at(positional.len().min(star.or(stars).unwrap_or(self.parameters.len())));
        let mut arguments = NativeArguments::default();
        for (index, argument) in arguments.iter_mut().enumerate() {
            *argument = plain.get(index).copied().unwrap_or_default();
        }
        match star {
            Some(star) => arguments[star] = machine.heap.make(Kind::Tuple, further),
            None if further.is_empty() => {}
            None => return Err(wrong()),
        }
        let mut entries = Vec::new();
        for (keyword, &value) in keywords.iter().zip(named) {
            match position(keyword) {
                _ if stars.is_some() => entries.extend([machine.heap.make_text(keyword), value]),
                Some(index) if arguments[index] == PyValue::Unbound => arguments[index] = value,
                _ => return Err(wrong()),
            }
        }
        if let Some(stars) = stars {
            arguments[stars] = machine.heap.make(Kind::Dict, &entries);
        }
        if arguments[..self.required].iter().any(|given| matches!(given, PyValue::Unbound)) {
            Err(wrong())
        } else {
            Ok(arguments)
        }
    }
}

/// Whose functions a table holds.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    BuiltIns,
    Module(&'static str),
    Kinds(&'static [Kind]),
    /// Those that are called on the type itself, as `dict.fromkeys` is.
    Class(&'static str),
}

/// A function's number is that of its table, and then a byte for its place there.
static TABLES: [(Owner, &[Native]); 16] = [
    (Owner::Module("random"), random::FUNCTIONS),
    (Owner::BuiltIns, built_ins::FUNCTIONS),
    (Owner::BuiltIns, conversions::FUNCTIONS),
    (Owner::BuiltIns, sorting::FUNCTIONS),
    (Owner::Module("math"), math::FUNCTIONS),
    (Owner::Module("collections"), dicts::COLLECTIONS),
    (Owner::Module("fractions"), conversions::FRACTIONS),
    (Owner::Module("sys"), built_ins::SYSTEM),
    (Owner::Kinds(&[Kind::List]), lists::METHODS),
    (Owner::Kinds(&[Kind::List, Kind::Tuple, Kind::Range]), lists::SEQUENCE_METHODS),
    (Owner::Kinds(&[Kind::Str]), strings::METHODS),
    (Owner::Kinds(&[Kind::Set]), sets::METHODS),
    (Owner::Kinds(&[Kind::Counter]), dicts::COUNTER_METHODS),
    (Owner::Kinds(&[Kind::Dict, Kind::Counter, Kind::DefaultDict]), dicts::METHODS),
    (Owner::Kinds(&[Kind::Big, Kind::Decimal, Kind::Fraction]), conversions::NUMBER_METHODS),
    (Owner::Class("dict"), dicts::CLASS_METHODS),
];

/// The functions that the compiler or the quick loop knows.
pub const RANDINT: u16 = numbered(0, "randint");
pub const RANDRANGE: u16 = numbered(0, "randrange");
pub const CHOICE: u16 = numbered(0, "choice");
pub const CHOICES: u16 = numbered(0, "choices");
pub const RANDOM: u16 = numbered(0, "random");
pub const GETRANDBITS: u16 = numbered(0, "getrandbits");
pub const SUM: u16 = numbered(1, "sum");
pub const ANY: u16 = numbered(1, "any");
pub const ALL: u16 = numbered(1, "all");
pub const MAX: u16 = numbered(3, "max");
pub const MIN: u16 = numbered(3, "min");
pub const REMOVE: u16 = numbered(8, "remove");
pub const ABS: u16 = numbered(2, "abs");
pub const COUNT: u16 = numbered(9, "count");
pub const ADD: u16 = numbered(11, "add");
pub const LEN: u16 = numbered(1, "len");
pub const RANGE: u16 = numbered(1, "range");

const fn numbered(table: usize, name: &str) -> u16 {
    let mut place = 0;
    while !TABLES[table].1[place].name.eq_ignore_ascii_case(name) {
        place += 1;
    }
    (table << 8 | place) as u16
}

const MODULES: [&str; 5] = ["random", "math", "collections", "fractions", "sys"];

#[inline(always)]
pub fn native(number: u16) -> &'static Native {
    &TABLES[usize::from(number >> 8)].1[usize::from(number & 0xff)]
}

fn find(name: &str, is_owner: impl Fn(Owner) -> bool) -> Option<u16> {
    let mut tables = (0..).zip(&TABLES).filter(|(_, (owner, _))| is_owner(*owner));
    tables.find_map(|(table, (_, natives))| Some(table << 8 | natives.iter().position(|own| own.name == name)? as u16))
}

pub fn built_in(name: &str) -> Option<u16> {
    find(name, |owner| owner == Owner::BuiltIns)
}

pub fn methods(name: &str) -> MethodSet {
    let of_kind = |kind: Kind| find(name, |owner| matches!(owner, Owner::Kinds(kinds) if kinds.contains(&kind)));
    std::array::from_fn(|kind| Kind::from_repr(kind as u8).and_then(of_kind))
}

/// The methods of `str` check their receiver, so they can be used as functions.
pub fn class_member(class: u16, name: &str) -> Option<u16> {
    match native(class).name {
        "str" => methods(name)[Kind::Str as usize],
        class => find(name, |owner| owner == Owner::Class(class)),
    }
}

pub fn module_name(module: u8) -> &'static str {
    MODULES[usize::from(module)]
}

pub fn members(module: &str) -> impl Iterator<Item = &'static str> {
    let tables = TABLES.iter().filter(move |(owner, _)| matches!(owner, Owner::Module(own) if *own == module));
    let constants = math::CONSTANTS.iter().filter(move |_| module == "math").map(|(name, _)| *name);
    tables.flat_map(|(_, natives)| natives.iter().map(|native| native.name)).chain(constants)
}

pub enum Imported {
    Known(PyValue),
    /// By its full name.
    Lacking(String),
}

pub fn import(module: &str, member: Option<&str>) -> Imported {
    let known = match member {
        None => MODULES.iter().position(|&own| own == module).map(|module| PyValue::Module(module as u8)),
        Some(name) => match math::CONSTANTS.iter().find(|(own, _)| *own == name && module == "math") {
            Some(&(_, constant)) => Some(PyValue::Float(constant)),
            None => find(name, |owner| matches!(owner, Owner::Module(own) if own == module)).map(PyValue::Native),
        },
    };
    let name = || member.map_or(module.into(), |member| format!("{module}.{member}"));
    known.map_or_else(|| Imported::Lacking(name()), Imported::Known)
}

/// The line that would bring a name which a program has used without importing it.
pub fn import_line(name: &str) -> Option<String> {
    if MODULES.contains(&name) {
        return Some(format!("import {name}"));
    }
    let module = MODULES.iter().find(|module| name.len() > 2 && members(module).any(|member| member == name))?;
    Some(format!("from {module} import {name}"))
}

/// The object of a method's receiver, unless its items are forgotten.
#[inline(always)]
fn own(machine: &Machine, receiver: PyValue) -> Flow<super::values::Id> {
    machine.unveiled(receiver.id().unwrap_or_default())
}

/// What `*` has collected.
fn further(machine: &Machine, tuple: PyValue) -> Vec<PyValue> {
    machine.heap[tuple.id().unwrap_or_default()].items.clone()
}
