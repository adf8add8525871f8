//! Kinds of picture file, pictures of tiles, and pictures that are no maze.

use crate::common::Folder;

const MAZE: &str = "mazesmith generate --size 7x5 --seed 4";

/// A plain Netpbm file with a pixel for each character.
fn ppm(rows: &[&str], color: impl Fn(char) -> &'static str) -> String {
    let pixels: Vec<_> = rows.concat().chars().map(color).collect();
    format!("P3\n  {} {}\n255\n{}\n", rows[0].len(), rows.len(), pixels.join("\n"))
}

#[test]
fn every_kind_of_image_is_read_as_a_png_is() {
    let folder = Folder::new();
    let expected = folder.text(MAZE);
    for look in ["--tile-size 1", "--cell-size 12"] {
        folder.bytes(&format!("{MAZE} {look} -o maze.png"));
        for kind in ["bmp", "gif", "tiff", "webp", "ppm", "pam"] {
            folder.bytes(&format!("convert maze.png -define webp:lossless=true maze.{kind}"));
            assert_eq!(folder.text(&format!("mazesmith convert maze.{kind}")), expected, "{kind}");
        }
    }
}

#[test]
fn a_tiff_may_have_a_palette_or_few_greys() {
    let folder = Folder::new();
    folder.bytes(&format!("{MAZE} --tile-size 1 -o maze.png"));
    for layout in [
        "-type Palette -depth 4 -define tiff:endian=msb",
        "-type Palette -depth 8 -compress LZW",
        "-type Grayscale -depth 2",
        "-monochrome -compress Group4",
    ] {
        folder.bytes(&format!("convert maze.png {layout} maze.tiff"));
        assert_eq!(folder.text("mazesmith convert maze.tiff"), folder.text(MAZE), "{layout}");
    }
}

#[test]
fn every_kind_of_image_is_a_mask() {
    let folder = Folder::new();
    let shape = r#"<path d="M8 8H56V24H24V56H8Z" fill="teal"/>"#;
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{shape}</svg>"#);
    folder.write("mask.svg", format!("<?xml version=\"1.0\"?>\n<!-- a > b -->\n{svg}"));
    folder.bytes("rsvg-convert -b white mask.svg > mask.png");
    let maze =
        |kind| folder.text(&format!("mazesmith generate --size 12 --seed 1 --mask mask.{kind}"));
    for kind in ["bmp", "gif", "tiff", "webp"] {
        folder.bytes(&format!("convert mask.png -define webp:lossless=true mask.{kind}"));
        assert_eq!(maze(kind), maze("png"), "{kind}");
    }
    assert_eq!(maze("svg"), maze("png"));
}

#[test]
fn an_svg_on_a_square_grid_is_answered_in_cells() {
    let folder = Folder::new();
    let steps = folder.json(&format!("{MAZE} -f json | mazesmith solve --json -"))["steps"].clone();
    folder.bytes(&format!("{MAZE} -f svg | grep -v metadata > maze.svg"));
    let answer = folder.json("mazesmith solve --json maze.svg");
    assert_eq!((&answer["unit"], &answer["steps"]), (&"cell".into(), &steps));
}

#[test]
fn an_svg_opens_no_other_file() {
    let folder = Folder::new();
    folder.bytes(&format!("{MAZE} -o inner.svg"));
    let image = r#"<image href="inner.svg" width="300" height="300"/>"#;
    folder.write("outer.svg", format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{image}</svg>"#));
    folder.refuses("mazesmith solve outer.svg", "has no shapes");
}

#[test]
fn a_kind_that_is_not_read_is_named() {
    let folder = Folder::new();
    let cases: [(&[u8], &str); 6] = [
        (b"%PDF-1.7\n", "a PDF, which is not read; save the page as PNG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "AVIF"),
        (b"PK\x03\x04\x14\0 xl/workbook.xml", "(xlsx), which is not read; save the sheet as CSV"),
        (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "(ods)"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "(xls)"),
    ];
    for (bytes, cause) in cases {
        folder.write("file", bytes);
        folder.refuses("mazesmith solve file", cause);
        folder.refuses("mazesmith generate --mask file", cause);
    }
}

#[test]
fn tiles_and_their_marks_may_have_any_colours() {
    let folder = Folder::new();
    let rows = ["#######", "#  A# #", "# ### #", "#    B#", "#######"];
    for [wall, floor, one, other] in [
        ["0 0 0", "255 255 255", "255 0 0", "0 0 255"],
        ["0 0 0", "255 255 255", "0 0 255", "255 255 0"],
        ["0 0 0", "255 255 255", "255 0 0", "255 0 0"],
        ["20 40 160", "250 245 220", "0 110 0", "255 140 0"],
        ["190 190 190", "255 255 255", "255 0 255", "0 255 255"],
        ["200 0 0", "255 255 255", "0 200 0", "0 0 255"],
    ] {
        let color = |tile| match tile {
            '#' => wall,
            'A' => one,
            'B' => other,
            _ => floor,
        };
        folder.write("maze.ppm", ppm(&rows, color));
        let answer = folder.json("mazesmith solve maze.ppm --json");
        assert_eq!((&answer["unit"], &answer["steps"]), (&"tile".into(), &8.into()), "{answer}");
    }
}

#[test]
fn an_invoice_is_no_maze() {
    let folder = Folder::new();
    let rules = "M30 150H420V400H30ZM30 175H420M250 150V400M340 150V400M250 425H420V460H250Z";
    let letters = "M30 40V80M50 80V40L75 80V40M90 40L102 80L115 40M160 40H135V80H160M135 60H155";
    let path =
        format!(r#"<path d="{rules}{letters}" fill="none" stroke="black" stroke-width="2"/>"#);
    let head = r#"<svg xmlns="http://www.w3.org/2000/svg" width="450" height="600">"#;
    folder.write("invoice.svg", format!("{head}{path}</svg>"));
    folder.bytes("rsvg-convert -b white -z 0.5 invoice.svg > invoice.png");
    folder
        .bytes("convert invoice.png -rotate 4 -seed 1 -attenuate 0.3 +noise Gaussian invoice.jpg");
    for name in ["invoice.png", "invoice.jpg"] {
        folder.refuses(&format!("mazesmith solve {name}"), "no maze was found");
    }
}
