//! One garden with every thing and tool, each in the middle of what it does.

use super::shots::{Shots, immortal, named};
use super::{Camera, Picture, Take};
use crate::base::{Buttons, Frames, Spot};
use crate::game::State;
use crate::garden::{Ground, Tile, ToolKind};
use crate::video::ColourVision;
use crate::world::tools::Tool;

const MAP: [&str; 15] = [
    "WWWWWWWWWWWWWWWWWWWWW",
    "W5,----W6-----W1-W2-W",
    "WWWWWW-WWWWWW-WW-WW-W",
    "W**-*--W,,,*--W--W--W",
    "WWWWWWWWWWWWWWWWWWWWW",
    "W-@--*>*-<-rrrrd-OOOW",
    "W-WW^WWW-WWWWWWd-WW-W",
    "W%%%%-xxx-F-*R----*-W",
    "W%%W-WWW-WWWWWWW-WW-W",
    "W%%P*a*-+--A*-==~~~-W",
    "W*WWWWWW-WWWW-==~~W&W",
    "WB**,7,-----*----&--W",
    "WWWWW,WWWWWWWWWWWWWWW",
    "W8,,WWW3,,,,,W4,,,,,W",
    "WWWWWWWWWWWWWWWWWWWWW",
];
/// The columns of nothing at each side that make its tiles 9, 11 and 14 pixels.
const MARGINS: [usize; 3] = [7, 4, 0];
const LOOKS: [&str; 10] = [
    "spring",
    "summer",
    "autumn",
    "winter",
    "cottage garden",
    "water meadow",
    "orchard",
    "glasshouse",
    "parterre",
    "winter walk",
];

fn garden(look: &str, margin: usize) -> Take {
    let nothing = "_".repeat(margin);
    // The tools' pens are out of her reach, so their soil is laid once the garden is loaded.
    let rows = (0..).zip(MAP).map(|(y, row)| {
        let row = row.replace('-', if y < 4 { "," } else { "-" });
        format!("{nothing}{row}{nothing}\n")
    });
    let map: String = rows.collect();
    let take = Take::on_map(&format!("hedgebloom garden 1\nlook: {look}\nmap:\n{map}"));
    let at = |x: usize, y: usize| Spot::new((margin + x) as u8, y as u8);
    let lay_soil = |state: &mut State| {
        for (y, row) in MAP.iter().enumerate() {
            for (x, _) in row.match_indices('-') {
                state.world.garden.set(at(x, y), Tile::SOIL);
            }
        }
    };
    let stir = |state: &mut State| {
        let world = &mut state.world;
        world.garden.set(at(18, 5), Tile::bare(Ground::Stone, 2));
        world.garden.set(at(19, 5), Tile::bare(Ground::Stone, 6));
        (world.noise.spot, world.noise.left) = (at(7, 7), Frames::seconds(1));
        let is_dibber = |tool: &&mut Tool| tool.kind() == ToolKind::Dibber;
        for dibber in world.tools.iter_mut().filter(is_dibber) {
            dibber.walker.spot = at(3, 13);
        }
        state.run.hints.show(None);
    };
    // Nothing moves until her first press, and a hedge keeps her where she is.
    let begun = immortal(take).with(lay_soil).tap(Buttons::UP);
    begun.wait(265).with(stir)
}

pub(super) fn parts(_: &Take) -> Shots {
    let [small, large, roomy] = MARGINS.map(|margin| garden(LOOKS[0], margin));
    named([
        ("parts-small", small),
        ("parts-large", large),
        ("parts-roomy", roomy),
    ])
}

impl Camera {
    /// Every part at 9 pixels: a row for each palette, twice over, and a picture for each look.
    pub fn shoot_parts(&mut self) -> Picture {
        use ColourVision::{Deuteranopia, Standard, Tritanopia};
        let (mut takes, mut pictures) = (LOOKS.map(|look| garden(look, MARGINS[0])), Vec::new());
        for row in takes.chunks_mut(LOOKS.len() / 2) {
            for vision in [Standard, Deuteranopia, Tritanopia] {
                for take in &mut *row {
                    take.look.colour_vision = vision;
                    pictures.push(self.shoot(take).cropped((61, 55), (198, 146)));
                }
            }
        }
        Picture::grid(&pictures, LOOKS.len() / 2)
    }
}
