//! Points and lives.

use super::{CueKind, Finish, Phase, Report, World};

const MOST_LIVES: u8 = 99;

impl World {
    /// Adds points to a gardener's score and the party's.
    pub(super) fn award(&mut self, who: usize, points: u32) {
        let gardener = &mut self.gardeners[who];
        gardener.score = gardener.score.saturating_add(points);
        self.add_to_score(points);
    }

    pub fn add_to_score(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
        let Some(beyond) = self.score.checked_sub(self.next_extra_life) else {
            return;
        };
        if self.next_extra_life == 0 {
            return;
        }
        let between = self.laws.points_between_extra_lives;
        let earned = beyond.checked_div(between).unwrap_or(0) + 1;
        self.gain_lives(earned.try_into().unwrap_or(u8::MAX));
        let next = (earned.checked_mul(between))
            .and_then(|gap| self.next_extra_life.checked_add(gap))
            .filter(|_| between > 0);
        self.next_extra_life = next.unwrap_or(0);
        self.cues.announce(CueKind::ExtraLife);
    }

    pub fn gain_lives(&mut self, lives: u8) {
        self.lives = self.lives.saturating_add(lives).min(MOST_LIVES);
    }

    /// Takes a life, and plays `scene` unless it was the last.
    pub(super) fn lose_life(&mut self, scene: Option<Phase>, report: &mut Report) {
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 {
            self.end(false);
            report.finish = Some(Finish::Lost);
        } else if let Some(scene) = scene {
            self.enter(scene);
        }
    }

    /// Whether this gardener has the most flowers, alone or not.
    pub fn leads(&self, who: usize) -> bool {
        let most = self.present().map(|(_, gardener)| gardener.flowers).max();
        self.present()
            .any(|(number, gardener)| number == who && Some(gardener.flowers) == most)
    }
}
