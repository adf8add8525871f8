//! Places locks so that every key can be fetched, and every key is needed.
//!
//! It works backwards from the goal, on a spanning tree of the maze. Each lock shuts off a branch
//! that holds something needed: the goal, a key, or another lock. Its key goes into what is left.
//! Passages that would lead around a lock are then walled up, and as many are opened elsewhere.

use std::collections::VecDeque;

use super::hiding::Hider;
use super::site::Site;
use crate::maze::rules::Lock;
use crate::support::random::Rng;

const NONE: usize = usize::MAX;
/// A room's door counts as this many times better than a place in a corridor.
const DOOR_BONUS: f64 = 30.0;
/// The same for a branch with the newest key, so that each door tends to guard the next key.
const CHAIN_BONUS: f64 = 2.0;
/// What each passage that must be walled up adds to a place's cost, as a share of it.
const BYPASS_COST: f64 = 0.15;

/// A spanning tree from the start, in which each room and each crossing hangs together.
struct Tree {
    /// Parents come before their children.
    order: Vec<usize>,
    parents: Vec<usize>,
    /// The passages that are not in the tree.
    spare: Vec<(usize, usize)>,
    /// For each cell, how many of those lead around the passage to its parent.
    bypasses: Vec<u32>,
}

impl Tree {
    fn of(site: &Site) -> Self {
        let maze = &site.maze;
        let start = maze.start.cell;
        let mut parents = vec![NONE; maze.cell_count()];
        let mut depths = vec![0_u32; maze.cell_count()];
        let mut order = Vec::new();
        let mut queue = VecDeque::from([(start, start)]);
        while let Some((parent, cell)) = queue.pop_front() {
            if parents[cell] != NONE {
                continue;
            }
            parents[cell] = parent;
            depths[cell] = depths[parent] + 1;
            order.push(cell);
            for next in maze.passages_from(cell).filter(|&next| parents[next] == NONE) {
                match site.is_fixed(cell, next) {
                    true => queue.push_front((cell, next)),
                    false => queue.push_back((cell, next)),
                }
            }
        }
        let is_spare = |&(one, other): &(usize, usize)| {
            parents[one] != NONE && parents[one] != other && parents[other] != one
        };
        let spare = Vec::from_iter(maze.passages().filter(is_spare));
        let mut bypasses = vec![0; maze.cell_count()];
        for &(mut one, mut other) in &spare {
            while one != other {
                let deeper = if depths[one] > depths[other] { &mut one } else { &mut other };
                bypasses[*deeper] += 1;
                *deeper = parents[*deeper];
            }
        }
        Self { order, parents, spare, bypasses }
    }
}

/// What is in a cell and the cells behind it, leaving out those that are locked away.
#[derive(Clone, Copy, Default)]
struct Branch {
    cells: u32,
    hiding_places: u32,
    is_needed: bool,
    has_newest_key: bool,
}

struct Locksmith {
    tree: Tree,
    /// For each cell, 0 or the number from 1 of the nearest lock between it and the start.
    zones: Vec<usize>,
    /// The cells that are behind no lock, in the tree's order.
    unlocked: Vec<usize>,
    /// In the order in which they were placed, which is the reverse of that in which they open.
    locks: Vec<Lock>,
}

impl Locksmith {
    fn branches(&self, site: &Site, hider: &Hider) -> Vec<Branch> {
        let mut branches = vec![Branch::default(); self.zones.len()];
        let needed = self.locks.iter().flat_map(|lock| [lock.key, lock.door.0]);
        needed.chain([site.maze.goal().cell]).for_each(|cell| branches[cell].is_needed = true);
        if let Some(newest) = self.locks.last() {
            branches[newest.key].has_newest_key = true;
        }
        for &cell in self.unlocked.iter().rev() {
            branches[cell].cells += 1;
            branches[cell].hiding_places += u32::from(hider.is_free(site, cell));
            let (branch, parent) = (branches[cell], self.tree.parents[cell]);
            if parent != cell {
                let parent = &mut branches[parent];
                parent.cells += branch.cells;
                parent.hiding_places += branch.hiding_places;
                parent.is_needed |= branch.is_needed;
                parent.has_newest_key |= branch.has_newest_key;
            }
        }
        branches
    }

    /// The cell behind the next door. `left` counts the locks still to be placed, with this one.
    fn next_door(&self, site: &Site, hider: &Hider, left: u32, rng: &mut Rng) -> Option<usize> {
        let branches = self.branches(site, hider);
        let whole = branches[site.maze.start.cell];
        let fair_size = f64::from(whole.cells) / f64::from(left + 1);
        let mut best: Option<(f64, usize)> = None;
        for &cell in &self.unlocked[1..] {
            let (branch, parent) = (branches[cell], self.tree.parents[cell]);
            let bypasses = self.tree.bypasses[cell];
            let is_possible = branch.is_needed
                && whole.hiding_places - branch.hiding_places >= left
                && (bypasses == 0 || site.can_rebuild())
                && site.can_mark(parent, cell);
            if !is_possible {
                continue;
            }
            // Too large a branch is worse than too small a one, as it crowds the other locks.
            let share = f64::from(branch.cells) / fair_size;
            let mut cost = if share > 1.0 { share * share * share } else { 1.0 / share };
            cost *= 1.0 + BYPASS_COST * f64::from(bypasses);
            cost /= if site.is_door(parent, cell) { DOOR_BONUS } else { 1.0 };
            cost /= if branch.has_newest_key { CHAIN_BONUS } else { 1.0 };
            // Up to half as much again, so that another try makes another choice.
            cost *= 1.0 + rng.below(100) as f64 / 200.0;
            if best.is_none_or(|best| cost < best.0) {
                best = Some((cost, cell));
            }
        }
        best.map(|best| best.1)
    }

    fn shut_off(&mut self, behind: usize) {
        let zone = self.locks.len() + 1;
        self.zones[behind] = zone;
        self.unlocked.retain(|&cell| {
            if self.zones[self.tree.parents[cell]] == zone {
                self.zones[cell] = zone;
            }
            self.zones[cell] == 0
        });
    }

    /// Walls up the ways around the locks, and opens as many walls inside the zones. It starts with
    /// the dead ends that this made, so a braided maze stays braided.
    fn seal(&self, site: &mut Site, rng: &mut Rng) -> Option<()> {
        let mut bypasses = self.tree.spare.clone();
        bypasses.retain(|&(one, other)| self.zones[one] != self.zones[other]);
        bypasses.iter().for_each(|&(one, other)| site.set_passage(one, other, false));
        let mut owed = bypasses.len();
        if owed == 0 {
            return Some(());
        }
        let mut anywhere = self.tree.order.clone();
        rng.shuffle(&mut anywhere);
        let cut_off = bypasses.iter().flat_map(|&(one, other)| [(one, true), (other, true)]);
        for (cell, must_be_dead_end) in
            cut_off.chain(anywhere.into_iter().map(|cell| (cell, false)))
        {
            if must_be_dead_end && site.maze.passages_from(cell).count() > 1 {
                continue;
            }
            let can_join =
                |&next: &usize| self.zones[next] == self.zones[cell] && site.can_open(cell, next);
            let Some(next) = site.maze.neighbours(cell).find(can_join) else { continue };
            site.set_passage(cell, next, true);
            owed -= 1;
            if owed == 0 {
                return Some(());
            }
        }
        // Only a number of loops that was asked for must be exact.
        (site.recipe.loops == 0).then_some(())
    }
}

/// Returns the locks in an order in which they can be opened, if the maze has room for them.
pub(super) fn place(
    site: &mut Site,
    hider: &mut Hider,
    count: usize,
    rng: &mut Rng,
) -> Option<Vec<Lock>> {
    if count == 0 {
        return Some(Vec::new());
    }
    let zones = vec![0; site.maze.cell_count()];
    let tree = Tree::of(site);
    let mut smith = Locksmith { unlocked: tree.order.clone(), tree, zones, locks: Vec::new() };
    for left in (1..=count as u32).rev() {
        let behind = smith.next_door(site, hider, left, rng)?;
        smith.shut_off(behind);
        let key = hider.hide(site, |cell| smith.zones[cell] == 0, rng)?;
        smith.locks.push(Lock { door: (smith.tree.parents[behind], behind), key });
    }
    smith.seal(site, rng)?;
    smith.locks.reverse();
    Some(smith.locks)
}
