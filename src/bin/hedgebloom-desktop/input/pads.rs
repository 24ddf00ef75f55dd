//! Pads, which may come and go at any time.

use std::array;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Replay, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use hedgebloom::{Buttons, Motors, PADS, Pad};

use super::Input;
#[cfg(target_os = "linux")]
use super::doorbell::Doorbell;
use super::seats::Seats;
use crate::preferences::{CONFIRM_BUTTON, FIRST_PAD, Preferences};

const REWIND: Button = Button::LeftTrigger;
const SETTINGS: Button = Button::North;
/// Longer than any rumble of the game's, which ends it sooner.
const RUMBLE_MILLISECONDS: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Layout {
    is_a_at_bottom: bool,
    first_player: usize,
}

impl Layout {
    pub fn of(preferences: &Preferences) -> Self {
        Self {
            is_a_at_bottom: preferences.value(CONFIRM_BUTTON) == "bottom",
            first_player: usize::from(preferences.value(FIRST_PAD) == "2"),
        }
    }

    /// Counted from 0. When the first pad is player 2, the fourth shares with the keyboard.
    fn player(self, seat: usize) -> usize {
        (seat + self.first_player) % PADS
    }

    /// `stick` runs from -1 to 1, to the right and upwards.
    fn pad(self, is_down: impl Fn(Button) -> bool, [x, y]: [f32; 2]) -> Pad {
        let (a, b) = if self.is_a_at_bottom {
            (Button::South, Button::East)
        } else {
            (Button::East, Button::South)
        };
        let bindings = [
            (a, Buttons::A),
            (b, Buttons::B),
            (Button::Start, Buttons::START),
            (Button::Select, Buttons::SELECT),
            (Button::DPadUp, Buttons::UP),
            (Button::DPadDown, Buttons::DOWN),
            (Button::DPadLeft, Buttons::LEFT),
            (Button::DPadRight, Buttons::RIGHT),
        ];
        let mut pad = Pad {
            stick: [x, -y].map(|lean| (lean * 32767.0) as i16),
            ..Pad::default()
        };
        for (button, meaning) in bindings {
            if is_down(button) {
                pad.buttons |= meaning;
            }
        }
        pad
    }
}

/// Players are counted from 1 here.
pub enum News {
    Joined(usize),
    Left(usize),
    SettingsPressed,
}

pub struct Pads {
    system: Gilrs,
    #[cfg(target_os = "linux")]
    doorbell: Doorbell,
    seats: Seats<GamepadId>,
    /// Follows the setting only while neither is held, or the A that swaps them would become a B.
    is_a_at_bottom: bool,
    /// Each seat's motors, and the effect that turns them until it is dropped.
    rumbles: [(Motors, Option<Effect>); PADS],
}

impl Pads {
    /// Call it before the sound's thread starts, for the doorbell's sake.
    pub fn open() -> Option<Self> {
        let open = || {
            Gilrs::new()
                .map_err(|error| crate::report(format_args!("playing without pads: {error}")))
        };
        #[cfg(target_os = "linux")]
        let (system, doorbell) = Doorbell::find(open).ok()?;
        #[cfg(not(target_os = "linux"))]
        let system = open().ok()?;
        Some(Self {
            system,
            #[cfg(target_os = "linux")]
            doorbell,
            seats: Seats::new(),
            is_a_at_bottom: false,
            rumbles: array::from_fn(|_| Default::default()),
        })
    }

    /// Adds the next frame's buttons to `input`.
    pub fn read(&mut self, layout: Layout, input: &mut Input) -> Vec<News> {
        if !self.is_a_or_b_held() {
            self.is_a_at_bottom = layout.is_a_at_bottom;
        }
        let layout = Layout {
            is_a_at_bottom: self.is_a_at_bottom,
            ..layout
        };
        let mut news = Vec::new();
        // A button that is down and up again between two frames counts for one.
        let mut tapped = Vec::new();
        #[cfg(target_os = "linux")]
        self.doorbell.ring();
        while let Some(event) = self.system.next_event() {
            match event.event {
                EventType::ButtonPressed(button, _) => tapped.push((event.id, button)),
                EventType::Disconnected => {
                    news.extend(
                        self.seats
                            .vacate(event.id)
                            .map(|seat| News::Left(layout.player(seat) + 1)),
                    );
                }
                _ => {}
            }
        }
        // Some keyboards, mice and motion sensors call themselves joysticks, so a pad takes its
        // seat with its first press.
        let pressed = tapped.iter().map(|&(id, _)| id);
        let leaning = self
            .system
            .gamepads()
            .filter(|(_, pad)| is_leaning(pad))
            .map(|(id, _)| id);
        for id in pressed
            .chain(leaning)
            .filter(|&id| self.system.gamepad(id).is_connected())
        {
            news.extend(
                self.seats
                    .admit(id)
                    .map(|seat| News::Joined(layout.player(seat) + 1)),
            );
        }
        for (seat, id) in self.seats.taken() {
            let pad = self.system.gamepad(id);
            let is_down = |button| pad.is_pressed(button) || tapped.contains(&(id, button));
            input.controls.pads[layout.player(seat)] = layout.pad(is_down, stick(&pad));
            input.rewinds |= layout.player(seat) == 0 && is_down(REWIND);
            if tapped.contains(&(id, SETTINGS)) {
                news.push(News::SettingsPressed);
            }
        }
        news
    }

    fn is_a_or_b_held(&self) -> bool {
        let mut pads = self.seats.taken().map(|(_, id)| self.system.gamepad(id));
        pads.any(|pad| pad.is_pressed(Button::South) || pad.is_pressed(Button::East))
    }

    /// Between runs, a pad that comes back takes the first free seat like any other.
    pub fn forget_unplugged(&mut self) {
        self.seats.forget_leavers();
    }

    pub fn rumble(&mut self, layout: Layout, players: [Motors; PADS]) {
        for (seat, id) in self.seats.taken() {
            let motors = players[layout.player(seat)];
            if motors != self.rumbles[seat].0 {
                self.rumbles[seat] = (motors, self.start(id, motors));
            }
        }
    }

    /// Gives nothing for still motors, or a pad that has none.
    fn start(&mut self, id: GamepadId, motors: Motors) -> Option<Effect> {
        if motors == Motors::default() {
            return None;
        }
        let turn = |kind| BaseEffect {
            kind,
            scheduling: Replay {
                play_for: Ticks::from_ms(RUMBLE_MILLISECONDS),
                ..Replay::default()
            },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(turn(BaseEffectType::Strong {
                magnitude: motors.strong,
            }))
            .add_effect(turn(BaseEffectType::Weak {
                magnitude: motors.weak,
            }))
            .gamepads(&[id])
            .finish(&mut self.system);
        effect.ok().filter(|effect| effect.play().is_ok())
    }
}

fn stick(pad: &gilrs::Gamepad) -> [f32; 2] {
    [Axis::LeftStickX, Axis::LeftStickY].map(|axis| pad.value(axis))
}

/// Whether a pad with buttons has its stick pushed.
fn is_leaning(pad: &gilrs::Gamepad) -> bool {
    pad.button_code(Button::South).is_some() && stick(pad).iter().any(|lean| lean.abs() > 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(json: &str) -> Layout {
        Layout::of(&Preferences::from_json(json.as_bytes()).unwrap())
    }

    #[test]
    fn a_is_the_right_button_unless_it_is_set_to_the_bottom_one() {
        let east = |layout: Layout| {
            layout
                .pad(|button| button == Button::East, [0.0; 2])
                .buttons
        };
        assert_eq!(east(layout("{}")), Buttons::A);
        assert_eq!(
            east(layout(r#"{"desktop_confirm_button": "bottom"}"#)),
            Buttons::B
        );
    }

    #[test]
    fn a_stick_pushed_up_and_right_is_so_for_the_engine() {
        assert_eq!(
            layout("{}").pad(|_| false, [0.5, 1.0]).stick,
            [16_383, -32_767]
        );
    }

    #[test]
    fn the_first_pad_can_leave_player_1_to_the_keyboard() {
        let layout = layout(r#"{"desktop_first_pad": "2"}"#);
        assert_eq!([0, 1, 2, 3].map(|seat| layout.player(seat)), [1, 2, 3, 0]);
    }
}
