//! Keys, doors, stars and arrows are in their places, and an answer shows the whole walk.

use mazesmith::Maze;
use mazesmith::geometry::{Point, distance_to_line};
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::scene::Scene;

use crate::common::style;
use crate::marks::{STYLES, corners, ink, recipe};

const KINDS: [&str; 9] = [
    "size=6",
    "grid=hex size=6",
    "grid=triangle size=9x6",
    "grid=octagon size=6",
    "grid=polar size=4",
    "grid=voronoi size=6",
    "size=7 weave=0.5",
    "size=5x4x2",
    "size=6 algorithm=block",
];

fn ruled(options: &str) -> Maze {
    // A maze of tiles cannot have one-way passages.
    let arrows = usize::from(!options.contains("block"));
    recipe(&format!("{options} seed=1 locks=2 collect=1 one-way={arrows}")).generate().unwrap()
}

fn is_wall(role: &str) -> bool {
    role.starts_with("walls") || role == "ground"
}

#[test]
fn each_mark_is_in_its_place_and_clear_of_the_walls() {
    for (number, options) in KINDS.into_iter().enumerate() {
        let maze = ruled(options);
        let rules = maze.rules();
        for walls in [STYLES[number % 4], "paths"] {
            let style = style(&[("walls", walls), ("cell-size", "40")]);
            let canvas = Canvas::drawn(&maze, None, &style).unwrap();
            let scene = &canvas.scene;
            let width = scene.width as usize;
            let things = ink(scene, |role| ["key", "item"].contains(&role));
            let touches =
                ink(scene, is_wall).iter().zip(&things).any(|(wall, mark)| *wall && *mark);
            assert!(!touches, "{options} {walls}");

            let pixel = |at: usize| Point::new((at % width) as f64, (at / width) as f64);
            let inked = Vec::from_iter((0..things.len()).filter(|&at| things[at]).map(pixel));
            for cell in rules.locks.iter().map(|lock| lock.key).chain(rules.items.clone()) {
                let near = inked.iter().filter(|&&at| (at - canvas.center(cell)).length() < 14.0);
                assert!(near.count() > 25, "{options} {walls}: nothing in {cell}");
            }
            let doors = rules.locks.iter().map(|lock| ("door", lock.door));
            for (role, (from, to)) in doors.chain(rules.one_way.iter().map(|&way| ("one-way", way)))
            {
                let between = (canvas.center(from) + canvas.center(to)) * 0.5;
                let is_there =
                    corners(scene, role).iter().any(|&at| (at - between).length() < 20.0);
                assert!(is_there, "{options} {walls}: no {role}");
            }
        }
    }
}

#[test]
fn an_arrow_points_the_way_that_may_be_walked() {
    let (maze, style) = (ruled("size=6"), style(&[]));
    let canvas = Canvas::drawn(&maze, None, &style).unwrap();
    let (from, to) = maze.rules().one_way[0];
    let [from, to] = [from, to].map(|cell| canvas.center(cell));
    // The tip is its only corner on the line through both cells.
    let mut tips = corners(&canvas.scene, "one-way");
    tips.retain(|&at| distance_to_line(from, to, at) < 0.1);
    assert!(!tips.is_empty() && tips.iter().all(|&at| (at - to).length() < (at - from).length()));
}

#[test]
fn the_way_back_has_its_own_lane() {
    let (maze, style) = (ruled("size=6"), style(&[("cell-size", "40")]));
    let walk = maze.solve().unwrap();
    let canvas = Canvas::drawn(&maze, Some(&walk), &style).unwrap();
    let line = corners(&canvas.scene, "solution lanes");
    let steps = Vec::from_iter(walk.array_windows().map(|&[from, to]| (from, to)));
    let shared = Vec::from_iter(steps.iter().filter(|&&(from, to)| steps.contains(&(to, from))));
    assert!(!shared.is_empty());
    for &(from, to) in shared {
        let [from, to] = [from, to].map(|cell| canvas.center(cell));
        let heading = (to - from).unit();
        let on_the_right = (from + to) * 0.5 + heading.right() * 7.0;
        let passes = |&[one, next]: &[Point; 2]| {
            distance_to_line(one, next, on_the_right) < 2.5 && (next - one).dot(heading) > 0.0
        };
        assert!(line.array_windows().any(passes));
    }
}

#[test]
fn the_rules_stand_under_the_maze() {
    let scene = Scene::of(&ruled("size=6"), None, &style(&[])).unwrap();
    let bottom = corners(&scene, "walls").iter().map(|at| at.y).fold(0.0, f64::max);
    let legend = corners(&scene, "legend");
    let is_below = |at: &Point| (bottom..scene.height as f64).contains(&at.y);
    assert!(!legend.is_empty() && legend.iter().all(is_below));
}

#[test]
fn what_would_mislead_is_refused() {
    for (option, value) in [("letters", "CAT"), ("heatmap", "true")] {
        let error = Scene::of(&ruled("size=6"), None, &style(&[(option, value)])).unwrap_err();
        assert!(error.to_string().contains(&format!("drop --{option}")), "{error}");
    }
}
