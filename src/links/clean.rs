//! Undoes what chat and mail programs do to a link, for every route.

use percent_encoding::percent_decode_str;

use super::query::MAX_LENGTH;
use crate::rules::digit;

/// The parameters that hold a player's name, in which a final full stop may be intended.
const NAMES: [&str; 2] = ["south", "north"];
/// A tracker may be added after a second `?` or `#`.
const SEPARATORS: [char; 3] = ['?', '&', '#'];

/// Splits a fragment into its path, in lower case, and the parameters that the sender meant.
pub(super) fn clean(fragment: &str) -> (String, Vec<(String, String)>) {
    let text = unescape(fragment);
    let mut parts = text.split(SEPARATORS);
    let page = parts.next().unwrap_or_default();
    let page = before_the_sentence(&decode(page)).trim_matches(is_stray).to_ascii_lowercase();
    // `lang` belongs to no page. `split_language` reads it.
    let is_for_page = |key: &str| !key.is_empty() && key != "lang" && !is_tracker(key);
    (page, parts.filter_map(parameter).filter(|(key, _)| is_for_page(key)).collect())
}

/// Returns the value of a link's `lang` parameter, and the fragment without that parameter.
pub fn split_language(fragment: &str) -> Option<(String, String)> {
    if fragment.len() > MAX_LENGTH {
        return None;
    }
    let text = unescape(fragment);
    let mut parts: Vec<&str> = text.split_inclusive(SEPARATORS).collect();
    let (index, language) = parts.iter().enumerate().skip(1).find_map(|(index, part)| {
        let (key, value) = parameter(part.trim_end_matches(SEPARATORS))?;
        (key == "lang").then_some((index, value))
    })?;
    parts.remove(index);
    Some((language, format!("#{}", parts.concat().trim_end_matches(SEPARATORS))))
}

/// Removes the leading `#`, percent encoding of the entire fragment, and numeric entities for `&`.
fn unescape(fragment: &str) -> String {
    let mut text = fragment.trim().trim_start_matches('#').to_owned();
    // A wholly encoded fragment has no bare `=`, and may have been encoded more than once.
    while !text.contains('=') && decode(&text) != text {
        text = decode(&text);
    }
    text.replace("&#38;", "&").replace("&#x26;", "&").trim_start_matches('#').to_owned()
}

/// Reads one `key=value`, with the key in lower case and stray punctuation removed.
fn parameter(part: &str) -> Option<(String, String)> {
    let (key, value) = form_urlencoded::parse(part.as_bytes()).next()?;
    let key = key.to_ascii_lowercase();
    let is_added = |c| is_stray(c) && c != '_';
    let key = key.trim_start_matches("amp;").trim_matches(is_added);
    let value = if NAMES.contains(&key) { &value } else { without_punctuation(&value) };
    Some((key.to_owned(), value.to_owned()))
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
