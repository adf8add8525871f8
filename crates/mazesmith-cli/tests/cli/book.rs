//! Books and PDF, checked with qpdf and poppler.

use crate::common::{Folder, decode_png};
use crate::drawings::points;

#[test]
fn a_book_is_a_sound_pdf_whose_text_stays_text() {
    let (folder, title) = (Folder::new(), r"(A) [b] \c\ )) <Ωж>");
    folder.bytes(&format!(
        "mazesmith book --title '{title}' --author 'Ана' --language el --seed 1 -o a.pdf"
    ));
    folder.bytes("qpdf --check a.pdf");
    let text = folder.text("pdftotext a.pdf -");
    assert!(
        [title, "Ана", "Λαβύρινθος 20", "Λύσεις"].iter().all(|words| text.contains(words)),
        "{text}"
    );
    // The title, its blank back, the puzzles and their answers.
    assert_eq!(text.matches('\u{c}').count(), 2 + 20 + 5);
    assert!(
        folder.text("pdffonts a.pdf | tail -n +3").lines().all(|font| font.contains("yes yes yes"))
    );
    assert_eq!(folder.text("pdfimages -list a.pdf | tail -n +3"), "");
    folder.bytes("mazesmith generate --grid polar --heatmap --solution --paper 6x9 -o b.pdf");
    folder.bytes("qpdf --check b.pdf");
    assert!(folder.text("pdfinfo b.pdf").contains("432 x 648"));
}

#[test]
fn recipe_lines_remake_different_puzzles_that_rise() {
    let folder = Folder::new();
    folder.bytes("mazesmith book --count 15 --grid square,hex,polar --seed 2 -o a.pdf");
    let text = folder.text("pdftotext -layout a.pdf -");
    let commands =
        text.lines().map(str::trim).filter(|line| line.starts_with("mazesmith generate"));
    let reports: Vec<_> = commands
        .map(|command| folder.json(&format!("{command} -f json | mazesmith analyze - --json")))
        .collect();
    let levels: Vec<_> = reports.iter().map(|report| report["level"].as_u64().unwrap()).collect();
    assert_eq!(levels, [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert!(reports[0]["places"].as_u64() < reports[14]["places"].as_u64());
    assert_eq!(
        reports
            .iter()
            .map(|report| report["digest"].as_str())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        15
    );
}

/// The points as shares of the box round them.
fn normalized(points: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    let span = |along: fn(&(f64, f64)) -> f64| {
        points
            .iter()
            .map(along)
            .fold((f64::MAX, 0.0), |(low, high), at| (low.min(at), at.max(high)))
    };
    let (across, down) = (span(|point| point.0), span(|point| point.1));
    points
        .iter()
        .map(|(x, y)| ((x - across.0) / (across.1 - across.0), (y - down.0) / (down.1 - down.0)))
        .collect()
}

#[test]
fn printed_pages_are_solved_as_their_answers_show() {
    let folder = Folder::new();
    folder.bytes(
        "mazesmith book --count 4 --levels 2-4 --grid square,hex,polar,triangle \
         --answers-per-page 1 --no-title-page --seed 3 -o a.pdf",
    );
    folder.bytes("pdftoppm -r 100 -png a.pdf page");
    let solved = |page: usize| {
        normalized(points(&folder.json(&format!("mazesmith solve page-{page}.png --json"))))
    };
    let answer = |page: usize| {
        let (width, pixels) = decode_png(&folder.read(&format!("page-{page}.png")));
        let blue =
            (0..pixels.len()).filter(|&at| pixels[at][2] > 220 && pixels[at][0] < 70).step_by(5);
        normalized(blue.map(|at| ((at % width) as f64, (at / width) as f64)).collect())
    };
    let answers: Vec<_> = (5..9).map(answer).collect();
    for (number, route) in (1..5).map(solved).enumerate() {
        for (other, answer) in answers.iter().enumerate() {
            let is_near = |point: &&(f64, f64)| {
                answer.iter().any(|at| (at.0 - point.0).hypot(at.1 - point.1) < 0.04)
            };
            let share = route.iter().step_by(10).filter(is_near).count() as f64
                / route.len().div_ceil(10) as f64;
            assert_eq!(share > 0.97, other == number, "puzzle {number}, answer {other}: {share}");
        }
    }
}

#[test]
fn a_book_that_cannot_be_made_is_refused() {
    let folder = Folder::new();
    folder.refuses("mazesmith book --title A\u{378} -o a.pdf", "(U+0378)");
    folder.refuses("mazesmith book --size 2 --levels 1 -o a.pdf", "only 4 different puzzles");
    folder.refuses("mazesmith generate --size 3 --difficulty 5 -o a.pdf", "cannot be reached");
    folder.refuses("mazesmith book --paper 1x1 -o a.pdf", "from 70 to 5000 mm");
    assert!(folder.names().is_empty());
    folder.exits(0, "mazesmith book --size 3 --count 5 -o a.pdf", "could not be given the level");
}

#[test]
fn the_size_that_is_advised_for_narrow_corridors_is_wide_enough() {
    let folder = Folder::new();
    let book = "mazesmith book --count 1 --levels 2 --seed 1 --paper a5 -o a.pdf --size";
    let told =
        |size: &str| String::from_utf8(folder.run(&format!("{book} {size}")).stderr).unwrap();
    let advised = |told: &str| {
        let (_, advice) = told.split_once("use --size ").expect(told);
        advice.split([' ', ',', '\n']).next().unwrap().to_owned()
    };
    let warning = told("50");
    assert!(warning.contains("a pencil needs"), "{warning}");
    assert!(!told(&advised(&warning)).contains("a pencil needs"));

    let book = "mazesmith book --count 1 --ages 12 --seed 1 --paper 3x3in -o a.pdf --size";
    let refusal = String::from_utf8(folder.run(&format!("{book} 70")).stderr).unwrap();
    assert!(refusal.contains("a printer needs lines of 0.5 pt"), "{refusal}");
    folder.bytes(&format!("{book} {}", advised(&refusal)));
}
