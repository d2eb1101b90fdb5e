//! The Fluent files of `www/text`. The command has them built in. The page loads only the language
//! that it shows, since all three would be a fifth of its size. The words of experiments, the library, the workshop
//! and the class are *late*: it loads them when a view first needs them.

use super::{Lang, numbers};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::OnceCell;
use std::rc::Rc;

macro_rules! area {
    ($name:literal) => {
        [
            include_str!(concat!("../../www/text/en/", $name, ".ftl")),
            include_str!(concat!("../../www/text/sk/", $name, ".ftl")),
            include_str!(concat!("../../www/text/hr/", $name, ".ftl")),
        ]
    };
}

const AREAS: &[[&str; 3]] = &[
    area!("common"),
    area!("input"),
    area!("experiment"),
    area!("experiment-errors"),
    area!("experiment-page"),
    area!("experiment-sheets"),
    area!("library"),
    area!("casino"),
    area!("casino-page"),
    area!("judge"),
    area!("go-fish-game"),
    area!("lab"),
    area!("dice"),
    area!("doors"),
    area!("coins"),
    area!("skulls"),
    area!("go-fish"),
    area!("hints"),
    area!("stage"),
    area!("diagrams"),
    area!("slips"),
    area!("tasks"),
    area!("story"),
    area!("story-doors"),
    area!("story-dice"),
    area!("story-coins"),
    area!("story-skulls"),
    area!("story-go-fish"),
    area!("page"),
    area!("share"),
    area!("mistakes"),
    area!("workshop"),
    area!("workshop-cpp"),
    area!("class"),
    area!("cli"),
    area!("cli-casino"),
];

struct Catalog {
    bundle: FluentBundle<Rc<FluentResource>>,
    resource: Rc<FluentResource>,
}

thread_local! {
    static CATALOGS: [OnceCell<Catalog>; 3] = const { [OnceCell::new(), OnceCell::new(), OnceCell::new()] };
    static LATE_CATALOGS: [OnceCell<Catalog>; 3] = const { [OnceCell::new(), OnceCell::new(), OnceCell::new()] };
}

impl Lang {
    /// The language's files as one text. Whatever does not call this is built without them.
    pub fn built_in_messages(self) -> String {
        AREAS.iter().map(|area| area[self as usize]).collect()
    }

    pub fn provide_late_messages(self, source: String) {
        LATE_CATALOGS.with(|catalogs| {
            catalogs[self as usize].get_or_init(|| load(self, source));
        });
    }

    /// Natively they are among the others.
    pub fn has_late_messages(self) -> bool {
        cfg!(not(target_arch = "wasm32")) || LATE_CATALOGS.with(|catalogs| catalogs[self as usize].get().is_some())
    }

    /// Whether all of its messages are at hand.
    pub fn is_whole(self) -> bool {
        cfg!(not(target_arch = "wasm32")) || (self.is_provided() && self.has_late_messages())
    }

    /// In wasm, this must come before the language's first use.
    pub fn provide_messages(self, source: String) {
        CATALOGS.with(|catalogs| {
            catalogs[self as usize].get_or_init(|| load(self, source));
        });
    }

    /// What was provided, for passing on to a worker.
    pub fn provided_messages(self) -> Option<String> {
        CATALOGS.with(|catalogs| Some(catalogs[self as usize].get()?.resource.source().to_owned()))
    }

    pub fn is_provided(self) -> bool {
        CATALOGS.with(|catalogs| catalogs[self as usize].get().is_some())
    }
}

fn load(lang: Lang, source: String) -> Catalog {
    let mut bundle = FluentBundle::new(vec![lang.code().parse().unwrap_or_default()]);
    // Isolation marks would end up in copied text, and all three languages run left to right.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(match lang {
        Lang::En => |value, _| grouped(Lang::En, value),
        Lang::Sk => |value, _| grouped(Lang::Sk, value),
        Lang::Hr => |value, _| grouped(Lang::Hr, value),
    }));
    let resource = Rc::new(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
    bundle.add_resource_overriding(resource.clone());
    Catalog { bundle, resource }
}

fn grouped(lang: Lang, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => {
            Some(numbers::integer(lang, &(number.value as i64).into(), numbers::Digits::Readable))
        }
        _ => None,
    }
}

/// Words a message, or with `KEY.NAME` its attribute.
/// A missing message or value stops a debug build, so that tests find it.
pub fn format(lang: Lang, key: &str, args: Option<&FluentArgs>) -> String {
    #[cfg(not(target_arch = "wasm32"))]
    if !lang.is_provided() {
        lang.provide_messages(lang.built_in_messages());
    }
    let mut errors = Vec::new();
    let (name, attribute) = key.split_once('.').unzip();
    let text = [&CATALOGS, &LATE_CATALOGS].into_iter().find_map(|catalogs| {
        catalogs.with(|catalogs| {
            let bundle = &catalogs[lang as usize].get()?.bundle;
            let message = bundle.get_message(name.unwrap_or(key))?;
            let pattern =
                attribute.map_or(message.value(), |attribute| Some(message.get_attribute(attribute)?.value()))?;
            Some(bundle.format_pattern(pattern, args, &mut errors).into_owned())
        })
    });
    debug_assert!(text.is_some() && errors.is_empty(), "{key} in {}: {errors:?}", lang.code());
    text.unwrap_or_else(|| key.to_owned())
}
