//! `svg`: paths with plain attributes and no CSS, so that every editor draws them alike.

use std::fmt;
use std::io::Write;

use crate::draw::color::Color;
use crate::draw::path::Verb;
use crate::draw::scene::{Scene, Shape};
use crate::support::error::Result;

/// A number with at most two decimals.
struct Short(f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (f64::from(self.0) * 100.0).round() as i64 {
            hundredths if hundredths % 100 == 0 => (hundredths / 100).fmt(f),
            hundredths => (hundredths as f64 / 100.0).fmt(f),
        }
    }
}

/// A `fill` or `stroke` attribute, with its opacity if it has one.
struct Paint(&'static str, Color);

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(attribute, color) = self;
        write!(f, r#" {attribute}="{color}""#)?;
        match color.opacity() {
            255 => Ok(()),
            opacity => write!(f, r#" {attribute}-opacity="{}""#, Short(f32::from(opacity) / 255.0)),
        }
    }
}

/// The value of a `d` attribute.
struct Data<'a>(&'a [Verb]);

impl fmt::Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut here = [0.0; 2];
        for &verb in self.0 {
            match verb {
                Verb::Move([x, y]) => write!(f, "M{} {}", Short(x), Short(y)),
                Verb::Line([x, y]) if y == here[1] => write!(f, "H{}", Short(x)),
                Verb::Line([x, y]) if x == here[0] => write!(f, "V{}", Short(y)),
                Verb::Line([x, y]) => write!(f, "L{} {}", Short(x), Short(y)),
                Verb::Arc { to: [x, y], pivot } => {
                    let spoke = |[x, y]: [f32; 2]| (x - pivot[0], y - pivot[1]);
                    let (from, to) = (spoke(here), spoke([x, y]));
                    let radius = Short(from.0.hypot(from.1));
                    let clockwise = u8::from(from.0 * to.1 > from.1 * to.0);
                    write!(f, "A{radius} {radius} 0 0 {clockwise} {} {}", Short(x), Short(y))
                }
                Verb::Curve(points) => {
                    let [x1, y1, x2, y2, x, y] =
                        std::array::from_fn(|at| Short(points[at / 2][at % 2]));
                    write!(f, "C{x1} {y1} {x2} {y2} {x} {y}")
                }
                Verb::Close => f.write_str("Z"),
            }?;
            here = verb.end().unwrap_or(here);
        }
        Ok(())
    }
}

/// libxml2, which many editors use, refuses an attribute of over ten million bytes.
const VERBS_PER_ELEMENT: usize = 100_000;

fn write_shape(shape: &Shape, out: &mut dyn Write) -> Result<()> {
    let mut rest = shape.path.verbs.as_slice();
    while !rest.is_empty() {
        let next_move =
            rest.iter().skip(VERBS_PER_ELEMENT).position(|v| matches!(v, Verb::Move(_)));
        let verbs;
        (verbs, rest) = rest.split_at(next_move.map_or(rest.len(), |at| VERBS_PER_ELEMENT + at));
        write!(out, r#"<path class="{}""#, shape.role)?;
        match shape.filled {
            true => write!(out, "{}", Paint("fill", shape.color))?,
            false => write!(out, r#" fill="none""#)?,
        }
        if shape.line_width > 0.0 {
            let (cap, join) = if shape.rounded { ("round", "round") } else { ("square", "miter") };
            let paint = Paint("stroke", shape.color);
            let width = Short(shape.line_width);
            write!(out, r#"{paint} stroke-width="{width}""#)?;
            write!(out, r#" stroke-linecap="{cap}" stroke-linejoin="{join}""#)?;
        }
        writeln!(out, r#" d="{}"/>"#, Data(verbs))?;
    }
    Ok(())
}

pub(crate) fn write(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    let Scene { width, height, background, .. } = scene;
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">"#
    )?;
    if background.opacity() > 0 {
        writeln!(out, r#"<rect class="background" {size}{}/>"#, Paint("fill", *background))?;
    }
    scene.shapes.iter().try_for_each(|shape| write_shape(shape, out))?;
    Ok(writeln!(out, "</svg>")?)
}
