//! Share codes, for a frontend that has a clipboard or an address bar.

use super::Engine;
use crate::game::share;

impl Engine {
    /// The share code of the garden at hand: the lone garden that was loaded.
    ///
    /// To play a code or a link that holds one, give its text to [`Engine::new`] as the content.
    #[must_use]
    pub fn share_code(&self) -> Option<String> {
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
