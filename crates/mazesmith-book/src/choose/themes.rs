//! Hands out a theme's stories and shapes, so that none comes again soon.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use mazesmith::Result;
use mazesmith_draw::icons::names;
use mazesmith_draw::outline::Outline;
use mazesmith_draw::outline::options::SHAPE;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::sizes::coverage;
use super::slots::Slot;
use crate::settings::OutlineSettings;
use crate::words::story::{Story, is_plump};
use crate::{Book, PuzzleShape};

/// From this age on, a puzzle has no story.
const TOO_OLD: u8 = 12;
/// A story or shape does not return within this many puzzles.
const APART: usize = 10;
/// If there is a choice, a picture does not return within this many puzzles.
const PICTURES_APART: usize = 3;
/// A shape must have room for this share of a puzzle's cells, or it would be too easy for its
/// place.
const LEAST_SHARE: f64 = 0.75;
/// With fewer cells, only a simple, rounded shape can be recognised.
const CELLS_FOR_DETAIL: f64 = 42.0;

pub(crate) fn is_child(age: u8) -> bool {
    age < TOO_OLD
}

/// A built-in shape. Tracing one takes as long as making its maze, so each is kept.
pub(super) fn built_in(name: &str) -> Result<&'static PuzzleShape> {
    static TRACED: LazyLock<BTreeMap<&str, OnceLock<PuzzleShape>>> =
        LazyLock::new(|| names::shapes().into_iter().map(|name| (name, OnceLock::new())).collect());
    let kept = &TRACED[names::require(&names::shapes(), name, "shape")?];
    if let Some(shape) = kept.get() {
        return Ok(shape);
    }
    let outline = Outline::built_in(name)?;
    let settings = OutlineSettings::of(vec![(SHAPE, name.into())]);
    Ok(kept.get_or_init(|| PuzzleShape::Mask(outline, settings)))
}

/// A puzzle's story and its built-in shape.
type Role = (Option<&'static Story>, Option<&'static str>);

/// A theme's stories and shapes, in an order that the seed gives.
pub(super) struct Cast {
    /// Each story in each of its shapes, and in a plain maze.
    told: Vec<Role>,
    untold: Vec<Role>,
    /// The cells of every puzzle, if the user gave their size.
    cells: Option<f64>,
}

impl Cast {
    pub fn of(book: &Book) -> Self {
        let theme = book.theme().data();
        let shapes = |names: &'static [String]| names.iter().map(|name| Some(name.as_str()));
        let stories = theme.stories.iter().filter_map(|name| Story::named(name));
        let roles = |story: &'static Story| {
            shapes(&story.shapes).chain([None]).map(move |shape| (Some(story), shape))
        };
        let mut told = Vec::from_iter(stories.flat_map(roles));
        let mut untold = Vec::from_iter(shapes(&theme.shapes).chain([None]).map(|one| (None, one)));
        for roles in [&mut told, &mut untold] {
            roles.sort_by_cached_key(|(story, shape)| {
                let story = story.map_or("", |story| &story.name);
                let name = format!("{story} {}", shape.unwrap_or_default());
                xxh3_64_with_seed(name.as_bytes(), book.recipe.seed())
            });
        }
        Self { told, untold, cells: book.is_sized().then(|| book.recipe.places() as f64) }
    }

    /// Whether a shape can be recognised with the slot's cells, and has room for them.
    fn suits(&self, shape: &str, slot: &Slot) -> Result<bool> {
        let cells = self.cells.unwrap_or(slot.cells);
        if cells < CELLS_FOR_DETAIL && !is_plump(shape) {
            return Ok(false);
        }
        let PuzzleShape::Mask(outline, _) = built_in(shape)? else { return Ok(false) };
        Ok(slot.most * coverage(outline, slot.room)? >= LEAST_SHARE * cells)
    }

    /// The role that has waited longest. If it may, it gets a shape that suits and is not recent.
    pub fn next(&self, slot: &Slot, before: &[Slot], may_be_shaped: bool) -> Result<Role> {
        let ago = |is_same: &dyn Fn(&Slot) -> bool| {
            before.iter().rev().position(is_same).unwrap_or(usize::MAX)
        };
        let story_ago = |story: Option<&Story>| {
            let is_same = |own: &Story| story.is_some_and(|story| story.name == own.name);
            ago(&|other| other.story.is_some_and(is_same))
        };
        let shape_ago = |shape| ago(&|other| other.built_in.is_some() && other.built_in == shape);
        let pictures = |story: &'static Story| [&story.start, &story.goal];
        let recent = before.iter().rev().take(PICTURES_APART).filter_map(|other| other.story);
        let recent = Vec::from_iter(recent.flat_map(pictures));
        let has_stories = slot.is_child && !self.told.is_empty();
        let mut roles = if has_stories { self.told.clone() } else { self.untold.clone() };
        roles.retain(|&(story, shape)| {
            shape.is_none() || may_be_shaped && shape_ago(shape).min(story_ago(story)) >= APART
        });
        roles.sort_by_cached_key(|&(story, shape)| {
            let is_fresh = story.into_iter().flat_map(pictures).all(|one| !recent.contains(&one));
            let (story, is_shaped) = (story_ago(story), shape.is_some());
            std::cmp::Reverse((is_shaped, story >= APART, is_fresh, shape_ago(shape), story))
        });
        for (story, shape) in roles {
            if shape.map_or(Ok(true), |shape| self.suits(shape, slot))? {
                return Ok((story, shape));
            }
        }
        Ok((None, None))
    }
}
