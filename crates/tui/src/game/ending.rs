//! What follows the last move: a name, the record, and a place in the Hall of Fame.

use std::path::PathBuf;

use store::{Placing, Sitting, write_record};

use crate::ui::Field;

#[derive(Default)]
pub(super) enum Stage {
    /// Play goes on, or has only just ended.
    #[default]
    Open,
    /// The run waits for its player's name.
    Naming(Field),
    /// Something could not be written. The save is still there, to try again from.
    Unwritten,
    Done(Option<Placing>),
}

#[derive(Default)]
pub(super) struct Ending {
    pub(super) stage: Stage,
    pub(super) record: Option<PathBuf>,
}

impl Ending {
    /// Takes a finished session as far as it can go without the player.
    pub(super) fn conclude(&mut self, sitting: &mut Sitting) -> Result<(), store::Error> {
        if sitting.session().needs_name() {
            self.stage = Stage::Naming(Field::default());
            return Ok(());
        }
        self.stage = Stage::Unwritten;
        self.write_record(sitting)?;
        // A mistyped last roll of real dice can be taken back, so that save stays until `close`.
        let placing = if sitting.session().has_real_dice() { None } else { sitting.finish()? };
        self.stage = Stage::Done(placing);
        Ok(())
    }

    /// Leaves the game. One that is unfinished, or still without its name, stays saved.
    pub(super) fn close(&mut self, sitting: &mut Sitting) -> Result<(), store::Error> {
        if !matches!(self.stage, Stage::Done(_)) {
            self.write_record(sitting)?;
        }
        if !sitting.session().needs_name() {
            sitting.finish()?;
        }
        Ok(())
    }

    fn write_record(&self, sitting: &Sitting) -> Result<(), store::Error> {
        self.record.as_ref().map_or(Ok(()), |path| write_record(path, &sitting.session().record()))
    }
}
