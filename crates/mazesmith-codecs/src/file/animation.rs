//! Replays as a GIF.

use std::io::Write;

use mazesmith::replay::Replay;
use mazesmith::{Message, Result, refuse};
use mazesmith_draw::style::Style;

use crate::codec::gif;
use crate::options::SPEED;

/// Writes the replays side by side as a looping GIF, and returns any warnings. With several
/// carvings, each gets its algorithm's name and a step counter, and a legend explains the colours.
///
/// `steps_per_second` is the speed. Without it, the animation lasts at most 16 seconds. A GIF has
/// at most 400 frames, so each frame of a long replay shows several steps. There is a warning if
/// that makes the animation jump.
///
/// # Errors
///
/// - `ErrorKind::Invalid` if the speed is 0, or the style does not suit an animation.
/// - `ErrorKind::TooLarge` if a frame has too many pixels.
/// - `ErrorKind::Unsupported` if the feature `images` is off.
/// - `ErrorKind::Io` if `out` cannot be written.
pub fn write_gif(
    replays: &mut [Replay],
    style: &Style,
    steps_per_second: Option<u32>,
    out: &mut dyn Write,
) -> Result<Vec<Message>> {
    if steps_per_second == Some(0) {
        refuse!("{SPEED} must be at least 1 step a second");
    }
    gif::write(replays, style, steps_per_second, out)
}
