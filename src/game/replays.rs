//! What passes between a run and its recording, and the replay that comes of them.

use super::modes::Mode;
use super::recorder::Recording;
use super::{Drawings, State};
use crate::world::replay::{Claims, Leg, Move, Replay, Splits};
use crate::world::{Cheats, Finish, GARDENERS, Press, Report, Role};

impl Mode {
    /// Whether its tries have replays.
    pub const fn is_recorded(self) -> bool {
        !matches!(self, Self::Tour | Self::Endless | Self::Rivals | Self::Shed)
    }
}

impl State {
    /// Whether what happens to the World now is part of a try that has a replay.
    fn listens(&mut self) -> bool {
        let is_open = !self.run.recorder.is_whole() && self.run.mode.get().is_recorded();
        if is_open {
            (self.run.recorder).begin_if_blank(&self.world, &mut self.tape);
        }
        is_open
    }

    /// All that changes a World between its frames comes this way, or no replay would be right.
    pub(super) fn act(&mut self, act: Move) {
        if self.listens() {
            self.run.recorder.act(act, &mut self.tape);
        }
        self.world.act(act);
    }

    /// Tells the World which lasting cheats are on, if that has changed.
    pub(super) fn pass_on_cheats(&mut self) {
        let cheats: Cheats = self.run.lasting_cheats();
        if cheats != self.world.cheats {
            self.act(Move::Cheat(cheats));
        }
    }

    /// The try has not been played through, or its garden is gone, so it has no replay.
    pub(super) fn break_recording(&mut self) {
        self.run.recorder.status.set(Recording::Broken);
        self.run.recorder.splits = Splits::default();
    }

    pub(super) fn record_pads(&mut self, pads: [Press; GARDENERS]) {
        if !(self.world.is_playing() && self.listens()) {
            return;
        }
        self.run.recorder.hold(pads, &mut self.tape);
        // A bot has no pad.
        if (self.world.gardeners.iter()).any(|gardener| gardener.role.get() == Role::Bot) {
            self.break_recording();
        }
    }

    pub(super) fn record_report(&mut self, report: &Report, drawings: &Drawings) {
        if !self.listens() {
            return;
        }
        let is_last = self.referee(drawings).is_last_garden();
        let recorder = &mut self.run.recorder;
        if report.moves_on {
            recorder.end_garden(&mut self.tape);
        }
        recorder.splits.note(&self.world);
        if report
            .finish
            .is_some_and(|it| is_last || it == Finish::Lost)
        {
            recorder.close(&mut self.tape);
        }
    }

    /// The number of the garden that the try began in.
    pub(super) fn first_garden(&self) -> u16 {
        match self.run.mode.get() {
            Mode::Packet | Mode::Race => 1,
            _ => self.run.garden_number,
        }
    }

    /// How many of the try's gardens, or of the replay's, lie behind the one on show.
    pub fn leg(&self) -> usize {
        (self.run.garden_number.saturating_sub(self.first_garden())).into()
    }

    /// All the gardens that this try is to be played in, with no moves.
    pub fn legs(&mut self, drawings: &Drawings) -> Vec<Leg> {
        let (now, mut legs) = (self.run.garden_number, Vec::new());
        self.run.garden_number = self.first_garden();
        loop {
            let referee = self.referee(drawings);
            legs.push(Leg::new(&referee.garden_name(), &referee.course(false)));
            if referee.is_last_garden() || !self.run.mode.get().is_recorded() {
                self.run.garden_number = now;
                return legs;
            }
            self.run.garden_number += 1;
        }
    }

    /// The try that has just ended. It claims what the try came to.
    pub fn replay(&mut self, drawings: &Drawings) -> Option<Replay> {
        let recorder = Some(self.run.recorder).filter(|it| it.is_whole())?;
        let mut legs = self.legs(drawings);
        for (place, leg) in legs.iter_mut().enumerate() {
            leg.moves.extend(self.tape.moves(place));
        }
        Some(Replay {
            claims: Claims {
                score: Some(self.world.score),
                frames: Some(recorder.frames),
            },
            ..Replay::new(recorder.party(), legs)
        })
    }
}
