//! The things' sprites and floors. A sprite's name says what it is for: see `docs/art.md`.

use super::{Size, Texture, with_outline};
use crate::base::Spot;
use crate::garden::{Cover, Part, Tile};
use crate::video::noise::noise;
use crate::video::paint::{Atlas, Bitmap, Sheet, Sprite, Strip, sheet};

/// The frames that one picture of a turning thing lasts.
const BEAT: u32 = 6;
/// The beats that one picture of a moving thing lasts.
const SLOW_BEATS: u32 = 5;

/// Which sheet suits a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Small,
    Large,
    Roomy,
}

impl From<Size> for Fit {
    fn from(size: Size) -> Self {
        match size {
            Size::Small => Self::Small,
            Size::Large => Self::Large,
        }
    }
}

/// What the frames of a sprite stand for.
#[derive(Clone, Copy)]
enum Frames {
    Details(Strip),
    Moving(Strip),
    /// By the direction that its detail gives.
    Turning([Strip; 4]),
}

impl Frames {
    fn pick(self, detail: u8, spot: Spot, tick: u32) -> Sprite {
        match self {
            Self::Details(strip) => strip.frame(detail.into()),
            Self::Moving(strip) => {
                let lead = noise(spot.x.into(), spot.y.into()) % 64;
                strip.frame((beat(tick, spot.y) + lead) / SLOW_BEATS)
            }
            Self::Turning(strips) => strips[usize::from(detail % 4)].frame(beat(tick, spot.y)),
        }
    }
}

/// Rows of tiles take turns to move, which spreads the painting.
pub const fn beat(tick: u32, row: u8) -> u32 {
    tick.wrapping_add(row as u32) / BEAT
}

/// In the sun, and in shadow.
pub type Floor = [Texture; 2];

#[derive(Clone, Default)]
struct Thing {
    /// By [`Fit`].
    own: [Option<Frames>; 3],
    over: [Option<Frames>; 3],
    /// Bare, and with soil to sow.
    floors: [Option<Box<Floor>>; 2],
}

/// By `Part::number`.
pub struct Things(Vec<Thing>);

impl Things {
    pub fn new(atlas: &mut Atlas) -> Self {
        let mut things = Self(vec![Thing::default(); Part::ROOM]);
        let sheets = [
            (Fit::Small, sheet!("things-small.txt")),
            (Fit::Large, sheet!("things-large.txt")),
            (Fit::Roomy, sheet!("things-roomy.txt")),
        ];
        for (fit, sheet) in &sheets {
            things.read(atlas, sheet, *fit);
        }
        let floors = sheet!("things-floors.txt");
        for (name, _) in floors.all() {
            let (thing, ends) = things.named(&floors, name, &["soil"]);
            thing.floors[usize::from(ends[0])] = Some(Box::new(Texture::read_all(&floors, name)));
        }
        things
    }

    fn read(&mut self, atlas: &mut Atlas, sheet: &Sheet, fit: Fit) {
        let fits = fit as usize..if fit == Fit::Small { 1 } else { 3 };
        for (name, drawn) in sheet.all() {
            let (thing, [is_flat, is_over, is_moving, is_turning]) =
                self.named(sheet, name, &["flat", "over", "moving", "turning"]);
            let finish = |frame: &Bitmap| {
                if is_flat || is_over {
                    frame.clone()
                } else {
                    with_outline(frame)
                }
            };
            let strip = atlas.add_changed(drawn, &finish);
            let frames = match (is_turning, is_moving) {
                (true, _) => Frames::Turning(turned(atlas, strip)),
                (_, true) => Frames::Moving(strip),
                _ => Frames::Details(strip),
            };
            let place = if is_over {
                &mut thing.over
            } else {
                &mut thing.own
            };
            place[fits.clone()].fill(Some(frames));
        }
        let is_undrawn = |part: &Part| self.0[part.number()].own[fit as usize].is_none();
        if let Some(part) = Part::things().find(is_undrawn) {
            sheet.refuse(&part.key(), "is missing");
        }
    }

    /// The thing that a sprite's name begins with, and which of these `ends` follow.
    fn named<const N: usize>(
        &mut self,
        sheet: &Sheet,
        name: &str,
        ends: &[&str; N],
    ) -> (&mut Thing, [bool; N]) {
        let mut words = name.split('-');
        let key = words.next().unwrap_or_default();
        let part = Part::things().find(|part| part.name().eq_ignore_ascii_case(key));
        let Some(part) = part.filter(|_| words.clone().all(|word| ends.contains(&word))) else {
            sheet.refuse(name, &format!("is not a thing and any of {ends:?}"));
        };
        let found = ends.map(|end| words.clone().any(|word| word == end));
        (&mut self.0[part.number()], found)
    }

    /// How a thing with this detail looks at `spot`, `tick` frames into the garden.
    pub fn sprite(&self, fit: Fit, (thing, detail): (Part, u8), spot: Spot, tick: u32) -> Sprite {
        let frames = self.0[thing.number()].own[fit as usize];
        frames.map_or_else(Sprite::default, |it| it.pick(detail, spot, tick))
    }

    /// What of it lies over a figure there.
    pub fn over(&self, fit: Fit, thing: (Part, u8), spot: Spot, tick: u32) -> Option<Sprite> {
        let frames = self.0[thing.0.number()].over[fit as usize]?;
        Some(frames.pick(thing.1, spot, tick))
    }

    /// Whether anything on this tile changes with the [`beat`].
    pub fn is_lively(&self, tile: Tile) -> bool {
        tile.things().any(|(thing, _)| {
            let frames = self.0[thing.number()].own[Fit::Large as usize];
            !matches!(frames, Some(Frames::Details(_)))
        })
    }

    pub fn floor(&self, tile: Tile) -> Option<&Floor> {
        tile.things().find_map(|(thing, _)| {
            let [bare, with_soil] = &self.0[thing.number()].floors;
            let with_soil = with_soil.as_deref().filter(|_| tile.cover() == Cover::Soil);
            with_soil.or(bare.as_deref())
        })
    }
}

/// By direction, from frames that face right.
pub(super) fn turned(atlas: &mut Atlas, right: Strip) -> [Strip; 4] {
    let down = atlas.derive(right, Bitmap::turned);
    let left = atlas.derive(down, Bitmap::turned);
    [down, left, atlas.derive(left, Bitmap::turned), right]
}
