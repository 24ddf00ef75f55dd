//! libretro
