//! Progress bars on standard error. They show only on a terminal, and are cleared when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(what: &str, total: usize) -> ProgressBar {
    styled(
        ProgressBar::new(total as u64),
        &format!("{{bar:30}} {{pos}}/{{len}} {what}, {{eta}} left"),
    )
}

/// Creates a spinner that shows the elapsed time and a message.
pub fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner} {elapsed:>3} {prefix}{wide_msg}")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
    // Ticking needs a thread, which takes address space that the tables may need, so a hidden bar
    // does not tick.
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
