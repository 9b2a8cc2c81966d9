//! The shipped recipes, as baselines.

use agatha::recipe::Recipe;
use agatha::training::TrainingOptions;
use agatha::tuning::Tuner;

use crate::contexts::load_recipe;

/// Each shipped recipe, and the datasets that it is trained on. Ultrasound has its recipe without a network, since every
/// fold of every row would train one.
pub const SHIPPED_RECIPES: [(&str, &[&str]); 4] = [
    ("ultrasound-frozen", &["busi", "bus-uclm"]),
    ("mammography", &["cbis-ddsm"]),
    ("histology", &["breakhis"]),
    ("idc", &["idc"]),
];

/// Returns the recipe `name`, with no augmentation, and adapted to score only boxed lesions.
pub fn load_shipped_recipe(name: &str) -> Recipe {
    let mut recipe = load_recipe(name).adapt_to_boxes();
    recipe.augmentation.copy_count = 0;
    recipe
}

pub fn create_untuned_options() -> TrainingOptions {
    TrainingOptions { tuner: Some(Tuner::None), ..TrainingOptions::default() }
}
