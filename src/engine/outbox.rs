//! Messages waiting for the frontend, and the notices shown in the picture.

use std::fmt::Display;
use std::mem;

use super::message::one_line;
use super::{Level, Message};
use crate::save::storage::FOLDER;
use crate::video::Notice;

/// Five seconds.
const NOTICE_FRAMES: u32 = 300;

#[derive(PartialEq, Eq)]
enum Banner {
    Notice(Notice<'static>),
    /// A message that has no translation.
    Remark(String),
    /// A replay was saved under this name.
    Saved(String),
}

#[derive(Default)]
pub struct Outbox {
    messages: Vec<Message>,
    /// Those that have no place in time yet.
    posted: Vec<Banner>,
    /// Shown in turn from frame `since` on: a replayed frame then draws what it drew before.
    banners: Vec<Banner>,
    since: u32,
    /// The frontend may not show messages, so the picture does.
    pub draws_messages: bool,
}

impl Outbox {
    pub fn log(&mut self, level: Level, text: impl Display) {
        self.messages.push(Message::logged(level, text));
    }

    /// For the frontend's screen alone.
    pub fn tell(&mut self, level: Level, text: impl Display) {
        self.messages.push(Message::shown(level, text));
    }

    /// For the frontend's screen, or else the picture.
    pub fn show(&mut self, level: Level, text: impl Display) {
        self.tell(level, &text);
        self.post_banner(Banner::Remark(one_line(text)));
    }

    /// Puts `notice` in the picture, where it is translated and needs no help from the frontend.
    pub fn post(&mut self, notice: Notice<'static>) {
        self.post_banner(Banner::Notice(notice));
    }

    pub fn post_saved(&mut self, file: impl Display) {
        self.post_banner(Banner::Saved(one_line(format_args!("{FOLDER}/{file}"))));
    }

    fn post_banner(&mut self, banner: Banner) {
        if !self.posted.contains(&banner) {
            self.posted.push(banner);
        }
    }

    /// Posts `notice`, with `text` for the frontend.
    pub fn announce(&mut self, notice: Notice<'static>, text: impl Display) {
        self.tell(Level::Warning, text);
        self.post(notice);
    }

    /// Whether `notice` went up within five seconds of `frame`.
    pub fn has_up(&self, notice: Notice<'static>, frame: u32) -> bool {
        let is_it = |banner: &Banner| *banner == Banner::Notice(notice);
        self.posted.iter().any(is_it)
            || self.banners.iter().any(is_it) && self.since.abs_diff(frame) < NOTICE_FRAMES
    }

    /// Puts up what has been posted, from `frame` on.
    pub fn put_up(&mut self, frame: u32) {
        self.posted
            .retain(|banner| self.draws_messages || !matches!(banner, Banner::Remark(_)));
        if !self.posted.is_empty() {
            (self.banners, self.since) = (mem::take(&mut self.posted), frame);
        }
    }

    pub fn notice(&self, frame: u32) -> Option<Notice<'_>> {
        let turn = frame.wrapping_sub(self.since) / NOTICE_FRAMES;
        Some(match self.banners.get(turn as usize)? {
            Banner::Notice(notice) => *notice,
            Banner::Remark(text) => Notice::Remark(text),
            Banner::Saved(file) => Notice::ReplaySaved(file),
        })
    }

    /// The frames after `frame` never happened, and so nobody chose to quit in them.
    pub fn return_to(&mut self, frame: u32) {
        if self.since > frame {
            self.banners
                .retain(|banner| *banner != Banner::Notice(Notice::CannotQuit));
        }
    }

    pub fn take_down_notices(&mut self) {
        self.banners.clear();
    }

    pub fn take(&mut self) -> Vec<Message> {
        mem::take(&mut self.messages)
    }
}
