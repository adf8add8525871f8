//! Builds one page: its boxes, and the text, stars and rules in them.

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_codecs::codec::pdf::{Fonts, PageItem};
use mazesmith_draw::scene::Shape;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;
use mazesmith_draw::text::HALF_CAPITAL;
use unicode_segmentation::UnicodeSegmentation;

use crate::Book;
use crate::look::figures::Disc;
use crate::print::press::{LEAST_TYPE, Press};

pub(crate) const GREY: Color = Color::hex(0x6b7280);
pub(crate) const FAINT: Color = Color::hex(0xd9dce1);
pub(crate) const GOLD: Color = Color::hex(0xf5a50b);
const UNEARNED: Color = Color::hex(0xc9cdd4);
/// Shapes are drawn in tenths of a point, so that the PDF's rounding does not show.
pub(crate) const TENTHS: f64 = 10.0;
/// From the top of a line of text down to its baseline, and from one line to the next, in ems.
pub(crate) const ASCENT: f64 = 0.8;
pub(crate) const LEADING: f64 = 1.3;

#[derive(Clone, Copy)]
pub(crate) struct PageBox {
    pub from: Point,
    pub to: Point,
}

impl PageBox {
    pub fn size(self) -> Point {
        self.to - self.from
    }

    /// The point at these shares of its width and height.
    pub fn at(self, across: f64, down: f64) -> Point {
        self.from + Point::new(self.size().x * across, self.size().y * down)
    }

    /// With this much taken off its top and its bottom.
    pub fn trimmed(self, top: f64, bottom: f64) -> Self {
        Self { from: self.from + Point::new(0.0, top), to: self.to - Point::new(0.0, bottom) }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { from: self.from - Point::new(by, by), to: self.to + Point::new(by, by) }
    }

    /// `count` frames in reading order, in the arrangement that is roomiest for things that are
    /// `aspect` times as wide as they are tall.
    pub fn divided(self, count: usize, gap: f64, aspect: f64) -> Vec<Self> {
        let part = |columns: usize| {
            let each = |length: f64, parts: usize| (length + gap) / parts as f64 - gap;
            Point::new(each(self.size().x, columns), each(self.size().y, count.div_ceil(columns)))
        };
        // A tenth of a frame's height goes to its heading.
        let room = |columns: &usize| (part(*columns).x / aspect).min(0.9 * part(*columns).y);
        let columns =
            (1..=count).max_by(|one, other| room(one).total_cmp(&room(other))).unwrap_or(1);
        let size = part(columns);
        let corner = |at: usize| {
            let (column, row) = ((at % columns) as f64, (at / columns) as f64);
            self.from + Point::new(column * (size.x + gap), row * (size.y + gap))
        };
        (0..count).map(|at| Self { from: corner(at), to: corner(at) + size }).collect()
    }
}

pub(crate) struct PageBuilder<'a> {
    pub items: Vec<PageItem>,
    pub fonts: &'a Fonts,
    pub press: Option<Press>,
    pub book: &'a Book,
}

impl PageBuilder<'_> {
    /// A font size, raised to the press's minimum.
    pub fn printable(&self, size: f64) -> f64 {
        if self.press.is_some() { size.max(LEAST_TYPE) } else { size }
    }

    /// A line of text, made smaller if it would be wider than `most`. `anchor` is on its baseline,
    /// at the share `along` of its width.
    pub fn text(
        &mut self,
        text: &str,
        (anchor, along): (Point, f64),
        (size, most): (f64, f64),
        color: Color,
    ) -> Result<()> {
        let width = self.fonts.width(text)?;
        let size = size.min(most / width);
        let origin = anchor - Point::new(width * size * along, 0.0);
        if !text.is_empty() {
            self.items.push(PageItem::Text { text: text.into(), origin, size, color });
        }
        Ok(())
    }

    /// Puts parts together, with `separator` between them, into lines no wider than `ems` if it
    /// can.
    pub fn fill_lines<'t>(
        &self,
        parts: impl IntoIterator<Item = &'t str>,
        separator: &str,
        ems: f64,
    ) -> Result<Vec<String>> {
        let mut lines: Vec<String> = Vec::new();
        for part in parts {
            match lines.last_mut() {
                Some(line) if self.fonts.width(&format!("{line}{separator}{part}"))? <= ems => {
                    line.extend([separator, part]);
                }
                _ => lines.push(part.into()),
            }
        }
        Ok(lines)
    }

    /// Breaks text at its own line ends and at spaces. Only what has none is broken elsewhere.
    pub fn wrap(&self, text: &str, ems: f64) -> Result<Vec<String>> {
        /// A word that is too long by at most this factor is made smaller, and not broken.
        const SQUEEZE: f64 = 1.3;
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            for line in self.fill_lines(paragraph.trim().split(' '), " ", ems)? {
                match self.fonts.width(&line)? > SQUEEZE * ems {
                    true => lines.extend(self.fill_lines(line.graphemes(true), "", ems)?),
                    false => lines.push(line),
                }
            }
        }
        Ok(lines)
    }

    /// Sets lines from the top of a frame, at the share `along` of its width. Returns the rest.
    pub fn lines(
        &mut self,
        lines: &[String],
        (frame, along): (PageBox, f64),
        size: f64,
        color: Color,
    ) -> Result<PageBox> {
        for (number, line) in lines.iter().enumerate() {
            let down = Point::new(0.0, (number as f64 * LEADING + ASCENT) * size);
            self.text(line, (frame.at(along, 0.0) + down, along), (size, frame.size().x), color)?;
        }
        Ok(frame.trimmed(lines.len() as f64 * LEADING * size, 0.0))
    }

    /// Text as large as `size`, or as fits in the frame, and its lines.
    pub fn fitted(&self, text: &str, frame: PageBox, mut size: f64) -> Result<(f64, Vec<String>)> {
        const STEP: f64 = 0.93;
        loop {
            let lines = self.wrap(text, frame.size().x / size)?;
            if lines.len() as f64 * LEADING * size <= frame.size().y || size * STEP < 1.0 {
                return Ok((size, lines));
            }
            size *= STEP;
        }
    }

    fn add(&mut self, shapes: Vec<Shape>) {
        self.items.push(PageItem::Shapes { shapes, scale: 1.0 / TENTHS, origin: Point::default() });
    }

    pub fn block(&mut self, frame: PageBox, color: Color) {
        let mut path = Path::default();
        path.rectangle(frame.from * TENTHS, frame.to * TENTHS);
        self.add(vec![Shape::fill("block", path, color)]);
    }

    pub fn rule(&mut self, from: Point, to: Point, color: Color) {
        let mut path = Path::default();
        path.polyline([from * TENTHS, to * TENTHS]);
        self.add(vec![Shape::stroke("rule", path, color, 0.8 * TENTHS)]);
    }

    /// Five stars that stand on a baseline, of which `level` are filled. They end at `anchor`.
    pub fn stars(&mut self, level: u8, anchor: Point, size: f64, color: Color) {
        // In ems: from star to star, and out to a tip.
        const PITCH: f64 = 1.1;
        const RADIUS: f64 = 0.46;
        /// How far out a notch is, as a share of the radius.
        const NOTCH: f64 = 0.435;
        let mut filled = Path::default();
        let mut empty = Path::default();
        for star in 0..5 {
            let across = (f64::from(star) + 0.5 - 5.0) * PITCH;
            let center = anchor + Point::new(across, -HALF_CAPITAL) * size;
            let disc = Disc { center: center * TENTHS, radius: RADIUS * size * TENTHS };
            let path = if star < level { &mut filled } else { &mut empty };
            path.verbs.extend(disc.star(5, NOTCH).verbs);
        }
        // In tenths, so 0.06 em: enough to round the tips.
        let outline = size * 0.6;
        let filled = Shape { filled: true, ..Shape::stroke("stars", filled, color, outline) };
        self.add(vec![filled, Shape::stroke("stars", empty, UNEARNED, outline)]);
    }
}
