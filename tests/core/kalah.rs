//! Runs the `kalah` command.

use std::{
    fs,
    io::{ErrorKind, Write},
    process::{Child, Command, Stdio},
};

pub const KALAH: &str = env!("CARGO_BIN_EXE_kalah");
const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

pub const START: &str = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>";
pub const LATE: &str = "<6,14,15,1,3,4,1,6,0,0,1,1,0,1,1>";

pub fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(KALAH);
    command.args(arguments).current_dir(FOLDER);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
pub fn outcome(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = spawn(&arguments.split(' ').collect::<Vec<_>>());
    // A command that refuses its flags may be gone before its input is written.
    if let Err(error) = child.stdin.take().unwrap().write_all(input.as_ref()) {
        assert_eq!(error.kind(), ErrorKind::BrokenPipe);
    }
    outcome(child)
}

pub fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(arguments, input);
    assert_eq!(status, 0, "{arguments}: {errors}");
    output
}

/// In the folder where the command runs.
pub fn scratch_path(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

pub fn scratch(name: &str, content: &str) {
    fs::write(scratch_path(name), content).unwrap();
}

pub fn read_scratch(name: &str) -> String {
    fs::read_to_string(scratch_path(name)).unwrap()
}
