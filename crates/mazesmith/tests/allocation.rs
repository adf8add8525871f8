//! The queries allocate nothing. This is a program of its own, since it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use mazesmith::{Dir, Grid, Named, Recipe};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's contract is `System`'s.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's contract is `System`'s.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn queries_allocate_nothing_on_any_grid() {
    for &grid in Grid::ALL {
        let recipe = Recipe::default().with_grid(grid).with_size((9, 9, 2)).with_rooms(1);
        let maze = recipe.generate().unwrap();
        let before = ALLOCATIONS.get();
        let mut answers = maze.walls().count() + maze.passages().count() + maze.dead_ends().count();
        answers += maze.rooms().flat_map(|room| room.doors()).count();
        for cell in maze.cells() {
            answers += maze.neighbours(cell).filter_map(|next| maze.direction(cell, next)).count();
            answers += Dir::ALL.iter().filter_map(|&way| maze.step(cell, way)).count();
        }
        assert_eq!(ALLOCATIONS.get(), before, "{grid}");
        assert!(answers > 4 * maze.cell_count() && before > 0);
    }
}
