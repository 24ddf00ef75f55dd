//! No part of the screen flashes more than three times a second.
//!
//! A flash is a rise and a fall of a tenth of full luminance, averaged over a block that is a
//! fortieth of the screen.

use crate::base::Buttons;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::screens::Screen;
use crate::video::{HEIGHT, Video, WIDTH};
use crate::workshop::gallery::{channels, shots};

const BLOCK: (usize, usize) = (40, 48);
const BLOCKS: usize = WIDTH / BLOCK.0 * (HEIGHT / BLOCK.1);
/// One pixel in this many is read: prime to the width, so that no column is missed.
const SAMPLING: usize = 7;

fn luminances(pixels: &[u32]) -> [f32; BLOCKS] {
    let mut sums = [0; BLOCKS];
    for at in (0..pixels.len()).step_by(SAMPLING) {
        // A square is near enough to sRGB's curve.
        let [red, green, blue] = channels(pixels[at]).map(|level| u64::from(level).pow(2));
        sums[at / WIDTH / BLOCK.1 * (WIDTH / BLOCK.0) + at % WIDTH / BLOCK.0] +=
            21 * red + 72 * green + 7 * blue;
    }
    sums.map(|sum| sum as f32 / (100 * 255 * 255 * BLOCK.0 * BLOCK.1 / SAMPLING) as f32)
}

/// The most flashes that any block makes in any second.
fn most_flashes(frames: &[[f32; BLOCKS]]) -> usize {
    let flashes = |block: usize| {
        let (mut darkest, mut brightest, mut was_rise) = (f32::MAX, f32::MIN, None);
        let mut turns = Vec::new();
        for (frame, level) in frames.iter().map(|blocks| blocks[block]).enumerate() {
            (darkest, brightest) = (darkest.min(level), brightest.max(level));
            let is_rise = level - darkest >= 0.1;
            if is_rise || brightest - level >= 0.1 {
                (darkest, brightest) = (level, level);
                if was_rise.replace(is_rise) != Some(is_rise) {
                    turns.push(frame);
                }
            }
        }
        let second_from = |&first: &usize| first..first + FRAMES_PER_SECOND as usize;
        let within = |first| {
            turns
                .iter()
                .filter(|turn| second_from(first).contains(turn))
                .count()
        };
        turns.iter().map(within).max().unwrap_or(0).div_ceil(2)
    };
    (0..BLOCKS).map(flashes).max().unwrap_or(0)
}

#[test]
fn a_small_strobe_is_counted() {
    let strobe = |frame: usize| {
        let is_lit = |at: usize| {
            (frame / 6).is_multiple_of(2) && at % WIDTH < BLOCK.0 && at / WIDTH < BLOCK.1
        };
        luminances(
            &(0..WIDTH * HEIGHT)
                .map(|at| if is_lit(at) { 0x0080_8080 } else { 0 })
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(most_flashes(&(0..90).map(strobe).collect::<Vec<_>>()), 5);
}

#[test]
fn no_screen_flashes_more_than_three_times_a_second() {
    let mut video = Video::new();
    for (name, mut take) in shots() {
        let mut next_frame = |_| {
            take.play_frame();
            luminances(video.draw(&take.view()))
        };
        let flashes = most_flashes(&(0..180).map(&mut next_frame).collect::<Vec<_>>());
        assert!(flashes <= 3, "{name} flashes {flashes} times in a second");
    }
}

/// A held direction repeats, so this covers leafing through pages as well as changing screens.
#[test]
fn no_button_held_on_a_menu_flashes_more_than_three_times_a_second() {
    let (mut video, mut too_many) = (Video::new(), Vec::new());
    let mut seen = vec![Screen::Play];
    for (name, take) in shots() {
        if seen.contains(&take.state.screen()) {
            continue;
        }
        seen.push(take.state.screen());
        for button in [Buttons::A, Buttons::B, Buttons::RIGHT, Buttons::DOWN] {
            let mut take = take.clone();
            let next_frame = |frame| {
                let held = if frame > 0 { button } else { Buttons::NONE };
                take.step([held, Buttons::NONE, Buttons::NONE, Buttons::NONE]);
                luminances(video.draw(&take.view()))
            };
            let flashes = most_flashes(&(0..120).map(next_frame).collect::<Vec<_>>());
            if flashes > 3 {
                too_many.push(format!("{name}, {button:?}: {flashes}"));
            }
        }
    }
    assert!(too_many.is_empty(), "{too_many:#?}");
}
