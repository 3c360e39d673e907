//! Reads an item a line: from standard input, answering each at once, or from a data file.

use std::{
    error::Error,
    fs,
    io::{self, BufRead, Cursor, Read, Write},
    path::Path,
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, ensure};
use mancala::text;

/// Far above the longest game, even with generous spacing.
const MAX_LINE_BYTES: usize = 10_000;

/// A bad line gets a message with its number, and the rest are still answered.
pub fn answer_each(mut answer: impl FnMut(&str) -> Result<String>) -> Result<()> {
    let mut input = utf8_input()?;
    let mut output = io::stdout().lock();
    let (mut number, mut refused) = (0, 0);
    let mut after_return = false;
    while let Some(line) = read_line(&mut input, &mut after_return)? {
        number += 1;
        let item = text::decode(&line);
        let answered = if line.len() > MAX_LINE_BYTES {
            Err(anyhow!("longer than {MAX_LINE_BYTES} bytes"))
        } else if item.trim().is_empty() {
            continue;
        } else {
            answer(&item)
        };
        match answered {
            Ok(answer) => {
                writeln!(output, "{answer}")?;
                output.flush()?;
            }
            Err(error) => {
                eprintln!(
                    "line {number}: {}",
                    error.to_string().replace(char::is_control, "\u{fffd}")
                );
                refused += 1;
            }
        }
    }
    ensure!(refused == 0, "{} could not be answered", text::count(refused, "line"));
    Ok(())
}

pub fn read_all<T: FromStr<Err: Error + Send + Sync + 'static>>(file: &Path) -> Result<Vec<T>> {
    let items =
        fs::read(file).map_err(Into::into).and_then(|bytes| parse_all(&text::decode(&bytes)));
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

/// Windows saves and pipes text as UTF-16, which is read whole and converted.
fn utf8_input() -> io::Result<Box<dyn BufRead>> {
    let mut stdin = io::stdin().lock();
    if !text::is_utf16(stdin.fill_buf()?) {
        return Ok(Box::new(stdin));
    }
    let mut bytes = Vec::new();
    stdin.read_to_end(&mut bytes)?;
    Ok(Box::new(Cursor::new(text::decode(&bytes))))
}

/// A line ends at LF, CRLF or CR. One that is too long is cut just past the limit.
fn read_line(input: &mut impl BufRead, after_return: &mut bool) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        let byte = byte?;
        let second_half = std::mem::replace(after_return, byte == b'\r') && byte == b'\n';
        match byte {
            _ if second_half => {}
            b'\n' | b'\r' => return Ok(Some(line)),
            _ if line.len() <= MAX_LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
    Ok((!line.is_empty()).then_some(line))
}
