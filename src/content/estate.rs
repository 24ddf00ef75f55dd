//! The Estate's gardens, which are compiled in.

use super::hedge;
use super::problem::Warnings;
use crate::assets::{Asset, asset};
use crate::game::Drawing;

macro_rules! regions {
    ($($folder:literal)+) => { [$(regions!(@ $folder: "01" "02" "03" "04" "05" "06" "07" "08" "09" "10")),+] };
    (@ $folder:literal: $($number:literal)+) => { [$(asset!("estate/", $folder, "/", $number, ".hedge")),+] };
}

/// Records are kept by a garden's place in this list.
pub const FILES: [[Asset; 10]; 6] =
    regions!("1-cottage" "2-meadow" "3-orchard" "4-glasshouse" "5-parterre" "6-winter");

/// Their flaws are not looked for at every start: a test does that.
pub fn gardens() -> Vec<Drawing> {
    let read = |file: &Asset| hedge::read_unchecked(file.text, &mut Warnings::default());
    let files = FILES.as_flattened().iter();
    files
        .map(|file| read(file).expect("a test loads every garden of the Estate"))
        .collect()
}
