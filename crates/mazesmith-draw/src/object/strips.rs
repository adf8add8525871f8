//! Cuts rings along vertical lines, in one pass however many lines there are.

use super::region::{MicronLine, MicronPoint, rectangle};

/// Where an edge crosses the vertical at `x`. It is rounded alike in both directions, so that
/// regions that share the edge share the point.
fn crossing(one: MicronPoint, other: MicronPoint, x: i32) -> MicronPoint {
    let (left, right) = if one.x < other.x { (one, other) } else { (other, one) };
    let rise = i64::from(right.y - left.y) * i64::from(x - left.x);
    let run = i64::from(right.x - left.x);
    MicronPoint::new(x, left.y + (2 * rise + run).div_euclid(2 * run) as i32)
}

/// The rings between each two neighbouring `cuts`, which must ascend. Where a ring leaves a strip,
/// it runs along the cut until it comes back, so it encloses the right area but may overlap itself.
pub(super) fn cut<'a>(
    rings: impl Iterator<Item = &'a MicronLine>,
    cuts: &[i32],
) -> Vec<Vec<MicronLine>> {
    let mut strips = vec![Vec::new(); cuts.len() - 1];
    let mut parts = vec![MicronLine::new(); strips.len()];
    let mut visited = Vec::new();
    let cuts_before = |x: i32| cuts.partition_point(|&cut| cut < x);
    for ring in rings {
        let mut add = |point: MicronPoint| {
            let next = cuts_before(point.x);
            // A point on a cut is in the strips on both sides.
            let end = next + usize::from(cuts.get(next) == Some(&point.x));
            for strip in next.saturating_sub(1)..end.min(parts.len()) {
                visited.extend(parts[strip].is_empty().then_some(strip));
                parts[strip].push(point);
            }
        };
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            add(from);
            let beyond = &cuts[cuts_before(from.x.min(to.x) + 1)..];
            let count = beyond.iter().take_while(|&&cut| cut < from.x.max(to.x)).count();
            let crossings = beyond[..count].iter().map(|&x| crossing(from, to, x));
            match from.x < to.x {
                true => crossings.for_each(&mut add),
                false => crossings.rev().for_each(&mut add),
            }
        }
        for strip in visited.drain(..) {
            strips[strip].push(std::mem::take(&mut parts[strip]));
        }
    }
    strips
}

/// The rectangle between two corners, with a further corner at each of the points that lies on its
/// edge. Whatever is built on either side of that edge then meets corner to corner.
pub(super) fn frame<'a>(
    [from, to]: [MicronPoint; 2],
    points: impl Iterator<Item = &'a MicronPoint>,
) -> MicronLine {
    let place_on_edge = |point: &MicronPoint| match *point {
        MicronPoint { x, y } if y == from.y => Some((0, x)),
        MicronPoint { x, y } if x == to.x => Some((1, y)),
        MicronPoint { x, y } if y == to.y => Some((2, -x)),
        MicronPoint { x, y } if x == from.x => Some((3, -y)),
        _ => None,
    };
    let mut ring = rectangle(from, to);
    ring.extend(points.filter(|point| place_on_edge(point).is_some()));
    ring.sort_unstable_by_key(place_on_edge);
    ring.dedup();
    ring
}
