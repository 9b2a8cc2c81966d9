//! Globally pooled channels of a convolutional backbone.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::fine_tuning::LowRankConfig;
use super::forward::get_pooled_length;
use crate::Result;
use crate::error::check_range;
use crate::math::{F16Vec, add_scaled};
use crate::nn::Architecture;

/// Each tap's channels are divided into this many equal groups, which a tuner can select.
const CHANNEL_GROUP_COUNT: usize = 8;

/// The extractor with `kind = "pooled"`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CnnPoolingConfig {
    pub(super) backbone: Architecture,
    /// The stages whose outputs are pooled, counted from 1.
    taps: Vec<usize>,
    #[serde(rename = "pools")]
    poolings: Vec<ChannelPooling>,
    /// Counted from 1.
    #[serde(default = "list_all_groups")]
    groups: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) fine_tuning: Option<LowRankConfig>,
}

/// A backbone's output holds these in declaration order.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ChannelPooling {
    Mean,
    Max,
}

fn list_all_groups() -> Vec<usize> {
    (1..=CHANNEL_GROUP_COUNT).collect()
}

impl CnnPoolingConfig {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("the length of extractor.pools", self.poolings.len() as f32, 1.0, 2.0)?;
        for (name, numbers, max) in [
            ("extractor.taps", &self.taps, self.backbone.get_tap_channels().len()),
            ("extractor.groups", &self.groups, CHANNEL_GROUP_COUNT),
        ] {
            check_range(&format!("the length of {name}"), numbers.len() as f32, 1.0, max as f32)?;
            numbers.iter().try_for_each(|&number| check_range(name, number as f32, 1.0, max as f32))?;
        }
        Ok(())
    }

    /// Returns the selected ranges of the backbone's output, which is `[tap][mean, max][channel]`.
    pub(super) fn list_feature_ranges(&self) -> Vec<Range<usize>> {
        let tap_channels = self.backbone.get_tap_channels();
        let mut ranges = Vec::new();
        for &tap in &self.taps {
            let tap_start = 2 * tap_channels[..tap - 1].iter().sum::<usize>();
            let channel_count = tap_channels[tap - 1];
            for &pooling in &self.poolings {
                let pooling_start = tap_start + pooling as usize * channel_count;
                let get_group_end =
                    |group: usize| pooling_start + group * channel_count / CHANNEL_GROUP_COUNT;
                ranges
                    .extend(self.groups.iter().map(|&group| get_group_end(group - 1)..get_group_end(group)));
            }
        }
        ranges
    }

    /// Keeps every tap, averaged over the views, so that a tuner can select among them without another pass.
    pub(super) fn average_outputs(&self, outputs: &[Vec<f32>]) -> F16Vec {
        let mut means = vec![0.0; get_pooled_length(self.backbone)];
        for output in outputs {
            add_scaled(&mut means, (outputs.len() as f32).recip(), output);
        }
        F16Vec::from_f32(&means)
    }
}
