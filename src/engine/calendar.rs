//! The date, which names today's seed packet. It reaches a frame only by way of the state.

use std::time::Duration;

use rawzip::time::UtcDateTime;

use super::Engine;

/// The time since 1970 began.
pub type Clock = fn() -> Duration;

/// A clock that says an earlier year was never set.
const FIRST_YEAR: u16 = 2025;

/// A browser has none but its page's.
pub fn system_clock() -> Duration {
    if cfg!(target_family = "wasm") {
        return Duration::ZERO;
    }
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// In UTC, so that friends far apart have the same; 0 if the clock is not set.
pub fn today(clock: Clock) -> u32 {
    let now = UtcDateTime::from_unix(clock().as_secs().min(u32::MAX.into()) as i64);
    let date = u32::from(now.year()) * 10_000 + u32::from(now.month()) * 100 + u32::from(now.day());
    if now.year() < FIRST_YEAR { 0 } else { date }
}

impl Engine {
    /// Before the first frame.
    pub(crate) fn set_clock(&mut self, clock: Clock) {
        self.clock = clock;
        self.reset();
    }

    /// A handheld resumes one state for weeks, so the date is taken again on the way to the packets.
    pub(super) fn renew_date(&mut self) {
        if self.state.needs_the_date() && !self.session.keeps_date {
            self.state.dial.today = today(self.clock);
        }
    }
}
