//! What a link may say about any view.

use super::Link;
use crate::input::{read_choice, read_one_of};
use crate::message::{Notice, Result};
use crate::text::Lang;
use strum::VariantArray;

/// On a projector a picture is drawn this wide and then stretched, which makes its type large too.
pub const PROJECTED_WIDTH: f64 = 400.0;

/// What `show` chooses from.
#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    Rules,
    Controls,
    Answer,
    Chart,
    Simulation,
    Table,
    Why,
    Exercises,
    Stage,
}

impl Panel {
    /// Its name in links, its message, and the name of its section.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn code(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// None follows the reader.
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub is_embed: bool,
    pub is_projected: bool,
    pub predicts: bool,
    /// None shows every panel.
    pub panels: Option<Vec<Panel>>,
}

impl Options {
    /// With those that the screens read themselves, since any view accepts them.
    pub const NAMES: [&str; 9] = ["lang", "theme", "seed", "trials", "input", "predict", "exercise", "show", "embed"];

    pub const PROJECTOR: &str = "projector";

    /// An experiment has no stage, and its own parameters may have any name.
    fn can_project(link: &Link) -> bool {
        link.view != "experiment"
    }

    /// A bad option is skipped, and the last such is given too.
    pub fn read(link: &Link) -> (Self, Option<Notice>) {
        let (mut options, mut error) = (Self::default(), None);
        for (name, value) in link.pairs.iter().filter(|(name, _)| name != Self::PROJECTOR || Self::can_project(link)) {
            error = options.set(name, value).err().or(error);
        }
        (options, error)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let flag =
            || read_choice(name, value, &["0", "1", "", "true", "false"]).map(|on| !["0", "false"].contains(&on));
        match name {
            "lang" => {
                let code = Lang::of_tag(value).map_or(value, |lang| lang.code());
                self.lang = Lang::of_tag(read_choice(name, code, &Lang::ALL.map(Lang::code))?);
            }
            "theme" => self.theme = read_choice(name, value, &["light", "dark"])?.parse().ok(),
            "embed" => self.is_embed = flag()?,
            Self::PROJECTOR => self.is_projected = flag()?,
            "predict" => self.predicts = flag()?,
            "show" => {
                let panels = value.split(',').map(|panel| read_one_of(name, panel, Panel::VARIANTS, Panel::code));
                self.panels = Some(panels.collect::<Result<_>>()?);
            }
            _ => {}
        }
        Ok(())
    }

    /// The link with these options at its end, in place of its own.
    pub fn apply(&self, mut link: Link) -> Link {
        let options = [
            ("predict", self.predicts.then(|| "1".into())),
            (
                "show",
                self.panels
                    .as_ref()
                    .map(|panels| panels.iter().map(|panel| panel.code()).collect::<Vec<_>>().join(",")),
            ),
            ("lang", self.lang.map(|lang| lang.code().into())),
            ("theme", self.theme.map(|theme| theme.code().into())),
            ("embed", self.is_embed.then(|| "1".into())),
        ];
        let projector = Self::can_project(&link).then(|| (Self::PROJECTOR, self.is_projected.then(|| "1".into())));
        for (name, value) in options.into_iter().chain(projector) {
            link.remove(name);
            link.put(name, value);
        }
        link
    }

    /// What goes along to another view.
    pub fn carried_to(&self, link: Link) -> Link {
        let panels = Self::read(&link).0.panels;
        Self { panels, ..self.clone() }.apply(link)
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.panels.as_ref().is_none_or(|panels| panels.contains(&panel))
    }
}

/// What a reader may do with an experiment's code.
#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CodeAccess {
    Hide,
    Read,
    Edit,
}

impl CodeAccess {
    pub const OPTION: &str = "show-code";

    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn chosen_in(link: &Link) -> Result<Option<Self>> {
        link.get(Self::OPTION).map(|text| read_one_of(Self::OPTION, text, Self::VARIANTS, Self::code)).transpose()
    }

    /// Unless the link chooses.
    pub fn usual(is_of_library: bool) -> Self {
        if is_of_library { Self::Read } else { Self::Edit }
    }
}

/// A seed, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seed {
    /// The link names none, so the screen chose.
    Unnamed(u64),
    Named(u64),
    /// Drawn for `seed=random`. The link goes on saying so, and a reload keeps the number.
    Random(u64),
}

impl Seed {
    pub fn number(self) -> u64 {
        let (Self::Unnamed(number) | Self::Named(number) | Self::Random(number)) = self;
        number
    }

    pub fn in_link(self) -> Option<String> {
        match self {
            Self::Unnamed(_) => None,
            Self::Named(number) => Some(number.to_string()),
            Self::Random(_) => Some("random".into()),
        }
    }
}
