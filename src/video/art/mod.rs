//! Every sprite of the garden, read from `assets/sprites` and looked up by meaning.

mod effects;
mod figures;
mod regions;
mod textures;
mod things;
mod wardrobe;

pub use effects::Effects;
pub use figures::Action;
pub use regions::{RegionArt, wall_form};
pub use textures::{Texture, Textures, WallTextures};
pub use things::{Fit, Things, beat};
pub use wardrobe::Dressed;

use super::paint::{Atlas, Bitmap, Ink, Sheet, Sprite, Strip, sheet};
use crate::base::{Direction, Spot};
use crate::garden::{Part, ToolKind};
use crate::world::{Region, butterfly};
use figures::{Figures, Livery, Paints};
use wardrobe::Wardrobe;

/// Large figures go with tiles of 10 pixels or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bloom {
    Sprout,
    Bud,
    Open,
    Leaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crop {
    Nut,
    Vegetable,
    /// A vegetable whose turn has not come.
    Seedling,
    Berry,
}

/// The colours of flowers: each gardener's own, then each one's to stand out on her own turf.
const PETALS: [Livery; 8] = [
    [Ink::PETAL_A, Ink::PETAL_A_DARK],
    [Ink::PETAL_B, Ink::PETAL_B_DARK],
    [Ink::PETAL_C, Ink::PETAL_C_DARK],
    [Ink::PETAL_D, Ink::PETAL_D_DARK],
    [Ink::GOLD, Ink::AMBER],
    [Ink::PETAL_B_DARK, Ink::VIOLET],
    [Ink::PETAL_C_DARK, Ink::BLUE],
    [Ink::PETAL_D, Ink::ROSE],
];

const SPECIES: usize = butterfly::SPECIES as usize;

/// By shape, then size, then colour.
type Flowers = [[[Strip; PETALS.len()]; 3]; 4];

/// By `ToolKind::index`, and whether it is a shed or something of the tool's own.
type Sheds = [(Strip, bool); ToolKind::ALL.len()];

pub struct Art {
    pub textures: Box<Textures>,
    pub effects: Effects,
    pub things: Things,
    figures: [Figures; 2],
    paints: Paints,
    flowers: Flowers,
    bells: [Strip; 2],
    rung_bell: Sprite,
    sheds: [Sheds; 2],
    burrows: [Sprite; 2],
    gates: Strip,
    bramble: Strip,
    crops: [Strip; 4],
    butterflies: [Strip; SPECIES],
    ornaments: Vec<Sprite>,
    regions: Vec<RegionArt>,
    wardrobe: Wardrobe,
}

impl Art {
    pub fn new(atlas: &mut Atlas) -> Self {
        let (things, meadow) = (sheet!("things.txt"), sheet!("meadow.txt"));
        let (small_tools, large_tools) = (sheet!("tools-small.txt"), sheet!("tools-large.txt"));
        let paints = figures::paints(&large_tools);
        let outlined =
            |atlas: &mut Atlas, name| atlas.add_changed(things.frames(name), &with_outline);
        let ornaments = ["tree", "bush", "rock", "toadstools", "stump", "pond"].into_iter();
        Self {
            textures: Box::new(Textures::new()),
            effects: Effects::new(atlas),
            figures: [
                Figures::new(atlas, &sheet!("gardeners-small.txt"), &small_tools, &paints),
                Figures::new(atlas, &sheet!("gardeners-large.txt"), &large_tools, &paints),
            ],
            paints,
            things: Things::new(atlas),
            flowers: flowers(atlas, &sheet!("flowers.txt")),
            bells: [outlined(atlas, "bell-small"), outlined(atlas, "bell-large")],
            rung_bell: things.sprite(atlas, "rung-bell"),
            sheds: [
                sheds(atlas, things.exactly("shed-small"), &small_tools, &paints),
                sheds(atlas, things.exactly("shed-large"), &large_tools, &paints),
            ],
            burrows: [
                things.sprite(atlas, "burrow-small"),
                things.sprite(atlas, "burrow-large"),
            ],
            gates: outlined(atlas, "gate"),
            bramble: outlined(atlas, "bramble"),
            crops: [
                outlined(atlas, "nut"),
                outlined(atlas, "vegetable"),
                outlined(atlas, "seedling"),
                outlined(atlas, "berry"),
            ],
            butterflies: butterflies(atlas, &sheet!("butterflies.txt")),
            wardrobe: Wardrobe::new(atlas),
            regions: (Region::ALL.iter())
                .map(|&region| RegionArt::new(atlas, region))
                .collect(),
            ornaments: ornaments.map(|name| meadow.sprite(atlas, name)).collect(),
        }
    }

    pub fn gardener(&self, size: Size, who: usize, action: Action) -> Sprite {
        self.figures[size as usize].gardener(who, action, false)
    }

    /// A gardener in her white rim.
    pub fn rimmed(&self, size: Size, who: usize, action: Action) -> Sprite {
        self.figures[size as usize].gardener(who, action, true)
    }

    pub fn tool(
        &self,
        size: Size,
        kind: ToolKind,
        facing: Direction,
        frame: u32,
        rusty: bool,
    ) -> Sprite {
        self.figures[size as usize].tool(kind, facing, frame, rusty)
    }

    pub const fn paint(&self, tool: ToolKind) -> Livery {
        self.paints[tool.index()]
    }

    /// A thing at rest, with no floor.
    pub fn thing(&self, size: Size, thing: Part, detail: u8) -> Sprite {
        (self.things).sprite(size.into(), (thing, detail), Spot::default(), 0)
    }

    /// A tool's winding key.
    pub fn key(&self, size: Size, frame: u32) -> Sprite {
        self.figures[size as usize].key.frame(frame)
    }

    /// A gardener's flower in one of the [`PETALS`], from size 0, the largest, to 2.
    pub fn flower_in(&self, gardener: usize, colour: usize, size: usize, bloom: Bloom) -> Sprite {
        self.flowers[gardener % 4][size % 3][colour % PETALS.len()].frame(bloom as u32)
    }

    /// At rest, swung left or swung right.
    pub fn bell(&self, size: Size, frame: u32) -> Sprite {
        self.bells[size as usize].frame(frame)
    }

    pub const fn rung_bell(&self) -> Sprite {
        self.rung_bell
    }

    pub fn shed(&self, size: Size, tool: ToolKind, open: bool) -> Sprite {
        self.sheds[size as usize][tool.index()]
            .0
            .frame((!open).into())
    }

    /// Whether it lives in a shed with a door, and not at a tap or on a stand.
    pub const fn has_door(&self, tool: ToolKind) -> bool {
        self.sheds[0][tool.index()].1
    }

    pub const fn burrow(&self, size: Size) -> Sprite {
        self.burrows[size as usize]
    }

    pub fn gate(&self, path_runs_sideways: bool) -> Sprite {
        self.gates.frame(path_runs_sideways.into())
    }

    /// Growing, grown or withering.
    pub fn bramble(&self, frame: u32) -> Sprite {
        self.bramble.frame(frame)
    }

    pub fn crop(&self, crop: Crop, variety: u32) -> Sprite {
        self.crops[crop as usize].frame(variety)
    }

    /// Frame 0 has its wings spread.
    pub fn butterfly(&self, species: usize, frame: u32) -> Sprite {
        self.butterflies[species % SPECIES].frame([0, 0, 1, 2, 1, 0][frame as usize % 6])
    }

    pub fn region(&self, region: Region) -> &RegionArt {
        &self.regions[region.index()]
    }

    /// The ground round a garden.
    pub fn margin(&self, region: Option<Region>) -> &Texture {
        region.map_or(&self.textures.meadow, |region| &self.region(region).margin)
    }

    /// What a square of the margin holds for a `lot` under 32. Large things keep apart.
    pub fn ornament(&self, lot: u32, (column, row): (i32, i32)) -> Option<Sprite> {
        let has_room = column % 2 == 1 && row % 3 == 2;
        let index = match lot {
            0..=21 if has_room => 0,
            22.. if has_room && row == 8 => 5,
            _ if row % 3 == 2 => return None,
            0..=2 => 1,
            3..=5 => lot as usize - 1,
            _ => return None,
        };
        Some(self.ornaments[index])
    }
}

fn with_outline(bitmap: &Bitmap) -> Bitmap {
    bitmap.outlined(Ink::OUTLINE)
}

/// With each ink of `from` replaced by its match in `to`.
fn swap(bitmap: &Bitmap, from: &[Ink], to: &[Ink]) -> Bitmap {
    bitmap.recoloured(|ink| {
        from.iter()
            .position(|&other| other == ink)
            .map_or(ink, |at| to[at])
    })
}

fn flowers(atlas: &mut Atlas, sheet: &Sheet) -> Flowers {
    let mut flowers = Flowers::default();
    for (shape, sizes) in flowers.iter_mut().enumerate() {
        for (size, colours) in ["large", "middle", "small"].iter().zip(sizes) {
            let frames = sheet
                .exactly::<4>(&format!("flower-{shape}-{size}"))
                .each_ref()
                .map(on_leaves);
            *colours = PETALS.map(|petals| {
                atlas.add_changed(&frames, &|frame| swap(frame, &PETALS[0], &petals))
            });
        }
    }
    flowers
}

/// Dark leaves under a flower's petals set it off from the turf.
fn on_leaves(flower: &Bitmap) -> Bitmap {
    let leaves = flower.recoloured(|ink| {
        if PETALS[0].contains(&ink) {
            Ink::STEM
        } else {
            Ink::CLEAR
        }
    });
    let mut plant = Bitmap::new(flower.width() + 1, flower.height());
    plant.stamp(&leaves, 0, 1);
    plant.stamp(&leaves, 1, 1);
    plant.stamp(flower, 0, 0);
    plant
}

/// The shed is drawn in the first tool's paint. A tool's sheet may give it another home.
fn sheds(atlas: &mut Atlas, frames: &[Bitmap; 2], tools: &Sheet, paints: &Paints) -> Sheds {
    let frames = frames.each_ref().map(with_outline);
    ToolKind::ALL.map(|kind| {
        let (name, paint) = (
            format!("{}-shed", Part::Tool(kind).key()),
            paints[kind.index()],
        );
        if let Some((_, own)) = tools.all().find(|it| it.0 == name) {
            return (atlas.add_changed(own, &with_outline), false);
        }
        (
            atlas.add_changed(&frames, &|frame| swap(frame, &paints[0], &paint)),
            true,
        )
    })
}

fn butterflies(atlas: &mut Atlas, sheet: &Sheet) -> [Strip; SPECIES] {
    let mut species = [Strip::default(); SPECIES];
    for (number, strip) in species.iter_mut().enumerate() {
        let frames = sheet.exactly::<3>(&format!("species-{number}"));
        *strip = atlas.add_changed(frames, &with_outline);
    }
    species
}
