//! The values that can be filled into a message.

use crate::rules::Pit;

/// The value of a variable in a message.
pub enum Variable {
    Number(f64),
    Text(String),
}

macro_rules! variables {
    ($variant:ident: $($kind:ty),+ => |$value:ident| $convert:expr) => {$(
        impl From<$kind> for Variable {
            fn from($value: $kind) -> Self {
                Self::$variant($convert)
            }
        }
    )+};
}

variables!(Number: u8, u16, u32, i32 => |number| number.into());
variables!(Number: usize => |number| number as f64);
variables!(Number: Pit => |pit| pit.number().into());
variables!(Text: &str, String, char => |text| text.to_string());
