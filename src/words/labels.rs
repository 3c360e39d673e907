//! General labels of the page: titles, settings and keyboard shortcuts.

use crate::{
    game::settings::{ColourScheme, Speed},
    say,
};

/// A page's title, and its description for search engines.
pub type Heading = (&'static str, &'static str);

pub fn tab_title(title: &str) -> String {
    say!("tab-title", title)
}

pub fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => say!("speed-slow"),
        Speed::Normal => say!("speed-normal"),
        Speed::Fast => say!("speed-fast"),
        Speed::Instant => say!("speed-instant"),
    }
}

pub fn theme(theme: ColourScheme) -> &'static str {
    match theme {
        ColourScheme::System => say!("theme-system"),
        ColourScheme::Light => say!("theme-light"),
        ColourScheme::Dark => say!("theme-dark"),
    }
}

/// Each keyboard shortcut, with a description of what it does.
pub fn keys() -> [(&'static str, &'static str); 10] {
    [
        (say!("key-digits"), say!("key-play")),
        ("Tab, Enter", say!("key-go")),
        ("B", say!("key-read")),
        ("H", say!("hint")),
        ("U", say!("undo")),
        ("N", say!("key-new")),
        ("← →", say!("key-step")),
        ("Home, End", say!("key-ends")),
        ("F", say!("key-flip")),
        ("?", say!("key-list")),
    ]
}
