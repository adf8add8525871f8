//! The flags that several commands share. The libraries parse and check their values.

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazesmith::{Named, Recipe};
use mazesmith_formats::Style;

/// Offers a [`Named`] choice to help, completions and suggestions.
pub fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().map(|one| PossibleValue::new(one.name()).help(one.summary()));
    PossibleValuesParser::new(values).try_map(|name| T::from_name(&name))
}

/// A flag's value as the libraries' `set` methods take it, if it was given.
trait Given {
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

#[derive(clap::Args)]
#[command(next_help_heading = "Maze")]
pub struct MazeFlags {
    /// Size in cells: WxH, or N for NxN [default: 11x11]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// The picture's exact size in tiles instead; only block carvers fill an even size
    #[arg(long, value_name = "WxH", conflicts_with = "size")]
    tiles: Option<String>,
    /// A 64-bit number that makes the result repeatable [default: random, and reported]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
}

impl MazeFlags {
    /// The recipe. Without `--seed` it has a random one; see [`Self::report_seed`].
    pub fn recipe(&self) -> Result<Recipe> {
        let mut recipe = Recipe::default();
        pass_on!(self, recipe, size, tiles, seed);
        if self.seed.is_none() {
            // Short enough to type again, and exact in programs whose numbers are doubles.
            recipe = recipe.with_seed(getrandom::u64().map_err(anyhow::Error::msg)? >> 24);
        }
        Ok(recipe)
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
        pass_on!(self, style, heatmap, cell_size, wall_width, tile_size);
        pass_on!(self, style, wall_color, background, solution_color);
        Ok(style)
    }
}
