//! The few things that the searches ask of a directed graph.

use std::collections::VecDeque;

/// For each node, the nodes that it leads to.
#[derive(Default)]
pub(super) struct Graph(pub Vec<Vec<usize>>);

/// How a breadth-first walk got to a node.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub steps: usize,
    pub from: Option<usize>,
}

impl Graph {
    #[inline]
    pub fn new(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut exits = vec![Vec::new(); nodes];
        for (from, to) in edges {
            exits[from].push(to);
        }
        Self(exits)
    }

    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().enumerate().flat_map(|(from, exits)| exits.iter().map(move |&to| (from, to)))
    }

    #[inline]
    pub fn reversed(&self) -> Self {
        Self::new(self.0.len(), self.edges().map(|(from, to)| (to, from)))
    }

    /// For each node, its shortest way from any of `sources`.
    #[inline]
    pub fn walk(&self, sources: impl IntoIterator<Item = usize>) -> Vec<Option<Visit>> {
        let mut visits = vec![None; self.0.len()];
        let mut queue: VecDeque<_> = sources.into_iter().map(|node| (node, Visit { steps: 0, from: None })).collect();
        for &(node, visit) in &queue {
            visits[node] = Some(visit);
        }
        while let Some((node, Visit { steps, .. })) = queue.pop_front() {
            for &next in &self.0[node] {
                if visits[next].is_none() {
                    queue.push_back((next, *visits[next].insert(Visit { steps: steps + 1, from: Some(node) })));
                }
            }
        }
        visits
    }

    /// For each node, a number that it shares with just those that it leads to and back from: Kosaraju's algorithm.
    #[inline]
    pub fn components(&self) -> Vec<usize> {
        let (reversed, mut components) = (self.reversed(), vec![usize::MAX; self.0.len()]);
        for root in self.finishing_order().into_iter().rev() {
            let mut open = vec![root];
            while let Some(node) = open.pop() {
                if components[node] == usize::MAX {
                    components[node] = root;
                    open.extend(&reversed.0[node]);
                }
            }
        }
        components
    }

    /// The order in which a depth-first walk is done with the nodes.
    #[inline]
    fn finishing_order(&self) -> Vec<usize> {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; self.0.len()]);
        let roots: Vec<_> = (0..self.0.len()).collect();
        let mut path = vec![(None, roots.iter())];
        while let Some((node, exits)) = path.last_mut() {
            match exits.find(|&&next| !is_seen[next]) {
                Some(&next) => {
                    is_seen[next] = true;
                    path.push((Some(next), self.0[next].iter()));
                }
                None => {
                    order.extend(*node);
                    path.pop();
                }
            }
        }
        order
    }
}

/// The nodes from a source of the walk to `end`.
#[inline]
pub(super) fn path_to(visits: &[Option<Visit>], end: usize) -> Vec<usize> {
    let mut path: Vec<_> = std::iter::successors(Some(end), |&node| visits[node]?.from).collect();
    path.reverse();
    path
}
