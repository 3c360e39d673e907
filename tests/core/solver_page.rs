//! Tests of the Solver page's reducer: entering a board, following its turn, and entering the next.

use mancala::{
    coach::{analysis::Plan, search::Analyst},
    engine::Engine,
    game::draft::Draft,
    links::{link::Link, route::Route},
    rules::{Game, Side, Variant},
    study::solver::{SolverAction::*, SolverState},
    worker::protocol::{decode, encode},
};

use crate::support::*;

/// Analyses the position as the worker would, and passes the result to the reducer.
fn answer(solver: &mut SolverState, engine: &mut Engine) -> Plan {
    let mut analyst = Analyst::new(solver.turn().unwrap().engine_request().unwrap().position());
    while !analyst.is_done() {
        analyst.step(engine);
    }
    solver.reduce(Answer(analyst.analysis().plan.clone().unwrap()));
    solver.turn().unwrap().plan().unwrap().clone()
}

fn solve(solver: &mut SolverState, game: &Game) {
    let counts = game.position().holes();
    solver.reduce(Edit(Draft { counts, ..solver.entry().unwrap().draft }));
    solver.reduce(Solve);
}

fn from_link(link: &str) -> SolverState {
    let Ok(Link::Page(Route::Solver(game, _))) = Link::parse(link) else { panic!("{link}") };
    SolverState::open(&game)
}

#[test]
fn the_solver_plans_only_the_players_turns_throughout_a_game() {
    let mut engine = small_engine(Variant::Standard);
    let mut solver = from_link("#/solver");
    let mut game = game_with_rules(3, Variant::Standard, "");
    let mut turns = 0;
    while !game.position().is_over() {
        solve(&mut solver, &game);
        assert_eq!(solver.turn().unwrap().game().position(), game.position());
        for pit in answer(&mut solver, &mut engine).steps {
            assert_eq!(solver.turn().unwrap().next_pit(), Some(pit));
            assert_eq!(game.play(pit).unwrap().side, Side::South);
            solver.reduce(Next);
            // The state must survive being saved and restored, as on a reload.
            assert_eq!(decode::<SolverState>(&encode(&solver)).as_ref(), Some(&solver));
        }
        turns += 1;

        // Pressing either button again must not play a turn for the opponent.
        let entering = solver.clone();
        solver.reduce(Next);
        if !game.position().is_over() {
            solver.reduce(Solve);
        }
        assert!(solver == entering && solver.entry().is_some());
        while game.position().to_move() == Some(Side::North) {
            game.play(game.position().legal_moves().next().unwrap()).unwrap();
        }
    }
    assert!(turns >= 5, "{turns}");
}

#[test]
fn steps_keep_their_numbers_through_a_link_a_later_answer_and_going_back() {
    let mut engine = small_engine(Variant::Standard);
    let mut solver = from_link("#/solver?position=6,11,14,2,0,1,3,2,1,2,3,3,2,2,2");
    let plan = answer(&mut solver, &mut engine);
    solver.reduce(Next);
    solver.reduce(Next);
    solver.reduce(Answer(Plan { steps: vec![pit(1)], ..plan.clone() }));
    assert_eq!((solver.turn().unwrap().done(), solver.turn().unwrap().plan()), (2, Some(&plan)));

    let mut elsewhere = from_link(&solver.route().href());
    assert_eq!((answer(&mut elsewhere, &mut engine), elsewhere.turn().unwrap().done()), (plan, 2));

    for _ in 0..3 {
        solver.reduce(Back);
    }
    let typed = solver.entry().unwrap().draft.game().unwrap().position();
    assert_eq!(typed, position("<6,11,14,2,0,1,3,2,1,2,3,3,2,2,2>"));
}

#[test]
fn a_turn_that_ends_the_game_leads_to_a_new_board_under_the_same_rules() {
    let mut solver =
        from_link("#/solver?position=6,24,17,0,0,0,0,0,1,1,0,2,0,1,2&sowing=avalanche");
    answer(&mut solver, &mut small_engine(Variant::Avalanche));
    solver.reduce(Finish);
    let entry = solver.entry().unwrap();
    assert_eq!(entry.draft, Draft::of(&game_with_rules(4, Variant::Avalanche, "")));
    assert!(!entry.awaits_reply());
}

#[test]
fn done_can_be_taken_back_until_a_count_is_changed() {
    let mut solver = from_link("#/solver?position=6,11,14,2,0,1,3,2,1,2,3,3,2,2,2");
    answer(&mut solver, &mut small_engine(Variant::Standard));
    solver.reduce(Next);
    let following = solver.clone();
    solver.reduce(Finish);
    solver.reduce(Back);
    assert_eq!(solver, following);

    solver.reduce(Finish);
    solver.reduce(Edit(Draft { counts: [1; 14], ..solver.entry().unwrap().draft }));
    solver.reduce(Back);
    let entry = solver.entry().unwrap();
    assert_eq!((entry.just_played(), entry.expected_total()), (None, Some(48)));
}
