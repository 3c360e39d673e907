//! When the computer's characters speak, and what they say.

use std::collections::HashSet;

use mancala::{
    engine::levels::Level,
    game::chatter::{LINES_PER_MOMENT, Line, Moment},
    words::characters::line_of,
};

use crate::support::*;

#[test]
fn a_character_greets_the_player_and_has_a_last_word() {
    let moments = ["", "1", WON, LOST].map(|it| Line::in_game(&game(it), 0).map(|it| it.moment));
    assert_eq!(moments, [Some(Moment::Greeting), None, Some(Moment::Beaten), Some(Moment::Thanks)]);
}

#[test]
fn a_character_speaks_now_and_then_and_never_two_moves_running() {
    let (mut lines, mut moves, mut heard) = (0, 0, HashSet::new());
    for random_seed in 0..200 {
        let game = played_out(game(""), random_seed);
        let said = Vec::from_iter(
            (0..game.pits().len()).map(|at| Line::in_game(&game.until(at), random_seed)),
        );
        let is_new = |&at: &usize| said[at].is_some() && (at == 0 || said[at] != said[at - 1]);
        let starts = Vec::from_iter((0..said.len()).filter(is_new));
        assert!(starts.windows(2).all(|pair| pair[1] - pair[0] > 2), "{}", game.notation());
        heard.extend(said.iter().flatten().map(|line| (line.moment, line.number)));
        lines += starts.len();
        moves += said.len();
    }
    assert!(lines * 30 > moves && lines * 8 < moves, "{lines} lines in {moves} moves");
    for moment in [Moment::Greeting, Moment::Capture, Moment::Pleased] {
        assert!((0..LINES_PER_MOMENT).all(|number| heard.contains(&(moment, number))));
    }
}

#[test]
fn every_character_has_short_lines_of_its_own_for_every_moment() {
    let mut lines = HashSet::new();
    for &level in Level::ALL {
        for &moment in Moment::ALL {
            for number in 0..LINES_PER_MOMENT {
                let line = line_of(level, Line { moment, number });
                assert!(line.chars().count() <= 32 && lines.insert(line.clone()), "{line}");
            }
        }
    }
}
