//! A picture's colours, numbered in the order in which they first appear.

use mazesmith_draw::paint::bands::Pixel;

/// The table has four slots for each colour of a full palette, so that few collide.
const SLOT_BITS: u32 = 10;
/// The numbers of this many pixels fill a vector register.
const GROUP: usize = 16;
/// No premultiplied pixel has colour without opacity.
const EMPTY: Pixel = [255, 255, 255, 0];

pub(super) struct PngPalette {
    pub colors: Vec<Pixel>,
    slots: Box<[(Pixel, u8); 1 << SLOT_BITS]>,
}

impl PngPalette {
    pub fn new() -> Self {
        Self { colors: Vec::new(), slots: Box::new([(EMPTY, 0); _]) }
    }

    /// A colour's number, unless it is new and the palette is full.
    #[inline]
    pub fn index(&mut self, color: Pixel) -> Option<u8> {
        /// Knuth's multiplier, from the golden ratio.
        const SCATTER: u32 = 0x9e37_79b1;
        let hash = u32::from_le_bytes(color).wrapping_mul(SCATTER) >> (u32::BITS - SLOT_BITS);
        let slot = &mut self.slots[hash as usize];
        if slot.0 != color {
            *slot = (color, search(&mut self.colors, color)?);
        }
        Some(slot.1)
    }

    /// Appends the number of each pixel's colour, unless the palette overflows.
    pub fn index_row(&mut self, row: &[Pixel], numbers: &mut Vec<u8>) -> Option<()> {
        let (groups, rest) = row.as_chunks();
        for group in groups {
            match self.in_first_two(group) {
                Some(known) => numbers.extend(known),
                None => self.index_each(group, numbers)?,
            }
        }
        self.index_each(rest, numbers)
    }

    fn index_each(&mut self, pixels: &[Pixel], numbers: &mut Vec<u8>) -> Option<()> {
        let start = numbers.len();
        numbers.resize(start + pixels.len(), 0);
        for (number, &pixel) in numbers[start..].iter_mut().zip(pixels) {
            *number = self.index(pixel)?;
        }
        Some(())
    }

    /// The numbers of pixels that have only the first two colours. Those are mostly the floor's
    /// and the walls', and a processor compares a group with them at once.
    fn in_first_two(&self, group: &[Pixel; GROUP]) -> Option<[u8; GROUP]> {
        let [first, second] = self.colors.first_chunk()?.map(u32::from_ne_bytes);
        let mut numbers = [0; GROUP];
        let mut are_known = true;
        for (number, &pixel) in numbers.iter_mut().zip(group) {
            let pixel = u32::from_ne_bytes(pixel);
            *number = u8::from(pixel == second);
            are_known &= (pixel == first) | (pixel == second);
        }
        are_known.then_some(numbers)
    }
}

#[cold]
fn search(colors: &mut Vec<Pixel>, color: Pixel) -> Option<u8> {
    let index = colors.iter().position(|&other| other == color).unwrap_or_else(|| {
        colors.push(color);
        colors.len() - 1
    });
    index.try_into().ok()
}
