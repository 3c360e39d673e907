//! Tests of game reviews: verdicts, stories and accuracy.

use std::{cmp::Ordering, collections::HashSet};

use fastrand::Rng;
use mancala::{
    coach::{
        accuracy::{TYPICAL_ACCURACY, nearest_level},
        idea::Idea,
        lessons::COUNT_THE_ENDING,
        reason::Reason,
        report::{Mistake, Report},
        review::Review,
        search::Reviewer,
        story::{Plot, Story},
        value::Value,
        verdict::Grade,
    },
    engine::{
        Engine,
        data::{samples::plausible_game, store::EngineData},
        search::root::Goal,
        tables::size::Size,
    },
    links::route::Replay,
    rules::{Game, GameType, Rules, Seeds, Side, Variant},
    study::{
        highlights::MomentKind,
        replay::{ReplayAction, ReplayState},
    },
    words::{Players, coach as words},
    worker::{jobs::JobRunner, kalah::KalahJobs, protocol::ReviewGame},
};

use crate::{coach_support::check_remark, kalah::answer, support::*, worker::ask};

fn players() -> Players {
    Players::you_against(Side::South, "Computer")
}

fn review(game: &Game) -> Review {
    let mut engine = small_engine(game.variant());
    Reviewer::new(game, &mut engine).finish(&mut engine)
}

/// The part of a game from move `from` onwards, which is quicker to prove than the full game.
fn end_of(whole: &Game, from: usize) -> Game {
    let start = whole.until(from).position();
    Game::set_up(start, whole.variant()).then(&whole.pits()[from.min(whole.pits().len())..])
}

#[test]
fn a_review_agrees_with_the_solver() {
    let ending = end_of(&game(LOST), 20);
    let review = review(&ending);
    let mut engine = small_engine(Variant::Standard);
    for (played, (_, verdict)) in ending.history().zip(review.verdicts()) {
        let root = engine.solve(played.before, Goal::Everything);
        let best_margin = root.margin(root.best_lower_bound());
        let played_margin = root.margin(root.candidate(played.pit).unwrap().low);
        assert_eq!(
            (verdict.best, verdict.kept),
            (Value::Proven(best_margin), Value::Proven(played_margin))
        );
        assert_eq!(
            verdict.grade() == Some(Grade::Blunder),
            best_margin.signum() != played_margin.signum()
        );
        let best = root
            .candidates()
            .iter()
            .filter(|it| it.low == root.best_lower_bound() && best_margin > played_margin);
        assert_eq!(
            verdict.explanation.iter().flat_map(|it| it.better.clone()).collect::<HashSet<_>>(),
            best.map(|it| it.pit).collect()
        );
    }
    assert_eq!(review.graph(Side::South).last(), Some(&Value::Proven(-4)));
    assert_eq!(review.graph(Side::North).last(), Some(&Value::Proven(4)));
    assert_eq!(review.report(&game(WON), Side::South), Report::default());
}

#[test]
fn a_result_proven_early_agrees_with_the_margin_proven_later() {
    let ending = end_of(&game(LOST), 12);
    let mut engine = small_engine(Variant::Standard);
    let mut reviewer = Reviewer::new(&ending, &mut engine);
    reviewer.step(&mut engine);
    let early = reviewer.review().clone();
    let exact = reviewer.finish(&mut engine);
    let results = early.verdicts().filter(|(_, it)| it.is_result_proven && !it.cost().is_proven());
    let mut checked = 0;
    for (index, verdict) in results {
        let known = exact.verdict(index).unwrap();
        assert_eq!(verdict.best.best_guess().signum(), known.best.proven().unwrap().signum());
        assert_eq!(verdict.kept.best_guess().signum(), known.kept.proven().unwrap().signum());
        checked += 1;
    }
    assert!(checked > 5, "{checked}");
}

#[test]
fn in_every_variant_the_turning_point_is_the_losers_move_and_minor_costs_are_not_marked() {
    let mut rng = Rng::with_seed(20);
    let mut unmarked = 0;
    for variant in KALAH_VARIANTS {
        for _ in 0..8 {
            let whole = plausible_game(Rules::of(Seeds::STANDARD, variant, Side::South), &mut rng);
            let from = whole.history().position(|it| it.before.seeds_in_play() <= 22);
            let game = end_of(&whole, from.unwrap_or(usize::MAX));
            let review = review(&game);
            let Some(story) = Story::of(&review, None) else { continue };
            assert!(story.is_final(&review));
            if let Plot::OwnError(index) = story.plot {
                assert!(game.position().lead(story.side) <= 0);
                assert_eq!(story.turning_move(), Some(index));
                let turn = review.verdict(index).unwrap();
                assert!(turn.side == story.side && turn.explanation.is_some());
                let result = |it: &Value| it.proven().unwrap().signum();
                let graph = review.graph(story.side);
                assert!(result(&graph[index]) > result(&graph[index + 1]));
                assert!(
                    graph[index + 1..].iter().all(|it| result(it) == result(&graph[index + 1]))
                );
            }
            let praised = story.praised_move.map(|index| review.verdict(index).unwrap());
            assert!(praised.is_none_or(|it| it.side == story.side && it.best == it.kept));
            for (_, verdict) in review.verdicts().filter(|(_, it)| it.best != it.kept) {
                let is_minor = verdict.was_decided || verdict.cost().best_guess() < 6;
                if is_minor && !verdict.changes_result() {
                    assert_eq!(words::review::mark(verdict), None);
                    unmarked += 1;
                }
            }
        }
    }
    assert!(unmarked > 20, "{unmarked}");
}

#[test]
fn the_story_and_the_report_name_the_move_and_its_idea() {
    let thrown = COUNT_THE_ENDING.start().with_moves("6").unwrap();
    let review = review(&thrown);
    let story = Story::of(&review, Some(Side::South)).unwrap();
    assert_eq!(words::story::plot(&players(), &story, &review), "You missed a win at move 1.");
    let theirs = Story::of(&review, Some(Side::North)).unwrap();
    assert_eq!((theirs.plot, theirs.turning_move()), (Plot::OpponentError(0), None));
    let mistakes = vec![Mistake { index: 0, idea: Idea::StarveThem, visible: true }];
    assert_eq!(review.report(&thrown, Side::South), Report { accuracy: None, mistakes });
}

#[test]
fn a_game_that_was_never_ahead_still_has_a_move_to_learn_from() {
    let start = position("<6,2,19,1,2,2,1,9,3,1,0,3,1,2,2>");
    let lost = Game::set_up(start, Variant::Standard).with_moves("1").unwrap();
    let story = Story::of(&review(&lost), Some(Side::South)).unwrap();
    assert_eq!(
        (story.plot, story.turning_move()),
        (Plot::ResultUnchanged(Ordering::Less), Some(0))
    );
}

#[test]
fn only_a_mistake_that_counting_can_find_is_used_for_practice() {
    let is_visible = |game: Game| review(&game).report(&game, Side::South).mistakes[0].visible;
    let open_pile = position("<6,9,11,4,3,6,0,0,0,3,0,2,0,5,5>");
    assert!(is_visible(Game::set_up(open_pile, Variant::Standard).with_moves("1").unwrap()));
    // The best first move wins by 8 and pit 1 loses by 14, but the stores show that only much
    // later.
    assert!(!is_visible(game("1")));
}

#[test]
fn a_six_seed_game_gets_a_probable_turning_point() {
    let lost = game_with_rules(6, Variant::Standard, "142552165461254354112546");
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    let review = Reviewer::new(&lost, &mut engine).finish(&mut engine);
    let story = Story::of(&review, Some(Side::South)).unwrap();
    let turn = review.verdict(story.turning_move().unwrap()).unwrap();
    assert!(turn.side == Side::South && turn.explanation.is_some() && turn.grade().is_none());
    assert!(words::story::plot(&players(), &story, &review).contains("probably"));
}

#[test]
#[ignore = "reviews a six-seed game twice, with the full budget"]
fn looking_deeper_continues_the_first_review_and_proves_more() {
    let rules = Rules::of(Seeds::new(6).unwrap(), Variant::Standard, Side::South);
    // This game was chosen because its first review leaves moves that a deeper one can prove.
    let game = plausible_game(rules, &mut Rng::with_seed(2));
    let mut worker = JobRunner::new(KalahJobs::new(EngineData::built_in()));
    let [first, deeper] = [0, 1].map(|depth| {
        let mut last = ask(&mut worker, ReviewGame { game: game.clone(), depth });
        while !last.1 {
            last = ask(&mut worker, ReviewGame { game: game.clone(), depth });
        }
        last.0.unwrap()
    });
    assert_eq!((first.depth, deeper.depth), (0, 1));
    assert!(deeper.unproven() < first.unproven());
}

#[test]
fn an_early_win_that_is_thrown_away_in_avalanche_is_proven() {
    let lost = game_with_rules(4, Variant::Avalanche, "533165146431634263525646246536364624156");
    let mut engine = Engine::new(Variant::Avalanche, Size::WORKER);
    let review = Reviewer::new(&lost, &mut engine).finish(&mut engine);
    let story = Story::of(&review, Some(Side::South)).unwrap();
    assert_eq!(words::story::plot(&players(), &story, &review), "You missed a win at move 3.");
}

#[test]
fn an_estimate_gives_no_grade_and_no_mistake_to_practise() {
    let unprovable = game_with_rules(6, Variant::EmptyCapture, "16241623");
    let review =
        Reviewer::new(&unprovable, &mut small_engine(unprovable.variant())).review().clone();
    assert!(review.verdicts().any(|(_, it)| it.cost().best_guess() > 0));
    assert_eq!(review.report(&unprovable, Side::South), Report::default());
    assert!(review.graph(Side::South).iter().all(|it| !it.is_proven()));
    for (_, verdict) in review.verdicts() {
        assert_eq!(words::review::label(verdict), Some("Not proven"));
    }
}

#[test]
fn a_review_does_not_treat_an_estimated_best_move_as_proven() {
    let review = review(&game("525416535445652112624336456156"));
    let third = review.verdict(2).unwrap();
    assert_eq!((third.kept, third.best), (Value::Proven(-4), Value::Proven(-2)));
}

#[test]
fn only_best_play_scores_100() {
    let mut engine = small_engine(Variant::Standard);
    let mut game = end_of(&game(LOST), 20).until(0);
    let mut has_slipped = false;
    while let Some(side) = game.position().to_move() {
        let root = engine.solve(game.position(), Goal::Everything);
        let by =
            |loss| root.candidates().iter().find(|it| it.low + loss == root.best_lower_bound());
        let slip = by(1).filter(|_| side == Side::North && !has_slipped);
        has_slipped |= slip.is_some();
        game.play(slip.or(by(0)).unwrap().pit).unwrap();
    }
    let review = review(&game);
    assert_eq!(review.accuracy(Side::South), Some(100));
    assert!(matches!(review.accuracy(Side::North), Some(80..100)));
    let levels = |game| [100, 99, 55, 5].map(|accuracy| nearest_level(accuracy, game).word());
    assert_eq!(levels(GameType::Kalah), ["master", "expert", "apprentice", "gentle"]);
    assert_eq!(levels(GameType::Oware), ["master", "master", "classic", "beginner"]);
}

#[test]
fn a_game_lost_before_the_first_move_gives_no_accuracy() {
    let accuracy = |stores: &str| {
        let start = position(&format!("<6,{stores},2,1,2,1,2,1,1,2,1,2,1,2>"));
        let mut game = Game::set_up(start, Variant::Standard);
        while let Some(pit) = game.position().legal_moves().next() {
            game = game.then(&[pit]);
        }
        review(&game).accuracy(Side::South)
    };
    assert!(accuracy("6,24").is_some());
    assert_eq!(accuracy("5,25"), None);
}

#[test]
#[ignore = "plays and reviews 12 games at every level"]
fn accuracy_is_low_for_random_play_and_ranks_the_levels_in_order() {
    let table = answer("coach accuracy --games 12", "");
    let means = Vec::from_iter(rows(&table).map(|row| row[2].parse::<f64>().unwrap()));
    let [random, rightmost, levels @ ..] = &means[..] else { panic!("{table}") };
    assert!(*random < 40.0 && *rightmost < 60.0, "{table}");
    assert!(levels.is_sorted_by(|lower, higher| lower < higher), "{table}");
    for (&mean, (level, _)) in levels.iter().zip(TYPICAL_ACCURACY) {
        assert_eq!(nearest_level(mean as u8, GameType::Kalah), level, "{table}");
    }
}

/// The reason given for the mistake that the game's story presents as its lesson.
fn story_reason(game: &Game) -> Reason {
    let review = review(game);
    let lesson = Story::of(&review, None).unwrap().lesson.unwrap();
    review.verdict(lesson).unwrap().explanation.as_ref().unwrap().advice.reason
}

#[test]
fn a_better_move_that_captures_at_once_is_never_called_deep() {
    let lost = game("363124451446336142614635646352623112");
    assert_eq!(story_reason(&end_of(&lost, 19)), Reason::GoesRound);
}

#[test]
fn a_free_turn_is_not_blamed_for_feeding_that_the_player_never_did() {
    let lost = game_with_rules(3, Variant::Standard, "4123534165253341456643123526");
    assert!(!matches!(story_reason(&lost), Reason::FeedsLess | Reason::StaysHome));
}

#[test]
fn every_remark_of_a_review_is_shown_on_the_board_that_its_picture_belongs_on() {
    let mut moments = 0;
    for variant in KALAH_VARIANTS {
        let mut engine = small_engine(variant);
        for random_seed in 0..12 {
            let game = played_out(game_with_rules(2, variant, ""), random_seed);
            let review = Reviewer::new(&game, &mut engine).finish(&mut engine);
            let replay =
                Replay { game: game.clone(), level: None, ..Replay::of(&session(1, ""), true) };
            let mut state = ReplayState::new(replay);
            for place in 0..=state.last_step(Some(&review)) {
                state.reduce(ReplayAction::GoTo(place));
                let Some(moment) = state.moment(&review) else { continue };
                let board = state.displayed_game(Some(&moment)).position();
                match moment.kind {
                    // A question's picture is not drawn, because it would give the answer away.
                    MomentKind::Question => assert_eq!(board, game.until(moment.index).position()),
                    _ => assert!(moment.remark.picture.belongs_on(board)),
                }
                check_remark(game.until(moment.index).position(), variant, &moment.remark);
                moments += 1;
            }
            assert_eq!(state.displayed_game(state.moment(&review).as_ref()), game);
        }
    }
    assert!(moments > 100, "{moments}");
}
