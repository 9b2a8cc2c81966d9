//! From a probability map to lesions, box proposals and contours.

use super::contour::Contour;
use super::probability_map::{Component, ProbabilityMap};
use crate::Rect;

/// A component whose peak reaches this is a lesion. It is low because the detection head is less confident of a cancer
/// from a hospital that it was not trained on.
pub const DETECTION_THRESHOLD: f32 = 0.1;
/// The fraction of a map's peak at which a lesion ends. Dice is highest at a threshold of half the expected Dice.
const BOUNDARY_FRACTION: f32 = 0.35;
/// Of the map's area: half a DINOv2 patch at 224 pixels. A smaller component is noise.
const MIN_AREA_FRACTION: f32 = 1.0 / 512.0;
const MAX_PROPOSALS: usize = 3;
/// A component is proposed as a box from this fraction of the map's peak.
const PROPOSAL_FRACTION: f32 = 0.1;

/// Returns boxes for the user to choose from, most probable first.
pub fn propose_boxes(map: &ProbabilityMap) -> Vec<Rect> {
    let components = map.find_components(PROPOSAL_FRACTION);
    components.iter().take(MAX_PROPOSALS).map(|component| component.contour.get_bounds()).collect()
}

/// Returns the contour of the strongest component of `map` in `user_box`, or just beyond it.
/// `prior_weight` is added to the normalized map at the box's centre, and falls linearly through 0 on its inscribed ellipse.
pub fn outline_box(map: &ProbabilityMap, user_box: Rect, prior_weight: f32) -> Option<Contour> {
    let cropped =
        ProbabilityMap::from_fn(user_box.expand(0.05), map.grid_size, |point| map.interpolate(point));
    let peak = cropped.get_peak().max(f32::MIN_POSITIVE);
    let add_prior = |point| {
        let prior = prior_weight * (1.0 - user_box.compute_normalized_radius(point));
        (map.interpolate(point) / peak + prior).clamp(0.0, 1.0)
    };
    ProbabilityMap::from_fn(cropped.region, cropped.grid_size, add_prior).find_strongest_contour()
}

/// Returns how many of `components` are other lesions than the one in `user_box`.
pub fn count_components_outside(components: &[Component], user_box: Rect) -> usize {
    let is_outside =
        |bounds: &Rect| !bounds.contains(user_box.centre()) && !user_box.contains(bounds.centre());
    components.iter().map(|component| component.contour.get_bounds()).filter(is_outside).count()
}

/// Returns the top-ranked component of `map`, however faint, and then every other one that counts as a lesion.
pub fn detect_lesions(map: &ProbabilityMap) -> Vec<Component> {
    let mut components = map.find_components(BOUNDARY_FRACTION);
    // A lesion can lie wholly below the boundary level of a much stronger one.
    let boundary_level = BOUNDARY_FRACTION * map.get_peak();
    if boundary_level > DETECTION_THRESHOLD {
        let faint_components = map.find_components(BOUNDARY_FRACTION * DETECTION_THRESHOLD / map.get_peak());
        components.extend(faint_components.into_iter().filter(|component| component.peak <= boundary_level));
    }
    let min_area = MIN_AREA_FRACTION * map.region.area();
    let is_lesion = |component: &Component| {
        component.peak >= DETECTION_THRESHOLD && component.contour.get_bounds().area() >= min_area
    };
    let mut components = components.into_iter();
    let top_ranked = components.next();
    top_ranked.into_iter().chain(components.filter(is_lesion)).collect()
}

#[test]
fn the_prior_fills_a_box_in_which_the_map_shows_only_a_speck() {
    let user_box = Rect::from([100.0, 100.0, 200.0, 100.0]);
    let speck = Rect::from_centre([170.0, 150.0], 30.0, 30.0);
    let map = ProbabilityMap::from_fn(Rect::from_size((400, 300)), 96, |point| {
        0.01 * f32::from(speck.compute_normalized_radius(point) < 1.0)
    });
    // Where the map is 0, a weight of 2 reaches the boundary level at three quarters of the radius.
    for (prior_weight, expected_width) in [(0.0, 30.0), (2.0, 150.0)] {
        let bounds = outline_box(&map, user_box, prior_weight).unwrap().get_bounds();
        assert!((bounds.width - expected_width).abs() < 6.0, "{prior_weight}: {bounds:?}");
    }
}

#[test]
fn weaker_lesions_are_detected_beside_a_strong_one_and_noise_is_not() {
    // Centre x, diameter and probability.
    let discs =
        [(50.0, 60.0, 1.0), (150.0, 60.0, 0.6), (250.0, 60.0, 0.2), (350.0, 60.0, 0.05), (450.0, 12.0, 0.9)];
    let map = ProbabilityMap::from_fn(Rect::from_size((500, 500)), 64, |point| {
        let is_inside = |x, diameter| {
            Rect::from_centre([x, 250.0], diameter, diameter).compute_normalized_radius(point) < 1.0
        };
        discs
            .iter()
            .find(|&&(x, diameter, _)| is_inside(x, diameter))
            .map_or(0.0, |&(_, _, probability)| probability)
    });
    let centres = detect_lesions(&map)
        .into_iter()
        .map(|lesion| (lesion.contour.get_bounds().centre()[0] / 10.0).round());
    assert_eq!(centres.collect::<Vec<_>>(), [5.0, 15.0, 25.0]);
}
