//! What the player sees and hears.

use super::{Engine, Folders, Message};
use crate::video::{Format, Notice, Targets, Video, View};

impl Engine {
    /// The picture: [`HEIGHT`](super::HEIGHT) rows of [`WIDTH`](super::WIDTH) pixels, each `0x00RRGGBB`.
    pub fn picture(&mut self) -> &[u32] {
        let (video, view) = self.view();
        video.draw(&view)
    }

    /// The picture, for a frontend that may write in what it is given.
    pub(crate) fn lend_picture(&mut self, format: Format) -> &mut [u8] {
        let (video, view) = self.view();
        video.lend(&view, format)
    }

    pub(crate) fn targets(&self) -> &Targets {
        self.video.targets()
    }

    fn view(&mut self) -> (&mut Video, View<'_>) {
        #[cfg(test)]
        super::trap::spring(super::trap::Site::Picture);
        self.drawings.follow_shed(&self.state, self.checksum);
        self.tend_ghost();
        let keepsakes = match self.keeper.keepsakes() {
            Some(kept) => self.rollback.foresee(kept),
            None => &self.state.keepsakes,
        };
        self.outbox.put_up(self.state.frame);
        let notice = if let Some(error) = &self.unplayable {
            Some(Notice::Unplayable(error))
        } else if self.netplay.lacks_levels() {
            Some(Notice::OtherLevels)
        } else {
            self.outbox.notice(self.state.frame)
        };
        let view = View {
            state: &self.state,
            rankings: &keepsakes.rankings,
            drawings: self.drawings.under(&self.state.rules),
            ghost: self.haunting.ghost.as_ref(),
            look: self.presentation.look,
            notice,
        };
        (&mut self.video, view)
    }

    /// An engine whose only use is a picture of why a file cannot be played.
    pub(crate) fn unplayable(error: String) -> Option<Self> {
        let mut engine = Self::new(None, &Folders::default()).ok()?;
        engine.unplayable = Some(error);
        Some(engine)
    }

    /// The last frame's sound: [`FRAME_SAMPLES`](super::FRAME_SAMPLES) pairs of left and right, at
    /// [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn sound(&mut self) -> &[i16] {
        self.audio.mix(&self.state, self.presentation.volumes)
    }

    /// The messages since the last call, oldest first.
    pub fn take_messages(&mut self) -> Vec<Message> {
        let mut messages = self.outbox.take();
        messages.retain(|_| !self.keeper.is_second_instance);
        messages
    }

    /// Has the picture say whatever is meant for the screen, since the frontend may not.
    pub(crate) fn draw_messages(&mut self) {
        self.outbox.draws_messages = true;
    }

    /// The frontend has not taken up the request to quit.
    pub(crate) fn note_refused_quit(&mut self) {
        self.session.is_quitting = false;
        self.outbox.post(Notice::CannotQuit);
    }
}
