//! The date of the study, and the patient's age at that time.

use dicom_core::Tag;
use dicom_dictionary_std::tags;

use super::data_set::DataSet;
use crate::Age;

/// A lower age in a breast study is most likely a placeholder, which must not count as under 40.
const MIN_PLAUSIBLE_YEARS: u8 = 10;
/// 19000101 and earlier dates are placeholders.
const MIN_PLAUSIBLE_DATE: u32 = 19_000_102;
const DAYS_PER_YEAR: f64 = 365.25;

/// Returns Patient's Age, or else the time from Patient's Birth Date to Study Date.
pub fn find_age(file: &DataSet) -> Option<Age> {
    let to_plausible_age =
        |years: f64| Age::try_from(years).ok().filter(|age| age.get_years() >= MIN_PLAUSIBLE_YEARS);
    let stated_age = file.get_code(tags::PATIENT_AGE).and_then(parse_age_string).and_then(to_plausible_age);
    stated_age.or_else(|| to_plausible_age(compute_years_from_dates(file)?.into()))
}

/// Returns the years in an Age String: three digits, then D, W, M or Y (PS3.5 6.2).
fn parse_age_string(text: &str) -> Option<f64> {
    let (digits, unit) = text.split_at_checked(3)?;
    let count = f64::from(parse_digits(digits)?);
    match unit {
        "D" => Some(count / DAYS_PER_YEAR),
        "W" => Some(7.0 * count / DAYS_PER_YEAR),
        "M" => Some(count / 12.0),
        "Y" => Some(count),
        _ => None,
    }
}

/// Returns it as `YYYY-MM-DD`.
pub fn find_study_date(file: &DataSet) -> Option<String> {
    let date = find_date(file, tags::STUDY_DATE)?;
    Some(format!("{:04}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100))
}

fn find_date(file: &DataSet, tag: Tag) -> Option<u32> {
    // De-identification may replace any date with a dummy value (PS3.15 E.1).
    parse_date(file.get_code(tag)?).filter(|_| file.get_code(tags::PATIENT_IDENTITY_REMOVED) != Some("YES"))
}

fn compute_years_from_dates(file: &DataSet) -> Option<u32> {
    let [birth_date, study_date] =
        [tags::PATIENT_BIRTH_DATE, tags::STUDY_DATE].map(|tag| find_date(file, tag));
    Some(study_date?.checked_sub(birth_date?)? / 10_000)
}

/// Returns a Date, or the `YYYY.MM.DD` of ACR-NEMA, as the number `YYYYMMDD`.
fn parse_date(text: &str) -> Option<u32> {
    let digits = text.replace('.', "");
    let date = parse_digits(&digits).filter(|&date| digits.len() == 8 && date >= MIN_PLAUSIBLE_DATE)?;
    let (month, day) = (date / 100 % 100, date % 100);
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some(date)
}

/// Unlike `str::parse`, it accepts no sign.
fn parse_digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()))
}
