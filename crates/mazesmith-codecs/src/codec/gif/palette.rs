//! The colours of an animation.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use mazesmith_draw::paint::bands::{Pixel, straight};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::Style;
use mazesmith_draw::tiles::frames::Ink;
use mazesmith_draw::walls::style::WallStyle;

/// A drawn panel's cells before they are carved.
pub(super) const UNCARVED: Color = Color::hex(0x9ca3af);
/// The palette starts with the inks, in the order of [`Ink`]. The route's colour follows them.
pub(super) const ROUTE: u8 = Ink::ALL.len() as u8;
/// The transparent index.
pub(super) const TRANSPARENT: u8 = ROUTE + 1;
/// A smoothed edge goes from floor to wall in this many steps.
const SHADES: u8 = 6;

/// An animation has some hundreds of painted colours, so with 4096 slots few share one.
const SLOT_BITS: u32 = 12;
/// A slot's value before it is used. No pixel with its entry is this large.
const UNUSED: u64 = u64::MAX;

pub(super) struct GifPalette {
    colors: Vec<Color>,
    /// Recent pixels, each followed by a byte for its nearest entry. All threads share them.
    known: Vec<AtomicU64>,
}

impl GifPalette {
    /// In order: the inks, the route and the transparent entry. Then come the colours that only a
    /// drawn panel uses: the marks, and the shades of anti-aliased edges.
    pub fn of(style: &Style) -> Self {
        let mut colors = Ink::ALL.map(|ink| ink.color(style)).to_vec();
        let route = style.solution_color;
        colors.extend([route, route, style.start_color, style.goal_color, UNCARVED]);
        let floors = [Ink::Done.color(style), Ink::Trail.color(style), UNCARVED];
        for step in 1..SHADES {
            let share = f32::from(step) / f32::from(SHADES);
            colors.extend(floors.map(|floor| floor.mix(style.wall_color, share)));
        }
        let ground = (style.walls == Some(WallStyle::Paths)).then_some(Color::GROUND);
        if let Some(fill) = style.fill.or(ground) {
            let shares = (0..SHADES).map(|step| f32::from(step) / f32::from(SHADES));
            colors.extend(shares.map(|share| fill.mix(style.wall_color, share)));
        }
        if style.start_icon.is_some() || style.goal_icon.is_some() {
            let levels = || [0x00, 0x40, 0x80, 0xc0, 0xff].into_iter();
            let pairs = levels().flat_map(|red| levels().map(move |green| red << 8 | green));
            colors.extend(
                pairs.flat_map(|pair| levels().map(move |blue| Color::hex(pair << 8 | blue))),
            );
        }
        Self { colors, known: (0..1 << SLOT_BITS).map(|_| AtomicU64::new(UNUSED)).collect() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.rgb()).collect()
    }

    pub fn has_transparency(&self) -> bool {
        self.colors.iter().any(|color| color.opacity() == 0)
    }

    /// The index to write for an entry. A GIF has only one transparent index.
    pub fn shown(&self, index: u8) -> u8 {
        if self.colors[usize::from(index)].opacity() == 0 { TRANSPARENT } else { index }
    }

    /// The entry that is most like a painted pixel.
    pub fn nearest(&self, pixel: Pixel) -> u8 {
        /// 2^32 divided by the golden ratio, which spreads similar pixels over the slots.
        const SPREAD: u32 = 0x9e37_79b9;
        let bits = u32::from_le_bytes(pixel);
        let slot = &self.known[(bits.wrapping_mul(SPREAD) >> (u32::BITS - SLOT_BITS)) as usize];
        let known = slot.load(Relaxed);
        if known >> 8 == u64::from(bits) {
            return known as u8;
        }
        let index = self.search(pixel);
        slot.store(u64::from(bits) << 8 | u64::from(index), Relaxed);
        index
    }

    fn search(&self, pixel: Pixel) -> u8 {
        let has_transparency = self.has_transparency();
        let [red, green, blue, opacity] = straight(pixel);
        if has_transparency && opacity < 128 {
            return TRANSPARENT;
        }
        let distance = |color: Color| {
            let channels = [red, green, blue].into_iter().zip(color.rgb());
            channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum::<u32>()
        };
        // A shade that was mixed with a transparent colour has the wrong hue.
        let is_usable = |color: Color| !has_transparency || color.opacity() == u8::MAX;
        let entries = (0..).zip(self.colors.iter().copied());
        let usable = entries.filter(|&(index, color)| index != TRANSPARENT && is_usable(color));
        usable.min_by_key(|&(_, color)| distance(color)).map_or(0, |(index, _)| index)
    }
}
