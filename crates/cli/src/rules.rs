//! The rules and the dice that a Hot Dice command's flags ask for.

use std::path::{Path, PathBuf};

use hotdice_core::{Position, Preset, Rules, RulesBuilder};

use crate::args::hotdice::RuleArgs;
use crate::failure::Failure;
use crate::output::note;

const CHOSEN_BY_DICE: &str = "these dice play by the kingdom-come rules; --rules names others";

impl RuleArgs {
    /// The file that `--rules` names. A preset comes first, then a path, and then kept rules.
    fn rule_file(&self) -> Option<PathBuf> {
        let path =
            self.rules.as_ref().filter(|it| it.to_string_lossy().parse::<Preset>().is_err())?;
        let kept = || store::Store::find().ok()?.kept_rules(path.to_str()?);
        Some(if path.exists() { path.clone() } else { kept().unwrap_or_else(|| path.clone()) })
    }

    /// Every file that the flags read.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let lists = self.dice.iter().chain(&self.opponent_dice);
        let lists = lists.filter_map(|list| store::dice_file(list).map(Path::to_path_buf));
        self.rule_file().into_iter().chain(lists).collect()
    }

    /// A position with nothing but the seats' dice.
    pub(crate) fn seat_dice(&self) -> Result<Position, Failure> {
        let rivals = self.opponent_dice.iter().map(|list| store::read_dice(list));
        Ok(Position {
            dice: self.dice.as_deref().map_or(Ok(Vec::new()), store::read_dice)?,
            opponent_dice: rivals.collect::<Result<_, _>>()?,
            ..Position::default()
        })
    }

    /// The rules with the dice of a table of this many players.
    pub(crate) fn read(&self, players: usize) -> Result<Rules, Failure> {
        let start = Position { opponent: vec![0; players.saturating_sub(1)], ..self.seat_dice()? };
        let rules = self.read_fair(start.has_kingdom_come_dice())?;
        start.seat_dice(rules.to_builder()).map_err(Failure::usage)?.build().map_err(Failure::usage)
    }

    /// These rules with the goal and the opening of the flags.
    pub(crate) fn adjust(&self, rules: RulesBuilder) -> RulesBuilder {
        let rules = self.goal.into_iter().fold(rules, RulesBuilder::goal);
        self.opening.into_iter().fold(rules, RulesBuilder::opening)
    }

    /// The rules with fair dice. With no `--rules`, they are `kingdom-come` if `for_kingdom_come`,
    /// and otherwise classic.
    pub(crate) fn read_fair(&self, for_kingdom_come: bool) -> Result<Rules, Failure> {
        let named = self.rule_file().or(self.rules.clone());
        let rules = match named.as_ref().map(|path| (path, path.to_string_lossy().parse())) {
            None if for_kingdom_come => {
                note(CHOSEN_BY_DICE);
                Preset::KingdomCome.builder()
            }
            None => Rules::builder(),
            Some((_, Ok(preset))) => Preset::builder(preset),
            // A bare word that names no file was meant for a preset.
            Some((path, Err(unknown)))
                if path.extension().is_none() && path.iter().count() < 2 && !path.exists() =>
            {
                return Err(Failure::Usage(format!(
                    "{unknown}; no file or kept rules have that name either"
                )));
            }
            Some((path, Err(_))) => {
                let file = store::read_text(path, RulesBuilder::MAX_FILE_BYTES)?;
                RulesBuilder::from_toml(&file).map_err(|error| Failure::in_file(path, error))?
            }
        };
        self.adjust(rules).build().map_err(|error| match self.rule_file() {
            Some(path) if self.goal.or(self.opening).is_none() => Failure::in_file(&path, error),
            _ => Failure::usage(error),
        })
    }
}
