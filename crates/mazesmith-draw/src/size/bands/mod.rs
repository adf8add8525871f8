//! Bands of text above and below a maze, such as its title.

pub mod legend;
#[cfg(feature = "fonts")]
pub mod list;
#[cfg(feature = "fonts")]
pub mod quiz;
#[cfg(feature = "fonts")]
mod typeset;
mod wordless;

#[cfg(not(feature = "fonts"))]
mazesmith_input::stand_in! {
    "fonts", "text beside a maze", mod typeset {
        fn height(band, font, width) -> f64;
        fn shapes(band, style, corner, width) -> Vec<crate::scene::Shape>;
    }
}

#[cfg(not(feature = "fonts"))]
mazesmith_input::stand_in! {
    "fonts", "a list of questions", mod list {
        fn height(band, entries, font, width) -> f64;
        fn shapes(band, entries, style, corner, width) -> Vec<crate::scene::Shape>;
    }
}

use mazesmith::geometry::Point;
use mazesmith::{Maze, Result};

use self::legend::Rule;
use self::wordless::Sign;
use crate::icons::tokens::{Brush, Token};
use crate::icons::{Icon, IconSquare};
use crate::scene::Shape;
use crate::scene::color::Color;
use crate::style::Style;

/// A title's font size, as a share of its band's width: 30 points on a full page.
const TITLE_SIZE: f64 = 0.055;
/// A band over a tall, thin maze is this share of its height wide.
const LEAST_SHARE_OF_HEIGHT: f64 = 0.7;
/// In pixels. In a narrower band, a title could not be read.
const NARROWEST: f64 = 220.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edge {
    Above,
    Below,
}

/// A part of a band's text.
#[derive(Debug, Clone, PartialEq)]
pub enum Span {
    Text(String),
    /// It is set like a word.
    Picture(Icon),
    Token(Token),
    Sign(Sign),
    /// Numbered questions, each with any answers. It fills its band.
    List(Vec<Vec<String>>),
}

impl Span {
    /// Its shapes in a square, unless it is text.
    fn picture(&self, role: &'static str, style: &Style, middle: Point, side: f64) -> Vec<Shape> {
        let brush = Brush { role, ink: style.wall_color, is_plotted: style.is_plotted() };
        match self {
            Self::Text(_) | Self::List(_) => Vec::new(),
            Self::Picture(icon) => icon.shapes(role, IconSquare { middle, side }),
            Self::Token(token) => brush.token(*token, middle, side / 2.0),
            Self::Sign(sign) => vec![sign.shape(role, middle, side)],
        }
    }
}

/// Centred text, which wraps or shrinks to fit the width of the maze.
#[derive(Debug, Clone)]
pub struct Band {
    /// What it is, for those who edit an SVG.
    pub role: &'static str,
    pub edge: Edge,
    pub spans: Vec<Span>,
    /// The largest font size, as a share of the band's width.
    pub size: f64,
    /// Its least width in a picture, in pixels.
    pub narrowest: f64,
}

impl Band {
    pub(crate) fn title(text: &str) -> Self {
        let spans = vec![Span::Text(text.into())];
        Self { role: "title", edge: Edge::Above, spans, size: TITLE_SIZE, narrowest: NARROWEST }
    }

    fn has_text(&self) -> bool {
        self.spans.iter().any(|span| matches!(span, Span::Text(_)))
    }

    /// Its height at this width, with its gap to the maze.
    pub fn height(&self, style: &Style, width: f64) -> Result<f64> {
        if let [Span::List(entries)] = &self.spans[..] {
            return list::height(self, entries, &style.font, width);
        }
        match self.has_text() {
            true => typeset::height(self, &style.font, width),
            false => Ok(wordless::height(self, width)),
        }
    }

    /// Its shapes at this width, from its top left `corner`.
    pub fn shapes(&self, style: &Style, corner: Point, width: f64) -> Result<Vec<Shape>> {
        if let [Span::List(entries)] = &self.spans[..] {
            return list::shapes(self, entries, style, corner, width);
        }
        match self.has_text() {
            true => typeset::shapes(self, style, corner, width),
            false => Ok(wordless::shapes(self, style, corner, width)),
        }
    }
}

impl Style {
    /// The walls' colour, unless text in it could not be read on the background.
    fn text_color(&self) -> Color {
        const LEAST_CONTRAST: u8 = 80;
        let paper = self.background.lightness();
        match self.wall_color.lightness().abs_diff(paper) {
            _ if self.background.opacity() == 0 => self.wall_color,
            LEAST_CONTRAST.. => self.wall_color,
            _ if paper < u8::MAX / 2 => Color::WHITE,
            _ => Color::INK,
        }
    }

    /// The bands of a picture. On each edge, the first is nearest to the maze.
    pub(crate) fn bands(&self, maze: &Maze) -> Vec<Band> {
        let title = |title: &String| Band::title(title);
        let line = |rule: Rule| match cfg!(feature = "fonts") {
            true => rule.line(rule.in_english()),
            false => rule.wordless_line(maze),
        };
        let rules = Rule::all_of(maze).filter(|_| self.has_legend && self.tile_size.is_none());
        let bands = self.title.iter().map(title).chain(rules.map(line));
        #[cfg(feature = "fonts")]
        let bands = {
            let topic = quiz::topic(maze).filter(|_| self.has_legend && self.title.is_none());
            bands.chain(topic.as_ref().map(title)).chain(quiz::bands(maze, self))
        };
        bands.collect()
    }

    /// Refuses text that cannot be set.
    pub(super) fn check_bands(&self, maze: &Maze) -> Result<()> {
        self.bands(maze).iter().try_for_each(|band| band.height(self, 1.0).map(drop))
    }
}

/// A band in its rectangle, in pixels.
pub(crate) struct PlacedBand {
    band: Band,
    pub from: Point,
    pub to: Point,
}

impl PlacedBand {
    /// A style's bands around the rectangle that holds the maze and its marks.
    pub fn around((mut from, mut to): (Point, Point), maze: &Maze, style: &Style) -> Vec<Self> {
        let size = to - from;
        let place = |band: Band| {
            // A picture that fills a page has no pixels to run short of.
            let fills_page = style.measures.least_line.is_some() && !style.has_real_size();
            let narrowest = if fills_page { 0.0 } else { band.narrowest };
            let width = size.x.max(LEAST_SHARE_OF_HEIGHT * size.y).max(narrowest);
            let left = from.x + (size.x - width) / 2.0;
            // Text that cannot be set is refused before anything is drawn.
            let height = band.height(style, width).unwrap_or_default();
            let top = match band.edge {
                Edge::Above => from.y - height,
                Edge::Below => to.y,
            };
            from.y = from.y.min(top);
            to.y = to.y.max(top + height);
            Self { band, from: Point::new(left, top), to: Point::new(left + width, top + height) }
        };
        style.bands(maze).into_iter().map(place).collect()
    }

    pub fn shapes(&self, style: &Style) -> Result<Vec<Shape>> {
        self.band.shapes(style, self.from, self.to.x - self.from.x)
    }
}
