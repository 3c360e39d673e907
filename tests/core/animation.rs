//! The animation of a game's moves.

use mancala::{
    game::animation::{Animation, Cue, Pace},
    rules::{Event, Game},
};

use crate::support::*;

const PACE: Pace = Pace { beat: 100, pause: 400, has_sound: true };

/// Advances the animation until it has caught up with the game, and returns all of its cues.
fn play_through(animation: &mut Animation, game: &Game, first: Cue, pace: Pace) -> Vec<Cue> {
    let mut cues = vec![first];
    while cues.last().unwrap().wait.is_some() {
        cues.push(animation.advance(game, pace));
    }
    cues
}

/// Animates the change from one list of moves to another.
fn animate(from: &str, to: &str, pace: Pace) -> (Animation, Vec<Cue>) {
    let mut animation = Animation::at_rest(game(from), pace);
    let first = animation.follow(&game(to), pace).unwrap();
    let cues = play_through(&mut animation, &game(to), first, pace);
    (animation, cues)
}

fn sounds(cues: &[Cue]) -> Vec<Event> {
    cues.iter().flat_map(|cue| &cue.sounds).map(|sound| sound.event).collect()
}

#[test]
fn each_sown_seed_makes_one_sound_and_the_animation_ends_on_the_games_position() {
    let (animation, cues) = animate("", WON, PACE);
    assert_eq!((&animation.shown, animation.sowing), (&game(WON), None));
    assert_eq!(animation.scene.counts, game(WON).position().holes());
    let sown: usize = game(WON).history().map(|played| played.path().count()).sum();
    let heard = sounds(&cues).into_iter().filter(|event| matches!(event, Event::Sow { .. }));
    assert_eq!(heard.count(), sown);
    assert_eq!(sounds(&animate("", WON, Pace { has_sound: false, ..PACE }).1), []);
}

#[test]
fn at_instant_speed_each_move_has_one_sound_and_moves_are_separated_by_a_pause() {
    let (_, cues) = animate("", "362", Pace { beat: 0, ..PACE });
    assert_eq!(Vec::from_iter(cues.iter().map(|cue| cue.wait)), [Some(400), Some(400), None]);
    assert!(cues.iter().all(|cue| cue.sounds.len() == 1));
}

#[test]
fn a_move_added_during_an_animation_is_shown_after_it() {
    let mut animation = Animation::at_rest(game(""), PACE);
    let first = animation.follow(&game("3"), PACE).unwrap();
    assert_eq!(animation.follow(&game("36"), PACE), None);
    assert_eq!(animation.sowing.unwrap().pit, pit(3));
    play_through(&mut animation, &game("36"), first, PACE);
    assert_eq!(animation.shown, game("36"));
}

#[test]
fn a_change_that_removes_the_animated_move_cancels_the_animation() {
    for changed in ["3", "35", "", "1"] {
        let mut animation = Animation::at_rest(game("3"), PACE);
        animation.follow(&game("36"), PACE);
        assert_eq!(animation.follow(&game(changed), PACE), Some(Cue::default()));
        assert_eq!((&animation.shown, animation.sowing), (&game(changed), None));
        assert_eq!(animation.scene.counts, game(changed).position().holes());
    }
}

#[test]
fn a_hurried_turn_is_shown_instantly_until_the_other_side_moves() {
    let mut animation = Animation::at_rest(game(""), PACE);
    animation.follow(&game("3"), PACE);
    animation.skip_turn(&game("3"), PACE);
    assert!(animation.pause(PACE) < PACE.pause);
    assert_eq!(animation.follow(&game("36"), PACE).unwrap().wait, None);
    assert_eq!((&animation.shown, animation.pause(PACE)), (&game("36"), PACE.pause));
    animation.follow(&game("362"), PACE);
    assert_eq!(animation.sowing.unwrap().pit, pit(2));
}

#[test]
fn a_rewind_pauses_and_then_animates_the_remaining_moves() {
    let mut animation = Animation::at_rest(game("3625"), PACE);
    let first = animation.rewind(&game("3625"), 2, PACE);
    assert_eq!((&animation.shown, first.wait), (&game("36"), Some(PACE.pause)));
    assert_eq!(animation.follow(&game("3625"), PACE), None);
    play_through(&mut animation, &game("3625"), first, PACE);
    assert_eq!(animation.shown, game("3625"));
}

#[test]
fn a_timer_that_fires_after_the_game_was_replaced_jumps_to_the_new_game() {
    let mut animation = Animation::at_rest(game("3625"), PACE);
    animation.rewind(&game("3625"), 2, PACE);
    assert_eq!(animation.advance(&game("123"), PACE), Cue::default());
    assert_eq!(animation.scene.counts, game("123").position().holes());
}
