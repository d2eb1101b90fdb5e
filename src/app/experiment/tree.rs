//! What the reader has opened and chosen in the probability tree.

use super::ProgramLab;
use crate::app::parts::{Context, EngineTask, Panel};
use crate::findings::{Answer, NodePath, OpenTree, Request, TreePart};
use crate::message::Notice;

#[derive(Default)]
pub struct OpenedTree {
    toggled: Vec<(NodePath, bool)>,
    /// The outcome that the reader has chosen for the quantity with this key.
    chosen: Option<(String, Option<Answer>)>,
    asked: Option<(Request, OpenTree)>,
    /// What the part on screen was asked for.
    answered: Option<(Request, OpenTree)>,
    task: EngineTask<OpenTree>,
}

impl OpenedTree {
    pub fn shown(&self) -> Option<(&Request, &OpenTree, &TreePart)> {
        self.answered.as_ref().zip(self.task.value()).map(|((request, order), part)| (request, order, part))
    }

    pub fn error(&self) -> Option<&Notice> {
        self.task.error()
    }

    pub fn toggle(&mut self, path: &NodePath, is_open: bool) {
        self.toggled.retain(|(known, _)| known != path);
        self.toggled.push((path.clone(), is_open));
    }
}

impl ProgramLab {
    /// Shows the paths to an outcome of the followed question.
    pub(super) fn choose_outcome(&mut self, outcome: Option<Answer>) {
        let key = self.shown().and_then(|results| self.followed_in(results)).map(|quantity| quantity.key());
        self.tree.chosen = key.map(|key| (key, outcome));
        self.tree.toggled.retain(|(_, is_open)| *is_open);
    }

    pub(super) fn explain(&mut self, outcome: Option<Answer>, cx: &mut Context) {
        self.choose_outcome(outcome);
        cx.set_open("why", true);
        cx.focus("#paths");
    }

    pub(super) fn explained_outcome(&self) -> Option<Answer> {
        let quantity = self.followed_in(self.shown()?)?;
        let chosen = self.tree.chosen.clone().filter(|(key, _)| *key == quantity.key());
        chosen.map_or_else(|| quantity.outcome(), |(_, outcome)| outcome)
    }

    /// Returns whether a part of the tree has just arrived.
    pub(super) fn follow_tree(&mut self, cx: &mut Context) -> bool {
        let has_come = self.tree.task.poll();
        if has_come {
            self.tree.answered.clone_from(&self.tree.asked);
        }
        let is_wanted = cx.is_open("why") && cx.options.shows(Panel::Why) && self.is_revealed();
        if let Some(current) = self.current.as_ref().filter(|current| is_wanted && current.is_good())
            && let Some(question) = self.followed_in(current).map(|quantity| quantity.question.clone())
        {
            let is_other =
                |(request, order): &(Request, OpenTree)| *request != current.request || order.question != question;
            if self.tree.asked.as_ref().is_some_and(is_other) {
                self.tree.toggled.clear();
            }
            let (watched, toggled) =
                (current.run.watched.as_ref().map(|(watched, _)| *watched), self.tree.toggled.clone());
            let order = OpenTree { question, outcome: self.explained_outcome(), watched, toggled };
            let wanted = (current.request.clone(), order);
            if self.tree.asked.as_ref() != Some(&wanted) {
                self.tree.task.ask(&wanted.0, wanted.1.clone(), &mut cx.jobs);
                self.tree.asked = Some(wanted);
            }
        }
        has_come
    }
}
