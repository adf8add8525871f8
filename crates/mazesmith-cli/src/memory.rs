//! Knowing how much memory there is, measuring what a job takes, and failing well without it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::Instant;

use anyhow::{Result, bail};
use mazesmith::measure::Cost;
use mazesmith::{Maze, Recipe};

thread_local! {
    /// The bytes that this thread has allocated less those it has freed, and the most that has been.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
}

/// The system's allocator, with a count for `compare`, and a message where Rust would abort.
pub struct Allocator;

fn record(block: *mut u8, layout: Layout, change: isize) -> *mut u8 {
    // A trial by `is_granted` uses no memory, and expects that it may be refused.
    if layout.align() == 4096 {
        return block;
    }
    if !block.is_null() {
        let (held, peak) = HELD.get();
        HELD.set((held.wrapping_add(change), peak.max(held.wrapping_add(change))));
    } else if !IS_EXITING.replace(true) {
        crate::tell("error: ran out of memory; choose a smaller size or fewer threads");
        crate::interrupt::abandon(crate::EXIT_ERROR.into());
    }
    block
}

/// Whether the system grants a block of this size. [`Allocator`] knows the trial by its alignment.
pub fn is_granted(bytes: u64) -> bool {
    #[repr(align(4096))]
    struct Page {
        _bytes: [u8; 4096],
    }
    let mut trial = Vec::<Page>::new();
    let pages = usize::try_from(bytes / size_of::<Page>() as u64);
    let granted = pages.is_ok_and(|pages| trial.try_reserve_exact(pages).is_ok());
    // Otherwise the optimiser removes the allocation and assumes that it succeeded.
    std::hint::black_box(&trial);
    granted
}

/// Asks for large pages for a large block. A walk over a grid changes row, and so page, at every
/// other step.
fn with_large_pages(block: *mut u8, size: usize) -> *mut u8 {
    #[cfg(target_os = "linux")]
    if size >= 8 << 20 && !block.is_null() {
        let before = block.addr() % 4096;
        // SAFETY: this advice changes no byte and no mapping, and may fail without harm.
        unsafe {
            libc::madvise(block.wrapping_sub(before).cast(), before + size, libc::MADV_HUGEPAGE)
        };
    }
    block
}

// SAFETY: every call goes to `System` unchanged, and its result is returned unchanged.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        record(unsafe { System.alloc(layout) }, layout, layout.size() as isize)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        let block = unsafe { System.alloc_zeroed(layout) };
        record(with_large_pages(block, layout.size()), layout, layout.size() as isize)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        let moved = unsafe { System.realloc(block, layout, size) };
        record(moved, layout, size as isize - layout.size() as isize)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        record(block, layout, -(layout.size() as isize));
        // SAFETY: the caller's contract is `System`'s.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Makes a maze, and says how long that took and, if [`Allocator`] is in use, the most heap that it held.
pub fn generate_metered(recipe: &Recipe) -> mazesmith::Result<(Maze, Cost)> {
    let (mut cost, started) = (Cost::default(), Instant::now());
    HELD.set((0, 0));
    let maze = recipe.generate()?;
    cost.time = Some(started.elapsed());
    cost.bytes = usize::try_from(HELD.get().1).ok().filter(|&bytes| bytes > 0);
    Ok((maze, cost))
}

/// Refuses a job that needs more than the machine, its container or a `ulimit` allows.
pub fn ensure_available(bytes: u64, job: &str, advice: &str) -> Result<()> {
    /// Below this, asking the system costs more than it tells.
    const MODEST: u64 = 64 << 20;
    if bytes > MODEST
        && let Ok(mut system) = sysinfo::System::new()
    {
        system.refresh_memory();
        let machine = system.available_memory() + system.free_swap();
        let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        let available = machine.min(container);
        if available > 0 && bytes > available {
            bail!(
                "{job} needs about {} MiB of memory, and {} MiB is available; {advice}",
                bytes >> 20,
                available >> 20
            );
        }
    }
    Ok(mazesmith::ensure_memory(bytes, || job.into())?)
}
