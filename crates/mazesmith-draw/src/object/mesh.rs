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

    /// The triangles with a number for each corner, and how many corners there are.
    fn numbered(&self) -> (Vec<[u32; 3]>, usize) {
        /// Triangles come strip by strip, so a table for each 4 mm of x stays in the cache.
        const COLUMN_BITS: u32 = 12;
        const COLUMNS: usize = 512;
        let mut columns = vec![FxHashMap::default(); COLUMNS];
        let mut count = 0;
        let mut number = |corner: Corner| {
            let column = &mut columns[(corner[0] >> COLUMN_BITS) as usize % COLUMNS];
            *column.entry(corner).or_insert_with(|| {
                count += 1;
                count - 1
            })
        };
        let numbered = self.triangles.iter().map(|&[a, b, c]| [number(a), number(b), number(c)]);
        (numbered.collect(), count as usize)
    }

    /// Whether the mesh is watertight: each edge is used exactly once in each direction.
    pub(super) fn is_closed(&self) -> bool {
        let (triangles, corners) = self.numbered();
        // For each corner, the corners after it and before it in its triangles, by a counting sort.
        let mut starts = vec![0; corners + 1];
        triangles.as_flattened().iter().for_each(|&corner| starts[corner as usize] += 1);
        (0..corners).for_each(|corner| starts[corner + 1] += starts[corner]);
        let (mut after, mut before) = (vec![0; starts[corners]], vec![0; starts[corners]]);
        for &[a, b, c] in &triangles {
            if a == b || b == c || c == a {
                return false;
            }
            for [previous, corner, next] in [[a, b, c], [b, c, a], [c, a, b]] {
                let start = &mut starts[corner as usize];
                *start -= 1;
                (before[*start], after[*start]) = (previous, next);
            }
        }
        starts.array_windows().all(|&[start, end]| {
            let (after, before) = (&mut after[start..end], &mut before[start..end]);
            after.sort_unstable();
            before.sort_unstable();
            after == before && after.is_sorted_by(|one, other| one < other)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mesh_with_a_missing_flipped_or_doubled_face_is_not_closed() {
        let is_closed = |triangles: &[[Corner; 3]]| {
            let empty = Mesh::new(Form::Flat(MicronPoint::new(0, 0)));
            Mesh { triangles: triangles.to_vec(), ..empty }.is_closed()
        };
        let [a, b, c, d] = [[0, 0, 0], [9000, 0, 0], [0, 9000, 0], [0, 0, 9000]];
        let faces = [[a, c, b], [a, b, d], [b, c, d], [c, a, d]];
        assert!(is_closed(&faces));
        assert!(!is_closed(&faces[1..]));
        assert!(!is_closed(&[[a, b, c], faces[1], faces[2], faces[3]]));
        assert!(!is_closed(&faces.repeat(2)));
    }
}
