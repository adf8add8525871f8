//! The solver's exact expected score on a maze with no loops. The probability that it takes a wrong
//! branch before the right one follows from their appeal. It must then explore that whole branch.

use std::hint::select_unpredictable;

use super::Difficulty;
use super::pencil::{POINT, Pencil, SEEN, WALKED, appeal};
use crate::grid::{Square, Topology};
use crate::maze::network::Network;
use crate::support::bits::Bits;

const UNSEEN: u32 = u32::MAX;

/// The places that can be reached, as a tree whose root is the start.
#[derive(Default)]
pub(crate) struct Tree {
    /// The places by distance from the start. After [`rehang`](Self::rehang), it is only sure that
    /// each comes after its parent.
    pub order: Vec<u32>,
    pub parents: Vec<u32>,
    /// The places at either end of each passage that [`grow`](Self::grow) left out of the tree.
    pub loop_ends: Bits,
    /// Whether there is no loop, and a single goal.
    pub is_whole_maze: bool,
}

impl Tree {
    /// Returns the nearest goal, if one can be reached.
    pub fn grow(&mut self, network: &impl Network, pencil: &Pencil) -> Option<usize> {
        let start = pencil.start;
        self.order.clear();
        self.order.resize(network.len() + 1, start as u32);
        self.parents.clear();
        self.parents.resize(network.len(), UNSEEN);
        self.parents[start] = start as u32;
        self.loop_ends = Bits::new(network.len());
        let (order, parents) = (&mut self.order[..], &mut self.parents[..]);
        let mut done = 0;
        let mut len = 1;
        let mut exits = 0;
        while done < len {
            let place = order[done];
            let parent = parents[place as usize];
            for (_, next) in network.exits(place as usize) {
                exits += 1;
                // To avoid a branch, write each neighbour, and keep only a new one.
                let is_new = parents[next] == UNSEEN;
                parents[next] = select_unpredictable(is_new, place, parents[next]);
                order[len] = next as u32;
                len += usize::from(is_new);
                if select_unpredictable(is_new, parent, next as u32) != parent {
                    self.loop_ends.set(place as usize);
                    self.loop_ends.set(next);
                }
            }
            done += 1;
        }
        self.order.truncate(len);
        self.is_whole_maze = exits == 2 * (done - 1) && pencil.maze.goals.len() == 1;
        self.order.iter().map(|&place| place as usize).find(|&place| pencil.is_goal.get(place))
    }

    /// The same tree for a perfect maze on a rectangle, grown with no branch on the maze's shape.
    /// Returns whether the maze is perfect.
    pub fn grow_perfect(&mut self, grid: Square, open: &Bits, start: usize) -> bool {
        let count = grid.cell_count();
        let width = grid.width;
        let mut queue = vec![(start as u32, start as u32); count + 4];
        self.parents.resize(count, UNSEEN);
        let mut done = 0;
        let mut len = 1;
        while done < len && len <= count {
            let (place, parent) = queue[done];
            let cell = place as usize;
            self.parents[cell] = parent;
            let north = (cell >= width) & open.get(count + cell - width);
            let west = (cell > 0) & open.get(cell.saturating_sub(1));
            let sides = [
                (north, cell.wrapping_sub(width)),
                (open.get(cell), cell + 1),
                (open.get(count + cell), cell + width),
                (west, cell.wrapping_sub(1)),
            ];
            for (is_open, next) in sides {
                queue[len] = (next as u32, place);
                len += usize::from(is_open & (next as u32 != parent));
            }
            done += 1;
        }
        self.order.clear();
        self.order.extend(queue[..done].iter().map(|entry| entry.0));
        self.is_whole_maze = done == count && len == count && open.count_ones() + 1 == count;
        self.is_whole_maze
    }

    /// Becomes a copy of `old`, with one subtree detached and attached to `holder`. The `stem` is
    /// the path from the subtree's new root up to its old root.
    pub fn rehang(&mut self, old: &Self, stem: &[usize], holder: usize) {
        const STAYS: u8 = 0;
        const MOVES: u8 = 1;
        const IN_STEM: u8 = 3;
        self.parents.clone_from(&old.parents);
        let mut fates = vec![STAYS; old.parents.len()];
        let mut parent = holder;
        for &cell in stem {
            self.parents[cell] = parent as u32;
            fates[cell] = IN_STEM;
            parent = cell;
        }
        // To avoid a branch, write to both lists each time, and advance only one.
        let mut moved = vec![0; old.order.len()];
        self.order.resize(old.order.len(), 0);
        let (mut staying, mut moving) = (0, 0);
        for &cell in &old.order {
            let fate = fates[cell as usize] | fates[old.parents[cell as usize] as usize] & MOVES;
            fates[cell as usize] = fate;
            self.order[staying] = cell;
            moved[moving] = cell;
            staying += usize::from(fate == STAYS);
            moving += usize::from(fate == MOVES);
        }
        self.order.truncate(staying);
        self.order.extend(stem.iter().map(|&cell| cell as u32));
        self.order.extend(&moved[..moving]);
    }

    /// Makes `root` the root of the tree.
    pub fn hang_from(&mut self, root: usize) {
        let way: Vec<_> = self.way_back(root).map(|place| place as u32).collect();
        let mut is_on_way = Bits::new(self.parents.len());
        let mut parent = root as u32;
        for &place in &way {
            self.parents[place as usize] = std::mem::replace(&mut parent, place);
            is_on_way.set(place as usize);
        }
        self.order.retain(|&place| !is_on_way.get(place as usize));
        self.order.splice(..0, way);
    }

    /// The open edge from a cell to its parent.
    pub fn link(&self, grid: &impl Topology, open: &Bits, cell: usize) -> Option<usize> {
        let links = grid.links(cell).filter(|link| link.1 == self.parents[cell] as usize);
        links.map(|link| grid.edge(cell, link.0)).find(|&edge| open.get(edge))
    }

    /// From a place to the start.
    pub fn way_back(&self, from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), |&place| {
            Some(self.parents[place] as usize).filter(|&parent| parent != place)
        })
    }

    pub fn expected(&self, network: &impl Network, pencil: &Pencil, goal: usize) -> Difficulty {
        // For each place, how far below it the deepest tip is, and the work of exploring below it.
        let mut below = vec![(0_u32, 0_u64); network.len()];
        let is_walked = |depth: u32| depth >= pencil.sight();
        for &place in self.order[1..].iter().rev() {
            let (depth, work) = &mut below[place as usize];
            *work += if is_walked(*depth) { WALKED } else { SEEN };
            let own = (*depth, *work);
            let parent = &mut below[self.parents[place as usize] as usize];
            *parent = (parent.0.max(own.0 + 1), parent.1 + own.1);
        }
        let mut wasted = 0;
        let mut forks = 0;
        let target = pencil.maze.center(goal);
        for (right, fork) in self.way_back(goal).zip(self.way_back(goal).skip(1)) {
            let is_wrong = |&way: &usize| {
                way != right && way != self.parents[fork] as usize && is_walked(below[way].0)
            };
            // Most of a route is corridor, and has nothing below it but the rest of the route.
            if below[fork].1 <= below[right].1 + WALKED && fork != pencil.start {
                continue;
            }
            let mut is_fork = false;
            for way in network.exits(fork).map(|exit| exit.1).filter(is_wrong) {
                let [own, rival] = [way, right].map(|next| appeal(pencil.maze, fork, next, target));
                wasted += below[way].1 * POINT * own / (own + rival);
                is_fork = true;
            }
            forks += POINT * u64::from(is_fork);
        }
        pencil.total(wasted, forks, self.order.len())
    }
}
