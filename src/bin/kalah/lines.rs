//! Reads an item a line: from standard input, answering each at once, or from a data file.
//!
//! Text is UTF-8, or the UTF-16 that Windows writes if it begins with a byte-order mark.

use std::{
    error::Error,
    fs,
    io::{self, BufRead, Write},
    mem,
    path::Path,
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Decoder, UTF_8};

/// Far above the longest game, even with generous spacing.
const MAX_LINE_BYTES: usize = 10_000;

/// A bad line gets a message with its number, and the rest are still answered.
pub fn answer_each(mut answer: impl FnMut(&str) -> Result<String>) -> Result<()> {
    let mut input = Lines::new(io::stdin().lock());
    let mut output = io::stdout().lock();
    let (mut number, mut refused) = (0, 0);
    while let Some(line) = input.next_line()? {
        number += 1;
        let answered = if line.len() > MAX_LINE_BYTES {
            Err(anyhow!("longer than {MAX_LINE_BYTES} bytes"))
        } else if line.contains('\0') {
            Err(anyhow!("not UTF-8 text; UTF-16 must begin with a byte-order mark"))
        } else if line.trim().is_empty() {
            continue;
        } else {
            answer(&line)
        };
        match answered {
            Ok(answer) => {
                writeln!(output, "{answer}")?;
                output.flush()?;
            }
            Err(error) => {
                refused += 1;
                let message = format!("line {number}: {}\n", printable(&error.to_string()));
                if io::stderr().write_all(message.as_bytes()).is_err() {
                    break;
                }
            }
        }
    }
    ensure!(refused == 0, "lines that could not be answered: {refused}");
    Ok(())
}

/// Text from outside, made safe to show on a terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

pub fn read_all<T: FromStr<Err: Error + Send + Sync + 'static>>(file: &Path) -> Result<Vec<T>> {
    let items =
        fs::read(file).map_err(Into::into).and_then(|bytes| parse_all(&UTF_8.decode(&bytes).0));
    items.with_context(|| format!("cannot read {}", file.display()))
}

pub fn parse_all<T: FromStr<Err: Error + Send + Sync + 'static>>(text: &str) -> Result<Vec<T>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| line.parse().with_context(|| format!("line {number}"))).collect()
}

/// Whether the error only says that nobody reads the output any more, as after `| head`.
pub fn reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

/// Gives each line as soon as it has arrived.
struct Lines<R> {
    input: R,
    /// `None` after the end of the input.
    decoder: Option<Decoder>,
    decoded: std::vec::IntoIter<char>,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    fn new(input: R) -> Self {
        let (decoder, decoded) = (Some(UTF_8.new_decoder()), Vec::new().into_iter());
        Self { input, decoder, decoded, after_return: false }
    }

    /// A line ends at LF, CRLF or CR. One that is too long is cut just past the limit.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        while let Some(letter) = self.next_char()? {
            let after_return = mem::replace(&mut self.after_return, letter == '\r');
            match letter {
                '\n' if after_return => {}
                '\n' | '\r' => return Ok(Some(line)),
                // Files that were joined each bring their own byte-order mark.
                '\u{feff}' if line.is_empty() => {}
                _ if line.len() <= MAX_LINE_BYTES => line.push(letter),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }

    fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.decoded.as_slice().is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.input.fill_buf()?;
            let is_last = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a buffer is small");
            let mut text = String::with_capacity(room);
            let (_, read, _) = decoder.decode_to_string(bytes, &mut text, is_last);
            self.input.consume(read);
            self.decoded = Vec::from_iter(text.chars()).into_iter();
            self.decoder.take_if(|_| is_last);
        }
        Ok(self.decoded.next())
    }
}
