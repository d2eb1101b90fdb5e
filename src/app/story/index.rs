//! The ways into the stories, and out of them.

use super::{SCREEN, effort, story_link};
use crate::app::parts::{AnyUi, Link, Screen, Widgets};
use crate::model::Problem;
use crate::present::picture::draw_all;
use crate::teach::story::{STORIES, Story};
use maud::{Markup, html};

pub struct StoryIndex;

impl Screen for StoryIndex {
    fn link(&self) -> Link {
        Link::to(SCREEN.name)
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        html! {
            div.stack { (ui.heading(&ui.word("story-title"))) p.rules { (ui.word("story-lead")) } } (story_cards(ui))
        }
    }
}

/// A card for each problem, in the stories' order. One without a story leads to its lab.
pub fn story_cards(ui: &Widgets) -> Markup {
    let problems = &ui.cx.problems;
    let told = STORIES.iter().filter_map(|story| problems.named(story.problem).ok());
    let untold = problems.listed().iter().filter(|problem| Story::of(problem.name()).is_none());
    html! { div.problem-cards #labs { @for problem in told.chain(untold) { (card(ui, problem)) } } }
}

fn card(ui: &Widgets, problem: &Problem) -> Markup {
    let (story, lab) = (Story::of(problem.name()), Link::to(problem.name()));
    let progress = story.map(|story| match effort::steps_done(story, &ui.cx.store).len() {
        0 => msg!("story-start"),
        done if done == story.steps.len() => msg!("story-finished"),
        done => msg!("story-go-on", done = done, steps = story.steps.len()),
    });
    let picture = if problem.picture.is_empty() { std::slice::from_ref(&problem.emblem) } else { &problem.picture };
    let content = html! {
        span.picture { (draw_all(picture)) }
        strong { (ui.say(&problem.title)) }
        @if let Some(teaser) = &problem.teaser { span { (ui.say(teaser)) } }
        @if let Some(progress) = progress { span.call { (ui.say(&progress)) } }
    };
    let lab_label = html! { (ui.word("story-lab")) span.unseen { ": " (ui.say(&problem.title)) } };
    html! {
        div.problem-card data-problem=(problem.name()) {
            (ui.link_to(story.map_or(lab.clone(), story_link), "teaser", content))
            @if story.is_some() { (ui.link_to(lab, "to-lab", lab_label)) }
        }
    }
}

/// After the last step.
pub fn ways_on(ui: &Widgets, story: &Story) -> Markup {
    let way = |link: Link, key: &str| ui.link_to(link, "button", html! { (ui.word(key)) " →" });
    let following = STORIES.iter().skip_while(|other| other.problem != story.problem).nth(1);
    let another = |next: &Story| {
        let label = ui.say(&msg!("story-another", title = ui.title_of(next.problem)));
        ui.link_to(story_link(next), "button", html! { (label) " →" })
    };
    html! {
        div.stack #ways-on {
            h2 { (ui.word("story-end")) }
            (way(Link::to(story.problem), "story-to-lab"))
            @if let Some(workshop) = story.workshop {
                (way(Link::parse(workshop), "story-to-workshop"))
            } @else {
                (way(Link::to("workshop"), "story-to-any-workshop"))
            }
            @if let Some(next) = following { (another(next)) }
        }
    }
}
