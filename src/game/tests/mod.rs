//! The rules, each shown on a tiny drawn garden.
//!
//! Unless a test says otherwise a gardener takes 10 frames a tile, and a tool 15.

mod bots;
mod cheats;
mod company;
mod editions;
mod estate;
mod hazards;
mod keyboard;
mod menus;
mod modes;
mod moving;
mod parts;
mod rain;
mod rankings;
mod replays;
mod shortcuts;
mod sowing;
mod tools;
mod trial;

use super::input::Key;
use super::modes::Mode;
use super::options::Preference;
use super::screens::{Item, Screen};
use crate::base::{Buttons, Direction, Spot};
use crate::garden::{Tile, ToolKind};
use crate::world::tools::{Activity, Intent};
use crate::world::{Condition, CueKind, Phase};
use trial::Trial;
