//! The names of the built-in pictures.

use mazesmith::options::Choice;
use mazesmith::{Result, refuse};

/// The pictures that a child can recognise from their outline alone, and that have room for a maze.
const SHAPES: &str = "acorn alien ambulance anchor apple asteroid astronaut balloon barn bear \
    beehive bell bird boat bone bus butterfly cake capsule car carrot castle cat christmas-tree \
    cloud comet cone cow crab crown cup cupcake digger dinosaur dog dolphin dragon duck egg \
    elephant fire-engine fish flower fox frog gem ghost gift guitar heart hedgehog helicopter \
    helmet hen hot-air-balloon hourglass house ice-cream jellyfish key knight leaf light-bulb \
    lighthouse maple-leaf moon moon-base mountain mouse mushroom octopus owl paw pear penguin pig \
    plane planet pufferfish pumpkin rabbit racing-car robot rocket rover seahorse shark sheep \
    shell shield ship shuttle snowman spade squirrel star starfish submarine sun teapot tractor \
    traffic-light train tree truck turtle ufo vase whale wine-glass";
/// The pictures that are hard to recognise without colour, or too thin for a maze.
const ONLY_ICONS: &str = "banana battery bee bucket cheese coral diver earth fire flag fuel-pump \
    garage honey hospital igloo island kennel ladybug monkey nest pirate pond sand satellite \
    school snail station telescope tent treasure umbrella";

/// A name is suggested if its Jaro similarity is above this, the usual threshold for a typing
/// mistake.
const LEAST_LIKENESS: f64 = 0.7;
const MOST_SUGGESTIONS: usize = 3;

pub fn shapes() -> Vec<&'static str> {
    SHAPES.split(' ').collect()
}

pub fn icons() -> Vec<&'static str> {
    let mut names: Vec<_> = SHAPES.split(' ').chain(ONLY_ICONS.split(' ')).collect();
    names.sort_unstable();
    names
}

pub fn as_choices(names: Vec<&'static str>) -> Vec<Choice> {
    names.into_iter().map(|name| (name, "")).collect()
}

fn plain(text: &str) -> String {
    text.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The name that `text` spells, in any letter case.
pub fn find(names: &[&'static str], text: &str) -> Option<&'static str> {
    let wanted = plain(text);
    names.iter().copied().find(|&name| name == wanted)
}

/// Like [`find`], but an unknown name is an error that suggests similar names. `kind` is what the
/// error calls it.
pub fn require(names: &[&'static str], text: &str, kind: &str) -> Result<&'static str> {
    if let Some(name) = find(names, text) {
        return Ok(name);
    }
    let wanted = plain(text);
    let likeness = |name: &str| strsim::jaro(name, &wanted);
    let mut near: Vec<_> = names.iter().filter(|name| likeness(name) > LEAST_LIKENESS).collect();
    near.sort_by(|one, other| likeness(other).total_cmp(&likeness(one)));
    let near: Vec<_> = near.iter().take(MOST_SUGGESTIONS).map(|name| format!("'{name}'")).collect();
    let hint = match near.is_empty() {
        true => String::new(),
        false => format!(" (did you mean {}?)", near.join(" or ")),
    };
    refuse!("unknown {kind} '{text}'{hint}; choose from {}", names.join(", "))
}
