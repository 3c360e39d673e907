//! `kalah solve --keep` and `--reorder`.

use std::{
    collections::BTreeSet,
    fs,
    io::Write,
    process::Child,
    thread,
    time::{Duration, Instant},
};

use mancala::engine::data::file::DataFile;

use crate::kalah::*;

const HEADING: &str = "kalah proofs\t3\t--sowing single --capture standard\n";
const SAMPLE: &str = include_str!("../data/format-3/four-seeds.proofs");
/// A false bound for the position after pit 5 of [`LATE`]. The answer shows whether it was trusted.
const FALSE_BOUND: &str = "<6,0,0,1,2,2,1,1,1,1,3,4,1,0,1>\t-18\t-18\n";
/// Generous, because the machine may be busy with other tests.
const WAIT_LIMIT: Duration = Duration::from_secs(120);

fn late_margin(file: &str) -> String {
    answer(&format!("solve --best --keep {file}"), LATE).replace(LATE, "").trim().to_owned()
}

/// Checks that `solve` rejects a proof file and leaves it unchanged, and returns the error message.
fn rejection(file: &str, content: &str, flags: &str) -> String {
    scratch(file, content);
    let (status, output, errors) = run(&format!("solve --keep {file}{flags}"), "");
    assert_eq!((status, output.as_str()), (1, ""));
    assert_eq!(read_scratch(file), content);
    errors
}

/// Waits until `child` has written `count` lines to `file`. Fails if it exits or takes too long.
fn wait_for_lines(child: &mut Child, file: &str, count: usize) {
    let deadline = Instant::now() + WAIT_LIMIT;
    while read_scratch(file).lines().count() < count {
        if let Some(status) = child.try_wait().unwrap() {
            panic!("kalah ended ({status}) before {file} had {count} lines");
        }
        if Instant::now() > deadline {
            child.kill().unwrap();
            panic!("{file} did not reach {count} lines within {WAIT_LIMIT:?}");
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// Kills a solve once it has saved two proofs, resumes it with other settings, and returns the answer.
fn kill_and_resume(file: &str, position: &str) -> String {
    scratch(file, "");
    let mut child = spawn(&["solve", "--cold", "--keep", file]);
    writeln!(child.stdin.as_ref().unwrap(), "{position}").unwrap();
    wait_for_lines(&mut child, file, 3);
    child.kill().unwrap();
    child.wait().unwrap();
    answer(&format!("solve --cold --keep {file} --threads 2 --memory 60M"), position)
}

#[test]
fn a_killed_solve_resumes_with_other_threads_and_tables() {
    let start = "<6,0,0,3,3,3,3,3,3,3,3,3,3,3,3>";
    assert_eq!(kill_and_resume("killed-3.proofs", start), answer("solve --cold", start));
}

#[test]
#[ignore = "proves every first move of the standard game"]
fn a_killed_solve_of_the_standard_game_resumes_to_the_published_margins() {
    let output = kill_and_resume("killed.proofs", START);
    assert_eq!(output, format!("{START}\t-14\t-10\t8\t-2\t-8\t4\n"));
}

#[test]
fn a_complete_format_3_file_needs_no_new_proofs() {
    let positions = |text: &str| {
        BTreeSet::from_iter(text.lines().map(|it| it.split('\t').next().unwrap().to_owned()))
    };
    scratch("sample.proofs", SAMPLE);
    // With tables this small, a search would add large proofs of its own.
    let output = answer("solve --best --cold --keep sample.proofs --memory 27M", START);
    assert_eq!(output, format!("{START}\t8\n"));
    assert_eq!(positions(&read_scratch("sample.proofs")), positions(SAMPLE));
}

#[test]
fn a_finished_solve_needs_no_search_with_other_table_sizes() {
    let position = "<6,1,0,6,0,7,7,7,7,7,6,6,6,6,6>n";
    scratch("finished.proofs", &format!("{HEADING}{}", DataFile::SixSeeds.lines()));
    let output = answer("solve --best --cold --keep finished.proofs --memory 27M", position);
    assert_eq!(output, format!("{position}\t-2\n"));
    // Any test would add a line, even one that the transposition table answers at once.
    assert_eq!(
        read_scratch("finished.proofs").lines().skip(1).count(),
        DataFile::SixSeeds.lines().lines().count()
    );
}

#[test]
fn a_file_is_read_in_any_encoding_or_concatenated_and_survives_being_rewritten() {
    let text = format!("{HEADING}{FALSE_BOUND}");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let joined = format!("{HEADING}\n{windows}");
    let cut = format!("{HEADING}{}{text}", &FALSE_BOUND[..9]);
    for bytes in [text.as_bytes(), windows.as_bytes(), &wide, joined.as_bytes(), cut.as_bytes()] {
        fs::write(scratch_path("saved.proofs"), bytes).unwrap();
        assert_eq!([late_margin("saved.proofs"), late_margin("saved.proofs")], ["18", "18"]);
    }
}

#[test]
fn a_last_line_with_no_newline_is_ignored() {
    scratch("half.proofs", &format!("{HEADING}{}", FALSE_BOUND.trim_end()));
    assert_eq!([late_margin("half.proofs"), late_margin("half.proofs")], ["2", "2"]);
}

#[test]
fn an_invalid_file_is_rejected_with_the_reason_and_left_unchanged() {
    let denial = FALSE_BOUND.replace("-18", "0");
    for (content, flags, cause) in [
        ("milk\neggs\n".to_owned(), "", "not a file of proofs"),
        (HEADING.to_owned(), " --capture empty", "are for --sowing single --capture standard"),
        (HEADING.replace('3', "4"), "", "a later kalah"),
        (format!("{HEADING}{LATE}\t1\t1\n"), "", "line 2: not a position with empty stores"),
        (format!("{HEADING}{}", FALSE_BOUND.replace("-18", "-17")), "", "line 2: not a position"),
        (format!("{HEADING}{FALSE_BOUND}{denial}"), "", "line 3 denies an earlier one"),
    ] {
        let errors = rejection("bad.proofs", &content, flags);
        assert!(errors.contains(cause) && errors.contains("bad.proofs"), "{errors}");
    }
    assert!(run("solve --keep no-folder/a.proofs", "").2.contains("cannot write"));
}

#[test]
fn the_positions_of_a_best_line_are_saved_with_their_exact_margins() {
    scratch("line.proofs", "");
    answer("solve --best --line --keep line.proofs", LATE);
    let kept = read_scratch("line.proofs");
    let fields = kept.lines().skip(1).map(|it| Vec::from_iter(it.split('\t')));
    let exact = Vec::from_iter(fields.filter(|it| it[1] == it[2]));
    assert!(exact.len() > 5, "{kept}");
    for entry in exact {
        assert_eq!(answer("solve --best", entry[0]), format!("{}\t{}\n", entry[0], entry[1]));
    }
}

#[test]
fn the_start_of_a_best_line_is_saved_even_if_it_is_in_the_atlas() {
    scratch("known.proofs", "");
    answer("solve --best --line --keep known.proofs", START);
    assert!(read_scratch("known.proofs").contains("<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>\t8\t8\n"));
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_to_the_file_is_followed() {
    scratch("target.proofs", "");
    _ = fs::remove_file(scratch_path("link.proofs"));
    std::os::unix::fs::symlink("target.proofs", scratch_path("link.proofs")).unwrap();
    late_margin("link.proofs");
    assert!(read_scratch("target.proofs").lines().count() > 1);
}

#[test]
fn a_file_in_use_by_another_solve_is_rejected() {
    scratch("shared.proofs", "");
    let mut first = spawn(&["solve", "--keep", "shared.proofs"]);
    wait_for_lines(&mut first, "shared.proofs", 1);
    assert!(rejection("shared.proofs", HEADING, "").contains("another kalah"));
    assert_eq!(outcome(first).0, 0);
    assert_eq!(late_margin("shared.proofs"), "2");
}

#[test]
fn reorder_gives_a_different_proof_of_the_same_margin() {
    scratch("reordered.proofs", "");
    let output = answer("solve --best --cold --reorder --keep reordered.proofs", START);
    assert_eq!(output, format!("{START}\t8\n"));
    assert!(run("solve --reorder", START).2.contains("--cold"));
    scratch("ordered.proofs", "");
    answer("solve --best --cold --keep ordered.proofs", START);
    assert_ne!(read_scratch("reordered.proofs"), read_scratch("ordered.proofs"));
}
