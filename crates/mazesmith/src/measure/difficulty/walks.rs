//! The solver's walks through a maze with loops, whose mean is its score.
//!
//! A walk steps from place to place, or, which is faster and gives the same result, from junction
//! to junction. A corridor offers no choice, so it is one step. So is a *blind branch*, which holds
//! no loop and no end: whatever the solver chooses there, it does the same work and uses as many
//! random numbers.

use std::ops::Range;

use super::Difficulty;
use super::pencil::{POINT, Pencil, SEEN, WALKED, appeal};
use super::tree::Tree;
use crate::grid::geometry::Point;
use crate::maze::network::{Network, with_network};
use crate::support::bits::Bits;
use crate::support::random::{Key, Rng};

/// Walks cover about this many places in all, which keeps the time linear.
const PLACES_TO_WALK: u64 = 400_000;
/// Even a huge maze gets a few walks. More walks of a small maze would hardly change the mean.
const FEWEST_WALKS: u64 = 4;
const MOST_WALKS: u64 = 48;
/// With more places than this outside blind branches, there are too few walks to repay a survey of
/// the junctions, which takes up to 150 bytes a place.
const MOST_SURVEYED: usize = 50_000;

/// A place with all that lies below it in the tree. The figures hold only if it is blind.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The cost of exploring it.
    work: u64,
    /// How many times the solver comes to a dead end in it.
    tips: u32,
    /// The steps to its deepest place, as far as 255.
    depth: u8,
    /// Whether it holds a loop or an end, and so is not blind.
    leads_on: bool,
}

/// A way out of a junction.
#[derive(Clone, Copy)]
struct Way {
    /// The cost of its corridor or its blind branch, if that turns out to be wrong.
    work: u64,
    /// Its first and last places before the next junction. If there are none, both are that
    /// junction.
    first: u32,
    last: u32,
    /// The next junction. A blind branch leads back to its own.
    to: u32,
    /// The random numbers that the solver uses on the way.
    choices: u32,
    appeal: u32,
}

/// A junction that the solver has entered and not yet given up.
struct Step {
    ways: Range<u32>,
    /// The cost of giving it up, with the corridor that led to it.
    work: u64,
    is_fork: bool,
}

struct Junction {
    ways: Range<u32>,
    work: u64,
}

struct Walker<'a> {
    pencil: &'a Pencil<'a>,
    goal: Point,
    branches: Vec<Branch>,
    /// Each place's number among the junctions, from 1, or 0 until a walk first comes to it.
    numbers: Vec<u32>,
    junctions: Vec<Junction>,
    ways: Vec<Way>,
}

fn branches(pencil: &Pencil, tree: &Tree) -> Vec<Branch> {
    let mut branches = vec![Branch::default(); tree.parents.len()];
    for place in pencil.is_goal.ones().chain(tree.loop_ends.ones()).chain([pencil.start]) {
        branches[place].leads_on = true;
    }
    for &place in tree.order[1..].iter().rev() {
        let branch = &mut branches[place as usize];
        let is_walked = u32::from(branch.depth) >= pencil.sight();
        branch.work += if is_walked { WALKED } else { SEEN };
        branch.tips = branch.tips.max(is_walked.into());
        let branch = *branch;
        let parent = &mut branches[tree.parents[place as usize] as usize];
        parent.work += branch.work;
        parent.tips += branch.tips;
        parent.depth = parent.depth.max(branch.depth.saturating_add(1));
        parent.leads_on |= branch.leads_on;
    }
    branches
}

impl<'a> Walker<'a> {
    fn new(pencil: &'a Pencil, tree: &Tree, goal: usize) -> Self {
        let branches = branches(pencil, tree);
        let numbers = vec![0; branches.len()];
        let goal = pencil.maze.center(goal);
        Self { pencil, goal, branches, numbers, junctions: Vec::new(), ways: Vec::new() }
    }

    /// Calls `visit` with each neighbour that the solver might enter. Returns the cost of the place
    /// itself, with the dead ends that are seen from it.
    fn look(&self, place: usize, mut visit: impl FnMut(usize)) -> u64 {
        let mut work = WALKED;
        with_network!(self.pencil.maze, |network| {
            for (_, next) in network.exits(place) {
                match self.branches[next] {
                    Branch { leads_on: false, tips: 0, work: seen, .. } => work += seen,
                    _ => visit(next),
                }
            }
        });
        work
    }

    /// The work wasted on one walk, and the forks on the route that it found.
    fn walk_by_places(&mut self, rng: &mut Rng) -> (u64, u64) {
        let Pencil { maze, start, ref is_goal, .. } = *self.pencil;
        let mut marked = Bits::new(self.branches.len());
        let mut wasted = 0;
        let mut trail = vec![(start, false)];
        let mut ways = Vec::new();
        while let Some((place, is_fork)) = trail.last_mut().filter(|last| !is_goal.get(last.0)) {
            marked.set(*place);
            ways.clear();
            let work = self.look(*place, |next| {
                if !marked.get(next) {
                    ways.push(next);
                }
            });
            *is_fork |= ways.len() > 1;
            let next = match ways[..] {
                [] => None,
                [only] => Some(only),
                _ => {
                    let appeal = |next| appeal(maze, *place, next, self.goal) as usize;
                    let mut left = rng.below(ways.iter().copied().map(appeal).sum());
                    ways.iter().copied().find(|&next| {
                        let share = appeal(next);
                        let is_picked = left < share;
                        left = left.saturating_sub(share);
                        is_picked
                    })
                }
            };
            match next {
                Some(next) => trail.push((next, false)),
                None => {
                    wasted += work;
                    trail.pop();
                }
            }
        }
        (wasted, trail.iter().filter(|step| step.1).count() as u64)
    }

    /// The next place and this one's cost, if this is a corridor that is entered from `before`.
    fn along_corridor(&self, before: usize, place: usize) -> Option<(usize, u64)> {
        let mut count = 0;
        let mut onward = before;
        let work = self.look(place, |next| {
            count += 1;
            onward = if next == before { onward } else { next };
        });
        let is_end = self.pencil.is_goal.get(place) || place == self.pencil.start;
        let is_corridor = count == 2 && onward != before && onward != place && !is_end;
        (is_corridor && self.branches[onward].leads_on).then_some((onward, work))
    }

    fn way(&self, from: usize, first: usize) -> Way {
        let mut way = Way {
            work: 0,
            first: first as u32,
            last: first as u32,
            to: from as u32,
            choices: 0,
            appeal: appeal(self.pencil.maze, from, first, self.goal) as u32,
        };
        let branch = self.branches[first];
        if !branch.leads_on {
            return Way { work: branch.work, choices: branch.tips - 1, ..way };
        }
        let (mut before, mut place) = (from, first);
        while let Some((next, work)) = self.along_corridor(before, place) {
            way.work += work;
            way.last = place as u32;
            (before, place) = (place, next);
        }
        Way { to: place as u32, ..way }
    }

    fn survey(&mut self, place: usize) {
        let mut ways = std::mem::take(&mut self.ways);
        let start = ways.len() as u32;
        let work = self.look(place, |next| ways.push(self.way(place, next)));
        self.junctions.push(Junction { ways: start..ways.len() as u32, work });
        self.numbers[place] = self.junctions.len() as u32;
        self.ways = ways;
    }

    /// `work` is the cost of the corridor that leads to the junction.
    #[inline]
    fn enter(&mut self, place: usize, work: u64) -> Step {
        if self.numbers[place] == 0 {
            self.survey(place);
        }
        let junction = &self.junctions[self.numbers[place] as usize - 1];
        Step { ways: junction.ways.clone(), work: work + junction.work, is_fork: false }
    }

    /// Picks one of the ways that are not marked, and notes whether there was a choice.
    #[inline]
    fn choose(&self, step: &mut Step, marked: &Bits, rng: &mut Rng) -> Option<Way> {
        let ways = &self.ways[step.ways.start as usize..step.ways.end as usize];
        let share =
            |way: &Way| if marked.get(way.first as usize) { 0 } else { way.appeal as usize };
        let (mut count, mut total) = (0, 0);
        for way in ways {
            count += usize::from(share(way) > 0);
            total += share(way);
        }
        step.is_fork |= count > 1;
        let lot = if count > 1 { rng.below(total) } else { 0 };
        let (mut passed, mut sum) = (0, 0);
        for way in ways {
            sum += share(way);
            passed += usize::from(sum <= lot);
        }
        ways.get(passed).copied()
    }

    /// The same as [`walk_by_places`](Self::walk_by_places).
    fn walk_by_junctions(&mut self, rng: &mut Rng) -> (u64, u64) {
        let Pencil { start, ref is_goal, .. } = *self.pencil;
        if is_goal.get(start) {
            return (0, 0);
        }
        let mut marked = Bits::new(self.branches.len());
        marked.set(start);
        let mut wasted = 0;
        let mut trail = Vec::with_capacity(self.junctions.len());
        trail.push(self.enter(start, 0));
        while let Some(step) = trail.last_mut() {
            let Some(way) = self.choose(step, &marked, rng) else {
                wasted += step.work;
                trail.pop();
                continue;
            };
            let to = way.to as usize;
            if is_goal.get(to) {
                break;
            }
            if marked.insert(to) {
                trail.push(self.enter(to, way.work));
            } else {
                wasted += way.work;
                for _ in 0..way.choices {
                    rng.word();
                }
            }
            marked.set(way.first as usize);
            marked.set(way.last as usize);
        }
        (wasted, trail.iter().filter(|step| step.is_fork).count() as u64)
    }
}

impl Pencil<'_> {
    /// The mean of many walks, which is what a maze with loops needs.
    pub fn simulated(&self, tree: &Tree, goal: usize) -> Difficulty {
        let mut walker = Walker::new(self, tree, goal);
        let through = walker.branches.iter().filter(|branch| branch.leads_on).count();
        let walk = if through <= MOST_SURVEYED {
            Walker::walk_by_junctions
        } else {
            Walker::walk_by_places
        };
        let walks = (PLACES_TO_WALK / tree.order.len() as u64).clamp(FEWEST_WALKS, MOST_WALKS);
        let rng = &mut Key::new(0, 0).rng();
        let mean = |wasted: u64, forks: u64| {
            self.total(wasted * POINT / walks, forks * POINT / walks, tree.order.len())
        };
        let (mut wasted, mut forks) = (0, 0);
        for _ in 0..walks {
            let found = walk(&mut walker, rng);
            wasted += found.0;
            forks += found.1;
            if self.ceiling.is_some_and(|ceiling| mean(wasted, forks).score > ceiling) {
                break;
            }
        }
        mean(wasted, forks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Maze, Recipe};

    fn mazes() -> impl Iterator<Item = Maze> {
        let kinds = [
            "size=12 rooms=2",
            "size=12 algorithm=binary-tree loops=3",
            "size=9 algorithm=prim braid=1 start=random goal=random",
            "size=7 grid=hex loops=4",
            "size=4 grid=polar braid=0.5",
            "size=2x6 wrap=torus loops=5 goal=random",
            "size=8 weave=0.5 loops=2",
            "size=4x4x3 loops=3",
            "size=9 algorithm=scatter",
            "size=8 algorithm=block start=random",
        ];
        kinds.into_iter().flat_map(|kind| {
            let options = kind.split(' ').map(|option| option.split_once('=').unwrap());
            let recipe = Recipe::from_options(options).unwrap();
            (0..20).map(move |seed| recipe.clone().with_seed(seed).generate().unwrap())
        })
    }

    #[test]
    fn stepping_between_junctions_equals_stepping_between_places() {
        for (number, mut maze) in mazes().enumerate() {
            if number % 3 == 0 {
                let other =
                    maze.cells().skip(maze.cell_count() / 2).find(|&cell| maze.is_open(cell));
                maze.goals.extend(other.map(crate::End::at));
            }
            let pencil = Pencil::new(&maze);
            let mut tree = Tree::default();
            let goal = with_network!(maze, |network| tree.grow(network, &pencil));
            let Some(goal) = goal else { continue };
            let mut walker = Walker::new(&pencil, &tree, goal);
            let [one, other] = &mut [(); 2].map(|()| Key::new(0, 0).rng());
            for _ in 0..10 {
                let by_places = walker.walk_by_places(one);
                assert_eq!(walker.walk_by_junctions(other), by_places, "{:?}", maze.origin());
            }
        }
    }
}
