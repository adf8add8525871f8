//! Every style and shape, as pixels, has exactly its maze's connections.

use std::collections::VecDeque;

use mazesmith::{Maze, Recipe};
use mazesmith_codecs::file::view::View;
use mazesmith_formats::{Font, Format, Outline, Portrait, Style};

use crate::common::style;

const STYLES: [&str; 4] = ["sharp", "round", "curved", "sketch"];
const NONE: usize = usize::MAX;

struct Ink {
    width: usize,
    is_dark: Vec<bool>,
}

impl Ink {
    fn of(maze: &Maze, style: &Style) -> Self {
        let mut png = Vec::new();
        Format::Png.write(maze, style, &mut png).unwrap();
        let image = image::load_from_memory(&png).unwrap().into_rgb8();
        let is_dark = image.chunks(3).map(|pixel| pixel[1] < 150).collect();
        Self { width: image.width() as usize, is_dark }
    }

    /// Spreads each seed's label over the pixels of its tone, and calls `meet` where two touch.
    fn flood(&self, labels: &mut [usize], seeds: &[usize], mut meet: impl FnMut(usize, usize)) {
        let mut queue = VecDeque::from_iter(seeds.iter().copied());
        // Plain indexing is faster than iterators in an unoptimised build.
        let (is_dark, width) = (&self.is_dark[..], self.width);
        while let Some(here) = queue.pop_front() {
            let mut visit = |next: usize| {
                if next >= is_dark.len() || is_dark[next] != is_dark[here] {
                    return;
                }
                if labels[next] == NONE {
                    labels[next] = labels[here];
                    queue.push_back(next);
                } else if labels[next] != labels[here] {
                    meet(labels[here], labels[next]);
                }
            };
            visit(here.wrapping_sub(1));
            visit(here + 1);
            visit(here.wrapping_sub(width));
            visit(here + width);
        }
    }
}

/// The maze is perfect and closed. So an opened wall would part the ink or let two far cells meet,
/// and a closed passage would part the floor.
fn assert_true_to(maze: &Maze, style: &Style, name: &str) {
    /// Round the end of a wall, the floors of cells meet that are this many steps apart.
    const NEAR: usize = 7;
    let ink = Ink::of(maze, style);
    let view = View::new(maze, style).unwrap();
    let pixel = |cell| view.center(cell).y as usize * ink.width + view.center(cell).x as usize;
    let centers: Vec<_> = maze.cells().map(pixel).collect();
    assert!(centers.iter().all(|&center| !ink.is_dark[center]), "{name}: a wall crosses a cell");

    let mut labels = vec![NONE; ink.is_dark.len()];
    let first_ink = ink.is_dark.iter().position(|&is_dark| is_dark).unwrap();
    for seed in [centers[0], first_ink] {
        labels[seed] = 0;
        ink.flood(&mut labels, &[seed], |_, _| ());
    }
    assert!(labels[0] == NONE, "{name}: the border leaks");
    assert!(centers.iter().all(|&center| labels[center] == 0), "{name}: a passage is closed");
    let loose = (0..labels.len()).filter(|&at| ink.is_dark[at] && labels[at] == NONE).count();
    assert!(loose < 4, "{name}: {loose} pixels of wall stand loose");

    labels.fill(NONE);
    maze.cells().zip(&centers).for_each(|(cell, &center)| labels[center] = cell);
    let mut met = std::collections::BTreeSet::new();
    ink.flood(&mut labels, &centers, |one, other| _ = met.insert((one, other)));
    for (one, other) in met {
        assert!(maze.route(one, other).unwrap().len() <= NEAR + 1, "{name}: {one} meets {other}");
    }
}

fn plain(walls: &str) -> Style {
    let clear = [("start-color", "transparent"), ("goal-color", "transparent")];
    style(&[("walls", walls), ("cell-size", "24"), ("wall-width", "3"), clear[0], clear[1]])
}

fn closed(options: &str) -> Recipe {
    let pairs = options.split(' ').map(|option| option.split_once('=').unwrap());
    Recipe::from_options(pairs).unwrap().with_closed(true)
}

impl Ink {
    /// The number of separate areas of a tone, apart from specks at sharp corners.
    fn areas(&self, is_dark: bool) -> usize {
        let mut labels = vec![NONE; self.is_dark.len()];
        let mut sizes = Vec::new();
        for pixel in 0..labels.len() {
            if self.is_dark[pixel] == is_dark && labels[pixel] == NONE {
                labels[pixel] = sizes.len();
                sizes.push(0);
                self.flood(&mut labels, &[pixel], |_, _| ());
            }
        }
        labels.iter().filter(|&&label| label != NONE).for_each(|&label| sizes[label] += 1);
        sizes.iter().filter(|&&size| size > 3).count()
    }

    /// The distance from a pixel to the nearest ink, up to half a cell.
    fn room_at(&self, pixel: usize) -> f64 {
        let offsets = (-12..12_isize).flat_map(|y| (-12..12_isize).map(move |x| (x, y)));
        let at = |(x, y)| pixel.wrapping_add_signed(y * self.width as isize + x);
        let inked = offsets.filter(|&offset| self.is_dark.get(at(offset)) == Some(&true));
        inked.map(|(x, y)| ((x * x + y * y) as f64).sqrt()).fold(12.0, f64::min)
    }
}

fn paths() -> Style {
    let black = "black".parse().unwrap();
    plain("paths").with_wall_width(1).with_fill(black).with_wall_color(black)
}

/// The maze is perfect, and has two openings. So its ground is in two pieces, and the floors of two
/// cells meet only at a passage or across a fork. Returns the room in each cell of a corridor.
fn assert_paths_are_true_to(maze: &Maze, name: &str) -> Vec<f64> {
    let style = paths();
    let ink = Ink::of(maze, &style);
    let view = View::new(maze, &style).unwrap();
    let pixel = |cell| view.center(cell).y as usize * ink.width + view.center(cell).x as usize;
    let openings = maze.ends().filter(|end| end.opening_side().is_some()).count();
    assert_eq!((ink.areas(false), ink.areas(true)), (1, openings), "{name}");

    let mut labels = vec![NONE; ink.is_dark.len()];
    maze.cells().for_each(|cell| labels[pixel(cell)] = cell);
    let centers: Vec<_> = maze.cells().map(pixel).collect();
    assert!(centers.iter().all(|&center| !ink.is_dark[center]), "{name}: ground covers a cell");
    let mut met = std::collections::BTreeSet::new();
    ink.flood(&mut labels, &centers, |one, other| _ = met.insert((one, other)));
    let is_end = |cell| maze.ends().any(|end| end.cell() == cell);
    for (one, other) in met.into_iter().filter(|&(one, other)| !is_end(one) && !is_end(other)) {
        let route = maze.route(one, other).unwrap();
        let is_fork = |&cell: &usize| maze.passages_from(cell).count() > 2 || is_end(cell);
        let is_across_forks = route.len() == 4 && route[1..3].iter().all(is_fork);
        assert!(route.len() <= 3 || is_across_forks, "{name}: the ends of {route:?} meet");
    }
    let corridors = maze.cells().filter(|&cell| maze.passages_from(cell).count() == 2);
    corridors.map(|cell| ink.room_at(pixel(cell))).collect()
}

fn assert_one_width(mut rooms: Vec<f64>, name: &str) {
    rooms.sort_by(f64::total_cmp);
    let [narrow, wide] = [5, 80].map(|percentile| rooms[rooms.len() * percentile / 100]);
    // A cell's middle is rounded to a pixel, and the room is about eight.
    assert!(wide - narrow < 1.5, "{name}: from {narrow} to {wide}");
}

fn recipe(options: &str) -> Recipe {
    closed(options).with_closed(false)
}

#[test]
fn paths_have_one_width_and_exactly_the_mazes_connections_on_every_grid() {
    let grids = ["square", "hex", "triangle", "octagon", "polar", "voronoi", "organic"];
    for (grid, algorithm) in grids.into_iter().flat_map(|grid| [(grid, "prim"), (grid, "dfs")]) {
        let size = if grid == "polar" { 6 } else { 10 };
        let options = format!("grid={grid} size={size} seed=1 algorithm={algorithm}");
        let maze = recipe(&options).generate().unwrap();
        assert_one_width(assert_paths_are_true_to(&maze, &options), &options);
    }
    assert_paths_are_true_to(&recipe("algorithm=block size=8").generate().unwrap(), "block");
}

#[test]
fn paths_have_one_width_and_exactly_the_mazes_connections_in_every_shape() {
    let mut rooms = Vec::new();
    for (seed, name) in Outline::built_in_names().into_iter().enumerate() {
        let recipe = recipe(&format!("grid=organic size={} seed={seed}", [6, 11][seed % 2]));
        let maze = Outline::built_in(name).unwrap().apply(recipe).unwrap().generate().unwrap();
        rooms.extend(assert_paths_are_true_to(&maze, name));
    }
    assert_one_width(rooms, "shapes");
}

#[test]
fn an_opening_at_a_narrow_tip_leaves_the_rest_of_the_outline_whole() {
    let frog = Outline::built_in("frog").unwrap();
    let maze = frog.apply(recipe("grid=organic size=6 seed=44")).unwrap().generate().unwrap();
    assert_paths_are_true_to(&maze, "frog");
}

#[test]
fn each_bridge_of_a_weave_cuts_the_path_below_it() {
    for seed in 0..4 {
        let maze = closed(&format!("size=9 weave=1 seed={seed}")).generate().unwrap();
        let ink = Ink::of(&maze, &paths().with_wall_width(2));
        // One more area is the margin.
        assert_eq!(ink.areas(false), maze.crossings().len() + 2, "{seed}");
    }
}

#[test]
fn a_room_among_paths_has_no_posts() {
    let maze = closed("size=12 rooms=3").generate().unwrap();
    assert!(maze.passages().count() > maze.cell_count());
    assert_eq!(Ink::of(&maze, &paths()).areas(true), 1);
}

#[test]
fn no_style_closes_a_passage_or_opens_a_wall_on_any_grid() {
    for grid in ["square", "hex", "triangle", "octagon", "polar", "voronoi", "organic"] {
        for (seed, walls) in STYLES.into_iter().enumerate() {
            let size = if grid == "polar" { 5 } else { 9 };
            let options = format!("grid={grid} size={size} seed={seed} algorithm=kruskal");
            assert_true_to(
                &closed(&options).generate().unwrap(),
                &plain(walls),
                &format!("{options} {walls}"),
            );
        }
    }
}

#[test]
fn every_built_in_shape_is_drawn_true_with_about_the_cells_asked_for() {
    let names = Outline::built_in_names();
    assert!(names.len() >= 30);
    for (seed, name) in names.into_iter().enumerate() {
        let side = [6, 10][seed / STYLES.len() % 2];
        let recipe = closed(&format!("grid=organic size={side} seed={seed}"));
        let maze = Outline::built_in(name).unwrap().apply(recipe).unwrap().generate().unwrap();
        assert!(maze.cell_count().abs_diff(side * side) <= side * side / 4, "{name}");
        assert!(maze.warnings().is_empty(), "{name}");
        assert_true_to(&maze, &plain(STYLES[seed % STYLES.len()]), name);
    }
}

#[test]
fn lettering_is_drawn_true() {
    for (name, grid) in [("Lily", "organic"), ("Zoë Bo", "organic"), ("Fay", "hex")] {
        let lettering = Outline::from_lettering(name, &Font::default()).unwrap();
        let maze = lettering.apply(closed(&format!("grid={grid}"))).unwrap().generate().unwrap();
        assert_true_to(&maze, &plain("curved"), name);
    }
}

#[test]
fn a_portrait_darkens_with_its_picture_and_closes_nothing() {
    let ramp = image::GrayImage::from_fn(64, 64, |x, _| [255 - 4 * x as u8].into());
    let mut file = std::io::Cursor::new(Vec::new());
    ramp.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let clear = style(&[("start-color", "transparent"), ("goal-color", "transparent")]);
    let style = clear.with_cell_size(40).with_portrait(Portrait::read(file.get_ref()).unwrap());
    for grid in ["square", "hex", "triangle", "voronoi"] {
        let maze = closed(&format!("grid={grid} size=12")).generate().unwrap();
        assert_true_to(&maze, &style, grid);
        let ink = Ink::of(&maze, &style);
        let in_quarter = |quarter| {
            let dark = (0..ink.is_dark.len()).filter(|&at| ink.is_dark[at]);
            dark.filter(|at| at % ink.width * 4 / ink.width == quarter).count()
        };
        let quarters = [0, 1, 2].map(in_quarter);
        assert!(quarters.is_sorted() && quarters[2] > 2 * quarters[0], "{grid}: {quarters:?}");
    }
}

/// A stored picture's route is drawn along paths that are laid again from its maze.
#[test]
fn pinned_paths_stay_where_stored_pictures_have_them() {
    let style = paths();
    let places = ["grid=hex size=6", "grid=organic size=6", "grid=polar size=4"].map(|options| {
        let maze = recipe(options).generate().unwrap();
        let view = View::new(&maze, &style).unwrap();
        [7, 20].map(|cell| (view.center(cell).x.round(), view.center(cell).y.round()))
    });
    let pinned = [
        [(79.0, 58.0), (97.0, 104.0)],
        [(48.0, 67.0), (78.0, 113.0)],
        [(134.0, 64.0), (132.0, 49.0)],
    ];
    assert_eq!(places, pinned);
}
