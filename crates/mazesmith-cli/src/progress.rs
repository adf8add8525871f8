//! Progress on standard error. It shows only in a terminal, and only once work has gone on a while.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(400);
const SPIN: Duration = Duration::from_millis(100);

/// A job has at most one stretch of long work.
#[derive(Default)]
pub struct Progress {
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// A bar over `total` things or, with no total, a spinner with the time spent.
    pub fn begin(&self, things: &'static str, total: Option<u64>) {
        if !std::io::stderr().is_terminal() {
            return;
        }
        let template = match total {
            Some(_) => "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left",
            None => "{spinner} {msg} {elapsed}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
            .with_message(things);
        if total.is_none() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(SPIN);
        }
        let _ = self.bar.set(bar);
    }

    pub fn advance(&self, done: u64) {
        let Some(bar) = self.bar.get() else { return };
        if bar.is_hidden() && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(done);
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn aside(&self, write: impl FnOnce()) {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn end(&self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
