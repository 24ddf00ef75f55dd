//! Playing a stored solution in the core.

use super::solution::solution;
use super::{Core, Screen};

impl Core {
    /// Plays a solution of the garden that waits, with `run` for each frame, until its last button.
    pub fn solve_by(&mut self, rosette: &str, run: impl FnMut(&mut Self)) {
        let garden = self.ram().garden;
        self.solve_as(garden, rosette, run);
    }

    /// Likewise, in a copy of the Estate's garden with this number.
    pub fn solve_as(&mut self, garden: u8, rosette: &str, mut run: impl FnMut(&mut Self)) {
        for (frame, buttons) in solution(garden, rosette).into_iter().enumerate() {
            // A replay leaves out the scene after a catch.
            while frame > 0 && !self.ram().is_moving {
                assert_eq!(self.ram().screen, Screen::Play, "garden {garden}");
                run(self);
            }
            self.host.pads[0] = buttons;
            run(self);
        }
        self.host.pads[0] = 0;
    }
}
