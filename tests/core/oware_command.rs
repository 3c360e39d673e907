//! The `kalah` command with `--game oware`, and the strength of Oware's levels.

use crate::{kalah::*, support::rows};

const MUST_FEED: &str = "<6,20,20,3,0,0,1,4,0,0,0,0,0,0,0>";

#[test]
fn replay_and_move_follow_owares_rules() {
    assert_eq!(answer("replay --game oware", "6\n"), "<6,0,0,4,4,4,4,4,0,5,5,5,5,4,4>n\n");
    for flags in ["--level gentle", "--level master", "--millis 5"] {
        let output = answer(&format!("move --game oware {flags}"), MUST_FEED);
        assert_eq!(output, format!("{MUST_FEED}\t5\n"));
    }
    let (status, _, errors) = run("replay --game oware", format!("{MUST_FEED}\t1"));
    assert!(status == 1 && errors.contains("must be fed"), "{errors}");
}

#[test]
fn flags_that_do_not_fit_the_game_are_refused_with_the_reason() {
    for (arguments, reason) in [
        ("move --millis 5", "--millis needs --game oware"),
        ("move --game oware --millis 5 --level gentle", "--level master only"),
        ("replay --game oware --capture none", "cannot be changed"),
        ("replay --game bao", "game must be kalah or oware"),
        ("book verify --game oware", "Oware does not use"),
    ] {
        let (status, _, errors) = run(arguments, "");
        assert!(status != 0 && errors.contains(reason), "{arguments}: {errors}");
    }
}

#[test]
fn solve_answers_what_it_can_prove_and_says_when_it_cannot() {
    let chase = "<6,23,23,0,0,0,0,0,1,0,0,0,0,0,1>";
    let (status, output, errors) = run("solve --game oware --line", format!("{START}\n{chase}\n"));
    assert_eq!(output, format!("{chase}\t-\t-\t-\t-\t-\t0\t661122334455\n"));
    assert!(status == 1 && errors.starts_with("line 1: cannot prove this position"), "{errors}");
}

#[test]
fn a_program_that_is_sent_the_moves_can_play_a_match() {
    let program = format!("run:'{KALAH}' move --game oware --moves --level expert --rng 1");
    let flags = ["--game", "oware", "--send-moves", "--games", "4", "--time-limit", "60"];
    let (status, output, errors) =
        outcome(spawn(&[&["match", &program, "gentle"][..], &flags].concat()));
    assert!(status == 0 && output.ends_with("\t4\t0\t0\t100.0%\n"), "{output}{errors}");
}

fn result(pair: &str, flags: &str) -> (u32, f64) {
    let output = answer(&format!("match {pair} --game oware {flags}"), "");
    let row = rows(&output).next().unwrap();
    (row[2].parse().unwrap(), row[5].trim_end_matches('%').parse().unwrap())
}

#[test]
fn each_stand_in_wins_about_half_against_its_own_level() {
    for (pair, wanted) in [("random gentle", 900..=1300), ("casual apprentice", 900..=1100)] {
        for flags in ["--games 2000", "--games 2000 --opening 0 --keep-sides"] {
            let (wins, _) = result(pair, flags);
            assert!(wanted.contains(&wins), "{pair} {flags}: {wins}");
        }
    }
}

#[test]
fn each_level_up_to_expert_scores_60_percent_against_the_one_below() {
    for pair in ["gentle", "beginner", "apprentice", "classic", "strong", "expert"].windows(2) {
        let (_, points) = result(&format!("{} {}", pair[1], pair[0]), "--games 400");
        assert!(points >= 60.0, "{pair:?}: {points}");
    }
}

#[test]
#[ignore = "calibration: plays 10 games against Master"]
fn master_scores_60_percent_against_expert() {
    assert!(result("master expert", "--games 10").1 >= 60.0);
}

#[test]
#[ignore = "builds an endgame table of 15 seeds"]
fn the_network_passes_its_check() {
    assert!(answer("network verify --game oware", "").starts_with("mean error over 500 positions"));
}

#[test]
fn the_puzzles_are_proven_and_a_wrong_one_is_rejected() {
    assert_eq!(answer("puzzles verify --game oware", ""), "puzzles proven: 80\n");
    // This wins at once, but other moves win too.
    scratch("wrong-oware.tsv", "<6,23,14,1,0,2,0,0,2,0,1,3,0,2,0>\t6\toware\ttrivial\t2\n");
    let (status, _, errors) = run("puzzles verify wrong-oware.tsv --game oware", "");
    assert!(status == 1 && errors.contains("the proof gives no puzzle"), "{errors}");
}
