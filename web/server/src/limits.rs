//! What one connection, one address and the whole server may use. `docs/limits.md` lists the same.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

pub(crate) const MOST_MESSAGE_BYTES: usize = 16 << 10;
/// The replies that may wait for a page. One that falls further behind is dropped, and catches up
/// when it connects again.
pub(crate) const MOST_WAITING: usize = 128;
/// The orders of one connection that may wait for their table.
pub(crate) const MOST_ORDERS: usize = 4;
pub(crate) const MOST_WATCHERS: usize = 100;
/// Connections to one table with one token. Another closes the oldest.
pub(crate) const MOST_TABS: usize = 5;
pub(crate) const DAYS_KEPT: u32 = 30;
pub(crate) const MOST_DATABASE_BYTES: i64 = 2 << 30;
/// Of each kind.
const MOST_CONNECTIONS: usize = 10_000;
pub(crate) const MOST_FILES: u64 = 3 * MOST_CONNECTIONS as u64 + 100;

/// `burst` at once, and then one in each period.
fn quota(burst: u32, period: Duration) -> Quota {
    let quota = Quota::with_period(period).expect("no period is zero");
    quota.allow_burst(NonZeroU32::new(burst).expect("no burst is zero"))
}

/// The rate of one connection's messages.
pub(crate) fn message_rate() -> DefaultDirectRateLimiter {
    RateLimiter::direct(quota(60, Duration::from_millis(50)))
}

/// One device or household: an IPv4 address, or the /64 network of an IPv6 one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct Limits {
    pub(crate) sockets: Connections,
    /// WebSockets that are open only to be told why they are refused.
    pub(crate) refusals: Connections,
    /// A browser opens six or so to load the page.
    pub(crate) downloads: Connections,
    pub(crate) entering: Rate,
    pub(crate) opening: Rate,
    /// A start may cost a solve.
    pub(crate) starting: Rate,
}

impl Limits {
    pub(crate) fn new() -> Self {
        let rate = |burst, period| Rate(RateLimiter::keyed(quota(burst, period)));
        Self {
            sockets: Connections { each: 100, open: Arc::default() },
            refusals: Connections { each: 5, open: Arc::default() },
            downloads: Connections { each: 300, open: Arc::default() },
            entering: rate(300, Duration::from_millis(200)),
            opening: rate(40, Duration::from_secs(15 * 60)),
            starting: rate(40, Duration::from_secs(10)),
        }
    }

    /// Runs for good, and forgets the addresses that have been quiet.
    pub(crate) async fn forget(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            [&self.entering, &self.opening, &self.starting]
                .iter()
                .for_each(|rate| rate.0.retain_recent());
        }
    }
}

pub(crate) struct Rate(DefaultKeyedRateLimiter<Client>);

impl Rate {
    pub(crate) fn allows(&self, client: Client) -> bool {
        self.0.check_key(&client).is_ok()
    }
}

/// How many are open in all, and from each client.
type Counts = Mutex<(usize, HashMap<Option<Client>, usize>)>;

pub(crate) struct Connections {
    each: usize,
    open: Arc<Counts>,
}

/// One connection counts for as long as this is kept.
pub(crate) struct Permit(Option<Client>, Arc<Counts>);

impl Connections {
    /// A proxy is no one client, and only the total limits it.
    pub(crate) fn admit(&self, client: Option<Client>) -> Option<Permit> {
        let (all, each) = &mut *self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if *all >= MOST_CONNECTIONS
            || client.is_some() && each.get(&client).is_some_and(|&open| open >= self.each)
        {
            return None;
        }
        *all += 1;
        *each.entry(client).or_default() += 1;
        Some(Permit(client, self.open.clone()))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (all, each) = &mut *self.1.lock().unwrap_or_else(PoisonError::into_inner);
        *all -= 1;
        if let Some(left @ 1..) = each.remove(&self.0).map(|open| open - 1) {
            each.insert(self.0, left);
        }
    }
}
