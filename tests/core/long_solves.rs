//! `kalah solve --keep` and `--reorder`.

use std::{collections::BTreeSet, fs, io::Write, thread};

use mancala::engine::data::bounds;

use crate::kalah::*;

const HEADING: &str = "kalah proofs\t3\t--sowing single --capture standard\n";
const SAMPLE: &str = include_str!("../data/format-3/four-seeds.proofs");
/// What follows pit 5 of [`LATE`]. It is untrue, so an answer shows whether it was taken on trust.
const UNTRUE: &str = "<6,0,0,1,2,2,1,1,1,1,3,4,1,0,1>\t-18\t-18\n";

fn late_margin(file: &str) -> String {
    answer(&format!("solve --best --keep {file}"), LATE).replace(LATE, "").trim().to_owned()
}

fn refusal(file: &str, content: &str, flags: &str) -> String {
    scratch(file, content);
    let (status, output, errors) = run(&format!("solve --keep {file}{flags}"), "");
    assert_eq!((status, output.as_str()), (1, ""));
    assert_eq!(read_scratch(file), content);
    errors
}

fn wait_for_lines(file: &str, count: usize) {
    while read_scratch(file).lines().count() < count {
        thread::yield_now();
    }
}

#[test]
fn a_solve_that_was_killed_goes_on_with_other_threads_and_tables() {
    scratch("killed.proofs", "");
    let mut child = spawn(&["solve", "--cold", "--keep", "killed.proofs"]);
    writeln!(child.stdin.as_ref().unwrap(), "{START}").unwrap();
    wait_for_lines("killed.proofs", 3);
    child.kill().unwrap();
    child.wait().unwrap();
    let output = answer("solve --cold --keep killed.proofs --threads 2 --memory 60M", START);
    assert_eq!(output, format!("{START}\t-14\t-10\t8\t-2\t-8\t4\n"));
}

#[test]
fn the_proofs_of_format_3_leave_nothing_to_prove_again() {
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
fn a_finished_solve_needs_no_search_whichever_move_other_tables_favour() {
    let position = "<6,1,0,6,0,7,7,7,7,7,6,6,6,6,6>n";
    scratch("finished.proofs", &format!("{HEADING}{}", bounds::SIX_SEEDS));
    let output = answer("solve --best --cold --keep finished.proofs --memory 27M", position);
    assert_eq!(output, format!("{position}\t-2\n"));
    // Even a test that the table answers at once adds a line.
    assert_eq!(
        read_scratch("finished.proofs").lines().skip(1).count(),
        bounds::SIX_SEEDS.lines().count()
    );
}

#[test]
fn a_file_is_trusted_however_it_was_saved_and_again_the_next_time() {
    let text = format!("{HEADING}{UNTRUE}");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let joined = format!("{HEADING}\n{windows}");
    let cut = format!("{HEADING}{}{text}", &UNTRUE[..9]);
    for bytes in [text.as_bytes(), windows.as_bytes(), &wide, joined.as_bytes(), cut.as_bytes()] {
        fs::write(scratch_path("saved.proofs"), bytes).unwrap();
        assert_eq!([late_margin("saved.proofs"), late_margin("saved.proofs")], ["18", "18"]);
    }
}

#[test]
fn half_a_line_is_never_trusted() {
    scratch("half.proofs", &format!("{HEADING}{}", UNTRUE.trim_end()));
    assert_eq!([late_margin("half.proofs"), late_margin("half.proofs")], ["2", "2"]);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_the_cause_and_left_as_it_is() {
    let denial = UNTRUE.replace("-18", "0");
    for (content, flags, cause) in [
        ("milk\neggs\n".to_owned(), "", "not a file of proofs"),
        (HEADING.to_owned(), " --capture empty", "are for --sowing single --capture standard"),
        (HEADING.replace('3', "4"), "", "a later kalah"),
        (format!("{HEADING}{LATE}\t1\t1\n"), "", "line 2: not a position with empty stores"),
        (format!("{HEADING}{}", UNTRUE.replace("-18", "-17")), "", "line 2: not a position"),
        (format!("{HEADING}{UNTRUE}{denial}"), "", "line 3 denies an earlier one"),
    ] {
        let errors = refusal("bad.proofs", &content, flags);
        assert!(errors.contains(cause) && errors.contains("bad.proofs"), "{errors}");
    }
    assert!(run("solve --keep no-folder/a.proofs", "").2.contains("cannot write"));
}

#[test]
fn every_position_of_a_best_line_is_kept_with_its_margin() {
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
fn a_best_line_is_kept_from_its_start_though_the_atlas_has_that() {
    scratch("known.proofs", "");
    answer("solve --best --line --keep known.proofs", START);
    assert!(read_scratch("known.proofs").contains("<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>\t8\t8\n"));
}

#[test]
#[cfg(unix)]
fn proofs_go_where_a_link_leads() {
    scratch("target.proofs", "");
    _ = fs::remove_file(scratch_path("link.proofs"));
    std::os::unix::fs::symlink("target.proofs", scratch_path("link.proofs")).unwrap();
    late_margin("link.proofs");
    assert!(read_scratch("target.proofs").lines().count() > 1);
}

#[test]
fn two_solves_do_not_share_a_file() {
    scratch("shared.proofs", "");
    let first = spawn(&["solve", "--keep", "shared.proofs"]);
    wait_for_lines("shared.proofs", 1);
    assert!(refusal("shared.proofs", HEADING, "").contains("another kalah"));
    assert_eq!(outcome(first).0, 0);
    assert_eq!(late_margin("shared.proofs"), "2");
}

#[test]
fn another_order_gives_another_proof_of_the_same_margin() {
    scratch("reordered.proofs", "");
    let output = answer("solve --best --cold --reorder --keep reordered.proofs", START);
    assert_eq!(output, format!("{START}\t8\n"));
    assert!(run("solve --reorder", START).2.contains("--cold"));
    scratch("ordered.proofs", "");
    answer("solve --best --cold --keep ordered.proofs", START);
    assert_ne!(read_scratch("reordered.proofs"), read_scratch("ordered.proofs"));
}
