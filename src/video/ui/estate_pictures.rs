//! The sprites of the Estate's map, card and wardrobe.

use crate::video::paint::{Atlas, Ink, Sprite, Strip, sheet};
use crate::world::Rosette;

pub struct EstatePictures {
    pub painted_map: Sprite,
    pub drawn_map: Sprite,
    /// Shut, bare and in flower.
    pub plots: Strip,
    pub flowers: Strip,
    pub ring: Sprite,
    pub padlock: Sprite,
    pub stopwatch: Sprite,
    /// Large and small; in each, unearned and earned; and those by rosette.
    rosettes: [[Strip; 2]; 2],
}

impl EstatePictures {
    pub fn new(atlas: &mut Atlas) -> Self {
        let sheet = sheet!("ui-estate.txt");
        let [map] = sheet.exactly("map");
        let mut sepias = [Ink::CLEAR; 256];
        Ink::all().for_each(|ink| sepias[ink.index()] = sepia(ink));
        let rosettes = ["rosettes", "small-rosettes"].map(|name| {
            let frames = sheet.frames(name);
            let unearned = atlas.add_changed(frames, &|frame| frame.recoloured(unearned));
            [unearned, atlas.add_strip(frames)]
        });
        Self {
            painted_map: atlas.add(map),
            drawn_map: atlas.add(&map.recoloured(|ink| sepias[ink.index()])),
            plots: sheet.strip(atlas, "plots"),
            flowers: sheet.strip(atlas, "flowers"),
            ring: sheet.sprite(atlas, "ring"),
            padlock: sheet.sprite(atlas, "padlock"),
            stopwatch: sheet.sprite(atlas, "stopwatch"),
            rosettes,
        }
    }

    pub fn rosette(&self, rosette: Rosette, is_held: bool) -> Sprite {
        self.rosettes[0][usize::from(is_held)].frame(rosette.index() as u32)
    }

    pub fn small_rosette(&self, rosette: Rosette, is_held: bool) -> Sprite {
        self.rosettes[1][usize::from(is_held)].frame(rosette.index() as u32)
    }
}

/// An empty place in the shape of a rosette.
const fn unearned(ink: Ink) -> Ink {
    match ink {
        Ink::OUTLINE | Ink::UMBER => Ink::TAN,
        _ => Ink::CREAM,
    }
}

/// The map's inks, as a pen on parchment would give them.
const fn sepia(ink: Ink) -> Ink {
    match ink {
        Ink::OUTLINE | Ink::UMBER | Ink::NIGHT | Ink::NAVY => Ink::BARK,
        Ink::PINE | Ink::BARK | Ink::SLATE | Ink::WINE | Ink::TEAL_DARK | Ink::RUST => Ink::WOOD,
        Ink::FOREST
        | Ink::GREEN
        | Ink::WOOD
        | Ink::STEEL
        | Ink::BLUE
        | Ink::RED
        | Ink::TEAL
        | Ink::GINGER
        | Ink::AMBER
        | Ink::TAN
        | Ink::SAGE
        | Ink::MOSS
        | Ink::VIOLET => Ink::TAN,
        Ink::WHITE | Ink::CREAM | Ink::PARCHMENT | Ink::MIST | Ink::SKY | Ink::AZURE => Ink::CREAM,
        _ => Ink::PARCHMENT,
    }
}
