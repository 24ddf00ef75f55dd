//! Asking the frontend why it saves states, and about netplay.

use std::ffi::{c_int, c_uint};

use libretro_rs::sys;

use super::frontend::Frontend;
use crate::engine::{Link, Purpose};

// Newer than the bindings.
const GET_SAVESTATE_CONTEXT: c_uint = 72 | sys::RETRO_ENVIRONMENT_EXPERIMENTAL;
const GET_NETPLAY_CLIENT_INDEX: c_uint = 82 | sys::RETRO_ENVIRONMENT_EXPERIMENTAL;

/// The purpose means something only while a state is saved or loaded.
pub fn ask(frontend: &Frontend) -> (Purpose, Link) {
    // SAFETY: the command takes an `unsigned`.
    let index = || unsafe { frontend.ask::<c_uint>(GET_NETPLAY_CLIENT_INDEX, 0) };
    // SAFETY: the command takes an `int`.
    match unsafe { frontend.ask::<c_int>(GET_SAVESTATE_CONTEXT, 0) } {
        Some(1) => (Purpose::RunAhead, Link::Quiet),
        Some(2) => (Purpose::SecondInstance, Link::Quiet),
        Some(3) => {
            let index = frontend.may_have_index.then(index).flatten();
            // RetroArch logs every call that it does not know, and this would be one a frame.
            Frontend::change(|frontend| frontend.may_have_index = index.is_some());
            (Purpose::Netplay, Link::States(index))
        }
        Some(_) => (Purpose::Player, Link::Quiet),
        None => match index() {
            None => (Purpose::Untold, Link::Index(None)),
            index => (Purpose::Netplay, Link::Index(index)),
        },
    }
}
