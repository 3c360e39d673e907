//! Checks that each diagram shows what its caption claims.

use mancala::{
    coach::{
        course,
        idea::Idea,
        lessons::{self, Diagram, FIRST_PLAYER_OPENINGS, SECOND_PLAYER_OPENINGS, SIX_SEEDS, Topic},
        search::TryJudge,
    },
    engine::{
        data::{atlas, store::EngineData},
        search::root::{Goal, Root},
    },
    rules::{Event, GameType, Hole, Landing, Move, Side, Variant},
    words::coach::{ideas, lessons::caption},
};

use crate::support::*;

fn last_move(diagram: &Diagram) -> Move {
    diagram.line().history().last().unwrap()
}

fn relays(played: &Move) -> usize {
    played.events().filter(|event| matches!(event, Event::Relay { .. })).count()
}

#[test]
fn each_rule_diagram_shows_its_rule() {
    let rules = KALAH_VARIANTS.into_iter().flat_map(lessons::rules);
    for diagram in rules
        .chain(lessons::lesson(GameType::Kalah).iter().copied())
        .filter(|it| it.topic != Topic::Goal)
    {
        let last = last_move(&diagram);
        let path = Vec::from_iter(last.path());
        assert_eq!(last.before.holes().iter().sum::<u8>(), 48);
        assert_eq!(relays(&last) > 0, matches!(diagram.topic, Topic::Relay | Topic::RelayEnding));
        match diagram.topic {
            Topic::Sowing => {
                assert_eq!(Vec::from_iter(path.iter().map(|it| it.index())), [5, 6, 7, 8]);
            }
            Topic::Stores => assert!(!path.contains(&Hole::Store(Side::North)) && path.len() > 7),
            Topic::FreeTurn => assert!(diagram.line().history().next().unwrap().goes_again()),
            Topic::Capture => assert_eq!(last.landing, Landing::Capture { pit: pit(4), seeds: 8 }),
            Topic::EmptyCapture => {
                assert_eq!(last.landing, Landing::Capture { pit: pit(4), seeds: 1 });
            }
            Topic::NoCapture => {
                assert_eq!(
                    (last.after.row(Side::South)[3], last.after.row(Side::North)[2]),
                    (1, 7)
                );
            }
            Topic::Relay => {
                let lift = Event::Relay { from: Hole::Pit(Side::South, pit(3)), seeds: 3 };
                assert!(last.events().any(|event| event == lift));
                assert_eq!(path.last(), Some(&Hole::Pit(Side::South, pit(6))));
            }
            Topic::Ending => assert_eq!(last.sweep, Some((Side::North, 6))),
            Topic::RelayEnding => {
                assert_eq!(last.before.legal_moves().count(), 1);
                assert!(!last.after.is_over());
            }
            other => panic!("{other} is no rule"),
        }
    }
}

#[test]
fn each_variant_has_the_diagram_of_its_own_rule_and_of_no_other() {
    let own = [Topic::Capture, Topic::EmptyCapture, Topic::NoCapture, Topic::Relay];
    for (&variant, topic) in KALAH_VARIANTS.iter().zip(own) {
        let diagrams = lessons::rules(variant);
        assert!(diagrams.iter().all(|it| it.line().variant() == variant));
        assert!(diagrams.iter().map(|it| it.topic).filter(|it| own.contains(it)).eq([topic]));
    }
}

#[test]
fn each_tip_is_the_only_way_to_win_its_position() {
    assert!(
        lessons::tips(GameType::Kalah).iter().all(|it| it
            .line()
            .start()
            .holes()
            .iter()
            .sum::<u8>()
            == 48)
    );
    // The opening tip is left out here, because it is checked against the published first turns.
    for tip in lessons::tips(GameType::Kalah).iter().filter(|tip| tip.line().is_set_up()) {
        let line = tip.line();
        let mut engine = small_engine(tip.variant);
        let root = engine.solve(line.start(), Goal::Everything);
        for candidate in root.candidates() {
            let wanted = if candidate.pit == line.pits()[0] { 1 } else { -1 };
            assert_eq!(root.margin(candidate.low).signum(), wanted, "{}", tip.topic);
        }
        if line.position().is_over() {
            assert!(line.position().lead(Side::South) > 0, "{}", tip.topic);
            continue;
        }
        let root = engine.solve(line.position(), Goal::Best);
        let is_ours = line.position().to_move() == Some(Side::South);
        assert_eq!(root.margin(root.best_lower_bound()) > 0, is_ours, "{}", tip.topic);
    }
}

#[test]
fn each_idea_has_a_matching_tip_on_which_the_coach_names_that_idea() {
    for idea in course::IDEAS {
        let tip = idea.tip();
        assert!(lessons::tips(GameType::Kalah).contains(&tip));
        assert_eq!(caption(tip.topic).title, ideas::name(idea));
        let start = tip.start().position();
        let mut engine = small_engine(tip.variant);
        let missed = Vec::from_iter(start.legal_moves().filter_map(|pit| {
            let judged_try = TryJudge::new(start, pit, None, &mut engine)?.finish(&mut engine);
            judged_try.explanation()?.advice.reason.idea()
        }));
        assert!(missed.contains(&idea), "{idea}: {missed:?}");
    }
}

#[test]
fn each_defensive_tip_has_a_real_threat_that_its_move_removes() {
    for idea in [Idea::SpoilTheirFreeTurn, Idea::GuardThePile, Idea::BlockTheirRelay] {
        let threat = idea.tip().threat().unwrap();
        assert!(matches!(threat.landing, Landing::FreeTurn | Landing::Capture { .. }));
        assert!(idea.tip().line().legal_moves().all(|it| it.landing != threat.landing), "{idea}");
    }
}

#[test]
fn the_opening_guide_plays_proven_best_moves_and_states_their_margins() {
    let engine = small_engine(Variant::Standard);
    let known = |position| Root::unexplored(position, Variant::Standard).with_opening_data(&engine);
    for diagram in FIRST_PLAYER_OPENINGS.iter().chain(&SECOND_PLAYER_OPENINGS).chain(&SIX_SEEDS) {
        let start = diagram.start();
        let first = known(start.position());
        let margin = first.margin(first.best_lower_bound());
        for played in diagram.line().history().skip(start.pits().len()) {
            let root = known(played.before);
            assert!(played.side == Side::South && root.has_reached(Goal::Best));
            let kept = root.margin(root.candidate(played.pit).unwrap().low);
            assert_eq!(kept, margin, "{}", diagram.topic);
        }
        assert!(!last_move(diagram).goes_again());
        let claim = if margin > 0 {
            format!("win by {margin}.")
        } else {
            format!("beats you by {}.", -margin)
        };
        assert!(caption(diagram.topic).moral.ends_with(&claim), "{}: {claim}", diagram.topic);
    }
}

#[test]
fn the_values_of_the_first_moves_are_the_proven_ones() {
    let proven =
        atlas::find(&EngineData::built_in(), &game("").position(), Variant::Standard).unwrap();
    assert_eq!(Vec::from_iter(proven.moves().map(|(_, margin)| margin)), lessons::FIRST_MOVES);
}
