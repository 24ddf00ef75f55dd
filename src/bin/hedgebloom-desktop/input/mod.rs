//! SDL's keys and pads, in the shell's terms.

mod keyboard;
mod pads;
#[cfg(test)]
mod tests;

pub use keyboard::{Press, press};
pub use pads::Pads;
