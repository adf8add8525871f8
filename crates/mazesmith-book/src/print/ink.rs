//! Whether the inside pages are grey or in colour, and what colours become in grey.

use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::Style;
use mazesmith_draw::walls::style::WallStyle;

use crate::Book;

mazesmith::named_enum! {
    /// The ink of a book's inside pages.
    Ink, "ink" {
        Grey = "grey" | "gray": "Black and greys, for a cheap paperback or a photocopier",
        Color = "color" | "colour": "Full colour",
    }
}

/// Ground that a press or a photocopier prints evenly, with little ink.
pub(crate) const GREY_GROUND: Color = Color::hex(0xdcdcdc);
/// It stands apart from black walls, and from white paper.
pub(crate) const MID_GREY: Color = Color::hex(0x808080);

fn has_hue(color: Color) -> bool {
    color.rgb() != [color.rgb()[0]; 3]
}

/// Whether a style asks for a colour that grey ink would lose. A ground's colour does not count,
/// since every illustrated puzzle has one.
pub(crate) fn asks_for_color(style: &Style) -> bool {
    let tint = style.fill.filter(|_| style.walls != Some(WallStyle::Paths));
    let own = [
        (style.wall_color, Color::INK),
        (style.solution_color, Color::ROUTE),
        (style.start_color, Color::START),
        (style.goal_color, Color::GOAL),
        (style.background, Color::WHITE),
        (tint.unwrap_or(Color::WHITE), Color::WHITE),
    ];
    style.heatmap || own.iter().any(|&(own, usual)| own != usual && has_hue(own))
}

/// The style with one light ground, and with a route and ends that can be told apart in grey.
pub(crate) fn in_grey(style: Style) -> Style {
    let if_default = |color: Color, usual, grey| if color == usual { grey } else { color };
    let has_colored_ground =
        style.walls == Some(WallStyle::Paths) && style.fill.is_none_or(has_hue);
    Style {
        fill: if has_colored_ground { Some(GREY_GROUND) } else { style.fill },
        solution_color: if_default(style.solution_color, Color::ROUTE, MID_GREY),
        start_color: if_default(style.start_color, Color::START, MID_GREY),
        goal_color: if_default(style.goal_color, Color::GOAL, Color::INK),
        ..style
    }
}

/// Turns a page's text and shapes to the greys that its PDF would have.
pub(crate) fn drain_color(items: &mut [PageItem]) {
    let drain = |color: &mut Color| {
        if color.opacity() == u8::MAX {
            *color = Color::hex(u32::from(color.grey()) * 0x01_01_01);
        }
    };
    for item in items {
        match item {
            PageItem::Text { color, .. } | PageItem::Heading { color, .. } => drain(color),
            PageItem::Turned { items, .. } => drain_color(items),
            PageItem::Shapes { shapes, .. } => {
                shapes.iter_mut().for_each(|shape| drain(&mut shape.color));
            }
        }
    }
}

impl Book {
    /// The ink that was asked for. Otherwise it is grey for a press, and for worksheets that were
    /// given no colour.
    #[doc(hidden)]
    pub fn ink(&self) -> Ink {
        let has_color = asks_for_color(&self.style) || self.style.fill.is_some_and(has_hue);
        let is_grey = self.press.is_some() || self.are_worksheets && !has_color;
        self.ink.unwrap_or(if is_grey { Ink::Grey } else { Ink::Color })
    }

    /// Whether the inside pages are printed in grey.
    pub(crate) fn is_grey(&self) -> bool {
        self.ink() == Ink::Grey
    }
}
