//! Normalises the digits and punctuation that the keyboards of other languages produce.

/// Returns the value of a Latin, Arabic, Persian, Devanagari or full-width digit.
pub(crate) fn digit(key: char) -> Option<u8> {
    let value = |zero: char| u32::from(key).checked_sub(zero.into()).filter(|&it| it < 10);
    ['0', '٠', '۰', '०', '０'].into_iter().find_map(value).map(|it| it as u8)
}

/// Converts digits, commas and full-width characters to ASCII, and removes the invisible marks that
/// control text direction.
pub(crate) fn normalise_to_ascii(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |c| match c {
        '،' | '؛' | '、' | '・' => Some(','),
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ => Some(digit(c).map_or(c, |digit| char::from(b'0' + digit))),
    };
    text.chars().filter_map(plain).collect()
}
