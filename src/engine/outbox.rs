//! Messages waiting for the frontend, and the notice shown in the picture.

use std::fmt::Display;
use std::mem;

use super::{Level, Message};
use crate::video::Notice;

/// Five seconds.
const NOTICE_FRAMES: u32 = 300;

#[derive(Default)]
pub struct Outbox {
    messages: Vec<Message>,
    /// With the frame on which it went up: a replayed frame then draws what it drew before.
    notice: Option<(Notice, u32)>,
}

impl Outbox {
    pub fn log(&mut self, level: Level, text: impl Display) {
        self.messages.push(Message::logged(level, text));
    }

    pub fn show(&mut self, level: Level, text: impl Display) {
        self.messages.push(Message::shown(level, text));
    }

    /// Shows `text`, and puts `notice` in the picture, where it is translated and needs no
    /// help from the frontend. While that notice is up, it is not said again.
    pub fn announce(&mut self, notice: Notice, frame: u32, text: impl Display) {
        let is_up =
            |(held, since): (Notice, u32)| held == notice && since.abs_diff(frame) < NOTICE_FRAMES;
        if !self.notice.is_some_and(is_up) {
            self.notice = Some((notice, frame));
            self.show(Level::Warning, text);
        }
    }

    pub fn notice(&self, frame: u32) -> Option<Notice> {
        let (notice, since) = self.notice?;
        (frame.wrapping_sub(since) < NOTICE_FRAMES).then_some(notice)
    }

    pub fn take_down_notice(&mut self) {
        self.notice = None;
    }

    pub fn take(&mut self) -> Vec<Message> {
        mem::take(&mut self.messages)
    }
}
