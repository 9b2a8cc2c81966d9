//! The intermediate images of a recipe's pipeline, for the lesson in which its settings can be changed.

use crate::diagnosis::list_crop_intermediates;
use crate::features::{FeatureProvider, OnlineFeatureProvider};
use crate::imaging::Image;
use crate::nn::Runtime;
use crate::recipe::Recipe;
use crate::transform::EncodedIntermediate;
use crate::tuning::{Parameter, SearchSpace};
use crate::{Rect, Result};

/// Returns the intermediate images that need no training, for `recipe` with `settings` overridden by dotted key.
pub async fn compute_unfitted_intermediates(
    recipe: &Recipe,
    settings: &[(String, f64)],
    runtime: &impl Runtime,
    image: &Image,
    lesion_box: Option<Rect>,
) -> Result<Vec<EncodedIntermediate>> {
    let mut space = SearchSpace::default();
    for &(ref path, value) in settings {
        // A float key accepts a TOML integer, but an integer key does not accept a float.
        let value = if value.fract() == 0.0 { (value as i64).into() } else { value.into() };
        space.insert(path, Parameter::Choice(vec![value]));
    }
    let recipe = recipe.with_overrides(&space, &vec![0.0; settings.len()])?;
    let provider = OnlineFeatureProvider::new(runtime, recipe.preprocessing.apply(image));
    let mut intermediates = recipe.preprocessing.compute_intermediates(image);
    for (crop_index, crop) in recipe.crops.iter().enumerate() {
        let features = provider.get_features(recipe.create_crop_request(crop_index, lesion_box)).await?;
        intermediates.extend(list_crop_intermediates(crop_index, crop, &provider.image, &features, None));
    }
    Ok(intermediates.into_iter().map(EncodedIntermediate::from).collect())
}
