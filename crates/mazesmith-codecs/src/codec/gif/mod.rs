//! `gif`: replays side by side.

mod captions;
mod image;
mod palette;
mod panel;
mod timing;

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use mazesmith::replay::Replay;
use mazesmith::{Maze, Message, Result};
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::style::Style;

use self::captions::{Captions, moves};
use self::image::{IndexedImage, check_size};
use self::palette::{GifPalette, TRANSPARENT};
use self::panel::Panel;
use self::timing::FrameTiming;

/// How long the finished maze stays before the loop starts again, in hundredths of a second.
const FINAL_DELAY: u16 = 300;

/// The bounding box of the pixels that differ from `before`. Unchanged pixels are transparent, so
/// the previous frame shows through.
fn changes_since(image: &IndexedImage, before: &IndexedImage) -> Frame<'static> {
    let rows: Vec<_> = image.rows().zip(before.rows()).collect();
    let top = rows.iter().position(|(new, old)| new != old).unwrap_or(0);
    let bottom = rows.iter().rposition(|(new, old)| new != old).unwrap_or(0);
    let rows = &rows[top..=bottom];
    let mut is_changed = vec![false; image.width];
    for &(new, old) in rows {
        for (is_changed, (new, old)) in is_changed.iter_mut().zip(new.iter().zip(old)) {
            *is_changed |= new != old;
        }
    }
    let left = is_changed.iter().position(|&is_changed| is_changed).unwrap_or(0);
    let right = is_changed.iter().rposition(|&is_changed| is_changed).unwrap_or(0);
    let mut buffer = Vec::new();
    for &(new, old) in rows {
        let pixels = new[left..=right].iter().zip(&old[left..=right]);
        buffer.extend(pixels.map(|(&new, &old)| if new == old { TRANSPARENT } else { new }));
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: rows.len() as u16,
        transparent: Some(TRANSPARENT),
        dispose: DisposalMethod::Keep,
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// A frame cannot make an earlier frame's pixel transparent. So if the palette has a transparent
/// colour, each frame is written in full and erased before the next.
fn whole(image: &IndexedImage, palette: &GifPalette) -> Frame<'static> {
    Frame {
        width: image.width as u16,
        height: image.height() as u16,
        transparent: Some(TRANSPARENT),
        dispose: DisposalMethod::Background,
        buffer: image.pixels.iter().map(|&index| palette.shown(index)).collect(),
        ..Frame::default()
    }
}

/// Refuses what [`write()`] would for the replay of this maze. Only the first frame is drawn.
pub fn rehearse(replay: &Replay, maze: &Maze, style: &Style) -> Result<()> {
    if !panel::is_tiled(replay, style) {
        Canvas::rehearsed(maze, &panel::sized(replay, style))?;
    }
    let first = Panel::of(replay, style, &GifPalette::of(style))?;
    let image = IndexedImage::side_by_side(&[&first.image]);
    check_size(image.width, image.height())
}

/// `speed` is in steps a second. Returns any warnings.
pub fn write(
    replays: &mut [Replay],
    style: &Style,
    speed: Option<u32>,
    out: &mut dyn Write,
) -> Result<Vec<Message>> {
    style.check()?;
    let steps = replays.iter().map(|replay| moves(replay.events())).max().unwrap_or(0);
    let timing = speed.map_or(FrameTiming::usual(steps), |speed| FrameTiming::at(steps, speed));
    let palette = GifPalette::of(style);
    let captions = Captions::of(replays, style, &palette);
    let panels = replays.iter().map(|replay| Panel::of(replay, style, &palette));
    let mut panels = panels.collect::<Result<Vec<_>>>()?;
    let draw = |replays: &[Replay], panels: &[Panel]| {
        let panels = Vec::from_iter(panels.iter().map(|panel| &panel.image));
        match &captions {
            Some(captions) => captions.around(replays, &panels),
            None => Ok(IndexedImage::side_by_side(&panels)),
        }
    };

    let mut image = draw(replays, &panels)?;
    check_size(image.width, image.height())?;
    let (width, height) = (image.width as u16, image.height() as u16);
    let mut encoder =
        Encoder::new(out, width, height, &palette.to_bytes()).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut before = None;
    for number in 0.. {
        let frame = match &before {
            _ if palette.has_transparency() => whole(&image, &palette),
            Some(before) => changes_since(&image, before),
            None => Frame { dispose: DisposalMethod::Keep, ..whole(&image, &palette) },
        };
        if replays.iter().all(Replay::is_finished) {
            encoder
                .write_frame(&Frame { delay: FINAL_DELAY, ..frame })
                .map_err(io::Error::other)?;
            break;
        }
        encoder
            .write_frame(&Frame { delay: timing.delay(number), ..frame })
            .map_err(io::Error::other)?;
        for (replay, panel) in replays.iter_mut().zip(&mut panels) {
            (0..timing.steps_per_frame).for_each(|_| replay.advance());
            panel.update(replay, style, &palette)?;
        }
        before = Some(std::mem::replace(&mut image, draw(replays, &panels)?));
    }
    encoder.into_inner().map_err(io::Error::other)?;
    Ok(timing.warning.into_iter().collect())
}
