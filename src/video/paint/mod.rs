//! Drawing that knows nothing of the game: inks, sprites, the display list and its compositor.

mod area;
mod atlas;
mod bitmap;
mod brushes;
mod compositor;
mod damage;
mod ink;
mod pixel;
mod rect;
mod scene;
mod sheet;
mod targets;

pub use area::Area;
pub use atlas::{Atlas, Sprite, Strip};
pub use bitmap::Bitmap;
pub use brushes::Sources;
pub use compositor::Compositor;
pub use ink::{Colours, Ink};
pub use pixel::{Format, Pixel, blend};
pub use rect::Rect;
pub use scene::{Gloom, Scene};
pub use sheet::Sheet;
pub(super) use sheet::sheet;
pub use targets::{Target, Targets};
