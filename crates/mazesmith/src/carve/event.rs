//! What a carver reports as it works.

/// One step of an algorithm. A block carver's cells are tiles.
///
/// Sides are numbered clockwise; on the square grid 0 is north.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// `cell` is the first of the maze.
    Start { cell: usize },
    /// A passage was opened through `side` of `from`, into `to`.
    Carve { from: usize, side: usize, to: usize },
    /// `side` of `from` was tried, and refused for `reason`.
    Refuse { from: usize, side: usize, reason: Refusal },
    /// `from` has nothing left to try, so the walk goes back to `to`, or ends.
    Backtrack { from: usize, to: Option<usize> },
}

crate::named_enum! {
    /// Why a direction was refused.
    Refusal, "refusal" {
        Border = "border": "it leads out of the maze",
        Visited = "visited": "it is already part of the maze",
        Joins = "joins": "it would join another path",
        TouchesCorner = "touches-corner": "it would touch another path at a corner",
    }
}

/// Receives a carver's events. Once inlined, the events that a sink ignores cost nothing.
pub(crate) trait Sink {
    fn report(&mut self, event: Event);
}

impl<F: FnMut(Event)> Sink for F {
    #[inline]
    fn report(&mut self, event: Event) {
        self(event);
    }
}
