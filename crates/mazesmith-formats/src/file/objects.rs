//! What the formats that make an object ask of a maze and a style.

use mazesmith::options::Mention;
use mazesmith::{Maze, Named};

use super::format::Format;
use crate::draw::length::Length;
use crate::draw::sizer::Purpose;
use crate::draw::style::Style;
use crate::object::loose_pieces;
use crate::support::error::{Error, Result, refuse};
use crate::support::mentions::{BALL, CLOSED, CUT, PLOT};

/// Far more cells or tiles than any printer's bed has room for.
const MOST_PLACES: u64 = 1_100_000;
/// What an object takes to make for each of them, if its walls are straight and if they curve.
const STRAIGHT_BYTES: u64 = 1500;
const CURVED_BYTES: u64 = 12_000;

impl Format {
    pub(crate) fn makes_object(self, style: &Style) -> bool {
        !mazesmith::IS_SLIM
            && (self.row().is_object || (self == Self::Svg && style.measures.is_cut))
    }

    /// What the maze's sizes must be fit for.
    pub(crate) fn purpose(self, maze: &Maze, style: &Style) -> Purpose {
        match self.makes_object(style) {
            true if self.takes("base") => Purpose::solid(maze),
            true => Purpose::Sheet,
            false => Purpose::Drawing,
        }
    }

    /// Whether an option of a style reaches this format, which as an outline to cut takes fewer.
    pub(super) fn uses(self, option: &str, style: &Style) -> bool {
        let is_cut = self == Self::Svg && self.makes_object(style);
        self.takes(option) && (!is_cut || Self::Dxf.takes(option))
    }

    pub(super) fn check_object(self, places: u64, style: &Style) -> Result<()> {
        if !self.makes_object(style) {
            return Ok(());
        }
        let in_pixels = |size: &(_, Option<Length>)| size.1.is_some_and(|size| !size.is_real());
        if let Some((option, Some(pixels))) = style.sizes().into_iter().find(in_pixels)
            && let amount @ 0.001.. = pixels.bare_as_mm().to_mm(style.dpi())
        {
            let real = Mention::of(option).with(&format!("{amount}mm")).to_string();
            refuse!("an object has no pixels, so its sizes need a unit, as in {real}");
        }
        let mut shown = style
            .given()
            .filter(|option| ["solution", "heatmap", "letters", "portrait"].contains(option));
        if let Some(option) = shown.next() {
            refuse!("{CUT} writes only outlines; drop {}", Mention::of(option));
        }
        if places > MOST_PLACES {
            return Err(Error::too_large(format!(
                "an object has at most {MOST_PLACES} cells or tiles, and this maze has {places}"
            )));
        }
        Ok(())
    }

    /// The bytes for each place that making an object takes.
    pub(super) fn object_bytes(is_straight: bool) -> u64 {
        if is_straight { STRAIGHT_BYTES } else { CURVED_BYTES }
    }

    /// Why one of the options for real sizes has no effect, as the end of a sentence.
    pub(super) fn why_unmeasured(self, option: &str, style: &Style) -> Option<String> {
        let measures = style.measures;
        let is_sheet = self.makes_object(style) && !self.takes("base");
        let is_idle_dpi = || match self {
            Self::Png => false,
            Self::Gif => !style.has_size(true),
            _ if style.has_size(true) => !style.has_size(false),
            _ => self == Self::Pdf && !style.has_real_size(),
        };
        match option {
            _ if !self.uses(option, style) => {
                Some(format!("with {CUT}, which writes only outlines"))
            }
            "clearance" if measures.ball.is_none() => Some(format!("without {BALL}")),
            "kerf" if !is_sheet => Some(format!("without {CUT}")),
            "kerf" if measures.is_plotted => Some(format!("with {PLOT}")),
            "margin" if is_sheet && !measures.is_cut => {
                Some(format!("on dxf without {CUT}'s base"))
            }
            "background" if measures.is_plotted => Some(format!("with {PLOT}")),
            "dpi" if is_idle_dpi() => Some(format!("on {self} with these sizes")),
            _ => None,
        }
    }

    /// What its maker should know before making the maze as this format has it.
    pub fn cautions(self, maze: &Maze, style: &Style) -> Vec<String> {
        let is_cut = self.makes_object(style) && style.measures.is_cut;
        let mut cautions = Vec::new();
        // Whatever stops this stops the writer too, which says why.
        if is_cut && let Ok(loose @ 1..) = loose_pieces(maze, style) {
            let pieces = if loose == 1 { "piece of wall falls" } else { "pieces of wall fall" };
            cautions.push(format!(
                "{loose} {pieces} loose, to be glued where the base is engraved; a maze with \
                 {CLOSED} and no loops or holes is one piece"
            ));
        }
        if maze.wrap().is_some() && self.purpose(maze, style) == Purpose::Sheet {
            cautions.push(format!(
                "{} is flat, so the passages that wrap end at its edge",
                self.name()
            ));
        }
        cautions
    }
}
