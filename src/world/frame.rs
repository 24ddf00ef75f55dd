//! One frame of a World: who moves when, and the scenes between.

use bytemuck::Zeroable;

use super::{
    BEAT, Cheat, CueKind, Finish, GARDENERS, Gardener, Phase, Press, Report, World, bouquet,
    butterfly, clock, contact, gardener, giving_way, harvest, rain, things, tools, watering,
};
use crate::base::Frames;
use crate::base::units::FRAMES_PER_SECOND;
use crate::world::Rumble;

impl World {
    /// Moves on by a frame. `pad` is asked for each gardener's buttons when her turn comes, so a
    /// bot sees the moves made before it.
    pub fn step(&mut self, pad: impl FnMut(&Self, usize) -> Press) -> Report {
        let (mut report, score) = (Report::default(), self.score);
        self.phase_age.grow();
        let phase = self.phase.get();
        let is_over = self.phase_age >= phase.length();
        match phase {
            Phase::Playing => self.play_frame(pad, &mut report),
            Phase::Caught if is_over => self.take_places(),
            Phase::Sundown if is_over => {
                self.clock = self.laws.clock;
                self.take_places();
            }
            Phase::Watering => {
                watering::spread(self);
                if is_over {
                    self.report_finish(&mut report);
                }
            }
            Phase::Cleared => report.moves_on = is_over,
            Phase::Caught | Phase::Sundown | Phase::Ending => {}
        }
        report.points = self.score - score;
        report
    }

    fn play_frame(&mut self, mut pad: impl FnMut(&Self, usize) -> Press, report: &mut Report) {
        self.time = self.time.wrapping_add(1);
        rain::advance(self);
        self.brambles.advance(&mut self.cues);
        if self.has_things.get() {
            self.advance_things();
        }

        // Drawing lots keeps player 1 from winning every tile that two reach together.
        let mut order: [usize; GARDENERS] = std::array::from_fn(|who| who);
        if self.has_company() {
            self.dice.shuffle(&mut order);
        }
        // Touches are looked for after each figure's move, so no two can pass through each other.
        for who in order {
            if self.is_playing() && self.gardeners[who].is_present() {
                let press = pad(self, who);
                gardener::advance(self, who, press, report);
                if self.work_left == 0 && self.bells_left == 0 && self.is_playing() {
                    bouquet::bank_all(self, report);
                    self.report_finish(report);
                }
                contact::resolve(self, report);
            }
        }
        for slot in 0..self.tools().count() {
            if self.is_playing() && !self.cheats.has(Cheat::Freeze) {
                tools::advance(self, slot, report);
                contact::resolve(self, report);
            }
        }
        if self.is_playing() {
            butterfly::advance(self, report);
            harvest::advance(self);
            clock::advance(self, report);
        }
    }

    fn advance_things(&mut self) {
        self.noise.left.count_down();
        // Each gardener's search has a frame of its own, to keep the worst frame cheap.
        match (self.time % u32::from(BEAT.0)) as usize {
            0 => things::beat(self),
            turn @ ..=GARDENERS if self.gardeners[turn - 1].is_active() => {
                giving_way::beat(self, turn - 1);
            }
            _ => {}
        }
    }

    fn report_finish(&mut self, report: &mut Report) {
        report.finish = Some(self.finish());
        if self.unscathed_bonus() > 0 {
            for (who, gardener) in self.present() {
                if report.rumble[who].is_none() {
                    gardener.rumble(who, Rumble::Unscathed, report);
                }
            }
        }
    }

    /// Ends the garden as it stands, and pays for it if its work is done.
    pub fn finish(&mut self) -> Finish {
        self.enter(Phase::Cleared);
        let is_done = self.work_left == 0;
        if self.laws.is_contest.get() {
            self.cues.announce(CueKind::RoundOver);
        } else if is_done {
            self.bonus = (self.time_bonus())
                .saturating_add(self.laws.points_for_finishing)
                .saturating_add(self.unscathed_bonus());
            if self.unscathed_bonus() > 0 {
                let points = self.unscathed_bonus();
                self.cues.announce(CueKind::Unscathed).scoring(points);
            }
            self.cues.announce(CueKind::Cleared).scoring(self.bonus);
            self.add_to_score(self.bonus);
        } else {
            self.cues.announce(CueKind::HarvestMissed);
        }
        if is_done {
            Finish::Done
        } else {
            Finish::TimeUp
        }
    }

    /// What the clock would pay if the garden were finished now.
    pub fn time_bonus(&self) -> u32 {
        let is_forfeit = self.has_sun_set.get() && self.laws.sundown_ends_time_bonus.get();
        let seconds = if is_forfeit {
            0
        } else {
            self.clock / FRAMES_PER_SECOND
        };
        seconds.saturating_mul(self.laws.points_per_second_left)
    }

    /// What the bouquets would pay again if the garden were finished now.
    pub fn unscathed_bonus(&self) -> u32 {
        let is_due = self.laws.unscathed_pays_double.get() && !self.is_scathed.get();
        if is_due { self.banked } else { 0 }
    }

    /// Stops play for good: the party has no next garden.
    pub fn end(&mut self, has_won: bool) {
        self.has_won.set(has_won);
        self.enter(Phase::Ending);
    }

    /// Sends everyone to their starts. The flowers stay.
    pub(super) fn take_places(&mut self) {
        self.gardeners
            .iter_mut()
            .for_each(Gardener::return_to_start);
        self.trails = Zeroable::zeroed();
        self.brambles = Zeroable::zeroed();
        (self.rain, self.noise) = (Frames::ZERO, Zeroable::zeroed());
        for tool in self.tools.iter_mut().filter(|tool| tool.is_present()) {
            tool.start_over(&self.garden);
        }
        self.enter(Phase::Playing);
        self.cues.raise(CueKind::Start, self.garden.start);
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase.set(phase);
        self.phase_age = Frames::ZERO;
    }
}
