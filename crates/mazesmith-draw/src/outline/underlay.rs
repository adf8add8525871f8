//! Reads a picture to show under a maze, and finds where its outline lies in it.

use mazesmith::Result;

use crate::style::underlay::Underlay;

#[cfg(not(feature = "images"))]
#[warn(clippy::missing_errors_doc)]
impl Underlay {
    /// Reads an image or an SVG.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if it is not a picture, is damaged, or has only one colour.
    /// - `ErrorKind::TooLarge` if the image has too many pixels.
    /// - `ErrorKind::Unsupported` if the feature `images` is off.
    pub fn read(_: &[u8]) -> Result<Self> {
        Err(mazesmith_input::feature::missing("images", "reading a picture"))
    }
}

#[cfg(feature = "images")]
#[warn(clippy::missing_errors_doc)]
impl Underlay {
    /// Reads an image or an SVG.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if it is not a picture, is damaged, or has only one colour.
    /// - `ErrorKind::TooLarge` if the image has too many pixels.
    /// - `ErrorKind::Unsupported` if the feature `images` is off.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        use mazesmith::refuse;
        use mazesmith_input::signature;
        use mazesmith_vision::raster::Bounds;

        use super::image::Samples;
        use super::{Variant, morphology, silhouette};
        use crate::style::underlay::Artwork;

        signature::refuse_unread(bytes)?;
        if !signature::is_image(bytes) {
            refuse!("this is not a picture; give an SVG, PNG, JPEG or other image");
        }
        let samples = Samples::read(bytes)?;
        let outline = samples.outline();
        let raster = samples.raster;
        let Some(inked) = morphology::bounds(raster, &outline.used) else {
            refuse!("the picture has only one colour, so it would show nothing")
        };
        let mut shape = outline.used;
        // A filled drawing was cropped to its ink, and then given a margin.
        if let Some(Variant::Filled { outline: filled, .. }) = &outline.variant {
            let margin = (filled.width - inked.size().width) / 2;
            let inside = morphology::unpadded(filled.raster(), &filled.used, margin);
            inked.spots().zip(inside).for_each(|(spot, is_in)| shape[raster.index(spot)] = is_in);
        }
        let whole = morphology::bounds(raster, &shape).unwrap_or(inked);
        let groups = silhouette::groups(raster, &shape, whole.span());
        let largest = groups.iter().max_by_key(|group| group.1).into_iter();
        let spots = largest.flat_map(|group| group.0.spots());
        let inside = spots.filter(|&spot| shape[raster.index(spot)]);
        let largest = inside.map(Bounds::of).reduce(Bounds::joined).unwrap_or(whole);
        Ok(Self(Artwork { raster, colors: samples.colors, whole, largest }.into()))
    }
}
