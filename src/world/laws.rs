//! The numbers and switches that a garden is played by. An edition is a named value of them.
//!
//! A released edition's replays must play the same for ever. So a law never changes its meaning,
//! and a new one is zero or off wherever the game is to be as it was.

use bytemuck::{Pod, Zeroable};

use crate::base::{Flag, Frames, Speed};

/// One of the [`Laws`], as a replay names and numbers it.
pub struct Law {
    pub key: &'static str,
    pub most: u32,
    pub get: fn(&Laws) -> u32,
    /// For a number up to `most`.
    pub set: fn(&mut Laws, u32),
}

macro_rules! laws {
    ($($(#[$doc:meta])* $name:ident: $kind:ty as $number:ty = $first:expr,)+) => {
        /// Speeds and spans are as they are played, with the pace reckoned in.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
        #[repr(C)]
        pub struct Laws { $($(#[$doc])* pub $name: $kind),+ }

        impl Laws {
            pub const FIRST_EDITION: Self = Self { $($name: $first),+ };

            pub const ALL: &[Law] = &[$(Law {
                key: stringify!($name),
                most: <$number>::MAX as u32,
                get: |laws| bytemuck::cast::<$kind, $number>(laws.$name).into(),
                set: |laws, value| laws.$name = bytemuck::cast(value as $number),
            }),+];
        }
    };
}

laws! {
    /// In frames; 0 is no clock.
    clock: u32 as u32 = 0,
    points_per_soil: u32 as u32 = 10,
    points_per_bell: u32 as u32 = 50,
    /// For the first tool broken in a shower.
    points_per_tool: u32 as u32 = 200,
    points_per_blossom_tile: u32 as u32 = 30,
    points_per_crop: u32 as u32 = 100,
    /// For the first species; each later one is worth `points_per_species` more.
    points_per_butterfly: u32 as u32 = 300,
    points_per_species: u32 as u32 = 100,
    points_per_second_left: u32 as u32 = 20,
    points_for_finishing: u32 as u32 = 0,
    /// In a mode that gives extra lives.
    points_for_first_extra_life: u32 as u32 = 10_000,
    points_between_extra_lives: u32 as u32 = 50_000,

    gardener_speed: Speed as u16 = Speed::tiles_per_second(5),
    tool_speed: Speed as u16 = Speed(Speed::tiles_per_second(9).0 / 2),
    butterfly_speed: Speed as u16 = Speed::tiles_per_second(2),
    /// How long the rain of one bell lasts.
    shower: Frames as u16 = Frames::seconds(7),
    /// From a tool's breaking to its leaving the shed again.
    rebuild: Frames as u16 = Frames::seconds(6),
    bramble_lasts: Frames as u16 = Frames::seconds(3),
    /// What each broken tool adds to the shower.
    rain_per_tool: Frames as u16 = Frames::ZERO,

    /// Which edition these laws were derived from. Only rankings and reports read it.
    edition: u8 as u8 = 1,
    /// How fast the tools' own timers run, in percent.
    tempo: u8 as u8 = 100,
    /// A rusty tool's share of its speed.
    rusty_percent: u8 as u8 = 60,
    /// Every tool of a shower is worth the same, rather than more than the last.
    flat_tool_points: Flag as u8 = Flag::OFF,
    /// The sun stops at the horizon, so only the time bonus is lost.
    no_sundown: Flag as u8 = Flag::OFF,
    /// When the clock runs out the garden is over, at no cost.
    clock_ends_garden: Flag as u8 = Flag::OFF,
    /// The garden can be finished with bells unrung.
    bells_are_optional: Flag as u8 = Flag::OFF,
    catches_are_free: Flag as u8 = Flag::OFF,
    /// Whoever brings a hedge into blossom takes all the flowers round it.
    blossom_takes_ring: Flag as u8 = Flag::OFF,
    charge_cuts_flowers: Flag as u8 = Flag::OFF,
    /// Each gardener sows for herself: she starts with no seeds, on a flower of her own, and the
    /// end pays no bonus.
    is_contest: Flag as u8 = Flag::OFF,
    /// The largest bouquet. With 0 there is none, and no basket, and sowing has a streak instead.
    most_flowers: u8 as u8 = 0,
    /// The tools' share of their speed with no scent about; 0 is all of it, whatever the scent.
    unscented_percent: u8 as u8 = 0,
    percent_per_scent: u8 as u8 = 0,
    flowers_per_scent: u8 as u8 = 0,
    /// No tool is faster than a gardener.
    no_tool_outruns: Flag as u8 = Flag::OFF,
    /// How much must be sown for the watering can to come; with 0 it never does.
    can_at_percent: u8 as u8 = 0,
    /// A broken tool pays this for each flower carried, if that is more than `points_per_tool`.
    tool_points_per_flower: u8 as u8 = 0,
    /// A garden finished with no catch and no sundown pays its bouquets again.
    unscathed_pays_double: Flag as u8 = Flag::OFF,
    sundown_ends_time_bonus: Flag as u8 = Flag::OFF,
    /// Treading on a flower counts as a catch does, for the bouquets' double pay and the rosette.
    treading_scathes: Flag as u8 = Flag::OFF,
    /// No law yet; it rounds the size off.
    spare: u8 as u8 = 0,
}

impl Laws {
    pub const SECOND_EDITION: Self = Self {
        edition: 2,
        most_flowers: 150,
        unscented_percent: 70,
        percent_per_scent: 22,
        flowers_per_scent: 25,
        can_at_percent: 85,
        bells_are_optional: Flag::ON,
        tool_points_per_flower: 10,
        rain_per_tool: Frames::seconds(1),
        unscathed_pays_double: Flag::ON,
        sundown_ends_time_bonus: Flag::ON,
        points_for_first_extra_life: 50_000,
        points_between_extra_lives: 200_000,
        ..Self::FIRST_EDITION
    };

    /// An edition by its number.
    pub const fn edition(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::FIRST_EDITION),
            2 => Some(Self::SECOND_EDITION),
            _ => None,
        }
    }

    /// How long something lasts at this tempo that takes `frames` at the normal one.
    pub fn hurried(&self, frames: u32) -> u32 {
        let frames = (u64::from(frames) * 100).div_ceil(self.tempo.max(1).into());
        frames.try_into().unwrap_or(u32::MAX)
    }

    /// Like [`Self::hurried`].
    pub fn span(&self, span: Frames) -> Frames {
        Frames(self.hurried(span.0.into()).try_into().unwrap_or(u16::MAX))
    }
}
