//! Tests with pads that exist only inside SDL. `make pad-test` goes through the kernel too.

use sdl3::gamepad::{Axis, Button};
use sdl3::joystick::{JoystickType, VirtualJoystickConnection, VirtualJoystickDescription};
use sdl3::{EventPump, JoystickSubsystem, Sdl};

use hedgebloom::workshop::shell::Input;

use super::Pads;
use crate::shell::Shell;
use crate::tests::with_sdl;

struct Hub {
    system: JoystickSubsystem,
    events: EventPump,
    pads: Pads,
    shell: Shell,
}

impl Hub {
    fn new(sdl: &Sdl) -> Self {
        Self {
            system: sdl.joystick().unwrap(),
            events: sdl.event_pump().unwrap(),
            pads: Pads::open(sdl).unwrap(),
            shell: Shell::new(None, None, "en".into()),
        }
    }

    fn plug_in(&self, model: &str) -> VirtualJoystickConnection {
        let description = VirtualJoystickDescription::new()
            .name(model)
            .joystick_type(JoystickType::Gamepad)
            .with_axes([Axis::LeftX, Axis::LeftY])
            .with_buttons([Button::South, Button::East]);
        self.system.attach_virtual_joystick(description).unwrap()
    }

    fn hold(&self, pad: &VirtualJoystickConnection, button: Button, is_down: bool) {
        let pad = self.system.open(pad.id()).unwrap();
        pad.set_virtual_button(button as u32, is_down).unwrap();
    }

    /// The next frame, and the players who have a pad in it.
    fn frame(&mut self) -> (Input, Vec<usize>) {
        self.events
            .poll_iter()
            .for_each(|event| self.pads.hear(&event));
        let input = self.shell.gather(self.pads.read());
        let players = (0..4).filter_map(|device| self.shell.player_of(device));
        (input, players.map(|player| player + 1).collect())
    }
}

#[test]
fn pads_that_come_and_go_in_one_frame_are_all_noticed_and_get_their_places_back() {
    with_sdl(|sdl| {
        let mut hub = Hub::new(sdl);
        let pads = ["one", "two", "three"].map(|model| hub.plug_in(model));
        assert_eq!(hub.frame().1, [0; 0]);
        pads.iter()
            .for_each(|pad| hub.hold(pad, Button::East, true));
        assert_eq!(hub.frame().1, [1, 2, 3]);

        while !hub.shell.game.has_run() {
            let mut input = Input::default();
            hub.shell.tick(&input);
            input.controls.pads[0].buttons = hedgebloom::Buttons::A;
            hub.shell.tick(&input);
        }
        drop(pads);
        let pad = hub.plug_in("two");
        assert_eq!(hub.frame().1, [0; 0]);
        hub.system
            .open(pad.id())
            .unwrap()
            .set_virtual_axis(1, -30_000)
            .unwrap();
        let (input, news) = hub.frame();
        assert_eq!(
            (news, input.controls.pads[1].stick),
            (vec![2], [0, -30_000])
        );
    });
}
