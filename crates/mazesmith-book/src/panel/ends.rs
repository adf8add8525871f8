//! What tells a maze's ends apart on a page: a picture or a word by each arrow, and a key to the
//! marks that are inside it.

use mazesmith::Result;
use mazesmith::geometry::{Point, bounds};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::icons::{Icon, IconSquare};
use mazesmith_draw::scene::Shape;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::{Path, Verb};
use mazesmith_draw::size::end_marks::Arrow;
use mazesmith_draw::style::Style;

use super::fit::{AWAY, Anchor, Fit, Footprint, PICTURE_AWAY, PICTURE_SHARES, Tag, WHOLE};
use crate::page::builder::{PageBox, PageBuilder};
use crate::page::doodle::Doodle;

/// The gap around a picture, as a share of its side, and around a word, in ems.
const PICTURE_GAP: f64 = 0.1;
const WORD_GAP: f64 = 0.3;
/// A word's height with its descenders, and from its middle down to its baseline, in ems.
const WORD_HEIGHT: f64 = 1.0;
const BASELINE: f64 = 0.3;
/// A picture is drawn this many units wide, and then scaled.
const DRAWN_SIDE: f64 = 1000.0;
/// The height that a key takes under its maze, in ems.
pub(crate) const KEY_HEIGHT: f64 = 2.0;

/// What stands beside an arrow or over a floor.
pub(crate) enum Sign {
    Word { text: String, size: f64, width: f64 },
    Picture { shapes: Vec<Shape>, ink: PageBox, side: f64 },
}

impl Sign {
    /// It is made smaller if it would be wider than `most`.
    pub fn word(page: &PageBuilder, text: &str, size: f64, most: f64) -> Result<Self> {
        let ems = page.fonts.width(text)?;
        let size = page.printable(size.min(most / ems));
        Ok(Self::Word { text: text.into(), size, width: ems * size })
    }

    pub fn picture(icon: &Icon, side: f64) -> Self {
        let shapes = icon.shapes("icon", IconSquare { middle: Point::default(), side: DRAWN_SIDE });
        let corners = shapes.iter().flat_map(|shape| {
            let (from, to) =
                bounds(shape.path.lines().iter().flat_map(|line| [line.from, line.to]));
            let ink = PageBox { from, to }.grown(f64::from(shape.line_width) / 2.0);
            [ink.from, ink.to].into_iter().filter(|corner| corner.x.is_finite())
        });
        let (from, to) = bounds(corners);
        Self::Picture { shapes, ink: PageBox { from, to }, side }
    }

    fn tag(&self, anchor: Anchor) -> Tag {
        match *self {
            Self::Word { size, width, .. } => {
                let gap = WORD_GAP * size;
                Tag {
                    anchor,
                    size: Point::new(width, WORD_HEIGHT * size),
                    gap,
                    away: AWAY,
                    shares: &WHOLE,
                }
            }
            Self::Picture { ink, side, .. } => {
                let size = ink.size() * (side / DRAWN_SIDE);
                Tag {
                    anchor,
                    size,
                    gap: PICTURE_GAP * side,
                    away: PICTURE_AWAY,
                    shares: &PICTURE_SHARES,
                }
            }
        }
    }

    /// A picture has this `share` of its size.
    pub fn draw(self, page: &mut PageBuilder, middle: Point, share: f64, ink: Color) -> Result<()> {
        match self {
            Self::Word { text, size, .. } => {
                let anchor = middle + Point::new(0.0, BASELINE * size);
                page.text(&text, (anchor, 0.5), (size, f64::INFINITY), ink)
            }
            Self::Picture { shapes, ink, side } => {
                let scale = share * side / DRAWN_SIDE;
                let origin = middle - ink.at(0.5, 0.5) * scale;
                page.items.push(PageItem::Shapes { shapes, scale, origin });
                Ok(())
            }
        }
    }
}

/// How an end is marked in the maze.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Arrow(Arrow),
    Dot,
    /// These stand in for dots that could be taken for an eye, or for each other in grey.
    Ring,
    Target,
}

impl Mark {
    /// The discs that make it, from the back: each radius, and whether it has the end's colour.
    fn discs(self) -> &'static [(f64, bool)] {
        match self {
            Self::Arrow(_) => &[],
            Self::Dot => &[(1.0, true)],
            Self::Ring => &[(1.0, true), (0.55, false)],
            Self::Target => &[(1.0, true), (0.72, false), (0.42, true)],
        }
    }

    /// The shapes to lay over a drawn dot, to turn it into this mark.
    fn over(self, dot: &Shape) -> Vec<Shape> {
        let Some(&Verb::Arc { to, pivot }) = dot.path.verbs.get(1) else { return Vec::new() };
        let [rim, middle] = [to, pivot].map(|[x, y]| Point::new(x.into(), y.into()));
        let disc = |&(radius, is_colored): &(f64, bool)| {
            let mut path = Path::default();
            path.circle(middle, radius * (rim - middle).length());
            Shape::fill(dot.role, path, if is_colored { dot.color } else { Color::WHITE })
        };
        self.discs().iter().skip(1).map(disc).collect()
    }
}

/// Turns the dots of a drawing's ends into a ring and a target, if they could be mistaken. Returns
/// the marks of a start and of a goal that have no arrow.
pub(crate) fn distinguish_dots(shapes: &mut Vec<Shape>, style: &Style) -> [Mark; 2] {
    let has_eyes = shapes.iter().any(|shape| shape.role == "holes");
    let is_unclear = has_eyes || style.goal_color == Color::INK;
    let marks = if is_unclear { [Mark::Ring, Mark::Target] } else { [Mark::Dot; 2] };
    for (role, mark) in ["start", "goal"].into_iter().zip(marks) {
        let dots = shapes.iter().filter(|shape| shape.role == role);
        let added = Vec::from_iter(dots.flat_map(|dot| mark.over(dot)));
        shapes.extend(added);
    }
    marks
}

/// What names an end or a floor. The entry is used only if the sign has no place.
pub(crate) struct EndName<'a> {
    pub sign: Option<(Sign, Anchor)>,
    pub entry: Option<KeyEntry<'a>>,
}

/// Fits a drawing and its signs in a room, above the key in type of `size`. Returns the key too.
pub(crate) fn fit_names<'a>(
    footprint: &Footprint,
    names: &[EndName<'a>],
    room: Point,
    size: f64,
) -> (Fit, Vec<KeyEntry<'a>>) {
    let signs = names.iter().filter_map(|name| name.sign.as_ref());
    let tags = Vec::from_iter(signs.map(|(sign, anchor)| sign.tag(*anchor)));
    let fitted = |key_height: f64| {
        let fit = footprint.fit(&tags, room - Point::new(0.0, key_height));
        let mut spots = fit.spots.iter();
        let unplaced =
            names.iter().filter(|name| name.sign.is_none() || matches!(spots.next(), Some(None)));
        let mut key = Vec::from_iter(unplaced.filter_map(|name| name.entry));
        // Several goals share an entry.
        key.dedup_by_key(|entry| (entry.word, matches!(entry.mark, Mark::Arrow(_))));
        (fit, key)
    };
    let (fit, key) = fitted(0.0);
    if key.is_empty() { (fit, key) } else { fitted(KEY_HEIGHT * size) }
}

/// An end that has no word beside it, and so is named under the maze.
#[derive(Clone, Copy)]
pub(crate) struct KeyEntry<'a> {
    pub mark: Mark,
    pub color: Color,
    pub word: &'a str,
}

/// Draws each mark just as the maze has it, and then its word, in a row at the foot of `frame`.
pub(crate) fn draw_key(
    page: &mut PageBuilder,
    entries: &[KeyEntry],
    frame: PageBox,
    (size, ink): (f64, Color),
) -> Result<()> {
    /// In ems: a mark's radius, what it takes before its word, and the space between two entries.
    const RADIUS: f64 = 0.45;
    const MARK: f64 = 1.25;
    const BETWEEN: f64 = 1.5;
    let most = frame.size().x / 3.0;
    let width = |entry: &KeyEntry| Ok((page.fonts.width(entry.word)? * size).min(most));
    let widths = entries.iter().map(width).collect::<Result<Vec<_>>>()?;
    let length = |width: &f64| width + (MARK + BETWEEN) * size;
    let whole = widths.iter().map(length).sum::<f64>() - BETWEEN * size;
    let mut left = frame.at(0.5, 1.0) - Point::new(whole / 2.0, 0.25 * size);
    for (&KeyEntry { mark, color, word }, width) in entries.iter().zip(&widths) {
        let mut doodle = Doodle::new(left + Point::new(RADIUS, -0.36) * size, RADIUS * size);
        if let Mark::Arrow(Arrow { base, tip }) = mark {
            let tip = (tip - base).unit();
            let corners = Arrow { base: tip * -1.0, tip }.corners();
            doodle.polygon(corners.map(|corner| (corner.x, corner.y)), color);
        }
        for &(radius, is_colored) in mark.discs() {
            doodle.disc((0.0, 0.0), radius, if is_colored { color } else { Color::WHITE });
        }
        doodle.add_to(page);
        page.text(word, (left + Point::new(MARK * size, 0.0), 0.0), (size, most), ink)?;
        left.x += length(width);
    }
    Ok(())
}
