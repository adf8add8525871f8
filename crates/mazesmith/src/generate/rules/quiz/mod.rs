//! Shapes a maze for a quiz. Its route gets one fork for each question, far enough from the next to
//! be read, and no wrong turn leads back to the route.
//!
//! Every number here decides which maze a recipe gives.

mod forks;
mod route;

use self::forks::Forks;
use super::site::Site;
use crate::generate::refine::{Rejoin, braid, loops};
use crate::grid::with_topology;
use crate::maze::Maze;
use crate::maze::rules::{Answer, Question};
use crate::recipe::Quiz;
use crate::support::disjoint_sets::DisjointSets;
use crate::support::random::Rng;

/// The route has at least this many cells for each question: one more than its fork needs.
const ROUTE_CELLS_EACH: usize = forks::SPACING + 1;
/// The first carvings are kept only if they repeat no question and have no stub for a wrong turn.
const CHOOSY_CARVINGS: u64 = 12;
/// A maze with more cells than this for each question is not likely to be that good.
const MOST_CELLS_TO_BE_CHOOSY: usize = 60;

/// Rebuilds the site's walls, and returns the questions.
pub(super) fn place(site: &mut Site, quiz: &Quiz, rng: &mut Rng) -> Option<Vec<Question>> {
    let cells = site.maze.cell_count();
    let wanted = quiz.forks_wanted(cells);
    let length = ROUTE_CELLS_EACH * wanted + rng.below(wanted + 2);
    let route = route::lengthened(site, length, rng)?;
    let forks = Forks::choose(site, &route, wanted, quiz.most_wrong_answers(), rng)?;
    let count = forks.all().count();
    let is_choosy =
        site.recipe.carving < CHOOSY_CARVINGS && cells <= MOST_CELLS_TO_BE_CHOOSY * wanted;
    if count < quiz.cards().len().max(1) || is_choosy && (count != wanted || forks.has_stub()) {
        return None;
    }
    let mut questions = Vec::new();
    for ((step, turns), card) in forks.all().zip(quiz.deal(count, rng)) {
        let right = Answer { cell: route[step + 1], text: card.answer, is_right: true };
        let wrong = turns.iter().zip(card.wrong);
        let wrong = wrong.map(|(turn, text)| Answer { cell: turn[0], text, is_right: false });
        let mut answers = Vec::from_iter(wrong.chain([right]));
        answers.sort_by_key(|answer| answer.cell);
        questions.push(Question { cell: route[step], text: card.question, answers });
    }
    let passages = forks.passages();
    rebuild(site, &route, &passages, &questions, rng)?;
    Some(questions)
}

/// Opens these passages, and hangs every other cell from a wrong turn, by its old passages where it
/// can. Then it puts the recipe's loops inside the wrong turns.
fn rebuild(
    site: &mut Site,
    route: &[usize],
    passages: &[(usize, usize)],
    questions: &[Question],
    rng: &mut Rng,
) -> Option<()> {
    let maze = &site.maze;
    let cells = maze.cell_count();
    let mut is_on_route = vec![false; cells];
    route.iter().for_each(|&cell| is_on_route[cell] = true);
    let mut has_answer = vec![false; cells];
    questions.iter().flat_map(|one| &one.answers).for_each(|one| has_answer[one.cell] = true);
    let floors = Vec::from_iter((0..cells).map(|cell| maze.floor(cell)));
    let may_join = |one: usize, other: usize| {
        let hides_stairs = floors[one] != floors[other] && (has_answer[one] || has_answer[other]);
        !(is_on_route[one] || is_on_route[other] || hides_stairs)
    };

    let mut rejoin = Rejoin::new(&maze.layout);
    for &(one, other) in passages {
        let (side, _) = maze.links(one).find(|link| link.1 == other)?;
        rejoin.force(&maze.layout, one, side);
    }
    rejoin.join_up(&maze.layout, &maze.open, may_join, rng);
    if !rejoin.is_whole() {
        return None;
    }
    site.maze.open = rejoin.into_passages();

    let mut turns = DisjointSets::new(cells);
    for (one, other) in site.maze.passages().filter(|&(one, other)| may_join(one, other)) {
        turns.join(one, other);
    }
    turns.flatten();
    let may_open = |one, other| may_join(one, other) && turns.parent(one) == turns.parent(other);
    let (recipe, Maze { layout, open, .. }) = (site.recipe, &mut site.maze);
    with_topology!(*layout, |grid| {
        braid::apply(grid, open, recipe.braid, may_open, None, rng);
        loops::add(grid, open, recipe.loops, may_open, rng).ok()
    })
}
