//! A maze as a solid: a base, marks recessed into it, and walls on top.

use std::f64::consts::TAU;

use i_triangle::i_overlay::core::overlay_rule::OverlayRule::{Clip, Difference, Union};
use mazesmith::options::{SIZE, WRAP};
use mazesmith::{Maze, Result, refuse};

use super::checks::check_heights;
use super::cylinder::{Cylinder, repeated};
use super::floor_plan::FloorPlan;
use super::mesh::{Form, Mesh};
use super::region::{MicronLine, MicronPoint, Region, microns};
use super::strips::{cut, frame};
use crate::size::sizer::{Purpose, Sizer};
use crate::style::Style;
use crate::style::length::Shown;
use crate::style::options::BASE;

/// In millimetres.
const USUAL_BASE: f64 = 2.0;
const SMALLEST_BORE: f64 = 1.0;
/// A mark is this deep, or this share of a thin base.
const MARK_DEPTH: f64 = 1.0;
const MARK_SHARE: f64 = 0.5;
const ATTEMPTS: i32 = 8;

/// Heights above the underside of the base, in micrometres.
#[derive(Clone, Copy)]
struct Heights {
    marks: i32,
    floor: i32,
    top: i32,
}

/// Regions that have the same corners wherever they meet.
#[derive(Default)]
struct Regions {
    ground: Region,
    /// The ground without the marks.
    deck: Region,
    /// The deck without the walls.
    floor: Region,
    walls: Region,
    marks: Region,
}

impl Regions {
    /// The ground need not extend under the walls. The walls have the most corners, so only one
    /// step here processes them.
    fn of(ground: &Region, walls: &Region, marks: &Region) -> Self {
        let [deck, marks] = ground.combined(marks, [Difference, Clip]);
        let [deck, floor, walls] = deck.combined(walls, [Union, Difference, Clip]);
        let [ground] = deck.combined(&marks, [Union]);
        Self { ground, deck, floor, walls, marks }
    }

    /// One turn of a tube between two values of y, in strips. A full tube has a flat end to stand
    /// on, whatever shape the maze's border has.
    fn in_strips(walls: &Region, marks: &Region, cuts: &[i32], [foot, top]: [i32; 2]) -> Self {
        let mut regions = Self::default();
        let strips = cut(walls.rings(), cuts).into_iter().zip(cut(marks.rings(), cuts));
        for ((walls, marks), &[left, right]) in strips.zip(cuts.array_windows()) {
            let bounds = [MicronPoint::new(left, foot), MicronPoint::new(right, top)];
            regions.add_strip(bounds, walls, marks);
        }
        regions
    }

    fn add_strip(
        &mut self,
        bounds: [MicronPoint; 2],
        walls: Vec<MicronLine>,
        marks: Vec<MicronLine>,
    ) {
        // The ground meets the walls only at the tube's ends, so it needs no more of their corners.
        let is_at_end = |point: &&MicronPoint| bounds.iter().any(|end| end.y == point.y);
        let shared = walls.iter().flatten().filter(is_at_end).chain(marks.iter().flatten());
        let ground = Region(vec![vec![frame(bounds, shared)]]);
        let mut outline = vec![frame(bounds, walls.iter().chain(&marks).flatten())];
        let [deck, marks] = ground.combined(&Region(vec![marks]), [Difference, Clip]);
        outline.extend(marks.rings().map(|ring| ring.iter().rev().copied().collect()));
        let [floor, walls] =
            Region(vec![outline]).combined_tall(Region(vec![walls]), [Difference, Clip]);
        self.ground.0.extend(ground.0);
        self.deck.0.extend(deck.0);
        self.floor.0.extend(floor.0);
        self.walls.0.extend(walls.0);
        self.marks.0.extend(marks.0);
    }
}

pub struct Solid {
    regions: Regions,
    heights: Heights,
    form: Form,
    /// The whole mesh, if it was already built to be checked.
    checked: Option<Mesh>,
}

/// A solid's floor plan and heights, if it can be made.
fn planned<'a>(maze: &'a Maze, style: &'a Style) -> Result<(FloorPlan<'a>, Heights)> {
    let plan = FloorPlan::new(Sizer::new(maze, style, Purpose::solid(maze)))?;
    let base = style.mm(style.measures.base).unwrap_or(USUAL_BASE);
    let wall_height = plan.sizer.wall_height(plan.size.cell);
    check_heights(base, wall_height, plan.sizer.ball())?;
    if let Purpose::Cylinder(period) = plan.sizer.purpose {
        let diameter = 2.0 * period * plan.size.unit / TAU;
        if diameter - 2.0 * base < SMALLEST_BORE {
            let (diameter, base) = (Shown(diameter), Shown(base));
            refuse!(
                "the cylinder's floor has a diameter of {diameter}, too small for a {BASE} of \
                 {base}; choose a wider {SIZE}"
            );
        }
    } else if maze.wrap().is_some() {
        refuse!("no cells meet across the wrap, so this is not a cylinder; drop {WRAP}");
    }
    let heights = Heights {
        marks: microns(base - MARK_DEPTH.min(base * MARK_SHARE)),
        floor: microns(base),
        top: microns(base + wall_height),
    };
    Ok((plan, heights))
}

/// Refuses sizes from which no solid can be made.
pub fn check_solid(maze: &Maze, style: &Style) -> Result<()> {
    planned(maze, style).map(drop)
}

impl Solid {
    pub fn of(maze: &Maze, style: &Style) -> Result<Self> {
        let (plan, heights) = planned(maze, style)?;
        let walls = plan.walls();
        let ground = if plan.margin() > 0 { plan.ground(&walls) } else { plan.floor() };
        let marks = plan.marks();
        let lowest = |axis: fn(&MicronPoint) -> i32| {
            ground.rings().chain(walls.rings()).flatten().map(axis).min().unwrap_or(0)
        };
        let origin = MicronPoint::new(lowest(|point| point.x), lowest(|point| point.y));
        let top = -lowest(|point| -point.y);
        let Purpose::Cylinder(period) = plan.sizer.purpose else {
            let regions = Regions::of(&ground, &walls, &marks);
            return Ok(Self { regions, heights, form: Form::Flat(origin), checked: None });
        };
        let period = microns(period * plan.size.unit);
        // Nothing that is cut off a cell away changes the turn itself.
        let spare = microns(plan.size.cell).min(period / 3);
        let [walls, marks] =
            [walls, marks].map(|region| repeated(&region, period, spare).welded(plan.weld()));
        Self::rolled([&walls, &marks], heights, period, [origin.y, top])
    }

    fn rolled(
        [walls, marks]: [&Region; 2],
        heights: Heights,
        period: i32,
        ends @ [foot, _]: [i32; 2],
    ) -> Result<Self> {
        // A cut within a micrometre of a corner may be rounded in two ways and leave a gap. If so,
        // try other cuts.
        let mut attempts = (0..ATTEMPTS).map(|attempt| {
            let cylinder = Cylinder::new(period, [heights.floor, heights.top], foot, attempt);
            let regions = Regions::in_strips(walls, marks, &cylinder.cuts(), ends);
            Self { regions, heights, form: Form::Rolled(cylinder), checked: None }
        });
        let if_closed = |solid: Self| {
            let whole = solid.whole();
            let is_closed = whole.is_closed() && solid.base().is_closed();
            is_closed.then_some(Self { checked: Some(whole), ..solid })
        };
        match attempts.find_map(if_closed) {
            Some(solid) => Ok(solid),
            None => refuse!("this cylinder could not be made watertight; change its size a little"),
        }
    }

    /// The base without its top face.
    fn underside(&self) -> Mesh {
        let Self { regions, heights, .. } = self;
        let mut mesh = Mesh::new(self.form);
        mesh.add_bottom(&regions.ground, 0);
        mesh.add_sides(&regions.ground, [0, heights.floor]);
        mesh.add_sides(&regions.marks, [heights.floor, heights.marks]);
        mesh.add_top(&regions.marks, heights.marks);
        mesh
    }

    fn add_walls(&self, mesh: &mut Mesh, foot: i32) {
        mesh.add_sides(&self.regions.walls, [foot, self.heights.top]);
        mesh.add_top(&self.regions.walls, self.heights.top);
    }

    pub fn into_mesh(mut self) -> Mesh {
        self.checked.take().unwrap_or_else(|| self.whole())
    }

    fn whole(&self) -> Mesh {
        /// Each corner of the walls has two triangles on its side, and about one in each top.
        const TRIANGLES_PER_CORNER: usize = 5;
        let corners: usize = self.regions.walls.rings().map(Vec::len).sum();
        let mut mesh = self.underside();
        mesh.triangles.reserve(TRIANGLES_PER_CORNER * corners);
        mesh.add_top(&self.regions.floor, self.heights.floor);
        self.add_walls(&mut mesh, self.heights.floor);
        mesh
    }

    pub fn base(&self) -> Mesh {
        let mut mesh = self.underside();
        mesh.add_top(&self.regions.deck, self.heights.floor);
        mesh
    }

    /// They reach a micrometre into the [base](Self::base). The two then share no corner, and stay
    /// two closed shells in a program that merges equal corners.
    pub fn walls(&self) -> Mesh {
        let foot = self.heights.floor - 1;
        let mut mesh = Mesh::new(self.form);
        mesh.add_bottom(&self.regions.walls, foot);
        self.add_walls(&mut mesh, foot);
        mesh
    }
}
