//! User-facing text as a Fluent message id with arguments. The catalogues are `locales/*/engine.ftl`.
//!
//! The engine passes [`Message`] values around. They become text only where they are displayed or serialized.

use std::borrow::Cow;
use std::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::language::{Language, find_card_text_id};

/// `message!("image-no-frame", frame = 7, frames = 3)` builds a [`Message`]. Each value is [`ToArgument`].
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new(
            $key,
            vec![$((stringify!($name).into(), $crate::message::ToArgument::to_argument(&$value))),*],
        )
    };
}

/// A catalogue entry with its arguments. It is displayed and serialized as its text in the active [`Language`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message(pub(crate) MessageTemplate);

/// A [`Message`] that keeps its structure when it is serialized, so that it can be formatted later in any language.
/// Ids change between releases, so it is never stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageTemplate {
    key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// Can select a plural form.
    Integer(i64),
    /// A number with a decimal point, which becomes the language's separator.
    Decimal(String),
    /// Inserted verbatim, and never parsed as Fluent, so it may hold a user's text.
    Text(String),
    Message(MessageTemplate),
    /// Formatted one after the other, with `separator` between them.
    List {
        items: Vec<MessageTemplate>,
        separator: Cow<'static, str>,
    },
}

impl Message {
    pub(crate) fn new(key: &'static str, arguments: Vec<(Cow<'static, str>, Argument)>) -> Self {
        Message(MessageTemplate { key: key.into(), arguments })
    }

    /// Wraps text that is already formatted: a stored message, a user's label or a library's error.
    pub fn from_text(text: impl Display) -> Self {
        message!("verbatim", text = text.to_string())
    }

    /// Wraps a sentence from a model file. Those of the shipped models have translations, in `cards.ftl`.
    pub fn from_card_text(text: impl Display) -> Self {
        let text = text.to_string();
        find_card_text_id(&text).map_or_else(|| Message::from_text(text), |id| Message::new(id, Vec::new()))
    }

    /// Concatenates `items`, with `separator` between them.
    pub fn join(items: impl IntoIterator<Item = Message>, separator: &'static str) -> Self {
        let items = items.into_iter().map(|item| item.0).collect();
        message!("verbatim", text = Argument::List { items, separator: separator.into() })
    }

    pub fn format_in(&self, language: Language) -> String {
        self.0.format_in(language)
    }

    /// Returns the id of the innermost message, past any that only name a file.
    pub(crate) fn get_cause_key(&self) -> &str {
        self.0.get_cause_key()
    }
}

impl MessageTemplate {
    fn format_in(&self, language: Language) -> String {
        let (catalogue, key) = (language.get_catalogue(), &self.key);
        let entry = catalogue.get_message(key).and_then(|entry| entry.value());
        let pattern = entry.unwrap_or_else(|| panic!("the catalogue of {language:?} has no message {key}"));
        let arguments: FluentArgs = self
            .arguments
            .iter()
            .map(|(name, argument)| (&**name, argument.to_fluent_value(language)))
            .collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors);
        assert!(errors.is_empty(), "message {key} cannot be formatted in {language:?}: {errors:?}");
        text.into_owned()
    }

    fn get_cause_key(&self) -> &str {
        match (&*self.key, self.arguments.last()) {
            ("file-error", Some((_, Argument::Message(cause)))) => cause.get_cause_key(),
            (key, _) => key,
        }
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.format_in(Language::get_active()))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Message::from_text)
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPESCRIPT_TYPE: &str = "export type Message = string;";

impl Argument {
    fn to_fluent_value(&self, language: Language) -> FluentValue<'_> {
        match self {
            Argument::Integer(value) => FluentValue::from(*value),
            Argument::Decimal(text) => FluentValue::from(text.replace('.', language.get_decimal_separator())),
            Argument::Text(text) => FluentValue::from(text),
            Argument::Message(message) => FluentValue::from(message.format_in(language)),
            Argument::List { items, separator } => {
                let texts: Vec<String> = items.iter().map(|item| item.format_in(language)).collect();
                FluentValue::from(texts.join(separator))
            }
        }
    }
}

/// A value that can fill a placeholder.
pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! impl_to_argument {
    ($($type:ty),+ => |$value:ident| $argument:expr) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let $value = self;
                $argument
            }
        }
    )+};
}

impl_to_argument!(u8, u16, u32, u64, usize, i32 => |value| Argument::Integer(*value as i64));
impl_to_argument!(f32, f64 => |value| Argument::Decimal(value.to_string()));
impl_to_argument!(str, String, Cow<'_, str> => |value| Argument::Text(value.to_string()));
impl_to_argument!(std::io::Error, std::path::Display<'_> => |value| Argument::Text(value.to_string()));
impl_to_argument!(Message => |message| Argument::Message(message.0.clone()));
impl_to_argument!(Argument => |argument| argument.clone());

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

#[test]
fn arguments_are_inserted_verbatim() {
    let cause = message!("image-no-frame", frame = 12_000_u32, frames = 3_u32);
    let message = message!("file-error", file = "{ $cause }.png", cause = cause);
    assert_eq!(message.to_string(), "{ $cause }.png: There is no frame 12000: this file has 3.");
}

#[test]
fn a_template_is_formatted_in_another_language_after_serialization() {
    let message =
        Message::join([message!("measurement-wider", ratio = 0.75), Message::from_text("a.png")], " ");
    let restored = Message(serde_json::from_str(&serde_json::to_string(&message.0).unwrap()).unwrap());
    assert_eq!(restored.format_in(Language::En), "Wider than tall (depth to width 0.75). a.png");
    let french = restored.format_in(Language::Fr);
    assert!(french.contains("0,75") && french.ends_with(" a.png") && !french.contains("Wider"), "{french}");
}
