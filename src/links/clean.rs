//! Undoes what chat and mail programs do to a link, for every route.

use percent_encoding::percent_decode_str;

/// Their values are free text, in which a last full stop may be meant.
const NAMES: [&str; 2] = ["south", "north"];

/// A page's name in lower case, and the parameters that were meant for it.
pub(super) fn clean(fragment: &str) -> (String, Vec<(String, String)>) {
    let mut text = fragment.trim().trim_start_matches('#').to_owned();
    // A wholly encoded fragment has no bare `=`, and may have been encoded more than once.
    while !text.contains('=') && decode(&text) != text {
        text = decode(&text);
    }
    let text = text.replace("&#38;", "&").replace("&#x26;", "&");
    // A tracker may be added after a second `?` or `#`.
    let mut parts = text.trim_start_matches('#').split(['?', '&', '#']);
    let page = parts.next().unwrap_or_default();
    let page = decode(page).trim_matches(is_stray).to_ascii_lowercase();

    let pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let pairs = pairs.filter_map(|(key, value)| {
        let key = key.to_ascii_lowercase();
        let key = key.trim_start_matches("amp;").trim_matches(is_stray);
        let is_added =
            |c| is_stray(c) && !NAMES.contains(&key) && (c != '>' || !value.contains('<'));
        let value = value.trim_end_matches(is_added);
        // The start-up script has read the language.
        (!key.is_empty() && key != "lang" && !is_tracker(key))
            .then(|| (key.to_owned(), value.to_owned()))
    });
    (page, pairs.collect())
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// What a sentence round a link leaves on it.
fn is_stray(c: char) -> bool {
    c.is_whitespace() || "/.,;:!)]}>\"'*_`’”»…。\u{200b}".contains(c)
}

fn is_tracker(key: &str) -> bool {
    key.starts_with("utm_")
        || key.starts_with("mc_")
        || key.ends_with("clid")
        || ["igshid", "igsh", "si", "ref", "source"].contains(&key)
}
