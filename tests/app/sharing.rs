use super::{Page, after, between};
use kocka_lib::app::Link;

fn shared_link(page: &Page) -> Option<String> {
    let markup = page.markup();
    let snippet = markup.split_once("data-snippet=\"link\"")?.1;
    Some(between(after(snippet, "<pre"), ">\n", "<").replace("&amp;", "&"))
}

fn steps(page: &Page) -> Vec<String> {
    let links = page.0.link.pairs.iter().filter(|(name, _)| name == "link");
    links.map(|(_, link)| Link::parse(link).view).collect()
}

#[test]
fn a_site_is_understood_as_people_type_it() {
    let mut page = Page::at("doors");
    page.share();
    for typed in [
        "school.example/kocka",
        " https://school.example/kocka/ ",
        "https://school.example/kocka/index.html#dice?n=3",
        "school.example/kocka/kocka.html",
    ] {
        assert_eq!(shared_link(page.fill("site", typed)).unwrap(), "https://school.example/kocka/#doors", "{typed}");
    }
    for typed in ["", "https://", "javascript://x", "file:///home/kocka", "my school"] {
        assert_eq!(shared_link(page.fill("site", typed)), None, "{typed}");
    }
}

#[test]
fn a_lesson_is_shared_for_reading() {
    let mut page = Page::at("lesson?link=dice&edit=1");
    let link = shared_link(page.share().fill("site", "school.example")).unwrap();
    assert_eq!(link, "https://school.example/#lesson?link=dice");
}

#[test]
fn reading_another_lesson_leaves_the_draft_alone() {
    let mut page = Page::at("dice");
    page.share().click("add-to-lesson");
    page.0.load("lesson?link=skulls");
    assert_eq!(steps(&page), ["skulls"]);
    page.0.load("doors");
    assert_eq!(steps(page.share().click("add-to-lesson")), ["dice", "doors"]);

    let reloaded = Page::on(page.0.host.clone(), "lesson");
    assert_eq!(steps(&reloaded), ["dice", "doors"]);
}

#[test]
fn a_lesson_opened_for_editing_can_be_extended() {
    let mut page = Page::at("lesson?link=skulls");
    page.click("edit-lesson").0.load("coins");
    assert_eq!(steps(page.share().click("add-to-lesson")), ["skulls", "coins"]);
}
