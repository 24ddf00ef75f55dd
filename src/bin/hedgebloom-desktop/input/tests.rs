//! Tests with pads that exist only inside SDL. `make pad-test` goes through the kernel too.

use hedgebloom::Buttons;
use sdl3::gamepad::{Axis, Button};
use sdl3::joystick::{JoystickType, VirtualJoystickConnection, VirtualJoystickDescription};
use sdl3::{EventPump, JoystickSubsystem, Sdl};

use super::{Input, Layout, News, Pads};
use crate::preferences::Preferences;
use crate::tests::with_sdl;

struct Hub {
    system: JoystickSubsystem,
    events: EventPump,
    pads: Pads,
    settings: &'static str,
}

impl Hub {
    fn new(sdl: &Sdl) -> Self {
        Self {
            system: sdl.joystick().unwrap(),
            events: sdl.event_pump().unwrap(),
            pads: Pads::open(sdl).unwrap(),
            settings: "{}",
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

    /// The next frame, and the players who joined in it or, as negative numbers, left.
    fn frame(&mut self) -> (Input, Vec<isize>) {
        self.events
            .poll_iter()
            .for_each(|event| self.pads.hear(&event));
        let layout = Layout::of(&Preferences::from_json(self.settings.as_bytes()).unwrap());
        let mut input = Input::default();
        let news = self
            .pads
            .read(layout, &mut input)
            .into_iter()
            .map(|news| match news {
                News::Joined(player) => player as isize,
                News::Left(player) => -(player as isize),
                News::SettingsPressed => 0,
            });
        (input, news.collect())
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

        drop(pads);
        let pad = hub.plug_in("two");
        assert_eq!(hub.frame().1, [-1, -2, -3]);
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

#[test]
fn the_press_that_swaps_a_and_b_stays_an_a_until_it_ends() {
    with_sdl(|sdl| {
        let mut hub = Hub::new(sdl);
        let pad = hub.plug_in("one");
        hub.frame();
        let mut meanings = Vec::new();
        for is_down in [true, true, false, true] {
            hub.hold(&pad, Button::East, is_down);
            meanings.push(hub.frame().0.controls.pads[0].buttons);
            hub.settings = r#"{"desktop_confirm_button": "bottom"}"#;
        }
        assert_eq!(
            meanings,
            [Buttons::A, Buttons::A, Buttons::NONE, Buttons::B]
        );
    });
}
