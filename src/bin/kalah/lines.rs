//! Line-based input, from standard input or from a data file.
//!
//! Text is UTF-8, or UTF-16 with a byte-order mark, as Windows writes it.

use std::{
    error::Error,
    fs::File,
    io::{self, BufRead, BufReader, Bytes, Read, Write},
    mem,
    path::Path,
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Far more than the longest game needs, even with generous spacing.
const MAX_LINE_BYTES: usize = 10_000;
const MARK_BYTES: usize = '\u{feff}'.len_utf8();

/// Calls `answer` for each line of standard input, and prints the result at once. A bad line is
/// reported with its number, and the remaining lines are still answered.
pub fn answer_each(mut answer: impl FnMut(&str) -> Result<String>) -> Result<()> {
    let mut input = LineReader::new(decoded(io::stdin().lock())?);
    let mut output = io::stdout().lock();
    let mut number = 0;
    let mut refused = 0;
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

/// Replaces control characters, so that untrusted text is safe to print on a terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

pub fn read_all<T: FromStr<Err: Error + Send + Sync + 'static>>(file: &Path) -> Result<Vec<T>> {
    parse_all(&read_text(file)?).with_context(|| format!("cannot read {}", file.display()))
}

pub fn read_text(file: &Path) -> Result<String> {
    let read = || io::read_to_string(decoded(BufReader::new(File::open(file)?))?);
    read().with_context(|| format!("cannot read {}", file.display()))
}

pub fn parse_all<T: FromStr<Err: Error + Send + Sync + 'static>>(text: &str) -> Result<Vec<T>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| line.parse().with_context(|| format!("line {number}"))).collect()
}

/// Whether the error only means that the output was closed, as by `| head`.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

fn decoded(mut input: impl BufRead) -> io::Result<impl Read> {
    // The decoder waits for three bytes to look for a byte-order mark, but a program that sent
    // "3\n" is already waiting for its answer. Prepending a mark avoids the deadlock.
    let mark = if matches!(input.fill_buf()?, [_, b'\n']) { "\u{feff}" } else { "" };
    Ok(DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(mark.as_bytes().chain(input)))
}

/// A reader that returns each line as soon as it arrives.
struct LineReader<R> {
    bytes: Bytes<BufReader<R>>,
    after_return: bool,
}

impl<R: Read> LineReader<R> {
    fn new(input: R) -> Self {
        Self { bytes: BufReader::new(input).bytes(), after_return: false }
    }

    /// Reads a line that ends in LF, CRLF or CR. An overlong line is truncated just past the limit.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let after_return = mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => return Ok(Some(text_of(&line))),
                _ if line.len() <= MAX_LINE_BYTES + MARK_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then(|| text_of(&line)))
    }
}

/// Decodes a line, and strips the byte-order mark that each of several concatenated files may have.
fn text_of(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned()
}
