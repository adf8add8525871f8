//! Images: the choice between tiles and a drawing, and their marks.

mod tones;

use self::tones::{floor, is_narrow, mark, put_on_white};
use super::drawing;
use super::raster::Raster;
use super::reading::Reading;
use crate::draft::ends::{Draft, Settled};
use crate::draft::hints::Hints;
use crate::recognise::source::Source;
use crate::support::error::Result;
use crate::support::pixels;

pub(crate) fn read(bytes: &[u8], source: Option<Source>, hints: &Hints) -> Result<Reading> {
    let mut image = pixels::decode(bytes, 200.0..=8000.0)?;
    put_on_white(&mut image);
    let (mut map, has_marks) = floor(&image, hints.wall)?;
    let raster = Raster { width: map.width, height: map.height() };
    let is_tiles = || map.border_wall_share() > 0.5 && (map.has_narrow_gap() || is_narrow(&map));
    let source =
        source.unwrap_or_else(|| if is_tiles() { Source::TileImage } else { Source::Drawing });
    let marks = |letter| {
        let is_marked: Vec<_> =
            image.pixels().map(|pixel| has_marks && mark(pixel.0, 50) == Some(letter)).collect();
        let mut blobs =
            if is_marked.contains(&true) { raster.pieces(is_marked, 8) } else { Vec::new() };
        // A route that someone has drawn is no mark.
        let most = if source == Source::Drawing {
            (raster.width.max(raster.height) / 4).max(2)
        } else {
            3
        };
        blobs.retain(|blob| {
            raster
                .bounds(blob.iter().map(|&pixel| pixel as usize))
                .is_some_and(|b| b.longer_side() <= most)
        });
        blobs
    };
    let (starts, goals) = (marks('S'), marks('G'));
    let (draft, drawing, hints) = if source == Source::Drawing {
        let (draft, drawing, rest) = drawing::read(raster, map.open, &starts, &goals, hints)?;
        (Draft { notes: map.notes, ..draft }, Some(drawing), rest)
    } else {
        let pixels = |blobs: Vec<Vec<u32>>, letter: char| {
            blobs.concat().into_iter().map(move |pixel| (raster.position(pixel as usize), letter))
        };
        for ((x, y), letter) in pixels(starts, 'S').chain(pixels(goals, 'G')) {
            map.mark(letter, (x, y), || format!("pixel {x},{y}"))?;
        }
        (map.into_tiles()?, None, hints.clone())
    };
    let Settled { maze, notes, account } = draft.settle(&hints)?;
    Ok(Reading { maze, source, notes, account, image: Some(image), drawing })
}
