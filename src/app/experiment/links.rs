//! An experiment's link.

use super::ProgramLab;
use crate::app::parts::{CodeAccess, Context, Link};
use crate::input::excerpt;
use crate::simulate::DEFAULT_TRIALS;

/// It covers the link's names, the language and the seeded stream. A link without it has format 1.
pub const FORMAT: &str = "1";

/// No Python name has a hyphen, so a new option cannot take a parameter's name.
pub const FOLLOWED: &str = "chart-of";
pub const SWEPT: &str = "chart-over";
const SHARE: &str = "as-share";

pub const OPTIONS: [&str; 10] =
    ["format", "code", "name", "src", "loop", "drawn", CodeAccess::OPTION, FOLLOWED, SWEPT, SHARE];

pub fn check_format(link: &Link, cx: &mut Context) {
    if let Some(format) = link.get("format").filter(|format| *format != FORMAT) {
        cx.error = Some(error!("newer-link", format = excerpt(format)));
    }
}

pub fn share_in(link: &Link) -> Option<[String; 2]> {
    link.get(SHARE)?.split_once(',').map(|(part, whole)| [part.into(), whole.into()])
}

impl ProgramLab {
    /// `link` names the game.
    pub(super) fn link_with(&self, mut link: Link, trials: u64) -> Link {
        link.pairs.extend(self.values.in_link());
        (link.with_some(SHARE, self.wish.share.as_ref().map(|counters| counters.join(","))))
            .with_some(FOLLOWED, self.followed.as_ref())
            .with_some(SWEPT, self.sweep.chosen.as_ref())
            .with_some("seed", self.wish.seed.in_link())
            .with_some("trials", Some(trials).filter(|&trials| trials != DEFAULT_TRIALS && !self.predicts))
    }
}
