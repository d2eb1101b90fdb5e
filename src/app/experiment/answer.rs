//! Each exact figure with its estimate, and what a reader should know about them.

use super::{ProgramLab, ProgramUi};
use crate::app::panels::figure_card;
use crate::app::parts::{Panel, Ui};
use crate::findings::{Answer, Knowledge};
use crate::message::Value;
use crate::present::{Figure, Unit};
use crate::simulate::Tally;
use crate::teach::program::{Quantity, QuantityKind, for_the_page};
use maud::{Markup, html};

impl ProgramUi<'_> {
    pub(super) fn figure(self, quantity: &Quantity) -> Figure {
        quantity.figure(self.wording.label(quantity), self.results.exact(), &self.results.run.tally)
    }

    /// What a figure's gauge is read with. It needs only the number of trials.
    pub(super) fn tally(self) -> Tally {
        Tally::numbered(self.results.run.tally.trials, Vec::new())
    }
}

pub fn view(own: ProgramUi) -> Markup {
    let ProgramUi { ui, lab, results, .. } = own;
    // The chart and the table have each outcome's chance.
    let has_card = |quantity: &&Quantity| match lab.is_revealed() {
        true => !matches!(quantity.kind, QuantityKind::Outcome(_)) || results.quantities().len() <= 4,
        false => own.followed() == Some(quantity),
    };
    let counted = results.exact().and_then(|exact| exact.counted.exact()).filter(|counted| !counted.is_one());
    let counted = counted.filter(|_| lab.is_revealed()).map(|counted| {
        let forms = Unit::Chance.forms(&counted.clone().into(), None);
        let chance: String = forms.iter().map(|(sign, value)| format!("{sign}{}", ui.lang.show(value))).collect();
        ui.say(&msg!("experiment-counted", chance = chance))
    });
    html! {
        div.figures aria-live="polite" aria-busy=(results.is_running()) {
            @for (index, quantity) in results.quantities().iter().filter(has_card).enumerate() {
                (card(own, quantity, index == 0))
            }
        }
        @if lab.is_revealed() { (likeliest(own).unwrap_or_default()) }
        @if let Some(counted) = counted { p.muted { (counted) } }
    }
}

fn likeliest(own: ProgramUi) -> Option<Markup> {
    let question = &own.followed()?.question;
    let outcomes = own.results.exact()?.question(question)?.likeliest()?;
    let (count, outcomes) = (outcomes.len(), Value::list(outcomes.into_iter().map(Answer::name)));
    let said = msg!("program-likeliest", count = count, outcomes = outcomes);
    let is_one_of_many = own.results.quantities().iter().any(|other| other.question != *question);
    let name = own.wording.name(question).filter(|_| is_one_of_many);
    let said = name.map_or(said.clone(), |name| msg!("program-named", what = name, name = said));
    Some(html! { p data-likeliest { (own.ui.say(&said)) } })
}

fn card(own: ProgramUi, quantity: &Quantity, is_main: bool) -> Markup {
    let (ProgramUi { ui, lab, results, .. }, figure, tally) = (own, own.figure(quantity), own.tally());
    let exact = || match (&figure.exact, quantity.exact_in(results.exact())) {
        (Some(exact), _) => ui.figure(&figure.key, figure.unit, exact, figure.gauge.read(&tally).as_ref()),
        _ if results.is_solving() => html! { span.muted.waiting { (ui.word("counting")) } },
        (_, bounds) => {
            let is_bounded = matches!(bounds, Knowledge::Between(..));
            html! {
                span.exact[is_bounded].muted[!is_bounded] data-figure=(figure.key) data-value="" {
                    (ui.say(&bounds.bounds_in_words(figure.unit)))
                }
            }
        }
    };
    let tally = Some(&tally).filter(|_| ui.cx.options.shows(Panel::Simulation));
    figure_card(ui, &figure, is_main, lab.is_revealed().then(exact), tally)
}

/// Where the lab is below the editor, this repeats the main figure or the error in sight of the typing.
pub fn glance(ui: &Ui<ProgramLab>, lab: &ProgramLab, shown: Option<ProgramUi>) -> Markup {
    let shown = shown.filter(|_| lab.is_revealed() && ui.cx.options.shows(Panel::Answer));
    let figure = shown.and_then(|own| Some((own.figure(own.followed()?), own.tally())));
    html! {
        div #glance .no-print aria-hidden="true" {
            @if let Some(error) = lab.error() {
                p.wrong { (ui.lang.tell(&for_the_page(error))) }
            } @else if let Some((figure, tally)) = figure {
                p.name { (ui.say(&figure.label)) }
                @if let Some(exact) = &figure.exact {
                    @let forms = figure.unit.forms(exact, None);
                    p.exact { @for (sign, form) in forms { span { (sign) (ui.show(form)) } } }
                } @else if let Some(estimate) = figure.gauge.read(&tally) {
                    p.played { "≈ " (ui.show(figure.unit.estimated(&estimate).0)) }
                }
            }
        }
    }
}

/// A note may name a chance, so it waits for the reveal.
pub fn notes(ProgramUi { ui, lab, results, .. }: ProgramUi) -> Markup {
    let notes: Vec<_> = results.notes().iter().filter(|_| lab.is_revealed()).map(for_the_page).collect();
    ui.notes(&notes)
}
