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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Buttons, Controls, Folders, Link, Purpose, STATE_SIZE};
    use crate::game::screens::Screen;

    const LEAP_DAY: Clock = || Duration::from_secs(1_835_481_599);
    const A_SECOND_LATER: Clock = || LEAP_DAY() + Duration::from_secs(1);

    fn on(clock: Clock) -> Engine {
        let mut engine = Engine::new(None, &Folders::default()).unwrap();
        engine.set_clock(clock);
        engine
    }

    fn tap(engine: &mut Engine, buttons: Buttons) {
        let mut controls = Controls::default();
        controls.pads[0].buttons = buttons;
        engine.step(&controls);
        engine.step(&Controls::default());
    }

    /// From the title.
    fn offered(engine: &mut Engine) -> u32 {
        tap(engine, Buttons::A);
        while !engine.state.needs_the_date() {
            tap(engine, Buttons::UP);
        }
        tap(engine, Buttons::A);
        assert_eq!(engine.state.screen(), Screen::Packets);
        engine.state.dial.number()
    }

    fn saved(engine: &Engine) -> Box<[u8; STATE_SIZE]> {
        let mut state = bytemuck::zeroed_box();
        engine.save_state(&mut state);
        state
    }

    #[test]
    fn today_turns_at_midnight_and_a_clock_that_is_not_set_has_none() {
        assert_eq!(
            [LEAP_DAY, A_SECOND_LATER].map(today),
            [20_280_229, 20_280_301]
        );
        let mut unset = on(|| Duration::from_secs(90));
        assert_eq!((offered(&mut unset), unset.state.dial.today), (1, 0));
        tap(&mut unset, Buttons::A);
        assert_eq!(unset.state.screen(), Screen::Play);
    }

    #[test]
    fn a_resumed_state_takes_the_new_date_but_a_recording_keeps_its_own() {
        let mut then = on(LEAP_DAY);
        let opening = saved(&then);
        tap(&mut then, Buttons::NONE);
        for (state, date) in [(opening, 20_280_229), (saved(&then), 20_280_301)] {
            let mut now = on(A_SECOND_LATER);
            now.load_state(&*state).unwrap();
            assert_eq!(offered(&mut now), date);
        }
    }

    #[test]
    fn a_guest_has_the_hosts_date_even_after_a_reset() {
        let (mut host, mut guest) = (on(LEAP_DAY), on(A_SECOND_LATER));
        tap(&mut host, Buttons::NONE);
        let loaded = guest.load_state_for(Purpose::Netplay, Link::Index(Some(1)), &*saved(&host));
        loaded.unwrap();
        guest.reset();
        assert_eq!(offered(&mut guest), 20_280_229);
    }
}
