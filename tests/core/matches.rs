//! `kalah match`, between levels and with outside programs.

use crate::kalah::*;

fn points(arguments: &str) -> f64 {
    let output = answer(&format!("match {arguments}"), "");
    output.trim_end().rsplit('\t').next().unwrap().trim_end_matches('%').parse().unwrap()
}

const QUICK_PAIRS: [&str; 3] = ["classic beginner", "strong classic", "expert strong"];

/// Why a match against this program ends at once.
fn complaint(program: &str, time_limit: &str) -> String {
    let program = format!("run:{program}");
    let (status, output, errors) =
        outcome(spawn(&["match", "classic", &program, "--time-limit", time_limit]));
    assert_eq!((status, output.as_str()), (1, ""), "{errors}");
    assert!(errors.contains(&program), "{errors}");
    errors
}

#[test]
fn each_quick_level_takes_seventy_percent_from_the_one_below() {
    for pair in QUICK_PAIRS {
        assert!(points(pair) >= 70.0, "{pair}");
    }
}

#[test]
fn each_quick_level_takes_sixty_five_percent_in_avalanche_and_without_captures() {
    for rules in ["--sowing avalanche", "--capture none"] {
        for pair in QUICK_PAIRS {
            assert!(points(&format!("{pair} {rules} --games 1000")) >= 65.0, "{pair} {rules}");
        }
    }
}

#[test]
fn a_program_can_take_a_seat() {
    let program = format!("run:'{KALAH}' move --level expert --rng 1");
    let (status, output, errors) =
        outcome(spawn(&["match", &program, "beginner", "--games", "10", "--time-limit", "60"]));
    assert_eq!(status, 0, "{errors}");
    assert!(output.ends_with(&format!("{program}\tbeginner\t10\t0\t0\t100.0%\n")), "{output}");
}

#[test]
fn a_program_that_fails_is_told_how() {
    assert!(complaint("no-such-program", "60").contains("cannot be started"));
    assert!(complaint(&format!("'{KALAH}' --version"), "60").contains("a tab and a pit"));
    // It refuses each position, and waits for the next.
    assert!(complaint(&format!("'{KALAH}' replay"), "0.2").contains("no answer to <6,"));
    assert!(complaint(&format!("'{KALAH}' solve --memory 1"), "60").contains("ended without"));
}

#[test]
#[cfg(unix)]
fn an_illegal_move_is_named() {
    assert!(complaint("sh -c 'while read p; do echo 1; done'", "60").contains("pit 1 is empty"));
    let stale = format!(r#"sh -c 'while read p; do printf "{LATE}\t1\n"; done'"#);
    assert!(complaint(&stale, "60").contains("another position"));
}
