//! The engine's one error type.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::message::{Argument, Message, ToArgument};

/// `engine_error!("image-empty", name = value)` builds an [`Error`], with the arguments of `message!`.
macro_rules! engine_error {
    ($($arguments:tt)*) => { $crate::error::Error(message!($($arguments)*)) };
}

/// A failure, as a message for the user.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error(pub Message);

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Wraps text that is already formatted, such as a library's error.
    pub fn from_text(text: impl Display) -> Self {
        Error(Message::from_text(text))
    }

    /// Prefixes the message with the name of the file that it concerns.
    pub fn in_file(self, file: impl Display) -> Self {
        engine_error!("file-error", file = file.to_string(), cause = self)
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Error {}

impl ToArgument for Error {
    fn to_argument(&self) -> Argument {
        self.0.to_argument()
    }
}

/// Fails if the recipe key `name` has a `value` outside `low..=high`, or NaN.
pub fn check_range(name: &str, value: f32, low: f32, high: f32) -> Result<()> {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    // A recipe has decimal points in every language.
    let [value, low, high] = [value, low, high].map(|number| number.to_string());
    Err(engine_error!("recipe-out-of-range", name = name, value = value, low = low, high = high))
}
