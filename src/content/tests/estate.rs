//! What the Estate promises of its sixty gardens. `tests/solutions` plays them.

use std::collections::BTreeSet;

use crate::content::problem::Warnings;
use crate::content::{estate, hedge};
use crate::game::Drawing;
use crate::game::header::Header;
use crate::game::modes::estate::{GARDENS, PER_REGION, region_of};
use crate::garden::{Cover, Ground, Part};
use crate::world::Region;

const LANGUAGES: [&str; 5] = ["cs", "de", "es", "fr", "it"];

fn has(drawing: &Drawing, part: Part) -> bool {
    drawing.garden.parts().any(|it| it == part)
}

fn has_tools(drawing: &Drawing) -> bool {
    drawing.garden.parts().any(|it| matches!(it, Part::Tool(_)))
}

#[test]
fn every_garden_is_flawless_and_fits_the_screen_in_its_regions_look() {
    for (place, file) in estate::FILES.as_flattened().iter().enumerate() {
        let mut warnings = Warnings::default();
        let read = hedge::read(file.text, &mut warnings);
        let drawing = read.unwrap_or_else(|faults| panic!("garden {place}: {faults:?}"));
        let (name, garden) = (&drawing.name, &drawing.garden);
        assert_eq!(warnings.locate(name, file.text), [], "{name}");
        assert!(garden.width() <= 32 && garden.height() <= 22, "{name}");
        let course = drawing.full_header().course(garden);
        assert_eq!(course.region, Some(region_of(place)), "{name}");
        assert!(course.targets.swift > 0 && course.targets.bountiful > 0);
    }
}

#[test]
fn every_name_and_hint_is_translated() {
    for drawing in estate::gardens() {
        let Header {
            names, hint, hints, ..
        } = drawing.full_header();
        assert!(names.keys().eq(LANGUAGES), "{}", drawing.name);
        assert_eq!(hints.keys().eq(LANGUAGES), !hint.is_empty(), "{hint}");
    }
}

#[test]
fn no_two_gardens_share_a_name_an_idea_or_an_outline() {
    let gardens = estate::gardens();
    let outline = |Drawing { garden, .. }: &Drawing| {
        let outside = garden.find_where(|tile| tile.ground() == Ground::Outside);
        format!("{:?}", outside.collect::<Vec<_>>())
    };
    let traits: [fn(&Drawing) -> String; 3] =
        [|it| it.name.clone(), |it| it.full_header().idea, outline];
    for of in traits {
        let distinct: BTreeSet<_> = gardens.iter().map(of).filter(|it| !it.is_empty()).collect();
        assert_eq!(distinct.len(), GARDENS);
    }
}

#[test]
fn every_part_is_in_four_gardens_and_returns_after_its_region() {
    let gardens = estate::gardens();
    let is_furniture =
        |part| [Part::Ground(Ground::Basket), Part::Cover(Cover::Can)].contains(&part);
    for part in Part::all().filter(|&part| !is_furniture(part)) {
        let places = (0..GARDENS).filter(|&place| has(&gardens[place], part));
        let regions: Vec<_> = places.map(region_of).collect();
        assert!(regions.len() >= 4, "{part:?}");
        let returns = regions.iter().any(|&it| it != regions[0]);
        assert!(returns || regions[0] == Region::WinterWalk, "{part:?}");
    }
}

#[test]
fn a_part_comes_with_a_hint_in_its_first_garden() {
    let gardens = estate::gardens();
    for part in Part::all().filter(|part| !part.is_basic()) {
        let first = gardens.iter().find(|it| has(it, part)).unwrap();
        assert_ne!(first.hint_in("en"), "", "{part:?} in {}", first.name);
    }
}

#[test]
fn each_region_has_one_garden_to_sow_in_one_stroke_and_says_so() {
    for region in estate::gardens().chunks(PER_REGION) {
        let strokes: Vec<_> = region.iter().filter(|it| !has_tools(it)).collect();
        assert_eq!(strokes.len(), 1, "beside {}", region[0].name);
        assert!(strokes[0].hint_in("en").contains("Tread on no flower"));
    }
}
