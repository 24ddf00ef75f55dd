//! The rules, each shown on a tiny drawn garden.
//!
//! Unless a test says otherwise a gardener takes 10 frames a tile, and a tool 15.

mod bots;
mod cheats;
mod company;
mod generator;
mod hazards;
mod keyboard;
mod menus;
mod modes;
mod moving;
mod rain;
mod rankings;
mod sowing;
mod tools;
mod trial;

use super::input::{Buttons, Key};
use super::modes::Mode;
use super::options::Setting;
use super::play::{Condition, Phase};
use super::screens::{Item, Screen};
use super::tools::{Activity, Intent, ToolKind};
use super::{CueKind, Direction, Spot, Tile};
use trial::Trial;
