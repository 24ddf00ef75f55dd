//! How enums and booleans sit in the plain-integer state.
//!
//! Every byte decodes to something, so a forged state cannot hold an invalid value.

use bytemuck::{Pod, Zeroable};

/// An enum declared with `stored_enum!`.
pub trait Storable {
    type Byte;
    type MaybeByte;
}

/// One byte holding an `E`, with `get` and `set`. Zero is the first variant.
pub type Stored<E> = <E as Storable>::Byte;

/// One byte holding an `Option<E>`, with `get` and `set`. Zero is `None`.
pub type Maybe<E> = <E as Storable>::MaybeByte;

/// A boolean as a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Flag(u8);

impl Flag {
    pub const OFF: Self = Self(0);
    pub const ON: Self = Self(1);

    pub const fn get(self) -> bool {
        self.0 != 0
    }

    pub fn set(&mut self, on: bool) {
        *self = on.into();
    }

    pub fn toggle(&mut self) {
        self.set(!self.get());
    }
}

impl From<bool> for Flag {
    fn from(on: bool) -> Self {
        Self(on.into())
    }
}

/// Declares an enum that the state can hold. Saves record a variant by its position.
macro_rules! stored_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "only the workshop shows it")]
        pub enum $name { $($(#[$doc])* $variant),+ }

        #[allow(dead_code, reason = "each enum uses its own share of these")]
        #[allow(missing_docs, reason = "only the workshop shows it")]
        const _: () = {
            impl $name {
                pub const ALL: [Self; [$($name::$variant),+].len()] = [$(Self::$variant),+];

                pub const fn index(self) -> usize {
                    self as usize
                }

                /// The variant `steps` further on, wrapping at both ends.
                #[must_use]
                pub const fn cycled(self, steps: i32) -> Self {
                    Self::ALL[(self as i32 + steps).rem_euclid(Self::ALL.len() as i32) as usize]
                }
            }

            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(transparent)]
            pub struct Byte(u8);

            impl Byte {
                pub fn get(self) -> $name {
                    *$name::ALL.get(usize::from(self.0)).unwrap_or(&$name::ALL[0])
                }

                pub fn set(&mut self, value: $name) {
                    *self = value.into();
                }
            }

            impl From<$name> for Byte {
                fn from(value: $name) -> Self {
                    Self(value as u8)
                }
            }

            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(transparent)]
            pub struct MaybeByte(u8);

            impl MaybeByte {
                pub fn get(self) -> Option<$name> {
                    $name::ALL.get(usize::from(self.0.wrapping_sub(1))).copied()
                }

                pub fn set(&mut self, value: Option<$name>) {
                    *self = value.into();
                }
            }

            impl From<Option<$name>> for MaybeByte {
                fn from(value: Option<$name>) -> Self {
                    Self(value.map_or(0, |variant| variant as u8 + 1))
                }
            }

            impl $crate::base::Storable for $name {
                type Byte = Byte;
                type MaybeByte = MaybeByte;
            }
        };
    };
}
