//! The search for a good puzzle. It picks the ends, lets `route-first` sketch mazes between them,
//! and keeps the one that comes nearest to what was asked.
//!
//! Every number here decides which maze a recipe gives.

use std::cell::OnceCell;

use crate::generate::carve::Sink;
use crate::generate::carve::route_first::{self, Aims, Neighbours, Sketch};
use crate::generate::level::graft;
use crate::generate::refine::openings::Openings;
use crate::generate::refine::{self, ends};
use crate::grid::{Layout, Topology, with_topology};
use crate::maze::Maze;
use crate::measure::difficulty::pencil::{POINT, temptation};
use crate::measure::{Difficulty, Quality, Rule};
use crate::message;
use crate::recipe::options::{DIFFICULTY, SIZE};
use crate::recipe::{Place, Recipe};
use crate::support::bits::Bits;
use crate::support::error::Result;
use crate::support::message::Message;
use crate::support::named::Named;
use crate::support::random::Stage;

/// The search gives up after making about this many cells in all.
const CELLS_TO_TRY: usize = 60_000;
const ATTEMPTS: (usize, usize) = (4, 300);
/// One stub shows in a small maze, so the best of several is kept even if the first is good. They
/// have about this many cells in all.
const CELLS_TO_COMPARE: usize = 600;
const MOST_TO_COMPARE: usize = 6;
/// This many cells have no room for the rules. Searching on would end at the same few mazes,
/// whatever the seed.
const TOO_FEW_CELLS: usize = 25;

/// The percentage of the cells that the route is bent to have: with no level, and at each level.
/// The hardest needs more cells for its wrong turns.
const ROUTE_PERCENTS: [u64; 6] = [36, 26, 30, 34, 36, 30];
/// The percentage that it may take to reach every part of the shape.
const LONGEST_PERCENTS: [u64; 6] = [48, 40, 44, 48, 44, 36];
/// A route that must have more than this percentage breaks the rules whatever the shape.
const FULLEST_PERCENT: u64 = 50;
/// At each level, the percentage of solvers that a wrong turn should tempt.
const TEMPTED_PERCENTS: [u64; 5] = [0, 18, 35, 55, 100];
/// The forks for every ten cells of the side of a square with as many cells. A good puzzle needs 5
/// with deep wrong turns, and some turn out shallow.
const FORKS_PER_TEN: usize = 8;
/// Up to this level, a maze may do without deep wrong turns, and even without a winding route.
const EASY: u8 = 2;

/// What every try shares.
struct Site {
    /// The grid with no walls, and its default ends.
    unwalled: Maze,
    neighbours: Neighbours,
    is_border: Bits,
    openings: OnceCell<Openings>,
}

/// A try, and how it turned out.
struct Draft {
    sketch: Sketch,
    maze: Maze,
    length: usize,
    difficulty: Option<Difficulty>,
    quality: Quality,
}

impl Recipe {
    fn site(&self, layout: Layout) -> Site {
        let mut unwalled = Maze::walled(layout);
        let neighbours = with_topology!(unwalled.layout, |grid| {
            grid.walls().for_each(|(cell, side, _)| unwalled.open.set(grid.edge(cell, side)));
            Neighbours::new((0..grid.cell_count()).map(|cell| grid.links(cell).map(|link| link.1)))
        });
        let openings = OnceCell::new();
        if unwalled.is_shaped() && self.wrap.is_none() {
            let rng = &mut self.key(Stage::Ends).child(1).rng();
            if let Some([start, goal]) =
                openings.get_or_init(|| Openings::of(&unwalled)).opposite(rng)
            {
                (unwalled.start, unwalled.goals[0]) = (start, goal);
            }
        }
        Site { is_border: unwalled.border_cells(), unwalled, neighbours, openings }
    }

    /// A sketch between the ends of `maze`.
    fn sketch(&self, site: &Site, maze: &Maze) -> Sketch {
        let cells = maze.cell_count();
        let level = usize::from(self.difficulty.unwrap_or(0));
        let part = |percent: u64| (cells as u64 * percent).div_ceil(100);
        let length = part(ROUTE_PERCENTS[level]).max(self.min_length);
        let [start, goal] = [maze.start.cell, maze.goal().cell];
        let aims = Aims {
            ends: [start, goal],
            length: length as usize,
            longest: part(LONGEST_PERCENTS[level]).max(length) as usize,
            forks: (cells.isqrt() * FORKS_PER_TEN).div_ceil(10).max(3),
        };
        let lure = |[before, fork, after]: [usize; 3], cell| {
            let forwards = temptation(maze, fork, [cell, after], goal);
            match level.checked_sub(1) {
                Some(level) => POINT - forwards.abs_diff(POINT * TEMPTED_PERCENTS[level] / 100),
                None if fork == start => forwards,
                None => forwards + temptation(maze, fork, [cell, before], start),
            }
        };
        let rng = &mut self.key(Stage::Carve).rng();
        route_first::sketch(&site.neighbours, &site.is_border, &aims, &lure, rng)
    }

    /// Moves wrong turns until the maze has its level. If it is `hard_pressed`, an easy maze may
    /// give up its route too.
    fn steer(&self, maze: &mut Maze, is_hard_pressed: bool) {
        let Some(level) = self.difficulty else { return };
        let rng = &mut self.key(Stage::Difficulty).rng();
        graft::toward_keeping_route(maze, level, rng);
        if is_hard_pressed && level <= EASY {
            graft::toward(maze, level, rng);
        }
    }

    fn draft(&self, site: &Site, is_hard_pressed: bool) -> Result<Draft> {
        let mut maze = site.unwalled.clone();
        ends::place_among(self, &mut maze, &site.openings)?;
        let sketch = self.sketch(site, &maze);
        maze.open = with_topology!(maze.layout, |grid| sketch.passages(grid));
        // Only a tree can be steered. A weave leaves one, but changes its score.
        if !self.is_tree() {
            self.steer(&mut maze, is_hard_pressed);
        }
        refine::apply(self, &mut maze)?;
        if self.is_tree() {
            self.steer(&mut maze, is_hard_pressed);
        }
        // Only now can it be known which cell or room is farthest.
        let [start, goal] = [self.start, self.goal]
            .map(|end| end.filter(|end| matches!(end, Place::Farthest | Place::Room)));
        ends::place(&Self { start, goal, ..self.clone() }, &mut maze)?;
        self.sign(&mut maze);
        let route = maze.solve().expect("every cell is joined to the route");
        Ok(Draft {
            length: route.len(),
            difficulty: self.difficulty.and_then(|_| maze.difficulty()),
            quality: maze.quality_of(&route, &site.is_border),
            sketch,
            maze,
        })
    }

    /// The rules that a draft breaks, except those that the recipe itself asks it to break.
    fn broken_rules(&self, draft: &Draft) -> impl Iterator<Item = Rule> {
        let must_fill = 100 * self.min_length > FULLEST_PERCENT * draft.maze.cell_count() as u64;
        let is_judged = self.is_tree() && !must_fill;
        let is_easiest = self.difficulty == Some(1);
        let applies = move |&rule: &Rule| is_judged && !(is_easiest && rule == Rule::WrongTurns);
        Rule::ALL.iter().copied().filter(applies).filter(|&rule| !draft.quality.keeps(rule))
    }

    /// How far a draft is from the least length, from the level, and from the rules.
    fn faults(&self, draft: &Draft) -> [u64; 3] {
        /// Shortfalls are compared as whole numbers of millionths.
        const FINENESS: f64 = 1e6;
        let level = draft.difficulty.zip(self.difficulty);
        let shortfall: f64 =
            self.broken_rules(draft).map(|rule| draft.quality.shortfall(rule)).sum();
        [
            self.min_length.saturating_sub(draft.length as u64),
            level.map_or(0, |(found, level)| found.distance(level)),
            (shortfall * FINENESS).ceil() as u64,
        ]
    }

    /// What the best draft lacks.
    fn apologies(&self, draft: &Draft) -> Vec<Message> {
        let mut apologies = Vec::new();
        if let Some((found, level)) = draft.difficulty.zip(self.difficulty)
            && found.level() != level
        {
            apologies.push(message!(
                "{} cannot be reached with these options, so the maze has level {}; try {}",
                DIFFICULTY.with(level),
                found.level(),
                self.advice_on_level(found, &draft.maze.layout)
            ));
        }
        let complaint = |rule| match rule {
            Rule::Length if draft.quality.route_share > 0.5 => "its route takes most of the cells",
            Rule::Length => "its route is short",
            Rule::Spread => "its route misses part of the shape",
            Rule::Border => "its route keeps to the border",
            Rule::WrongTurns => "it has too few deep wrong turns",
        };
        let complaints: Vec<_> = self.broken_rules(draft).map(complaint).collect();
        if !complaints.is_empty() && self.difficulty.is_none_or(|level| level > EASY) {
            let or_ends = if self.start.or(self.goal).is_some() { ", other ends" } else { "" };
            apologies.push(message!(
                "there is no room for a good puzzle, so this is the best that was found: {}; try a \
                 larger {SIZE}{or_ends} or a wider shape",
                complaints.join(", and ")
            ));
        }
        apologies
    }

    /// The best `route-first` maze on a layout. The observer hears how that one was made.
    pub(super) fn design(&self, layout: Layout, observer: Option<&mut impl Sink>) -> Result<Maze> {
        let site = self.site(layout);
        let Draft { sketch, maze, .. } = self.best_draft(&site)?;
        if let Some(observer) = observer {
            sketch.report(&site.unwalled.layout, observer);
        }
        Ok(maze)
    }

    fn best_draft(&self, site: &Site) -> Result<Draft> {
        let cells = site.unwalled.cell_count();
        self.check_length_fits(cells)?;
        let attempts = (CELLS_TO_TRY / cells).clamp(ATTEMPTS.0, ATTEMPTS.1);
        let compared = (CELLS_TO_COMPARE / cells).min(MOST_TO_COMPARE);
        let rank = |draft: &Draft| {
            let dead_ends = if compared > 1 { draft.maze.dead_ends().count() } else { 0 };
            (self.faults(draft), dead_ends)
        };
        let mut best = self.draft(site, false)?;
        let mut best_rank = rank(&best);
        for attempt in 1..attempts {
            let [too_short_by, level_missed_by, shortfall] = best_rank.0;
            let is_as_asked = too_short_by == 0 && level_missed_by == 0;
            let is_good_enough = shortfall == 0 || cells <= TOO_FEW_CELLS;
            if attempt >= compared && is_as_asked && is_good_enough {
                break;
            }
            let is_hard_pressed = level_missed_by > 0 && 2 * attempt >= attempts;
            let recipe = Self { attempt: attempt as u64, ..self.clone() };
            let draft = recipe.draft(site, is_hard_pressed)?;
            let rank = rank(&draft);
            if rank < best_rank {
                (best, best_rank) = (draft, rank);
            }
        }
        if (best.length as u64) < self.min_length {
            return Err(self.too_short(best.length));
        }
        let apologies = self.apologies(&best);
        best.maze.warnings.extend(apologies);
        Ok(best)
    }
}
