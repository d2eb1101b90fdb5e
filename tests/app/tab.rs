//! A browser's tab as the app meets it: a history, a storage of its own and one that all tabs share.

use kocka_lib::app::{App, Command, Context, Dispatch, Effect, Host, JobRunner, Store, Vacancy};
use kocka_lib::experiment::SlicedReply;
use kocka_lib::model::Registry;
use kocka_lib::problems::built_in;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

type Texts = BTreeMap<String, Rc<str>>;

pub struct Tab {
    pub app: App,
    worker: JobRunner,
    shared: Rc<RefCell<Texts>>,
    own: Texts,
    /// Links and their visits.
    history: Vec<(String, String)>,
    place: usize,
}

impl Tab {
    pub fn at(fragment: &str) -> Self {
        Self::on(site(), fragment)
    }

    /// On a site with other problems than the built-in ones.
    pub fn among(problems: Registry, fragment: &str) -> Self {
        Self::open(site(), problems.into(), Rc::default(), fragment)
    }

    pub fn on(host: Host, fragment: &str) -> Self {
        Self::open(host, built_in().into(), Rc::default(), fragment)
    }

    pub fn with_stored(stored: &[(&str, &str)], fragment: &str) -> Self {
        let stored = stored.iter().map(|&(key, text)| (key.into(), text.into())).collect();
        Self::open(site(), built_in().into(), Rc::new(RefCell::new(stored)), fragment)
    }

    /// Another tab of the same browser.
    pub fn beside(&self, fragment: &str) -> Self {
        Self::open(self.app.cx.host.clone(), self.app.cx.problems.clone(), self.shared.clone(), fragment)
    }

    fn open(host: Host, problems: Rc<Registry>, shared: Rc<RefCell<Texts>>, fragment: &str) -> Self {
        let worker = JobRunner::new(problems.clone());
        let app = start(host, problems, &shared.borrow(), fragment, "0");
        let mut tab =
            Self { app, worker, shared, own: Texts::new(), history: vec![(fragment.into(), "0".into())], place: 0 };
        tab.draw();
        tab
    }

    pub fn reload(&mut self) -> &mut Self {
        self.app.save();
        self.draw();
        let texts = self.shared.borrow().clone().into_iter().chain(self.own.clone()).collect();
        let (link, visit) = &self.history[self.place];
        self.app = start(self.app.cx.host.clone(), self.app.cx.problems.clone(), &texts, link, visit);
        self.draw()
    }

    /// As when a link is typed into the address bar.
    pub fn go(&mut self, fragment: &str) -> &mut Self {
        let visit = format!("typed-{}", self.app.cx.fresh_seed());
        self.app.load(fragment, &visit);
        self.draw()
    }

    pub fn back(&mut self) -> &mut Self {
        self.turn_to(self.place - 1)
    }

    pub fn forward(&mut self) -> &mut Self {
        self.turn_to(self.place + 1)
    }

    fn turn_to(&mut self, place: usize) -> &mut Self {
        self.place = place;
        self.app.load(&self.history[place].0, &self.history[place].1);
        self.draw()
    }

    /// What the browser does after each change.
    pub fn draw(&mut self) -> &mut Self {
        self.app.mark_place();
        for (key, text) in self.app.cx.store.take_changes() {
            let mut shared = self.shared.borrow_mut();
            let texts = if key.starts_with("tab/") { &mut self.own } else { &mut *shared };
            match text {
                Some(text) => texts.insert(key, text),
                None => texts.remove(&key),
            };
        }
        if self.app.visit() != self.history[self.place].1 {
            self.place += 1;
        }
        let entry = (self.link(), self.app.visit().to_owned());
        if self.history.get(self.place).is_none_or(|(_, visit)| *visit != entry.1) {
            self.history.truncate(self.place);
            self.history.push(entry.clone());
        }
        self.history[self.place] = entry;
        self
    }

    /// Does so many jobs, or all that there are.
    pub fn work(&mut self, most_jobs: usize) -> &mut Self {
        for _ in 0..most_jobs {
            let Some(job) = self.take_job() else { break };
            self.finish(job);
        }
        self.draw()
    }

    /// What an idle worker would get.
    pub fn take_job(&mut self) -> Option<Dispatch> {
        self.app.next_job(&Vacancy { is_idle: true, ..Vacancy::default() })
    }

    pub fn finish(&mut self, job: Dispatch) -> &mut Self {
        let result = if job.is_for_engine {
            let mut slices = SlicedReply::new(&job.bytes);
            std::iter::repeat_with(|| slices.advance()).flatten().next().unwrap()
        } else {
            self.worker.run_bytes(&job.bytes)
        };
        self.app.finish_job(job.id, Ok(result));
        self
    }

    pub fn link(&self) -> String {
        self.app.link().to_string()
    }

    pub fn markup(&self) -> String {
        self.app.render().0.into_string()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.markup().contains(text)
    }

    /// What is in a field or a box.
    pub fn value(&self, name: &str) -> String {
        let markup = self.markup();
        let value = match markup.split_once(&format!(" name=\"{name}\" rows")) {
            Some((_, rest)) => between(rest, ">\n", "</textarea>"),
            None => between(after(&markup, &format!(" name=\"{name}\"")), "value=\"", "\""),
        };
        unescaped(value)
    }

    /// Those that were given since the last look.
    pub fn commands(&mut self) -> Vec<Command> {
        let command = |effect| if let Effect::Script(command) = effect { Some(command) } else { None };
        std::mem::take(&mut self.app.cx.effects).into_iter().filter_map(command).collect()
    }

    /// The text of the files that were saved since the last look.
    pub fn saved(&mut self) -> String {
        let text = |command| match command {
            Command::StartFile { text } | Command::ExtendFile { text } => Some(text),
            Command::SaveText { text, .. } | Command::FinishFile { text, .. } => Some(text),
            _ => None,
        };
        self.commands().into_iter().filter_map(text).collect()
    }

    /// Calls the first handler that the markup names after `mark`.
    pub fn call(&mut self, mark: &str, attribute: &str, text: &str) -> &mut Self {
        for (key, text) in self.shared.borrow().iter() {
            self.app.cx.store.learn(key, Some(text.clone()));
        }
        let (markup, handlers) = self.app.render();
        let number = between(after(&markup.0, mark), &format!("{attribute}=\""), "\"");
        self.app.handle(&handlers[number.parse::<usize>().unwrap()], text.into());
        self.draw()
    }

    pub fn click(&mut self, action: &str) -> &mut Self {
        let mark = format!("data-action=\"{action}\"");
        assert!(between(&self.markup(), &mark, ">").contains("data-click"), "{action} is disabled");
        self.call(&mark, "data-click", "")
    }

    /// Makes a move on the stage.
    pub fn play(&mut self, chosen: u32) -> &mut Self {
        let mark = format!("data-move=\"{chosen}\"");
        assert!(between(&self.markup(), &mark, ">").contains("data-click"), "{chosen} is no move");
        self.call(&mark, "data-click", &chosen.to_string())
    }

    /// The moves that the stage allows now.
    pub fn moves(&self) -> Vec<u32> {
        let markup = self.markup();
        let tags = markup.split("data-move=\"").skip(1).filter_map(|rest| rest.split('>').next());
        tags.filter(|tag| tag.contains("data-click")).filter_map(|tag| tag.split('"').next()?.parse().ok()).collect()
    }

    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.call(&format!(" name=\"{name}\""), "data-input", text)
    }

    /// Clicks a link of the header or the footer.
    pub fn visit(&mut self, view: &str) -> &mut Self {
        self.call(&format!("href=\"#{view}"), "data-click", "")
    }

    pub fn toggle(&mut self, section: &str) -> &mut Self {
        self.call(&format!("id=\"section-{section}\""), "data-click", "")
    }

    /// Opens a section if the view has it folded away.
    pub fn unfold(&mut self, section: &str) -> &mut Self {
        if self.shows(&format!("id=\"section-{section}\">")) { self.toggle(section) } else { self }
    }
}

fn site() -> Host {
    Host { is_page: true, is_same_origin: true, ..Host::default() }
}

fn start(host: Host, problems: Rc<Registry>, texts: &Texts, fragment: &str, visit: &str) -> App {
    thread_local!(static STARTS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    let mut store = Store::default();
    texts.iter().for_each(|(key, text)| store.learn(key, Some(text.clone())));
    App::new(Context::new(host, problems, store, STARTS.replace(STARTS.get() + 1)), fragment, visit)
}

pub fn unescaped(markup: &str) -> String {
    markup.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

pub fn after<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).unwrap_or_else(|| panic!("no {mark} in {text}")).1
}

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    after(text, start).split(end).next().unwrap()
}
