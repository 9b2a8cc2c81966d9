//! A lesion's size and shape, as numbers and as sentences.

use super::Lesion;
use super::descriptors::list_suggested_descriptors;
use super::finding::get_shown_decision;
use crate::Message;
use crate::descriptors::Descriptor;
use crate::imaging::ImageMetadata;
use crate::message::Argument;
use crate::model::{CalibratedRegion, Model};
use crate::segmentation::{Dimensions, Shape};

/// A contour is too coarse to give the orientation of a lesion whose depth-to-width ratio is this close to 1.
const RATIO_TOLERANCE: f32 = 0.05;

/// Returns `None` for a region that is the whole image, or that has no decision.
pub fn describe_lesion(model: &Model, scored: &CalibratedRegion, metadata: &ImageMetadata) -> Option<Lesion> {
    let (bounds, prediction, contour) =
        (scored.region.bounds?, scored.prediction?, scored.region.contour.as_ref());
    let dimensions = match contour {
        Some(contour) => Dimensions::from_contour(contour, metadata.spacing, metadata.get_aspect_ratio()),
        None => Dimensions::from_box(bounds, metadata.spacing, metadata.get_aspect_ratio()),
    };
    let has_suggested_shape = Descriptor::Shape.find_term(&scored.description.terms).is_some();
    Some(Lesion {
        bounds: bounds.round_edges(),
        contour: contour.map(|contour| contour.0.clone()),
        probability: prediction.probability,
        decision: get_shown_decision(model, prediction.decision),
        is_benign_under_40: prediction.is_benign_under_40,
        measures: describe_dimensions(&dimensions, has_suggested_shape),
        dimensions: Some(dimensions),
        descriptors: list_suggested_descriptors(&scored.description, metadata.get_aspect_ratio()),
    })
}

/// Leaves out the contour's shape if `has_suggested_shape`, since the two could disagree.
fn describe_dimensions(dimensions: &Dimensions, has_suggested_shape: bool) -> Vec<Message> {
    let [width, depth, longest] = [dimensions.width, dimensions.depth, dimensions.longest].map(f32::round);
    let Some(shape) = dimensions.shape else {
        return vec![if dimensions.in_mm {
            message!("measurement-box-mm", width = width, height = depth)
        } else {
            message!("measurement-box-pixels", width = width, height = depth)
        }];
    };
    let size = if dimensions.in_mm {
        message!("measurement-mm", width = width, depth = depth, longest = longest)
    } else {
        message!("measurement-pixels", width = width, depth = depth)
    };
    let shape = match shape {
        Shape::Round => message!("measurement-round"),
        Shape::Oval => message!("measurement-oval"),
        Shape::Irregular => message!("measurement-irregular"),
    };
    let mut sentences = vec![size, describe_orientation(dimensions.depth_to_width)];
    sentences.extend((!has_suggested_shape).then_some(shape));
    sentences
}

fn describe_orientation(depth_to_width: f32) -> Message {
    let ratio = Argument::Decimal(format!("{depth_to_width:.2}"));
    if depth_to_width > 1.0 + RATIO_TOLERANCE {
        message!("measurement-taller", ratio = ratio)
    } else if depth_to_width < 1.0 - RATIO_TOLERANCE {
        message!("measurement-wider", ratio = ratio)
    } else {
        message!("measurement-equal", ratio = ratio)
    }
}

#[test]
fn a_round_lesion_is_neither_taller_nor_wider() {
    for (ratio, expected) in [(0.8, "Wider"), (0.998, "About as"), (1.002, "About as"), (1.2, "Taller")] {
        assert!(describe_orientation(ratio).to_string().starts_with(expected), "{ratio}");
    }
}
