//! Icons, letters along the route, line drawings, and the look of the ends.

use std::collections::HashMap;

use crate::common::{Folder, decode_png};

/// The middle of the pixels of one colour, as shares of the picture's width and height.
fn middle_of(png: &[u8], color: [u8; 3]) -> Option<(f64, f64)> {
    let (width, pixels) = decode_png(png);
    let places: Vec<_> = (0..pixels.len()).filter(|&at| pixels[at] == color).collect();
    let mean = |of: &dyn Fn(usize) -> usize| {
        places.iter().map(|&at| of(at)).sum::<usize>() as f64 / places.len() as f64
    };
    let height = pixels.len() / width;
    (places.len() > 100)
        .then(|| (mean(&|at| at % width) / width as f64, mean(&|at| at / width) / height as f64))
}

#[test]
fn an_icon_stands_by_its_end_in_every_picture_format() {
    const CARROT: [u8; 3] = [0xff, 0x8c, 0x2e];
    let folder = Folder::new();
    folder.bytes("convert -size 40x30 xc:'#ff00ff' own.png");
    let disc = "<circle cx='4' cy='4' r='4' fill='#f0f'/>";
    let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{disc}</svg>");
    folder.write("own.svg", svg);
    for icon in ["own.png", "own.svg"] {
        let make = format!(
            "mazesmith generate --size 8 --seed 1 --start-icon {icon} --goal-icon Carrot -f"
        );
        for tail in ["png", "svg | rsvg-convert", "pdf | pdftoppm -r 60 -png"] {
            let png = folder.bytes(&format!("{make} {tail}"));
            let (start, goal) =
                (middle_of(&png, [255, 0, 255]).unwrap(), middle_of(&png, CARROT).unwrap());
            assert!(start.0 < 0.2 && start.1 < 0.35, "{icon} {tail}: {start:?}");
            assert!(goal.0 > 0.8 && goal.1 > 0.65, "{icon} {tail}: {goal:?}");
        }
    }
    folder.refuses("mazesmith generate --start-icon rabit -f svg", "did you mean 'rabbit'");
    folder.refuses("mazesmith generate --start-icon none.png -f svg", "none.png");
    folder.exits(0, "mazesmith generate --start-icon dog", "--start-icon has no effect on text");
}

#[test]
fn an_illustrated_picture_is_solved_from_its_stamp() {
    let folder = Folder::new();
    let flags = "--shape cat --size 8 --seed 1";
    folder.bytes(&format!("mazesmith generate {flags} --start-icon cat --goal-icon fish -o a.png"));
    let original = folder.json(&format!("mazesmith generate {flags} -f json"));
    assert_eq!(original["recipe"]["grid"], "organic");
    assert_eq!(folder.json("mazesmith convert a.png -f json")["digest"], original["digest"]);
    folder.exits(0, &format!("mazesmith generate {flags}"), "made of squares here");
}

/// Each symbol in the SVG of a square maze with cells of 100 pixels, by its column and row.
fn symbols(svg: &str) -> HashMap<(u64, u64), String> {
    let symbol = |line: &str| {
        let text = line.split_once("aria-label=\"")?.1.split_once('"')?.0;
        let start = line.split_once(" d=\"M")?.1.split(char::is_alphabetic).next()?;
        let (x, y) = start.split_once(' ')?;
        let [x, y] = [x, y].map(|pixels| pixels.parse::<f64>().unwrap() as u64 / 100 - 1);
        Some(((x, y), text.into()))
    };
    svg.lines().filter_map(symbol).collect()
}

/// How many paths from `here` spell the rest of the word, and where they end.
fn spellings(
    here: usize,
    word: &[&str],
    links: &[Vec<usize>],
    symbol: &dyn Fn(usize) -> Option<String>,
    path: &mut Vec<usize>,
) -> Vec<usize> {
    let word = match symbol(here) {
        Some(found) if word.first() != Some(&found.as_str()) => return Vec::new(),
        Some(_) => &word[1..],
        None => word,
    };
    if word.is_empty() {
        return vec![here];
    }
    path.push(here);
    let onward: Vec<_> = links[here].iter().filter(|next| !path.contains(next)).collect();
    let ends =
        onward.into_iter().flat_map(|&next| spellings(next, word, links, symbol, path)).collect();
    path.pop();
    ends
}

#[test]
fn only_the_right_route_spells_the_word() {
    let cases = [
        ("BANANA", "B A N A N A"),
        ("8-13", "8 9 10 11 12 13"),
        ("'2, 4,6'", "2 4 6"),
        ("c-a", "c b a"),
        ("AAA", "A A A"),
    ];
    for (seed, (letters, word)) in cases.into_iter().enumerate() {
        for braid in [0.0, 0.8] {
            let flags = format!(
                "--size 8 -a prim --braid {braid} --seed {seed} --cell-size 100 --wall-width 2"
            );
            let svg = Folder::new()
                .text(&format!("mazesmith generate {flags} --letters {letters} -f svg"));
            let symbols = symbols(&svg);
            let word: Vec<_> = word.split(' ').collect();
            assert!(symbols.len() > word.len() + 2, "{letters} has too few decoys");
            let recipe = mazesmith::Recipe::new(mazesmith::Algorithm::Prim).with_size(8);
            let maze = recipe.with_braid(braid).with_seed(seed as u64).generate().unwrap();
            let links: Vec<_> = maze.cells().map(|cell| maze.exits(cell)).collect();
            let symbol = |cell: usize| symbols.get(&(cell as u64 % 8, cell as u64 / 8)).cloned();
            assert_eq!(
                spellings(0, &word, &links, &symbol, &mut Vec::new()),
                [63],
                "{letters} {braid}"
            );
        }
    }
}

#[test]
fn letters_stay_text_and_too_many_are_refused() {
    let folder = Folder::new();
    folder.bytes("mazesmith generate --seed 1 --letters '<&\">' -f svg | rsvg-convert");
    assert!(
        folder
            .text("mazesmith generate --seed 1 --letters ЖУК -f pdf | pdftotext - -")
            .contains('Ж')
    );
    folder.refuses("mazesmith generate --size 3x1 --letters ABCD -f svg", "room for 3");
    // With no margin for arrows, each end has a dot, which would hide a letter.
    folder.refuses("mazesmith generate --size 3x1 --margin 0 --letters AB -f svg", "room for 1");
    folder.refuses("mazesmith generate --letters A\u{378} -f svg", "U+0378");
    folder.refuses("mazesmith generate --letters CAT", "these formats can: png");
}

#[test]
fn a_line_drawing_is_filled_where_its_lines_hold_no_corridor() {
    let folder = Folder::new();
    let page = "convert -size 600x700 xc:white -stroke black -strokewidth 6";
    // A frame, and a ring with a gap in it.
    let lines = "-fill none -draw 'rectangle 9,9 590,690' -draw 'ellipse 300,350 200,200 0,358'";
    folder.bytes(&format!(
        "{page} {lines} lines.png; {page} -draw 'circle 300,350 300,150' disc.png"
    ));
    let cells = |flags: &str| {
        let graph = folder.json(&format!("mazesmith generate --seed 1 {flags} -f graph"));
        graph["nodes"].as_array().unwrap().len()
    };
    assert!(cells("--mask lines.png").abs_diff(cells("--mask disc.png")) < 30);
    folder.exits(0, "mazesmith generate --mask lines.png", "a line drawing");
    assert!(cells("--mask lines.png --grid square --size 300") < 300 * 300 / 10);
}

#[test]
fn a_shape_too_thin_for_its_size_is_refused_with_one_that_works() {
    let folder = Folder::new();
    let make = "mazesmith generate --grid organic --mask-text Alexandra --seed 1 -f json --size";
    let refusal = String::from_utf8(folder.run(&format!("{make} 4")).stderr).unwrap();
    let size = refusal.split_once("--size ").unwrap().1.split(' ').next().unwrap();
    folder.bytes(&format!("{make} {size}"));
}

#[test]
fn colours_and_the_margin_are_as_given() {
    let flags = "--size 4 --closed --cell-size 50 --wall-width 2 --margin 7 --seed 1";
    let colors = "--fill '#010203' --start-color '#040506' --goal-color '#070809'";
    let png = Folder::new().bytes(&format!("mazesmith generate {flags} {colors} -f png"));
    let (width, pixels) = decode_png(&png);
    assert_eq!(width, 7 + 202 + 7);
    let at = |along: usize| pixels[along * width + along];
    assert_eq!([3, 12, 33, 183].map(at), [[255; 3], [1, 2, 3], [4, 5, 6], [7, 8, 9]]);
}
