//! Frames of an algorithm at work, for a terminal or a GIF.

use mazesmith::replay::{Progress, Replay};

use super::color::Color;
use super::style::Style;

/// What a place shows in a frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// Wall, or not yet carved.
    Wall,
    /// Carved and finished with.
    Done,
    /// On the trail, or otherwise still in play.
    Trail,
    /// Where the algorithm stands.
    Head,
    /// The head, going back.
    Backtracking,
}

/// A finished carving is shown plain, while a finished search still shows where it went.
pub(crate) fn is_carved(replay: &Replay) -> bool {
    replay.is_finished() && replay.attempt().is_none()
}

impl Ink {
    pub(crate) const ALL: [Self; 5] =
        [Self::Wall, Self::Done, Self::Trail, Self::Head, Self::Backtracking];

    /// Its colour in a style.
    pub fn color(self, style: &Style) -> Color {
        match self {
            Self::Wall => style.wall_color,
            Self::Done => style.background,
            Self::Trail => Color::hex(0x74b3fc),
            Self::Head => Color::hex(0xffb703),
            Self::Backtracking => Color::hex(0xe5383b),
        }
    }

    /// What a cell shows now.
    pub fn of(replay: &Replay, cell: usize) -> Self {
        match replay.progress(cell) {
            _ if is_carved(replay) => Self::Done,
            _ if replay.head() == Some(cell) && replay.is_backtracking() => Self::Backtracking,
            _ if replay.head() == Some(cell) => Self::Head,
            Progress::Active => Self::Trail,
            Progress::Done => Self::Done,
            _ => Self::Wall,
        }
    }
}

/// The rows of a replay's tile picture as it stands, if its grid has one.
pub fn tile_frame(replay: &Replay) -> Option<Vec<Vec<Ink>>> {
    let maze = replay.maze();
    let mut picture = maze.picture()?;
    let ink = |x, y| {
        let before = maze.cell_of_tile(x, y);
        if let Some(cell) = before.filter(|&cell| maze.tile_of(cell) == (x, y)) {
            return Ink::of(replay, cell);
        }
        // An opening that is carried out through a mask has tiles with no cell on either hand.
        let joined = [before, maze.cell_of_tile(x | 1, y | 1)];
        let is_active = |cell| replay.progress(cell) == Progress::Active;
        let is_on_trail = joined != [None, None] && joined.into_iter().flatten().all(is_active);
        if is_on_trail && !is_carved(replay) { Ink::Trail } else { Ink::Done }
    };
    let width = picture.width();
    let mut rows = Vec::new();
    while let Some(row) = picture.next_row() {
        let y = rows.len();
        let tile = |x| if row.is_open(x) { ink(x, y) } else { Ink::Wall };
        rows.push((0..width).map(tile).collect());
    }
    Some(rows)
}
