use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

const PUZZLES: &str = include_str!("../../public/puzzles.tsv");
const START: &str = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>";
const LATE: &str = "<6,14,15,1,3,4,1,6,0,0,1,1,0,1,1>";

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalah"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(arguments, input);
    assert_eq!(status, 0, "{arguments}: {errors}");
    output
}

fn scratch(name: &str, content: &str) {
    fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), content).unwrap();
}

#[test]
fn replay_follows_the_house_rules() {
    assert_eq!(answer("replay", "-\n"), format!("{START}\n"));
    assert_eq!(answer("replay --seeds 3 --first north", "4"), "<6,0,1,3,3,3,3,3,3,3,3,3,0,4,4>n\n");
}

#[test]
fn input_may_come_from_windows() {
    let expected = answer("replay", "3\n36\n");
    assert_eq!(answer("replay", "\u{feff}3\r\n\r\n3-6\r"), expected);
    assert_eq!(
        answer(
            "replay",
            "\u{feff}3\r\n36".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
        ),
        expected
    );
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let (status, output, errors) = run("replay", format!("3\r\n33\r\n{}\r\n-", "1".repeat(20_000)));
    assert_eq!((status, output.lines().count()), (1, 2));
    assert!(errors.starts_with("line 2: move 2: pit 3 is empty\nline 3: longer than"), "{errors}");
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = spawn("move --moves --level classic");
    let mut line = String::new();
    writeln!(child.stdin.as_mut().unwrap(), "-").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, format!("{START}\t3\n"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn solve_prints_margins() {
    assert_eq!(answer("solve", LATE), format!("{LATE}\t-2\t-12\t0\t-2\t2\t-\n"));
    assert_eq!(answer("solve --best --cold", LATE), format!("{LATE}\t2\n"));
    assert_eq!(answer("move --level master", LATE), format!("{LATE}\t5\n"));
    assert!(run("move", "<6,24,24,0,0,0,0,0,0,0,0,0,0,0,0>").2.contains("already over"));
}

#[test]
fn each_quick_level_takes_seventy_percent_from_the_one_below() {
    for pair in ["classic beginner", "strong classic", "expert strong"] {
        let output = answer(&format!("match {pair}"), "");
        let points: f64 =
            output.trim_end().rsplit('\t').next().unwrap().trim_end_matches('%').parse().unwrap();
        assert!(points >= 70.0, "{output}");
    }
}

#[test]
fn a_sample_of_the_book_is_proven_again_and_a_wrong_entry_fails() {
    assert_eq!(answer("book verify --sample 16", ""), "entries proven: 16\n");
    scratch("wrong-book.tsv", &format!("{LATE}\t2\t3\n{LATE}\t4\t5\n"));
    let (status, _, errors) = run("book verify wrong-book.tsv", "");
    assert_eq!(status, 1);
    assert!(errors.contains("pit 3 does not keep") && errors.contains("is 2, not 4"), "{errors}");
}

#[test]
fn every_puzzle_is_proven_again_and_a_wrong_one_fails() {
    assert_eq!(
        answer("puzzles verify", ""),
        format!("puzzles proven: {}\n", PUZZLES.lines().count())
    );
    scratch(
        "wrong-puzzle.tsv",
        "<6,12,21,1,3,0,3,0,0,3,0,1,0,0,4>\t465\tchain\ttrivial\t4\tlisted",
    );
    assert_eq!(run("puzzles verify wrong-puzzle.tsv", "").0, 1);
}

#[test]
fn every_network_guesses_well() {
    for capture in ["standard", "empty"] {
        assert!(answer(&format!("network verify --capture {capture}"), "").contains("mean error"));
    }
}
