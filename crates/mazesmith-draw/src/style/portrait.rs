//! A photograph to show in the thickness of the walls.

use std::sync::Arc;

use mazesmith::geometry::{Point, bounds};
use mazesmith::options::{MASK, REVEAL, SIZE, TILES};
use mazesmith::{Recipe, Result, Size, refuse};
use mazesmith_vision::face::{self, Face};
use mazesmith_vision::raster::{AreaSums, Raster, quantile};

/// This share of the darkest pixels counts as black, and the same share of the lightest as white.
const CLIPPED: f32 = 0.02;
/// The default number of cells. It is enough to show a face, and leaves room for a pencil on A4.
const USUAL_CELLS: f64 = 4000.0;

/// Two corners of a head with its hair, and of the face alone. They are measured from between the
/// eyes, in the distance from one eye to the other.
const HEAD: [Point; 2] = [Point::new(-1.6, -1.95), Point::new(1.6, 2.35)];
const FEATURES: [Point; 2] = [Point::new(-0.85, -0.6), Point::new(0.85, 1.5)];
/// A face is sharpened by adding this much of its difference from the mean around it, within this
/// share of the distance between its eyes. Eyes and lips then outweigh light and shade.
const SHARPENING: f32 = 0.6;
const SURROUNDINGS: f32 = 0.4;
/// The darkness that a face's median tone gets, whatever the skin and the light.
const SKIN: f32 = 0.28;
/// A face's tones are taken at this many places each way.
const SAMPLES: u32 = 24;

#[derive(PartialEq)]
struct Photograph {
    greys: AreaSums,
    /// The greys that count as black and as white in the whole picture.
    range: [f32; 2],
    faces: Vec<Face>,
}

/// A picture for a maze's walls to show.
#[derive(Clone, PartialEq)]
pub struct Portrait(Arc<Photograph>);

impl std::fmt::Debug for Portrait {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Portrait({:?})", self.raster())
    }
}

/// The lightness of a colour, with the weights of sRGB.
fn grey(color: [u8; 3]) -> u8 {
    let [red, green, blue] = color.map(u32::from);
    ((2126 * red + 7152 * green + 722 * blue) / 10_000) as u8
}

/// The corners of a part of a face, in the picture's pixels.
fn corners(face: &Face, part: [Point; 2]) -> [Point; 2] {
    let eyes = Point::new(face.eyes[0].into(), face.eyes[1].into());
    part.map(|corner| eyes + corner * f64::from(face.span))
}

#[warn(clippy::missing_errors_doc)]
impl Portrait {
    /// Reads an image or an SVG, and looks for faces in it.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if it is not a picture, is damaged, or has only one tone.
    /// - `ErrorKind::TooLarge` if the image has too many pixels.
    /// - `ErrorKind::Unsupported` if the feature `images` is off.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (width, colors) = mazesmith_input::pixels::small_copy(bytes)?;
        let greys: Vec<_> = colors.iter().copied().map(grey).collect();
        let [black, white] = [CLIPPED, 1.0 - CLIPPED]
            .map(|share| quantile(greys.iter().copied(), share).unwrap_or_default());
        // Clipping would remove a small figure on a plain background, so use the full range then.
        let extremes = greys.iter().min().zip(greys.iter().max()).filter(|_| black == white);
        let (black, white) = extremes.map_or((black, white), |(&low, &high)| (low, high));
        if black == white {
            refuse!("the picture has only one tone, so the walls would show nothing");
        }
        let raster = Raster { width, height: greys.len() / width };
        let greys = AreaSums::of(raster, greys.into_iter().map(f32::from));
        let faces = face::find(&greys, &colors);
        Ok(Self(Arc::new(Photograph { greys, range: [black, white].map(f32::from), faces })))
    }

    /// Gives a recipe a size that suits this picture, unless it already has a size or an outline.
    /// The size follows the whole picture, so a face that is found never decides the maze.
    pub fn apply(&self, recipe: Recipe) -> Recipe {
        if [SIZE, TILES, MASK, REVEAL].into_iter().any(|option| recipe.has(option)) {
            return recipe;
        }
        let Raster { width, height } = self.raster();
        let each = recipe.grid().spacing().on_page;
        let scale = (USUAL_CELLS / (width * height) as f64).sqrt();
        let cells = |pixels: usize, each: f64| (pixels as f64 * scale / each).ceil() as u32;
        let size: Size = match recipe.grid().is_round() {
            true => ((USUAL_CELLS / std::f64::consts::PI).sqrt() as u32).into(),
            false => (cells(width, each.x), cells(height, each.y)).into(),
        };
        recipe.with_size(size)
    }

    fn raster(&self) -> Raster {
        self.0.greys.raster
    }

    /// The picture as it covers a maze of this extent: whole, or cropped to any faces.
    pub(crate) fn over(&self, extent: Point, is_cropped: bool) -> Tones<'_> {
        let Photograph { greys, range: [black, white], faces } = &*self.0;
        let size = Point::new(greys.raster.width as f64, greys.raster.height as f64);
        let scale = (size.x / extent.x).min(size.y / extent.y);
        let corner = (size - extent * scale) * 0.5;
        let levels = [*black, black + (1.0 - SKIN) * (white - black), *white];
        let whole = Tones { greys, corner, scale, surroundings: None, levels };
        let Some(first) = faces.first().filter(|_| is_cropped) else { return whole };

        let (from, to) = bounds(faces.iter().flat_map(|face| corners(face, HEAD)));
        let scale = ((to.x - from.x) / extent.x).max((to.y - from.y) / extent.y).min(scale);
        let (wanted, spare) = ((from + to - extent * scale) * 0.5, size - extent * scale);
        let corner = Point::new(wanted.x.min(spare.x).max(0.0), wanted.y.min(spare.y).max(0.0));
        let surroundings = Some(SURROUNDINGS * first.span);
        let cropped = Tones { corner, scale, surroundings, ..whole };
        Tones { levels: cropped.levels_of(faces), ..cropped }
    }
}

/// A picture's tones over a maze.
pub(crate) struct Tones<'a> {
    greys: &'a AreaSums,
    /// The pixel at the maze's corner, and the pixels in one of its units.
    corner: Point,
    scale: f64,
    /// The radius of the sharpening, in pixels.
    surroundings: Option<f32>,
    /// The greys that are drawn darkest, as dark as [`SKIN`], and lightest.
    levels: [f32; 3],
}

impl Tones<'_> {
    /// The grey of about one cell around a pixel.
    fn grey(&self, pixel: Point) -> f32 {
        let mean = |reach: f32| self.greys.mean([pixel.x as f32, pixel.y as f32], [reach; 2]);
        let grey = mean(self.scale as f32 / 2.0);
        self.surroundings.map_or(grey, |reach| grey + SHARPENING * (grey - mean(reach)))
    }

    /// Levels that spend the whole range of the walls on the faces.
    fn levels_of(&self, faces: &[Face]) -> [f32; 3] {
        let shares = || (0..SAMPLES).map(|step| (f64::from(step) + 0.5) / f64::from(SAMPLES));
        let mut greys = Vec::new();
        for [from, to] in faces.iter().map(|face| corners(face, FEATURES)) {
            let size = to - from;
            let places = shares().flat_map(|x| shares().map(move |y| (x, y)));
            greys.extend(places.map(|(x, y)| self.grey(from + Point::new(x * size.x, y * size.y))));
        }
        let [black, skin, white] = [2.0 * CLIPPED, 0.5, 1.0 - 3.0 * CLIPPED]
            .map(|share| quantile(greys.iter().copied(), share).unwrap_or_default());
        [black.min(skin - 1.0), skin, white.max(skin + 1.0)]
    }

    /// The darkness, from 0 to 1, of about one cell around a point of the maze.
    pub fn darkness(&self, point: Point) -> f64 {
        let grey = self.grey(self.corner + point * self.scale);
        let [black, skin, white] = self.levels;
        let darkness = match grey < skin {
            true => SKIN + (1.0 - SKIN) * (skin - grey) / (skin - black),
            false => SKIN * (white - grey) / (white - skin),
        };
        darkness.clamp(0.0, 1.0).into()
    }
}
