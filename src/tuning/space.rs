//! Typed hyperparameters, and the mapping from a point of the unit cube to their values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Value;

use crate::{Error, Result};

/// The recipe values that a tuner may vary, by dotted path. A point's coordinates are in the paths' sorted order.
///
/// ```toml
/// "classifier.ridge" = { log = [1e-5, 1] }
/// "overview_vote" = { linear = [0, 0.5] }
/// "features.blocks" = { mask = [3, 6, 9, 12] }
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Parameter>")]
pub struct SearchSpace(BTreeMap<String, Parameter>);

/// Ranges are inclusive.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Parameter {
    /// Log-uniform.
    Log([f64; 2]),
    Linear([f64; 2]),
    Integer([i32; 2]),
    /// One of the options.
    Choice(Vec<Value>),
    /// A non-empty subset of the options, in their order. Each option has a coordinate.
    Mask(Vec<Value>),
}

/// Some of a space's parameters.
pub(super) struct Subspace {
    pub space: SearchSpace,
    /// The index of each of its coordinates in a point of the whole space.
    pub coordinate_indices: Vec<usize>,
}

impl TryFrom<BTreeMap<String, Parameter>> for SearchSpace {
    type Error = Error;

    fn try_from(parameters: BTreeMap<String, Parameter>) -> Result<Self> {
        match parameters.iter().find(|(_, parameter)| !parameter.is_valid()) {
            Some((path, _)) => Err(engine_error!("tuning-invalid-range", name = path)),
            None => Ok(SearchSpace(parameters)),
        }
    }
}

impl SearchSpace {
    /// Returns a space whose values are its coordinates.
    pub fn unit_cube(dimension_count: usize) -> Self {
        SearchSpace(
            (0..dimension_count).map(|axis| (format!("x{axis}"), Parameter::Linear([0.0, 1.0]))).collect(),
        )
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn get_parameter(&self, path: &str) -> Option<&Parameter> {
        self.0.get(path)
    }

    pub fn insert(&mut self, path: &str, parameter: Parameter) {
        self.0.insert(path.into(), parameter);
    }

    /// Keeps the parameters whose path satisfies `predicate`.
    pub fn retain(&mut self, predicate: impl Fn(&str) -> bool) {
        self.0.retain(|path, _| predicate(path));
    }

    pub(super) fn filter(&self, predicate: impl Fn(&Parameter) -> bool) -> Subspace {
        let mut subspace = Subspace { space: SearchSpace::default(), coordinate_indices: Vec::new() };
        let mut start = 0;
        for (path, parameter) in &self.0 {
            let end = start + parameter.count_coordinates();
            if predicate(parameter) {
                subspace.space.insert(path, parameter.clone());
                subspace.coordinate_indices.extend(start..end);
            }
            start = end;
        }
        subspace
    }

    /// Returns a point for each combination of values. `None` if a parameter is not a [`Parameter::Choice`], or if
    /// there are more than `max_count` combinations.
    pub fn enumerate_grid(&self, max_count: usize) -> Option<Vec<Vec<f64>>> {
        let mut points = vec![Vec::new()];
        for parameter in self.0.values() {
            let Parameter::Choice(options) = parameter else { return None };
            if points.len() * options.len() > max_count {
                return None;
            }
            let mut extended_points = Vec::new();
            for point in &points {
                for option_index in 0..options.len() {
                    let bin_centre = (option_index as f64 + 0.5) / options.len() as f64;
                    extended_points.push([point.as_slice(), &[bin_centre]].concat());
                }
            }
            points = extended_points;
        }
        Some(points)
    }

    /// Returns a name for each coordinate: the last key of its path, or the option that it masks.
    pub fn list_axis_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (path, parameter) in &self.0 {
            let key = path.rsplit('.').next().unwrap_or_default();
            match parameter {
                Parameter::Mask(options) => names.extend(options.iter().map(|option| match option {
                    Value::String(text) => text.clone(),
                    _ => format!("{key} {option}"),
                })),
                _ => names.push(key.to_owned()),
            }
        }
        names
    }

    /// Returns each parameter's path and its value at `point`, sorted by path.
    pub fn decode_point(&self, mut point: &[f64]) -> Vec<(&str, Value)> {
        let mut values = Vec::new();
        for (path, parameter) in &self.0 {
            let coordinates = point
                .split_off(..parameter.count_coordinates())
                .expect("point has a coordinate for each axis");
            values.push((path.as_str(), parameter.decode(coordinates)));
        }
        values
    }

    /// Writes the values at `point` into `recipe`. Fails if a path does not exist there.
    pub fn apply(&self, point: &[f64], recipe: &mut Value) -> Result<()> {
        for (path, value) in self.decode_point(point) {
            let entry = path.split('.').try_fold(&mut *recipe, |parent, key| match key.parse::<usize>() {
                Ok(index) => parent.get_mut(index),
                Err(_) => parent.get_mut(key),
            });
            *entry.ok_or_else(|| engine_error!("tuning-unknown-path", name = path))? = value;
        }
        Ok(())
    }

    /// Returns the bits that a binary optimizer uses for each coordinate.
    pub(super) fn list_bit_counts(&self) -> Vec<u32> {
        let mut bit_counts = Vec::new();
        for parameter in self.0.values() {
            let bit_count = if parameter.is_mask() { 1 } else { 8 };
            bit_counts.extend(std::iter::repeat_n(bit_count, parameter.count_coordinates()));
        }
        bit_counts
    }
}

/// Formats a tuned value for display, with floats rounded.
pub fn format_value(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Float(number) if *number != 0.0 && number.abs() < 0.01 => format!("{number:.1e}"),
        Value::Float(number) => format!("{number:.2}"),
        Value::Array(values) => values.iter().map(format_value).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

impl Parameter {
    pub(super) fn is_mask(&self) -> bool {
        matches!(self, Parameter::Mask(_))
    }

    fn is_valid(&self) -> bool {
        match *self {
            Parameter::Log([low, high]) => 0.0 < low && low <= high && (high / low).is_finite(),
            Parameter::Linear([low, high]) => low <= high && (high - low).is_finite(),
            Parameter::Integer([low, high]) => low <= high,
            Parameter::Choice(ref options) | Parameter::Mask(ref options) => !options.is_empty(),
        }
    }

    fn count_coordinates(&self) -> usize {
        match self {
            Parameter::Mask(options) => options.len(),
            _ => 1,
        }
    }

    fn decode(&self, coordinates: &[f64]) -> Value {
        // Discrete values get equal bins. Rounding would give the first and the last half as much.
        let find_bin = |bin_count: i64| ((coordinates[0] * bin_count as f64) as i64).min(bin_count - 1);
        match *self {
            Parameter::Log([low, high]) => (low * (high / low).powf(coordinates[0])).min(high).into(),
            Parameter::Linear([low, high]) => (low + (high - low) * coordinates[0]).min(high).into(),
            Parameter::Integer([low, high]) => {
                let (low, high) = (i64::from(low), i64::from(high));
                (low + find_bin(high - low + 1)).into()
            }
            Parameter::Choice(ref options) => options[find_bin(options.len() as i64) as usize].clone(),
            Parameter::Mask(ref options) => {
                // The largest coordinate is always selected, so that the subset is never empty.
                let argmax =
                    (0..coordinates.len()).max_by(|&a, &b| coordinates[a].total_cmp(&coordinates[b]));
                let selected =
                    (0..options.len()).filter(|&index| coordinates[index] >= 0.5 || Some(index) == argmax);
                Value::Array(selected.map(|index| options[index].clone()).collect())
            }
        }
    }
}
