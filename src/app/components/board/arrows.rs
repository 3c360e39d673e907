//! The path of an arrow that follows the seeds, in the units of [`super::geometry`].

use mancala::{
    coach::picture::{Figure, HOLES_PER_LAP, Tone},
    rules::{Hole, Side},
};

use super::geometry::{Coordinates, Shape, centre};

/// How far from the ridge an arrow runs. A threat keeps to its own lane, and both miss most seeds.
const GOOD_LANE: i32 = 62;
const BAD_LANE: i32 = 168;
/// An arrow that goes right round drifts this far, so that its head is clear of its tail.
const DRIFT: i32 = 60;
const HEAD: i32 = 22;

impl Shape {
    /// An SVG path, if the figure is an arrow.
    pub(super) fn arrow(self, figure: &Figure, tone: Tone, near: Side) -> Option<String> {
        let in_lane = |hole: Hole, lane: i32| {
            let (along, across) = centre(hole, near);
            self.turn((along, across.signum() * lane))
        };
        let points = match figure {
            Figure::CaptureLine(from, to) => vec![in_lane(*from, 36), in_lane(*to, 56)],
            Figure::Arrow(way) => {
                let (lane, drift) = match tone {
                    Tone::Good => (GOOD_LANE, DRIFT),
                    Tone::Bad => (BAD_LANE, -DRIFT),
                };
                let drift = if way.len() > HOLES_PER_LAP { drift } else { 0 };
                let point = |(step, &hole)| in_lane(hole, lane + drift * step / way.len() as i32);
                (0..).zip(way).map(point).collect()
            }
            Figure::Ring(_) | Figure::StepNumber(..) => return None,
        };
        let &[.., before, tip] = points.as_slice() else { return None };
        Some(shaft(&points) + &head(before, tip))
    }
}

/// Through the points, with each corner rounded.
fn shaft(points: &[Coordinates]) -> String {
    let (x, y) = points[0];
    // A small circle marks where it starts.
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

fn head(before: Coordinates, (x, y): Coordinates) -> String {
    let length = ((x - before.0).pow(2) + (y - before.1).pow(2)).isqrt().max(1);
    let back_x = HEAD * (before.0 - x) / length;
    let back_y = HEAD * (before.1 - y) / length;
    let barb = |side: i32| format!("{} {}", x + back_x + side * back_y, y + back_y - side * back_x);
    format!("M{}L{x} {y}L{}", barb(1), barb(-1))
}
