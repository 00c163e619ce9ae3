use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use hotdice_core::{RulesBuilder, RulesError};
use lru::LruCache;
use strategy::{hotdice, pig};

use super::Tables;
use crate::Rules;

const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// The tables of the latest eight sets of rules in each game, so that each is solved once.
#[derive(Debug)]
pub struct TableCache {
    pig: Mutex<LruCache<pig_core::Rules, pig::Solvers>>,
    hotdice: Mutex<LruCache<RulesBuilder, hotdice::Solvers>>,
}

impl Default for TableCache {
    fn default() -> Self {
        Self { pig: LruCache::new(MOST_KEPT).into(), hotdice: LruCache::new(MOST_KEPT).into() }
    }
}

impl TableCache {
    /// The tables of these rules, with whatever has been solved of them.
    pub fn of(&self, rules: Rules) -> Tables {
        match rules {
            Rules::Alone(rules) => Tables::Alone(self.of(*rules).into()),
            Rules::Pig(rules) => Tables::Pig(self.pig(rules)),
            Rules::HotDice(rules) => {
                let mut kept = self.hotdice.lock().unwrap_or_else(PoisonError::into_inner);
                Tables::HotDice(
                    kept.get_or_insert(rules.to_builder(), || hotdice::Solvers::new(rules)).clone(),
                )
            }
        }
    }

    /// The same for Pig.
    pub fn pig(&self, rules: pig_core::Rules) -> pig::Solvers {
        let mut kept = self.pig.lock().unwrap_or_else(PoisonError::into_inner);
        kept.get_or_insert(rules, || pig::Solvers::new(rules)).clone()
    }

    /// The same for Hot Dice. The rules are built only if they are new.
    pub fn hotdice(&self, rules: RulesBuilder) -> Result<hotdice::Solvers, RulesError> {
        let mut kept = self.hotdice.lock().unwrap_or_else(PoisonError::into_inner);
        kept.try_get_or_insert(rules.clone(), || rules.build().map(hotdice::Solvers::new)).cloned()
    }
}
