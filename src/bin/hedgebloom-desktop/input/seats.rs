//! Which pad is which player's.

use hedgebloom::PADS;

/// A pad keeps its seat for as long as it is plugged in, whatever the others do.
pub struct Seats<Id>([Option<Id>; PADS]);

impl<Id: Copy + PartialEq> Seats<Id> {
    pub fn new() -> Self {
        Self([None; PADS])
    }

    pub fn of(&self, pad: Id) -> Option<usize> {
        self.0.iter().position(|&seated| seated == Some(pad))
    }

    /// Seats a pad that had no seat, if one is free.
    pub fn admit(&mut self, pad: Id) -> Option<usize> {
        let free = self
            .0
            .iter()
            .position(Option::is_none)
            .filter(|_| self.of(pad).is_none())?;
        self.0[free] = Some(pad);
        Some(free)
    }

    pub fn vacate(&mut self, pad: Id) -> Option<usize> {
        self.of(pad).inspect(|&seat| self.0[seat] = None)
    }

    pub fn taken(&self) -> impl Iterator<Item = (usize, Id)> + use<Id> {
        self.0
            .into_iter()
            .enumerate()
            .filter_map(|(seat, pad)| Some((seat, pad?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unplugging_a_pad_moves_no_other_and_frees_its_seat() {
        let mut seats = Seats::new();
        let admitted = ['a', 'b', 'b', 'c', 'd', 'e'].map(|pad| seats.admit(pad));
        assert_eq!(admitted, [Some(0), Some(1), None, Some(2), Some(3), None]);
        assert_eq!((seats.vacate('b'), seats.vacate('e')), (Some(1), None));
        assert_eq!(
            seats.taken().collect::<Vec<_>>(),
            [(0, 'a'), (2, 'c'), (3, 'd')]
        );
        assert_eq!(seats.admit('e'), Some(1));
    }
}
