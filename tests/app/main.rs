//! The page's state and views, driven through their markup with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod errors;
mod sharing;

use kocka_lib::app::{App, Host};

struct Page(App);

impl Page {
    fn at(fragment: &str) -> Self {
        Self::on(Host { is_page: true, ..Host::default() }, fragment)
    }

    fn on(host: Host, fragment: &str) -> Self {
        let mut app = App::new(host, 1);
        app.load(fragment);
        Self(app)
    }

    fn markup(&self) -> String {
        self.0.render().0.into_string()
    }

    /// Calls the first handler that the markup names after `mark`.
    fn call(&mut self, mark: &str, attribute: &str, text: &str) -> &mut Self {
        let (markup, handlers) = self.0.render();
        let number = between(after(&markup.0, mark), &format!("{attribute}=\""), "\"");
        handlers[number.parse::<usize>().unwrap()](&mut self.0, text.into());
        self
    }

    fn click(&mut self, action: &str) -> &mut Self {
        self.call(&format!("data-action=\"{action}\""), "data-click", "")
    }

    fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.call(&format!(" name=\"{name}\""), "data-input", text)
    }

    fn share(&mut self) -> &mut Self {
        self.call("id=\"section-share\"", "data-click", "")
    }
}

fn after<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).unwrap_or_else(|| panic!("no {mark} in {text}")).1
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    after(text, start).split(end).next().unwrap()
}
