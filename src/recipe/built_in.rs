//! The recipes that are compiled into the engine.

use super::{Recipe, Task};

const RECIPES: [(&str, &str); 15] = [
    ("ultrasound-quick", include_str!("../../recipes/ultrasound-quick.toml")),
    ("mammography-quick", include_str!("../../recipes/mammography-quick.toml")),
    ("histology-quick", include_str!("../../recipes/histology-quick.toml")),
    ("idc-quick", include_str!("../../recipes/idc-quick.toml")),
    ("table", include_str!("../../recipes/table.toml")),
    ("ultrasound", include_str!("../../models/ultrasound.toml")),
    ("ultrasound-frozen", include_str!("../../recipes/ultrasound-frozen.toml")),
    ("mammography", include_str!("../../models/mammography.toml")),
    ("histology", include_str!("../../models/histology.toml")),
    ("idc", include_str!("../../models/idc.toml")),
    ("wavelet-network", include_str!("../../recipes/wavelet-network.toml")),
    ("resnet-elm", include_str!("../../recipes/resnet-elm.toml")),
    ("squeezenet-dbn", include_str!("../../recipes/squeezenet-dbn.toml")),
    ("inception-dhdae", include_str!("../../recipes/inception-dhdae.toml")),
    ("seresnet-bilstm", include_str!("../../recipes/seresnet-bilstm.toml")),
];

impl Recipe {
    pub fn list_built_in_names() -> impl Iterator<Item = &'static str> {
        RECIPES.into_iter().map(|(name, _)| name)
    }

    pub fn get_built_in_toml(name: &str) -> Option<&'static str> {
        RECIPES
            .into_iter()
            .find_map(|(built_in_name, toml_text)| (built_in_name == name).then_some(toml_text))
    }

    pub fn load_built_in(name: &str) -> Option<Self> {
        Some(Self::parse(Self::get_built_in_toml(name)?).expect("the built-in recipes are valid"))
    }

    /// Returns the name of the recipe to try first for `task`.
    pub fn get_default_name(task: Task) -> &'static str {
        match task {
            Task::Ultrasound => "ultrasound-quick",
            Task::Mammography => "mammography-quick",
            Task::Histology => "histology-quick",
            Task::Idc => "idc-quick",
            Task::Table => "table",
        }
    }

    pub(super) fn load_default(task: Task) -> Self {
        Self::load_built_in(Self::get_default_name(task)).expect("each default recipe is built in")
    }
}

#[test]
fn every_built_in_recipe_is_valid_and_each_task_has_a_default() {
    assert_eq!(Recipe::list_built_in_names().filter_map(Recipe::load_built_in).count(), RECIPES.len());
    for task in Task::IMAGES.into_iter().chain([Task::Table]) {
        assert_eq!(Recipe::load_default(task).task, task);
    }
}
