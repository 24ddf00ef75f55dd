//! Colours as colour-blind eyes see them.

use super::channels;
use crate::video::ColourVision;

const GAMMA: f32 = 2.2;

/// By the full-severity matrices of Machado, Oliveira and Fernandes (2009).
pub(crate) fn as_seen(colour: u32, vision: ColourVision) -> u32 {
    let matrix = match vision {
        ColourVision::Standard => return colour,
        ColourVision::Protanopia => [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
        ColourVision::Deuteranopia => [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
        ColourVision::Tritanopia => [
            [1.256, -0.077, -0.179],
            [-0.078, 0.931, 0.148],
            [0.005, 0.691, 0.304],
        ],
    };
    let light = channels(colour).map(|level| (f32::from(level) / 255.0).powf(GAMMA));
    matrix.iter().fold(0, |seen, weights: &[f32; 3]| {
        let mixed: f32 = weights
            .iter()
            .zip(light)
            .map(|(weight, light)| weight * light)
            .sum();
        seen << 8 | (mixed.clamp(0.0, 1.0).powf(GAMMA.recip()) * 255.0).round() as u32
    })
}
