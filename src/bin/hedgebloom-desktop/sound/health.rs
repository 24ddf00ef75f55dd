//! Watches a sound stream, and says when to open another.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use cpal::ErrorKind;

pub const CHECK_EVERY: Duration = Duration::from_millis(250);
/// A sleeping device can take seconds to wake, so only this many idle checks mean a dead one.
const PATIENCE: u32 = 12;
/// In samples; cpal queues two. Through a sound server a shorter one breaks under a light load,
/// and a server may round down to a power of two.
const PERIODS: [u32; 2] = [1024, 2048];
/// A minute, in checks. Two underruns within it are a pattern, and none is a calm.
const MEMORY: u32 = 240;

/// What the stream's own thread has to report since the last check.
#[derive(Default)]
pub struct Signs {
    has_played: AtomicBool,
    was_audible: AtomicBool,
    has_underrun: AtomicBool,
    is_lost: AtomicBool,
}

impl Signs {
    pub fn played(&self, is_audible: bool) {
        self.has_played.store(true, Relaxed);
        self.was_audible.fetch_or(is_audible, Relaxed);
    }

    pub fn failed(&self, kind: ErrorKind) {
        match kind {
            // Through PulseAudio, about half of all underruns show only as a burst of the second.
            ErrorKind::Xrun | ErrorKind::BackendError => self.has_underrun.store(true, Relaxed),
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
    idle_checks: u32,
    /// The checks since the last underrun, or else since the stream opened.
    calm_checks: u32,
    has_underrun: bool,
}

impl Health {
    pub fn period(&self) -> u32 {
        PERIODS[self.step]
    }

    /// Whether to keep the stream.
    pub fn check(&mut self, signs: &Signs) -> bool {
        self.idle_checks = if signs.has_played.swap(false, Relaxed) {
            0
        } else {
            self.idle_checks + 1
        };
        let step = self.fitting_step(signs);
        let is_over =
            step != self.step || self.idle_checks >= PATIENCE || signs.is_lost.load(Relaxed);
        if is_over {
            *self = Self {
                step,
                ..Self::default()
            };
        }
        !is_over
    }

    /// A busy machine gets longer periods. Changing leaves a gap, so shorter ones wait for silence.
    fn fitting_step(&mut self, signs: &Signs) -> usize {
        let was_audible = signs.was_audible.swap(false, Relaxed);
        let is_calm = self.calm_checks >= MEMORY;
        if signs.has_underrun.swap(false, Relaxed) {
            let is_pattern = self.has_underrun && !is_calm;
            (self.has_underrun, self.calm_checks) = (true, 0);
            return (self.step + usize::from(is_pattern)).min(PERIODS.len() - 1);
        }
        self.calm_checks = self.calm_checks.saturating_add(1);
        self.step
            .saturating_sub(usize::from(is_calm && !was_audible))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 1,000 checks a stream lasts, if it plays, and fails at every `every`th.
    fn lasts(health: &mut Health, kind: ErrorKind, every: usize) -> usize {
        let signs = Signs::default();
        let survives = |check: &usize| {
            signs.played(true);
            if check.is_multiple_of(every) {
                (0..200).for_each(|_| signs.failed(kind));
            }
            health.check(&signs)
        };
        (0..1000).take_while(survives).count()
    }

    #[test]
    fn a_stream_is_replaced_when_it_is_lost_or_idle_and_not_for_a_passing_error() {
        let mut health = Health::default();
        assert_eq!(lasts(&mut health, ErrorKind::DeviceBusy, 1), 1000);
        assert_eq!(lasts(&mut health, ErrorKind::DeviceNotAvailable, 1), 0);
        assert_eq!(
            (0..100)
                .take_while(|_| health.check(&Signs::default()))
                .count(),
            11
        );
        assert_eq!(health.period(), 1024);
    }

    #[test]
    fn two_underruns_in_a_minute_lengthen_the_period_and_rarer_ones_do_not() {
        for kind in [ErrorKind::Xrun, ErrorKind::BackendError] {
            let mut health = Health::default();
            let trials =
                [250, 200, 2].map(|every| (lasts(&mut health, kind, every), health.period()));
            assert_eq!(trials, [(1000, 1024), (200, 2048), (1000, 2048)]);
        }
    }

    #[test]
    fn the_period_shortens_again_only_after_a_calm_minute_and_in_silence() {
        let (mut health, signs) = (Health::default(), Signs::default());
        lasts(&mut health, ErrorKind::Xrun, 1);
        let mut plays = |checks, is_audible| {
            (0..checks).all(|_| {
                signs.played(is_audible);
                health.check(&signs)
            })
        };
        assert!(plays(200, false) && plays(1000, true) && !plays(1, false));
        assert!(plays(1000, false));
        assert_eq!(health.period(), 1024);
    }
}
