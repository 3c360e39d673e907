//! How a game's moves are shown.

use mancala::{
    game::animation::{Animation, Cue, Pace},
    rules::{Event, Game},
};

use crate::support::*;

const PACE: Pace = Pace { beat: 100, pause: 400, has_sound: true };

/// The cues until the animation has caught up with the game.
fn play_through(animation: &mut Animation, game: &Game, first: Cue, pace: Pace) -> Vec<Cue> {
    let mut cues = vec![first];
    while cues.last().unwrap().wait.is_some() {
        cues.push(animation.advance(game, pace));
    }
    cues
}

fn show(from: &str, to: &str, pace: Pace) -> (Animation, Vec<Cue>) {
    let mut animation = Animation::at_rest(game(from), pace);
    let first = animation.follow(&game(to), pace).unwrap();
    let cues = play_through(&mut animation, &game(to), first, pace);
    (animation, cues)
}

fn sounds(cues: &[Cue]) -> Vec<Event> {
    cues.iter().flat_map(|cue| &cue.sounds).map(|sound| sound.event).collect()
}

#[test]
fn every_seed_is_heard_once_and_the_board_ends_as_the_game_stands() {
    let (animation, cues) = show("", WON, PACE);
    assert_eq!((&animation.shown, animation.sowing), (&game(WON), None));
    assert_eq!(animation.scene.counts, game(WON).position().holes());
    let sown: usize = game(WON).history().map(|played| played.path().count()).sum();
    let heard = sounds(&cues).into_iter().filter(|event| matches!(event, Event::Sow { .. }));
    assert_eq!(heard.count(), sown);
    assert_eq!(sounds(&show("", WON, Pace { has_sound: false, ..PACE }).1), []);
}

#[test]
fn with_no_flights_each_move_is_one_sound_and_one_pause() {
    let (_, cues) = show("", "362", Pace { beat: 0, ..PACE });
    assert_eq!(Vec::from_iter(cues.iter().map(|cue| cue.wait)), [Some(400), Some(400), None]);
    assert!(cues.iter().all(|cue| cue.sounds.len() == 1));
}

#[test]
fn a_move_that_is_added_meanwhile_waits_its_turn() {
    let mut animation = Animation::at_rest(game(""), PACE);
    let first = animation.follow(&game("3"), PACE).unwrap();
    assert_eq!(animation.follow(&game("36"), PACE), None);
    assert_eq!(animation.sowing.unwrap().pit, pit(3));
    play_through(&mut animation, &game("36"), first, PACE);
    assert_eq!(animation.shown, game("36"));
}

#[test]
fn any_other_change_drops_what_is_being_shown() {
    for changed in ["3", "35", "", "1"] {
        let mut animation = Animation::at_rest(game("3"), PACE);
        animation.follow(&game("36"), PACE);
        assert_eq!(animation.follow(&game(changed), PACE), Some(Cue::default()));
        assert_eq!((&animation.shown, animation.sowing), (&game(changed), None));
        assert_eq!(animation.scene.counts, game(changed).position().holes());
    }
}

#[test]
fn a_hurried_turn_has_no_flights_until_the_other_side_moves() {
    let mut animation = Animation::at_rest(game(""), PACE);
    animation.follow(&game("3"), PACE);
    animation.hurry(&game("3"), PACE);
    assert!(animation.pause(PACE) < PACE.pause);
    assert_eq!(animation.follow(&game("36"), PACE).unwrap().wait, None);
    assert_eq!((&animation.shown, animation.pause(PACE)), (&game("36"), PACE.pause));
    animation.follow(&game("362"), PACE);
    assert_eq!(animation.sowing.unwrap().pit, pit(2));
}

#[test]
fn a_rewind_pauses_and_then_plays_the_rest() {
    let mut animation = Animation::at_rest(game("3625"), PACE);
    let first = animation.rewind(&game("3625"), 2, PACE);
    assert_eq!((&animation.shown, first.wait), (&game("36"), Some(PACE.pause)));
    assert_eq!(animation.follow(&game("3625"), PACE), None);
    play_through(&mut animation, &game("3625"), first, PACE);
    assert_eq!(animation.shown, game("3625"));
}

#[test]
fn a_timer_that_fires_before_a_change_is_followed_plays_nothing_on_the_wrong_board() {
    let mut animation = Animation::at_rest(game("3625"), PACE);
    animation.rewind(&game("3625"), 2, PACE);
    assert_eq!(animation.advance(&game("123"), PACE), Cue::default());
    assert_eq!(animation.scene.counts, game("123").position().holes());
}
