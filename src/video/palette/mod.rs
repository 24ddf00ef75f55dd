//! The colour of every ink, by season, hour, weather and the player's choices.

mod file;

use super::paint::{Colours, Ink, blend};
use super::{Border, ColourVision};
use crate::assets::{AssetError, asset};
use crate::game::header::Scenery;
use crate::game::options::WallShape;
use crate::world::{Region, Season};
use file::{PaletteFile, Swatches};

macro_rules! palette_file {
    ($name:literal) => {
        asset!("palettes/", $name).read(PaletteFile::parse)
    };
}

/// All that the colours depend on. Each part moves in a few steps, since a step repaints the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mood {
    pub season: Season,
    /// Its colours come before the season's, and its walls before the player's.
    pub region: Option<Region>,
    pub wall_shape: WallShape,
    /// Which paint the walls have, in place of their own colour.
    pub paint: Option<u16>,
    /// From 0 at morning to [`Self::SUNDOWN`].
    pub hour: u8,
    /// From 0 to [`Self::OVERCAST`].
    pub cloud: u8,
    /// From 0 in a bare garden to [`Self::GLORIOUS`].
    pub vigour: u8,
    pub border: Border,
    pub vision: ColourVision,
}

impl Mood {
    pub const SUNDOWN: u8 = 15;
    pub const OVERCAST: u8 = 3;
    pub const GLORIOUS: u8 = 8;

    /// Spring at its best.
    pub const FAIR: Self = Self {
        season: Season::Spring,
        region: None,
        wall_shape: WallShape::Hedge,
        paint: None,
        hour: Self::SUNDOWN / 3,
        cloud: 0,
        vigour: Self::GLORIOUS,
        border: Border::Meadow,
        vision: ColourVision::Standard,
    };

    /// A season or a region at its best.
    pub const fn of(scenery: Scenery) -> Self {
        let (season, region) = match scenery {
            Scenery::Season(season) => (season, None),
            Scenery::Region(region) => (region.season(), Some(region)),
        };
        Self {
            season,
            region,
            ..Self::FAIR
        }
    }
}

const HEDGE_INKS: [Ink; 5] = [
    Ink::HEDGE_DEEP,
    Ink::HEDGE_DARK,
    Ink::HEDGE,
    Ink::HEDGE_LIGHT,
    Ink::HEDGE_TIP,
];
/// From darkest to lightest.
pub const WALL_INKS: [Ink; 5] = [
    Ink::WALL_DEEP,
    Ink::WALL_DARK,
    Ink::WALL,
    Ink::WALL_LIGHT,
    Ink::WALL_TIP,
];
const TOPIARY_INKS: [Ink; 3] = [Ink::TOPIARY_DARK, Ink::TOPIARY, Ink::TOPIARY_LIGHT];
const MEADOW_INKS: [Ink; 3] = [Ink::MEADOW_DARK, Ink::MEADOW, Ink::MEADOW_LIGHT];

/// Light that changes nothing.
const WHITE_LIGHT: u32 = 0x0080_8080;

pub struct Palettes {
    fixed: Swatches,
    seasons: Vec<Swatches>,
    regions: Vec<Swatches>,
    /// For each wall shape after the hedge.
    materials: Vec<Swatches>,
    paints: Vec<Swatches>,
    red_green: Swatches,
    blue_yellow: Swatches,
    /// For each border after the meadow.
    borders: Vec<u32>,
    /// From morning to sundown.
    day: Vec<u32>,
    overcast: u32,
    shadow: u32,
    /// At the rim of the lamplight, and beyond it.
    gloom: [u32; 2],
}

impl Palettes {
    pub fn new() -> Result<Self, AssetError> {
        let sections = |file: &PaletteFile, names: &str| -> Result<Vec<_>, _> {
            names.split(' ').map(|name| file.swatches(name)).collect()
        };
        let colours = |file: &PaletteFile, names: &str| -> Result<Vec<_>, _> {
            names.split(' ').map(|name| file.colour(name)).collect()
        };
        let (walls, light) = (palette_file!("walls.txt"), palette_file!("light.txt"));
        let vision = palette_file!("vision.txt");
        Ok(Self {
            fixed: palette_file!("fixed.txt").swatches("fixed")?,
            seasons: sections(&palette_file!("seasons.txt"), "spring summer autumn winter")?,
            regions: sections(
                &palette_file!("regions.txt"),
                "cottage meadow orchard glasshouse parterre winter-walk",
            )?,
            materials: sections(&walls, "dry-stone picket brick bamboo")?,
            paints: sections(&walls, "paint-0 paint-1 paint-2 paint-3 paint-4 paint-5")?,
            red_green: vision.swatches("red-green")?,
            blue_yellow: vision.swatches("blue-yellow")?,
            borders: colours(
                &palette_file!("borders.txt"),
                "black slate cream wood sky plum",
            )?,
            day: colours(&light, "morning noon afternoon sundown")?,
            overcast: light.colour("overcast")?,
            shadow: light.colour("shadow")?,
            gloom: [light.colour("dusk")?, light.colour("night")?],
        })
    }

    /// The colours in full light, then in the two depths of gloom.
    pub fn colours(&self, mood: Mood) -> [Colours; 3] {
        let mut colours = self.pigments(mood);
        let light = self.light(mood);
        // A region's colours are stronger than a season's, so more of them is held back.
        let fifths = if mood.region.is_some() { 3 } else { 2 };
        let dullness =
            share(Mood::GLORIOUS.saturating_sub(mood.vigour), Mood::GLORIOUS) / 5 * fifths;
        for ink in Ink::all().filter(|ink| ink.is_seasonal()) {
            let colour = &mut colours[ink.index()];
            // Flowers and turf are vivid from the first; it is the old garden that wakes.
            if [&HEDGE_INKS[..], &WALL_INKS, &MEADOW_INKS]
                .iter()
                .any(|inks| inks.contains(&ink))
                || mood.region.is_some() && TOPIARY_INKS.contains(&ink)
            {
                *colour = blend(*colour, sepia(*colour), dullness);
            }
            *colour = lit(*colour, light);
        }
        if let Some(border) = (mood.border as usize).checked_sub(1) {
            for ink in MEADOW_INKS {
                colours[ink.index()] = self.borders[border];
            }
        }
        for ink in Ink::all().filter(|ink| ink.is_seasonal()) {
            let (colour, shadowed) = (colours[ink.index()], lit(colours[ink.index()], self.shadow));
            colours[ink.shadowed(1).index()] = blend(colour, shadowed, 128);
            colours[ink.shadowed(2).index()] = shadowed;
        }
        let sky = colours[Ink::INDIGO.index()];
        let [dusk, mut night] = self
            .gloom
            .map(|gloom| colours.map(|colour| blend(lit(colour, gloom), sky, 64)));
        // Beyond the lamp the maze can be made out, but not what lies in it.
        for ink in Ink::all().filter(|ink| !ink.is_seasonal()) {
            night[ink.index()] = night[Ink::TURF.index()];
        }
        [colours, dusk, night]
    }

    /// The colours before any light falls on them.
    fn pigments(&self, mood: Mood) -> Colours {
        let mut colours = [0; 256];
        let apply = |colours: &mut Colours, swatches: &Swatches| {
            for &(ink, colour) in swatches {
                colours[ink.index()] = colour;
            }
        };
        apply(&mut colours, &self.fixed);
        apply(&mut colours, &self.seasons[mood.season.index()]);
        for (wall, hedge) in WALL_INKS.into_iter().zip(HEDGE_INKS) {
            colours[wall.index()] = colours[hedge.index()];
        }
        let own = mood.region.map(|region| &self.regions[region.index()]);
        if let Some(own) = own {
            apply(&mut colours, own);
        }
        let white_frames = colours[Ink::WALL_TIP.index()];
        match mood.vision {
            ColourVision::Standard => {}
            ColourVision::Protanopia | ColourVision::Deuteranopia => {
                apply(&mut colours, &self.red_green);
            }
            ColourVision::Tritanopia => apply(&mut colours, &self.blue_yellow),
        }

        if mood.region == Some(Region::Glasshouse) {
            colours[Ink::WALL_TIP.index()] = white_frames;
        }
        if own.is_some() {
            return colours;
        }
        if let Some(paint) = mood.paint {
            apply(
                &mut colours,
                &self.paints[usize::from(paint) % self.paints.len()],
            );
        } else if let Some(material) = mood.wall_shape.index().checked_sub(1) {
            apply(&mut colours, &self.materials[material]);
        }
        colours
    }

    fn light(&self, mood: Mood) -> u32 {
        let steps = Mood::SUNDOWN / (self.day.len() as u8 - 1);
        let at = |stage: u8| self.day[usize::from(stage).min(self.day.len() - 1)];
        let stage = mood.hour / steps;
        let sun = blend(at(stage), at(stage + 1), share(mood.hour % steps, steps));
        lit(
            sun,
            blend(
                WHITE_LIGHT,
                self.overcast,
                share(mood.cloud, Mood::OVERCAST),
            ),
        )
    }
}

/// `part` of `whole`, as an opacity.
fn share(part: u8, whole: u8) -> u8 {
    (u32::from(part.min(whole)) * 255 / u32::from(whole)) as u8
}

fn lit(colour: u32, light: u32) -> u32 {
    let channel =
        |shift: u32| ((colour >> shift & 255) * (light >> shift & 255) / 128).min(255) << shift;
    channel(16) | channel(8) | channel(0)
}

/// The brown of the same lightness.
fn sepia(colour: u32) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    let grey = (red * 5 + green * 9 + blue * 2) / 16;
    lit(grey * 0x0001_0101, 0x008c_7c60)
}
