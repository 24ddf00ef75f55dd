//! The sprites of the story and of the wardrobe.

use crate::base::Direction;
use crate::game::wardrobe::{FlowerKind, Hat};
use crate::garden::ToolKind;
use crate::video::art::{Action, Art, Bloom, Dressed, Size};
use crate::video::paint::{Atlas, Bitmap, Ink, Sprite, Strip, sheet};
use crate::world::Region;

stored_enum! {
    /// Those of `ui-story.txt`, by their names there.
    pub enum Prop {
        Hills, Cloud, Heron, Tortoise, Snail, Door, Key, Label, Footprint, Mound, Clock, Snore,
    }
}

/// A region's own scenery. Each strip is bare, then in flower.
pub struct Set {
    pub ground: Sprite,
    pub landmark: Strip,
    pub tall: Strip,
    pub small: [Strip; 3],
    pub scatter: Strip,
}

pub struct Cast {
    props: [Strip; Prop::ALL.len()],
    sets: [Set; Region::ALL.len()],
    /// By hat: facing down, then right.
    sorrel: [Strip; Hat::ALL.len()],
    /// By hat: in a white rim, and that at three times the size.
    portraits: [[Sprite; 2]; Hat::ALL.len()],
    /// By kind, in each of its colours.
    flowers: [[Sprite; 4]; FlowerKind::ALL.len()],
    /// The first four, at work to the left.
    pub tools: [[Sprite; 2]; 4],
    pub keys: [Sprite; 4],
}

impl Cast {
    pub fn new(atlas: &mut Atlas, art: &Art) -> Self {
        let sheet = sheet!("ui-story.txt");
        Self {
            props: Prop::ALL.map(|prop| sheet.strip(atlas, &format!("{prop:?}").to_lowercase())),
            sets: Region::ALL.map(|region| {
                let own = art.region(region);
                Set {
                    ground: atlas.add(&Bitmap::from_fn(32, 32, |x, y| own.margin.at(x, y))),
                    landmark: own.landmark,
                    tall: own.tall,
                    small: own.small,
                    scatter: own.scatter,
                }
            }),
            sorrel: Hat::ALL.map(|hat| {
                let frames =
                    [Direction::Down, Direction::Right].map(|way| dressed(atlas, art, hat, way));
                atlas.add_strip(&frames)
            }),
            portraits: Hat::ALL.map(|hat| {
                let rimmed =
                    dressed(atlas, art, hat, Direction::Down).squarely_outlined(Ink::WHITE);
                [1, 3].map(|factor| atlas.add(&rimmed.scaled(factor)))
            }),
            flowers: FlowerKind::ALL.map(|kind| {
                std::array::from_fn(|colour| art.flower_of(kind, colour, 0, Bloom::Open))
            }),
            tools: ToolKind::FIRST_FOUR.map(|kind| {
                [0, 1].map(|frame| art.tool(Size::Large, kind, Direction::Left, frame, false))
            }),
            keys: [0, 1, 2, 3].map(|frame| art.key(Size::Large, frame)),
        }
    }

    pub const fn prop(&self, prop: Prop) -> Strip {
        self.props[prop.index()]
    }

    pub const fn set(&self, region: Region) -> &Set {
        &self.sets[region.index()]
    }

    /// Sorrel in a hat, facing down and then right. Her feet are on the last row.
    pub const fn sorrel(&self, hat: Hat) -> Strip {
        self.sorrel[hat.index()]
    }

    /// Sorrel as she stands out on the map.
    pub const fn marker(&self, hat: Hat) -> Sprite {
        self.portraits[hat.index()][0]
    }

    pub const fn portrait(&self, hat: Hat) -> Sprite {
        self.portraits[hat.index()][1]
    }

    pub const fn flowers(&self, kind: FlowerKind) -> [Sprite; 4] {
        self.flowers[kind.index()]
    }
}

fn dressed(atlas: &Atlas, art: &Art, hat: Hat, facing: Direction) -> Bitmap {
    /// Above her, for the tallest hat.
    const HEADROOM: i32 = 2;
    let Dressed { figure, hat, .. } = art.dressed(Size::Large, 0, hat, Action::Standing(facing));
    let mut picture = Bitmap::new(figure.width(), figure.height() + HEADROOM);
    let (whole, middle) = (picture.bounds(), HEADROOM + figure.height() / 2);
    let layers = [
        hat.map(|hat| (hat.outlined, hat.drop)),
        Some((figure, 0)),
        hat.map(|hat| (hat.plain, hat.drop)),
    ];
    for (sprite, drop) in layers.into_iter().flatten() {
        let x = (whole.width - sprite.width()) / 2;
        atlas.stamp(
            sprite,
            &mut picture,
            (x, middle + drop - sprite.height() / 2),
            whole,
        );
    }
    picture
}
