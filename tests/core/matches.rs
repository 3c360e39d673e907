//! `kalah match`, between levels and with external programs.

use crate::{
    kalah::*,
    support::{game, rows},
};

/// Runs a match, and returns the first player's percentage of the points.
fn points(arguments: &str) -> f64 {
    let output = answer(&format!("match {arguments}"), "");
    output.trim_end().rsplit('\t').next().unwrap().trim_end_matches('%').parse().unwrap()
}

const QUICK_PAIRS: [&str; 3] = ["classic beginner", "strong classic", "expert strong"];
const LOWEST_PAIRS: [&str; 3] = ["beginner gentle", "apprentice beginner", "classic apprentice"];

/// Checks that the program forfeits a one-game match, and returns the error output.
fn forfeit_message(program: &str, time_limit: &str) -> String {
    let program = format!("run:{program}");
    let arguments = ["match", "classic", &program, "--time-limit", time_limit, "--games", "1"];
    let (status, output, errors) = outcome(spawn(&arguments));
    assert!(status == 1 && output.ends_with("\t1\t0\t0\t100.0%\n"), "{output}{errors}");
    assert!(errors.contains(&program), "{errors}");
    errors
}

#[test]
fn classic_strong_and_expert_each_score_70_percent_against_a_lower_level() {
    for pair in QUICK_PAIRS {
        assert!(points(pair) >= 70.0, "{pair}");
    }
}

#[test]
fn the_careful_stand_in_scores_under_20_percent_against_expert_from_the_usual_start() {
    assert!(points("careful expert --games 300 --opening 0 --keep-sides") < 20.0);
}

#[test]
fn levels_up_to_classic_score_60_percent_against_the_one_below() {
    for pair in LOWEST_PAIRS {
        assert!(points(pair) >= 60.0, "{pair}");
    }
}

#[test]
fn strong_and_expert_beat_classic_in_avalanche_and_without_captures() {
    for rules in ["--sowing avalanche", "--capture none"] {
        for level in ["strong", "expert"] {
            let points = points(&format!("{level} classic {rules} --games 50"));
            assert!(points >= 60.0, "{level} {rules}: {points}");
        }
    }
}

#[test]
#[ignore = "calibration: plays 6,000 games"]
fn classic_strong_and_expert_each_score_65_percent_in_avalanche_and_without_captures() {
    for rules in ["--sowing avalanche", "--capture none"] {
        for pair in QUICK_PAIRS {
            assert!(points(&format!("{pair} {rules} --games 1000")) >= 65.0, "{pair} {rules}");
        }
    }
}

#[test]
#[ignore = "calibration: plays 48,000 games"]
fn levels_up_to_classic_score_60_percent_against_the_one_below_under_every_rule() {
    for rules in ["--capture standard", "--capture empty", "--capture none", "--sowing avalanche"] {
        for seeds in 3..=6 {
            for pair in LOWEST_PAIRS {
                let points = points(&format!("{pair} {rules} --seeds {seeds} --games 1000"));
                assert!(points >= 60.0, "{pair} {rules} {seeds}: {points}");
            }
        }
    }
}

#[test]
fn a_stand_in_that_moves_first_wins_about_half_against_its_own_level() {
    for (pair, wanted) in [("random gentle", 450..=650), ("casual apprentice", 450..=550)] {
        let output = answer(&format!("match {pair} --games 1000 --opening 0 --keep-sides"), "");
        let wins: u32 = rows(&output).next().unwrap()[2].parse().unwrap();
        assert!(wanted.contains(&wins), "{output}");
    }
}

#[test]
#[ignore = "calibration: plays 2,400 games, some against Master"]
fn each_stand_in_settles_where_it_wins_between_a_third_and_two_thirds() {
    let output = answer("ladder --players 40", "");
    assert_eq!(rows(&output).count(), 3);
    for row in rows(&output) {
        let won: f64 = row[2].trim_end_matches('%').parse().unwrap();
        assert!((33.4..66.6).contains(&won), "{output}");
    }
}

#[test]
#[ignore = "calibration: plays 100 games against Master"]
fn master_scores_65_percent_against_expert() {
    let points = points("master expert --games 100");
    assert!(points >= 65.0, "{points}");
}

#[test]
fn an_external_program_can_play_a_match() {
    let program = format!("run:'{KALAH}' move --level expert --rng 1");
    let (status, output, errors) =
        outcome(spawn(&["match", &program, "beginner", "--games", "10", "--time-limit", "60"]));
    assert_eq!(status, 0, "{errors}");
    assert!(output.ends_with(&format!("{program}\tbeginner\t10\t0\t0\t100.0%\n")), "{output}");
}

#[test]
fn each_kind_of_program_failure_has_its_own_message() {
    let (status, output, errors) =
        run("match classic run:no-such-program --first north --opening 0 --games 1", "");
    assert!(status == 1 && output.is_empty() && errors.contains("cannot be started"), "{errors}");
    assert!(forfeit_message(&format!("'{KALAH}' --version"), "60").contains("a tab and a pit"));
    // `replay` rejects each position without answering, and waits for the next.
    assert!(forfeit_message(&format!("'{KALAH}' replay"), "0.2").contains("no answer to <6,"));
    assert!(
        forfeit_message(&format!("'{KALAH}' solve --memory 1"), "60").contains("ended without")
    );
}

#[test]
#[cfg(unix)]
fn an_illegal_move_or_a_wrong_position_is_reported() {
    assert!(
        forfeit_message("sh -c 'while read p; do echo 1; done'", "60").contains("pit 1 is empty")
    );
    let stale = format!(r#"sh -c 'while read p; do printf "{LATE}\t1\n"; done'"#);
    assert!(forfeit_message(&stale, "60").contains("another position"));
}

#[test]
#[cfg(unix)]
fn a_program_that_crashes_loses_that_game_and_every_game_is_recorded() {
    // The bot crashes once, on the 40th position that any copy of it receives.
    scratch("questions.txt", "");
    let bot = format!(
        r#"while read p; do echo >> questions.txt; [ $(wc -l < questions.txt) -ge 40 ] && [ ! -s crashed.txt ] && echo yes > crashed.txt && exit; echo "$p" | "{KALAH}" move; done"#
    );
    scratch("bot.sh", &bot);
    scratch("crashed.txt", "");
    let arguments = ["match", "run:sh bot.sh", "beginner", "--games", "8", "--time-limit", "60"];
    let (status, output, errors) =
        outcome(spawn(&[&arguments[..], &["--games-file", "games.tsv"]].concat()));
    assert!(status == 1 && errors.contains("is lost after the moves"), "{errors}");

    let file = read_scratch("games.tsv");
    let games: Vec<_> = rows(&file).collect();
    let bot_won =
        |game: &&Vec<&str>| game[3] == if game[1] == "beginner" { "north" } else { "south" };
    let score: Vec<usize> =
        rows(&output).next().unwrap()[2..5].iter().map(|it| it.parse().unwrap()).collect();
    assert_eq!(
        (games.len(), score.iter().sum(), score[0]),
        (8, 8, games.iter().filter(bot_won).count())
    );
    assert!(games.iter().any(|game| game[5].contains("ended without answering")));
    for row in &games {
        assert_eq!(game(row[4]).position().is_over(), row[5] == "-", "{row:?}");
        assert!(row[5] == "-" || !bot_won(&row), "{row:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_programs_child_processes_are_killed_with_it() {
    // The child inherits standard error, which is read to its end. So if the child survived, its
    // message would be in the output.
    let errors = forfeit_message("sh -c '(sleep 3; echo survived >&2) & wait'", "0.2");
    assert!(!errors.lines().any(|line| line == "survived"), "{errors}");
}
