//! `gif`: replays side by side.

mod captions;
mod image;
mod pace;
mod palette;
mod panel;

use std::io::Write;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use mazesmith::replay::Replay;

use self::captions::{Captions, moves};
use self::image::{Image, check_size};
use self::pace::Pace;
use self::palette::{CLEAR, Palette};
use self::panel::panel;
use crate::draw::style::Style;
use crate::support::error::{Error, Result};

/// How long the finished maze stays before the loop starts again, in hundredths of a second.
const FINAL_DELAY: u16 = 300;

impl From<gif::EncodingError> for Error {
    fn from(error: gif::EncodingError) -> Self {
        std::io::Error::other(error).into()
    }
}

/// The rows that differ from `before`, with unchanged pixels clear so that the old ones show.
fn changes_since(image: &Image, before: &[u8]) -> Frame<'static> {
    let Image { width, pixels } = image;
    let differs = |index: &usize| before.get(*index) != Some(&pixels[*index]);
    let row_of = |index: Option<usize>| index.unwrap_or(0) / width;
    let top = row_of((0..pixels.len()).find(differs));
    let bottom = row_of((0..pixels.len()).rfind(differs));
    let pixel = |index| if differs(&index) { pixels[index] } else { CLEAR };
    Frame {
        top: top as u16,
        width: *width as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(CLEAR),
        dispose: DisposalMethod::Keep,
        buffer: (top * width..(bottom + 1) * width).map(pixel).collect(),
        ..Frame::default()
    }
}

/// A frame cannot make an earlier one's pixel clear. So with a clear colour each frame is whole,
/// and is wiped before the next.
fn whole(image: &Image, palette: &Palette) -> Frame<'static> {
    Frame {
        width: image.width as u16,
        height: image.height() as u16,
        transparent: Some(CLEAR),
        dispose: DisposalMethod::Background,
        buffer: image.pixels.iter().map(|&index| palette.shown(index)).collect(),
        ..Frame::default()
    }
}

/// `speed` is in steps a second. Returns any warnings.
pub(crate) fn write(
    replays: &mut [Replay],
    style: &Style,
    speed: Option<u32>,
    out: &mut dyn Write,
) -> Result<Vec<String>> {
    style.check()?;
    let steps = replays.iter().map(|replay| moves(replay.events())).max().unwrap_or(0);
    let pace = speed.map_or(Pace::usual(steps), |speed| Pace::at(steps, speed));
    let palette = Palette::of(style);
    let captions = Captions::of(replays, style, &palette);
    let draw = |replays: &[Replay]| {
        let panels = replays.iter().map(|replay| panel(replay, style, &palette));
        let panels = panels.collect::<Result<Vec<_>>>()?;
        match &captions {
            Some(captions) => captions.around(replays, &panels),
            None => Ok(Image::side_by_side(&panels)),
        }
    };

    let mut image = draw(replays)?;
    check_size(image.width, image.height())?;
    let (width, height) = (image.width as u16, image.height() as u16);
    let mut encoder = Encoder::new(out, width, height, &palette.to_bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut before = Vec::new();
    for number in 0.. {
        let frame = if palette.has_clear() {
            whole(&image, &palette)
        } else {
            changes_since(&image, &before)
        };
        if replays.iter().all(Replay::is_finished) {
            encoder.write_frame(&Frame { delay: FINAL_DELAY, ..frame })?;
            break;
        }
        encoder.write_frame(&Frame { delay: pace.delay(number), ..frame })?;
        for replay in replays.iter_mut() {
            (0..pace.steps_per_frame).for_each(|_| replay.advance());
        }
        before = std::mem::replace(&mut image, draw(replays)?).pixels;
    }
    encoder.into_inner()?;
    Ok(pace.warning.into_iter().collect())
}
