//! Watches a sound stream, and says when to open another.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use cpal::ErrorKind;

pub const CHECK_EVERY: Duration = Duration::from_millis(250);
/// A sleeping device can take seconds to wake, so only this many silent checks mean a dead one.
const PATIENCE: u32 = 12;
/// In samples. The shortest, about 11 ms, is tried first.
const PERIODS: [u32; 3] = [512, 1024, 2048];
/// Each underrun adds this much strain, and each check takes one off: five seconds' worth.
const STRAIN: u32 = 20;
const MOST_STRAIN: u32 = 2 * STRAIN;

/// What the stream's own thread has to report.
#[derive(Default)]
pub struct Signs {
    has_played: AtomicBool,
    is_lost: AtomicBool,
    underruns: AtomicU32,
}

impl Signs {
    pub fn played(&self) {
        self.has_played.store(true, Relaxed);
    }

    /// Sound servers report errors that they get over, so the rest count only if silence follows.
    pub fn failed(&self, kind: ErrorKind) {
        match kind {
            ErrorKind::Xrun => _ = self.underruns.fetch_add(1, Relaxed),
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => {
                self.is_lost.store(true, Relaxed);
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub struct Health {
    /// A place in [`PERIODS`].
    step: usize,
    silent_checks: u32,
    strain: u32,
}

impl Health {
    pub fn period(&self) -> u32 {
        PERIODS[self.step]
    }

    /// Whether to keep the stream. A machine too busy for short periods gets longer ones.
    pub fn check(&mut self, signs: &Signs) -> bool {
        self.silent_checks = if signs.has_played.swap(false, Relaxed) {
            0
        } else {
            self.silent_checks + 1
        };
        let strain = signs.underruns.swap(0, Relaxed).saturating_mul(STRAIN);
        self.strain = self.strain.saturating_sub(1).saturating_add(strain);
        let needs_longer = self.strain > MOST_STRAIN && self.step + 1 < PERIODS.len();
        let is_over = needs_longer || self.silent_checks >= PATIENCE || signs.is_lost.load(Relaxed);
        if is_over {
            *self = Self {
                step: self.step + usize::from(needs_longer),
                ..Self::default()
            };
        }
        !is_over
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 100 checks a stream lasts, if it plays, and fails at every `every`th.
    fn lasts(health: &mut Health, kind: ErrorKind, every: usize) -> usize {
        let signs = Signs::default();
        let survives = |check: &usize| {
            signs.played();
            if check.is_multiple_of(every) {
                signs.failed(kind);
            }
            health.check(&signs)
        };
        (0..100).take_while(survives).count()
    }

    #[test]
    fn a_stream_is_replaced_when_it_is_lost_or_silent_and_not_for_a_passing_error() {
        let mut health = Health::default();
        assert_eq!(lasts(&mut health, ErrorKind::BackendError, 1), 100);
        assert_eq!(lasts(&mut health, ErrorKind::DeviceNotAvailable, 1), 0);
        assert_eq!(
            (0..100)
                .take_while(|_| health.check(&Signs::default()))
                .count(),
            11
        );
        assert_eq!(health.period(), 512);
    }

    #[test]
    fn frequent_underruns_lengthen_the_period_and_rare_ones_do_not() {
        let mut health = Health::default();
        let trials = [25, 2, 2, 2]
            .map(|every| (lasts(&mut health, ErrorKind::Xrun, every), health.period()));
        assert_eq!(trials, [(100, 512), (4, 1024), (4, 2048), (100, 2048)]);
    }
}
