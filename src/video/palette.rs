//! The colour of every ink.

use super::paint::{AssetError, Colours, Ink};

pub fn colours() -> Result<Colours, AssetError> {
    let mut colours = [0; 256];
    let text = concat!(
        include_str!("../../assets/palettes/fixed.txt"),
        include_str!("../../assets/palettes/seasons.txt")
    );
    for (name, colour) in text.lines().filter_map(|line| line.split_once(' ')) {
        if let (Some(ink), Ok(colour)) = (Ink::named(name), u32::from_str_radix(colour, 16)) {
            colours[ink.index()] = colour;
        }
    }
    Ok(colours)
}
