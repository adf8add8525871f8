//! A paperback's cover, in one piece: the back, the spine and the front.

mod back;
pub(crate) mod front;
mod image;
pub(crate) mod marks;
pub(crate) mod scenery;

use std::io::Write;

use mazesmith::geometry::Point;
use mazesmith::{Error, Message, Result};
use mazesmith_codecs::codec::pdf::{Document, Fonts, PageItem};
use mazesmith_codecs::codec::svg_page;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::length::{INCH, MM};

use self::image::FrontImage;
use crate::Book;
use crate::contents::Contents;
use crate::look::Design;
use crate::look::figures::rounded;
use crate::look::palette::{FOR_LINES, Palette, readable};
use crate::page::Pages;
use crate::page::builder::{PageBox, PageBuilder};
use crate::print::press::{LEAST_TYPE, Press};

pub use self::image::CoverImage;

/// The bleed that is trimmed off every edge, and the margin that text keeps inside the trim.
const BLEED: f64 = 0.125 * INCH;
const SAFE: f64 = 0.4 * INCH;
/// A fold may be off by this much, so the spine's text keeps this far from it.
const FOLD: f64 = 0.0625 * INCH;
/// KDP prints no words on the spine of a thinner book.
const LEAST_PAGES_FOR_WORDS: usize = 80;

/// A cover that is being drawn.
struct Cover<'a> {
    book: &'a Book,
    page: PageBuilder<'a>,
    design: &'static Design,
    colors: Palette,
    /// The whole sheet with its bleed, and the back and the front as they are trimmed.
    sheet: PageBox,
    back: PageBox,
    front: PageBox,
    /// A hundredth of the front's width, or less on a squat page. Sizes are in these units.
    unit: f64,
}

impl Cover<'_> {
    /// A plate for words, with a fine border.
    fn plate(&mut self, frame: PageBox) {
        let unit = self.unit;
        let radius = if self.design.lettering.serif { 0.1 } else { 2.5 } * unit;
        let border = readable(self.colors.badge, self.colors.plate, FOR_LINES);
        self.page.fill(rounded(frame, radius), self.colors.plate);
        if self.colors.plate == Color::WHITE {
            // It would run into a cloud behind it.
            self.page.stroke(rounded(frame, radius), self.colors.ink, 0.5 * unit);
        } else {
            self.page.stroke(rounded(frame.grown(-unit), 0.6 * radius), border, 0.35 * unit);
            self.page.stroke(rounded(frame.grown(-1.8 * unit), 0.3 * radius), border, 0.13 * unit);
        }
    }

    /// The title, which is legible on any art because it has an outline or a plate.
    fn title(&mut self, mut frame: PageBox) -> Result<()> {
        let Palette { mut letters, ink, .. } = self.colors.clone();
        if self.design.lettering.outline == 0.0 && !self.book.title().is_empty() {
            self.plate(frame);
            letters.iter_mut().for_each(|color| *color = self.colors.on_plate(*color));
            frame = frame.grown(-5.0 * self.unit).trimmed(-1.5 * self.unit, -1.5 * self.unit);
        }
        self.page.lettering(self.book.title(), frame, &letters, ink)
    }

    /// Words on a label of this colour. `size` is in units.
    fn label(&mut self, text: &str, place: (PageBox, f64), size: f64, ground: Color) -> Result<()> {
        self.page.label(text, place, size * self.unit, [ground, self.colors.text_on(ground)])
    }

    /// The title and the author, reading down the spine, if it has room for them.
    fn spine(&mut self) -> Result<()> {
        /// A line's height from the top of a capital to the foot of a descender, in ems.
        const HEIGHT: f64 = 1.05;
        const LARGEST: f64 = 20.0;
        let spine = PageBox { from: self.back.at(1.0, 0.0), to: self.front.at(0.0, 1.0) };
        let author = self.book.author.as_ref().map(|author| format!("   ·   {author}"));
        let words = format!("{}{}", self.book.title(), author.unwrap_or_default());
        let most = spine.size().y - 2.0 * (SAFE + LARGEST);
        let width = self.page.heading_width(&words)?;
        let size = ((spine.size().x - 2.0 * FOLD) / HEIGHT).min(most / width).min(LARGEST);
        if size < LEAST_TYPE || words.is_empty() {
            return Ok(());
        }
        let half = Point::new(width / 2.0 + 1.0, 0.7) * size;
        let ink = self.colors.ink;
        let mut line = PageBuilder { items: Vec::new(), ..self.page };
        line.fill(rounded(PageBox { from: half * -1.0, to: half }, 0.6 * size), ink);
        let baseline = (Point::new(0.0, 0.27 * size), 0.5);
        line.heading(&words, baseline, (size, most), self.colors.text_on(ink))?;
        let origin = spine.at(0.5, 0.5);
        self.page.items.push(PageItem::Turned { items: line.items, origin, degrees: 90.0 });
        Ok(())
    }
}

/// A cover that is ready to be written.
struct LaidOutCover {
    size: Point,
    items: Vec<PageItem>,
    /// A line that says how wide its spine is.
    spine: String,
    warning: Option<Message>,
}

impl Book {
    /// Writes the cover of a book with these contents. Returns a line that says what size it is,
    /// and any warning.
    #[doc(hidden)]
    pub fn write_cover(
        &self,
        contents: &Contents,
        out: &mut dyn Write,
    ) -> Result<(String, Option<Message>)> {
        let fonts = Fonts::new(self.font.as_ref());
        let cover = self.lay_out_cover(contents, &fonts)?;
        let mut document = Document::new(&fonts, self.title(), self.author.as_deref());
        document.add_page(cover.size, &cover.items)?;
        document.finish(out)?;
        Ok((cover.spine, cover.warning))
    }

    /// The cover as SVG, and any warning.
    #[doc(hidden)]
    pub fn preview_cover(&self, contents: &Contents) -> Result<(String, Option<Message>)> {
        let cover = self.lay_out_cover(contents, &Fonts::new(self.font.as_ref()))?;
        let font = self.font.clone().unwrap_or_default();
        Ok((svg_page::page(cover.size, &cover.items, &font)?, cover.warning))
    }

    fn lay_out_cover(&self, contents: &Contents, fonts: &Fonts) -> Result<LaidOutCover> {
        let sequence = self.bound_sequence(Some(contents))?;
        let count = sequence.len().next_multiple_of(2);
        let press = self.press.unwrap_or(Press::Kdp);
        let pages = Pages::new(self, fonts, count)?;
        let trim = self.paper.size();
        let (width, paper) = self.spine(count);
        let panel = |left: f64| {
            let from = Point::new(BLEED + left, BLEED);
            PageBox { from, to: from + trim }
        };
        let (back, front) = (panel(0.0), panel(trim.x + width));
        let sheet = PageBox { from: back.from, to: front.to }.grown(BLEED);
        let image_box = PageBox { from: Point::new(front.from.x, 0.0), to: sheet.to };
        let image = self.cover_image.as_ref().map(|file| file.filling(image_box)).transpose()?;
        let design = self.design();
        let tint = self.cover_color.or_else(|| image.as_ref().map(FrontImage::mean_color));
        let mut cover = Cover {
            book: self,
            page: pages.page(),
            design,
            colors: tint.map_or_else(|| design.colors.clone(), |sky| design.colors.tinted(sky)),
            sheet,
            back,
            front,
            unit: trim.x.min(trim.y / 1.2) / 100.0,
        };

        cover.sky();
        let warning = image.as_ref().and_then(FrontImage::warning);
        match image {
            Some(image) => cover.page.items.push(image.into_item()),
            None => cover.scenery()?,
        }
        cover.front(contents.puzzles.len())?;
        cover.back(&pages, &sequence, &contents.puzzles)?;
        if count >= LEAST_PAGES_FOR_WORDS {
            cover.spine()?;
        }
        // No option gives the cover's words more room.
        let blame = |error: Error| error.with_advice(Default::default()).within("the cover");
        press.conform(&mut cover.page.items).map_err(blame)?;
        let spine = format!(
            "the cover's spine is {:.3} in ({:.1} mm), for {count} pages of {press}'s {paper}; \
             check it against the printer's own template",
            width / INCH,
            width / MM
        );
        Ok(LaidOutCover { size: sheet.size(), items: cover.page.items, spine, warning })
    }
}
