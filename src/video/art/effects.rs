//! The sprites of particles and signs.

use super::things::turned;
use super::with_outline;
use crate::video::paint::{Atlas, Sprite, Strip, sheet};

pub struct Effects {
    pub glint: Strip,
    pub puff: Strip,
    pub petal: Strip,
    pub crumb: Strip,
    pub raindrop: Strip,
    pub droplet: Strip,
    pub splash: Strip,
    pub footprints: Strip,
    /// By [`Size`](super::Size).
    pub shadows: [Strip; 2],
    pub cog: Strip,
    pub spring: Strip,
    pub star: Strip,
    pub snore: Strip,
    /// In each gardener's colour, then in white.
    pub pointers: Strip,
    pub winding_key: Strip,
    pub alarm: Strip,
    /// By direction.
    pub chevrons: Strip,
    pub scent: Strip,
    pub flag: Strip,
    pub cross: Strip,
    pub seed: Strip,
    pub noise: Strip,
    /// By direction.
    pub wind: [Strip; 4],
    /// By the direction that it turns from.
    pub turn: [Strip; 4],
    /// By scent.
    pub bouquets: [Sprite; 7],
    pub heaps: Strip,
    pub curls: Strip,
    pub bloom: Strip,
}

impl Effects {
    pub fn new(atlas: &mut Atlas) -> Self {
        let sheet = sheet!("effects.txt");
        let outlined =
            |atlas: &mut Atlas, name| atlas.add_changed(sheet.frames(name), &with_outline);
        let (wind, turn) = (sheet.strip(atlas, "wind"), outlined(atlas, "turn"));
        Self {
            glint: sheet.strip(atlas, "glint"),
            puff: sheet.strip(atlas, "puff"),
            petal: sheet.strip(atlas, "petal"),
            crumb: sheet.strip(atlas, "crumb"),
            raindrop: sheet.strip(atlas, "raindrop"),
            droplet: sheet.strip(atlas, "droplet"),
            splash: sheet.strip(atlas, "splash"),
            footprints: sheet.strip(atlas, "footprints"),
            shadows: [
                sheet.strip(atlas, "shadow-small"),
                sheet.strip(atlas, "shadow-large"),
            ],
            cog: outlined(atlas, "cog"),
            spring: outlined(atlas, "spring"),
            star: outlined(atlas, "star"),
            snore: outlined(atlas, "snore"),
            pointers: outlined(atlas, "pointer"),
            winding_key: outlined(atlas, "winding-key"),
            alarm: outlined(atlas, "alarm"),
            chevrons: outlined(atlas, "chevron"),
            scent: outlined(atlas, "scent"),
            flag: outlined(atlas, "flag"),
            cross: outlined(atlas, "cross"),
            seed: outlined(atlas, "seed"),
            noise: outlined(atlas, "noise"),
            wind: turned(atlas, wind),
            turn: turned(atlas, turn),
            bouquets: std::array::from_fn(|scent| {
                atlas.add(&with_outline(&sheet.frames(&format!("bouquet-{scent}"))[0]))
            }),
            heaps: sheet.strip(atlas, "heap"),
            curls: sheet.strip(atlas, "curl"),
            bloom: sheet.strip(atlas, "bloom"),
        }
    }
}
