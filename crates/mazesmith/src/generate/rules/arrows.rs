//! Places one-way passages that matter, and that trap nobody.
//!
//! Arrows come in pairs, on a loop that can be walked round in their direction. The first bars a
//! short cut, and the second lies on the long way round. Every cell can therefore still be reached
//! from every other, without passing a lock. A maze that has no suitable loop gets a new short cut.

use std::cell::OnceCell;

use super::site::Site;
use crate::maze::rules::Rules;
use crate::solve::UNREACHABLE;
use crate::solve::barriers::Barriers;
use crate::solve::walk::legs;
use crate::support::random::Rng;

/// How many passages of a leg are tried for a way round, before a wall is opened instead.
const TRIES: usize = 6;
/// Arrows keep this many cells apart if they can, whatever walls lie between them.
const SPACING: u8 = 5;

type Step = (usize, usize);

struct Signer<'a, 'b> {
    site: &'a mut Site<'b>,
    rules: &'a mut Rules,
    /// Whether the maze had loops, besides those in its rooms.
    has_loops: bool,
    /// For each cell, the distance to the nearest arrow, up to `SPACING`.
    space: Vec<u8>,
    /// See [`find_zones`](Self::find_zones). No arrow or short cut changes them.
    zones: OnceCell<Vec<usize>>,
}

impl Signer<'_, '_> {
    /// Whether an arrow between two neighbours would be clear of the other marks.
    fn is_clear(&self, (one, other): Step) -> bool {
        let mut beside_marks = self.rules.passages().flat_map(|(one, other)| [one, other]);
        !beside_marks.any(|cell| cell == one || cell == other)
            && self.site.can_mark(one, other)
            && !self.site.has_way_round_corner(one, other)
    }

    fn add(&mut self, step: Step) {
        self.rules.one_way.push(step);
        let mut front = vec![step.0, step.1];
        for distance in 0..SPACING {
            front.retain(|&cell| {
                let is_nearer = distance < self.space[cell];
                self.space[cell] = self.space[cell].min(distance);
                is_nearer
            });
            front = front.iter().flat_map(|&cell| self.site.maze.neighbours(cell)).collect();
        }
    }

    fn crowding(&self, (one, other): Step) -> u8 {
        SPACING - self.space[one].min(self.space[other])
    }

    /// The way from one cell of a step to the other, if that step were barred.
    fn way_round(&self, (from, to): Step) -> Option<Vec<usize>> {
        let mut barriers = Barriers::of(&self.site.maze, self.rules, |_| false);
        barriers.bar(from, to);
        barriers.route(&self.site.maze, from, &[to])
    }

    /// Bars a step on the shortest way between two cells. Returns the way round it.
    fn bar_passage(&mut self, (from, to): Step, rng: &mut Rng) -> Option<Vec<usize>> {
        let maze = &self.site.maze;
        let route = Barriers::of(maze, self.rules, |_| true).route(maze, from, &[to])?;
        let steps = route.array_windows().map(|&[from, to]| (from, to));
        let mut steps = Vec::from_iter(steps.filter(|&step| self.is_clear(step)));
        rng.shuffle(&mut steps);
        steps.sort_by_key(|&step| self.crowding(step));
        let mut tried = steps.into_iter().take(TRIES);
        let (step, round) = tried.find_map(|step| Some((step, self.way_round(step)?)))?;
        self.add((step.1, step.0));
        Some(round)
    }

    /// Opens a wall that would shorten the way between two cells, and bars the step through it.
    /// Returns the way round it.
    fn bar_short_cut(&mut self, (from, to): Step, rng: &mut Rng) -> Option<Vec<usize>> {
        let maze = &self.site.maze;
        let barriers = Barriers::of(maze, self.rules, |_| true);
        let (gone, left) = (barriers.distances_from(maze, from), barriers.distances_to(maze, to));
        let zones = self.zones.get_or_init(|| self.find_zones());
        let mut short_cuts = Vec::new();
        for one in maze.cells() {
            for other in maze.neighbours(one).filter(|&other| zones[other] == zones[one]) {
                let length = gone[one].saturating_add(1).saturating_add(left[other]);
                if length < gone[to] && self.site.can_open(one, other) {
                    short_cuts.push((gone[to] - length, (one, other)));
                }
            }
        }
        // The more a short cut saves, the more it tempts. Chance takes up to half of that away.
        for (saved, step) in &mut short_cuts {
            // Each cell nearer to another arrow halves it.
            let room = 1 << (SPACING - self.crowding(*step));
            *saved = saved.saturating_mul(room * (50 + rng.below(50) as u32));
        }
        short_cuts.sort_unstable();
        let (_, step) = short_cuts.into_iter().rev().find(|cut| self.is_clear(cut.1))?;
        let round = self.way_round(step)?;
        self.site.set_passage(step.0, step.1, true);
        self.add((step.1, step.0));
        Some(round)
    }

    /// For each cell, a number that it shares with the cells that it reaches without a key.
    fn find_zones(&self) -> Vec<usize> {
        let maze = &self.site.maze;
        let barriers = Barriers::of(maze, self.rules, |_| false);
        let mut zones = vec![0; maze.cell_count()];
        for (zone, lock) in (1..).zip(&self.rules.locks) {
            let distances = barriers.distances_from(maze, lock.door.1);
            let reached = zones.iter_mut().zip(distances).filter(|cell| cell.1 != UNREACHABLE);
            reached.for_each(|cell| *cell.0 = zone);
        }
        zones
    }

    fn bar(&mut self, leg: Step, rng: &mut Rng) -> Option<Vec<usize>> {
        let barred = self.has_loops.then(|| self.bar_passage(leg, rng)).flatten();
        barred.or_else(|| self.bar_short_cut(leg, rng))
    }

    /// Puts an arrow along a way round, preferably where the solution passes.
    fn lead(&mut self, round: &[usize], is_walked: &[bool], rng: &mut Rng) {
        let steps = round.array_windows().map(|&[from, to]| (from, to));
        let mut steps = Vec::from_iter(steps);
        rng.shuffle(&mut steps);
        steps.sort_by_key(|&step| (!(is_walked[step.0] && is_walked[step.1]), self.crowding(step)));
        if let Some(step) = steps.into_iter().find(|&step| self.is_clear(step)) {
            self.add(step);
        }
    }
}

/// Adds this many arrows to the rules, if the maze has room for them.
pub(super) fn place(site: &mut Site, rules: &mut Rules, count: usize, rng: &mut Rng) -> Option<()> {
    if count == 0 {
        return Some(());
    }
    let legs = legs(&site.maze, rules)?;
    let mut is_walked = vec![false; site.maze.cell_count()];
    legs.iter().flatten().for_each(|&cell| is_walked[cell] = true);
    let mut legs = Vec::from_iter(legs.iter().map(|leg| (leg[0], leg[leg.len() - 1])));
    rng.shuffle(&mut legs);
    let has_loops = site.recipe.braid > 0.0 || site.recipe.loops > 0 || site.recipe.mirror;
    let space = vec![SPACING; is_walked.len()];
    let mut signer = Signer { site, rules, has_loops, space, zones: OnceCell::new() };
    while signer.rules.one_way.len() < count {
        // The legs take turns, until one has no place for another arrow.
        let leg = legs.pop()?;
        let Some(round) = signer.bar(leg, rng) else { continue };
        legs.insert(0, leg);
        if signer.rules.one_way.len() < count {
            signer.lead(&round, &is_walked, rng);
        }
    }
    Some(())
}
