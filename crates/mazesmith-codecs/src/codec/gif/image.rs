//! Images of palette indexes, and ways to combine them.

use mazesmith::options::SIZE;
use mazesmith::{Error, Result, message};
use mazesmith_draw::paint::bands::{Band, Bands};
use mazesmith_draw::scene::Scene;
use mazesmith_draw::scene::window::Window;
use mazesmith_draw::style::options::CELL_SIZE;
use mazesmith_draw::tiles::frames::Ink;

use super::palette::GifPalette;

/// Hundreds of larger frames would take minutes to write.
const MOST_PIXELS: usize = 16_000_000;
/// The pixels around and between panels.
pub(super) const MARGIN: usize = 16;

/// Palette indexes in reading order.
pub(super) struct IndexedImage {
    pub width: usize,
    pub pixels: Vec<u8>,
}

pub(super) fn check_size(width: usize, height: usize) -> Result<()> {
    if width.max(height) > u16::MAX.into() || width * height > MOST_PIXELS {
        return Err(Error::too_large(message!(
            "an animation of {width}x{height} pixels is too large (the limit is {MOST_PIXELS}, \
             and 65535 a side); choose a smaller {SIZE} or {CELL_SIZE}"
        )));
    }
    Ok(())
}

impl IndexedImage {
    pub fn of(scene: &Scene, palette: &GifPalette) -> Result<Self> {
        check_size(scene.width as usize, scene.height as usize)?;
        let indexes = |band: &Band| {
            let mut pixels = Vec::new();
            for row in band.rows() {
                let Some(row) = row else {
                    pixels.extend_from_within(pixels.len() - scene.width as usize..);
                    continue;
                };
                for run in row.chunk_by(|one, other| one == other) {
                    let index = palette.nearest(run[0]);
                    pixels.extend(std::iter::repeat_n(index, run.len()));
                }
            }
            pixels
        };
        let pixels = Bands::of(scene)?.painted(indexes).collect::<Vec<_>>().concat();
        Ok(Self { width: scene.width as usize, pixels })
    }

    /// Paints what a scene has in a window over this image of an earlier scene.
    pub fn repaint(&mut self, scene: &Scene, window: Window, palette: &GifPalette) -> Result<()> {
        /// The rasteriser smooths a line differently where it leaves the picture.
        const RIM: usize = 2;
        let patch = Self::of(&scene.cropped(window.grown(RIM as f64)), palette)?;
        let (left, width) = (window.from.x as usize, patch.width - 2 * RIM);
        let rows = window.from.y as usize..window.to.y as usize;
        for (y, row) in rows.zip(patch.rows().skip(RIM)) {
            self.pixels[y * self.width + left..][..width].copy_from_slice(&row[RIM..][..width]);
        }
        Ok(())
    }

    fn blank(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![Ink::Done as u8; width * height] }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks(self.width)
    }

    fn paste(&mut self, part: &Self, left: usize, top: usize) {
        for (y, row) in (top..).zip(part.rows()) {
            self.pixels[y * self.width + left..][..part.width].copy_from_slice(row);
        }
    }

    /// Appends `lower` below this image, `indent` pixels from the left. It must fit the width.
    pub fn above(mut self, lower: &Self, indent: usize) -> Self {
        let top = self.height();
        self.pixels.extend(Self::blank(self.width, lower.height()).pixels);
        self.paste(lower, indent, top);
        self
    }

    pub fn side_by_side(panels: &[&Self]) -> Self {
        let width = MARGIN + panels.iter().map(|panel| panel.width + MARGIN).sum::<usize>();
        let height = 2 * MARGIN + panels.iter().map(|panel| panel.height()).max().unwrap_or(0);
        let mut image = Self::blank(width, height);
        let mut left = MARGIN;
        for panel in panels {
            image.paste(panel, left, MARGIN);
            left += panel.width + MARGIN;
        }
        image
    }
}
