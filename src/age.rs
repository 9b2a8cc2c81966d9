//! A patient's age.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// 0 is excluded because registers write it for an unknown age, which must not count as under 40.
const VALID_YEARS: RangeInclusive<u8> = 1..=120;

/// In completed years, from 1 to 120.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(try_from = "f64")]
pub struct Age(u8);

impl Age {
    pub fn get_years(self) -> u8 {
        self.0
    }

    pub fn is_under_40(self) -> bool {
        self.0 < 40
    }
}

impl TryFrom<f64> for Age {
    type Error = Error;

    /// Rounds `years` down.
    fn try_from(years: f64) -> Result<Self> {
        // The cast saturates, and maps NaN to 0.
        let completed_years = years as u8;
        if VALID_YEARS.contains(&completed_years) {
            Ok(Age(completed_years))
        } else {
            Err(create_error(years))
        }
    }
}

impl FromStr for Age {
    type Err = Error;

    /// Accepts a decimal point or a decimal comma, and the digits of an Arabic keyboard.
    fn from_str(text: &str) -> Result<Self> {
        let years = String::from_iter(text.trim().chars().map(normalize_numeral)).parse::<f64>().ok();
        years.and_then(|years| Age::try_from(years).ok()).ok_or_else(|| create_error(text))
    }
}

fn normalize_numeral(character: char) -> char {
    match character {
        ',' | '\u{66b}' => '.',
        // The Arabic-Indic and the extended Arabic-Indic digits each start at a multiple of 16.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + (u32::from(character) % 16) as u8),
        _ => character,
    }
}

fn create_error(value: impl ToString) -> Error {
    let [min, max] = [VALID_YEARS.start(), VALID_YEARS.end()].map(|&years| u32::from(years));
    engine_error!("age-invalid", value = value.to_string(), min = min, max = max)
}

#[test]
fn an_age_is_rounded_down_and_an_impossible_one_is_an_error() {
    for (text, expected) in
        [("57", 57), (" 39.9 ", 39), ("40,0", 40), ("1", 1), ("120.5", 120), ("٤٥", 45), ("۳۹", 39)]
    {
        assert_eq!(text.parse::<Age>().unwrap().get_years(), expected);
    }
    for text in ["", "0", "0.5", "-35", "121", "291", "1987", "NaN", "inf", "40-49", "forty"] {
        let error = text.parse::<Age>().unwrap_err().to_string();
        assert!(error.contains("from 1 to 120") && error.contains(&format!("\"{text}\"")), "{error}");
    }
}
