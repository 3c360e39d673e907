//! Progress on standard error. It shows only on a terminal, and clears itself when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(what: &str, total: usize) -> ProgressBar {
    styled(
        ProgressBar::new(total as u64),
        &format!("{{bar:30}} {{pos}}/{{len}} {what}, {{eta}} left"),
    )
}

/// The time so far, and whatever message it is given.
pub fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner} {elapsed:>3} {prefix}{wide_msg}")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
    // The ticks come from a thread, which takes address space that the tables may need.
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
