//! X11 does not see pads, so it would blank the screen in the middle of a game.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ConnectionExt};
use x11rb::rust_connection::RustConnection;

const PUT_OFF_EVERY: Duration = Duration::from_secs(5);

pub struct ScreenSaver {
    x: Option<RustConnection>,
    put_off: Option<Instant>,
}

impl ScreenSaver {
    pub fn find() -> Self {
        Self {
            x: x11rb::connect(None).ok().map(|(x, _)| x),
            put_off: None,
        }
    }

    /// Does what a key press would.
    pub fn put_off(&mut self) {
        let is_due = self
            .put_off
            .is_none_or(|last| last.elapsed() >= PUT_OFF_EVERY);
        if let Some(x) = self.x.as_ref().filter(|_| is_due) {
            self.put_off = Some(Instant::now());
            _ = x.force_screen_saver(xproto::ScreenSaver::RESET);
            _ = x.flush();
        }
    }
}
