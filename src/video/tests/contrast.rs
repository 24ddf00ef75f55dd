//! Every figure against every ground that it stands on, in every light and for every eye.

use std::collections::BTreeMap;

use crate::base::Direction;
use crate::garden::ToolKind;
use crate::video::ColourVision;
use crate::video::art::{Action, Art, Size};
use crate::video::paint::{Atlas, Ink};
use crate::video::palette::{Mood, Palettes};
use crate::workshop::gallery::channels;
use crate::workshop::gallery::vision::as_seen;
use crate::world::GARDENERS;

/// A colour's CIE L*, a* and b*.
pub type Lab = [f32; 3];

/// The least distance from the ground to a figure's pixels, on average.
const LEAST_BODY: f32 = 25.0;
/// The least distance from the soil to a tool's paint.
const LEAST_PAINT: f32 = 33.0;
/// The least step in lightness from the ground to the outline, which needs no colour vision.
const LEAST_EDGE: f32 = 20.0;

pub fn lab(colour: u32) -> Lab {
    let light = channels(colour).map(|level| (f32::from(level) / 255.0).powf(2.2));
    let [x, y, z] = [
        [0.434, 0.376, 0.190],
        [0.213, 0.715, 0.072],
        [0.018, 0.109, 0.873],
    ]
    .map(|weights| {
        let mixed: f32 = weights
            .iter()
            .zip(light)
            .map(|(weight, light)| weight * light)
            .sum();
        mixed.cbrt().max(16.0 / 116.0)
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

pub fn distance(first: Lab, second: Lab) -> f32 {
    let squares = first
        .iter()
        .zip(second)
        .map(|(one, other)| (one - other).powi(2));
    squares.sum::<f32>().sqrt()
}

/// Each figure's name and pixels. A tool must show without its dark outline, which hedges share;
/// a gardener's rim is both white and dark.
fn figures(art: &Art, atlas: &Atlas) -> Vec<(String, Vec<Ink>)> {
    let mut figures = Vec::new();
    let mut add = |name, sprite, ignored| {
        let mut inks = atlas.bitmap(sprite).inks().to_vec();
        inks.retain(|&ink| ink != Ink::CLEAR && ink != ignored);
        figures.push((name, inks));
    };
    for size in [Size::Small, Size::Large] {
        for facing in [Direction::Down, Direction::Up, Direction::Right] {
            for who in 0..GARDENERS {
                let sprite = art.rimmed(size, who, Action::Standing(facing));
                add(format!("{size:?} gardener {who}"), sprite, Ink::CLEAR);
            }
            for kind in ToolKind::ALL {
                for (finish, rusty) in [("bright", false), ("rusty", true)] {
                    let sprite = art.tool(size, kind, facing, 0, rusty);
                    add(format!("{size:?} {finish} {kind:?}"), sprite, Ink::OUTLINE);
                }
            }
        }
    }
    figures
}

fn moods() -> Vec<Mood> {
    use ColourVision::{Deuteranopia, Protanopia, Standard, Tritanopia};
    let mut moods = Vec::new();
    for vision in [Standard, Protanopia, Deuteranopia, Tritanopia] {
        for scenery in super::sceneries() {
            for hour in [0, Mood::FAIR.hour, 10, Mood::SUNDOWN] {
                moods.extend([0, Mood::OVERCAST].map(|cloud| Mood {
                    hour,
                    cloud,
                    vision,
                    ..scenery
                }));
            }
        }
    }
    moods
}

#[test]
fn every_figure_stands_out_from_every_ground_in_every_season_weather_and_palette() {
    let mut atlas = Atlas::default();
    let (palettes, art) = (Palettes::new().unwrap(), Art::new(&mut atlas));
    let (figures, mut dim) = (figures(&art, &atlas), BTreeMap::new());
    let grounds = ["soil", "turf", "paving", "bed-a", "bed-b", "bed-c", "bed-d"];
    for mood in moods() {
        let [colours, ..] = palettes.colours(mood);
        let seen = colours.map(|colour| lab(as_seen(colour, mood.vision)));
        for ground in grounds {
            let under = seen[Ink::named(ground).unwrap().index()];
            let apart = seen.map(|colour| distance(colour, under));
            let mut hold = |name: &str, contrast: f32, least| {
                if contrast < least {
                    let key = format!("{name} on {ground} for {:?}", mood.vision);
                    dim.insert(
                        key,
                        (
                            contrast.round(),
                            mood.season,
                            mood.region,
                            mood.hour,
                            mood.cloud,
                        ),
                    );
                }
            };
            hold(
                "The outline",
                under[0] - seen[Ink::OUTLINE.index()][0],
                LEAST_EDGE,
            );
            for (name, inks) in &figures {
                let total: f32 = inks.iter().map(|ink| apart[ink.index()]).sum();
                hold(name, total / inks.len() as f32, LEAST_BODY);
            }
            for kind in ToolKind::ALL.into_iter().filter(|_| ground == "soil") {
                hold(kind.name(), apart[art.paint(kind)[0].index()], LEAST_PAINT);
            }
        }
    }
    assert!(dim.is_empty(), "{dim:?}");
}
