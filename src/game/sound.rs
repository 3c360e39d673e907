//! The game's sounds, each as a few fading tones. A very short low tone is heard as a knock on wood,
//! and a very short high one as glass on glass.

use fastrand::Rng;

use crate::rules::Hole;

/// Something that can be heard at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// This many seeds are picked up.
    Lift(u8),
    /// A seed lands in a hole that holds `onto` seeds already.
    Drop {
        to: Hole,
        onto: u8,
    },
    FreeTurn,
    /// Two knocks on the board, before a capture.
    Knock,
    /// This many captured seeds pour into a store.
    Capture(u8),
    /// This many seeds pour into a store at the end of the game.
    Sweep(u8),
    Victory,
    /// There is news from a friend.
    News,
}

/// A sine wave that starts at full volume and fades out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub hertz: u32,
    /// In thousandths of the greatest possible volume.
    pub volume: u32,
    pub delay_ms: u32,
    pub length_ms: u32,
}

/// A longer rattle would add nothing but work for the phone.
const MOST_CLICKS: u8 = 10;

impl Sound {
    /// The tones of one playing of this sound. `rng` makes each playing a little different.
    pub fn tones(self, rng: &mut Rng) -> Vec<Tone> {
        let mut mix = Mix { tones: Vec::new(), rng };
        match self {
            Self::Lift(seeds) => mix.rattle(seeds.clamp(1, 4) - 1, 14),
            Self::Drop { to, onto } => {
                // A store is a larger hollow, so it sounds lower.
                mix.wood(if matches!(to, Hole::Store(_)) { 330 } else { 520 }, 0);
                mix.rattle(onto.min(2), 34);
            }
            Self::FreeTurn => mix.melody(&[587, 880]),
            Self::Knock => {
                mix.wood(260, 60);
                mix.wood(260, 170);
            }
            Self::Capture(seeds) | Self::Sweep(seeds) => {
                mix.wood(300, 0);
                mix.rattle(seeds.min(MOST_CLICKS), 40);
            }
            Self::Victory => mix.melody(&[440, 587, 740, 880, 1175]),
            Self::News => mix.melody(&[880, 1175]),
        }
        mix.tones
    }
}

/// The tones of a sound, as they are put together.
struct Mix<'a> {
    tones: Vec<Tone>,
    rng: &'a mut Rng,
}

impl Mix<'_> {
    fn add(&mut self, hertz: u32, volume: u32, delay_ms: u32, length_ms: u32) {
        self.tones.push(Tone { hertz, volume, delay_ms, length_ms });
    }

    /// A knock. Its overtones are not multiples of its pitch, which keeps it from sounding like a
    /// note.
    fn wood(&mut self, hertz: u32, delay_ms: u32) {
        let hertz = hertz * self.rng.u32(88..=112) / 100;
        self.add(hertz, 110, delay_ms, 55);
        self.add(hertz * 23 / 10, 70, delay_ms, 30);
        self.add(hertz * 41 / 10, 45, delay_ms, 14);
    }

    /// Seeds that click on each other, at uneven times.
    fn rattle(&mut self, clicks: u8, volume: u32) {
        let mut delay_ms = 0;
        for _ in 0..clicks {
            delay_ms += self.rng.u32(12..=48);
            let hertz = self.rng.u32(2600..=4200);
            self.add(hertz, volume, delay_ms, 28);
            self.add(hertz * 17 / 10, volume / 2, delay_ms, 16);
        }
    }

    /// Notes on a wooden xylophone, whose bars have a short overtone two octaves up.
    fn melody(&mut self, notes: &[u32]) {
        for (order, &hertz) in (0..).zip(notes) {
            self.add(hertz, 60, 40 + 90 * order, 380);
            self.add(hertz * 4, 22, 40 + 90 * order, 60);
        }
    }
}
