//! Whether the sides of a netplay game hold the same state. RetroArch's log does not tell.

use std::collections::BTreeMap;

use super::{RetroArch, each_at_once, eventually};

/// More than RetroArch ever rolls back, so after this long with no input no side is guessing.
const SETTLING_FRAMES: u32 = 70;
const SAMPLING_FRAMES: u32 = 50;
const FEWEST_FRAMES_COMPARED: usize = 20;

#[derive(Debug)]
pub struct Comparison {
    pub compared: usize,
    pub differing: usize,
}

/// Idles for two seconds or more, comparing the state's checksum on frames that every side showed.
pub fn compare(sides: &[&RetroArch]) -> Comparison {
    each_at_once(sides, |side| side.wait_frames(SETTLING_FRAMES));
    let mut checksums = vec![BTreeMap::new(); sides.len()];
    eventually("frames that every side showed", || {
        each_at_once(sides.iter().zip(&mut checksums), |(side, seen)| {
            let start = side.ram().frame;
            eventually("samples", || {
                let ram = side.ram();
                seen.insert(ram.frame, ram.checksum);
                (ram.frame.abs_diff(start) >= SAMPLING_FRAMES).then_some(())
            });
        });
        let agreements: Vec<bool> = (checksums[0].iter())
            .filter(|(frame, _)| checksums.iter().all(|seen| seen.contains_key(frame)))
            .map(|(frame, checksum)| checksums.iter().all(|seen| seen[frame] == *checksum))
            .collect();
        (agreements.len() >= FEWEST_FRAMES_COMPARED).then(|| Comparison {
            compared: agreements.len(),
            differing: agreements.iter().filter(|agrees| !**agrees).count(),
        })
    })
}

/// Gives the number of frames compared.
#[track_caller]
pub fn assert_in_sync(sides: &[&RetroArch]) -> usize {
    let comparison = compare(sides);
    assert_eq!(comparison.differing, 0, "desync: {comparison:?}");
    comparison.compared
}
