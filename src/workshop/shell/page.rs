//! The pages that cover the game: the settings, the controls, and a message that must be read.

use super::bindings::{ACTIONS, Bindings};
use super::gesture::Gesture;
use super::preferences::Preferences;
use super::words::Words;
use crate::FRAME_RATE;
use crate::video::Panels;

/// A player with only a pad has no other way out of being asked for a button.
const WAIT_FRAMES: u32 = 5 * FRAME_RATE;

pub enum Page {
    /// After the rows comes the way to the controls.
    Settings { cursor: usize },
    /// After the actions comes their reset. While frames are `left`, a key or button is wanted.
    Controls { cursor: usize, left: u32 },
    /// The heading is a name among the words to say.
    Message { heading: &'static str, text: String },
}

pub enum Reply {
    Stay,
    Changed,
    Close,
}

impl Page {
    /// The action that waits for a key or a button, and then waits no more.
    pub(super) fn take_wanted(&mut self) -> Option<usize> {
        match self {
            Self::Controls { cursor, left } => (std::mem::take(left) > 0).then_some(*cursor),
            _ => None,
        }
    }

    /// A frame has passed, perhaps with a press.
    pub(super) fn obey(
        &mut self,
        gesture: Option<Gesture>,
        preferences: &mut Preferences,
    ) -> Reply {
        let rows = preferences.rows.len();
        match (&mut *self, gesture) {
            (
                Self::Controls {
                    left: left @ 1.., ..
                },
                Some(Gesture::Back),
            ) => *left = 0,
            (
                Self::Controls {
                    left: left @ 1.., ..
                },
                _,
            ) => *left -= 1,
            (_, None) => {}
            (Self::Message { .. }, Some(gesture)) if gesture.is_direction() => {}
            (Self::Message { .. }, _) | (Self::Settings { .. }, Some(Gesture::Back)) => {
                return Reply::Close;
            }
            (Self::Controls { .. }, Some(Gesture::Back)) => *self = Self::Settings { cursor: rows },
            (Self::Settings { cursor }, Some(way @ (Gesture::Up | Gesture::Down))) => {
                step(cursor, way, rows + 1)
            }
            (Self::Controls { cursor, .. }, Some(way @ (Gesture::Up | Gesture::Down))) => {
                step(cursor, way, ACTIONS.len() + 1)
            }
            (Self::Settings { cursor }, Some(gesture)) => match preferences.rows.get_mut(*cursor) {
                Some(row) => {
                    row.turn(if gesture == Gesture::Left { -1 } else { 1 });
                    return Reply::Changed;
                }
                None => *self = Self::Controls { cursor: 0, left: 0 },
            },
            (Self::Controls { cursor, .. }, Some(Gesture::Confirm)) if *cursor == ACTIONS.len() => {
                preferences.bindings = Bindings::default();
                return Reply::Changed;
            }
            (Self::Controls { left, .. }, Some(Gesture::Confirm)) => *left = WAIT_FRAMES,
            (Self::Controls { .. }, _) => {}
        }
        Reply::Stay
    }

    pub(super) fn draw<'a>(
        &self,
        panels: &'a mut Panels,
        preferences: &Preferences,
        words: &Words,
    ) -> &'a [u32] {
        match *self {
            Self::Settings { cursor } => {
                let rows = preferences.rows.iter();
                let dials = rows.map(|row| (row.label(words), row.choice_label(words)));
                let dials: Vec<_> = dials.chain([(words.say("controls"), "…")]).collect();
                let row = preferences.rows.get(cursor);
                let help = row.map_or(words.say("about_controls"), |row| row.help(words));
                panels.settings(
                    [words.say("settings"), help, words.say("change_or_back")],
                    &dials,
                    cursor,
                )
            }
            Self::Controls { cursor, left } => {
                draw_controls(panels, preferences, words, cursor, left)
            }
            Self::Message { heading, ref text } => {
                panels.message(words.say(heading), text, words.say("go_on"))
            }
        }
    }
}

fn step(cursor: &mut usize, way: Gesture, count: usize) {
    *cursor = (*cursor + if way == Gesture::Up { count - 1 } else { 1 }) % count;
}

fn draw_controls<'a>(
    panels: &'a mut Panels,
    preferences: &Preferences,
    words: &Words,
    cursor: usize,
    left: u32,
) -> &'a [u32] {
    let buttons = (preferences.pad_layout()).map(|button| Bindings::button_label(button, words));
    let row = |index: usize| {
        let name = words
            .find("action", ACTIONS[index].name)
            .unwrap_or_default();
        if left > 0 && index == cursor {
            return [name, "?", "?"];
        }
        [
            name,
            preferences.bindings.key_label(index, words),
            &buttons[index],
        ]
    };
    let reset = [words.say("reset_controls"), "", ""];
    let rows: Vec<_> = (0..ACTIONS.len()).map(row).chain([reset]).collect();
    let prompt = match left {
        0 => words.say("choose_or_back").into(),
        _ => words.fill_in("press_one", left.div_ceil(FRAME_RATE)),
    };
    panels.controls([words.say("controls"), &prompt], &rows, cursor)
}
