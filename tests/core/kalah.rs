//! Helpers for tests that run the `kalah` command.

use std::{
    fs,
    io::{ErrorKind, Write},
    process::{Child, Command, Stdio},
};

pub const KALAH: &str = env!("CARGO_BIN_EXE_kalah");
const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

/// The start of the standard game.
pub const START: &str = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>";
/// A late position that is solved at once. Its margin is 2, and its best move is pit 5.
pub const LATE: &str = "<6,14,15,1,3,4,1,6,0,0,1,1,0,1,1>";

pub fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(KALAH);
    command.args(arguments).current_dir(FOLDER);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Waits for the command, and returns its exit status, standard output and standard error.
pub fn outcome(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// Runs the command with space-separated arguments and this input. See [`outcome`].
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = spawn(&arguments.split(' ').collect::<Vec<_>>());
    // A command that rejects its flags may exit before its input is written.
    if let Err(error) = child.stdin.take().unwrap().write_all(input.as_ref()) {
        assert_eq!(error.kind(), ErrorKind::BrokenPipe);
    }
    outcome(child)
}

/// Runs the command, checks that it succeeds, and returns its standard output.
pub fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(arguments, input);
    assert_eq!(status, 0, "{arguments}: {errors}");
    output
}

/// Returns the path of a file in the command's working directory.
pub fn scratch_path(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// Writes a file in the command's working directory.
pub fn scratch(name: &str, content: &str) {
    fs::write(scratch_path(name), content).unwrap();
}

pub fn read_scratch(name: &str) -> String {
    fs::read_to_string(scratch_path(name)).unwrap()
}
