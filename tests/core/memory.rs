//! The command under a limit on its memory.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::kalah::*;

/// It calls for the largest tables, and its one move ends the game.
const ONE_BIG_PIT: &str = "<6,0,0,1,0,0,0,0,0,0,0,0,0,71,0>";

/// `Err` holds the refusal. Any other way of ending fails the test.
fn within(megabytes: usize, arguments: &str, input: &str) -> Result<(), String> {
    let script = format!("ulimit -v {}; echo '{input}' | '{KALAH}' {arguments}", megabytes << 10);
    let output = Command::new("sh").args(["-c", &script]).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    match output.status.code() {
        Some(0) => Ok(()),
        Some(1) if errors.contains("the system refuses") && !errors.contains("panic") => {
            Err(errors)
        }
        status => panic!("{script}: {status:?} {errors}"),
    }
}

#[test]
fn too_little_memory_is_a_plain_refusal_at_every_limit() {
    for (arguments, input) in [
        ("move --level strong", LATE),
        ("move --level master", LATE),
        ("solve --best --threads 2", LATE),
        ("match strong beginner --games 2", ""),
    ] {
        // Much below this, the system cannot even load a debug build with its opening data.
        let outcomes = Vec::from_iter((20..200).step_by(9).map(|it| within(it, arguments, input)));
        assert!(outcomes[0].is_err() && outcomes.last().unwrap().is_ok(), "{arguments}");
    }
}

#[test]
fn advice_on_memory_can_be_followed() {
    let solve = |limit, memory: &str| {
        within(limit, &format!("solve --best --threads 1 --memory {memory}"), ONE_BIG_PIT)
    };
    assert_eq!(solve(195, "150M"), Ok(()));
    assert_eq!(solve(49, "27M"), Ok(()));
    let refusal = solve(70, "2G").unwrap_err();
    let advised = refusal.split("give --memory ").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(solve(70, advised), Ok(()));
    assert!(!solve(20, "27M").unwrap_err().contains("--memory"));
}
