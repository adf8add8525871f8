//! A closed surface of triangles: horizontal faces at several heights, and vertical faces between
//! them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cylinder::Cylinder;
use super::region::{MicronPoint, Region, to_mm};

/// A corner of the solid before any rolling, in micrometres.
pub(crate) type Corner = [i32; 3];

/// How flat corners map to the finished solid.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// Moved so that this is the origin.
    Flat(MicronPoint),
    Rolled(Cylinder),
}

pub struct Mesh {
    /// Each runs anticlockwise, seen from outside.
    pub triangles: Vec<[Corner; 3]>,
    form: Form,
    /// The [`Cylinder::spokes`], if it is rolled.
    spokes: Vec<[f64; 2]>,
}

impl Mesh {
    pub(super) fn new(form: Form) -> Self {
        let spokes = match form {
            Form::Flat(_) => Vec::new(),
            Form::Rolled(cylinder) => cylinder.spokes(),
        };
        Self { triangles: Vec::new(), form, spokes }
    }

    /// On a cylinder, the end of a turn is its beginning.
    fn corner(&self, point: MicronPoint, height: i32) -> Corner {
        match self.form {
            Form::Flat(_) => [point.x, point.y, height],
            Form::Rolled(cylinder) => [point.x.rem_euclid(cylinder.period), point.y, height],
        }
    }

    /// Where a corner is, in millimetres. The solid stands on z = 0.
    pub fn place(&self, corner @ [x, y, z]: Corner) -> [f32; 3] {
        let [x, y, z] = match self.form {
            Form::Flat(origin) => [to_mm(x - origin.x), to_mm(y - origin.y), to_mm(z)],
            Form::Rolled(cylinder) => cylinder.place(corner, &self.spokes),
        };
        [x as f32, y as f32, z as f32]
    }

    pub(super) fn add_top(&mut self, region: &Region, height: i32) {
        region.for_each_triangle(|[a, b, c]| {
            let corner = |point| self.corner(point, height);
            self.triangles.push([corner(a), corner(b), corner(c)]);
        });
    }

    pub(super) fn add_bottom(&mut self, region: &Region, height: i32) {
        let first = self.triangles.len();
        self.add_top(region, height);
        self.triangles[first..].iter_mut().for_each(|triangle| triangle.reverse());
    }

    /// Adds the vertical faces around a region, between two heights. If `to` is below `from`, they
    /// face inwards.
    pub(super) fn add_sides(&mut self, region: &Region, [from, to]: [i32; 2]) {
        let mut edges = Vec::new();
        for ring in region.rings() {
            let next = ring[1..].iter().chain(&ring[..1]);
            let edge = |(&one, &other)| [self.corner(one, from), self.corner(other, from)];
            edges.extend(ring.iter().zip(next).map(edge));
        }
        if let Form::Rolled(_) = self.form {
            // Where two strips meet there is no face.
            let along_axis = edges.iter().filter(|[one, other]| one[0] == other[0]);
            let all = FxHashSet::<[Corner; 2]>::from_iter(along_axis.copied());
            edges.retain(|&[one, other]| !all.contains(&[other, one]));
        }
        let over = |[x, y, _]: Corner| [x, y, to];
        for [one, other] in edges {
            self.triangles.extend([[one, other, over(other)], [one, over(other), over(one)]]);
        }
    }

    /// Whether the mesh is watertight: each edge is used exactly once in each direction.
    pub(super) fn is_closed(&self) -> bool {
        let mut numbers = FxHashMap::default();
        // A closed surface has about half as many corners as triangles.
        numbers.reserve(self.triangles.len() / 2);
        let mut number = |corner: Corner| {
            let next = numbers.len() as u32;
            *numbers.entry(corner).or_insert(next)
        };
        let (mut rising, mut falling) = (Vec::new(), Vec::new());
        for &[a, b, c] in &self.triangles {
            let [a, b, c] = [number(a), number(b), number(c)];
            for [from, to] in [[a, b], [b, c], [c, a]] {
                let edges = if from < to { &mut rising } else { &mut falling };
                edges.push(u64::from(from.min(to)) << 32 | u64::from(from.max(to)));
            }
        }
        rising.sort_unstable();
        falling.sort_unstable();
        rising == falling && rising.is_sorted_by(|one, other| one < other)
    }
}
