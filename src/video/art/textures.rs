//! The repeating patterns of ground and walls.

use crate::video::paint::{Bitmap, Ink, Sheet, sheet};

const SIDE: usize = 32;

/// A pattern that repeats in both directions.
#[derive(Clone)]
pub struct Texture([[Ink; SIDE]; SIDE]);

impl Texture {
    pub(super) fn read(sheet: &Sheet, name: &str) -> Self {
        let [texture] = Self::read_all(sheet, name);
        texture
    }

    pub(super) fn read_all<const N: usize>(sheet: &Sheet, name: &str) -> [Self; N] {
        let frames = sheet.exactly::<N>(name).each_ref();
        frames.map(|bitmap| Self::of(bitmap, sheet, name))
    }

    fn of(bitmap: &Bitmap, sheet: &Sheet, name: &str) -> Self {
        let (width, height) = (bitmap.width() as usize, bitmap.height() as usize);
        if !SIDE.is_multiple_of(width) {
            sheet.refuse(name, "must have a width that divides 32");
        }
        let mut rows = [[Ink::CLEAR; SIDE]; SIDE];
        for (y, row) in rows.iter_mut().enumerate() {
            for repeat in row.chunks_exact_mut(width) {
                repeat.copy_from_slice(&bitmap.inks()[y % height * width..][..width]);
            }
        }
        Self(rows)
    }

    pub fn at(&self, x: i32, y: i32) -> Ink {
        self.0[y as usize % SIDE][x as usize % SIDE]
    }

    pub fn covers(&self, x: i32, y: i32) -> bool {
        self.at(x, y) != Ink::CLEAR
    }
}

pub struct WallTextures {
    pub top: Texture,
    pub face: Texture,
    pub face_rows: i32,
}

impl WallTextures {
    pub(super) fn read(sheet: &Sheet, shape: &str) -> Self {
        let face = format!("{shape}-face");
        Self {
            top: Texture::read(sheet, &format!("{shape}-top")),
            face: Texture::read(sheet, &face),
            face_rows: sheet.frames(&face)[0].height(),
        }
    }
}

pub struct Textures {
    pub soil: Texture,
    pub turf: Texture,
    /// Each gardener's own turf.
    pub beds: [Texture; 4],
    pub paving: Texture,
    pub meadow: Texture,
    pub ragged: Texture,
    /// By wall shape.
    pub walls: Vec<WallTextures>,
    /// A fence seen end on.
    pub run: Texture,
    pub buds: Texture,
    pub blossom: Texture,
    /// The blossom of a built wall, which still shows through.
    pub climber: Texture,
    pub topiary: Texture,
}

impl Textures {
    pub fn new() -> Self {
        let (ground, walls) = (sheet!("ground.txt"), sheet!("walls.txt"));
        let turf = Texture::read(&ground, "turf");
        let bed = |bed| {
            Texture(turf.0.map(|row| {
                row.map(|ink| {
                    if ink == Ink::TURF_DARK {
                        Ink::TURF
                    } else {
                        bed
                    }
                })
            }))
        };
        Self {
            soil: Texture::read(&ground, "soil"),
            beds: Ink::BEDS.map(bed),
            turf,
            paving: Texture::read(&ground, "paving"),
            meadow: Texture::read(&ground, "meadow"),
            ragged: Texture::read(&ground, "ragged"),
            walls: ["hedge", "stone", "picket", "brick", "bamboo"]
                .into_iter()
                .map(|shape| WallTextures::read(&walls, shape))
                .collect(),
            run: Texture::read(&walls, "picket-run"),
            buds: Texture::read(&walls, "buds"),
            blossom: Texture::read(&walls, "blossom"),
            climber: Texture::read(&walls, "climber"),
            topiary: Texture::read(&walls, "topiary"),
        }
    }
}
