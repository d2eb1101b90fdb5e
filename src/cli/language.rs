//! Which language the command speaks.

use crate::text::Lang;
use std::env;

/// `--lang` wins. Without it JSON is English, so that a script gets the same on every computer.
pub fn choose(flag: Option<Lang>, json: bool) -> Lang {
    flag.unwrap_or_else(|| if json { Lang::En } else { of_system() })
}

fn of_system() -> Lang {
    let set = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().find_map(|name| env::var(name).ok().filter(|it| !it.is_empty()));
    let locale = match set.as_deref().and_then(|locale| locale.split(['.', '@']).next()) {
        // The library lets LANGUAGE overrule even these two, and on macOS and Windows it reads no variable.
        Some(name) if matches!(name, "C" | "POSIX") || !cfg!(target_os = "linux") => Some(name.to_owned()),
        _ => sys_locale::get_locale(),
    };
    locale.and_then(|locale| Lang::of_tag(&locale)).unwrap_or_default()
}
