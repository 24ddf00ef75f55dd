//! The looks of the Estate's regions.

use super::contrast::{Lab, distance, lab};
use crate::game::options::Preference;
use crate::video::{Video, WIDTH};
use crate::workshop::gallery::{Take, region_looks};

/// A sample of the pixels under the status bar.
fn sample(video: &mut Video, take: &Take) -> Vec<Lab> {
    let field = &video.draw(&take.view())[16 * WIDTH..];
    field.iter().step_by(7).map(|&pixel| lab(pixel)).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

#[test]
fn regions_differ_at_a_glance_and_gain_colour_as_they_flower() {
    let mut video = Video::new();
    for stages in region_looks().chunks(2) {
        let name = &stages[0].0;
        let [bare, sown] =
            [0, 1].map(|at| stages[at].1.each_ref().map(|it| sample(&mut video, it)));
        for (region, (before, after)) in bare.iter().zip(&sown).enumerate() {
            let from_brown = |picture: &[Lab]| {
                let [_, red, yellow] = lab(0x0088_7050);
                mean(picture.iter().map(|[_, a, b]| (a - red).hypot(b - yellow)))
            };
            let (quiet, gay) = (from_brown(before), from_brown(after));
            assert!(
                quiet < 22.0 && gay > 1.3 * quiet,
                "{name} {region}: {quiet} {gay}"
            );
            for (other, picture) in sown[..region].iter().enumerate() {
                let apart = mean(picture.iter().zip(after).map(|(&a, &b)| distance(a, b)));
                assert!(apart > 15.0, "{name} {region} {other}: {apart}");
            }
        }
    }
}

#[test]
fn the_players_walls_show_everywhere_but_in_a_region() {
    let mut video = Video::new();
    let [.., in_region] = region_looks().swap_remove(0).1;
    let outside = in_region.clone().with(|state| state.world.region.set(None));
    for setting in [Preference::WallShape, Preference::WallColour] {
        for (take, differs) in [(&in_region, false), (&outside, true)] {
            let chosen = take
                .clone()
                .with(|state| state.keepsakes.options.set(setting, 1));
            assert_eq!(
                sample(&mut video, take) != sample(&mut video, &chosen),
                differs
            );
        }
    }
}

#[test]
fn a_region_looks_the_same_whichever_was_drawn_before() {
    let mut used = Video::new();
    for take in region_looks().swap_remove(1).1 {
        assert!(used.draw(&take.view()) == Video::new().draw(&take.view()));
    }
}
