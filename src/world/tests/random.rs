//! What holds in any garden of all the parts, whatever is pressed.

use bytemuck::Zeroable;

use crate::base::dice::Dice;
use crate::base::{Buttons, Direction, Speed};
use crate::garden::{Distances, Garden, Mover, Parts, Tile, flaws};
use crate::world::{Cheat, Course, GARDENERS, Laws, Party, Press, Role, World};

const SIGNS: &[u8] = b"WWWWWWWWWW--------------,,C@v<^>dlurO%xFDLURaA+==~~&12345678";

/// Any signs at all, with soil that is out of reach paved and traps filled in.
pub fn garden(seed: u64) -> Box<Garden> {
    let mut dice = Dice::new(seed);
    let mut garden = Garden::boxed(7 + dice.below(8) as u8, 6 + dice.below(5) as u8);
    loop {
        for spot in garden.spots() {
            let is_edge = !spot.around().iter().all(|&it| garden.contains(it));
            let sign = dice.pick(SIGNS).filter(|_| !is_edge || dice.chance(15));
            garden.set(spot, Tile::from_sign(sign.unwrap_or(b'W').into()).unwrap());
        }
        garden.start = dice.pick_from(garden.spots()).unwrap();
        garden.set(garden.start, Tile::PAVING);
        for _ in 0..10 {
            let flawed: Vec<_> = flaws(&garden).collect();
            if flawed.is_empty() && garden.soil() > 8 {
                return garden;
            }
            flawed
                .into_iter()
                .for_each(|(_, spot)| garden.set(spot, Tile::HEDGE));
        }
    }
}

fn check_places(world: &World, before: &World, seed: u64) {
    let is_close = |who: usize, slot: usize| {
        let (her, it) = (world.gardeners[who].walker, world.tools[slot].walker);
        let (her_last, its_last) = (before.gardeners[who].walker, before.tools[slot].walker);
        let have_swapped = her.spot == its_last.spot
            && it.spot == her_last.spot
            && her.spot.tiles_to(it.spot) == 1;
        have_swapped || world.do_touch(her, it)
    };
    for (who, gardener) in world.present() {
        assert!(
            world.garden.tile(gardener.walker.spot).is_path(),
            "seed {seed}: in a hedge"
        );
        let is_exposed =
            gardener.is_exposed() && before.gardeners[who].is_exposed() && world.is_playing();
        for (slot, (kind, tool)) in world.tools().enumerate() {
            let is_danger = tool.can_catch() && before.tools[slot].can_catch();
            assert!(
                !(is_exposed && is_danger && is_close(who, slot)),
                "seed {seed}: through the {kind:?}"
            );
        }
    }
    for (kind, tool) in world.tools() {
        let spot = tool.walker.spot;
        let is_on_path =
            world.garden.tile(spot).is_path() || world.garden.tile(spot).admits(Mover::Tool);
        assert!(
            is_on_path || spot == tool.shed,
            "seed {seed}: the {kind:?} is in a hedge"
        );
    }
    assert!(
        world.is_sound() && world.work_left == world.garden.soil(),
        "seed {seed}"
    );
}

/// The first step of the shortest way, with no thought for the tools.
fn toward_work(world: &World) -> Buttons {
    let (garden, her) = (&world.garden, world.gardeners[0].walker);
    let is_along = |way: Direction| way == her.heading() || way == her.heading().opposite();
    if her.past_centre() < 0 && world.is_wanted(her.spot) {
        return Buttons::toward(her.heading());
    }
    let exits = garden.onward(her.spot, her.heading(), Mover::Gardener);
    let exits = exits.filter(|&(way, _)| her.past_centre() <= 0 || is_along(way));
    let route = Distances::zeroed().route(garden, exits, |_, _| false, |it| world.is_wanted(it));
    route.map_or(Buttons::NONE, |route| Buttons::toward(route.first))
}

#[test]
fn nobody_is_in_a_hedge_passes_through_a_tool_or_is_stuck_for_good() {
    let mut met = Parts::NONE;
    for seed in 0..150 {
        let (garden, mut dice) = (garden(seed), Dice::new(seed));
        met = met.iter().chain(garden.parts()).collect();
        let laws = Laws {
            gardener_speed: Speed::tiles_per_second(3 + dice.below(10) as u16),
            catches_are_free: true.into(),
            ..Laws::edition(1 + seed as u8 % 2).unwrap()
        };
        let players = 1 + dice.below(GARDENERS);
        let roles = std::array::from_fn(|who| {
            if who < players {
                Role::Bot
            } else {
                Role::Absent
            }
        });
        let mut party = Party::new(roles, 3);
        party.members.iter_mut().for_each(|it| it.seeds = 3);
        let mut world = World::new(&Course::new(&garden, laws), &party);
        let mut pads = [Press::default(); GARDENERS];
        for _ in 0..900 {
            for pad in &mut pads {
                let mut held = pad.held;
                if dice.chance(12) {
                    held = Buttons::toward(dice.pick(&Direction::ALL).unwrap());
                    held |= if dice.chance(5) {
                        Buttons::A
                    } else {
                        Buttons::NONE
                    };
                }
                *pad = Press::after(pad.held, held);
            }
            let before = world.clone();
            world.step(|_, who| pads[who]);
            check_places(&world, &before, seed);
        }

        // From wherever that has left them, one gardener can still do all the rest.
        world.cheats.set(Cheat::Invincible, true);
        world.gardeners[1..]
            .iter_mut()
            .for_each(|it| it.role.set(Role::Absent));
        while world.is_unfinished() {
            pads[0] = Press::after(pads[0].held, toward_work(&world));
            world.step(|_, who| pads[who]);
            assert!(
                world.time < 12_000,
                "seed {seed}: stuck at {:?} in {:?}",
                world.gardeners[0].walker,
                world.garden
            );
        }
    }
    assert_eq!(met, Parts::all());
}
