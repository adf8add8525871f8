//! A phone's photograph of a page that lies on a table.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use mazesmith::geometry::Point;
use tiny_skia::Pixmap;

use super::dice::Dice;
use super::page::{HEIGHT, WIDTH};

type Color = [f32; 3];

const PAPERS: [Color; 4] = [[0.95; 3], [0.95, 0.88, 0.72], [0.85, 0.83, 0.95], [0.8, 0.92, 0.8]];
const TABLES: [Color; 4] = [[0.07; 3], [0.6, 0.35, 0.15], [0.7, 0.68, 0.62], [0.15, 0.35, 0.25]];

/// A soft-edged round patch. Places and sizes are in the photograph's widths, from its middle.
struct Patch {
    center: [f32; 2],
    radius: f32,
    softness: f32,
}

impl Patch {
    fn random(radius: f32, softness: f32, dice: &mut Dice) -> Self {
        let angle = dice.within(0.0..std::f32::consts::TAU);
        let distance = (radius + dice.within(-0.3..0.3)).abs();
        Self { center: [distance * angle.cos(), distance * angle.sin()], radius, softness }
    }

    fn cover(&self, [x, y]: [f32; 2]) -> f32 {
        let distance = ((x - self.center[0]).powi(2) + (y - self.center[1]).powi(2)).sqrt();
        let depth = ((self.radius - distance) / self.softness + 0.5).clamp(0.0, 1.0);
        depth * depth * (3.0 - 2.0 * depth)
    }
}

pub struct Lens {
    width: u32,
    /// The page's pixels to the photograph's width.
    zoom: f32,
    /// The sine and cosine of the page's turn.
    turn: (f32, f32),
    tilt: [f32; 2],
    curl: f32,
    paper: Color,
    table: Color,
    /// How the table's grain runs, and how deep it is.
    grain: [f32; 3],
    things: Vec<(Patch, Color)>,
    shadows: Vec<(Patch, f32)>,
    glare: (Patch, f32),
    blur: f32,
    noise: f32,
    quality: u8,
}

impl Lens {
    pub fn new(width: u32, dice: &mut Dice) -> Self {
        let thing = |dice: &mut Dice| {
            let center = [dice.within(-0.6..0.6), dice.within(-0.7..0.7)];
            let patch = Patch { center, radius: dice.within(0.02..0.12), softness: 0.003 };
            (patch, [(); 3].map(|()| dice.within(0.0..1.0)))
        };
        let shadow = |dice: &mut Dice| {
            let patch = Patch::random(dice.pick(&[0.12, 0.4, 3.0]), dice.within(0.01..0.15), dice);
            (patch, dice.within(0.0..0.5))
        };
        Self {
            width,
            zoom: dice.within(1100.0..1500.0),
            turn: dice.within(-0.3..0.3).sin_cos(),
            tilt: [dice.within(-0.25..0.25), dice.within(-0.3..0.3)],
            curl: dice.within(-30.0..30.0),
            paper: dice.pick(&PAPERS),
            table: dice.pick(&TABLES),
            grain: [dice.within(-200.0..200.0), dice.within(-200.0..200.0), dice.within(0.0..0.3)],
            things: (0..dice.pick(&[0, 3, 12])).map(|_| thing(dice)).collect(),
            shadows: vec![shadow(dice), shadow(dice)],
            glare: (Patch::random(0.12, 0.25, dice), dice.pick(&[0.0, 0.3, 0.55])),
            blur: dice.within(0.5..1.3) * width as f32 / 1200.0,
            noise: dice.within(1.0..6.0),
            quality: dice.within(60.0..92.0) as u8,
        }
    }

    fn centered(&self, x: f32, y: f32) -> [f32; 2] {
        [(x + 0.5) / self.width as f32 - 0.5, (y + 0.5) / self.width as f32 - 2.0 / 3.0]
    }

    /// The point of the page that a pixel sees.
    pub fn on_page(&self, x: f32, y: f32) -> Point {
        let [x, y] = self.centered(x, y);
        let scale = self.zoom / (1.0 + self.tilt[0] * x + self.tilt[1] * y);
        let (sine, cosine) = self.turn;
        let (x, y) = (scale * (x * cosine - y * sine), scale * (x * sine + y * cosine));
        let lift = self.curl * (2.0 * x / WIDTH).powi(2);
        let across = x + lift / 2.0 + WIDTH / 2.0;
        Point::new(across.into(), (y + lift * (1.0 + y / HEIGHT) + HEIGHT / 2.0).into())
    }

    fn surface(&self, page: &Pixmap, x: f32, y: f32) -> Color {
        let at = self.on_page(x, y);
        let (left, top) = (at.x as f32 - 0.5, at.y as f32 - 0.5);
        if (0.0..WIDTH - 1.0).contains(&left) && (0.0..HEIGHT - 1.0).contains(&top) {
            let row = 4 * WIDTH as usize;
            let near = &page.data()[top as usize * row + 4 * left as usize..];
            let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
            let along = |at: usize| mix(near[at].into(), near[at + 4].into(), left.fract());
            let seen = |channel| mix(along(channel), along(row + channel), top.fract()) / 255.0;
            return [0, 1, 2].map(|channel| seen(channel) * self.paper[channel]);
        }
        let [x, y] = self.centered(x, y);
        let thing = self.things.iter().find(|thing| thing.0.cover([x, y]) > 0.5);
        let wave = (self.grain[0] * x + self.grain[1] * y + 3.0 * (9.0 * y).sin()).sin();
        thing.map_or(self.table.map(|tone| tone * (1.0 + self.grain[2] * wave)), |thing| thing.1)
    }

    /// As a JPEG.
    pub fn photograph(&self, page: &Pixmap, dice: &mut Dice) -> Vec<u8> {
        let sharp = RgbImage::from_fn(self.width, self.width * 4 / 3, |x, y| {
            let at = self.centered(x as f32, y as f32);
            let shades = self.shadows.iter().map(|(patch, depth)| 1.0 - depth * patch.cover(at));
            let light = shades.product::<f32>() * (1.0 - 0.3 * (at[0] * at[0] + at[1] * at[1]));
            let glare = self.glare.1 * self.glare.0.cover(at);
            let lit = |tone: f32| (255.0 * (tone * light * (1.0 - glare) + glare)) as u8;
            Rgb(self.surface(page, x as f32, y as f32).map(lit))
        });
        let mut photo = image::imageops::blur(&sharp, self.blur);
        for value in photo.iter_mut() {
            // The sum of two even chances is near enough to a bell.
            let noise = (dice.within(-1.0..1.0) + dice.within(-1.0..1.0)) * 1.22 * self.noise;
            *value = (f32::from(*value) + noise).round() as u8;
        }
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, self.quality).encode_image(&photo).unwrap();
        jpeg
    }
}
