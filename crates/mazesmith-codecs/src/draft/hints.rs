//! What the user says about a file. It overrides the reader's guesses.

use mazesmith::{Error, Message, Place, message};

use crate::options::{FROM, TO, WALL};

mazesmith::named_enum! {
    /// Which of a matrix's two values, or an image's two tones, is wall.
    Wall, "wall value" {
        One = "1": "In a matrix, 1 is wall",
        Zero = "0": "In a matrix, 0 is wall",
        Dark = "dark": "In an image, walls are darker than the floor",
        Light = "light": "In an image, walls are lighter than the floor",
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Hints {
    pub wall: Option<Wall>,
    /// Any other symbol or value that is wall.
    pub wall_symbol: Option<String>,
    /// The layer of a Tiled map that holds the walls.
    pub layer: Option<String>,
    pub start: Option<Place>,
    pub goals: Vec<Place>,
}

/// The end that the user has placed. It is displayed as its name in a message.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Role {
    Start,
    Goal,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }

    /// Lays a refusal of this end on the option that placed it.
    pub fn blame(self, error: Error) -> Error {
        error.caused_by(match self {
            Self::Start => FROM,
            Self::Goal => TO,
        })
    }
}

impl std::fmt::Display for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// Gives the bytes of a file that a map names, by its path from the map's folder.
pub(crate) type Load<'a> = &'a dyn Fn(&std::path::Path) -> mazesmith::Result<Vec<u8>>;

impl Hints {
    /// A warning if the user named a wall value for a format that already defines its walls.
    pub fn unused_wall(&self) -> Option<Message> {
        let is_given = self.wall.is_some() || self.wall_symbol.is_some();
        is_given.then(|| message!("{WALL} has no effect, since this kind of file states its walls"))
    }
}
