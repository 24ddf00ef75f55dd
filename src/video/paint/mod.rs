//! Drawing that knows nothing of the game: inks, sprites, the display list and its compositor.

mod atlas;
mod bitmap;
mod compositor;
mod damage;
mod ink;
mod rect;
mod scene;
mod sheet;

pub use atlas::{Atlas, Sprite, Strip};
pub use bitmap::Bitmap;
pub use compositor::{Compositor, Sources, blend};
pub use ink::{Colours, Ink};
pub use rect::Rect;
pub use scene::{Gloom, Scene};
pub use sheet::{AssetError, Sheet};
