use std::time::{Duration, Instant};

use play::View;

/// Dice in the air. The roll is already made and saved, so any key may cut this short.
pub(super) struct Tumble {
    pub(super) view: View,
    frame: u32,
    pub(super) next_frame: Instant,
}

impl Tumble {
    const FRAMES: u32 = 4;
    const FRAME_TIME: Duration = Duration::from_millis(55);

    pub(super) fn new(view: View, now: Instant) -> Self {
        Self { view, frame: 0, next_frame: now + Self::FRAME_TIME }
    }

    /// Moves on if a frame is due, and says whether the dice have landed.
    pub(super) fn lands(&mut self, now: Instant) -> bool {
        if now >= self.next_frame {
            (self.frame, self.next_frame) = (self.frame + 1, now + Self::FRAME_TIME);
        }
        self.frame >= Self::FRAMES
    }

    /// The face that the die in this place shows as it tumbles. It is never a 1, which would look
    /// like a bust in Pig.
    pub(super) fn face(&self, place: usize) -> u32 {
        (self.frame * 2 + (place + self.view.log.len()) as u32 * 3) % 5 + 2
    }
}
