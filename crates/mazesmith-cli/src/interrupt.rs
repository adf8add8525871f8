//! Leaves nothing behind when the process is stopped: no partial file, no raw terminal.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crossterm::{cursor, execute, style, terminal};

/// What a shell reports for a process that Ctrl-C ended.
const EXIT_INTERRUPTED: i32 = 130;

static PARTIAL_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static SCREEN_TAKEN: AtomicBool = AtomicBool::new(false);

/// The files to remove on a stop. A stop waits while this is held.
pub fn partial_files() -> MutexGuard<'static, Vec<PathBuf>> {
    watch_for_signals();
    PARTIAL_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn forget_file(path: &Path) {
    partial_files().retain(|other| other != path);
}

fn watch_for_signals() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        // Without a handler the work still succeeds; only the clean-up on a signal is lost.
        let _ = ctrlc::set_handler(|| interrupted());
        // SAFETY: ignoring a signal runs no code. A write past `ulimit -f` then fails like any other.
        #[cfg(unix)]
        unsafe {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        }
    });
}

pub fn interrupted() -> ! {
    clean_up_and_exit(&partial_files(), EXIT_INTERRUPTED)
}

/// Ends the process from a place that cannot wait for a lock, such as the allocator.
pub fn abandon(code: i32) -> ! {
    match PARTIAL_FILES.try_lock() {
        Ok(files) => clean_up_and_exit(&files, code),
        Err(_) => clean_up_and_exit(&[], code),
    }
}

fn clean_up_and_exit(files: &[PathBuf], code: i32) -> ! {
    for file in files {
        let _ = std::fs::remove_file(file);
    }
    restore_screen();
    std::process::exit(code)
}

/// Holds the terminal in raw mode on its alternate screen until dropped.
pub struct FullScreen(());

impl FullScreen {
    pub fn take() -> std::io::Result<Self> {
        watch_for_signals();
        terminal::enable_raw_mode()?;
        SCREEN_TAKEN.store(true, Ordering::SeqCst);
        let screen = Self(());
        execute!(std::io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore_screen();
    }
}

fn restore_screen() {
    if SCREEN_TAKEN.swap(false, Ordering::SeqCst) {
        let leave = terminal::LeaveAlternateScreen;
        let _ = execute!(std::io::stdout(), style::ResetColor, cursor::Show, leave);
        let _ = terminal::disable_raw_mode();
    }
}
