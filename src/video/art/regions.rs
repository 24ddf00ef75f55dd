//! What each region of the Estate is built and planted with.

use super::textures::{Texture, WallTextures};
use crate::game::options::WallShape;
use crate::video::paint::{Atlas, Bitmap, Ink, Sheet, Sprite, Strip, sheet};
use crate::world::Region;

pub struct RegionArt {
    pub wall: WallTextures,
    pub blossom: Texture,
    pub margin: Texture,
    /// These are each bare, then in flower.
    pub landmark: Strip,
    pub tall: Strip,
    pub small: [Strip; 3],
    /// What comes out in the margin as the garden is sown.
    pub scatter: Strip,
}

impl RegionArt {
    pub fn new(atlas: &mut Atlas, region: Region) -> Self {
        let sheet = sheet_of(region);
        let mut waking = |name| {
            let [flowering] = sheet.exactly(name);
            atlas.add_strip(&[bare(flowering), flowering.clone()])
        };
        Self {
            wall: WallTextures::read(&sheet, "wall"),
            blossom: Texture::read(&sheet, "blossom"),
            margin: Texture::read(&sheet, "margin"),
            landmark: waking("landmark"),
            tall: waking("tall"),
            small: ["small-0", "small-1", "small-2"].map(waking),
            scatter: sheet.strip(atlas, "scatter"),
        }
    }

    pub fn small(&self, which: u32, is_in_flower: bool) -> Sprite {
        self.small[which as usize % self.small.len()].frame(is_in_flower.into())
    }
}

/// The shape whose measures a region's walls take.
pub const fn wall_form(region: Region) -> WallShape {
    match region {
        Region::Cottage | Region::Parterre => WallShape::DryStone,
        Region::Meadow | Region::Orchard | Region::WinterWalk => WallShape::Hedge,
        Region::Glasshouse => WallShape::Brick,
    }
}

fn sheet_of(region: Region) -> Sheet {
    match region {
        Region::Cottage => sheet!("region-cottage.txt"),
        Region::Meadow => sheet!("region-meadow.txt"),
        Region::Orchard => sheet!("region-orchard.txt"),
        Region::Glasshouse => sheet!("region-glasshouse.txt"),
        Region::Parterre => sheet!("region-parterre.txt"),
        Region::WinterWalk => sheet!("region-winter-walk.txt"),
    }
}

/// With leaves in place of its flowers and fruit.
fn bare(ornament: &Bitmap) -> Bitmap {
    let flowers = Ink::BLOSSOM_DARK.index()..=Ink::PETAL_D_DARK.index();
    ornament.recoloured(|ink| match ink {
        Ink::RED | Ink::WINE => Ink::HEDGE_DARK,
        _ if flowers.contains(&ink.index()) => Ink::HEDGE,
        _ => ink,
    })
}
