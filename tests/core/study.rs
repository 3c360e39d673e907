//! Tests of the reducers for lessons, the analysis board, replays and the daily puzzle.

use mancala::{
    coach::{
        analysis::{Analysis, Plan, PlanStatus},
        lessons::{self, COUNT_THE_ENDING, OPEN_WITH_THREE},
        search::{Reviewer, TryJudge},
    },
    links::{
        pasted::Pasted,
        route::{Pick, Replay, Viewpoint},
    },
    record::progress::{Milestone, Progress},
    rules::{GameType, Pit, Side, Variant},
    study::{
        daily::{self, PuzzleKey},
        exercise::Problem,
        lesson::{Lesson, LessonAction, Prompt},
        replay::{Line, ReplayAction, ReplayState},
        variation::{Variation, VariationAction},
    },
};

use crate::support::*;

#[test]
fn a_lesson_prompts_each_move_of_its_line_and_starts_every_step_afresh() {
    let mut lesson = Lesson::at(GameType::Kalah, 0);
    lesson.reduce(LessonAction::Back);
    for (step, &diagram) in lessons::lesson(GameType::Kalah).iter().enumerate() {
        assert_eq!((lesson.step(), lesson.is_untouched()), (step, true));
        // The first step only states the goal, and rings the player's store.
        assert_eq!(matches!(Prompt::of(diagram, lesson.game()), Prompt::Begin(_)), step > 0);
        assert!(!lesson.picture().strokes.is_empty());
        while let Some(pit) = Prompt::of(diagram, lesson.game()).pit() {
            assert!(Pit::ALL.iter().all(|&it| lesson.allows(it) == (it == pit)));
            assert!(!lesson.picture().strokes.is_empty());
            lesson.reduce(LessonAction::Play(pit));
        }
        assert_eq!(Prompt::of(diagram, lesson.game()), Prompt::Done);
        lesson.reduce(LessonAction::Next);
    }
    assert!(lesson.is_at_last_step());
    assert_eq!(Lesson::at(GameType::Kalah, usize::MAX), lesson);
}

#[test]
fn a_diagram_never_plays_the_other_side_and_can_be_reset() {
    let mut lesson = Lesson::of(OPEN_WITH_THREE);
    lesson.reduce(LessonAction::Play(pit(1)));
    lesson.reduce(LessonAction::Play(pit(2)));
    assert_eq!(lesson.game().notation(), "1");
    assert_eq!(Prompt::of(OPEN_WITH_THREE, lesson.game()), Prompt::OffLine);
    assert_eq!(lesson.engine_request().map(|it| (it.game, it.tried)), Some((game(""), pit(1))));
    lesson.reduce(LessonAction::Reset);
    assert!(lesson.is_untouched());
}

#[test]
fn another_move_on_a_tip_shows_the_board_and_picture_of_its_remark() {
    let mut lesson = Lesson::of(COUNT_THE_ENDING);
    lesson.reduce(LessonAction::Play(pit(6)));
    let mut engine = small_engine(Variant::Standard);
    let start = COUNT_THE_ENDING.start().position();
    let judged_try = TryJudge::new(start, pit(6), None, &mut engine).unwrap().finish(&mut engine);
    lesson.reduce(LessonAction::Explain(Box::new(judged_try.clone())));
    assert_eq!(lesson.picture(), judged_try.remark().unwrap().picture);
    assert!(lesson.picture().belongs_on(lesson.displayed_game().position()));
    lesson.reduce(LessonAction::Reset);
    assert!(lesson.judged_try().is_none() && lesson.allows(pit(1)));
}

fn play(variation: &mut Variation, number: u8, best_turn: Option<&Plan>) {
    variation.reduce(VariationAction::Play { pit: pit(number), best_turn: best_turn.cloned() });
}

#[test]
fn a_variation_keeps_its_line_until_another_move_is_played() {
    let mut variation = Variation::new(game("3625").into());
    variation.reduce(VariationAction::GoTo(1));
    play(&mut variation, 6, None);
    assert_eq!((variation.line(), variation.at()), (&game("3625"), 2));
    play(&mut variation, 1, None);
    assert_eq!((variation.line(), variation.game()), (&game("361"), game("361")));
    variation.reduce(VariationAction::GoTo(99));
    assert_eq!(variation.at(), 3);
}

#[test]
fn each_edit_of_a_variation_can_be_undone_in_turn() {
    let mut variation = Variation::new(game("3625").into());
    variation.reduce(VariationAction::GoTo(2));
    let pasted = variation.read_pasted("2 0 5 1 3 2 12 1 4 0 3 2 4 9").unwrap();
    let mut earlier = Vec::new();
    for edit in [
        VariationAction::SetVariant(Variant::Avalanche),
        VariationAction::Restart,
        VariationAction::Load(pasted.clone()),
        VariationAction::Reread(pasted.reading.unwrap().others().next().unwrap()),
    ] {
        earlier.push(variation.clone());
        variation.reduce(edit);
        assert_ne!(variation.game(), earlier.last().unwrap().game());
    }
    assert_eq!(earlier[2].game().variant(), Variant::Avalanche);
    while let Some(expected) = earlier.pop() {
        variation.reduce(VariationAction::UndoEdit);
        assert_eq!(variation, expected);
    }
    assert!(!variation.can_undo_edit());
}

#[test]
fn the_editor_shows_the_reader_as_south_and_returns_the_same_board() {
    let opened = Pasted { viewpoint: Viewpoint::of(Side::North), ..game("36").into() };
    let mut variation = Variation::new(opened);
    let edited = variation.draft().game().unwrap();
    assert_eq!(edited.position(), game("36").position().mirrored());
    variation.reduce(VariationAction::Edit(edited));
    assert_eq!(variation.game().position(), game("36").position());
    assert_eq!(variation.viewpoint().you, Side::North);
}

#[test]
fn a_turn_that_is_being_followed_keeps_its_numbers() {
    let best_turn = Plan { steps: vec![pit(3), pit(6)], stored: 2, status: PlanStatus::Best(8) };
    let mut variation = Variation::new(game("").into());
    let unknown = Analysis::default();
    play(&mut variation, 3, Some(&best_turn));
    let guide = variation.guide(&unknown).unwrap();
    assert_eq!((guide.done, guide.next_pit()), (1, Some(pit(6))));
    let mut followed = variation.clone();
    play(&mut followed, 6, None);
    assert_eq!(followed.finished_turn(), Some((Side::South, 2)));
    assert_eq!(followed.draft().to_move, Side::South, "the next board is for the same player");

    play(&mut variation, 5, None);
    assert_eq!(variation.finished_turn(), None);
    assert_eq!(variation.guide(&unknown), None);
}

#[test]
fn a_replay_shows_a_mistake_before_it_is_made_and_then_either_line() {
    let thrown = COUNT_THE_ENDING.start().then(&[pit(6)]);
    let mut engine = small_engine(Variant::Standard);
    let review = Reviewer::new(&thrown, &mut engine).finish(&mut engine);
    let mut state =
        ReplayState::new(Replay { game: thrown.clone(), ..Replay::of(&session(1, ""), true) });
    let story_moment = state.moment(&review).unwrap();
    // The last move is a blunder, so the final position gets an extra step after it.
    assert_eq!(state.last_step(Some(&review)), 2);
    state.reduce(ReplayAction::GoTo(99));
    assert_eq!((state.replay.at, state.moment(&review)), (2, None));
    assert_eq!(state.displayed_game(None), thrown);
    state.reduce(ReplayAction::GoTo(1));
    assert_eq!(state.next_stop(&review), 2);
    let moment = state.moment(&review).unwrap();
    assert_eq!((state.displayed_game(Some(&moment)), &moment), (thrown.until(0), &story_moment));
    for (line, first) in [(Line::Better, 1), (Line::Played, 6)] {
        state.reduce(ReplayAction::ShowLine(line));
        assert_eq!(state.displayed_game(Some(&moment)).pits()[0], pit(first));
        assert_eq!(state.moment(&review).unwrap().remark.pit, pit(first));
    }
    state.reduce(ReplayAction::Retry(0));
    let problem = Problem::Mistake { before: thrown.until(0), played: pit(6) };
    assert_eq!((state.retried_index(), state.problem(0), state.line), (Some(0), problem, None));
    state.reduce(ReplayAction::StopRetrying);
    assert_eq!((state.retried_index(), state.index()), (None, Some(0)));
}

#[test]
fn midnight_replaces_a_daily_puzzle_only_if_it_is_solved_or_older_than_yesterday() {
    let mut progress = Progress::default();
    let key = PuzzleKey::new(game("").position(), Some(10), 10, &progress);
    assert_eq!(daily::link_to(10, 10, &progress), Pick::Day(10), "not the newcomer's warm-up");
    progress.solve(daily::warm_up().id());
    assert_eq!(daily::link_to(10, 10, &progress), Pick::Daily);
    assert_eq!([11, 12].map(|today| key.as_of(today).day), [Some(10), None]);
    key.record(Milestone::Missed, &mut progress);
    assert_eq!(daily::link_to(10, 10, &progress), Pick::Day(10));
    assert_eq!(daily::day_after_midnight(10, 10, 11, &progress), 10);
    assert_eq!(daily::day_after_midnight(10, 10, 12, &progress), 12);
    key.record(Milestone::Solved, &mut progress);
    assert!(key.is_solved(&progress) && PuzzleKey::of(game("").position()).is_solved(&progress));
    assert_eq!(daily::day_after_midnight(10, 10, 11, &progress), 11);
    assert_eq!(daily::day_after_midnight(3, 10, 11, &progress), 3);
}
