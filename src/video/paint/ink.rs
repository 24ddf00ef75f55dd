//! Named colours. Sprites and draw calls name an ink; the palette of the moment gives its colour.

use bytemuck::{NoUninit, Zeroable};

/// The XRGB8888 colour of every ink.
pub type Colours = [u32; 256];

/// A place in the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, NoUninit, Zeroable)]
#[repr(transparent)]
pub struct Ink(u8);

/// Declares each ink once, for both code (`Ink::SOIL_DARK`) and asset files (`soil-dark`).
macro_rules! inks {
    ($($name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { $($name),* }

        #[allow(dead_code, reason = "some inks are named only by asset files")]
        impl Ink { $(pub const $name: Self = Self(Number::$name as u8);)* }

        const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

inks! {
    CLEAR
    // The garden's inks follow the season, the hour and the weather.
    SOIL_DARK SOIL SOIL_LIGHT
    TURF_DARK TURF TURF_LIGHT
    PAVING_DARK PAVING PAVING_LIGHT
    MEADOW_DARK MEADOW MEADOW_LIGHT
    HEDGE_DEEP HEDGE_DARK HEDGE HEDGE_LIGHT HEDGE_TIP
    WALL_DEEP WALL_DARK WALL WALL_LIGHT WALL_TIP
    TOPIARY_DARK TOPIARY TOPIARY_LIGHT
    BLOSSOM_DARK BLOSSOM BLOSSOM_LIGHT
    STEM POLLEN
    PETAL_A PETAL_A_DARK PETAL_B PETAL_B_DARK PETAL_C PETAL_C_DARK PETAL_D PETAL_D_DARK

    BED_A BED_B BED_C BED_D
    // The rest are the same in every season.
    OUTLINE NIGHT SLATE STEEL SILVER WHITE
    CREAM PARCHMENT TAN WOOD BARK UMBER
    LEMON GOLD AMBER GINGER RUST RED WINE
    PINK ROSE PLUM VIOLET LILAC
    NAVY BLUE SKY MIST TEAL
    PINE GREEN LEAF LIME
    FOREST GRASS MOSS SAGE SAGE_LIGHT HILL HILL_LIGHT TEAL_DARK
    AZURE HAZE INDIGO HEATHER MAUVE BERRY BLUSH PEACH
    SORREL SORREL_DARK TANSY TANSY_DARK YARROW YARROW_DARK CLOVER CLOVER_DARK
    MOWER MOWER_DARK RAKE RAKE_DARK BARROW BARROW_DARK SHEARS SHEARS_DARK
    HOSE HOSE_DARK ROLLER ROLLER_DARK BLOWER BLOWER_DARK DIBBER DIBBER_DARK
    WARNING
}

const _: () = assert!(
    NAMES.len() <= 128 && Ink::OUTLINE.0 < 64,
    "the shadow banks need room"
);

impl Ink {
    /// The turf under each gardener's flowers, between rivals.
    pub const BEDS: [Self; 4] = [Self::BED_A, Self::BED_B, Self::BED_C, Self::BED_D];

    /// Each gardener's own colour, by player.
    pub const GARDENERS: [Self; 4] = [Self::SORREL, Self::TANSY, Self::YARROW, Self::CLOVER];

    /// No named ink, in any shadow.
    pub const UNKNOWN: Self = Self(u8::MAX);

    /// Where the garden's inks repeat in half shadow, and then in full shadow.
    const SHADOW_BANKS: [u8; 2] = [128, 192];

    /// The ink that an asset file calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        let spelt = |letter: u8| {
            if letter == b'_' {
                b'-'
            } else {
                letter.to_ascii_lowercase()
            }
        };
        Self::all().find(|ink| {
            let known = NAMES[ink.index()];
            known.len() == name.len() && known.bytes().map(spelt).eq(name.bytes())
        })
    }

    /// Every ink that has a name.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This ink, unless it is clear.
    pub const fn over(self, under: Self) -> Self {
        Self(self.0 | under.0 & ((self.0 == Self::CLEAR.0) as u8).wrapping_neg())
    }

    /// Whether the season, the hour and the weather change this ink.
    pub const fn is_seasonal(self) -> bool {
        self.0 > Self::CLEAR.0 && self.0 < Self::OUTLINE.0
    }

    /// This ink under no shadow (0), half (1) or full shadow (2). Only seasonal inks take one.
    pub const fn shadowed(self, depth: u8) -> Self {
        match depth {
            1 | 2 if self.is_seasonal() => Self(self.0 + Self::SHADOW_BANKS[depth as usize - 1]),
            _ => self,
        }
    }
}
