//! `pdf`: pages of vector shapes, and text in subset fonts. Lengths are in points, and y runs down.

use std::io::Write;

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use mazesmith::Maze;
use mazesmith::geometry::Point;

pub(crate) use super::pdf_text::Fonts;
use crate::draw::color::Color;
use crate::draw::path::{Path, Pen};
use crate::draw::scene::{Content, Scene, Shape};
use crate::draw::style::Style;
use crate::support::error::{Error, Result};

/// Something on a page.
pub(crate) enum Item {
    /// Shapes, scaled and then moved.
    Shapes { shapes: Vec<Shape>, scale: f64, origin: Point },
    /// A line of text, from the left end of its baseline.
    Text { text: String, origin: Point, size: f64, color: Color },
}

impl Pen for PathBuilder {
    fn move_to(&mut self, [x, y]: [f32; 2]) {
        self.move_to(short(x), short(y));
    }

    fn line_to(&mut self, [x, y]: [f32; 2]) {
        self.line_to(short(x), short(y));
    }

    fn curve_to(&mut self, [x1, y1]: [f32; 2], [x2, y2]: [f32; 2], [x, y]: [f32; 2]) {
        self.cubic_to(short(x1), short(y1), short(x2), short(y2), short(x), short(y));
    }

    fn close(&mut self) {
        self.close();
    }
}

/// Finer places than this cannot be seen, and would double the file.
fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

fn fill(color: Color) -> Fill {
    let [red, green, blue, opacity] = color.rgba();
    let opacity = NormalizedF32::new(f32::from(opacity) / 255.0).unwrap_or(NormalizedF32::ONE);
    Fill { paint: rgb::Color::new(red, green, blue).into(), opacity, ..Fill::default() }
}

fn draw(surface: &mut Surface, shape: &Shape) {
    let mut builder = PathBuilder::new();
    shape.path.trace(&mut builder);
    let Fill { paint, opacity, .. } = fill(shape.color);
    let width = shape.line_width;
    let (line_cap, line_join) = if shape.rounded {
        (LineCap::Round, LineJoin::Round)
    } else {
        (LineCap::Square, LineJoin::Miter)
    };
    surface.set_fill(shape.filled.then(|| fill(shape.color)));
    let stroke = Stroke { paint, opacity, width, line_cap, line_join, ..Stroke::default() };
    surface.set_stroke((width > 0.0).then_some(stroke));
    if let Some(path) = builder.finish() {
        surface.draw_path(&path);
    }
}

impl Fonts {
    fn draw_text(
        &self,
        surface: &mut Surface,
        text: &str,
        origin: Point,
        size: f64,
        color: Color,
    ) -> Result<()> {
        surface.set_stroke(None);
        surface.set_fill(Some(fill(color)));
        self.draw(surface, text, origin, size)
    }

    fn draw_shape(&self, surface: &mut Surface, shape: &Shape) -> Result<()> {
        match &shape.content {
            Content::Path => draw(surface, shape),
            Content::Text { text, size, origin } => {
                self.draw_text(surface, text, *origin, *size, shape.color)?;
            }
            #[cfg(feature = "images")]
            Content::Bitmap { bitmap, from, to } => {
                let pixels = bitmap.pixels.as_flattened().to_vec();
                let image = krilla::image::Image::from_rgba8(pixels, bitmap.width, bitmap.height);
                let size =
                    krilla::geom::Size::from_wh((to.x - from.x) as f32, (to.y - from.y) as f32);
                surface.push_transform(&Transform::from_translate(from.x as f32, from.y as f32));
                surface.draw_image(image, size.expect("an icon has a size"));
                surface.pop();
            }
            #[cfg(not(feature = "images"))]
            Content::Bitmap { .. } => unreachable!("no picture can be read"),
        }
        Ok(())
    }
}

pub(crate) struct Document<'a> {
    inner: krilla::Document,
    size: Point,
    fonts: &'a Fonts,
}

impl<'a> Document<'a> {
    pub fn new(size: Point, fonts: &'a Fonts, title: &str, author: Option<&str>) -> Self {
        let mut inner = krilla::Document::new();
        let authors = author.map(String::from).into_iter().collect();
        inner.set_metadata(
            Metadata::new().title(title.into()).authors(authors).creator("Mazesmith".into()),
        );
        Self { inner, size, fonts }
    }

    pub fn add_page(&mut self, items: &[Item]) -> Result<()> {
        let settings = PageSettings::from_wh(self.size.x as f32, self.size.y as f32);
        let mut page = self.inner.start_page_with(settings.expect("a paper has a size"));
        let mut surface = page.surface();
        for item in items {
            match *item {
                Item::Shapes { ref shapes, scale, origin } => {
                    let scale = scale as f32;
                    let (x, y) = (origin.x as f32, origin.y as f32);
                    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
                    for shape in shapes {
                        self.fonts.draw_shape(&mut surface, shape)?;
                    }
                    surface.pop();
                }
                Item::Text { ref text, origin, size, color } => {
                    self.fonts.draw_text(&mut surface, text, origin, size, color)?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self, out: &mut dyn Write) -> Result<()> {
        let bytes = self
            .inner
            .finish()
            .map_err(|cause| Error::invalid(format!("the PDF could not be made: {cause}")))?;
        Ok(out.write_all(&bytes)?)
    }
}

/// One maze in the middle of a page, which is turned if the maze is wide.
pub(crate) fn write(
    maze: &Maze,
    route: Option<&[usize]>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    /// In points: a centimetre, which every printer can leave.
    const MARGIN: f64 = 30.0;
    /// A maze that is only a little wider than it is tall gains too little by turning the page.
    const WIDE: f64 = 1.2;
    // The maze fills the page, so a cell's size counts only as a proportion to the walls' width.
    let cell_size = style.cell_size.filter(|_| style.wall_width.is_some());
    let mut scene = Scene::of(maze, route, &Style { cell_size, ..style.clone() })?;
    let extent = Point::new(scene.width as f64, scene.height as f64);
    if scene.background != Color::WHITE && scene.background.opacity() > 0 {
        let mut all = Path::default();
        all.rectangle(Point::default(), extent);
        scene.shapes.insert(0, Shape::fill("background", all, scene.background));
    }

    let mut page = style.paper.size();
    if extent.x > WIDE * extent.y && page.y > page.x {
        page = Point::new(page.y, page.x);
    }
    let scale = ((page.x - 2.0 * MARGIN) / extent.x).min((page.y - 2.0 * MARGIN) / extent.y);
    let origin = (page - extent * scale) * 0.5;
    let fonts = Fonts::new(Some(&style.font));
    let mut document = Document::new(page, &fonts, "Maze", None);
    document.add_page(&[Item::Shapes { shapes: scene.shapes, scale, origin }])?;
    document.finish(out)
}
