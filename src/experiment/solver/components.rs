//! The strongly connected components of a graph, by Tarjan's method with a stack of its own.

use super::graph::{Edges, LOST};

const UNSEEN: u32 = u32::MAX;

/// Edges lead only to the same component or to one with a lower number.
pub struct Components {
    pub of_node: Vec<u32>,
    members: Vec<u32>,
    starts: Vec<u32>,
}

impl Components {
    pub fn of(edges: &Edges) -> Self {
        let mut found = Self { of_node: vec![UNSEEN; edges.nodes()], members: Vec::new(), starts: vec![0] };
        let (mut lowest, mut open) = (vec![UNSEEN; edges.nodes()], Vec::new());
        // A node, its place in `open`, and its edges that are still to be followed.
        let mut path = Vec::new();
        for root in 0..edges.nodes() as u32 {
            let mut entered = (lowest[root as usize] == UNSEEN).then_some(root);
            loop {
                if let Some(node) = entered.take() {
                    lowest[node as usize] = open.len() as u32;
                    path.push((node, open.len() as u32, edges.of(node)));
                    open.push(node);
                }
                let Some((node, place, rest)) = path.last_mut() else { break };
                match rest.first().map(|edge| edge.to) {
                    Some(to) if to < LOST && lowest[to as usize] == UNSEEN => entered = Some(to),
                    Some(to) => {
                        if to < LOST && found.of_node[to as usize] == UNSEEN {
                            lowest[*node as usize] = lowest[*node as usize].min(lowest[to as usize]);
                        }
                        rest.split_off_first();
                    }
                    None => {
                        if lowest[*node as usize] == *place {
                            found.add(open.drain(*place as usize..));
                        }
                        path.pop();
                    }
                }
            }
        }
        found
    }

    fn add(&mut self, members: impl Iterator<Item = u32>) {
        for member in members {
            self.of_node[member as usize] = self.count();
            self.members.push(member);
        }
        self.starts.push(self.members.len() as u32);
    }

    pub fn count(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    pub fn members(&self, component: u32) -> &[u32] {
        &self.members[self.starts[component as usize] as usize..self.starts[component as usize + 1] as usize]
    }

    /// Whether nothing leaves it, not even for the trial's end.
    pub fn is_closed(&self, component: u32, edges: &Edges) -> bool {
        self.members(component).iter().flat_map(|&node| edges.of(node)).all(|edge| self.contains(component, edge.to))
    }

    pub fn contains(&self, component: u32, node: u32) -> bool {
        self.of_node.get(node as usize) == Some(&component)
    }
}
