//! The printers' rules, read back from the PDF with qpdf and poppler.

use crate::common::{Folder, decode_png};

/// Each page's drawing operators, and everything else in the file.
fn unpacked(folder: &Folder) -> String {
    let bytes = folder.bytes("qpdf --qdf --object-streams=disable a.pdf -");
    String::from_utf8_lossy(&bytes).into()
}

/// The least width of a stroked line and the least size of type, in points, and the operators that
/// set colours.
fn least_sizes(pdf: &str) -> (f64, f64, Vec<String>) {
    let (mut line, mut text) = (f64::MAX, f64::MAX);
    let mut colors = Vec::new();
    for page in pdf.split("%% Contents for page").skip(1) {
        let stream = page.split_once("stream\n").unwrap().1.split("endstream").next().unwrap();
        // The scale, and the line's width.
        let mut states = vec![(1.0, 1.0)];
        let mut numbers: Vec<f64> = Vec::new();
        for word in stream.split(|c: char| c.is_whitespace() || c == '/') {
            if let Ok(number) = word.parse() {
                numbers.push(number);
                continue;
            }
            let state = *states.last().unwrap();
            let last = |count: usize| &numbers[numbers.len() - count..];
            match word {
                "q" => states.push(state),
                "Q" => drop(states.pop()),
                "cm" => states.last_mut().unwrap().0 *= last(6)[0].hypot(last(6)[1]),
                "w" => states.last_mut().unwrap().1 = last(1)[0],
                "S" | "B" | "B*" => line = line.min(state.0 * state.1),
                "Tf" => text = text.min(state.0 * last(1)[0]),
                "g" | "G" | "rg" | "RG" | "k" | "K" | "cs" | "CS" => {
                    colors.push(word.to_lowercase())
                }
                _ => {}
            }
        }
    }
    colors.sort();
    colors.dedup();
    (line, text, colors)
}

/// The least distance in inches of any ink from the spine, and from the other three edges.
fn margins(folder: &Folder, pages: std::ops::RangeInclusive<usize>) -> (f64, f64) {
    let (mut gutter, mut outer) = (usize::MAX, usize::MAX);
    for page in pages {
        let png = folder.bytes(&format!("pdftoppm -r 100 -f {page} -l {page} -png a.pdf"));
        let (width, pixels) = decode_png(&png);
        for at in (0..pixels.len()).filter(|&at| pixels[at] != [255; 3]) {
            let (x, y) = (at % width, at / width);
            let (left, right) = (x, width - 1 - x);
            let (inner, other) = if page % 2 == 1 { (left, right) } else { (right, left) };
            gutter = gutter.min(inner);
            outer = outer.min(other).min(y).min(pixels.len() / width - 1 - y);
        }
    }
    (gutter as f64 / 100.0, outer as f64 / 100.0)
}

fn page_count(folder: &Folder) -> usize {
    folder.text("qpdf --show-npages a.pdf").trim().parse().unwrap()
}

#[test]
fn an_interior_has_only_grey_ink_and_nothing_too_fine() {
    let folder = Folder::new();
    folder.bytes("convert -size 40x40 xc:none -fill red -draw 'circle 20,20 20,5' own.png");
    for flags in [
        "--press kdp --ages 4-6 --count 12 --blank-backs --paper 5x8in",
        "--press kdp --count 40 --size 12 --levels 2 --per-page 4 --blank-backs --paper a5 \
         --commands --start-icon own.png",
    ] {
        folder.bytes(&format!("mazesmith book {flags} --fill pink --seed 1 -o a.pdf"));
        let pdf = unpacked(&folder);
        let (line, text, colors) = least_sizes(&pdf);
        assert!((0.75..1.0).contains(&line) && (7.0..8.0).contains(&text), "{line} {text}");
        assert_eq!(colors, ["g"]);
        for forbidden in ["/DeviceRGB", "/ICCBased", "/SMask", "/Transparency", "/ca ", "/CA "] {
            assert!(!pdf.contains(forbidden), "{forbidden}");
        }
        let fonts = folder.text("pdffonts a.pdf | tail -n +3");
        assert!(fonts.lines().all(|font| font.contains("yes yes yes")) && !fonts.is_empty());
        assert_eq!(page_count(&folder) % 2, 0);
    }
    let (inner, outer) = margins(&folder, 1..=3);
    assert!(inner >= 0.375 && outer >= 0.25, "{inner} {outer}");

    // The reader finds what the rules forbid in a book that is for no press.
    folder.bytes("mazesmith book --count 4 --per-page 4 --paper a5 --seed 1 -o a.pdf");
    let (line, text, colors) = least_sizes(&unpacked(&folder));
    assert!(line < 0.75 && text < 7.0 && colors == ["rg"]);
}

#[test]
fn the_gutter_and_the_spine_grow_with_the_pages() {
    let folder = Folder::new();
    for (blanks, gutter) in [(35, 0.375), (160, 0.5), (320, 0.625)] {
        let puzzles = (0..3).map(|seed| format!("[[puzzle]]\nsize = 7\nseed = {seed}\n"));
        folder.write("plan.toml", String::from_iter(puzzles) + &"[[page]]\n".repeat(blanks));
        folder.bytes("mazesmith book plan.toml --press kdp --paper 5x8in -o a.pdf --cover c.pdf");
        let (inner, outer) = margins(&folder, 1..=3);
        assert!((gutter..gutter + 0.1).contains(&inner) && outer >= 0.25, "{inner} {outer}");
        let width = (2.0 * 5.125 + 0.002252 * page_count(&folder) as f64) * 72.0;
        let size = folder.text("pdfinfo c.pdf | grep 'Page size'");
        let size: Vec<f64> = size.split(' ').filter_map(|word| word.parse().ok()).collect();
        assert!((size[0] - width).abs() < 0.01 && size[1] == 8.25 * 72.0, "{size:?}");
    }
}

#[test]
fn what_a_press_cannot_print_is_refused_by_name() {
    let folder = Folder::new();
    let book = "mazesmith book --press kdp -o a.pdf";
    // The title and its blank back take two pages, and four answers share one.
    for (flags, cause) in [
        ("--count 5", "at least 24 pages, and this book has 10; use --count 17"),
        ("--count 504 --paper letter", "590 pages of this size, and this book has 632"),
        ("--count 472 --paper 8.5x11in", "592; use --count 470 or --per-page 2 or --paper 8x10in"),
        ("--count 624 --paper a4", "at most 780 pages of this size, and this book has 782"),
        ("--count 662 --paper 6x9in", "at most 828 pages of this size, and this book has 830"),
        ("--paper a3", "use --paper 8.5x11in or --paper 6x9in"),
    ] {
        folder.refuses(&format!("{book} --levels 2 --seed 1 {flags}"), cause);
    }
    let blurb = "word\n".repeat(60);
    let cover = format!("{book} --levels 2 --size 6 --cover c.pdf --blurb '{blurb}'");
    folder.refuses(&cover, "the cover: --press kdp needs type of at least 7 pt");
    folder.refuses("mazesmith book --press ingram --count 2 -o a.pdf", "needs PDF/X");
    folder.refuses(&format!("{book} --levels 2 --size 6 --fill '#0008'"), "--fill must be opaque");
    folder.write(
        "fine.toml",
        "[[puzzle]]\nsize = 200\nseed = 1\n".to_owned() + &"[[page]]\n".repeat(22),
    );
    folder.refuses("mazesmith book fine.toml --press kdp -o a.pdf", "lines of 0.75 pt");
    assert_eq!(folder.names(), ["fine.toml"]);
}
