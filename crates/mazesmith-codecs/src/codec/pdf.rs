//! `pdf`: pages of vector shapes, and text in subset fonts. Lengths are in points, and y runs down.

use std::io::Write;

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use mazesmith::geometry::Point;
use mazesmith::{Error, Result, message};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Pen;
use mazesmith_draw::scene::{Content, Shape};

pub use super::pdf_text::{Cut, Fonts};

/// Something on a page.
pub enum PageItem {
    /// Shapes, scaled and then moved.
    Shapes { shapes: Vec<Shape>, scale: f64, origin: Point },
    /// A line of text, from the left end of its baseline.
    Text { text: String, origin: Point, size: f64, color: Color },
    /// The same in a type of its own.
    Heading { text: String, origin: Point, size: f64, color: Color, cut: Cut },
    /// Items that are rotated clockwise, and then moved.
    Turned { items: Vec<PageItem>, origin: Point, degrees: f64 },
}

struct PdfPen<'a>(&'a mut PathBuilder);

impl Pen for PdfPen<'_> {
    fn move_to(&mut self, [x, y]: [f32; 2]) {
        self.0.move_to(short(x), short(y));
    }

    fn line_to(&mut self, [x, y]: [f32; 2]) {
        self.0.line_to(short(x), short(y));
    }

    fn curve_to(&mut self, [x1, y1]: [f32; 2], [x2, y2]: [f32; 2], [x, y]: [f32; 2]) {
        self.0.cubic_to(short(x1), short(y1), short(x2), short(y2), short(x), short(y));
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Rounds to one decimal. More precision cannot be seen, and would double the file's size.
fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// Draws on one page.
struct Painter<'a, 'b> {
    surface: Surface<'a>,
    fonts: &'b Fonts,
    is_grey: bool,
}

impl Painter<'_, '_> {
    fn fill(&self, color: Color) -> Fill {
        let [red, green, blue, opacity] = color.rgba();
        let opacity = NormalizedF32::new(f32::from(opacity) / 255.0).unwrap_or(NormalizedF32::ONE);
        let paint = match self.is_grey {
            true => luma::Color::new(color.grey()).into(),
            false => rgb::Color::new(red, green, blue).into(),
        };
        Fill { paint, opacity, ..Fill::default() }
    }

    fn path(&mut self, shape: &Shape) {
        let mut builder = PathBuilder::new();
        shape.path.trace(&mut PdfPen(&mut builder));
        let Fill { paint, opacity, .. } = self.fill(shape.color);
        let width = shape.line_width;
        let (line_cap, line_join) = if shape.rounded {
            (LineCap::Round, LineJoin::Round)
        } else {
            (LineCap::Square, LineJoin::Miter)
        };
        self.surface.set_fill(shape.filled.then(|| self.fill(shape.color)));
        let stroke = Stroke { paint, opacity, width, line_cap, line_join, ..Stroke::default() };
        self.surface.set_stroke((width > 0.0).then_some(stroke));
        if let Some(path) = builder.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn text(&mut self, text: &str, origin: Point, size: f64, color: Color) -> Result<()> {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(self.fill(color)));
        self.fonts.draw(&mut self.surface, None, text, origin, size)
    }

    /// Draws from the origin.
    fn heading(&mut self, text: &str, size: f64, color: Color, cut: &Cut) -> Result<()> {
        let Fill { paint, opacity, .. } = self.fill(color);
        let (width, line_join) = ((cut.weight * size) as f32, LineJoin::Round);
        let stroke = Stroke { paint, opacity, width, line_join, ..Stroke::default() };
        self.surface.set_stroke((width > 0.0).then_some(stroke));
        self.surface.set_fill(Some(self.fill(color)));
        self.fonts.draw(&mut self.surface, Some(cut), text, Point::default(), size)
    }

    fn shape(&mut self, shape: &Shape) -> Result<()> {
        match &shape.content {
            Content::Path => self.path(shape),
            Content::Text { text, size, origin } => self.text(text, *origin, *size, shape.color)?,
            #[cfg(feature = "images")]
            Content::Bitmap { bitmap, from, to } => {
                super::pdf_image::draw(&mut self.surface, bitmap, [*from, *to], self.is_grey)?;
            }
            #[cfg(not(feature = "images"))]
            Content::Bitmap { .. } => unreachable!("no picture can be read"),
        }
        Ok(())
    }

    fn item(&mut self, item: &PageItem) -> Result<()> {
        let moved = |[a, b, c, d]: [f32; 4], origin: Point| {
            Transform::from_row(a, b, c, d, origin.x as f32, origin.y as f32)
        };
        let drawn = match *item {
            PageItem::Text { ref text, origin, size, color } => {
                return self.text(text, origin, size, color);
            }
            PageItem::Shapes { ref shapes, scale, origin } => {
                self.surface.push_transform(&moved([scale as f32, 0.0, 0.0, scale as f32], origin));
                shapes.iter().try_for_each(|shape| self.shape(shape))
            }
            PageItem::Heading { ref text, origin, size, color, ref cut } => {
                self.surface.push_transform(&moved([1.0, 0.0, -cut.slant as f32, 1.0], origin));
                self.heading(text, size, color, cut)
            }
            PageItem::Turned { ref items, origin, degrees } => {
                let (sine, cosine) = degrees.to_radians().sin_cos();
                // Rounding keeps a right angle exact.
                let turn = [cosine, sine, -sine, cosine].map(|part| (part * 1e6).round() / 1e6);
                self.surface.push_transform(&moved(turn.map(|part| part as f32), origin));
                items.iter().try_for_each(|item| self.item(item))
            }
        };
        self.surface.pop();
        drawn
    }
}

pub struct Document<'a> {
    inner: krilla::Document,
    fonts: &'a Fonts,
    /// Whether every colour is converted to greyscale.
    pub is_grey: bool,
}

impl<'a> Document<'a> {
    pub fn new(fonts: &'a Fonts, title: &str, author: Option<&str>) -> Self {
        let mut inner = krilla::Document::new();
        let authors = author.map(String::from).into_iter().collect();
        inner.set_metadata(
            Metadata::new().title(title.into()).authors(authors).creator("Mazesmith".into()),
        );
        Self { inner, fonts, is_grey: false }
    }

    fn paint_page(
        &mut self,
        size: Point,
        paint: impl FnOnce(&mut Painter) -> Result<()>,
    ) -> Result<()> {
        let settings = PageSettings::from_wh(size.x as f32, size.y as f32);
        let Self { fonts, is_grey, .. } = *self;
        let mut page = self.inner.start_page_with(settings.expect("a paper has a size"));
        paint(&mut Painter { surface: page.surface(), fonts, is_grey })
    }

    pub fn add_page(&mut self, size: Point, items: &[PageItem]) -> Result<()> {
        self.paint_page(size, |painter| items.iter().try_for_each(|item| painter.item(item)))
    }

    /// A page with the part of a picture that is between two corners, and then other items.
    pub fn add_cropped_page(
        &mut self,
        size: Point,
        picture: &PageItem,
        corners: [Point; 2],
        items: &[PageItem],
    ) -> Result<()> {
        let [[left, top], [right, bottom]] = corners.map(|at| [at.x as f32, at.y as f32]);
        let mut frame = PathBuilder::new();
        frame.push_rect(Rect::from_ltrb(left, top, right, bottom).expect("corners are in order"));
        let frame = frame.finish().expect("a rectangle is a path");
        self.paint_page(size, |painter| {
            painter.surface.push_clip_path(&frame, &FillRule::NonZero);
            let drawn = painter.item(picture);
            painter.surface.pop();
            drawn?;
            items.iter().try_for_each(|item| painter.item(item))
        })
    }

    pub fn finish(self, out: &mut dyn Write) -> Result<()> {
        let bytes = self
            .inner
            .finish()
            .map_err(|cause| Error::invalid(message!("the PDF could not be made: {cause}")))?;
        Ok(out.write_all(&bytes)?)
    }
}
