//! A printer's rules for a paperback.

use mazesmith::geometry::Point;
use mazesmith::options::Mention;
use mazesmith::{Error, Named, Result, message, refuse};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::scene::Content;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::length::INCH;
use mazesmith_draw::style::options::{
    BACKGROUND, FILL, GOAL_COLOR, SOLUTION_COLOR, START_COLOR, WALL_COLOR,
};

use super::sequence::PageKind;
use crate::contents::{Contents, Insert};
use crate::options::{BLANK_BACKS, COUNT, MOST_PER_PAGE, MOST_PUZZLES, PAPER, PER_PAGE, PRESS};
use crate::{Book, Ink};

mazesmith::named_enum! {
    /// A printer of paperbacks on demand.
    Press, "press" {
        Kdp = "kdp": "Amazon's Kindle Direct Publishing",
    }
}

mazesmith::named_enum! {
    /// What the option takes: a printer, or none in place of a plan's.
    PressChoice, "press" {
        Kdp = "kdp": "Amazon's Kindle Direct Publishing",
        None = "none": "No printer's rules, even if a plan names a printer",
    }
}

/// The printer of this name, if any.
pub(crate) fn parse_press(name: &str) -> Result<Option<Press>> {
    // Saved plans name it.
    if name.trim().to_lowercase().starts_with("ingram") {
        let cause = "the press 'ingram' is not supported: IngramSpark needs PDF/X and a CMYK \
            cover, which Mazesmith cannot write; for that printer, convert the PDF in a \
            prepress tool";
        let others = [PRESS.with("none"), PRESS.with("kdp")];
        return Err(Error::invalid(cause).caused_by(PRESS).advising(others));
    }
    Ok((name.parse::<PressChoice>()? == PressChoice::Kdp).then_some(Press::Kdp))
}

/// KDP's least sizes, in points.
pub(crate) const LEAST_TYPE: f64 = 7.0;
pub(crate) const LEAST_LINE: f64 = 0.75;
/// A PDF rounds its numbers, so sizes keep this factor above the least.
const SAFETY: f64 = 1.01;

/// KDP's gutter in inches, by the maximum number of pages. It binds no book beyond the last row.
const KDP_GUTTERS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
const KDP_LEAST_PAGES: usize = 24;
/// It binds fewer large pages. Each row has the most inches across and down, and the most pages in
/// grey and in premium colour.
const KDP_MOST_PAGES: [(Point, [usize; 2]); 3] = [
    (Point::new(8.0, 11.0), [828, 828]),
    (Point::new(8.3, 11.7), [780, 590]),
    (Point::new(8.5, 11.7), [590, 590]),
];
/// Its paper for each ink, and the inches that a page adds to the spine. Premium colour is taken,
/// since standard colour needs 72 pages.
const KDP_PAPERS: [(&str, f64); 2] =
    [("white paper", 0.002252), ("premium colour paper", 0.002347)];
/// A size in millimetres may be off by this many inches.
const ROUNDING: f64 = 0.001;
/// Its smallest page, in inches.
const KDP_LEAST_TRIM: Point = Point::new(4.0, 6.0);

impl Press {
    fn mention(self) -> Mention {
        PRESS.with(self.name())
    }

    /// The least outer margin and the least at the spine, in points.
    pub(crate) fn margins(self, pages: usize) -> (f64, f64) {
        let gutter = KDP_GUTTERS.into_iter().find(|&(most, _)| pages <= most);
        (0.25 * INCH, gutter.unwrap_or(KDP_GUTTERS[4]).1 * INCH)
    }

    /// The most pages of this size that it binds.
    fn most_pages(self, paper: Point, ink: Ink) -> Result<usize> {
        let inches = paper * (1.0 / INCH);
        let fits = |one: Point, other: Point| (one.x - other.x).max(one.y - other.y) < ROUNDING;
        let row = KDP_MOST_PAGES.into_iter().find(|&(largest, _)| fits(inches, largest));
        row.filter(|_| fits(KDP_LEAST_TRIM, inches)).map(|row| row.1[ink as usize]).ok_or_else(
            || {
                let cause =
                    message!("{} prints pages from 4x6 to 8.5x11.69 inches", self.mention());
                Error::invalid(cause).advising([PAPER.with("8.5x11in"), PAPER.with("6x9in")])
            },
        )
    }

    /// The style on white paper. Transparency is refused.
    pub(crate) fn restyle(self, style: &Style) -> Result<Style> {
        let colors = [
            (WALL_COLOR, Some(style.wall_color)),
            (BACKGROUND, Some(style.background).filter(|color| color.opacity() > 0)),
            (SOLUTION_COLOR, Some(style.solution_color)),
            (FILL, style.fill),
            (START_COLOR, Some(style.start_color)),
            (GOAL_COLOR, Some(style.goal_color)),
        ];
        let is_transparent = |color: Option<Color>| color.is_some_and(|one| one != one.opaque());
        if let Some((option, _)) = colors.into_iter().find(|color| is_transparent(color.1)) {
            let press = self.mention();
            refuse!("{press} takes no transparency, so {option} must be opaque");
        }
        let is_clear = style.background.opacity() == 0;
        let background = if is_clear { Color::WHITE } else { style.background };
        Ok(Style { background, ..style.clone() })
    }

    fn check_type(self, text: &str, size: f64) -> Result<()> {
        if size < LEAST_TYPE {
            let start = String::from_iter(text.chars().take(40));
            let cause = message!(
                "{} needs type of at least {LEAST_TYPE} pt, and '{start}' has room for only \
                 {size:.1}; shorten it",
                self.mention()
            );
            return Err(Error::invalid(cause).advising([PER_PAGE.with(1), PAPER.with("8.5x11in")]));
        }
        Ok(())
    }

    /// Thickens a page's lines to what the press prints, and refuses type that is too small.
    pub(crate) fn conform(self, items: &mut [PageItem]) -> Result<()> {
        for item in items {
            match item {
                PageItem::Text { text, size, .. } | PageItem::Heading { text, size, .. } => {
                    self.check_type(text, *size)?
                }
                PageItem::Turned { items, .. } => self.conform(items)?,
                PageItem::Shapes { shapes, scale, .. } => {
                    for shape in shapes {
                        if shape.line_width > 0.0 {
                            let least = SAFETY * LEAST_LINE / *scale;
                            shape.line_width = shape.line_width.max(least as f32);
                        }
                        if let Content::Text { text, size, .. } = &shape.content {
                            self.check_type(text, size * *scale / SAFETY)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

impl Book {
    /// The spine's width in points, and the name of the press's paper that gives it.
    pub(crate) fn spine(&self, pages: usize) -> (f64, &'static str) {
        let (paper, thickness) = KDP_PAPERS[self.ink() as usize];
        (pages as f64 * thickness * INCH, paper)
    }

    /// Changes that bring a book of `count` puzzles to at most `most` pages.
    fn ways_to_shrink(&self, count: usize, inserts: &[Insert], most: usize) -> Vec<Mention> {
        let fits =
            |per_page| Self { per_page, ..self.clone() }.sequence(count, inserts).len() <= most;
        let per_page = (self.per_page + 1..=MOST_PER_PAGE).find(|&per_page| fits(per_page));
        let (largest, more) = KDP_MOST_PAGES[0];
        let more = more[self.ink() as usize];
        let paper = (most < more).then(|| PAPER.with(format!("{}x10in", largest.x)));
        let paper = paper.filter(|_| self.sequence(count, inserts).len() <= more);
        per_page.map(|per_page| PER_PAGE.with(per_page)).into_iter().chain(paper).collect()
    }

    /// The pages of a book, if its press binds that many. `listed` is what it holds, unless its
    /// puzzles are still to be chosen.
    pub(crate) fn bound_sequence<'a>(
        &self,
        listed: Option<&'a Contents>,
    ) -> Result<Vec<PageKind<'a>>> {
        let count = listed.map_or(self.count(), |contents| contents.puzzles.len());
        let inserts = listed.map_or(&[][..], |contents| &contents.inserts);
        let sequence = self.sequence(count, inserts);
        let Some(press) = self.press else { return Ok(sequence) };
        let (pages, most) = (sequence.len(), press.most_pages(self.paper.size(), self.ink())?);
        let counts_within = |pages: usize| {
            let counts = Vec::from_iter(1..=MOST_PUZZLES);
            counts.partition_point(|&count| self.sequence(count, &[]).len() <= pages)
        };
        let (rule, count, others) = if pages < KDP_LEAST_PAGES {
            let mut others = Vec::from_iter((!self.has_blank_backs).then(|| BLANK_BACKS.into()));
            others.extend((self.per_page > 1).then(|| PER_PAGE.with(1)));
            let rule = format!("needs at least {KDP_LEAST_PAGES} pages");
            (rule, counts_within(KDP_LEAST_PAGES - 1) + 1, others)
        } else if pages > most {
            let rule = format!("binds at most {most} pages of this size");
            (rule, counts_within(most), self.ways_to_shrink(count, inserts, most))
        } else {
            return Ok(sequence);
        };
        let count = (listed.is_none() && self.pupils.is_empty()).then(|| COUNT.with(count));
        let cause = message!("{} {rule}, and this book has {pages}", press.mention());
        Err(Error::invalid(cause).advising(count.into_iter().chain(others)))
    }
}
