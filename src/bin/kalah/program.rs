//! An outside program in a match. It is sent a position a line, and answers as `kalah move` does.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use mancala::rules::{Pit, Position};

use crate::{lines::printable, process_group::ProcessGroup};

/// An answer is about 40 bytes.
const MAX_ANSWER_BYTES: u64 = 200;

pub struct Program {
    /// Dropping it ends the program, and whatever that has started.
    _processes: ProcessGroup,
    questions: ChildStdin,
    answers: Receiver<String>,
}

impl Program {
    /// `command` is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str) -> Result<Self> {
        let words =
            words_of(command, cfg!(windows)).context("its command has an unclosed quote")?;
        let (name, arguments) = words.split_first().context("its command is empty")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (processes, questions, output) =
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
        Ok(Self { _processes: processes, questions, answers })
    }

    /// A legal move.
    pub fn choose(&mut self, position: Position, limit: Duration) -> Result<Pit> {
        // If the program has gone, its missing answer says so.
        let _ = self.questions.write_all(format!("{position}\n").as_bytes());
        let answer = match self.answers.recv_timeout(limit) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Disconnected) => bail!("it ended without answering {position}"),
            Err(RecvTimeoutError::Timeout) => {
                bail!("no answer to {position} within {limit:?}; is each line flushed at once?")
            }
        };
        let answer = answer.trim();
        read_answer(answer, position)
            .with_context(|| format!("it answered “{}” to {position}", printable(answer)))
    }
}

/// On Windows a backslash is part of a path, and escapes nothing.
fn words_of(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No command can hold a NUL, so one can stand in for each backslash.
    let stand_in = if keeps_backslashes { "\0" } else { "\\" };
    let words = shlex::split(&command.replace('\\', stand_in))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// The position may be left out.
fn read_answer(answer: &str, position: Position) -> Result<Pit> {
    let (repeated, pit) = answer.rsplit_once('\t').unwrap_or(("", answer));
    let pit = pit.trim().parse().ok().and_then(Pit::new);
    let pit = pit.context("an answer is the position, a tab and a pit from 1 to 6")?;
    ensure!(repeated.is_empty() || repeated.parse() == Ok(position), "that is another position");
    ensure!(position.legal_moves().any(|it| it == pit), "pit {pit} is empty");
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
