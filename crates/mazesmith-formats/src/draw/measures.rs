//! The real sizes that a style asks for.

use mazesmith::options::Mention;
use mazesmith::{IS_SLIM, Maze};

use super::length::{Length, Scale, Shown, per_mm};
use super::sizer::{Purpose, Sizer};
use super::style::{Style, noting_builders};
use crate::support::error::{Result, refuse};
use crate::support::mentions::{CELL_SIZE, CUT, DPI, PLOT, SCALE, WIDTH};

/// What printers and print shops ask for.
const USUAL_DPI: u32 = 300;
const MOST_DPI: u32 = 4800;
/// In millimetres: far beyond the largest maize maze.
const LONGEST: f64 = 2_000_000.0;
/// The pixels in a millimetre of a drawing in vectors. With a whole number, sizes stay round.
pub(crate) const VECTOR_DENSITY: f64 = 10.0;
const SCREEN_CELL: f64 = 32.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Measures {
    pub width: Option<Length>,
    pub cell: Option<Length>,
    pub wall: Option<Length>,
    pub margin: Option<Length>,
    pub dpi: Option<u32>,
    pub scale: Option<Scale>,
    pub ball: Option<Length>,
    pub clearance: Option<Length>,
    pub wall_height: Option<Length>,
    pub base: Option<Length>,
    pub kerf: Option<Length>,
    pub is_cut: bool,
    pub is_plotted: bool,
    /// The pixels in a millimetre of the scene, if its writer does not go by the dpi.
    pub density: Option<f64>,
}

impl Style {
    noting_builders! {
        /// Sets the maze's width over its outer walls. That of a solid cylinder is its diameter.
        with_width => width in measures: Length, "width";
        /// As [`with_cell_size`](Self::with_cell_size), in any unit.
        with_cell_length => cell in measures: Length, "cell-size", instead of cell_size;
        /// As [`with_wall_width`](Self::with_wall_width), in any unit.
        with_wall_thickness => wall in measures: Length, "wall-width", instead of wall_width;
        /// As [`with_margin`](Self::with_margin), in any unit. A solid's base reaches out as far.
        with_margin_length => margin in measures: Length, "margin", instead of margin;
        /// Sets the pixels in an inch, which with any real length are otherwise 300.
        with_dpi => dpi in measures: u32, "dpi";
        /// Makes a PDF a plan at this scale, with a bar and the total length of wall.
        with_scale => scale in measures: Scale, "scale";
        /// Sizes the corridors and walls for a ball of this diameter.
        with_ball => ball in measures: Length, "ball";
        /// Sets how much wider than the ball the narrowest passage must be.
        with_clearance => clearance in measures: Length, "clearance";
        /// Sets how far a solid's walls rise from its floor.
        with_wall_height => wall_height in measures: Length, "wall-height";
        /// Sets the thickness of a solid's base.
        with_base => base in measures: Length, "base";
        /// Moves each cut outwards by half of this, the width that the cutter burns away.
        with_kerf => kerf in measures: Length, "kerf";
    }

    /// Makes SVG and DXF the closed outlines of the walls, a base and a lid.
    #[must_use]
    pub fn with_cut(mut self, is_cut: bool) -> Self {
        self.measures.is_cut = is_cut;
        self.noting("cut", is_cut)
    }

    /// Draws strokes only, in an order that lifts a plotter's pen little.
    #[must_use]
    pub fn with_plot(mut self, is_plotted: bool) -> Self {
        self.measures.is_plotted = is_plotted;
        self.noting("plot", is_plotted)
    }

    pub(crate) fn is_plotted(&self) -> bool {
        !IS_SLIM && self.measures.is_plotted
    }

    /// The sizes in the plane, each with its option, whether given in pixels or not.
    pub(crate) fn sizes(&self) -> [(&'static str, Option<Length>); 5] {
        let Measures { width, cell, wall, margin, ball, .. } = self.measures;
        let pixels = |pixels: Option<u32>| pixels.map(|pixels| Length::pixels(pixels.into()));
        [
            ("width", width),
            ("cell-size", cell.or(pixels(self.cell_size))),
            ("wall-width", wall.or(pixels(self.wall_width))),
            ("margin", margin.or(pixels(self.margin))),
            ("ball", ball),
        ]
    }

    /// An option that takes the drawing off whole pixels, if one is set.
    pub(crate) fn measured_by(&self) -> Option<Mention<'static>> {
        if IS_SLIM {
            return None;
        }
        let Measures { width, cell, wall, margin, ball, .. } = self.measures;
        let position = [width, cell, wall, margin, ball].iter().position(Option::is_some)?;
        Some(Mention::of(self.sizes()[position].0))
    }

    /// Whether any size in the plane is a real length, or any is in pixels.
    pub(crate) fn has_size(&self, is_real: bool) -> bool {
        self.sizes().iter().filter_map(|size| size.1).any(|size| size.is_real() == is_real)
    }

    /// Whether the maze has a size on paper, as it has if a dpi gives one to its pixels.
    pub(crate) fn has_real_size(&self) -> bool {
        let is_sized = self.measures.width.is_some() || self.size_in_mm("cell-size").is_some();
        self.has_size(true) || (is_sized && self.measures.dpi.is_some())
    }

    pub(crate) fn dpi(&self) -> u32 {
        self.measures.dpi.unwrap_or(USUAL_DPI)
    }

    pub(crate) fn mm(&self, length: Option<Length>) -> Option<f64> {
        length.map(|length| length.to_mm(self.dpi()))
    }

    /// The size in the plane that has this option, in millimetres.
    pub(crate) fn size_in_mm(&self, option: &str) -> Option<f64> {
        self.mm(self.sizes().into_iter().find(|size| size.0 == option)?.1)
    }

    /// The scene's pixels in a millimetre.
    pub(crate) fn density(&self) -> f64 {
        self.measures.density.unwrap_or(per_mm(self.dpi()))
    }

    /// The same, if the picture has a real size.
    pub(crate) fn real_density(&self) -> Option<f64> {
        let is_real = !IS_SLIM && (self.measures.dpi.is_some() || self.has_size(true));
        is_real.then(|| self.density())
    }

    /// The margin in the scene's pixels, if one is set.
    pub(crate) fn margin_pixels(&self) -> Option<f64> {
        match self.measured_by() {
            Some(_) => self.size_in_mm("margin").map(|margin| margin * self.density()),
            None => self.margin.map(f64::from),
        }
    }

    /// The style for a writer that has no pixels of its own.
    pub(crate) fn for_vectors(&self) -> Self {
        let mut style = self.clone();
        style.measures.density = (!IS_SLIM && self.has_size(true)).then_some(VECTOR_DENSITY);
        style
    }

    /// The style with no warning due for the options that chose the maze's size.
    pub(crate) fn having_chosen_size(self) -> Self {
        let options = ["width", "wall-width", "walls", "ball", "clearance"];
        options.into_iter().fold(self, |style, option| style.noting(option, false))
    }

    /// The style for a screen, where a field and a coin have cells of the same size.
    pub(crate) fn for_screen(&self, maze: &Maze) -> Self {
        let mut style = self.clone();
        if self.measured_by().is_some() {
            let cell = Sizer::new(maze, self, Purpose::Drawing).unchecked().cell;
            style.measures.density = Some(SCREEN_CELL / cell);
        }
        style
    }

    pub(super) fn check_measures(&self) -> Result<()> {
        let measures = self.measures;
        if measures == Measures::default() {
            return Ok(());
        }
        mazesmith::unless_slim("a real size")?;
        if !(1..=MOST_DPI).contains(&self.dpi()) {
            refuse!("{DPI} must be from 1 to {MOST_DPI}");
        }
        let others = [
            ("clearance", measures.clearance),
            ("wall-height", measures.wall_height),
            ("base", measures.base),
            ("kerf", measures.kerf),
        ];
        for (option, length) in self.sizes().into_iter().chain(others) {
            let Some(length) = self.mm(length) else { continue };
            let may_be_nothing = ["margin", "clearance", "kerf"].contains(&option);
            if !(0.0..=LONGEST).contains(&length) || (length == 0.0 && !may_be_nothing) {
                let (option, longest) = (Mention::of(option), Shown(LONGEST));
                refuse!("{option} must be more than nothing, and at most {longest}");
            }
        }
        if measures.width.is_some() && self.size_in_mm("cell-size").is_some() {
            refuse!("{WIDTH} and {CELL_SIZE} each set the size; keep one");
        }
        if measures.is_cut && measures.is_plotted {
            refuse!("{CUT} goes round the walls, and {PLOT} along them; keep one");
        }
        if measures.scale == Some(Scale::OneTo(0)) {
            refuse!("{SCALE} must be 1:1 or smaller");
        }
        self.check_plot()
    }

    fn check_plot(&self) -> Result<()> {
        let areas = [
            ("heatmap", self.heatmap),
            ("fill", self.fill.is_some()),
            ("portrait", self.portrait.is_some()),
        ];
        match areas.into_iter().find(|area| area.1 && self.measures.is_plotted) {
            Some((option, _)) => refuse!("{PLOT} draws only lines; drop {}", Mention::of(option)),
            None => Ok(()),
        }
    }
}
