//! What a script is taken to mean, with the controls that change that.

use super::ProgramLab;
use crate::app::parts::{CodeAccess, Context, Ui};
use crate::findings::{ExperimentForm, Role, all_questions};
use crate::input::{LINK_LIMIT, excerpt, quoted};
use crate::message::Value;
use maud::{Markup, html};

pub fn view(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    html! { div.stack #understood { (loop_choice(ui, lab)) (input_box(ui, lab)) (share_choice(ui, lab)) } }
}

fn loop_choice(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let (outline, chosen) = (lab.outline(), lab.code.chosen_loop);
    let loops = outline.map_or(&[][..], |outline| &outline.loops);
    let taken = match outline.map(|outline| outline.form) {
        Some(ExperimentForm::Script { line }) => line,
        Some(ExperimentForm::Program) if !loops.is_empty() || chosen.is_some() => 0,
        Some(ExperimentForm::Program) => return html! { p.muted { (ui.word("experiment-program")) } },
        _ if chosen.is_some() => 0,
        _ => return html! {},
    };
    let choice = |line: u32| {
        let code = lab.code.text().lines().nth(line as usize - 1).unwrap_or("").trim();
        let code = if lab.code.access() == CodeAccess::Hide { String::new() } else { format!(": {}", quoted(code)) };
        (line.to_string(), ui.say(&msg!("program-loop-at", line = line, code = code)))
    };
    let mut choices: Vec<_> = loops.iter().map(|lines| choice(*lines.start())).collect();
    choices.push(("0".into(), ui.word("program-no-loop")));
    choices.extend(chosen.filter(|&line| line > 0 && loops.iter().all(|lines| *lines.start() != line)).map(choice));
    choices.extend(chosen.map(|_| (String::new(), ui.word("program-loop-automatic"))));
    let choose = ui.on_text(|lab, _, line| lab.code.chosen_loop = line.parse().ok());
    let context = outline.map(|outline| &outline.context).filter(|context| !context.is_empty());
    let context = context.map(|context| Value::list(context.iter().map(|(name, value)| format!("{name} = {value}"))));
    html! {
        (ui.select("loop", &ui.word("program-one-trial"), &choices, &chosen.unwrap_or(taken).to_string(), choose))
        @if let Some(values) = context { p.muted { (ui.say(&msg!("experiment-first-run", values = values))) } }
    }
}

fn input_box(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let is_missed = lab.error().is_some_and(|error| error.kind() == "no-input");
    let is_wanted = is_missed || lab.code.text().contains("input(") || !lab.code.input.is_empty();
    let set = ui.on_text(|lab, _, input| lab.code.input = input);
    html! {
        @if is_wanted { (ui.lines_field("data", "input", &ui.word("program-input"), &lab.code.input, set)) }
        @if lab.code.input.len() > LINK_LIMIT { (ui.alert(&error!("link-too-long", limit = LINK_LIMIT))) }
    }
}

fn share_choice(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let Some(results) = lab.shown() else { return html! {} };
    let questions = all_questions(results.exact(), Some(&results.run.tally));
    let counters: Vec<_> =
        questions.iter().filter(|(own, _)| own.role == Role::Counter).map(|(own, _)| &own.name).collect();
    let [first, second, ..] = counters[..] else { return html! {} };
    let choices: Vec<_> = counters.iter().map(|&name| (name.clone(), excerpt(name))).collect();
    let share = lab.wish.share.clone().filter(|share| share.iter().all(|name| counters.contains(&name)));
    // A share is the smaller of the two over the larger.
    let size = |name: &String| {
        Some(questions.iter().find(|(own, _)| own.name == *name)?.1?.estimate(&results.run.tally)?.value)
    };
    let usual = if size(first) > size(second) { [second, first] } else { [first, second] }.map(String::clone);
    let toggle = ui.on_text(move |lab, cx, on| lab.set_share((!on.is_empty()).then(|| usual.clone()), cx));
    let select = |at: usize, name: &str, share: &[String; 2]| {
        let (former, other) = (share[at].clone(), share[1 - at].clone());
        let choose = ui.on_text(move |lab, cx, name| {
            // Choosing the other one's counter swaps the two.
            let mut share = [if name == other { former.clone() } else { other.clone() }, name];
            share.rotate_left(1 - at);
            lab.set_share(Some(share), cx);
        });
        ui.select(name, &ui.word(&format!("program-{name}")), &choices, &share[at], choose)
    };
    html! {
        (ui.checkbox("as-share", &ui.word("program-as-share"), share.is_some(), toggle))
        @if let Some(share) = &share { div.row { (select(0, "share-part", share)) (select(1, "share-whole", share)) } }
    }
}

impl ProgramLab {
    fn set_share(&mut self, share: Option<[String; 2]>, cx: &mut Context) {
        (self.wish.share, self.followed, self.quiz) = (share, None, None);
        self.wish.shorten();
        self.replay(self.wish.trials, cx);
    }
}
