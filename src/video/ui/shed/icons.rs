//! The pictures of the brushes and the commands.

use crate::base::Direction;
use crate::game::shed::Brush;
use crate::game::shed::grid::START;
use crate::garden::{Cover, Ground, Part, Tile};
use crate::video::art::{Action, Art, Size};
use crate::video::paint::{Atlas, Bitmap, Ink, Sprite, Strip, sheet};

pub struct Icons {
    pub commands: Strip,
    pub flaw: Sprite,
    pub shed: Sprite,
    /// By sign.
    brushes: Vec<Sprite>,
}

impl Icons {
    pub fn new(atlas: &mut Atlas, art: &Art) -> Self {
        let sheet = sheet!("ui-shed.txt");
        let tiles = sheet.strip(atlas, "tiles");
        let icon = |sign: u8| {
            let (brush, tile) = (Brush::new(sign), Brush::new(sign).tile());
            match (brush.part(), tile.ground(), tile.cover()) {
                _ if sign == START => {
                    art.gardener(Size::Large, 0, Action::Standing(Direction::Down))
                }
                (Some(Part::Tool(tool)), ..) => {
                    art.tool(Size::Large, tool, Direction::Right, 0, false)
                }
                (Some(_), ..) => thing(atlas, art, tile),
                (_, Ground::Gate, _) => art.gate(false),
                (_, Ground::Hedge, _) => tiles.frame(0),
                (_, Ground::Topiary, _) => tiles.frame(4),
                (_, _, Cover::Flower) => tiles.frame(5),
                (_, _, Cover::Bell) => art.bell(Size::Large, 0),
                (_, _, Cover::Soil) => tiles.frame(1),
                (_, Ground::Paving, _) => tiles.frame(2),
                _ => tiles.frame(3),
            }
        };
        let brushes = (0..128).map(icon).collect();
        Self {
            commands: sheet.strip(atlas, "commands"),
            flaw: sheet.sprite(atlas, "flaw"),
            shed: sheet.sprite(atlas, "shed"),
            brushes,
        }
    }

    pub fn brush(&self, brush: Brush) -> Sprite {
        self.brushes[usize::from(brush.sign()) % self.brushes.len()]
    }
}

/// On a patch of its floor, if it has one.
fn thing(atlas: &mut Atlas, art: &Art, tile: Tile) -> Sprite {
    const SIDE: i32 = 12;
    let sprites = tile
        .things()
        .map(|(thing, detail)| art.thing(Size::Large, thing, detail));
    let sprite = sprites.last().unwrap_or_default();
    let Some([floor, _]) = art.things.floor(tile) else {
        return sprite;
    };
    let mut patch = Bitmap::from_fn(SIDE, SIDE, |x, y| floor.at(x, y));
    let (corner, whole) = (
        ((SIDE - sprite.width()) / 2, (SIDE - sprite.height()) / 2),
        patch.bounds(),
    );
    atlas.stamp(sprite, &mut patch, corner, whole);
    atlas.add(&patch.outlined(Ink::OUTLINE))
}
