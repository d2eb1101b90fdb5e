//! Chances as parts of one strip.

use super::px;
use crate::math::Fraction;
use crate::message::Message;
use crate::text::Lang;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

const HEIGHT: f64 = 54.0;

/// Its areas add up to 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AreaRow {
    pub title: Message,
    pub areas: Vec<Area>,
}

/// One or more equal parts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Area {
    pub name: Message,
    pub parts: u32,
    pub each: Fraction,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Own,
    Good,
    Better,
    Best,
    Idle,
}

impl AreaRow {
    pub(super) fn draw(&self, lang: Lang, width: f64) -> Markup {
        let mut left = 0.0;
        let mut draw_area = |area: &Area| {
            let (start, part, share) = (left, area.each.to_f64() * width, lang.show(&area.each.reduced().into()));
            left += part * f64::from(area.parts);
            let at = |place: f64| px(start + part * place);
            let cuts = (0..area.parts).filter(|&cut| cut == 0 || part >= 4.0);
            let cuts: String = cuts.map(|cut| format!("M{} 0V{HEIGHT}", at(cut.into()))).collect();
            html! {
                g class=(<&str>::from(area.tone)) {
                    rect.area x=(px(start)) width=(px(left - start)) height=(HEIGHT) {}
                    path.cut d=(cuts) {}
                    @for index in (0..area.parts).filter(|_| part >= share.len() as f64 * 8.5 + 2.0) {
                        text.share x=(at(f64::from(index) + 0.5)) y=(HEIGHT / 2.0) { (share) }
                    }
                }
            }
        };
        let areas = || self.areas.iter().filter(|area| area.parts > 0 && !area.each.is_zero());
        html! {
            p.strip-title { (lang.say(&self.title)) }
            svg.strip viewBox={ "0 0 " (width) " " (HEIGHT) } width=(width) height=(HEIGHT) aria-hidden="true" {
                @for area in areas() { (draw_area(area)) }
            }
            p.legend { @for area in areas() { (area.legend(lang)) } }
        }
    }
}

impl Area {
    fn legend(&self, lang: Lang) -> Markup {
        let words = msg!("diagram-area", name = self.name.clone(), parts = self.parts, each = self.each.reduced());
        html! { span { span.key.(<&str>::from(self.tone)) {} (lang.say(&words)) } }
    }
}
