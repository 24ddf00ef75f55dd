//! Turns the bytes of a config, level pack or text map into rules and gardens. It does no I/O.

pub mod text;
