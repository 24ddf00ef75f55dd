//! When each frame is due. Only the clock counts, so the display's refresh rate changes nothing.

use std::time::Duration;

use crate::FRAME_RATE;

/// After a longer stall the time is written off: nobody can play a burst of catching up.
const MOST_AT_ONCE: u64 = 6;
const NANOSECONDS: u128 = 1_000_000_000;

/// Times are measured from the start of the program, so rounding never adds up.
#[derive(Default)]
pub struct Pacer {
    next_frame: u64,
}

impl Pacer {
    /// How many frames to play now.
    pub fn take_due(&mut self, now: Duration) -> u64 {
        let begun = (now.as_nanos() * u128::from(FRAME_RATE) / NANOSECONDS) as u64 + 1;
        let due = begun.saturating_sub(self.next_frame);
        self.next_frame += due;
        if due > MOST_AT_ONCE { 1 } else { due }
    }

    /// The same, for a program that the display wakes. A frame may be half its length early or
    /// late, or a 60 Hz display that woke just as each fell due would get none and two by turns.
    pub fn take_due_at_refresh(&mut self, now: Duration) -> u64 {
        let halves = (now.as_nanos() * u128::from(2 * FRAME_RATE) / NANOSECONDS) as u64 + 2;
        let due = match halves.saturating_sub(2 * self.next_frame) {
            0 => 0,
            owed => ((owed - 1) / 2).max(1),
        };
        self.next_frame += due;
        if due > MOST_AT_ONCE { 1 } else { due }
    }

    /// When the next frame is due.
    pub fn deadline(&self) -> Duration {
        let nanoseconds = (u128::from(self.next_frame) * NANOSECONDS).div_ceil(FRAME_RATE.into());
        Duration::from_nanos(nanoseconds as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::stir;

    /// A number below `limit` that depends on `turn` alone.
    fn jitter(turn: usize, limit: u64) -> Duration {
        Duration::from_micros(stir(1, turn as u64) % limit)
    }

    /// The frames played at each waking of ten minutes, with a timer up to 3 ms late.
    /// With `refresh_rate`, showing a picture waits for that display.
    fn wakings(refresh_rate: Option<f64>) -> Vec<u64> {
        let (mut pacer, mut now) = (Pacer::default(), Duration::ZERO);
        let mut played = Vec::new();
        while now < Duration::from_secs(600) {
            now = now.max(pacer.deadline() + jitter(played.len(), 3000));
            played.push(pacer.take_due(now));
            if let Some(rate) = refresh_rate {
                now = Duration::from_secs_f64(((now.as_secs_f64() * rate).floor() + 1.0) / rate);
            }
        }
        played
    }

    #[test]
    fn ten_minutes_are_36000_frames_on_any_display() {
        for rate in [30.0, 50.0, 59.94, 60.0, 75.0, 144.0, 240.0] {
            let played = wakings(Some(rate));
            assert!(
                played.iter().sum::<u64>().abs_diff(36_000) <= 2,
                "{rate} Hz"
            );
            let most = (60.0 / rate).floor() as u64 + 1;
            assert!(
                played.iter().all(|due| (1..=most).contains(due)),
                "{rate} Hz"
            );
        }
    }

    #[test]
    fn every_frame_gets_its_own_picture_where_the_display_keeps_up() {
        for rate in [None, Some(75.0), Some(144.0)] {
            assert!(wakings(rate).iter().all(|&due| due == 1), "{rate:?}");
        }
    }

    #[test]
    fn a_display_that_does_the_waking_keeps_the_speed_and_at_60_hz_never_stutters() {
        for (rate, phase) in [(30, 0), (60, 0), (60, 7833), (60, 16_166), (144, 0)] {
            let mut pacer = Pacer::default();
            let waking = |turn: usize| {
                let refresh = Duration::from_secs(turn as u64) / rate;
                pacer.take_due_at_refresh(
                    refresh + Duration::from_micros(phase) + jitter(turn, 1000),
                )
            };
            let played: Vec<_> = (0..60 * rate as usize).map(waking).collect();
            assert!(played.iter().sum::<u64>().abs_diff(3600) <= 2, "{rate} Hz");
            let stutters = played.iter().filter(|&&due| due != 1).count();
            assert!(rate != 60 || stutters <= 1, "{stutters} at {phase} µs");
        }
    }

    #[test]
    fn an_early_waking_plays_nothing() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.take_due(Duration::ZERO), 1);
        assert_eq!(pacer.take_due(Duration::from_millis(16)), 0);
        assert_eq!(pacer.take_due(pacer.deadline()), 1);
    }

    #[test]
    fn a_hiccup_is_made_up_and_a_long_stall_is_not() {
        let mut pacer = Pacer::default();
        pacer.take_due(Duration::ZERO);
        assert_eq!(pacer.take_due(Duration::from_millis(70)), 4);
        assert_eq!(pacer.take_due(Duration::from_secs(3600)), 1);
        assert_eq!(pacer.take_due(pacer.deadline()), 1);
    }
}
