//! The Fluent files of `www/text`, built into the program.

use super::{Lang, numbers};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::OnceCell;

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
    area!("casino"),
    area!("casino-page"),
    area!("go-fish-game"),
    area!("lab"),
    area!("dice"),
    area!("doors"),
    area!("coins"),
    area!("skulls"),
    area!("go-fish"),
    area!("hints"),
    area!("page"),
    area!("share"),
    area!("workshop"),
    #[cfg(not(target_arch = "wasm32"))]
    area!("cli"),
];

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLES: [OnceCell<Bundle>; 3] = const { [OnceCell::new(), OnceCell::new(), OnceCell::new()] };
}

fn load(lang: Lang) -> Bundle {
    let mut bundle = Bundle::new(vec![lang.code().parse().unwrap_or_default()]);
    // Isolation marks would end up in copied text, and all three languages run left to right.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(match lang {
        Lang::En => |value, _| grouped(Lang::En, value),
        Lang::Sk => |value, _| grouped(Lang::Sk, value),
        Lang::Hr => |value, _| grouped(Lang::Hr, value),
    }));
    for area in AREAS {
        let resource = FluentResource::try_new(area[lang as usize].to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

fn grouped(lang: Lang, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => {
            Some(numbers::integer(lang, &(number.value as i64).into(), numbers::Digits::Readable))
        }
        _ => None,
    }
}

/// Words a message. A missing message or value stops a debug build, so that tests find it.
pub fn format(lang: Lang, key: &str, args: Option<&FluentArgs>) -> String {
    BUNDLES.with(|bundles| {
        let bundle = bundles[lang as usize].get_or_init(|| load(lang));
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(lang != Lang::En, "no message {key}");
            return if lang == Lang::En { key.to_owned() } else { format(Lang::En, key, args) };
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, args, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key} in {}: {errors:?}", lang.code());
        text
    })
}
