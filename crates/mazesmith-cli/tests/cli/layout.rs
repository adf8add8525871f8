//! Where things stand on a book's pages, read back as pixels and as text with poppler.

use crate::common::{Folder, decode_png};

const SHAPES: [&str; 12] = [
    "leaf",
    "boat",
    "fish",
    "owl",
    "cat",
    "butterfly",
    "moon",
    "star",
    "castle",
    "elephant",
    "tree",
    "rocket",
];

type Pixel = (f64, f64);
type IsWanted = fn([u8; 3]) -> bool;

const IS_ARROW: [IsWanted; 2] = [
    |[red, green, blue]| red < 90 && green > 140 && blue < 120,
    |[red, green, blue]| red > 200 && green < 90 && blue < 90,
];

/// Prints one puzzle in each shape, with these settings, on pages of 360 by 504 points.
fn print_shapes(folder: &Folder, settings: &str) {
    let puzzle = |(seed, shape)| {
        format!("[[puzzle]]\nshape = '{shape}'\nsize = {}\nseed = {seed}\n", 5 + seed % 4)
    };
    let puzzles = String::from_iter(SHAPES.iter().enumerate().map(puzzle));
    folder.write("a.toml", format!("version = 2\n{settings}\n{puzzles}"));
    folder.bytes("mazesmith book a.toml --paper 5x7in --no-title-page --answers none -o a.pdf");
    folder.bytes("pdftoppm -r 72 -png a.pdf page");
}

/// The pixels of each kind on a page. A pixel is a point wide.
fn find<const N: usize>(folder: &Folder, page: usize, kinds: [IsWanted; N]) -> [Vec<Pixel>; N] {
    let (width, pixels) = decode_png(&folder.read(&format!("page-{page:02}.png")));
    kinds.map(|is_wanted| {
        let found = (0..pixels.len()).filter(|&at| is_wanted(pixels[at]));
        found.map(|at| ((at % width) as f64, (at / width) as f64)).collect()
    })
}

fn box_around(pixels: &[Pixel]) -> [f64; 4] {
    let grow = |[left, top, right, bottom]: [f64; 4], &(x, y): &Pixel| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    };
    pixels.iter().fold([f64::MAX, f64::MAX, 0.0, 0.0], grow)
}

fn distance([left, top, right, bottom]: [f64; 4], pixels: &[Pixel]) -> f64 {
    let gap = |&(x, y): &Pixel| (x - x.clamp(left, right)).hypot(y - y.clamp(top, bottom));
    pixels.iter().map(gap).fold(f64::INFINITY, f64::min)
}

#[test]
fn a_word_stands_by_its_arrow() {
    let folder = Folder::new();
    print_shapes(&folder, "");
    let text = folder.text("pdftotext -bbox a.pdf -");
    let pages = Vec::from_iter(text.split("<page ").skip(1));
    assert_eq!(pages.len(), SHAPES.len());
    for ((number, page), shape) in (1..).zip(pages).zip(SHAPES) {
        for (word, arrow) in [">Start<", ">Finish<"].iter().zip(find(&folder, number, IS_ARROW)) {
            let line = page.lines().find(|line| line.contains(word)).expect(shape);
            let sides = Vec::from_iter(line.split('"').filter_map(|part| part.parse().ok()));
            let gap = distance(sides.try_into().unwrap(), &arrow);
            assert!(gap < 20.0, "{shape} {word}: {gap}");
        }
    }
}

#[test]
fn a_picture_stands_by_its_arrow_and_clear_of_a_maze_that_fills_the_page() {
    let folder = Folder::new();
    folder.bytes("convert -size 20x20 xc:magenta PNG24:start.png");
    folder.bytes("convert -size 20x20 xc:cyan PNG24:goal.png");
    let icons = "start-icon = 'start.png'\ngoal-icon = 'goal.png'";
    print_shapes(&folder, &format!("walls = 'paths'\nfill = 'blue'\nwall-color = 'blue'\n{icons}"));
    let kinds: [IsWanted; 3] =
        [|is| is == [255, 0, 255], |is| is == [0, 255, 255], |is| is == [0, 0, 255]];
    for (number, shape) in (1..).zip(SHAPES) {
        let [start, goal, maze] = find(&folder, number, kinds);
        for (icon, arrow) in [start, goal].iter().zip(find(&folder, number, IS_ARROW)) {
            let icon = box_around(icon);
            assert!((28.0..75.0).contains(&(icon[2] - icon[0])), "{shape}: {icon:?}");
            assert!(distance(icon, &maze) > 5.0, "{shape}: {}", distance(icon, &maze));
            let gap = distance(icon, &arrow);
            assert!((5.0..45.0).contains(&gap), "{shape}: {gap}");
        }
        // The margins and the heading leave 306 by 410 points.
        let [left, top, right, bottom] = box_around(&maze);
        let filled = ((right - left) / 306.0).max((bottom - top) / 410.0);
        assert!(filled > 0.7, "{shape}: {filled}");
    }
}

#[test]
fn a_childs_rectangle_fills_the_width_even_under_a_new_box() {
    let folder = Folder::new();
    let book = "mazesmith book --ages 7-8 --count 11 --seed 1 --grid square --fill blue";
    let pages = "--paper letter --extras none --no-title-page --answers none";
    folder.bytes(&format!("{book} {pages} -o a.pdf"));
    assert!(folder.text("pdftotext a.pdf -").contains("New!"));
    folder.bytes("pdftoppm -r 36 -png a.pdf page");
    for page in 1..=11 {
        let [ground] = find(&folder, page, [|pixel| pixel == [0, 0, 255]]);
        let [left, _, right, _] = box_around(&ground);
        // The margins leave 260 pixels.
        assert!(right - left > 0.85 * 260.0, "page {page}: {left} to {right}");
    }
}

#[test]
fn a_kind_of_puzzle_is_explained_once_and_its_rule_is_repeated() {
    let folder = Folder::new();
    let kinds = ["", "locks = 1", "locks = 1", "weave = 1", "weave = 1"];
    let puzzle = |(seed, kind)| format!("[[puzzle]]\nsize = 8\nseed = {seed}\n{kind}\n");
    let puzzles = String::from_iter(kinds.iter().enumerate().map(puzzle));
    folder.write("a.toml", puzzles + "[[puzzle]]\nsize = '4x4x2'\nseed = 1\n");
    folder.bytes("mazesmith book a.toml --language de --no-title-page --answers none -o a.pdf");
    let text = folder.text("pdftotext a.pdf -");
    let pages_with = |words: &str| {
        let pages = (1..).zip(text.split('\u{c}')).filter(|page| page.1.contains(words));
        Vec::from_iter(pages.map(|page| page.0))
    };
    assert_eq!(pages_with("Neu!"), [2, 4, 6]);
    assert_eq!(pages_with("Jeder Schlüssel"), [2, 3]);
    assert_eq!(pages_with("Brücken"), [4]);
    assert_eq!([pages_with("Etage 1"), pages_with("Etage 2")], [[6], [6]]);
}

#[test]
fn the_ink_decides_the_colours_the_spine_and_the_most_pages() {
    let folder = Folder::new();
    let puzzle = "[[puzzle]]\nsize = 5\nseed = 1\nwalls = 'paths'\nfill = 'red'\n";
    folder.write("a.toml", puzzle.to_owned() + &"[[page]]\n".repeat(22));
    let book = "mazesmith book a.toml --paper 5x7in --no-title-page -o a.pdf";
    for (flags, ground) in [
        ("--ink gray", [0xdc; 3]),
        ("--press kdp", [0xdc; 3]),
        ("--press kdp --ink colour", [255, 0, 0]),
    ] {
        folder.bytes(&format!("{book} {flags}"));
        let (_, pixels) = decode_png(&folder.bytes("pdftoppm -r 40 -l 1 -png a.pdf"));
        assert!(pixels.iter().filter(|&&pixel| pixel == ground).count() > 1000, "{flags}");
    }
    // 24 pages of 0.002347 inches.
    folder.exits(0, &format!("{book} --press kdp --ink color --cover c.pdf"), "0.056 in");
    let long = "mazesmith book --press kdp --ink color --count 500 --paper a4 -o a.pdf";
    folder.refuses(long, "at most 590 pages");
}
