//! The Potting Shed, for a frontend that has a pointer, a clipboard or an address bar.

use super::Engine;
use crate::game::modes::Mode;
use crate::game::share;

impl Engine {
    /// Whether [`Controls::pointer`](super::Controls::pointer) is heeded now: a garden is being
    /// drawn, or its toolbox is open.
    #[must_use]
    pub fn takes_pointer(&self) -> bool {
        self.state.takes_pointer() && !self.netplay.is_on()
    }

    /// The share code of the garden at hand. In the Potting Shed that is the one on the bench, once
    /// it has been finished, and elsewhere the lone garden that was loaded.
    ///
    /// To play a code or a link that holds one, give its text to [`Engine::new`] as the content.
    #[must_use]
    pub fn share_code(&self) -> Option<String> {
        if self.state.run.mode.get() == Mode::Shed {
            let design = Some(self.state.design()).filter(|it| it.is_proven());
            return design.map(|design| share::encode(&design.drawing()));
        }
        let drawings = self.drawings.under(&self.state.rules);
        drawings.map.as_ref().map(share::encode)
    }

    /// [`Self::share_code`] as a link to the browser game, if `HEDGEBLOOM_WEB_ADDRESS` was set for
    /// the build, and else bare.
    #[must_use]
    pub fn share_link(&self) -> Option<String> {
        self.share_code().map(|code| share::link(&code))
    }
}
