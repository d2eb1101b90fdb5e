use super::tab::unescaped;
use super::{Tab, after, between};

fn shared_link(tab: &Tab) -> Option<String> {
    let markup = tab.markup();
    let snippet = markup.split_once("data-snippet=\"link\"")?.1;
    Some(unescaped(between(after(snippet, "<pre"), ">\n", "<")))
}

fn sharing(fragment: &str) -> Tab {
    let mut tab = Tab::at(fragment);
    tab.toggle("share").fill("site", "school.example");
    tab
}

#[test]
fn a_site_is_understood_as_people_type_it() {
    let mut tab = sharing("doors");
    for typed in [
        "school.example/kocka",
        " https://school.example/kocka/ ",
        "https://school.example/kocka/index.html#dice?n=3",
        "school.example/kocka/kocka.html",
    ] {
        assert_eq!(shared_link(tab.fill("site", typed)).unwrap(), "https://school.example/kocka/#doors", "{typed}");
    }
    for typed in ["", "https://", "javascript://x", "file:///home/kocka", "my school"] {
        assert_eq!(shared_link(tab.fill("site", typed)), None, "{typed}");
    }
}

#[test]
fn a_lesson_is_shared_for_reading() {
    let link = shared_link(&sharing("lesson?link=dice&edit=1")).unwrap();
    assert_eq!(link, "https://school.example/#lesson?format=1&title=&text=&link=dice");
}

#[test]
fn what_is_changed_in_the_preview_is_shared() {
    let mut tab = sharing("dice");
    tab.call("id=\"preview\"", "data-change", "dice?n=9&lang=en").fill("share-predict", "on");
    assert_eq!(shared_link(&tab).unwrap(), "https://school.example/#dice?n=9&predict=1");
    assert!(tab.shows("link=\"dice?n=9&amp;"));
}

#[test]
fn the_choices_for_one_lab_do_not_give_away_anothers_answer() {
    let mut tab = sharing("dice");
    tab.fill("share-predict", "on").fill("share-predict", "").go("doors?predict=1");
    assert_eq!(shared_link(&tab).unwrap(), "https://school.example/#doors?predict=1");
}
