//! A PDF's page as SVG, for a screen.

use std::io::Write;

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_draw::scene::{Content, Shape};
use mazesmith_draw::text::font::Font;

use super::pdf::PageItem;
use super::svg::write_shape;

/// Text is drawn this many times too large and scaled back, so that rounding does not show.
const MAGNIFIED: f64 = 10.0;

fn write_item(item: &PageItem, font: &Font, out: &mut dyn Write) -> Result<()> {
    let (PageItem::Text { origin, .. }
    | PageItem::Heading { origin, .. }
    | PageItem::Shapes { origin, .. }
    | PageItem::Turned { origin, .. }) = item;
    write!(out, r#"<g transform="translate({} {}) "#, origin.x, origin.y)?;
    match item {
        PageItem::Text { text, size, color, .. } => {
            write!(out, r#"scale({})">"#, 1.0 / MAGNIFIED)?;
            let (size, origin) = (size * MAGNIFIED, Point::default());
            let outlines = Shape::fill("text", font.outline(text, size, origin)?, *color);
            let content = Content::Text { text: text.clone(), size, origin };
            write_shape(&Shape { content, ..outlines }, out)?;
        }
        PageItem::Heading { text, size, color, cut, .. } => {
            write!(out, r#"scale({}) matrix(1 0 {} 1 0 0)">"#, 1.0 / MAGNIFIED, -cut.slant)?;
            let (size, origin) = (size * MAGNIFIED, Point::default());
            let glyphs =
                cut.font.outlines(&cut.font.shape(text)?, size, cut.spacing * size, origin);
            let path = glyphs?.into_iter().collect();
            let outlines = Shape::stroke("text", path, *color, cut.weight * size);
            let content = Content::Text { text: text.clone(), size, origin };
            write_shape(&Shape { content, filled: true, ..outlines }, out)?;
        }
        PageItem::Shapes { shapes, scale, .. } => {
            write!(out, r#"scale({scale})">"#)?;
            shapes.iter().try_for_each(|shape| write_shape(shape, out))?;
        }
        PageItem::Turned { items, degrees, .. } => {
            write!(out, r#"rotate({degrees})">"#)?;
            items.iter().try_for_each(|item| write_item(item, font, out))?;
        }
    }
    Ok(writeln!(out, "</g>")?)
}

pub fn page(Point { x, y }: Point, items: &[PageItem], font: &Font) -> Result<String> {
    let mut bytes = Vec::new();
    writeln!(bytes, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x} {y}">"#)?;
    items.iter().try_for_each(|item| write_item(item, font, &mut bytes))?;
    Ok(String::from_utf8(bytes).expect("SVG is text") + "</svg>\n")
}
