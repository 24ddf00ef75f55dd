//! The hats and the flower kinds that rosettes bring.

use super::{Action, Art, Bloom, PETALS, Size, on_leaves, swap, with_outline};
use crate::base::Direction;
use crate::game::wardrobe::{FlowerKind, Hat};
use crate::video::paint::{Atlas, Bitmap, Ink, Sheet, Sprite, Strip, sheet};

/// A hat in the layers that a gardener has, so that one rim can go round both. They share a middle.
#[derive(Clone, Copy)]
pub struct Worn {
    pub plain: Sprite,
    pub outlined: Sprite,
    /// In the white of the rim.
    pub ringed: Sprite,
    pub rimmed: Sprite,
    /// From the middle of a standing gardener down to the hat's.
    pub drop: i32,
}

/// A gardener, and the hat that goes on top of her.
pub struct Dressed {
    pub figure: Sprite,
    pub rimmed: Sprite,
    pub hat: Option<Worn>,
}

impl Art {
    /// Only Sorrel changes her hat.
    pub fn dressed(&self, size: Size, who: usize, hat: Hat, action: Action) -> Dressed {
        let (facing, lift) = action.head();
        let Some(hat) = self.wardrobe.hat(hat, size, facing).filter(|_| who == 0) else {
            return Dressed {
                figure: self.gardener(size, who, action),
                rimmed: self.rimmed(size, who, action),
                hat: None,
            };
        };
        let figures = &self.figures[size as usize];
        Dressed {
            figure: figures.bareheaded(action, false),
            rimmed: figures.bareheaded(action, true),
            hat: Some(Worn {
                drop: hat.drop - lift,
                ..hat
            }),
        }
    }

    /// One of Sorrel's flowers, as for [`Self::flower_in`].
    pub fn flower_of(&self, kind: FlowerKind, colour: usize, size: usize, bloom: Bloom) -> Sprite {
        let chosen = self.wardrobe.flower(kind, colour, size, bloom);
        chosen.unwrap_or_else(|| self.flower_in(0, colour, size, bloom))
    }
}

/// The colours that a flower kind comes in.
const SHADES: usize = 4;

pub struct Wardrobe {
    /// For each hat after the straw one, which is part of Sorrel: by size, then by facing.
    hats: Vec<[[Worn; 4]; 2]>,
    /// For each kind after the daisies: by size, then by colour. Open, then leaning.
    flowers: Vec<[[Strip; SHADES]; 3]>,
}

impl Wardrobe {
    pub fn new(atlas: &mut Atlas) -> Self {
        let (hats, flowers) = (sheet!("hats.txt"), sheet!("flower-kinds.txt"));
        let name = |variant: &dyn std::fmt::Debug| format!("{variant:?}").to_lowercase();
        Self {
            hats: (Hat::ALL[1..].iter())
                .map(|which| {
                    [Size::Small, Size::Large].map(|size| {
                        let drawn = hats.exactly(&format!("{}-{}", name(which), name(&size)));
                        hat(atlas, drawn)
                    })
                })
                .collect(),
            flowers: (FlowerKind::ALL[1..].iter())
                .map(|kind| flower(atlas, &flowers, &name(kind)))
                .collect(),
        }
    }

    /// `None` for the straw hat.
    fn hat(&self, hat: Hat, size: Size, facing: Direction) -> Option<Worn> {
        Some(self.hats[hat.index().checked_sub(1)?][size as usize][facing.index()])
    }

    /// `None` for daisies, and until it opens: all kinds come up alike.
    fn flower(&self, kind: FlowerKind, colour: usize, size: usize, bloom: Bloom) -> Option<Sprite> {
        let frame = (bloom as u32).checked_sub(Bloom::Open as u32)?;
        Some(self.flowers[kind.index().checked_sub(1)?][size % 3][colour % SHADES].frame(frame))
    }
}

fn hat(atlas: &mut Atlas, [front, side]: &[Bitmap; 2]) -> [Worn; 4] {
    // The row under her brow, counted from her middle.
    const BROW: i32 = -1;
    let layers = |plain: &Bitmap| {
        let outlined = with_outline(plain);
        let ringed = outlined.squarely_outlined(Ink::WHITE);
        [with_outline(&ringed), ringed, outlined, plain.clone()]
    };
    let (forward, rightward) = (layers(front), layers(side));
    Direction::ALL.map(|facing| {
        let [rimmed, ringed, outlined, plain] = match facing {
            Direction::Down => forward.each_ref().map(|it| atlas.add(it)),
            Direction::Up => forward.each_ref().map(|it| atlas.add(&it.mirrored())),
            Direction::Right => rightward.each_ref().map(|it| atlas.add(it)),
            Direction::Left => rightward.each_ref().map(|it| atlas.add(&it.mirrored())),
        };
        let drop = BROW - plain.height() + plain.height() / 2;
        Worn {
            plain,
            outlined,
            ringed,
            rimmed,
            drop,
        }
    })
}

fn flower(atlas: &mut Atlas, sheet: &Sheet, name: &str) -> [[Strip; SHADES]; 3] {
    let [shades] = sheet.exactly(&format!("{name}-petals"));
    ["large", "middle", "small"].map(|size| {
        let [open] = sheet.exactly(&format!("{name}-{size}"));
        let frames = [0, 1].map(|lean| {
            on_leaves(&Bitmap::from_fn(open.width() + 1, open.height(), |x, y| {
                open.get(x - if y < open.height() - 2 { lean } else { 0 }, y)
            }))
        });
        std::array::from_fn(|shade| {
            let petals = [0, 1].map(|x| shades.get(x, shade as i32));
            atlas.add_changed(&frames, &|frame| swap(frame, &PETALS[0], &petals))
        })
    })
}
