//! The themes of children's puzzles: who is looking for what, and in which shape.

use mazesmith_draw::scene::color::Color;

/// From this age on, a puzzle has no story.
const TOO_OLD: u8 = 12;

pub(super) struct Theme {
    pub start: &'static str,
    pub goal: &'static str,
    caption: Option<&'static str>,
    /// The colour of the ground between the paths.
    pub tint: Color,
    /// The first shape is recognisable with very few cells. The others need more.
    pub shapes: &'static [&'static str],
}

const PINK: Color = Color::hex(0xffb8cb);
const PEACH: Color = Color::hex(0xffc999);
const YELLOW: Color = Color::hex(0xffe480);
const GREEN: Color = Color::hex(0xb2e2a0);
const BLUE: Color = Color::hex(0xa8d8ff);
const LILAC: Color = Color::hex(0xd0bfff);

const fn theme([start, goal]: [&'static str; 2], tint: Color, shapes: &'static [&str]) -> Theme {
    Theme { start, goal, caption: None, tint, shapes }
}

const fn told(caption: &'static str, theme: Theme) -> Theme {
    Theme { caption: Some(caption), ..theme }
}

/// Neighbours differ in tint and in their first shape.
pub(super) const THEMES: [Theme; 25] = [
    theme(["rabbit", "carrot"], PEACH, &["egg", "rabbit"]),
    theme(["bee", "flower"], PINK, &["heart", "flower"]),
    theme(["dog", "bone"], YELLOW, &["house", "dog", "bone"]),
    theme(["frog", "pond"], GREEN, &["leaf", "frog"]),
    told(
        "Fly the rocket to the planet",
        theme(["rocket", "planet"], BLUE, &["cloud", "rocket", "star"]),
    ),
    theme(["pig", "apple"], PINK, &["apple", "pig"]),
    theme(["mouse", "cheese"], YELLOW, &["pear", "mouse", "cupcake"]),
    theme(["ghost", "castle"], PEACH, &["pumpkin", "ghost", "castle"]),
    theme(["cat", "fish"], LILAC, &["heart", "cat", "fish"]),
    theme(["duck", "pond"], YELLOW, &["egg", "duck"]),
    told(
        "Sail the boat to the island",
        theme(["boat", "island"], BLUE, &["cloud", "boat", "whale"]),
    ),
    theme(["snail", "leaf"], PINK, &["mushroom", "mushroom"]),
    theme(["monkey", "banana"], GREEN, &["leaf", "tree"]),
    told("Drive the car home", theme(["car", "house"], LILAC, &["house", "car"])),
    theme(["bear", "honey"], PEACH, &["apple", "bear"]),
    theme(["butterfly", "flower"], PINK, &["balloon", "butterfly"]),
    theme(["dinosaur", "egg"], GREEN, &["egg", "dinosaur"]),
    told("Fly the owl to the moon", theme(["owl", "moon"], LILAC, &["cloud", "owl", "moon"])),
    theme(["elephant", "banana"], YELLOW, &["pear", "elephant"]),
    theme(["penguin", "fish"], BLUE, &["heart", "penguin", "snowman"]),
    theme(["bird", "tree"], GREEN, &["leaf", "bird"]),
    told(
        "Fly the plane to the island",
        theme(["plane", "island"], YELLOW, &["balloon", "plane", "sun"]),
    ),
    theme(["turtle", "island"], BLUE, &["egg", "turtle", "octopus"]),
    told(
        "Drive the train to the castle",
        theme(["train", "castle"], LILAC, &["house", "train", "crown"]),
    ),
    theme(["bear", "ice-cream"], PINK, &["apple", "ice-cream"]),
];

/// Shapes that do not look childish.
pub(super) const GROWN_UP_SHAPES: [&str; 14] = [
    "leaf",
    "butterfly",
    "heart",
    "owl",
    "tree",
    "fish",
    "star",
    "elephant",
    "moon",
    "cat",
    "turtle",
    "castle",
    "bird",
    "whale",
];

impl Theme {
    /// The caption, in English.
    pub fn caption(&self) -> String {
        let usual = || format!("Help the {} find the {}", self.start, self.goal.replace('-', " "));
        self.caption.map_or_else(usual, String::from)
    }
}

pub(crate) fn is_child(age: u8) -> bool {
    age < TOO_OLD
}

pub(super) fn title_shape(seed: u64) -> &'static str {
    const FAVOURITES: [&str; 5] = ["butterfly", "cat", "elephant", "dinosaur", "rabbit"];
    FAVOURITES[(seed % FAVOURITES.len() as u64) as usize]
}

/// The tint that a shape has in its story.
pub(crate) fn tint_of(shape: &str) -> Color {
    THEMES.iter().find(|theme| theme.shapes.contains(&shape)).map_or(YELLOW, |theme| theme.tint)
}
