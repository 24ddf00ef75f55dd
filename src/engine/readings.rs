//! The loaded gardens, and beside them what version 1 made of a file that it misread.

use crate::game::{Drawings, Rules};

pub struct Readings {
    current: Reading,
    former: Option<Reading>,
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
            former: former.map(|drawings| Reading::new(drawings, rules)),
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
