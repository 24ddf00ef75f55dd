//! Lets a unit test plant a bug. No build of the core contains this.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Step,
    Picture,
}

thread_local! {
    static SET_AT: Cell<Option<Place>> = const { Cell::new(None) };
}

/// The engine will panic, once, when this thread next reaches `place`.
pub fn set(place: Place) {
    SET_AT.set(Some(place));
}

pub(super) fn spring(place: Place) {
    if SET_AT.get() == Some(place) {
        SET_AT.set(None);
        panic!("a planted bug");
    }
}
