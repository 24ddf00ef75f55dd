//! The loaded gardens, and beside them what version 1 made of a file that it misread.

use crate::base::dice::digest;
use crate::game::modes::Mode;
use crate::game::{Drawings, Rules, State};
use crate::save::envelope::Checksum;

pub struct Readings {
    current: Reading,
    former: Option<Reading>,
    /// The lasting checksum of the state whose Shed they were last compared with, and its digest.
    stocked: (u64, u64),
}

struct Reading {
    drawings: Drawings,
    fingerprints: [u64; 2],
}

impl Reading {
    fn new(drawings: Drawings, rules: &Rules) -> Self {
        let mut signed = *rules;
        drawings.sign(&mut signed);
        let fingerprints = fingerprints(&signed);
        Self {
            drawings,
            fingerprints,
        }
    }

    fn serves(&self, rules: &Rules) -> bool {
        let mut pairs = fingerprints(rules).into_iter().zip(self.fingerprints);
        pairs.all(|(needed, held)| needed == 0 || needed == held)
    }
}

const fn fingerprints(rules: &Rules) -> [u64; 2] {
    [rules.levels_fingerprint, rules.map_fingerprint]
}

impl Readings {
    /// `rules` are those that came with the `current` drawings.
    pub fn new(current: Drawings, former: Option<Drawings>, rules: &Rules) -> Self {
        Self {
            current: Reading {
                drawings: current,
                fingerprints: fingerprints(rules),
            },
            stocked: (0, 0),
            former: former.map(|drawings| Reading::new(drawings, rules)),
        }
    }

    /// Keeps the Shed's gardens on offer as the state has them. The Shed itself needs none, so
    /// drawing in it allocates nothing.
    pub fn follow_shed(&mut self, state: &State, checksum: Checksum) {
        if checksum.lasting == self.stocked.0 || state.run.mode.get() == Mode::Shed {
            return;
        }
        let shed = digest(bytemuck::bytes_of(state.shed.slots()));
        if std::mem::replace(&mut self.stocked, (checksum.lasting, shed)).1 != shed {
            for reading in [&mut self.current].into_iter().chain(&mut self.former) {
                reading.drawings.stock(&state.shed);
            }
        }
    }

    /// Whether a state with these rules has its gardens here.
    pub fn serve(&self, rules: &Rules) -> bool {
        self.chosen(rules).serves(rules)
    }

    /// The gardens that a state with these rules plays on.
    pub fn under(&self, rules: &Rules) -> &Drawings {
        &self.chosen(rules).drawings
    }

    fn chosen(&self, rules: &Rules) -> &Reading {
        let former = self.former.as_ref().filter(|_| !self.current.serves(rules));
        former.unwrap_or(&self.current)
    }
}
