//! `cargo xtask gallery`: redraws the manual's pictures, and rewrites `docs/gallery.md`.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The pictures of the other pages, and the arguments that make each.
const FIGURES: &[(&str, &str)] = &[("carving.gif", "watch --size 9 --seed 4")];

const ALGORITHMS: &str = "lattice block block-tidy backtracker hunt-and-kill growing-tree prim \
    true-prim kruskal wilson aldous-broder eller sidewinder binary-tree division route-first";

const GRIDS: &[(&str, &str)] = &[
    ("hex", "--grid hex --size 14 --solution --heatmap"),
    ("triangle", "--grid triangle --size 21x12 --solution --heatmap"),
    ("octagon", "--grid octagon --size 13 --solution --heatmap"),
    ("polar", "--grid polar --size 9 --solution --heatmap"),
    ("voronoi", "--grid voronoi --size 14 --solution --heatmap"),
    ("floors", "--size 7x7x4 --solution"),
    ("cylinder", "--wrap cylinder --size 12 --solution"),
    ("torus", "--wrap torus --grid hex --size 12 --solution"),
];

const FEATURES: &[(&str, &str)] = &[
    ("words", "--mask-text Hi --grid square --solution"),
    ("inverted", "--mask-text A --invert-mask --grid hex --heatmap"),
    ("weave", "-a kruskal --weave 0.8 --size 12 --solution"),
    ("rooms", "--rooms 4 --size 20 --solution"),
    ("braid", "--braid 1 --size 14 --start center --goal farthest --solution"),
    ("bias", "-a backtracker --bias horizontal:8 --size 16"),
    ("easy", "--difficulty 1 --size 16 --solution"),
    ("hard", "--difficulty 5 --size 16 --solution"),
    ("locks", "--locks 3 --size 9 --walls paths"),
    ("collect", "--locks 2 --collect 3 --size 10 --solution"),
    ("one-way", "--one-way 5 --grid hex --size 9"),
    ("reveal", "--reveal docs/images/heart.png --size 36 --solution"),
];

const LOOKS: &[(&str, &str)] = &[
    (
        "rabbit",
        "--shape rabbit --size 12 -a route-first --walls paths --start-icon rabbit \
        --goal-icon carrot --fill navajowhite",
    ),
    (
        "butterfly",
        "--shape butterfly --size 19 -a route-first --walls paths --fill plum --solution",
    ),
    (
        "rocket",
        "--shape rocket --size 11 -a route-first --walls paths --start-icon rocket \
        --goal-icon planet --fill lightskyblue",
    ),
    ("lettering", "--mask-text Lily -a route-first --walls paths --fill lightpink"),
    ("paths", "-a kruskal --weave 0.8 --size 10 --walls paths --solution"),
    (
        "clearing",
        "--grid polar --size 7 -a route-first --walls paths --fill gold --goal-icon honey",
    ),
    (
        "battle-map",
        "-a wilson --size 11 --rooms 4 --doors 2 --sparse 0.9 --start room --goal room --locks 1 \
        --battle-map",
    ),
    ("thin", "--shape cat --size 22 --fill lavender"),
    ("sketch", "--walls sketch --size 12 --solution"),
    ("curved", "--walls curved --grid hex --size 10 --solution"),
    ("letters", "--letters SPELL --walls round --size 6 --solution"),
    ("labyrinth", "--labyrinth --grid polar --size 7 --walls round"),
    ("portrait", "--portrait docs/images/heart.png --size 40"),
];

/// A table of pictures, three to a row, each above its command.
fn section(shell: &Shell, program: &Path, pictures: &[(&str, &str)]) -> Result<String> {
    let mut table = String::from("| | | |\n|---|---|---|\n");
    for row in pictures.chunks(3) {
        for (name, flags) in row {
            let arguments = format!("generate {flags} --seed 1");
            let (words, file) = (arguments.split(' '), format!("images/gallery/{name}.svg"));
            cmd!(shell, "{program} {words...} -o docs/{file}").quiet().run()?;
            write!(table, "| ![{name}]({file})<br>`mazesmith {arguments} -o {name}.svg` ")?;
        }
        table.push_str("|\n");
    }
    Ok(table)
}

fn textures(shell: &Shell, program: &Path) -> Result<String> {
    let arguments = format!("compare {ALGORITHMS} --size 100 --runs 50 --seed 1 --json");
    let words = arguments.split(' ');
    let report: serde_json::Value = cmd!(shell, "{program} {words...}").read()?.parse()?;
    let mut table = String::from(
        "| algorithm | dead-end cells | junction tiles | straightness | solution, tiles |\n\
         |---|--:|--:|--:|--:|\n",
    );
    for algorithm in report["algorithms"].as_array().context("no algorithms")? {
        let mean = |metric: &str| algorithm["metrics"][metric]["mean"].as_f64();
        let percent =
            |metric| mean(metric).map_or("".into(), |share| format!("{:.1}%", 100.0 * share));
        let shares = ["cell_dead_ends", "junctions", "straightness"].map(percent).join(" | ");
        let (name, length) = (algorithm["name"].as_str(), mean("solution_length"));
        writeln!(table, "| `{}` | {shares} | {:.0} |", name.unwrap_or(""), length.unwrap_or(0.0))?;
    }
    Ok(table)
}

/// The front of a book's cover beside some of its pages.
fn book_pages(shell: &Shell, program: &Path) -> Result<()> {
    /// In the example's plan: the first puzzle, one with stars, a late one, and some answers.
    const PAGES: [&str; 4] = ["5", "9", "13", "17"];
    crate::tools::install(shell, &[("pdftoppm", "poppler-utils"), ("montage", "imagemagick")])?;
    let scratch = shell.create_temp_dir()?;
    let picture = shell.current_dir().join("docs/images/book.png");
    let plan = shell.current_dir().join("docs/books/ages-4-to-8.toml");
    let _folder = shell.push_dir(scratch.path());
    cmd!(shell, "{program} book {plan} -o book.pdf --cover cover.pdf").run()?;
    // At 80 pixels to the inch, a page is 680x880. The front follows the bleed, back and spine.
    cmd!(shell, "pdftoppm -r 80 -png -singlefile -x 694 -y 10 -W 680 -H 880 cover.pdf front")
        .run()?;
    for page in PAGES {
        cmd!(shell, "pdftoppm -r 80 -png -singlefile -f {page} book.pdf {page}").run()?;
    }
    let pages = PAGES.map(|page| format!("{page}.png"));
    let layout = ["-tile", "5x", "-background", "#d9dce1", "-geometry", "x380+6+6", "-depth", "8"];
    Ok(cmd!(shell, "montage front.png {pages...} {layout...} -strip {picture}").run()?)
}

/// The README's row of shapes.
fn best_shapes(shell: &Shell, program: &Path) -> Result<()> {
    let scratch = shell.create_temp_dir()?;
    let picture = shell.current_dir().join("docs/images/shapes.png");
    let _folder = shell.push_dir(scratch.path());
    let mut files = Vec::new();
    for (name, flags) in &LOOKS[..4] {
        let (flags, file) = (flags.split(' '), format!("{name}.png"));
        cmd!(shell, "{program} generate {flags...} --seed 1 -o {file}").run()?;
        files.push(file);
    }
    let layout = ["-tile", "4x", "-geometry", "x320+8+0", "-depth", "8", "-strip"];
    Ok(cmd!(shell, "montage {files...} {layout...} {picture}").run()?)
}

pub fn draw(shell: &Shell) -> Result<()> {
    let program = &crate::build_program(shell)?;
    shell.create_dir("docs/images/gallery")?;
    for (name, arguments) in FIGURES {
        let arguments = arguments.split(' ');
        cmd!(shell, "{program} {arguments...} -o docs/images/{name}").run()?;
    }
    book_pages(shell, program)?;
    best_shapes(shell, program)?;
    crate::still_life::draw(shell, program)?;
    if shell.path_exists("target/screenshots") {
        shell.copy_file("target/screenshots/make-fresh-laptop.png", "docs/images/studio.png")?;
    }
    // A report's samples have their wall islands coloured.
    let carvers = ["block", "block-tidy", "lattice"];
    let report = "target/carvers.html";
    cmd!(shell, "{program} compare {carvers...} --size 16 --seed 1 -o {report}").run()?;
    for (name, sample) in carvers.iter().zip(shell.read_file(report)?.split("<figure>").skip(1)) {
        let svg = sample.split("<figcaption>").next().unwrap_or_default();
        shell.write_file(format!("docs/images/{name}.svg"), svg)?;
    }

    let flags = ALGORITHMS.split(' ').map(|name| (name, format!("-a {name} --size 16 --heatmap")));
    let flags: Vec<_> = flags.collect();
    let algorithms: Vec<_> = flags.iter().map(|(name, flags)| (*name, flags.as_str())).collect();
    let page = format!(
        include_str!("gallery.md"),
        textures = textures(shell, program)?,
        algorithms = section(shell, program, &algorithms)?,
        grids = section(shell, program, GRIDS)?,
        looks = section(shell, program, LOOKS)?,
        features = section(shell, program, FEATURES)?,
    );
    Ok(shell.write_file("docs/gallery.md", page)?)
}
