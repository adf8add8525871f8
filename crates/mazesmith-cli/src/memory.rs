//! Knowing how much memory there is, measuring what a job takes, and failing well without it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::time::Instant;

use mazesmith::measure::Cost;
use mazesmith::{Maze, Recipe};
use sysinfo::{CGroupLimits, ProcessRefreshKind, ProcessesToUpdate};

thread_local! {
    /// The bytes that this thread has allocated and not freed, and the most that has been.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
}

/// The system's allocator, with a count for `compare`, and a message where Rust would abort.
pub struct Allocator;

fn record(block: *mut u8, change: isize) -> *mut u8 {
    if !block.is_null() {
        let (held, peak) = HELD.get();
        let held = held.wrapping_add(change);
        HELD.set((held, peak.max(held)));
    } else if !IS_EXITING.replace(true) {
        crate::terminal::tell("error: ran out of memory; choose a smaller size or fewer threads");
        crate::interrupt::abandon(crate::EXIT_ERROR.into());
    }
    block
}

/// Four large pages. In a smaller block, rounding up to them wastes too much.
#[cfg(target_os = "linux")]
const LARGE_BLOCK: usize = 8 << 20;
/// Advice must start on a page. Where pages are larger it is refused, without harm.
#[cfg(target_os = "linux")]
const PAGE: usize = 4096;

/// Asks for large pages for a large block. A walk over a grid changes row, and so page, at every
/// other step.
#[cfg(target_os = "linux")]
fn with_large_pages(block: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE_BLOCK && !block.is_null() {
        let before = block.addr() % PAGE;
        // SAFETY: this advice changes no byte and no mapping, and may fail without harm.
        unsafe {
            libc::madvise(block.wrapping_sub(before).cast(), before + size, libc::MADV_HUGEPAGE)
        };
    }
    block
}

#[cfg(not(target_os = "linux"))]
fn with_large_pages(block: *mut u8, _size: usize) -> *mut u8 {
    block
}

// SAFETY: every call goes to `System` unchanged, and its result is returned unchanged.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        record(unsafe { System.alloc(layout) }, layout.size() as isize)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        let block = unsafe { System.alloc_zeroed(layout) };
        record(with_large_pages(block, layout.size()), layout.size() as isize)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        let moved = unsafe { System.realloc(block, layout, size) };
        record(moved, size as isize - layout.size() as isize)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        record(block, -(layout.size() as isize));
        // SAFETY: the caller's contract is `System`'s.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Makes a maze, and says how long that took and, if [`Allocator`] is in use, the most heap that it
/// held.
pub fn generate_metered(recipe: &Recipe) -> mazesmith::Result<(Maze, Cost)> {
    let mut cost = Cost::default();
    let started = Instant::now();
    HELD.set((0, 0));
    let maze = recipe.generate()?;
    cost.time = Some(started.elapsed());
    cost.bytes = usize::try_from(HELD.get().1).ok().filter(|&bytes| bytes > 0);
    Ok((maze, cost))
}

/// The bytes that the machine has to spare, within the limit of the process's own control group and
/// those above it: a container's, a Slurm job's or a systemd unit's.
pub fn available_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    let machine = system.available_memory() + system.free_swap();
    let own = sysinfo::get_current_pid().ok()?;
    let only_own = ProcessesToUpdate::Some(&[own]);
    system.refresh_processes_specifics(only_own, false, ProcessRefreshKind::nothing());
    let limits = system.process(own).and_then(|process| process.cgroup_limits());
    let group = limits.as_ref().map_or(u64::MAX, left_in_group);
    Some(machine.min(group)).filter(|&bytes| bytes > 0)
}

/// The group's own `free_memory` counts its cache of files as used, which the system would give up.
fn left_in_group(limits: &CGroupLimits) -> u64 {
    limits.total_memory.saturating_sub(limits.rss).max(1)
}

/// Whether the system grants a block of this size, which it does not past a `ulimit`.
fn is_granted(bytes: u64) -> bool {
    let layout = usize::try_from(bytes).ok().and_then(|bytes| Layout::array::<u8>(bytes).ok());
    let Some(layout) = layout.filter(|layout| layout.size() > 0) else { return bytes == 0 };
    // SAFETY: the size is not zero, and the block is freed with its own layout, untouched.
    unsafe {
        // Otherwise the optimiser removes the allocation and assumes that it succeeded.
        let block = std::hint::black_box(System.alloc(layout));
        if !block.is_null() {
            System.dealloc(block, layout);
        }
        !block.is_null()
    }
}

/// Has the libraries ask the system before large work. Their own trial would go through
/// [`Allocator`], which ends the process when it is refused.
pub fn check_memory_before_work() {
    mazesmith::set_memory_check(|bytes| {
        is_granted(bytes) && available_memory().is_none_or(|available| bytes <= available)
    });
}
