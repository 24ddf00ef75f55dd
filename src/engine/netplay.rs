//! Netplay: when it begins, who is a guest, and what is put back when it ends.
//!
//! RetroArch says only that a state is for netplay, and saves one every frame while that lasts.
//! muOS's own frontend says only which client this is, and does so for as long as it lasts.

use super::{Engine, Level, Rumbles};
use crate::game::State;
use crate::video::Notice;

/// After so many frames without a sign of it, netplay is over.
const SILENCE: u8 = 30;

/// What a frontend says of netplay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Link {
    /// It tells why it saves states, and this is not netplay.
    Quiet,
    /// It saves states for netplay, and may tell this client's index. The host's is 0.
    States(Option<u32>),
    /// It tells nothing about states, and has this client index if it is in netplay.
    Index(Option<u32>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// No state has been loaded. A host who is alone stays so.
    Unproven,
    Host,
    Guest,
    /// The host's state needs drawn levels that are not loaded here.
    GuestWithoutLevels,
}

pub struct Netplay {
    role: Option<Role>,
    /// Frames since the last sign. `None` where the frontend will tell of the end.
    silence: Option<u8>,
    /// A guest's own game, as it was before the host's came.
    own: Box<State>,
}

impl Netplay {
    pub fn new() -> Self {
        Self {
            role: None,
            silence: None,
            own: bytemuck::zeroed_box(),
        }
    }

    pub fn is_on(&self) -> bool {
        self.role.is_some()
    }

    pub fn lacks_levels(&self) -> bool {
        self.role == Some(Role::GuestWithoutLevels)
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.role, Some(Role::Guest | Role::GuestWithoutLevels))
    }

    /// Makes `state`, the game on show, the one that this player has once netplay is over.
    pub fn make_own(&self, state: &mut State) {
        if self.is_guest() {
            *state = *self.own;
        } else {
            state.dismiss_guests();
        }
    }
}

impl Engine {
    pub(crate) fn is_in_netplay(&self) -> bool {
        self.netplay.is_on()
    }

    /// Takes what the frontend says as it saves or loads a state.
    pub(crate) fn set_link(&mut self, link: Link) {
        let (index, silence) = match link {
            Link::States(index) => (index, Some(0)),
            Link::Index(index @ Some(_)) => (index, None),
            Link::Index(None) if self.netplay.silence.is_none() => return self.end_netplay(),
            Link::Index(None) | Link::Quiet => return,
        };
        self.netplay.silence = silence;
        let role = self.netplay.role.get_or_insert(Role::Unproven);
        match index {
            Some(0) if *role == Role::Unproven && silence.is_none() => *role = Role::Host,
            Some(0) | None => {}
            Some(_) => self.become_guest(),
        }
    }

    /// Takes what the frontend says before a frame. Only a state can begin RetroArch's netplay.
    pub(crate) fn follow_link(&mut self, link: Link) {
        if self.netplay.is_on() || matches!(link, Link::Index(_)) {
            self.set_link(link);
        }
        match &mut self.netplay.silence {
            Some(SILENCE) => self.end_netplay(),
            Some(frames) => *frames += 1,
            None => {}
        }
    }

    /// A host's first load is a rollback, and a guest's is the host's state.
    pub(super) fn note_netplay_load(&mut self, is_own: bool, link: Link) {
        if self.netplay.role != Some(Role::Unproven) {
            return;
        }
        if link == Link::States(Some(0)) || is_own && !self.keeper.is_doubtful() {
            self.netplay.role = Some(Role::Host);
        } else {
            self.become_guest();
        }
    }

    pub(super) fn note_missing_levels(&mut self) {
        self.become_guest();
        if self.netplay.role.replace(Role::GuestWithoutLevels) != Some(Role::GuestWithoutLevels) {
            self.outbox.tell(
                Level::Error,
                "The host plays other drawn levels: load the same file to join",
            );
        }
    }

    fn become_guest(&mut self) {
        if !self.netplay.is_guest() {
            self.settle();
            self.settle_shed();
            self.keeper.leave_home(&mut self.outbox);
            *self.netplay.own = *self.state;
            self.netplay.role = Some(Role::Guest);
        }
    }

    fn end_netplay(&mut self) {
        if !self.netplay.is_on() {
            return;
        }
        self.settle();
        self.netplay.make_own(&mut self.state);
        self.note_new_state();
        self.rumbles = Rumbles::default();
        let was_guest = self.netplay.is_guest();
        (self.netplay.role, self.netplay.silence) = (None, None);
        if was_guest {
            self.keeper.come_home();
            self.outbox.announce(
                Notice::NetplayEnded,
                "Netplay has ended: this is your own game again",
            );
        }
    }
}
