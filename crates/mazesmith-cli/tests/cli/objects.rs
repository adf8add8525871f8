//! Real lengths on paper, and solids, as other programs measure them.

use crate::common::{Folder, decode_png, is_dark};

const GENERATE: &str = "mazesmith generate --seed 1";
/// Pictures are measured at 254 dpi, where a pixel is a tenth of a millimetre.
const DPI: u32 = 254;

/// The width and the height of all that is dark in a PNG, in pixels.
fn inked(png: &[u8]) -> (usize, usize) {
    let (width, pixels) = decode_png(png);
    let dark = || (0..pixels.len()).filter(|&at| is_dark(pixels[at]));
    let span = |along: &dyn Fn(usize) -> usize| {
        dark().map(along).max().unwrap() - dark().map(along).min().unwrap() + 1
    };
    (span(&|at| at % width), span(&|at| at / width))
}

#[test]
fn a_width_is_true_in_every_drawing_and_on_every_grid() {
    let folder = Folder::new();
    let showing = [
        ("png --dpi 254", "cat".into()),
        ("svg", format!("rsvg-convert -b white -d {DPI} -p {DPI}")),
        ("pdf --paper 70x100mm", format!("pdftoppm -png -r {DPI}")),
    ];
    let mazes = [
        "--size 5",
        "-a block",
        "--grid hex --walls curved",
        "--grid polar",
        "--shape heart --size 8",
    ];
    for maze in mazes {
        for (format, show) in &showing {
            let line = format!("{GENERATE} {maze} --closed --width 2in -f {format} | {show}");
            let (width, _) = inked(&folder.bytes(&line));
            assert!(width.abs_diff(508) <= 2, "{line}: {width}");
        }
    }
}

#[test]
fn cells_walls_and_margins_add_up_in_any_unit() {
    let folder = Folder::new();
    let sizes = "--size 4x2 --cell-size 0,9cm --wall-width 1MM --margin '0.5 in'";
    let svg = folder.text(&format!("{GENERATE} {sizes} -f svg"));
    assert!(svg.contains(r#"width="62.4mm" height="44.4mm""#), "{svg}");
    let png = folder.text(&format!("{GENERATE} {sizes} --dpi 127 -o a.png && pngcheck -v a.png"));
    assert!(png.contains("312 x 222 image") && png.contains("(127 dpi)"), "{png}");
    let plain = folder.text(&format!("{GENERATE} --width 500 --margin 0 -f svg"));
    assert!(plain.contains(r#"width="500" height="500""#), "{plain}");
    folder.refuses(&format!("{GENERATE} --width 1,200mm -f svg"), "write 1200mm or 1.200mm");
}

#[test]
fn a_plan_has_its_scale_and_its_length_of_wall() {
    let folder = Folder::new();
    let hedge = format!("{GENERATE} --size 10x8 --cell-size 2m --wall-width 50cm");
    folder.refuses(&format!("{hedge} -o plan.pdf"), "use --scale 1:100");
    let text = folder.text(&format!("{hedge} --scale fit --paper a0 -f pdf | pdftotext - -"));
    // A perfect maze has a wall for each cell and each row and column, and one more; two are open.
    let walls = 2 * (10 * 8 + 10 + 8 + 1 - 2);
    for fact in ["1:25,", "20.5 m × 16.5 m", "path 1.5 m", &format!("wall: {walls} m")] {
        assert!(text.contains(fact), "{fact}: {text}");
    }
    let top = format!("pdftoppm -png -r {DPI} -H 1000");
    let plan = folder.bytes(&format!("{hedge} --scale 1:200 --paper a5 --closed -f pdf | {top}"));
    assert!(inked(&plan).0.abs_diff(1025) <= 1);
    let poster = format!("{GENERATE} --width 50cm -o poster.pdf");
    folder.refuses(&poster, "use --paper a1 or --scale 1:5");
    assert!(folder.text(&format!("{poster} --paper A0 && pdfinfo poster.pdf")).contains("(A0)"));
}

#[test]
fn a_maze_with_no_size_fills_its_page() {
    let folder = Folder::new();
    // A4 is 595 by 842 points, and the margin is 30.
    let mazes = [
        ("--size 3", 535),
        ("--size 40 --title Hello", 535),
        ("--size 30x9", 782),
        ("--size 30x9 --wall-width 1mm", 782),
        ("--shape sun --size 9", 535),
    ];
    for (maze, expected) in mazes {
        let line = format!("{GENERATE} {maze} --closed -f pdf | pdftoppm -png -r 72");
        let (width, _) = inked(&folder.bytes(&line));
        assert!(width.abs_diff(expected) <= 4, "{maze}: {width}");
    }
    let titled = format!("{GENERATE} --title 'Zoë <3 (Tom)' -f pdf | pdftotext - -");
    assert_eq!(folder.text(&titled).trim(), "Zoë <3 (Tom)");
}

#[test]
fn the_size_for_a_ball_does_not_follow_how_an_opening_is_drawn() {
    let folder = Folder::new();
    for (shape, size) in [("leaf", "10x10"), ("star", "11x11")] {
        let fitted =
            format!("mazesmith generate --shape {shape} --ball 3mm --width 120mm --seed 2");
        let said = folder.text(&format!("{fitted} -o a.svg 2>&1"));
        assert!(said.contains(&format!("size: {size}")), "{said}");
    }
}

#[test]
fn admesh_finds_nothing_to_mend() {
    let folder = Folder::new();
    for maze in
        ["--ball 8mm --width 120mm", "-a scatter", "--shape cat --size 10", "--wrap cylinder"]
    {
        let report = folder.text(&format!("{GENERATE} {maze} -o a.stl && admesh a.stl"));
        let figure = |name: &str| {
            let line = report.lines().find(|line| line.starts_with(name)).unwrap();
            line.split(':').nth(1).unwrap().split_whitespace().next().unwrap().to_owned()
        };
        assert!(report.contains(": Mazesmith maze, in millimetres\n"), "{report}");
        assert_eq!(figure("Number of parts"), "1", "{maze}");
        for fault in
            ["Total disconnected", "Degenerate", "Edges fixed", "Facets reversed", "Normals"]
        {
            assert_eq!(figure(fault), "0", "{maze}: {fault}");
        }
    }
}

#[test]
fn long_slanted_walls_meet_across_a_cylinders_seam() {
    let maze = "--size 12 --grid triangle --wrap cylinder --seed 2";
    let report = Folder::new().text(&format!("mazesmith generate {maze} -o a.stl && admesh a.stl"));
    assert!(report.contains("All facets connected"), "{report}");
}

#[test]
fn the_size_that_a_refusal_names_works_and_is_the_least() {
    let folder = Folder::new();
    let requests = [
        ("--ball 8mm --size 20", "--width", "120mm", 201.2),
        ("--ball 8mm --grid hex", "--cell-size", "12mm", 17.4),
        ("--size 100", "--width", "10cm", 160.8),
        ("", "--wall-width", "0.5mm", 0.8),
        ("", "--base", "0.3", 0.8),
        ("--ball 1cm", "--wall-height", "2mm", 5.0),
    ];
    for (rest, option, given, least) in requests {
        let line = |value: &str| format!("{GENERATE} {rest} {option} {value} -o a.stl");
        let advice = format!("use {option} {least}mm");
        folder.refuses(&line(given), &advice);
        folder.refuses(&line(&format!("{}mm", least - 0.1)), &advice);
        assert!(folder.names().is_empty());
        folder.text(&format!("{} && rm a.stl", line(&format!("{least}mm"))));
    }
}

#[test]
fn what_no_object_can_be_is_refused() {
    let folder = Folder::new();
    let refusals = [
        ("--cell-size 9 -f stl", "need a unit; use --cell-size 9mm"),
        ("--width 9m --wall-width 60 --scale fit -f pdf", "a plan has no pixels"),
        ("--width 17cm --margin 3cm -f pdf", "with its margin is 230mm by 230mm"),
        ("--weave 0.5 -f 3mf", "needs a flat maze"),
        ("--size 4x4x2 --cut -f svg", "needs a flat maze"),
        ("--wrap torus -f stl", "not a torus"),
        ("--width 6m -f stl", "the limit is 5m"),
        ("--size 2000 -f stl", "at most 1100000 cells"),
        ("--cut --solution -f svg", "drop --solution"),
        ("--cut -f png", "these formats can: svg, dxf"),
        ("--width 9cm --cell-size 9mm -f svg", "keep one"),
    ];
    for (options, cause) in refusals {
        folder.refuses(&format!("{GENERATE} {options} -o out"), cause);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn a_cut_and_a_plot_fill_nothing_and_a_true_picture_is_solved() {
    let folder = Folder::new();
    let cut = folder.text(&format!("{GENERATE} --closed --cut --width 10cm -f svg"));
    assert!(cut.contains(r#"width="102mm" height="312mm""#), "{cut}");
    assert!(
        cut.lines().filter(|line| line.starts_with("<path")).all(|path| path.ends_with("Z\"/>"))
    );
    let plot = folder.text(&format!("{GENERATE} --plot --solution --letters AB -f svg"));
    assert_eq!(plot.matches("fill=").count(), plot.matches(r#"fill="none""#).count());
    let steps = |options: &str| {
        folder.json(&format!("{GENERATE} {options} | mazesmith solve - --json"))["steps"].clone()
    };
    assert_eq!(steps("--width 10cm -f svg"), steps("-f json"));
}

#[test]
fn a_size_is_fitted_to_a_whole_batch_and_a_thin_shape_names_its_width() {
    let folder = Folder::new();
    folder.text(&format!("{GENERATE} --grid voronoi --ball 6mm --width 120mm --count 4 -o n.stl"));
    let butterfly =
        |width| format!("{GENERATE} --shape butterfly --ball 8mm --width {width} -f json");
    let refusal = String::from_utf8(folder.run(&butterfly("100mm")).stderr).unwrap();
    folder.text(&butterfly(refusal.split("use --width ").nth(1).unwrap().trim()));
    folder.text(&format!("{GENERATE} --size 5x5x2 --cell-size 2m --scale fit -o floors.pdf"));
}

#[test]
fn pixels_among_lengths_are_explained_and_convert_closes_a_maze() {
    let folder = Folder::new();
    folder.exits(
        0,
        &format!("{GENERATE} --width 9cm --wall-width 2 -f svg"),
        "2 pixels at 300 dpi",
    );
    let converted = folder.bytes(&format!("{GENERATE} | mazesmith convert - --closed -f stl"));
    assert!(converted == folder.bytes(&format!("{GENERATE} --closed -f stl")));
}
