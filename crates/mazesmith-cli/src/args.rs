//! The flags that several commands share. The libraries parse and check their values.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazesmith::{Areas, Grid, Mask, Named, Recipe, Wrap};
use mazesmith_formats::{Font, MazeFile, Outline, Reader, Source, Style, Wall};

use crate::input;

/// Offers a [`Named`] choice to help, completions and suggestions.
pub fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().map(|one| PossibleValue::new(one.name()).help(one.summary()));
    PossibleValuesParser::new(values).try_map(|name| T::from_name(&name))
}

/// A flag's value as the libraries' `set` methods take it, if it was given.
pub trait Given {
    fn text(&self) -> Option<String>;
}

impl<T: ToString> Given for Option<T> {
    fn text(&self) -> Option<String> {
        self.as_ref().map(T::to_string)
    }
}

impl Given for bool {
    fn text(&self) -> Option<String> {
        self.then(|| "true".into())
    }
}

/// Calls `$target.set` with each listed flag that was given.
macro_rules! pass_on {
    ($flags:expr, $target:expr, $($field:ident),+) => {$(
        if let Some(value) = $flags.$field.text() {
            $target.set(&stringify!($field).replace('_', "-"), &value)?;
        }
    )+};
}
pub(crate) use pass_on;

#[derive(clap::Args)]
#[command(next_help_heading = "Maze", group = clap::ArgGroup::new("outline").multiple(true))]
pub struct MazeFlags {
    /// Size in cells: WxH, N for NxN or N rings, or WxHxL for L floors [default: 11x11]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// The picture's exact size in tiles instead; only block carvers fill an even size
    #[arg(long, value_name = "WxH", conflicts_with = "size")]
    tiles: Option<String>,
    /// The shape of the cells [default: square]
    #[arg(long, ignore_case = true, value_delimiter = ',', value_parser = choice::<Grid>())]
    pub grid: Vec<Grid>,
    /// Join opposite borders
    #[arg(long, ignore_case = true, value_parser = choice::<Wrap>())]
    wrap: Option<Wrap>,
    /// The outline: a PNG or JPEG image, or text in which . is used and X is not
    #[arg(long, value_name = "FILE", group = "outline")]
    mask: Vec<PathBuf>,
    /// The outline: these words
    #[arg(long, value_name = "TEXT", group = "outline")]
    mask_text: Vec<String>,
    /// Use what the outline leaves out
    #[arg(long, requires = "outline")]
    invert_mask: bool,
    /// What to do with an outline's separate areas [default: largest, or bridge for words]
    #[arg(long, ignore_case = true, value_parser = choice::<Areas>())]
    areas: Option<Areas>,
    /// A TrueType or OpenType font to use in place of Open Sans Bold
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Prefer horizontal or vertical passages; a weight may follow, as in vertical:8
    #[arg(long, value_name = "AXIS")]
    bias: Option<String>,
    /// Where growing-tree grows: newest, random, oldest, or a mix [default: newest:3,random:1]
    #[arg(long, value_name = "MIX")]
    policy: Option<String>,
    /// Carve in independent chunks of about NxN cells: in parallel, and streamed at any size
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    chunk: Option<String>,
    /// Open this many rooms
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    rooms: Option<String>,
    /// The chance, from 0 to 1, that a straight corridor gets a passage under it
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    weave: Option<String>,
    /// Remove this share of the dead ends, from 0 to 1
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    braid: Option<String>,
    /// Add exactly this many loops
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    loops: Option<String>,
    /// X,Y from the top-left, center, random or farthest [default: the top-left corner]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    start: Option<String>,
    /// X,Y from the top-left, center, random or farthest [default: the opposite corner]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    goal: Option<String>,
    /// A measured level, from 1 (easy) to 5 (hard)
    #[arg(long, value_name = "LEVEL", allow_hyphen_values = true)]
    pub difficulty: Option<String>,
    /// Make the solution fill in this image's silhouette
    #[arg(long, value_name = "IMAGE", group = "outline")]
    reveal: Vec<PathBuf>,
    /// A 64-bit number that makes the result repeatable [default: random, and reported]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
}

/// Reads a file, or takes a mask as a recipe writes it.
fn read_outline(file: &Path) -> Result<Outline> {
    match file.to_str().filter(|text| text.starts_with(Mask::PREFIX)) {
        Some(text) => Ok(text.parse::<Mask>()?.into()),
        None => input::parse(file, |bytes| Outline::read(&bytes)),
    }
}

/// An outline from the command line.
pub struct GivenOutline {
    pub outline: Outline,
    pub is_revealed: bool,
    /// The flags that gave it.
    pub flags: String,
}

impl MazeFlags {
    /// The recipe without its grid, outlines and difficulty, of which a book can have several.
    pub fn base(&self) -> Result<Recipe> {
        let mut recipe = Recipe::default();
        pass_on!(self, recipe, size, tiles, wrap, areas, bias, policy, chunk);
        pass_on!(self, recipe, rooms, weave, braid, loops, start, goal, seed);
        if self.seed.is_none() {
            // Short enough to type again, and exact in programs whose numbers are doubles.
            recipe = recipe.with_seed(getrandom::u64().map_err(anyhow::Error::msg)? >> 24);
        }
        Ok(recipe)
    }

    pub fn outlines(&self) -> Result<Vec<GivenOutline>> {
        let given = |flag: &str, value: &str, outline: Outline| {
            let value = shlex::try_quote(value)?;
            let (outline, more) = if self.invert_mask {
                (outline.inverted(), " --invert-mask")
            } else {
                (outline, "")
            };
            Ok(GivenOutline {
                outline,
                is_revealed: flag == "reveal",
                flags: format!("--{flag} {value}{more}"),
            })
        };
        let file = |flag, file: &PathBuf| {
            given(
                flag,
                &file.file_name().unwrap_or_default().to_string_lossy(),
                read_outline(file)?,
            )
        };
        let words = |words: &String| {
            given(
                "mask-text",
                words,
                Outline::from_words(words, &self.font()?.unwrap_or_default())?,
            )
        };
        let masks =
            self.mask.iter().map(|path| file("mask", path)).chain(self.mask_text.iter().map(words));
        masks.chain(self.reveal.iter().map(|path| file("reveal", path))).collect()
    }

    /// The recipe. Without `--seed` it has a random one; see [`Self::report_seed`].
    pub fn recipe(&self) -> Result<Recipe> {
        let mut recipe = self.base()?.with_grid(self.grid.first().copied().unwrap_or_default());
        pass_on!(self, recipe, difficulty);
        Ok(match (&self.outlines()?[..], self.grid.len()) {
            ([], ..=1) => recipe,
            ([given], ..=1) if given.is_revealed => given.outline.reveal(recipe)?,
            ([given], ..=1) => given.outline.apply(recipe)?,
            _ => bail!(
                "a maze has one grid, and one of --mask, --mask-text and --reveal; only a book can mix them"
            ),
        })
    }

    pub fn font(&self) -> Result<Option<Font>> {
        self.font.as_ref().map(|file| input::parse(file, Font::from_bytes)).transpose()
    }

    /// Tells the user a seed that was chosen for them.
    pub fn report_seed(&self, recipe: &Recipe) {
        if self.seed.is_none() {
            crate::tell(format_args!("seed: {}", recipe.seed()));
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct StyleFlags {
    /// Colour cells by their distance from the start
    #[arg(long)]
    heatmap: bool,
    /// Pixels from one wall to the next [default: up to 32, less for a large maze]
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<String>,
    /// Thickness of the walls [default: an eighth of a cell]
    #[arg(long, value_name = "PIXELS")]
    wall_width: Option<String>,
    /// Draw the bare tile picture, with this many pixels a tile
    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<String>,
    /// Make a Tiled map's corridors this many tiles wide
    #[arg(long, value_name = "TILES")]
    corridor_width: Option<String>,
    /// A PDF's page: a4, a5, letter, or a size such as 6x9in [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<String>,
    /// A CSS colour, such as navy or '#1f2937'
    #[arg(long, value_name = "COLOR", alias = "wall-colour")]
    wall_color: Option<String>,
    /// A CSS colour, or transparent
    #[arg(long, value_name = "COLOR")]
    background: Option<String>,
    /// A CSS colour
    #[arg(long, value_name = "COLOR", alias = "solution-colour")]
    solution_color: Option<String>,
}

impl StyleFlags {
    pub fn style(&self) -> Result<Style> {
        let mut style = Style::default();
        pass_on!(self, style, heatmap, cell_size, wall_width, tile_size, corridor_width, paper);
        pass_on!(self, style, wall_color, background, solution_color);
        Ok(style)
    }
}

#[derive(clap::Args)]
pub struct Input {
    /// A maze in any text, data or image format, or - for standard input
    pub file: PathBuf,
    /// What kind of file it is [default: recognised by its content]
    #[arg(long, value_name = "KIND", help_heading = "Reading", ignore_case = true, value_parser = choice::<Source>())]
    input_format: Option<Source>,
    /// Which value of a matrix, or tone of an image, is wall [default: by the border]
    #[arg(long, help_heading = "Reading", ignore_case = true, value_parser = choice::<Wall>())]
    wall: Option<Wall>,
    /// The start: X,Y from the top-left, center or farthest [default: a mark, else an opening]
    #[arg(
        long,
        value_name = "PLACE",
        help_heading = "Reading",
        alias = "start",
        allow_hyphen_values = true
    )]
    from: Option<String>,
    /// The goal; give it again for several, of which the nearest counts
    #[arg(
        long,
        value_name = "PLACE",
        help_heading = "Reading",
        alias = "goal",
        allow_hyphen_values = true
    )]
    to: Vec<String>,
}

impl Input {
    pub fn read_quietly(&self) -> Result<MazeFile> {
        let mut reader = Reader::default();
        pass_on!(self, reader, input_format, wall, from);
        self.to.iter().try_for_each(|goal| reader.set("to", goal))?;
        input::parse(&self.file, |bytes| reader.read(&bytes))
    }

    /// Reads the maze, and tells the user what had to be assumed.
    pub fn read(&self) -> Result<MazeFile> {
        let file = self.read_quietly()?;
        file.notes().iter().for_each(|note| crate::tell(format_args!("note: {note}")));
        Ok(file)
    }
}
