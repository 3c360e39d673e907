//! Runs an external program as a player in a match. It is sent one position or game per line, and
//! answers as `kalah move` does.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use mancala::rules::{Game, Pit, Position};

use crate::{lines::printable, process_group::ProcessGroup};

/// An answer is about 40 bytes.
const MAX_ANSWER_BYTES: u64 = 200;

/// A running external player.
pub struct Program {
    /// Dropping this kills the program and every process that it started.
    _processes: ProcessGroup,
    input: ChildStdin,
    answers: Receiver<String>,
}

impl Program {
    /// Starts the program. `command` is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str) -> Result<Self> {
        let words =
            words_of(command, cfg!(windows)).context("its command has an unclosed quote")?;
        let (name, arguments) = words.split_first().context("its command is empty")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (processes, input, output) =
            ProcessGroup::spawn(command).context("it cannot be started")?;
        let mut output = BufReader::new(output);

        // A pipe cannot be read with a time limit, but a channel can.
        let (sender, answers) = mpsc::sync_channel(1);
        let reader = thread::Builder::new().spawn(move || {
            let read_line = || {
                let mut line = Vec::new();
                let read = output.by_ref().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut line);
                read.is_ok_and(|bytes| bytes > 0)
                    .then(|| String::from_utf8_lossy(&line).into_owned())
            };
            std::iter::from_fn(read_line).try_for_each(|line| sender.send(line))
        });
        reader.context("the system refuses a thread to read its answers")?;
        Ok(Self { _processes: processes, input, answers })
    }

    /// Asks the program for its move. Fails if the answer is late, malformed or illegal.
    pub fn choose(&mut self, question: &str, game: &Game, limit: Duration) -> Result<Pit> {
        let position = game.position();
        // A write error is ignored: if the program has exited, the read below reports that.
        let _ = self.input.write_all(format!("{question}\n").as_bytes());
        let answer = match self.answers.recv_timeout(limit) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Disconnected) => bail!("it ended without answering {position}"),
            Err(RecvTimeoutError::Timeout) => {
                bail!("no answer to {position} within {limit:?}; is each line flushed at once?")
            }
        };
        let answer = answer.trim();
        read_answer(answer, game)
            .with_context(|| format!("it answered “{}” to {position}", printable(answer)))
    }
}

/// Splits a command into words. On Windows a backslash is part of a path, not an escape.
fn words_of(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // A command cannot contain NUL, so NUL is a safe placeholder for each backslash.
    let placeholder = if keeps_backslashes { "\0" } else { "\\" };
    let words = shlex::split(&command.replace('\\', placeholder))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Parses an answer, which is a pit, optionally preceded by the position and a tab.
fn read_answer(answer: &str, game: &Game) -> Result<Pit> {
    let (repeated, pit) = answer.rsplit_once('\t').unwrap_or(("", answer));
    let pit = pit.trim().parse().ok().and_then(Pit::new);
    let pit = pit.context("an answer is the position, a tab and a pit from 1 to 6")?;
    let is_same = Position::parse_by(repeated, game.variant()) == Ok(game.position());
    ensure!(repeated.is_empty() || is_same, "that is another position");
    game.position().check(pit)?;
    Ok(pit)
}

#[cfg(test)]
mod tests {
    use super::words_of;

    #[test]
    fn a_backslash_is_part_of_a_path_on_windows_and_an_escape_elsewhere() {
        let words = words_of(r#"C:\bots\mine.exe "C:\my bots\a.txt""#, true).unwrap();
        assert_eq!(words, [r"C:\bots\mine.exe", r"C:\my bots\a.txt"]);
        assert_eq!(words_of(r"my\ bot -x", false).unwrap(), ["my bot", "-x"]);
    }
}
