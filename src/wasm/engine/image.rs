//! A decoded image, for the viewer, for inference and for export.

use std::rc::Rc;

use image::{Rgb, RgbImage, imageops};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::media::MediaReader;
use crate::diagnosis::Masking;
use crate::imaging::{FrameSource, Identifier, Image, ImageMetadata, encode_png};
use crate::lessons::{Degradation, compute_unfitted_intermediates};
use crate::nn::LocalRuntime;
use crate::recipe::Recipe;
use crate::transform::EncodedIntermediate;
use crate::transform::filters::Filter;
use crate::wasm::conversion::{from_js, to_js};
use crate::wasm::networks::WeightsStore;
use crate::{Rect, Result};

#[wasm_bindgen]
#[derive(Clone)]
pub struct DecodedImage {
    pub(super) image: Image,
    /// `None` for a single frame, so that a large file is not held in memory beside its pixels.
    media: Option<Rc<MediaReader>>,
    /// Applied to the other frames too.
    degradation: Option<Degradation>,
}

/// All that the page keeps of an image once its pixels are freed.
#[derive(Serialize, Tsify)]
pub struct ImageInfo {
    size: (u32, u32),
    metadata: ImageMetadata,
    identity: Vec<Identifier>,
}

#[derive(Serialize, Tsify)]
pub struct RgbaImage {
    width: u32,
    /// Row-major, four bytes a pixel.
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    rgba: ByteBuf,
}

/// An untrained recipe to preview.
#[derive(Deserialize, Tsify)]
pub struct PreviewRequest {
    /// As TOML.
    recipe: String,
    /// Overrides, by dotted recipe key.
    settings: Vec<(String, f64)>,
    lesion_box: Option<Rect>,
}

impl DecodedImage {
    pub(super) async fn decode(media: Rc<MediaReader>, frame_index: u32) -> Result<Self> {
        let image = media.decode_frame(frame_index).await?;
        Ok(DecodedImage {
            media: (image.metadata.frame_count > 1).then_some(media),
            image,
            degradation: None,
        })
    }

    pub(super) fn create_info(&self) -> ImageInfo {
        let Image { pixels, metadata } = &self.image;
        ImageInfo {
            size: pixels.dimensions(),
            metadata: metadata.clone(),
            identity: metadata.identity.clone(),
        }
    }
}

impl FrameSource for DecodedImage {
    async fn decode_frame(&self, frame_index: u32) -> Result<Image> {
        let mut frame =
            self.media.as_ref().expect("the file has several frames").decode_frame(frame_index).await?;
        if let Some(degradation) = self.degradation {
            degradation.apply(&mut frame);
        }
        Ok(frame)
    }
}

#[wasm_bindgen]
impl DecodedImage {
    #[wasm_bindgen(js_name = clone)]
    pub fn clone_handle(&self) -> DecodedImage {
        self.clone()
    }

    /// Returns the frame at `frame_index` of the same file, which stays open while either is alive.
    #[wasm_bindgen(js_name = decodeOtherFrame)]
    pub async fn decode_other_frame(&self, frame_index: u32) -> Result<DecodedImage> {
        Ok(DecodedImage {
            image: self.decode_frame(frame_index).await?,
            media: self.media.clone(),
            degradation: self.degradation,
        })
    }

    #[wasm_bindgen(js_name = getInfo)]
    pub fn get_info(&self) -> Ts<ImageInfo> {
        to_js(&self.create_info())
    }

    #[wasm_bindgen(js_name = applyMasking)]
    pub fn apply_masking(&mut self, masking: Ts<Masking>) -> Result<()> {
        from_js(&masking)?.apply(&mut self.image);
        Ok(())
    }

    #[wasm_bindgen(js_name = applyFilter)]
    pub fn apply_filter(&mut self, filter: Ts<Filter>) -> Result<()> {
        let filter = from_js(&filter)?;
        filter.validate()?;
        filter.apply(&mut self.image.pixels);
        Ok(())
    }

    #[wasm_bindgen(js_name = applyDegradation)]
    pub fn apply_degradation(&mut self, degradation: Ts<Degradation>) -> Result<()> {
        self.degradation.insert(from_js(&degradation)?).apply(&mut self.image);
        Ok(())
    }

    #[wasm_bindgen(js_name = computeIntermediates)]
    pub async fn compute_intermediates(
        &self,
        request: Ts<PreviewRequest>,
        store: WeightsStore,
    ) -> Result<Vec<Ts<EncodedIntermediate>>> {
        let PreviewRequest { recipe, settings, lesion_box } = from_js(&request)?;
        let (recipe, runtime) = (Recipe::parse(&recipe)?, LocalRuntime::from(store));
        let intermediates =
            compute_unfitted_intermediates(&recipe, &settings, &runtime, &self.image, lesion_box).await?;
        Ok(intermediates.iter().map(to_js).collect())
    }

    /// Returns the pixels, downscaled if a side is longer than `max_side`.
    #[wasm_bindgen(js_name = toRgba)]
    pub fn to_rgba(&self, max_side: u32) -> Ts<RgbaImage> {
        let pixels = &self.image.pixels;
        let scale = max_side as f32 / pixels.width().max(pixels.height()) as f32;
        if scale >= 1.0 {
            return convert_to_rgba(pixels);
        }
        let [width, height] =
            [pixels.width(), pixels.height()].map(|side| (side as f32 * scale).ceil() as u32);
        convert_to_rgba(&imageops::thumbnail(pixels, width, height))
    }

    /// Returns the pixels alone, with no tag of the source file.
    #[wasm_bindgen(js_name = toPng)]
    pub fn to_png(&self) -> Vec<u8> {
        encode_png(&self.image.pixels)
    }
}

fn convert_to_rgba(pixels: &RgbImage) -> Ts<RgbaImage> {
    let rgba: Vec<[u8; 4]> =
        pixels.pixels().map(|&Rgb([red, green, blue])| [red, green, blue, u8::MAX]).collect();
    to_js(&RgbaImage { width: pixels.width(), rgba: rgba.into_flattened().into() })
}
