//! Arrows, icons, letters and titles, as pixels, touch no wall and stay in the picture.

use mazesmith::geometry::Point;
use mazesmith::{Maze, Recipe};
use mazesmith_draw::paint::bands::{Band, Bands};
use mazesmith_draw::scene::Scene;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Verb;
use mazesmith_formats::{Format, Outline, Style};

use crate::common::style;

pub const STYLES: [&str; 5] = ["sharp", "round", "curved", "sketch", "paths"];
const MARKS: [&str; 8] =
    ["start", "goal", "start icon", "goal icon", "letter", "title", "stairs", "wrap"];

pub fn recipe(options: &str) -> Recipe {
    Recipe::from_options(options.split(' ').map(|option| option.split_once('=').unwrap())).unwrap()
}

fn shaped(name: &str, options: &str) -> Maze {
    Outline::built_in(name).unwrap().apply(recipe(options)).unwrap().generate().unwrap()
}

/// Which pixels the shapes with some roles colour, row by row.
pub fn ink(scene: &Scene, has_role: impl Fn(&str) -> bool) -> Vec<bool> {
    let mut part = scene.clone();
    part.background = Color::WHITE;
    part.shapes.retain(|shape| has_role(shape.role));
    let of_band = |band: &Band| {
        let mut inked = Vec::new();
        for row in band.rows() {
            match row {
                Some(row) => {
                    inked.extend(row.iter().map(|is| is[0] < 200 || is[1] < 200 || is[2] < 200))
                }
                None => inked.extend_from_within(inked.len() - scene.width as usize..),
            }
        }
        inked
    };
    Vec::from_iter(Bands::of(&part).unwrap().painted(of_band)).concat()
}

/// The corners of the shapes with a role.
pub fn corners(scene: &Scene, role: &str) -> Vec<Point> {
    let shapes = scene.shapes.iter().filter(|shape| shape.role == role);
    let ends = shapes.flat_map(|shape| &shape.path.verbs).filter_map(|verb| verb.end());
    ends.map(|[x, y]| Point::new(x.into(), y.into())).collect()
}

fn faults(maze: &Maze, style: &Style, name: &str) -> Vec<String> {
    let scene = Scene::of(maze, None, style).unwrap();
    let walls = ink(&scene, |role| !MARKS.contains(&role));
    let marks = ink(&scene, |role| MARKS[..7].contains(&role));
    assert!(walls.contains(&true) && marks.contains(&true), "{name}");
    let shared = walls.iter().zip(&marks).filter(|(wall, mark)| **wall && **mark).count();
    let mut faults = Vec::from_iter((shared > 0).then(|| format!("{name}: {shared} pixels touch")));
    let is_inside = |at: &Point| {
        (0.0..=scene.width as f64).contains(&at.x) && (0.0..=scene.height as f64).contains(&at.y)
    };
    let cut_off = MARKS.into_iter().filter(|role| !corners(&scene, role).iter().all(is_inside));
    faults.extend(cut_off.map(|role| format!("{name}: the {role} is cut off")));
    faults
}

fn decorated(walls: &str, number: usize) -> Style {
    let icons = mazesmith_formats::Icon::built_in_names();
    let [start, goal] = [2 * number, 2 * number + 1].map(|at| icons[at % icons.len()]);
    let marks = [("start-icon", start), ("goal-icon", goal), ("letters", "WÅg")];
    style(&[&marks[..], &[("walls", walls), ("cell-size", "36"), ("title", "Jumpy")]].concat())
}

#[test]
fn no_mark_touches_a_wall_on_any_grid() {
    let grids = ["square", "hex", "triangle", "octagon", "polar", "voronoi", "organic"];
    let grids = grids.map(|grid| format!("grid={grid} size=5"));
    let others = ["size=6 weave=1", "size=4x3x2", "size=5 algorithm=block", "size=6 wrap=cylinder"];
    let mut all = Vec::new();
    for (kind, options) in grids.iter().map(String::as_str).chain(others).enumerate() {
        for (number, walls) in STYLES.into_iter().enumerate() {
            let is_closed = (kind + number) % 2 == 0;
            let options = format!("{options} seed={number} closed={is_closed}");
            let maze = recipe(&options).generate().unwrap();
            all.extend(faults(&maze, &decorated(walls, kind), &format!("{options} {walls}")));
        }
    }
    assert_eq!(all, [""; 0]);
}

#[test]
fn no_mark_touches_a_wall_in_any_shape() {
    let mut all = Vec::new();
    for (seed, name) in Outline::built_in_names().into_iter().enumerate() {
        let grid = ["organic size=5", "organic size=8", "organic size=6", "square size=14"];
        let options = format!("grid={} seed={seed}", grid[seed % grid.len()]);
        let walls = STYLES[seed % STYLES.len()];
        let title = format!("{name} {options} {walls}");
        all.extend(faults(&shaped(name, &options), &decorated(walls, seed), &title));
    }
    assert_eq!(all, [""; 0]);
}

#[test]
fn an_arrow_is_a_fortieth_of_a_large_picture() {
    let large = ["size=150", "size=60 grid=hex", "size=30 grid=polar"];
    let large = large.map(|options| recipe(options).with_seed(1).generate().unwrap());
    for maze in large.into_iter().chain([shaped("heart", "grid=organic size=40 seed=1")]) {
        let scene = Scene::of(&maze, None, &Style::default()).unwrap();
        let ends = ["start", "goal"].into_iter().zip(maze.ends());
        for (role, _) in ends.filter(|(_, end)| end.opening_side().is_some()) {
            let [_, right, _, left] = corners(&scene, role)[..] else { panic!("no arrow") };
            let share = (right - left).length() / scene.width.max(scene.height) as f64;
            assert!(share > 0.025, "{:?}: {share}", maze.grid());
        }
    }
}

#[test]
fn cells_given_in_pixels_keep_a_margin_of_one_cell() {
    let maze = recipe("size=100 seed=1").generate().unwrap();
    let scene = Scene::of(&maze, None, &style(&[("cell-size", "10"), ("wall-width", "2")]));
    assert_eq!(scene.unwrap().width, 102 * 10 + 2);
}

#[test]
fn an_opening_leaves_no_hook_at_a_tip() {
    let mut hooks = Vec::new();
    for (name, size) in ["star", "leaf", "fish", "cat"].into_iter().flat_map(|n| [(n, 5), (n, 9)]) {
        let maze = shaped(name, &format!("grid=organic size={size} seed={size}"));
        let scene = Scene::of(&maze, None, &style(&[("cell-size", "100")])).unwrap();
        let outline = scene.shapes.iter().find(|shape| shape.role == "walls outline").unwrap();
        for stroke in outline.path.verbs.chunk_by(|_, next| !matches!(next, Verb::Move(_))) {
            let points = stroke.iter().filter_map(|verb| verb.end());
            let mut points = Vec::from_iter(points.map(|[x, y]| Point::new(x.into(), y.into())));
            // A hole's outline has no ends.
            if (points[0] - points[points.len() - 1]).length() < 1.0 {
                continue;
            }
            for _ in 0..2 {
                // In a hook, the wall's end points back the way that it came half a cell before.
                let far = |from: usize, pixels: f64| {
                    (from..points.len()).find(|&at| (points[at] - points[from]).length() > pixels)
                };
                let heading = |from| Some((points[far(from, 5.0)?] - points[from]).unit());
                let turn = far(0, 50.0).and_then(|at| Some(heading(0)?.dot(heading(at)?)));
                hooks.extend(turn.filter(|&cosine| cosine < -0.2).map(|_| (name, size)));
                points.reverse();
            }
        }
    }
    assert_eq!(hooks, []);
}

fn svg(title: &str) -> mazesmith::Result<String> {
    let maze = recipe("size=10 seed=1").generate().unwrap();
    let mut bytes = Vec::new();
    Format::Svg.write(&maze, &Style::default().with_title(title), &mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap())
}

#[test]
fn a_title_stays_text_and_wraps() {
    let hostile = svg("<b>Tom & \"Mia\"</b>").unwrap();
    assert!(hostile.contains("<title>&lt;b&gt;Tom &amp; &quot;Mia&quot;&lt;/b&gt;</title>"));
    assert!(!hostile.contains("<b>"));
    let lines = |title: &str| svg(title).unwrap().matches(r#"class="title""#).count();
    assert_eq!(lines("Help the rabbit"), 1);
    assert_eq!(lines("Help\r\nthe rabbit"), 2);
    assert_eq!(lines(&"Help the rabbit ".repeat(4)), 2);
    assert_eq!(lines(&"W".repeat(200)), 3);
    for refused in [" ", "a\u{7}b", "迷路", &"W".repeat(201)] {
        assert!(svg(refused).is_err(), "{refused:?}");
    }
}

#[test]
fn an_opening_in_a_slit_keeps_its_marks_on_its_own_side() {
    let slit = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 600'>\
        <path d='M20 20H294V400H306V20H580V580H20Z'/></svg>";
    let recipe = recipe("grid=organic size=7 seed=1 start=border:48,30");
    let maze = Outline::read(slit.as_bytes()).unwrap().apply(recipe).unwrap().generate().unwrap();
    let scene = Scene::of(&maze, None, &style(&[("start-icon", "cat")])).unwrap();
    let marks = [corners(&scene, "start"), corners(&scene, "start icon")].concat();
    assert!(!marks.is_empty() && marks.iter().all(|at| at.x < scene.width as f64 / 2.0));
}
