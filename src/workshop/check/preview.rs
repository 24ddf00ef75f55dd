//! Pictures of a file's gardens, as the game draws them.

use crate::content::Content;
use crate::game::header::{Header, Scenery};
use crate::garden::Garden;
use crate::video;
use crate::world::Season;

const MOST_ON_A_SHEET: usize = 12;
const COLUMNS: usize = 4;
const GAP: usize = 8;
const PAPER: u32 = 0x00f3_ecd8;

/// XRGB8888, row by row.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    fn of(garden: &Garden, header: Option<&Header>) -> Self {
        let scenery = header.map_or(Scenery::Season(Season::Spring), |header| header.scenery);
        let (width, height, pixels) = video::preview(garden, scenery);
        Self {
            width,
            height,
            pixels,
        }
    }
}

/// A lone map, one level counted from 1, or a sheet of the first levels in reading order.
///
/// # Errors
/// If the file has no such level.
pub fn preview(content: &Content, level: Option<usize>) -> Result<Picture, String> {
    let count = content.own_gardens();
    let picture = |index: usize| {
        let loaded = content.drawings.loaded().get(index);
        let header = loaded.and_then(|it| it.header.as_ref());
        Picture::of(&content.own_garden(index), header)
    };
    match level.or((count == 1).then_some(1)) {
        Some(level) if (1..=count).contains(&level) => Ok(picture(level - 1)),
        Some(level) => Err(format!("there is no level {level}; the last is {count}")),
        None => Ok(sheet(
            &(0..count.min(MOST_ON_A_SHEET))
                .map(picture)
                .collect::<Vec<_>>(),
        )),
    }
}

fn sheet(pictures: &[Picture]) -> Picture {
    let most = |side: fn(&Picture) -> usize| pictures.iter().map(side).max().unwrap_or(0) + GAP;
    let (across, down) = (most(|it| it.width), most(|it| it.height));
    let width = across * pictures.len().min(COLUMNS);
    let height = down * pictures.len().div_ceil(COLUMNS);
    let mut pixels = vec![PAPER; width * height];
    for (index, picture) in pictures.iter().enumerate() {
        let left = index % COLUMNS * across + (across - picture.width) / 2;
        let top = index / COLUMNS * down + (down - picture.height) / 2;
        for (y, row) in (top..).zip(picture.pixels.chunks(picture.width)) {
            pixels[y * width + left..][..row.len()].copy_from_slice(row);
        }
    }
    Picture {
        width,
        height,
        pixels,
    }
}
