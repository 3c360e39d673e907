//! The `kalah` command under a limit on its memory.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::kalah::*;

/// A position that needs the largest tables, but whose only move ends the game.
const ONE_BIG_PIT: &str = "<6,0,0,1,0,0,0,0,0,0,0,0,0,71,0>";

/// Runs the command under a memory limit. Returns `Err` with the message if it reports too little
/// memory, and panics if it fails in any other way.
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
fn too_little_memory_gives_an_error_and_no_panic_at_every_limit() {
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
fn the_suggested_memory_setting_works() {
    let solve = |limit, memory: &str| {
        within(limit, &format!("solve --best --threads 1 --memory {memory}"), ONE_BIG_PIT)
    };
    assert_eq!(solve(195, "150M"), Ok(()));
    assert_eq!(solve(49, "27M"), Ok(()));
    let error = solve(70, "2G").unwrap_err();
    let advised = error.split("give --memory ").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(solve(70, advised), Ok(()));
    assert!(!solve(20, "27M").unwrap_err().contains("--memory"));
}
