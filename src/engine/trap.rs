//! Lets a unit test plant a bug. No build of the core contains this.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Step,
    Picture,
}

thread_local! {
    static SET_AT: Cell<Option<Site>> = const { Cell::new(None) };
}

/// The engine will panic, once, when this thread next reaches `site`.
pub fn set(site: Site) {
    SET_AT.set(Some(site));
}

pub(super) fn spring(site: Site) {
    if SET_AT.get() == Some(site) {
        SET_AT.set(None);
        panic!("a planted bug");
    }
}
