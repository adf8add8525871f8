//! Joins separate segments end to end into long paths, greedily.

use mazesmith::geometry::{Point, Segment};

use crate::scene::path::Path;

/// An end's place and then its number, packed so that ends sort quickly. Ends that round to the
/// same 64th of a pixel are at one place.
fn key(point: Point, end: usize) -> u128 {
    // Each coordinate has 48 bits, and counts from their middle so that it may be negative.
    let [x, y] = [point.x, point.y].map(|at| ((at * 64.0).round() as i64 + (1 << 47)) as u128);
    (x << 48 | y) << u32::BITS | end as u128
}

pub(super) fn chain(segments: &[Segment]) -> Path {
    // End `2n` is the start of segment `n`, and `2n + 1` is its finish.
    let point = |end: usize| {
        if end.is_multiple_of(2) { segments[end / 2].from } else { segments[end / 2].to }
    };
    let mut by_place: Vec<_> = (0..2 * segments.len()).map(|end| key(point(end), end)).collect();
    by_place.sort_unstable();
    let mut next_at_same_point = vec![0; by_place.len()];
    let mut loose_ends = Vec::new();
    let end_of = |key: u128| key as u32 as usize;
    for meeting in by_place.chunk_by(|one, other| one >> u32::BITS == other >> u32::BITS) {
        for (&one, &other) in meeting.iter().zip(meeting.iter().cycle().skip(1)) {
            next_at_same_point[end_of(one)] = end_of(other);
        }
        loose_ends.extend((meeting.len() == 1).then_some(end_of(meeting[0])));
    }
    drop(by_place);

    // Starting from the loose ends first leaves fewer paths broken in the middle.
    let mut path = Path::default();
    let mut drawn = vec![false; segments.len()];
    for first in loose_ends.into_iter().chain(0..2 * segments.len()) {
        let mut next = Some(first).filter(|end| !drawn[end / 2]);
        if next.is_some() {
            path.move_to(point(first));
        }
        while let Some(end) = next {
            let far = end ^ 1;
            let mut segment = segments[end / 2];
            (segment.from, segment.to) = (point(end), point(far));
            path.follow(segment);
            drawn[end / 2] = true;
            let meeting = std::iter::successors(Some(next_at_same_point[far]), |&at| {
                Some(next_at_same_point[at])
            });
            next = meeting.take_while(|&other| other != far).find(|other| !drawn[other / 2]);
        }
    }
    path
}
