//! "Why?": the probability tree, and the paths to an outcome with their sum.

use super::{ProgramUi, charts, run_view};
use crate::app::panels::{PictureFormat, picture};
use crate::app::parts::{CodeAccess, Panel};
use crate::findings::{Answer, OpenTree, Request, Role, TreeNode, TreePart};
use crate::message::Value;
use crate::present::formula::{Step, Term};
use crate::teach::program::{Quantity, QuantityKind, TreePicture, Working};
use maud::{Markup, html};

const MOST_CHOICES: usize = 200;

pub fn view(own: ProgramUi) -> Markup {
    let ProgramUi { ui, lab, .. } = own;
    let idea = lab.code.classic().map(|game| ui.say(&game.words("idea")));
    html! {
        @if let Some(idea) = idea { p.rules data-idea { (idea) } }
        @if !ui.cx.options.shows(Panel::Chart) { (charts::choice(own)) }
        p.rules { (ui.word("tree-lead")) }
        div.stack #tree tabindex="-1" {
            @match (lab.tree.shown(), lab.tree.error()) {
                (_, Some(error)) => (ui.alert(error)),
                (Some((request, order, part)), _) => (tree(own, request, order, part)),
                _ => (ui.waiting()),
            }
        }
        div.stack #paths tabindex="-1" { (outcome_choice(own)) (working(own).unwrap_or_default()) }
    }
}

fn tree(own: ProgramUi, request: &Request, order: &OpenTree, part: &TreePart) -> Markup {
    let ProgramUi { ui, lab, .. } = own;
    let source = if lab.code.access() == CodeAccess::Hide { "" } else { &request.source };
    let title =
        own.wording.name(&order.question).map(|name| msg!("program-named", what = msg!("tree-title"), name = name));
    let title = ui.say(&title.unwrap_or(msg!("tree-title")));
    let toggle = |node: &TreeNode| {
        let (path, opens) = (node.path.clone(), node.rows.is_none());
        ui.on(move |lab, _| lab.tree.toggle(&path, opens))
    };
    let drawing = TreePicture { part, source, title: &title, lang: ui.lang, toggle: Some(&toggle) }.draw();
    let save = |format: PictureFormat| {
        let (source, title) = (source.to_owned(), title.clone());
        ui.on(move |lab, cx| {
            if let Some((.., part)) = lab.tree.shown() {
                format.save(
                    "tree",
                    &TreePicture { part, source: &source, title: &title, lang: cx.lang, toggle: None }.draw(),
                    cx,
                );
            }
        })
    };
    let svg = html! { div.scroll.tree tabindex="0" role="group" aria-label=(drawing.name) { (drawing.interactive()) } };
    let is_marked = part.nodes.iter().flat_map(|node| node.rows.iter().flatten()).any(|row| row.is_watched);
    let is_root_open = part.nodes[0].rows.is_some();
    html! {
        figure { (picture(&drawing, svg, &save)) }
        @if part.has_stand_ins { p.muted.rules { (ui.word("tree-stand-ins")) } }
        @if ui.cx.options.shows(Panel::Simulation) {
            p.no-print { (ui.button("walk", "again", &ui.word("tree-walk"), ui.on(|lab, cx| lab.add_trials(1, cx)))) }
            (run_view::watched(own).unwrap_or_default())
            @if order.watched.is_some() && !is_marked && is_root_open { p.muted { (ui.word("tree-no-path")) } }
        }
    }
}

fn outcome_choice(own: ProgramUi) -> Markup {
    let (ProgramUi { ui, results, .. }, chosen) = (own, own.lab.explained_outcome());
    let Some(quantity) = own.followed() else { return html! {} };
    let Some(listed) = results.outcomes(&quantity.question) else { return html! {} };
    let mut outcomes: Vec<Answer> =
        listed.list.iter().filter_map(|own| own.outcome.clone()).take(MOST_CHOICES).collect();
    outcomes.extend(chosen.clone().filter(|chosen| !outcomes.contains(chosen)));
    let choice = |(at, outcome): (usize, &Answer)| (at.to_string(), ui.lang.show(&outcome.name()));
    let none = quantity.outcome().is_none().then(|| (String::new(), ui.word("why-choose")));
    let choices: Vec<_> = none.into_iter().chain(outcomes.iter().enumerate().map(choice)).collect();
    let place = outcomes.iter().position(|outcome| Some(outcome) == chosen.as_ref()).map(|at| at.to_string());
    let choose = ui
        .on_text(move |lab, _, at| lab.choose_outcome(at.parse().ok().and_then(|at: usize| outcomes.get(at).cloned())));
    ui.select("outcome", &ui.word("why-paths-to"), &choices, &place.unwrap_or_default(), choose)
}

/// None until the tree and the figures are of one game.
fn working(own: ProgramUi) -> Option<Markup> {
    let ProgramUi { ui, lab, results, .. } = own;
    let (_, order, part) = lab.tree.shown().filter(|(request, ..)| **request == results.request)?;
    let figures = results.exact()?.question(&order.question)?;
    let mut working = Working::of(figures, order.outcome.as_ref(), &part.paths);
    working.steps.extend(own.followed().and_then(|quantity| share_step(own, quantity)));
    let last = if figures.role == Role::Outcome { msg!("column-chance") } else { msg!("experiment-increase") };
    let headings = [msg!("why-draws"), msg!("why-product"), last].map(Value::from);
    Some(html! {
        @if !working.paths.is_empty() {
            div.scroll.paths tabindex="0" role="group" aria-label=(ui.word("why-paths")) {
                table {
                    thead { tr { @for heading in &headings { th scope="col" { (ui.lang.show(heading)) } } } }
                    tbody { @for path in &working.paths { tr { @for value in path { td { (ui.value(value)) } } } } }
                }
            }
        }
        (ui.steps(&working.steps, &|picture| picture.draw(ui.lang, ui.cx.width)))
    })
}

fn share_step(own: ProgramUi, quantity: &Quantity) -> Option<Step> {
    let (QuantityKind::ShareOf(whole), exact) = (&quantity.kind, own.results.exact()?) else { return None };
    let mean = |name: &str| Some(Term::from(&exact.question(name)?.main()?.exact()?.clone().into()));
    let share = quantity.exact_in(Some(exact)).exact()?.clone().into();
    let text = msg!("why-share", part = quantity.question.as_str(), whole = whole.as_str());
    Some(Step::shows(text, mean(&quantity.question)?.over(mean(whole)?).comes_to(&share)))
}
