//! The stories as a reader meets them.

use super::stages::play_round;
use super::{Tab, between};
use kocka_lib::teach::story::{Activity, STORIES, Story};
use kocka_lib::text::Lang;

fn step(problem: &str, name: &str) -> Tab {
    let step = Story::of(problem).unwrap().steps.iter().position(|step| step.0 == name).unwrap();
    Tab::at(&format!("story?problem={problem}&step={}", step + 1))
}

fn is_done(tab: &Tab) -> bool {
    tab.shows("data-done=\"true\"")
}

fn choose<'a>(tab: &'a mut Tab, name: &str) -> &'a mut Tab {
    tab.call(&format!("data-choice=\"{name}\""), "data-click", "")
}

fn flaw(tab: &Tab) -> String {
    between(&tab.markup(), "class=\"flaw\" role=\"status\">", "</p>").to_owned()
}

/// Makes every mistake that the step knows first. None of them may finish it.
fn do_step(tab: &mut Tab, activity: &Activity) {
    match activity {
        Activity::Play(_, rounds) => (0..*rounds).for_each(|_| {
            assert!(!is_done(tab));
            play_round(tab);
        }),
        Activity::Guess(_, choices) => choices.iter().for_each(|choice| {
            if is_done(tab) {
                tab.click("step-again");
            }
            assert!(!choose(tab, choice.name).shows("data-outcome"), "a guess is not marked yet");
        }),
        Activity::Pile(_) => (0..3).for_each(|_| assert!(!is_done(tab) && tab.click("add-100").shows("showers"))),
        Activity::Sort(_) => drop(tab.click("sort")),
        Activity::Slide(sliders) => {
            let mut places = (0..=40).flat_map(|first| (0..=10).map(move |second| sliders.fitted(&[first, second])));
            for (slider, value) in sliders.sliders.iter().zip(places.find(|at| (sliders.is_goal)(at)).unwrap()) {
                tab.call(&format!("data-slider=\"{}\"", slider.name), "data-input", &value.to_string());
            }
        }
        Activity::Choose(_, choices) => {
            for choice in choices.iter().filter(|choice| !choice.is_right) {
                assert!(!flaw(choose(tab, choice.name)).is_empty() && !is_done(tab));
            }
            choose(tab, choices.iter().find(|choice| choice.is_right).unwrap().name);
        }
        Activity::Answer(puzzle) => {
            for slip in puzzle.slips.iter().filter(|slip| slip.value != puzzle.answer) {
                let reply = flaw(tab.fill("answer", &slip.value.to_string()).click("commit"));
                assert!(reply.len() > 50 && !is_done(tab), "{reply}");
            }
            assert!(tab.fill("answer", &puzzle.answer.to_string()).click("commit").shows("data-outcome=\"right\""));
        }
    }
}

#[test]
fn each_story_can_be_told_to_its_end_in_each_language_and_is_remembered() {
    for (story, lang) in STORIES.iter().flat_map(|story| Lang::ALL.map(|lang| (story, lang))) {
        let mut tab = Tab::at(&format!("story?problem={}&lang={}", story.problem, lang.code()));
        let mut recalls = 0;
        for step in 0..story.steps.len() {
            if step > 0 {
                tab.click("next-step");
            }
            let finding = lang.say(&story.words(step, "done")).lines().next().unwrap().to_owned();
            assert!(tab.link().contains(&format!("step={}", step + 1)) && !is_done(&tab) && !tab.shows(&finding));
            do_step(&mut tab, &story.activity(step));
            assert!(is_done(&tab) && tab.shows(&finding) && is_done(tab.reload()), "{}", tab.link());
            recalls += usize::from(tab.shows("data-guess"));
        }
        assert_eq!(recalls, 1, "{} settles the reader's guess once", story.problem);
        assert!(tab.shows(&format!("href=\"#{}?", story.problem)) && tab.shows("href=\"#workshop"));
    }
}

#[test]
fn a_link_without_a_step_leads_to_where_the_reader_left_off() {
    let mut tab = step("dice", "cases");
    assert!(tab.beside("story?problem=dice").link().ends_with("step=1"));
    assert!(tab.click("sort").beside("story?problem=dice").link().ends_with("step=5"));
    assert!(tab.beside("").shows("1 of 9 steps done"));
}

#[test]
fn rounds_on_the_start_view_count_for_the_story() {
    let mut tab = Tab::at("");
    for _ in 0..4 {
        play_round(&mut tab);
    }
    assert!(is_done(&tab.beside("story?problem=doors&step=1")));
}

#[test]
fn a_guess_is_recalled_where_it_is_proved() {
    let mut tab = step("skulls", "guess");
    assert!(!choose(&mut tab, "often").go("story?problem=skulls&step=4").click("sort").shows("data-guess"));
    assert!(tab.go("story?problem=skulls&step=6").fill("answer", "4").click("commit").shows("data-guess"));
    for (guess, words) in [("half", "“1/2”. Now you can see"), ("more", "“2/3”, and you were right")] {
        let mut tab = step("doors", "guess");
        assert!(choose(&mut tab, guess).go("story?problem=doors&step=4").click("sort").shows(words));
    }
}

#[test]
fn the_usual_wrong_answers_get_their_own_replies_in_stories_and_exercises() {
    let replies = [
        ("story?problem=doors&step=6", "1/2", "You have two choices"),
        ("story?problem=doors&step=6", "33.3 %", "the host never opens your door"),
        ("story?problem=dice&step=5", "1/11", "they are not equally likely"),
        ("story?problem=dice&step=5", "2/21", "each combination of numbers only once"),
        ("story?problem=coins&step=7", "2/5", "counted each sum once"),
        ("story?problem=go-fish&step=6", "5/9", "Only 29 places are left"),
        ("story?problem=go-fish&step=6", " ", "Type your answer first."),
        ("doors?n=3&k=1&exercise=2", "1/2", "the host never opens your door"),
    ];
    for (link, answer, reply) in replies {
        assert!(Tab::at(link).fill("answer", answer).click("commit").shows(reply), "{link} {answer}");
    }
    let (mut tab, reply) = (Tab::at("doors?n=3&k=1&predict=1"), "the host never opens your door");
    assert!(!tab.fill("answer", "50%").click("commit").shows(reply) && tab.click("reveal").shows(reply));
}

#[test]
fn the_answer_can_be_asked_for_only_after_a_try() {
    let mut tab = step("doors", "contest");
    assert!(!tab.shows("reveal") && !tab.fill("answer", "what?").click("commit").shows("reveal"));
    assert!(tab.fill("answer", "0.9").click("commit").click("reveal").shows("data-outcome=\"wrong\""));
}

#[test]
fn a_wrong_problem_or_step_is_named_and_leads_somewhere() {
    for (link, place) in
        [("story?problem=roulette", "problem-cards"), ("story?problem=dice&step=10", "data-step=\"1\"")]
    {
        let tab = Tab::at(link);
        assert!(tab.shows("role=\"alert\"") && tab.shows(place), "{link}");
    }
}

#[test]
fn the_skulls_lab_states_the_tasks_answer() {
    assert!(between(&Tab::at("skulls").markup(), "data-task-answer", "</p>").contains("H ≥ 3"));
}
