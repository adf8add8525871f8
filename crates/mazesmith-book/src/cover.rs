//! A paperback's cover, in one piece: the back, the spine and the front.

use std::io::Write;

use mazesmith::geometry::Point;
use mazesmith::{Error, Result};
use mazesmith_codecs::codec::pdf::{Document, Fonts, PageItem};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::length::{INCH, MM};

use super::Book;
use super::contents::Contents;
use super::labels::Word;
use super::page_builder::{PageBox, PageBuilder};
use super::pages::Pages;
use super::press::{LEAST_TYPE, Press};
use super::text_pages::strip;

/// The bleed that is trimmed off every edge, and the margin that text keeps inside the trim.
const BLEED: f64 = 0.125 * INCH;
const SAFE: f64 = 0.5 * INCH;
/// A fold may be off by this much, so the spine's text keeps this far from it.
const FOLD: f64 = 0.0625 * INCH;
/// KDP prints no words on the spine of a thinner book.
const LEAST_PAGES_FOR_WORDS: usize = 80;

const GROUND: Color = Color::hex(0x17406d);
const MILD: Color = Color::hex(0xffd166);

impl Book {
    /// The title and the author, reading down the spine, if it has room for them.
    fn spine_words(&self, page: &mut PageBuilder, spine: PageBox) -> Result<()> {
        /// A line's height from the top of a capital to the foot of a descender, in ems.
        const HEIGHT: f64 = 1.05;
        const LARGEST: f64 = 20.0;
        let author = self.author.as_ref().map(|author| format!("   ·   {author}"));
        let words = format!("{}{}", self.labels.get(Word::Title), author.unwrap_or_default());
        let most = spine.size().y;
        let fitting =
            ((spine.size().x - 2.0 * FOLD) / HEIGHT).min(most / page.fonts.width(&words)?);
        if fitting >= LEAST_TYPE {
            let size = fitting.min(LARGEST);
            let mut line = PageBuilder { items: Vec::new(), ..*page };
            line.text(&words, (Point::new(0.0, 0.27 * size), 0.5), (size, most), Color::WHITE)?;
            page.items.push(PageItem::Turned { items: line.items, origin: spine.at(0.5, 0.5) });
        }
        Ok(())
    }

    /// Writes the cover of a book with these contents, and says what size it is. The lower half of
    /// its back is left free for the printer's barcode.
    #[doc(hidden)]
    pub fn write_cover(&self, contents: &Contents, out: &mut dyn Write) -> Result<String> {
        let count = self.bound_sequence(Some(contents))?.len().next_multiple_of(2);
        let press = self.press.unwrap_or(Press::Kdp);
        let fonts = Fonts::new(self.font.as_ref());
        let pages = Pages::new(self, &fonts, count)?;
        let trim = self.paper.size();
        let (width, paper) = self.spine(count);
        let size = Point::new(2.0 * trim.x + width, trim.y) + Point::new(BLEED, BLEED) * 2.0;
        let panel = |left: f64, width: f64| {
            let from = Point::new(BLEED + left, BLEED);
            PageBox { from, to: from + Point::new(width, trim.y) }
        };
        let back = panel(0.0, trim.x).grown(-SAFE);
        let front = panel(trim.x + width, trim.x).grown(-SAFE);

        // A cover is in colour, even if the interior is grey.
        let mut page = PageBuilder { press: None, ..pages.page() };
        page.block(PageBox { from: Point::default(), to: size }, GROUND);
        pages.titles(&mut page, front, [Color::WHITE, MILD])?;
        let window = strip(front, 0.32, 0.9);
        page.block(window, Color::WHITE);
        pages.title_maze(&mut page, window.grown(-pages.em), &contents.puzzles)?;
        let title = self.labels.get(Word::Title);
        page.centred(title, strip(back, 0.08, 0.2), 2.6 * pages.em, MILD)?;
        let blurb = self.blurb.as_deref().or(self.subtitle.as_deref()).unwrap_or_default();
        page.centred(blurb, strip(back, 0.2, 0.55), 1.7 * pages.em, Color::WHITE)?;
        if count >= LEAST_PAGES_FOR_WORDS {
            self.spine_words(&mut page, panel(trim.x, width).trimmed(SAFE, SAFE))?;
        }
        // No option gives the cover's words more room.
        let blame = |error: Error| error.with_advice(Default::default()).within("the cover");
        press.conform(&mut page.items).map_err(blame)?;
        let mut document = Document::new(&fonts, title, self.author.as_deref());
        document.add_page(size, &page.items)?;
        document.finish(out)?;
        Ok(format!(
            "the cover's spine is {:.3} in ({:.1} mm), for {count} pages of {press}'s {paper}; \
             check it against the printer's own template",
            width / INCH,
            width / MM
        ))
    }
}
