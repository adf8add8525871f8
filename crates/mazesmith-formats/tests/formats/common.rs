//! What several tests share.

use mazesmith_formats::Style;

pub fn style(options: &[(&str, &str)]) -> Style {
    let mut style = Style::default();
    for (name, value) in options {
        style.set(name, value).unwrap();
    }
    style
}

/// A GIF's frames as a viewer shows them, each with its delay in milliseconds.
pub fn frames(bytes: &[u8]) -> Vec<(Vec<[u8; 4]>, u64)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 4]; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let row = |y: usize| (usize::from(frame.top) + y) * width + usize::from(frame.left);
        let places =
            (0..frame.height.into()).flat_map(|y| row(y)..row(y) + usize::from(frame.width));
        for (place, pixel) in places.clone().zip(frame.buffer.as_chunks::<4>().0) {
            if pixel[3] > 0 {
                screen[place] = *pixel;
            }
        }
        frames.push((screen.clone(), 10 * u64::from(frame.delay)));
        if frame.dispose == gif::DisposalMethod::Background {
            places.for_each(|place| screen[place] = [0; 4]);
        }
    }
    frames
}
