//! Covers and extra pages, read back with poppler.

use std::collections::HashSet;

use crate::common::{Folder, decode_png};

const BOOK: &str = "mazesmith book --count 1 --size 5 --seed 1 --paper 6x9in -o a.pdf";

/// The cover at 20 pixels to the inch: its width and its pixels.
fn cover(folder: &Folder) -> (usize, Vec<[u8; 3]>) {
    decode_png(&folder.bytes("pdftoppm -r 20 -png c.pdf"))
}

#[test]
fn every_theme_and_age_has_its_own_cover_with_art_in_the_bleed() {
    let folder = Folder::new();
    let mut corners = HashSet::new();
    for theme in ["adventure", "animals", "space", "sea", "vehicles", "classic"] {
        for ages in ["3-5", "6-8", "9-12", "adults"] {
            let flags = format!("--theme {theme} --ages {ages} --extras none --no-title-page");
            folder.bytes(&format!("{BOOK} {flags} --title Riddles --cover c.pdf"));
            assert!(folder.text("pdftotext c.pdf -").contains("Riddles"), "{flags}");
            let (width, pixels) = cover(&folder);
            for edge in [&pixels[..width], &pixels[pixels.len() - 2 * width..][..width]] {
                let bare = edge.iter().filter(|&&pixel| pixel == [255; 3]).count();
                assert!(bare < width / 4, "{flags}");
            }
            corners.insert(pixels[0]);
        }
    }
    // The classic theme has one look for all young children.
    assert_eq!(corners.len(), 23);
}

#[test]
fn an_authors_art_fills_the_front_undistorted_and_opaque() {
    let folder = Folder::new();
    // The red sides are too wide for the front, and so are cropped.
    folder.bytes("convert -size 900x463 xc:red -fill blue -draw 'rectangle 280,0 620,463' a.png");
    let line = format!("{BOOK} --cover-image a.png");
    folder.exits(0, &line, "--cover-image has no effect without a cover");
    folder.exits(0, &format!("{line} --no-cover-text --cover c.pdf"), "has 50 pixels to the inch");
    let (width, pixels) = cover(&folder);
    let rows = pixels.chunks(width).take(pixels.len() / width - 1);
    // Poppler may round down as it shrinks an image, so the stored one is checked too.
    let mut front = rows.flat_map(|row| &row[width / 2 + 2..width - 1]);
    assert!(front.all(|one| matches!(one, [0, 0, 254 | 255])));
    let (_, stored) = decode_png(&folder.bytes("pdfimages -png c.pdf art && cat art-000.png"));
    assert!(stored.iter().all(|&one| one == [0, 0, 255]));
    assert!(!folder.text("pdfimages -list c.pdf").contains("smask"));
}

#[test]
fn a_childs_book_has_its_extra_pages_in_the_language_of_the_day() {
    let folder = Folder::new();
    folder.bytes(&format!("{BOOK} --ages 4-8 --theme space --save-plan a.toml"));
    folder.bytes("mazesmith book a.toml --language es -o a.pdf");
    let text = folder.text("pdftotext a.pdf -");
    let words = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ");
    let pages = Vec::from_iter(text.split_terminator('\u{c}').map(words));
    let expected = ["espacio", "", "pertenece", "se juega", "Laberinto 1", "Soluciones", "Diploma"];
    assert_eq!(pages.len(), expected.len(), "{pages:?}");
    for (page, words) in pages.iter().zip(expected) {
        assert!(page.contains(words) && page.is_empty() == words.is_empty(), "{pages:?}");
    }
}
