//! Undoes what chat and mail programs do to a link, for every route.

use percent_encoding::percent_decode_str;

use crate::rules::digit;

/// The parameters that hold a player's name, in which a final full stop may be intended.
const NAMES: [&str; 2] = ["south", "north"];

/// Splits a fragment into its path, in lower case, and the parameters that the sender meant.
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
    let page = before_the_sentence(&decode(page)).trim_matches(is_stray).to_ascii_lowercase();

    let pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let pairs = pairs.filter_map(|(key, value)| {
        let key = key.to_ascii_lowercase();
        let is_added = |c| is_stray(c) && c != '_';
        let key = key.trim_start_matches("amp;").trim_matches(is_added);
        let value = if NAMES.contains(&key) { &value } else { without_punctuation(&value) };
        // `lang` is dropped because the start-up script has already read it.
        (!key.is_empty() && key != "lang" && !is_tracker(key))
            .then(|| (key.to_owned(), value.to_owned()))
    });
    (page, pairs.collect())
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Anything but a letter or a digit, by its Unicode category: punctuation, symbols and spaces.
fn is_stray(c: char) -> bool {
    !c.is_alphanumeric()
}

/// Trims the punctuation that a surrounding sentence leaves. A position keeps its closing bracket.
pub(super) fn without_punctuation(text: &str) -> &str {
    before_the_sentence(text).trim_end_matches(|c| is_stray(c) && (c != '>' || !text.contains('<')))
}

/// Cuts off a sentence that follows the link with no space, as in `moves=36）を見て`.
fn before_the_sentence(text: &str) -> &str {
    let last_digit = text.rfind(|c| digit(c).is_some()).unwrap_or(0);
    let mark = text[last_digit..].find(|c: char| is_stray(c) && !c.is_ascii());
    mark.map_or(text, |place| &text[..last_digit + place])
}

/// Whether a chat program, a mailer or an advertiser adds this parameter.
fn is_tracker(key: &str) -> bool {
    const STARTS: [&str; 8] = ["utm_", "mc_", "_", "share", "ref", "igsh", "fb_", "open"];
    const WHOLE: [&str; 12] = [
        "from",
        "isappinstalled",
        "scene",
        "clicktime",
        "enterid",
        "si",
        "s",
        "t",
        "source",
        "feature",
        "mibextid",
        "mkt_tok",
    ];
    STARTS.iter().any(|start| key.starts_with(start))
        || key.ends_with("clid")
        || WHOLE.contains(&key)
}
