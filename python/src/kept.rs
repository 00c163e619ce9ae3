use std::sync::LazyLock;

use play::TableCache;

/// The tables of the latest rules that were used, so that each is solved once.
pub(crate) static TABLES: LazyLock<TableCache> = LazyLock::new(TableCache::default);
