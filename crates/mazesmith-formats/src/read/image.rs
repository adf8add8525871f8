//! From an image's colours to wall, floor and marks, and the choice between tiles and a drawing.

use image::RgbaImage;

use super::raster::Raster;
use super::tile_map::TileMap;
use super::{Reader, Source, Wall, drawing};
use crate::error::refuse;
use crate::{MazeFile, Result, decode};

/// How far from the walls' tone to the floor's a pixel must be to count as floor. It is over a
/// half, so that a thin anti-aliased line stays unbroken.
const FLOOR_TONE: f64 = 0.7;
/// In a picture of tiles, at least this share of the floor is one pixel wide.
const NARROW_SHARE: f64 = 0.15;

fn put_on_white(image: &mut RgbaImage) {
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let opacity = u16::from(pixel[3]);
        pixel.0 = pixel.0.map(|channel| 255 - (u16::from(255 - channel) * opacity / 255) as u8);
        pixel[3] = 255;
    }
}

/// `S` for a green pixel and `G` for a red one, if the hue leads the others by `lead`.
fn mark([red, green, blue, _]: [u8; 4], lead: u8) -> Option<char> {
    match () {
        () if green.saturating_sub(red.max(blue)) > lead => Some('S'),
        () if red.saturating_sub(green.max(blue)) > 2 * lead
            && green.abs_diff(blue) < 70
            && green < 130 =>
        {
            Some('G')
        }
        () => None,
    }
}

/// The darkest and lightest tones that are more than specks, and the median.
fn tone_range(tones: impl Iterator<Item = u8>) -> [u8; 3] {
    let mut counts = [0_usize; 256];
    tones.for_each(|tone| counts[usize::from(tone)] += 1);
    let total: usize = counts.iter().sum();
    [total / 2000, total - total / 50 - total.min(1), total / 5 * 4].map(|rank| {
        let mut running = counts.iter().scan(0, |sum, count| {
            *sum += count;
            Some(*sum)
        });
        running.position(|sum| sum > rank).unwrap_or(255) as u8
    })
}

/// Which pixels are floor, and whether green and red can be marks.
fn floor(image: &RgbaImage, wall: Option<Wall>) -> Result<(TileMap, bool)> {
    const LEAST_CONTRAST: u8 = 60;
    let pixels = || image.pixels().map(|pixel| pixel.0);
    // By its brightest channel, a coloured route or heatmap is floor. If that leaves no wall, the
    // walls are what is coloured.
    let brightest: fn([u8; 4]) -> u8 = |pixel| pixel[0].max(pixel[1]).max(pixel[2]);
    let dimmest: fn([u8; 4]) -> u8 = |pixel| pixel[0].min(pixel[1]).min(pixel[2]);
    for (tone, has_marks) in [(brightest, true), (dimmest, false)] {
        let is_mark = |pixel| has_marks && mark(pixel, 25).is_some();
        let [dark, light, common] = tone_range(pixels().filter(|&pixel| !is_mark(pixel)).map(tone));
        if light.saturating_sub(dark) < LEAST_CONTRAST {
            continue;
        }
        let share = |tone: u8| (f64::from(tone) - f64::from(dark)) / f64::from(light - dark);
        let floor = |has_light_walls: bool| {
            let is_floor: [bool; 256] = std::array::from_fn(|tone| {
                (share(tone as u8) - f64::from(has_light_walls))
                    * if has_light_walls { -1.0 } else { 1.0 }
                    > FLOOR_TONE
            });
            TileMap::new(
                image.width() as usize,
                pixels()
                    .map(|pixel| is_floor[usize::from(tone(pixel))] || is_mark(pixel))
                    .collect(),
            )
        };
        let map = match wall {
            Some(Wall::One | Wall::Zero) => {
                refuse!("an image's wall is dark or light, not a number")
            }
            Some(wall) => floor(wall == Wall::Light),
            None => {
                let map = floor(false);
                let is_mostly_dark = share(common) < 1.0 - FLOOR_TONE && !is_narrow(&map);
                let has_light_border =
                    map.border_wall_share() > 0.0 && map.looks_inverted() && is_narrow(&map);
                if is_mostly_dark || has_light_border { floor(true) } else { map }
            }
        };
        return Ok((map, has_marks));
    }
    refuse!("the image has no walls that stand out from its floor")
}

fn is_narrow(map: &TileMap) -> bool {
    let (open, width) = (&map.open, map.width);
    let is_between_walls = |at: usize, step: usize| !open[at - step] && !open[at + step];
    let floor = (width..open.len().saturating_sub(width)).filter(|&at| open[at]);
    let narrow = floor.clone().filter(|&at| is_between_walls(at, 1) || is_between_walls(at, width));
    narrow.count() as f64 >= NARROW_SHARE * floor.count() as f64
}

pub(super) fn read(bytes: &[u8], reader: &Reader) -> Result<MazeFile> {
    let mut image = decode::image(bytes)?;
    put_on_white(&mut image);
    let (mut map, has_marks) = floor(&image, reader.wall)?;
    let raster = Raster { width: map.width, height: map.height() };
    let is_tiles = || bytes.starts_with(b"P") || (map.border_wall_share() > 0.5 && is_narrow(&map));
    let source = reader
        .source
        .unwrap_or_else(|| if is_tiles() { Source::TileImage } else { Source::Drawing });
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
    let (draft, drawing, reader) = if source == Source::Drawing {
        let (draft, drawing, rest) = drawing::read(raster, map.open, &starts, &goals, reader)?;
        (draft, Some(drawing), rest)
    } else {
        let pixels = |blobs: Vec<Vec<u32>>, letter: char| {
            blobs.concat().into_iter().map(move |pixel| (raster.position(pixel as usize), letter))
        };
        for ((x, y), letter) in pixels(starts, 'S').chain(pixels(goals, 'G')) {
            map.mark(letter, (x, y), || format!("pixel {x},{y}"))?;
        }
        (map.into_tiles()?, None, reader.clone())
    };
    let (maze, notes) = draft.settle(&reader)?;
    Ok(MazeFile { maze, source: Some(source), notes, image: Some(image), drawing })
}
