//! Builds the SVG paths of the coach's arrows, in the units of [`super::geometry`].

use mancala::{
    coach::picture::{Figure, Tone},
    rules::{Hole, Side},
};

use super::geometry::{Coordinates, Shape, centre};

/// The distance of an arrow from the board's centre line. Good moves and threats use separate
/// lanes, and both lanes avoid most seeds.
const GOOD_LANE: i32 = 62;
const BAD_LANE: i32 = 168;
/// How far an arrow that makes a full lap drifts sideways, so that its head clears its tail.
const DRIFT: i32 = 60;
/// The length of an arrowhead.
const HEAD_LENGTH: i32 = 22;

impl Shape {
    /// Returns the SVG path of a figure, if it is an arrow or a capture line.
    pub(super) fn arrow(self, figure: &Figure, tone: Tone, near: Side) -> Option<String> {
        let in_lane = |hole: Hole, lane: i32| {
            let (along, across) = centre(hole, near);
            self.rotate((along, across.signum() * lane))
        };
        let points = match figure {
            Figure::CaptureLine(from, to) => vec![in_lane(*from, 36), in_lane(*to, 56)],
            Figure::Arrow(holes) => {
                let (lane, drift) = match tone {
                    Tone::Good => (GOOD_LANE, DRIFT),
                    Tone::Bad => (BAD_LANE, -DRIFT),
                };
                let makes_a_lap = (1..holes.len()).any(|at| holes[..at].contains(&holes[at]));
                let drift = if makes_a_lap { drift } else { 0 };
                let point = |(step, &hole)| in_lane(hole, lane + drift * step / holes.len() as i32);
                (0..).zip(holes).map(point).collect()
            }
            Figure::Ring(_) | Figure::StepNumber(..) => return None,
        };
        let &[.., before, tip] = points.as_slice() else { return None };
        Some(shaft(&points) + &head(before, tip))
    }
}

/// Returns a path through the points, with rounded corners.
fn shaft(points: &[Coordinates]) -> String {
    let (x, y) = points[0];
    // A small circle marks the start.
    let mut path = format!("M{x} {y}m0 -5a5 5 0 1 0 .1 0M{x} {y}");
    for corner in points.windows(3) {
        let middle = |one: Coordinates| ((one.0 + corner[1].0) / 2, (one.1 + corner[1].1) / 2);
        let [(in_x, in_y), (x, y), (out_x, out_y)] =
            [middle(corner[0]), corner[1], middle(corner[2])];
        path += &format!("L{in_x} {in_y}Q{x} {y} {out_x} {out_y}");
    }
    let (x, y) = points[points.len() - 1];
    path + &format!("L{x} {y}")
}

/// Returns the path of an arrowhead at `(x, y)` that points away from `before`.
fn head(before: Coordinates, (x, y): Coordinates) -> String {
    let length = ((x - before.0).pow(2) + (y - before.1).pow(2)).isqrt().max(1);
    let back_x = HEAD_LENGTH * (before.0 - x) / length;
    let back_y = HEAD_LENGTH * (before.1 - y) / length;
    let barb = |side: i32| format!("{} {}", x + back_x + side * back_y, y + back_y - side * back_x);
    format!("M{}L{x} {y}L{}", barb(1), barb(-1))
}
