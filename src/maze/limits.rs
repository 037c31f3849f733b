//! The editor's limits on sizes and numbers. The judge's narrower ones are in [`super::judge`].

use std::fmt;

use crate::words::ToMessage;

pub const MAX_SIDE: i32 = 512;
pub const MAX_MAZES: usize = 10_000;
pub const MAX_CELLS: usize = 16_000_000;
pub const MAX_AMOUNT: u32 = 1_000_000_000;

/// A number of steps.
pub type Steps = u32;

/// A sum of jewel values.
pub type Score = u64;

/// The error for a size, a number or a count that is outside the limits of a maze or a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum LimitError {
    /// The width is not 1 to 512.
    Width(i64),
    /// The height is not 1 to 512.
    Height(i64),
    /// The budget is not 0 to 10⁹.
    Budget(i64),
    /// A value is not 0 to 10⁹.
    Value(i64),
    /// A set would be empty.
    NoMazes,
    /// A set would have more than 10,000 mazes.
    TooManyMazes,
    /// A set would have more than 16 million cells.
    TooManyCells,
}

macro_rules! amount {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        impl $name {
            /// Checks a number against the limits.
            ///
            /// # Errors
            /// Fails if the number is not 0 to 10⁹.
            pub fn new(number: i64) -> Result<Self, LimitError> {
                let allowed = u32::try_from(number).ok().filter(|&n| n <= MAX_AMOUNT);
                allowed.map(Self).ok_or(LimitError::$name(number))
            }

            pub(crate) const fn clamped(number: u32) -> Self {
                Self(if number < MAX_AMOUNT { number } else { MAX_AMOUNT })
            }

            /// Returns the number as a `u32`.
            pub fn get(self) -> u32 {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

amount! {
    /// The most steps that a route may take: 0 to 10⁹.
    Budget
}

amount! {
    /// What a jewel is worth: 0 to 10⁹.
    Value
}

impl Value {
    /// The default value of a jewel.
    pub(crate) const USUAL: Self = Self(100);
}
