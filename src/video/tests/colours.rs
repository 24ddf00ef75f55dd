//! The palettes, as different eyes see them.

use super::Game;
use crate::video::paint::Ink;
use crate::video::palette::{Mood, Palettes};
use crate::video::{ColourVision, PixelEffect, Video};
use crate::workshop::gallery::vision::as_seen;

/// A colour's linear red, green and blue.
fn linear(colour: u32) -> [f32; 3] {
    [16, 8, 0].map(|shift| (f32::from((colour >> shift) as u8) / 255.0).powf(2.2))
}

fn luminance([red, green, blue]: [f32; 3]) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// How far apart two colours look, in steps of 8-bit RGB.
fn distance(first: u32, second: u32, vision: ColourVision) -> f32 {
    let [first, second] =
        [first, second].map(|colour| as_seen(colour, vision).to_le_bytes().map(f32::from));
    (0..3)
        .map(|at| (first[at] - second[at]).powi(2))
        .sum::<f32>()
        .sqrt()
}

#[test]
fn every_ink_has_a_colour_in_every_season() {
    let palettes = Palettes::new().unwrap();
    for scenery in super::sceneries() {
        let [colours, ..] = palettes.colours(scenery);
        let black: Vec<_> = Ink::all().filter(|ink| colours[ink.index()] == 0).collect();
        assert_eq!(black, [Ink::CLEAR], "{scenery:?}");
    }
}

#[test]
fn grounds_tools_and_gardeners_stay_apart_for_the_eyes_that_each_palette_is_for() {
    use ColourVision::{Deuteranopia, Protanopia, Standard, Tritanopia};
    let groups: [(&[Ink], f32); 6] = [
        (&[Ink::SOIL, Ink::TURF, Ink::WALL], 50.0),
        (&[Ink::SOIL, Ink::PAVING, Ink::WALL], 50.0),
        (
            &[Ink::SOIL, Ink::BED_A, Ink::BED_B, Ink::BED_C, Ink::BED_D],
            35.0,
        ),
        (&[Ink::MOWER, Ink::RAKE, Ink::BARROW, Ink::SHEARS], 70.0),
        (&Ink::GARDENERS, 60.0),
        (&[Ink::MOWER, Ink::RUST, Ink::RAKE], 35.0),
    ];
    let (palettes, mut too_close) = (Palettes::new().unwrap(), Vec::new());
    for vision in [Standard, Protanopia, Deuteranopia, Tritanopia] {
        for (scenery, (hour, cloud, vigour)) in super::sceneries().flat_map(|scenery| {
            [
                (0, 0, 0),
                (Mood::SUNDOWN, 0, Mood::GLORIOUS),
                (Mood::FAIR.hour, Mood::OVERCAST, 4),
            ]
            .map(|light| (scenery, light))
        }) {
            let [colours, ..] = palettes.colours(Mood {
                hour,
                cloud,
                vigour,
                vision,
                ..scenery
            });
            for (inks, least) in groups {
                for (first, second) in (0..inks.len())
                    .flat_map(|at| inks[..at].iter().map(move |&other| (other, inks[at])))
                {
                    let apart = distance(colours[first.index()], colours[second.index()], vision);
                    if apart < least {
                        too_close.push(format!(
                            "{vision:?} {:?} {hour}: {first:?} {second:?} {apart:.0}",
                            (scenery.season, scenery.region)
                        ));
                    }
                }
            }
        }
    }
    assert!(too_close.is_empty(), "{too_close:#?}");
}

#[test]
fn the_light_warms_as_the_clock_runs_down() {
    let (mut game, mut video) = (Game::tour(), Video::new());
    game.play(200);
    let warmth = [4, 2, 1, 0].map(|quarters| {
        game.state.world.clock = game.state.world.laws.clock * quarters / 4;
        let pixels = game.draw(&mut video).iter().map(|&pixel| linear(pixel));
        pixels.map(|[red, _, blue]| red - blue).sum::<f32>()
    });
    assert!(
        warmth.is_sorted_by(|earlier, later| earlier < later),
        "{warmth:?}"
    );
}

#[test]
fn pixel_effects_darken_their_lines_by_under_fifteen_percent_and_nothing_else() {
    let (mut game, mut video) = (Game::tour(), Video::new());
    let plain = game.draw(&mut video).to_vec();
    for (effect, columns_too) in [
        (PixelEffect::Scanlines, false),
        (PixelEffect::LcdGrid, true),
    ] {
        game.look.pixel_effect = effect;
        for (at, (pixel, plain)) in game.draw(&mut video).iter().zip(&plain).enumerate() {
            assert_eq!(
                pixel != plain,
                at / 320 % 2 == 1 || columns_too && at % 2 == 1
            );
            for (channel, plain) in pixel.to_le_bytes().into_iter().zip(plain.to_le_bytes()) {
                assert!(channel <= plain && u32::from(channel) * 100 >= u32::from(plain) * 85);
            }
        }
    }
}

/// A flash is a rise and a fall of a tenth in the luminance of a block, here a 36th of the screen.
#[test]
fn a_whole_garden_never_flashes_more_than_three_times_in_a_second() {
    let (mut game, mut video) = (Game::tour(), Video::new());
    game.skip_gardens(3);
    let lights: [f32; 256] = std::array::from_fn(|level| linear(level as u32)[2]);
    let mut blocks = vec![(0.0f32, true, Vec::new()); 36];
    for frame in 0..4000 {
        game.play(1);
        let pixels = game.draw(&mut video);
        for (block, (extreme, is_rising, turns)) in blocks.iter_mut().enumerate() {
            let samples = (0..180)
                .map(|n| pixels[(block / 6 * 40 + n / 18 * 4) * 320 + block % 6 * 53 + n % 18 * 3]);
            let light = samples
                .map(|pixel| {
                    luminance([16, 8, 0].map(|shift| lights[pixel as usize >> shift & 255]))
                })
                .sum::<f32>()
                / 180.0;
            if (light > *extreme) == *is_rising {
                *extreme = light;
            } else if (light - *extreme).abs() >= 0.1 {
                (*extreme, *is_rising) = (light, !*is_rising);
                turns.push(frame);
            }
        }
    }
    for (_, _, turns) in blocks {
        assert!(
            turns.windows(7).all(|turns| turns[6] - turns[0] >= 60),
            "{turns:?}"
        );
    }
}
