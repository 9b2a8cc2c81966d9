//! The languages of the engine's text, and their Fluent catalogues in `locales/`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use serde::{Deserialize, Serialize};

/// The serialized names are ISO 639-1 codes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Es,
    Fr,
    Pt,
    Sw,
    Ar,
}

/// An index into [`Language::ALL`].
static ACTIVE_LANGUAGE: AtomicUsize = AtomicUsize::new(0);

macro_rules! include_catalogue {
    ($code:literal) => {
        (
            $code,
            concat!(
                include_str!(concat!("../locales/", $code, "/engine.ftl")),
                include_str!(concat!("../locales/", $code, "/cards.ftl"))
            ),
        )
    };
}

impl Language {
    pub const ALL: [Language; 6] = [Self::En, Self::Es, Self::Fr, Self::Pt, Self::Sw, Self::Ar];

    /// Returns the language in which messages are displayed and serialized, in every thread.
    pub fn get_active() -> Self {
        Self::ALL[ACTIVE_LANGUAGE.load(Ordering::Relaxed)]
    }

    pub fn set_active(self) {
        ACTIVE_LANGUAGE.store(self as usize, Ordering::Relaxed);
    }

    pub(crate) fn get_decimal_separator(self) -> &'static str {
        if matches!(self, Self::Es | Self::Fr | Self::Pt) { "," } else { "." }
    }

    /// Parses the catalogue on its first use.
    pub(crate) fn get_catalogue(self) -> &'static FluentBundle<FluentResource> {
        static CATALOGUES: [OnceLock<FluentBundle<FluentResource>>; 6] = [const { OnceLock::new() }; 6];
        CATALOGUES[self as usize].get_or_init(|| {
            let (code, source) = match self {
                Self::En => include_catalogue!("en"),
                Self::Es => include_catalogue!("es"),
                Self::Fr => include_catalogue!("fr"),
                Self::Pt => include_catalogue!("pt"),
                Self::Sw => include_catalogue!("sw"),
                Self::Ar => include_catalogue!("ar"),
            };
            let resource = FluentResource::try_new(source.into()).expect("the catalogue has valid syntax");
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("it is a language tag")]);
            // Unicode isolation marks would end up in terminals, JSON and CSV cells.
            bundle.set_use_isolating(false);
            bundle.add_resource(resource).expect("the catalogue has unique ids");
            bundle
        })
    }
}

/// Returns the id of the entry of `cards.ftl` whose English is `text`.
pub(crate) fn find_card_text_id(text: &str) -> Option<&'static str> {
    let mut entries =
        include_str!("../locales/en/cards.ftl").lines().filter_map(|line| line.split_once(" = "));
    entries.find_map(|(id, english)| (english == text).then_some(id))
}
