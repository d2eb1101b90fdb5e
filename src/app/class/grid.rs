//! The pupils by the levels. A cell opens its explanation right under its row.

use super::ClassView;
use super::roster::Pupil;
use crate::app::judging::explain;
use crate::app::parts::{Ui, Widgets};
use crate::casino::Verdict;
use crate::class::{Gradebook, Marks};
use maud::{Markup, html};

/// The words that every row needs.
struct GridWords {
    verdicts: Vec<(Verdict, String)>,
    waiting: String,
}

pub fn view(ui: &Ui<ClassView>, class: &ClassView, book: &Gradebook) -> Markup {
    let verdicts = Verdict::ALL.iter().map(|&verdict| (verdict, ui.say(&verdict.name()))).collect();
    let words = GridWords { verdicts, waiting: ui.word("class-waiting") };
    let levels = &class.roster.levels;
    html! {
        table.marks.one-level[levels.len() == 1] #marks {
            caption.unseen { (ui.word("class-grid")) }
            thead {
                tr {
                    th.pupil scope="col" { (ui.word("class-pupil")) }
                    @for level in levels { th.level scope="col" { (level) } }
                    th.points scope="col" { (ui.word("class-points")) }
                    th.remarks scope="col" { (ui.word("class-remarks")) }
                }
            }
            tbody { @for index in 0..class.roster.pupils.len() { (row(ui, class, index, &words)) } }
            tfoot {
                tr {
                    th.pupil scope="row" { (ui.word("class-passes")) }
                    @for level in 0..levels.len() { td.level { (book.passes(level)) } }
                    td.points {} td.remarks {}
                }
            }
        }
        (legend(class, &words))
    }
}

fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "✓",
        Verdict::TooFewHits | Verdict::WeakGuesses | Verdict::WrongAnswer => "✗",
        Verdict::TimeLimit => "∞",
        Verdict::Crashed | Verdict::BadOutput => "!",
        Verdict::CompileError | Verdict::NotAProgram => "–",
    }
}

/// Of the signs that are in the grid.
fn legend(class: &ClassView, words: &GridWords) -> Markup {
    let all_marks = || class.roster.pupils.iter().filter_map(|pupil| pupil.marks.as_ref());
    let has =
        |marks: &Marks, verdict| (0..class.roster.levels.len()).any(|level| marks.verdict(level) == Some(verdict));
    let used: Vec<_> =
        words.verdicts.iter().filter(|(verdict, _)| all_marks().any(|marks| has(marks, *verdict))).collect();
    let mut signs: Vec<_> = used.iter().map(|(verdict, _)| (sign(*verdict), *verdict)).collect();
    signs.dedup_by_key(|(sign, _)| *sign);
    let meaning = |wanted| {
        let names = used.iter().filter(|(verdict, _)| sign(*verdict) == wanted).map(|(_, name)| name.as_str());
        names.collect::<Vec<_>>().join(", ")
    };
    html! {
        p.signs { @for (sign, verdict) in signs { span { b data-sign=(verdict.code()) { (sign) } (meaning(sign)) } } }
    }
}

fn row(ui: &Ui<ClassView>, class: &ClassView, index: usize, words: &GridWords) -> Markup {
    let (pupil, levels) = (&class.roster.pupils[index], &class.roster.levels);
    let (name, marks) = (&pupil.submission.name, pupil.marks.as_ref());
    let shown = class.shown.as_ref().filter(|(key, _)| *key == pupil.key).map(|(_, level)| *level);
    let cell = |(level, level_name): (usize, &String)| {
        let Some(verdict) = marks.and_then(|marks| marks.verdict(level)) else {
            return html! { td.level { span.unseen { (words.waiting) } } };
        };
        let chosen = Some((pupil.key.clone(), level)).filter(|_| shown != Some(level));
        let show = ui.on(move |class, _| class.shown.clone_from(&chosen));
        let word = &words.verdicts[verdict as usize].1;
        html! {
            td.level {
                button type="button" data-level=(level_name) data-verdict=(verdict.code()) data-click=(show)
                    aria-expanded=(shown == Some(level)) title=(word)
                    aria-label={ (name) ", " (level_name) ": " (word) } {
                    (sign(verdict))
                }
            }
        }
    };
    let last = marks.filter(|_| pupil.is_final);
    let kinds = last.map(|marks| marks.mistakes().iter().map(|mistake| mistake.kind()).collect::<Vec<_>>().join(" "));
    html! {
        tr id=(pupil.key) data-pupil=(name) data-points=[last.map(Marks::points)] data-mistakes=[kinds]
            aria-busy=[class.marking.is_at(index).then_some(true)] {
            th.pupil scope="row" { (name) small { (pupil.submission.file_name()) } }
            @for level in levels.iter().enumerate() { (cell(level)) }
            td.points { @if let Some(marks) = last { (marks.points()) } }
            td.remarks { @if let Some(marks) = last { (marks.remarks(ui.lang)) } }
        }
        @if let Some((level, marks)) = shown.zip(marks) {
            tr.opened { td colspan=(levels.len() + 3) { (opened(ui, pupil, marks, level)) } }
        }
    }
}

fn opened(ui: &Ui<ClassView>, pupil: &Pupil, marks: &Marks, level: usize) -> Markup {
    let key = pupil.key.clone();
    let remove = ui.on(move |class, cx| class.change_class(|roster, store| roster.remove(&key, store), cx));
    let at_line = |line: u32| html! { span.muted { (ui.say(&msg!("class-line", line = line))) } };
    html! {
        div.panel.stack #explanation {
            @match marks {
                Marks::Refused(error) => p data-kind=(error.kind()) { (ui.lang.tell(error)) },
                Marks::NotCompiled(compilation) => (explain::compilation(ui, compilation, &|_| html! {})),
                Marks::Examined(examination) => (explain::row(ui, examination, &examination.rows[level], &at_line)),
            }
            @if let Ok(program) = pupil.submission.file.program() {
                div.minor { (ui.section("source", &ui.word("class-source"), &|| source(ui, program.bytes))) }
            }
            p { (ui.button("remove-pupil", "quiet", &ui.word("class-remove"), remove)) }
        }
    }
}

fn source(ui: &Widgets, bytes: &[u8]) -> Markup {
    let text = String::from_utf8_lossy(bytes);
    let numbered: Vec<_> = (1..).zip(text.lines()).map(|(number, line)| format!("{number:3}  {line}")).collect();
    ui.listing(&ui.word("class-source"), &numbered.join("\n"))
}
