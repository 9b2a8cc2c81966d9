//! The unweighted mean of each metric over sources, in which a large source counts no more than a small one.

use std::collections::BTreeMap;

use serde::Serialize;

use super::estimate::Estimate;
use super::metric::Metric;
use super::report::Metrics;

/// The serialized names are keys of `evaluate --json`.
#[derive(Debug, Default, Serialize)]
pub struct SourceMean {
    /// A metric that fewer than two sources have is absent.
    #[serde(flatten)]
    pub values: BTreeMap<Metric, f32>,
    /// The 95% interval of each value, as `[low, high]`. It is for these sources, and not for a new one.
    pub intervals: BTreeMap<Metric, [f32; 2]>,
    /// The number of sources that have each metric.
    pub source_counts: BTreeMap<Metric, usize>,
}

impl SourceMean {
    /// Returns `None` for fewer than two `sources`.
    pub fn new(sources: &BTreeMap<String, Metrics>) -> Option<Self> {
        let mut mean = SourceMean::default();
        for &metric in Metric::ALL {
            let estimates: Vec<Estimate> =
                sources.values().filter_map(|metrics| metrics.get_estimate(metric)).collect();
            if estimates.len() > 1 {
                let Estimate { value, low, high } = average_estimates(&estimates);
                mean.values.insert(metric, value);
                mean.intervals.insert(metric, [low, high]);
                mean.source_counts.insert(metric, estimates.len());
            }
        }
        (sources.len() > 1).then_some(mean)
    }

    pub fn get_estimate(&self, metric: Metric) -> Option<Estimate> {
        let &[low, high] = self.intervals.get(&metric)?;
        Some(Estimate { value: *self.values.get(&metric)?, low, high })
    }
}

/// Returns the mean of independent `estimates`. Their margins on each side add in quadrature, which is the method of
/// variance estimates recovery (MOVER).
fn average_estimates(estimates: &[Estimate]) -> Estimate {
    let (mut sum, mut lower_squares, mut upper_squares) = (0.0, 0.0_f32, 0.0_f32);
    for Estimate { value, low, high } in estimates {
        sum += value;
        lower_squares += (value - low).powi(2);
        upper_squares += (high - value).powi(2);
    }
    let count = estimates.len() as f32;
    Estimate {
        value: sum / count,
        low: (sum - lower_squares.sqrt()) / count,
        high: (sum + upper_squares.sqrt()) / count,
    }
}

#[test]
fn margins_add_in_quadrature_on_each_side() {
    let Estimate { value, low, high } = average_estimates(&[
        Estimate { value: 0.8, low: 0.74, high: 0.83 },
        Estimate { value: 0.9, low: 0.82, high: 0.94 },
    ]);
    for (actual, expected) in [(value, 0.85), (low, 0.8), (high, 0.875)] {
        assert!((actual - expected).abs() < 1e-6, "{actual} {expected}");
    }
}
