//! The Estate: six regions of ten drawn gardens, each played one try at a time.

use super::{Referee, tour};
use crate::base::{Buttons, Direction};
use crate::world::{Course, Region};

pub const PER_REGION: usize = 10;
pub const GARDENS: usize = Region::ALL.len() * PER_REGION;
/// So many finished gardens of a region open the next.
pub const TO_OPEN: usize = 7;

/// The middle of each garden on the map, whose picture has a path through them all.
#[rustfmt::skip]
pub const ON_MAP: [(i32, i32); GARDENS] = [
    (20, 142), (16, 165), (40, 166), (44, 142), (67, 143), (66, 166), (91, 165), (91, 136), (68, 116), (91, 105),
    (122, 105), (147, 102), (172, 104), (197, 107), (198, 133), (122, 135), (123, 163), (148, 166), (173, 165), (197, 163),
    (229, 164), (254, 166), (279, 164), (304, 162), (298, 136), (266, 136), (232, 134), (238, 107), (270, 106), (302, 104),
    (304, 75), (303, 52), (279, 52), (279, 75), (254, 75), (229, 74), (252, 52), (228, 49), (245, 28), (227, 12),
    (199, 13), (199, 41), (199, 71), (176, 75), (178, 49), (142, 49), (144, 75), (121, 71), (121, 41), (121, 13),
    (92, 13), (92, 43), (91, 72), (66, 74), (66, 50), (42, 74), (16, 72), (17, 47), (42, 46), (56, 20),
];

pub const fn region_of(place: usize) -> Region {
    Region::ALL[place % GARDENS / PER_REGION]
}

/// The place, from 0, of the garden with this number.
pub fn place(garden_number: u16) -> usize {
    usize::from(garden_number).clamp(1, GARDENS) - 1
}

/// The garden that lies `way` on the map from the one at `place`, among the first `open`.
pub fn neighbour(place: usize, way: Direction, open: usize) -> Option<usize> {
    let ((x, y), (dx, dy)) = (ON_MAP[place % GARDENS], way.delta());
    let cost = |(other, &(to_x, to_y)): (usize, &(i32, i32))| {
        let ahead = (to_x - x) * dx + (to_y - y) * dy;
        let aside = ((to_x - x) * dy + (to_y - y) * dx).abs();
        (ahead > 0 && aside <= 2 * ahead).then_some((ahead + 2 * aside, other))
    };
    let nearest = ON_MAP.iter().enumerate().take(open).filter_map(cost).min();
    nearest.map(|(_, other)| other)
}

/// The fewest presses that lead from one garden to another, among the first `open`.
pub fn route(from: usize, to: usize, open: usize) -> Vec<Buttons> {
    let (mut found, mut next) = (vec![(from, Vec::new())], 0);
    while let Some((place, presses)) = found.get(next).cloned() {
        if place == to {
            return presses;
        }
        for way in Direction::ALL {
            let is_new = |other: &usize| found.iter().all(|it| it.0 != *other);
            if let Some(other) = neighbour(place, way, open).filter(is_new) {
                found.push((other, [&presses[..], &[Buttons::toward(way)]].concat()));
            }
        }
        next += 1;
    }
    Vec::new()
}

pub(super) fn course(referee: &Referee) -> Course {
    let drawing = referee.drawing();
    let Some((drawing, header)) = drawing.and_then(|it| Some((it, it.header.as_ref()?))) else {
        return tour::course(referee);
    };
    let mut course = header.course(&drawing.garden);
    // Every species visits the Estate, and pays alike, so that a garden scores as its file does.
    (course.butterfly, course.laws.points_per_species) = (referee.run.butterfly(), 0);
    course
}
