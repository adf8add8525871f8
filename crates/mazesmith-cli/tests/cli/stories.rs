//! The stories, themes and labels of books agree with each other and with the built-in pictures.

use std::collections::BTreeSet;

use mazesmith_book::story::{Story, is_plump};
use mazesmith_formats::{Icon, Outline};
use toml::Table;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../mazesmith-book/data");
const LANGUAGES: [&str; 13] =
    ["de", "el", "en", "es", "fr", "it", "ja", "nl", "pl", "pt", "ru", "uk", "zh"];
const CHILDRENS_THEMES: [&str; 5] = ["adventure", "animals", "sea", "space", "vehicles"];

fn table(name: &str) -> Table {
    std::fs::read_to_string(format!("{DATA}/{name}.toml")).unwrap().parse().unwrap()
}

/// A theme's list, which must hold no name twice.
fn list(theme: &str, key: &str) -> BTreeSet<String> {
    let file = table(&format!("themes/{theme}"));
    let listed = file[key].as_array().unwrap();
    let names = BTreeSet::from_iter(listed.iter().map(|name| name.as_str().unwrap().to_owned()));
    assert_eq!(names.len(), listed.len(), "{theme} repeats one of its {key}");
    names
}

#[test]
fn every_story_has_its_pictures_and_no_shape_that_copies_its_goal() {
    for Story { name, start, goal, shapes, .. } in Story::all() {
        assert_eq!(*name, format!("{start}-{goal}"));
        assert!(Icon::built_in(start).is_ok() && Icon::built_in(goal).is_ok(), "{name}");
        for shape in shapes {
            assert!(Outline::built_in_names().contains(&shape.as_str()), "{name}: {shape}");
            assert_ne!(shape, goal, "{name}");
        }
    }
}

#[test]
fn every_story_has_a_short_caption_of_its_own_in_every_language() {
    /// The characters that fit on one line of a small page.
    const LONGEST: usize = 50;
    let mut told = BTreeSet::new();
    for story in Story::all() {
        assert_eq!(Vec::from_iter(story.caption.keys()), LANGUAGES, "{}", story.name);
        for caption in story.caption.values() {
            assert!((1..=LONGEST).contains(&caption.chars().count()), "{caption}");
            assert!(told.insert(caption), "{caption}");
        }
    }
}

#[test]
fn every_label_is_in_every_language() {
    for (label, texts) in table("labels") {
        let texts = texts.as_table().unwrap();
        assert_eq!(BTreeSet::from_iter(texts.keys().map(String::as_str)), LANGUAGES.into());
        assert!(texts.values().all(|text| !text.as_str().unwrap().is_empty()), "{label}");
    }
}

#[test]
fn every_theme_has_enough_shapes_to_repeat_none_within_ten_puzzles() {
    for theme in CHILDRENS_THEMES.into_iter().chain(["classic"]) {
        let shapes = list(theme, "shapes");
        assert!(shapes.len() >= 14, "{theme}");
        for shape in shapes {
            assert!(Outline::built_in_names().contains(&shape.as_str()), "{theme}: {shape}");
        }
    }
}

#[test]
fn every_childrens_theme_has_two_dozen_stories_and_shapes_for_the_youngest() {
    for theme in CHILDRENS_THEMES {
        let stories = list(theme, "stories");
        assert!(stories.len() >= 24, "{theme}");
        let shapes = stories.iter().flat_map(|name| &Story::named(name).expect(name).shapes);
        let shapes = BTreeSet::from_iter(shapes);
        assert!(shapes.len() >= 14, "{theme}");
        assert!(shapes.iter().filter(|shape| is_plump(shape)).count() >= 7, "{theme}");
    }
}
