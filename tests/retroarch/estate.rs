//! A rosette outlasts a RetroArch that is killed before it has saved anything.

use hedgebloom::{Buttons, Controls, Engine, Folders, STATE_SIZE};

use crate::rig::{Button, Machine, Screen, offline};
use crate::solution::solution;

const DIRECTIONS: [(Button, Buttons); 4] = [
    (Button::Up, Buttons::UP),
    (Button::Down, Buttons::DOWN),
    (Button::Left, Buttons::LEFT),
    (Button::Right, Buttons::RIGHT),
];

/// A state of the first garden that one direction, held, will finish. The network pad cannot time
/// a whole solution.
fn home_straight() -> (Vec<u8>, Button) {
    let moves = solution(1, "swift");
    let last_turn = moves.windows(2).rposition(|it| it[0] != it[1]).unwrap() + 1;
    let direction = |bits: u16| DIRECTIONS.into_iter().find(|it| bits == 1 << it.0 as u16);
    let to_the_garden = [Buttons::NONE, Buttons::A].repeat(3);
    let walk = moves[..=last_turn].iter();
    let mut engine = Engine::new(None, &Folders::default()).unwrap();
    for buttons in (to_the_garden.into_iter()).chain(walk.map(|&it| direction(it).unwrap().1)) {
        let mut controls = Controls::default();
        controls.pads[0].buttons = buttons;
        engine.step(&controls);
    }
    let mut state = [0; STATE_SIZE];
    engine.save_state(&mut state);
    (state.into(), direction(moves[last_turn]).unwrap().0)
}

#[test]
fn a_garden_finished_just_before_a_kill_has_its_rosette_at_the_next_start() {
    offline(|| {
        let (state, way_home) = home_straight();
        let machine = Machine::new().with_file(Machine::STATE_FILE, state);
        let retroarch = machine.start(&[]);
        let start = [Button::A; 3].map(|button| retroarch.tap(button))[2];
        assert_eq!((start.screen, start.mode), (Screen::Play, 4));
        assert_eq!((start.garden, start.estate), (1, (0, 0)));

        retroarch.set_button(way_home, true);
        retroarch.wait_frames(3);
        assert_eq!(retroarch.load_state().estate, (0, 0));
        retroarch.set_paused(false);
        let earned = retroarch.wait_for("a rosette", |ram| ram.estate.1 > 0);
        drop(retroarch);
        _ = std::fs::remove_file(machine.path(Machine::SRAM_FILE));

        let retroarch = machine.start(&[]);
        assert_eq!(retroarch.ram().estate, earned.estate);
        assert_eq!(retroarch.tap_a_until(Screen::Play).garden, 2);
    });
}
