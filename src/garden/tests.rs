//! Properties of generated gardens, at every size.

use super::*;
use crate::base::Direction;
use crate::garden::hedges::{self, Hedge};
use crate::garden::paths::{SpotSet, Spots, flood};
use crate::garden::{Distances, Emblem, Garden, Ground, Growth, Mover, Plan, generate};

const fn plan(width: u8, height: u8, seed: u64) -> Plan {
    Plan {
        seed,
        width,
        height,
        soil: 0,
        tools: 4,
        symmetric: false,
        emblem: Emblem::LEAF,
        basket: false,
        parts: Parts::NONE,
    }
}

/// Every width with every height; seeds, symmetry and soil vary along the way.
fn every_size() -> impl Iterator<Item = Plan> {
    (7..=41)
        .flat_map(|width| (7..=41).map(move |height| (width, height)))
        .zip(0..)
        .map(|((width, height), seed)| Plan {
            symmetric: seed % 2 == 1,
            soil: [0, 42, 300][seed as usize % 3],
            basket: seed % 5 < 2,
            ..plan(width, height, seed)
        })
}

fn paths(garden: &Garden) -> impl Iterator<Item = Spot> {
    garden
        .spots()
        .filter(|&spot| garden.tile(spot).admits(Mover::Gardener))
}

#[test]
fn at_every_size_all_is_reachable_with_no_dead_end_but_a_shed_or_the_basket() {
    for plan in every_size() {
        let garden = generate(&plan);
        assert_eq!(
            (garden.width(), garden.height()),
            (2 * plan.width + 1, 2 * plan.height + 1)
        );
        assert_eq!(
            garden,
            generate(&plan),
            "same seed, another garden: {plan:?}"
        );
        let distances = Distances::from(&garden, garden.start, Mover::Gardener);
        for spot in paths(&garden) {
            assert!(
                distances.to(spot).is_some(),
                "{spot:?} is cut off in {plan:?}"
            );
            let is_dead_end = garden.exits(spot, Mover::Gardener).count() < 2;
            let tile = garden.tile(spot);
            assert_eq!(
                is_dead_end,
                tile.tenant().is_some() || tile.ground() == Ground::Basket,
                "{spot:?} in {plan:?}"
            );
        }
        let baskets = paths(&garden).filter(|&it| garden.tile(it).ground() == Ground::Basket);
        let steps: Vec<_> = baskets.map(|it| distances.to(it)).collect();
        assert_eq!(steps.len(), usize::from(plan.basket), "{plan:?}");
        assert!(
            steps.iter().all(|&it| it <= Some(6)),
            "{steps:?} in {plan:?}"
        );
        for tool in ToolKind::FIRST_FOUR {
            let shed = garden.shed(tool).unwrap();
            assert!(
                shed.x.min(garden.width() - 1 - shed.x) == 1
                    && shed.y.min(garden.height() - 1 - shed.y) == 1
            );
            assert!(
                distances.to(shed) >= Some(10),
                "{tool:?} is too near the start in {plan:?}"
            );
        }
        let quarter = |spot: Spot| (spot.x < garden.width() / 2, spot.y < garden.height() / 2);
        let mut bells: Vec<_> = garden.find(Tile::BELL).map(quarter).collect();
        bells.dedup();
        assert_eq!((bells.len(), garden.count(Cover::Bell)), (4, 4), "{plan:?}");
        let mouths = paths(&garden).filter(|&spot| {
            Direction::ALL
                .iter()
                .any(|&way| garden.burrow(spot, way).is_some())
        });
        assert_eq!(mouths.count(), 2, "{plan:?}");
    }
}

#[test]
fn no_single_tile_cuts_off_anything_but_a_shed() {
    for seed in 0..20 {
        let garden = generate(&Plan {
            symmetric: seed % 2 == 1,
            ..plan(11, 9, seed)
        });
        for blocked in garden
            .find(Tile::SOIL)
            .filter(|spot| (spot.x + spot.y) % 2 == 1)
        {
            let mut cut = garden;
            cut.set(blocked, Tile::HEDGE);
            let distances = Distances::from(&cut, garden.start, Mover::Gardener);
            assert!(
                cut.find(Tile::SOIL)
                    .all(|spot| distances.to(spot).is_some()),
                "{blocked:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn other_seeds_give_other_gardens() {
    let gardens: Vec<_> = (0..30).map(|seed| generate(&plan(7, 7, seed))).collect();
    assert!((1..gardens.len()).all(|index| !gardens[..index].contains(&gardens[index])));
}

#[test]
fn a_symmetric_garden_mirrors_its_hedges() {
    for plan in every_size().filter(|plan| plan.symmetric).step_by(7) {
        let garden = generate(&plan);
        let is_hedge = |x, y| garden.tile(Spot::new(x, y)).growth().is_some();
        assert!(
            garden
                .spots()
                .all(|Spot { x, y }| is_hedge(x, y) == is_hedge(garden.width() - 1 - x, y)),
            "{plan:?}"
        );
    }
}

#[test]
fn limited_soil_is_exact_and_is_whole_rings_and_one_run() {
    for (seed, soil) in (0..60).zip([1, 7, 42, 100, 240].into_iter().cycle()) {
        let mut garden = generate(&Plan {
            soil,
            ..plan(19, 15, seed)
        });
        assert_eq!(garden.count(Cover::Soil), soil);
        hedges::mark_buds(&mut garden);
        let (mut loose, mut hedge) = (garden, Hedge::default());
        for spot in garden
            .spots()
            .filter(|&spot| garden.tile(spot).growth() == Some(Growth::Budding))
        {
            hedge.trace(&garden, spot);
            hedge.ring().for_each(|spot| loose.set(spot, Tile::PAVING));
        }
        assert!(loose.count(Cover::Soil) <= soil.min(12), "seed {seed}");
        let Some(first) = loose.find(Tile::SOIL).next() else {
            continue;
        };
        let (mut bed, touching) = (Spots::new(), |spot: Spot| {
            Direction::ALL.map(|way| spot.step(way))
        });
        flood(
            first,
            touching,
            |spot| garden.tile(spot) == Tile::SOIL,
            &mut SpotSet::default(),
            &mut bed,
        );
        assert!(
            loose.find(Tile::SOIL).all(|spot| bed.contains(&spot)),
            "seed {seed}"
        );
    }
}

fn topiary(width: u8, height: u8, emblem: Emblem) -> Vec<String> {
    let garden = generate(&Plan {
        emblem,
        ..plan(width, height, 1)
    });
    let mark = |x, y| {
        if garden.tile(Spot::new(x, y)).ground() == Ground::Topiary {
            '#'
        } else {
            ' '
        }
    };
    let rows =
        (0..garden.height()).map(|y| (0..garden.width()).map(|x| mark(x, y)).collect::<String>());
    rows.filter(|row| row.contains('#'))
        .map(|row| row.trim_end().to_owned())
        .collect()
}

#[test]
fn the_emblem_spells_its_characters_near_the_middle() {
    let rows = ["# # ###", "# #   #", "### ###", "  # #", "  # ###"]
        .map(|row| format!("{}{row}", " ".repeat(11)));
    assert_eq!(topiary(14, 10, Emblem::from_text("42").unwrap()), rows);
}

#[test]
fn only_gardens_of_fourteen_by_ten_and_more_have_an_emblem() {
    assert_eq!(topiary(14, 10, Emblem::LEAF).len(), 5);
    assert!(topiary(13, 10, Emblem::LEAF).is_empty() && topiary(14, 9, Emblem::LEAF).is_empty());
    assert!(topiary(20, 20, Emblem::NONE).is_empty());
}

#[test]
fn every_part_is_placed_and_leaves_no_flaw() {
    for seed in 0..120 {
        let (parts, (width, height)) = (
            Parts::mixed(seed, 4),
            [(11, 9), (15, 11), (20, 13)][seed as usize % 3],
        );
        let garden = generate(&Plan {
            parts,
            basket: true,
            tools: 4,
            ..plan(width, height, seed)
        });
        assert_eq!(flaws(&garden).next(), None, "{garden:?}");
        assert_eq!(garden.parts().collect::<Parts>(), parts, "{garden:?}");
    }
}
