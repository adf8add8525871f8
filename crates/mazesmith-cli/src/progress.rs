//! Progress on standard error. It shows only in a terminal, and only once work has gone on a while.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(400);

pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    wanted: bool,
}

impl Progress {
    /// A bar over `total` things, for results that do not themselves go to the terminal meanwhile.
    pub fn new(total: u64, things: &str, results_are_shown: bool) -> Self {
        let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(&template).expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        let wanted = std::io::stderr().is_terminal() && !results_are_shown;
        Self { bar, started: Instant::now(), wanted }
    }

    pub fn advance(&self, done: u64) {
        if self.wanted && self.bar.is_hidden() && self.started.elapsed() > PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(done);
    }
}

/// Shows the time spent while `job` runs, if it is `long` and cannot say how far it has got.
pub fn while_busy<T>(long: bool, doing: &'static str, job: impl FnOnce() -> T) -> T {
    if !long || !std::io::stderr().is_terminal() {
        return job();
    }
    let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    spinner.set_message(doing);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = job();
    spinner.finish_and_clear();
    result
}
