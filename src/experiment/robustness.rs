//! Scoring an image again after changes that should not alter its decision.

use image::codecs::jpeg::JpegEncoder;
use pollster::block_on;
use rand::RngExt;

use crate::dataset::{Example, read_image};
use crate::features::OnlineFeatureProvider;
use crate::imaging::{Image, decode_image, resize};
use crate::metrics::{Decision, Perturbation};
use crate::model::{ImagePrediction, Model};
use crate::random::create_rng;
use crate::recipe::Region;
use crate::training::Host;
use crate::{Error, Rect, Result};

const JPEG_QUALITY: u8 = 75;
/// As a fraction of the box.
const BOX_SHIFT: f32 = 0.1;

/// Returns the decision under each perturbation that applies. Moving needs a box, and a tile's scale is fixed.
pub fn predict_perturbed_decisions(
    model: &Model,
    host: &Host,
    example: &Example,
    user_box: Option<Rect>,
) -> Result<Vec<(Perturbation, Decision)>> {
    let original =
        read_image(&example.sample, &*host.files).map_err(|cause| cause.in_file(&example.sample.file))?;
    let mut decisions = Vec::new();
    for perturbation in Perturbation::ALL {
        let (image, user_box) = match (perturbation, user_box) {
            (Perturbation::Jpeg, _) => (recompress(&original)?, user_box),
            (Perturbation::HalfSize, _) if !matches!(model.recipe.region, Region::Patch(_)) => {
                (halve_size(&original), user_box.map(|user_box| user_box.scale(0.5)))
            }
            (Perturbation::MovedBox, Some(user_box)) => {
                (original.clone(), Some(shift_box(user_box, example.hash.content)))
            }
            _ => continue,
        };
        let provider = OnlineFeatureProvider::new(&*host.runtime, model.recipe.preprocessing.apply(&image));
        let global_view = block_on(model.encode_global_view(&provider))?;
        if let ImagePrediction::Scored { regions, .. } =
            block_on(model.predict_image(&provider, &global_view, user_box))?
        {
            decisions.extend(regions[0].prediction.map(|prediction| (perturbation, prediction.decision)));
        }
    }
    Ok(decisions)
}

fn recompress(image: &Image) -> Result<Image> {
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY)
        .encode_image(&image.pixels)
        .map_err(Error::from_text)?;
    Ok(Image { pixels: decode_image(&jpeg, 0)?.pixels, metadata: image.metadata.clone() })
}

fn halve_size(image: &Image) -> Image {
    let (width, height) = image.pixels.dimensions();
    let pixels =
        resize(&image.pixels, Rect::from_size((width, height)), width.div_ceil(2), height.div_ceil(2));
    let mut metadata = image.metadata.clone();
    metadata.tissue = metadata.tissue.map(|tissue| tissue.scale(0.5));
    Image { pixels, metadata }
}

/// Shifts it in a random direction.
fn shift_box(user_box: Rect, seed: u64) -> Rect {
    let angle = create_rng(seed, "move").random_range(0.0..std::f32::consts::TAU);
    let [x, y] = user_box.to_absolute([BOX_SHIFT * angle.cos(), BOX_SHIFT * angle.sin()]);
    Rect { x, y, ..user_box }
}
