//! The forward pass of each backbone. A tap is a layer whose output is used as features.

pub mod convnet;
pub mod dinov2;
pub mod inception;
pub mod normalization;
pub mod resnet;
pub mod squeezenet;
pub mod stages;
