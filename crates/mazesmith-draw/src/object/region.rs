//! Areas of the plane, in whole micrometres with y up. Whole numbers keep every union exact.

use i_triangle::i_overlay::core::extract::BooleanExtractionBuffer;
use i_triangle::i_overlay::core::fill_rule::FillRule::NonZero;
use i_triangle::i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_triangle::i_overlay::core::overlay_rule::OverlayRule;
use i_triangle::i_overlay::i_float::int::angle::Angle;
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use i_triangle::i_overlay::mesh::int::arc::ArcOptions;
use i_triangle::i_overlay::mesh::int::outline::offset::IntOutlineOffset;
use i_triangle::i_overlay::mesh::int::stroke::offset::IntStrokeOffset;
use i_triangle::i_overlay::mesh::int::style::{
    IntLineCap, IntLineJoin, IntOutlineStyle, IntStrokeStyle,
};
use i_triangle::int::triangulator::IntTriangulator;

pub(super) type MicronPoint = IntPoint<i32>;
/// Points joined by straight lines. A ring runs anticlockwise around an area, and clockwise around
/// a hole.
pub(super) type MicronLine = Vec<MicronPoint>;

const PER_MM: f64 = 1000.0;

pub(super) fn microns(mm: f64) -> i32 {
    (mm * PER_MM).round() as i32
}

pub(super) fn to_mm(microns: i32) -> f64 {
    f64::from(microns) / PER_MM
}

/// The shape of a thick line's corners and ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Corners {
    Square,
    Round,
}

/// With 20 steps to a full turn, a wall's round end is accurate to a hundredth of its width.
const ARC: ArcOptions =
    ArcOptions { max_step: Angle::from_bits(u32::MAX / 20), rotation_precision: 16 };
/// A corner sharper than this, an eighth of a turn, is cut off.
const SHARPEST: Angle = Angle::from_bits(1 << 29);

impl Corners {
    fn join(self) -> IntLineJoin {
        match self {
            Self::Square => IntLineJoin::Miter(SHARPEST),
            Self::Round => IntLineJoin::Round(ARC),
        }
    }

    fn cap(self) -> IntLineCap {
        match self {
            Self::Square => IntLineCap::Square,
            Self::Round => IntLineCap::Round(ARC),
        }
    }
}

/// Separate polygons. Each is an outer ring followed by its holes.
#[derive(Clone, Default)]
pub(super) struct Region(pub Vec<Vec<MicronLine>>);

const IN_RANGE: &str = "an object's size was checked";

impl Region {
    /// Everything inside the rings, however they overlap.
    pub fn inside(rings: &[MicronLine]) -> Self {
        Self(Overlay::from_subj(rings).overlay(OverlayRule::Subject, NonZero))
    }

    /// Lines widened to `width`. If `has_ends` is false, they get no caps and stop at their last
    /// points.
    pub fn along(lines: &[MicronLine], width: i32, corners: Corners, has_ends: bool) -> Self {
        let cap = if has_ends { corners.cap() } else { IntLineCap::Butt };
        let style = IntStrokeStyle::new(width).line_join(corners.join());
        Self(lines.stroke(&style.start_cap(cap.clone()).end_cap(cap), false).expect(IN_RANGE))
    }

    pub fn grown(self, by: i32, corners: Corners) -> Self {
        if by == 0 {
            return self;
        }
        Self(self.0.outline(&IntOutlineStyle::new(by).line_join(corners.join())).expect(IN_RANGE))
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(Overlay::from_subj_and_clip(&self.0, &other.0).overlay(OverlayRule::Union, NonZero))
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut overlay = Overlay::from_subj_and_clip(&self.0, &other.0);
        Self(overlay.overlay(OverlayRule::Difference, NonZero))
    }

    /// Several combinations of two regions. Where two results share a boundary, they have the same
    /// corners along it, so that faces built on them meet edge to edge.
    pub fn combined<const N: usize>(&self, other: &Self, rules: [OverlayRule; N]) -> [Self; N] {
        let options = IntOverlayOptions::keep_all_points();
        let mut overlay =
            Overlay::from_subj_and_clip_custom(&self.0, &other.0, options, Default::default());
        let graph = overlay.build_graph_view(NonZero);
        let mut buffer = BooleanExtractionBuffer::default();
        rules.map(|rule| {
            Self(graph.as_ref().map_or(Vec::new(), |graph| graph.extract_shapes(rule, &mut buffer)))
        })
    }

    /// The same for regions far taller than wide. An overlay sweeps along x and compares the edges
    /// that it is passing, so they are laid on their side for it.
    pub fn combined_tall<const N: usize>(self, other: Self, rules: [OverlayRule; N]) -> [Self; N] {
        let turned = |mut region: Self, sign: i32| {
            for point in region.0.iter_mut().flatten().flatten() {
                *point = MicronPoint::new(sign * point.y, -sign * point.x);
            }
            region
        };
        turned(self, 1).combined(&turned(other, 1), rules).map(|region| turned(region, -1))
    }

    pub fn rings(&self) -> impl Iterator<Item = &MicronLine> {
        self.0.iter().flatten()
    }

    /// Adds a small diamond wherever the region touches itself at a single point. Such a joint has
    /// no strength, and makes a solid non-manifold.
    pub fn welded(mut self, reach: i32) -> Self {
        /// A diamond's tip may touch something else.
        const ROUNDS: i32 = 4;
        for round in 0..ROUNDS {
            let mut points = Vec::from_iter(self.rings().flatten().map(|point| (point.x, point.y)));
            points.sort_unstable();
            let reach = reach + round;
            let diamond = |&[(x, y), _]: &[(i32, i32); 2]| {
                let tips = [(reach, 0), (0, reach), (-reach, 0), (0, -reach)];
                MicronLine::from(tips.map(|(across, up)| MicronPoint::new(x + across, y + up)))
            };
            let pinches = points.array_windows().filter(|[one, other]| one == other);
            let diamonds = Vec::from_iter(pinches.map(diamond));
            if diamonds.is_empty() {
                break;
            }
            self = self.union(&Self::inside(&diamonds));
        }
        self
    }

    /// Anticlockwise triangles that cover it, and that use every corner.
    pub fn for_each_triangle(&self, mut visit: impl FnMut([MicronPoint; 3])) {
        self.for_each_triangulation(|corners, triangles| {
            triangles.iter().for_each(|triangle| visit(triangle.map(|at| corners[at as usize])));
        });
    }

    /// The same for each polygon, as its corners and the indices of each triangle's.
    pub fn for_each_triangulation(&self, mut visit: impl FnMut(&[MicronPoint], &[[u32; 3]])) {
        let mut triangulator = IntTriangulator::<i32, u32>::default();
        // Ear clipping skips collinear corners, and the neighbouring faces need those corners.
        triangulator.earcut = false;
        for piece in &self.0 {
            let triangulation = triangulator.uncheck_triangulate_shape(piece);
            visit(&triangulation.points, triangulation.indices.as_chunks().0);
        }
    }
}

pub(super) fn rectangle(from: MicronPoint, to: MicronPoint) -> MicronLine {
    vec![from, MicronPoint::new(to.x, from.y), to, MicronPoint::new(from.x, to.y)]
}
