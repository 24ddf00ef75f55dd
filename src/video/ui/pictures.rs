//! The screens' own sprites.

use super::cast::Cast;
use super::estate_pictures::EstatePictures;
use super::shed::Icons;
use crate::video::art::Art;
use crate::video::paint::{Atlas, Bitmap, Sprite, Strip, sheet};
use crate::world::GARDENERS;
use crate::world::butterfly::SPECIES;

/// The same in every language.
pub const GARDENER_NAMES: [&str; GARDENERS] = ["Sorrel", "Tansy", "Yarrow", "Clover"];
const GARDENER_SPRITES: [&str; GARDENERS] = ["sorrel", "tansy", "yarrow", "clover"];

/// The status bar's smallest pictures, in the order of their frames.
#[derive(Clone, Copy)]
pub enum Badge {
    Best,
    Cheated,
    Lives,
    Garden,
    Soil,
    Crop,
    Bell,
}

pub struct Pictures {
    pub title: TitlePictures,
    pub estate: EstatePictures,
    pub cast: Cast,
    pub shed: Icons,
    pub sunset: Sprite,
    /// The gardeners from behind.
    pub watchers: [Strip; GARDENERS],
    pub lantern: Sprite,
    pub twinkle: Strip,
    /// Indexed by `Mood`.
    pub portraits: [Strip; GARDENERS],
    pub asleep: Strip,
    /// Indexed by `Button`.
    pub buttons: [Sprite; 6],
    pub gamepad: Sprite,
    /// In the order of the mode list.
    pub modes: Strip,
    pub packet: Sprite,
    pub replay: Sprite,
    /// The butterflies at twice their size, by species.
    pub album: [Sprite; SPECIES as usize],
    pub cursor: Sprite,
    /// For a board's top left corner, and its bottom right.
    pub sprigs: [Sprite; 2],
    /// A clump of leaves as it grows.
    pub leaves: Strip,
    pub medals: Strip,
    pub cup: Sprite,
    pub heads: Strip,
    pub heart: Sprite,
    pub crown: Sprite,
    /// High, then setting.
    pub sun: Strip,
    pub garden: Sprite,
    pub soil: Sprite,
    pub bell: Sprite,
    badges: Strip,
    /// In the order of the pause menu.
    pub pause: Strip,
    pub bramble: Sprite,
    pub basket: Sprite,
    pub bouquet: Sprite,
    pub can: Sprite,
    pub relaxed: Sprite,
    pub brisk: Sprite,
    pub cheated: Sprite,
    pub other_rules: Sprite,
    pub bot: Sprite,
}

pub struct TitlePictures {
    /// One upright strip, repeated across the screen.
    pub sky: Sprite,
    pub clouds: [Sprite; 2],
    pub land: Sprite,
    pub logo: Sprite,
    pub sorrel: Strip,
    pub blink: Sprite,
    pub mower: Strip,
    pub bird: Strip,
    pub butterfly: Strip,
}

impl Pictures {
    pub fn new(atlas: &mut Atlas, art: &Art) -> Self {
        let icons = sheet!("ui.txt");
        let ending = sheet!("ui-ending.txt");
        let portraits = sheet!("ui-portraits.txt");
        let buttons = [
            "button-a",
            "button-b",
            "button-start",
            "button-select",
            "button-across",
            "button-pad",
        ];
        let sprig = &icons.frames("sprig")[0];
        let (right, bottom) = (sprig.width() - 1, sprig.height() - 1);
        let turned_sprig = Bitmap::from_fn(right + 1, bottom + 1, |x, y| {
            sprig.get(right - x, bottom - y)
        });
        Self {
            title: TitlePictures::new(atlas),
            estate: EstatePictures::new(atlas),
            cast: Cast::new(atlas, art),
            shed: Icons::new(atlas, art),
            sunset: ending.sprite(atlas, "sunset"),
            watchers: GARDENER_SPRITES.map(|name| ending.strip(atlas, name)),
            lantern: ending.sprite(atlas, "lantern"),
            twinkle: ending.strip(atlas, "twinkle"),
            portraits: GARDENER_SPRITES.map(|name| portraits.strip(atlas, name)),
            asleep: portraits.strip(atlas, "asleep"),
            buttons: buttons.map(|name| icons.sprite(atlas, name)),
            gamepad: icons.sprite(atlas, "gamepad"),
            modes: icons.strip(atlas, "modes"),
            packet: icons.sprite(atlas, "packet"),
            replay: icons.sprite(atlas, "replay"),
            album: std::array::from_fn(|species| {
                atlas.add(&atlas.bitmap(art.butterfly(species, 0)).scaled(2))
            }),
            cursor: icons.sprite(atlas, "cursor"),
            sprigs: [atlas.add(sprig), atlas.add(&turned_sprig)],
            leaves: icons.strip(atlas, "leaves"),
            medals: icons.strip(atlas, "medal"),
            cup: icons.sprite(atlas, "cup"),
            heads: icons.strip(atlas, "heads"),
            heart: icons.sprite(atlas, "heart"),
            crown: icons.sprite(atlas, "crown"),
            sun: icons.strip(atlas, "sun"),
            garden: icons.sprite(atlas, "garden"),
            soil: icons.sprite(atlas, "soil"),
            bell: icons.sprite(atlas, "bell"),
            badges: icons.strip(atlas, "badges"),
            pause: icons.strip(atlas, "pause"),
            bouquet: icons.sprite(atlas, "bouquet"),
            can: icons.sprite(atlas, "can"),
            basket: icons.sprite(atlas, "basket"),
            bramble: icons.sprite(atlas, "bramble"),
            relaxed: icons.sprite(atlas, "relaxed"),
            brisk: icons.sprite(atlas, "brisk"),
            cheated: icons.sprite(atlas, "cheated"),
            other_rules: icons.sprite(atlas, "other-rules"),
            bot: icons.sprite(atlas, "bot"),
        }
    }

    pub fn badge(&self, badge: Badge) -> Sprite {
        self.badges.frame(badge as u32)
    }
}

impl TitlePictures {
    fn new(atlas: &mut Atlas) -> Self {
        let sheet = sheet!("ui-title.txt");
        Self {
            sky: sheet.sprite(atlas, "sky"),
            clouds: ["cloud-large", "cloud-small"].map(|name| sheet.sprite(atlas, name)),
            land: sheet.sprite(atlas, "land"),
            logo: sheet.sprite(atlas, "logo"),
            sorrel: sheet.strip(atlas, "sorrel"),
            blink: sheet.sprite(atlas, "blink"),
            mower: sheet.strip(atlas, "mower"),
            bird: sheet.strip(atlas, "bird"),
            butterfly: sheet.strip(atlas, "butterfly"),
        }
    }
}
