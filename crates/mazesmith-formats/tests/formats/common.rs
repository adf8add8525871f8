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
        assert_eq!((frame.left, usize::from(frame.width)), (0, width));
        let pixels = frame.buffer.as_chunks::<4>().0;
        let area = usize::from(frame.top) * width..usize::from(frame.top) * width + pixels.len();
        for (shown, pixel) in screen[area.clone()].iter_mut().zip(pixels) {
            if pixel[3] > 0 {
                *shown = *pixel;
            }
        }
        frames.push((screen.clone(), 10 * u64::from(frame.delay)));
        if frame.dispose == gif::DisposalMethod::Background {
            screen[area].fill([0; 4]);
        }
    }
    frames
}
