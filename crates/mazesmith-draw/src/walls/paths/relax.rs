//! Makes the paths flow, and spaces them evenly.
//!
//! The paths behave like springy rods in a tray. Each resists bending and stretching, and pushes
//! away the other paths and the border. Distances here are in pitches. The strengths were chosen by
//! eye: with less stiffness the paths wobble, and with more push the dead ends shrink to lumps.

use std::f64::consts::FRAC_PI_2;

use mazesmith::Maze;
use mazesmith::geometry::Point;

use super::Gauge;
use super::border::Border;
use super::clearing::Clearing;
use super::contacts::{Contact, Reach, contacts};
use super::network::{Network, Role};
use super::pose::tangent;

/// The contacts are found anew for each stage, which has this many rounds.
const STAGES: usize = 2;
const ROUNDS: usize = 15;
/// A bead keeps this share of its last step, so that long bends settle in few rounds.
const MOMENTUM: f64 = 0.8;
/// No bead moves further in one round, so no path can jump over another.
const LONGEST_STEP: f64 = 0.1;
const STIFFNESS: f64 = 0.5;
/// A link's length at rest. It is a little more than a cell gives it, so the paths fill the gaps.
const LINK: f64 = 0.55;
const SPRING: f64 = 0.06;
/// A push starts at these distances, and grows with the square of the overlap.
const PATH_REACH: f64 = 1.25;
const BORDER_REACH: f64 = 0.8;
const PUSH: f64 = 0.08;
/// A bead seldom moves further than this towards another in one stage.
const SLACK: f64 = 0.1;
/// The pull on a path to meet the border at a right angle.
const SQUARING: f64 = 0.05;
/// The space between the points that stand for the border.
const BORDER_SPACING: f64 = 0.2;
/// No bead moves towards a point of the border that is this near, so none can slip between two.
const BORDER_GUARD: f64 = BORDER_SPACING;
/// A path is narrowed sooner than leave less ground than this beside it.
const LEAST_GROUND: f64 = 0.12;

struct Tray<'a> {
    network: &'a Network,
    pitch: f64,
    /// The two beads of each link.
    links: Vec<[usize; 2]>,
    /// The beads, and then points along the border.
    points: Vec<Point>,
    /// Each point's last step, to which the forces of the next round are added.
    steps: Vec<Point>,
    /// For each bead, how far it is from the middle of its neighbours.
    bends: Vec<Point>,
    /// One over each bead's number of links. A path's end does not bend, and has zero.
    shares: Vec<f64>,
    is_free: Vec<bool>,
}

impl Tray<'_> {
    /// Moves one point by `force`, and another by its opposite.
    fn apply(&mut self, [one, other]: [usize; 2], force: Point) {
        self.steps[one] = self.steps[one] + force;
        self.steps[other] = self.steps[other] - force;
    }

    /// Evens out the bending along each path, and the lengths of its links.
    fn straighten(&mut self) {
        self.bends.fill(Point::default());
        for &[from, to] in &self.links {
            let along = self.points[to] - self.points[from];
            self.bends[from] = self.bends[from] + along * self.shares[from];
            self.bends[to] = self.bends[to] - along * self.shares[to];
        }
        for number in 0..self.links.len() {
            let [from, to] = self.links[number];
            let along = self.points[to] - self.points[from];
            let stretch = along * (1.0 - LINK * self.pitch / along.length().max(f64::EPSILON));
            let kink = self.bends[to] - self.bends[from];
            self.apply([from, to], stretch * SPRING - kink * (STIFFNESS / 2.0));
        }
    }

    fn push_apart(&mut self, contacts: &[Contact]) {
        let strength = PUSH / self.pitch;
        for contact in contacts {
            let [one, other] = contact.points.map(|point| point as usize);
            let away = self.points[one] - self.points[other];
            let length = away.length().max(f64::EPSILON);
            let overlap = (contact.distance - length).max(0.0);
            self.apply([one, other], away * (overlap * overlap * strength / length));
        }
    }

    fn square_gates(&mut self) {
        let network = self.network;
        for &(_, gate) in &network.gates {
            for inner in network.leaving(gate).map(|half| network.to(half)) {
                let across = network.beads[gate].axis.right();
                let aside = (self.points[inner] - self.points[gate]).dot(across);
                self.apply([gate, inner], across * (aside * SQUARING));
            }
        }
    }

    fn keep_inside(&mut self, contacts: &[Contact]) {
        for contact in contacts {
            let [bead, other] = contact.points.map(|point| point as usize);
            let towards = self.points[other] - self.points[bead];
            let is_near = towards.dot(towards) < (BORDER_GUARD * self.pitch).powi(2);
            if is_near && other >= self.network.beads.len() {
                let outward = towards.unit();
                let step = &mut self.steps[bead];
                *step = *step - outward * step.dot(outward).max(0.0);
            }
        }
    }

    fn advance(&mut self) {
        let longest = LONGEST_STEP * self.pitch;
        for ((point, step), &is_free) in
            self.points.iter_mut().zip(&mut self.steps).zip(&self.is_free)
        {
            if !is_free {
                *step = Point::default();
            } else if step.dot(*step) > longest * longest {
                *step = step.unit() * longest;
            }
            *point = *point + *step;
            *step = *step * MOMENTUM;
        }
    }
}

/// Where the beads come to rest, followed by the points of the border.
fn settled(
    maze: &Maze,
    network: &Network,
    border: &Border,
    pitch: f64,
    clearing: Option<&Clearing>,
) -> Vec<Point> {
    let beads = &network.beads;
    let mut points = Vec::from_iter(beads.iter().map(|bead| bead.at));
    points.extend(border.samples(BORDER_SPACING * pitch));
    let mut is_free = Vec::from_iter(beads.iter().map(|bead| bead.role != Role::Gate));
    is_free.resize(points.len(), false);
    if let Some(clearing) = clearing {
        is_free[clearing.cell] = false;
    }
    if maze.floors() > 1 {
        // The two ends of stairs stay one above the other.
        let stairs = maze.cells().filter(|&cell| maze.stairs(cell) != (false, false));
        stairs.for_each(|cell| is_free[cell] = false);
    }
    let link = |half| [network.from(half), network.to(half)];
    let share = |degree: u16| if degree > 1 { 1.0 / f64::from(degree) } else { 0.0 };
    let mut tray = Tray {
        network,
        pitch,
        links: (0..network.halves.len()).step_by(2).map(link).collect(),
        steps: vec![Point::default(); points.len()],
        points,
        bends: vec![Point::default(); beads.len()],
        shares: beads.iter().map(|bead| share(bead.degree)).collect(),
        is_free,
    };
    let [to_path, to_border, slack] = [PATH_REACH, BORDER_REACH, SLACK].map(|far| far * pitch);
    let reach = Reach { to_path, to_border, slack, bend: FRAC_PI_2 * to_path };
    for _ in 0..STAGES {
        let mut contacts = contacts(network, &tray.points, maze.extent(), reach);
        if let Some(clearing @ &Clearing { cell, radius, .. }) = clearing {
            // One point stands for the whole edge, so it reaches further than the border's do.
            let distance = radius + to_path;
            for (bead, _) in clearing.neighbours(&tray.points[..beads.len()], to_path) {
                contacts[0].push(Contact { points: [bead as u32, cell as u32], distance });
            }
        }
        for _ in 0..ROUNDS {
            tray.straighten();
            contacts.iter().for_each(|contacts| tray.push_apart(contacts));
            tray.square_gates();
            tray.keep_inside(&contacts[0]);
            tray.advance();
        }
    }
    tray.points
}

/// Half the width that the path has room for at each bead.
fn radii(network: &Network, points: &[Point], extent: Point, gauge: Gauge) -> Vec<f64> {
    let beads = &network.beads;
    let (radius, ground) = (gauge.width() / 2.0, LEAST_GROUND * gauge.pitch);
    let (to_path, to_border) = (2.0 * radius + ground, radius + ground);
    let reach = Reach { to_path, to_border, slack: 0.0, bend: FRAC_PI_2 * gauge.pitch };
    let mut room = vec![radius; beads.len()];
    let [apart, _] = contacts(network, points, extent, reach);
    for contact in apart {
        let [one, other] = contact.points.map(|point| point as usize);
        let distance = (points[one] - points[other]).length();
        // In the tightest places, the path and the ground shrink together.
        let spare = (distance - ground).max(distance / 2.0);
        if other < beads.len() {
            room[one] = room[one].min(spare / 2.0);
            room[other] = room[other].min(spare / 2.0);
        } else {
            room[one] = room[one].min(spare);
        }
    }
    // An edge is drawn through the beads between the cells, so they answer for their cells.
    let narrowest = |bead: usize| {
        let linked = network.leaving(bead).map(|half| network.to(half));
        let cells = linked.filter(|&other| beads[other].role == Role::Cell);
        cells.fold(room[bead], |least, cell| least.min(room[cell]))
    };
    (0..beads.len()).map(narrowest).collect()
}

/// Moves the beads, fits the clearing between them, and returns half of the path's width at each.
pub(super) fn relax(
    maze: &Maze,
    network: &mut Network,
    border: &Border,
    gauge: Gauge,
    clearing: Option<&mut Clearing>,
) -> Vec<f64> {
    let points = settled(maze, network, border, gauge.pitch, clearing.as_deref());
    if let Some(clearing) = clearing {
        let beside = gauge.width() / 2.0 + LEAST_GROUND * gauge.pitch;
        for (_, distance) in clearing.neighbours(&points[..network.beads.len()], beside) {
            clearing.radius = clearing.radius.min(distance - beside).max(gauge.width() / 2.0);
        }
    }
    for bead in 0..network.beads.len() {
        let linked = network.leaving(bead).map(|half| points[network.to(half)]);
        let ends = linked.clone().next().zip(linked.last());
        if let Some((before, after)) = ends.filter(|_| network.beads[bead].degree == 2) {
            network.beads[bead].axis = tangent(before, points[bead], after);
        }
        network.beads[bead].at = points[bead];
    }
    radii(network, &points, maze.extent(), gauge)
}
