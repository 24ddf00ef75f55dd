//! Which pad is which player's.

use crate::PADS;

/// A pad keeps its seat for as long as it is plugged in, whatever the others do.
pub struct Seats<Id> {
    seated: [Option<Id>; PADS],
    /// The pad that last left each seat.
    leavers: [Option<Id>; PADS],
}

impl<Id: Copy + PartialEq> Seats<Id> {
    pub fn new() -> Self {
        Self {
            seated: [None; PADS],
            leavers: [None; PADS],
        }
    }

    pub fn of(&self, pad: Id) -> Option<usize> {
        self.seated.iter().position(|&seated| seated == Some(pad))
    }

    /// Seats a pad that had no seat: where it was before, or else in the first that is free.
    pub fn admit(&mut self, pad: Id) -> Option<usize> {
        let seat = (0..PADS)
            .filter(|&seat| self.seated[seat].is_none())
            .min_by_key(|&seat| self.leavers[seat] != Some(pad))
            .filter(|_| self.of(pad).is_none())?;
        self.seated[seat] = Some(pad);
        self.leavers = self
            .leavers
            .map(|leaver| leaver.filter(|&left| left != pad));
        Some(seat)
    }

    pub fn vacate(&mut self, pad: Id) -> Option<usize> {
        self.of(pad)
            .inspect(|&seat| self.leavers[seat] = self.seated[seat].take())
    }

    pub fn forget_leavers(&mut self) {
        self.leavers = [None; PADS];
    }

    pub fn taken(&self) -> impl Iterator<Item = (usize, Id)> + use<Id> {
        self.seated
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

    #[test]
    fn a_pad_returns_to_its_own_seat_until_that_is_forgotten() {
        let mut seats = Seats::new();
        assert_eq!(['a', 'b'].map(|pad| seats.admit(pad)), [Some(0), Some(1)]);
        assert_eq!(['a', 'b'].map(|pad| seats.vacate(pad)), [Some(0), Some(1)]);
        assert_eq!(seats.admit('b'), Some(1));
        seats.vacate('b');
        seats.forget_leavers();
        assert_eq!(seats.admit('b'), Some(0));
    }
}
