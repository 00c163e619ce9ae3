//! How long things stay in view.

use std::time::{Duration, Instant};

use play::Session;

use super::scene::Scene;

/// How fast the computers play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Slow,
    Normal,
    Fast,
}

impl Pace {
    pub(super) fn next(self) -> Self {
        match self {
            Self::Normal => Self::Fast,
            Self::Fast => Self::Slow,
            Self::Slow => Self::Normal,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }

    /// The time that a person needs to take in this scene.
    pub(super) fn pause(self, scene: &Scene) -> Duration {
        let normal = Duration::from_millis(match scene {
            Scene { end: Some(_), .. } | Scene { hot: true, .. } => 1300,
            Scene { kept: None, roll, .. } if !roll.is_empty() => 1100,
            _ => 750,
        });
        match self {
            Self::Slow => normal * 2,
            Self::Normal => normal,
            Self::Fast => normal * 2 / 5,
        }
    }
}

/// Dice in the air. The roll is already made and saved, so any key may cut this short.
pub(super) struct Tumble {
    pub(super) scene: Scene,
    /// The session and the meter from before the roll, which would otherwise give it away.
    pub(super) session: Session,
    pub(super) chance: Option<f64>,
    frame: u32,
    pub(super) next_frame: Instant,
}

impl Tumble {
    const FRAMES: u32 = 4;
    const FRAME_TIME: Duration = Duration::from_millis(55);

    pub(super) fn new(scene: Scene, session: Session, chance: Option<f64>, now: Instant) -> Self {
        Self { scene, session, chance, frame: 0, next_frame: now + Self::FRAME_TIME }
    }

    /// Moves on if a frame is due, and says whether the dice have landed.
    pub(super) fn lands(&mut self, now: Instant) -> bool {
        if now >= self.next_frame {
            (self.frame, self.next_frame) = (self.frame + 1, now + Self::FRAME_TIME);
        }
        self.frame >= Self::FRAMES
    }

    /// The face that the die in this place shows in passing. It is never a 1, which would scare.
    pub(super) fn face(&self, place: usize) -> u32 {
        (self.frame * 2 + (place + self.scene.log.len()) as u32 * 3) % 5 + 2
    }
}
