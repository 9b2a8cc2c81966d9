//! An open image or clip, whose frames this crate or the browser decodes.

use std::rc::Rc;

use image::{RgbImage, imageops};
use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::imaging::{ClipInfo, ExternalStream, FrameSource, Image, ImageReader, resize};
use crate::wasm::conversion::to_js;
use crate::{Rect, Result};

#[wasm_bindgen(typescript_custom_section)]
const EXTERNAL_DECODER: &str = "
export interface ExternalFrame {
  /** Row-major, as stored. */
  rgba: Uint8Array;
  width: number;
  /** In degrees, clockwise. */
  rotation: 0 | 90 | 180 | 270;
  /** Whether it is mirrored horizontally, after the rotation. */
  flip: boolean;
}

export interface ExternalDecoder {
  frameCount: number;
  seconds: number;
  /** As displayed. */
  width: number;
  height: number;
  readFrame(frameIndex: number): Promise<ExternalFrame>;
  close(): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Resolves to a decoder, or to the name of a codec that the browser lacks. It rejects for a damaged stream.
    #[wasm_bindgen(typescript_type = "((stream: ExternalStream) => Promise<ExternalDecoder | string>)")]
    pub type OpenDecoderCallback;

    type ExternalFrame;
    #[wasm_bindgen(method, getter, js_name = rgba)]
    fn get_rgba(this: &ExternalFrame) -> Uint8Array;
    #[wasm_bindgen(method, getter, js_name = width)]
    fn get_width(this: &ExternalFrame) -> u32;
    #[wasm_bindgen(method, getter, js_name = rotation)]
    fn get_rotation(this: &ExternalFrame) -> u32;
    #[wasm_bindgen(method, getter, js_name = flip)]
    fn is_flipped(this: &ExternalFrame) -> bool;

    type ExternalDecoder;
    #[wasm_bindgen(method, getter, js_name = frameCount)]
    fn get_frame_count(this: &ExternalDecoder) -> u32;
    #[wasm_bindgen(method, getter, js_name = seconds)]
    fn get_seconds(this: &ExternalDecoder) -> f32;
    #[wasm_bindgen(method, getter, js_name = width)]
    fn get_width(this: &ExternalDecoder) -> u32;
    #[wasm_bindgen(method, getter, js_name = height)]
    fn get_height(this: &ExternalDecoder) -> u32;
    #[wasm_bindgen(method, catch, js_name = readFrame)]
    async fn read_frame(this: &ExternalDecoder, frame_index: u32) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &ExternalDecoder);
}

pub struct MediaReader {
    reader: ImageReader<'static>,
    external: Option<BrowserStream>,
}

struct BrowserStream {
    stream: ExternalStream,
    decoder: ExternalDecoder,
    clip: ClipInfo,
}

impl MediaReader {
    pub async fn open(reader: ImageReader<'static>, open_decoder: &OpenDecoderCallback) -> Result<Rc<Self>> {
        let external = match reader.find_external_stream() {
            Some(stream) => Some(BrowserStream::open(stream, open_decoder).await?),
            None => None,
        };
        Ok(Rc::new(MediaReader { reader, external }))
    }
}

impl FrameSource for MediaReader {
    async fn decode_frame(&self, frame_index: u32) -> Result<Image> {
        let Some(BrowserStream { stream, decoder, clip }) = &self.external else {
            return self.reader.read_frame(frame_index);
        };
        clip.check_frame_index(frame_index)?;
        let frame = decoder.read_frame(frame_index).await.map_err(|_| stream.create_damage_error())?;
        let pixels =
            frame.unchecked_into::<ExternalFrame>().to_pixels(decoder.get_width(), decoder.get_height());
        self.reader.create_external_frame(
            pixels.ok_or_else(|| stream.create_damage_error())?,
            frame_index,
            *clip,
        )
    }
}

impl ExternalFrame {
    /// Returns it upright, at its displayed size. `None` if it has no pixels.
    fn to_pixels(&self, width: u32, height: u32) -> Option<RgbImage> {
        let rgba = self.get_rgba().to_vec();
        let rgb: Vec<[u8; 3]> =
            rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let row_count = (rgb.len() as u32).checked_div(self.get_width()).filter(|&count| count > 0)?;
        let stored = RgbImage::from_raw(self.get_width(), row_count, rgb.into_flattened())?;
        let mut pixels = match self.get_rotation() {
            90 => imageops::rotate90(&stored),
            180 => imageops::rotate180(&stored),
            270 => imageops::rotate270(&stored),
            _ => stored,
        };
        if self.is_flipped() {
            imageops::flip_horizontal_in_place(&mut pixels);
        }
        if pixels.dimensions() != (width, height) {
            pixels = resize(&pixels, Rect::from_size(pixels.dimensions()), width, height);
        }
        Some(pixels)
    }
}

impl BrowserStream {
    async fn open(stream: ExternalStream, open_decoder: &OpenDecoderCallback) -> Result<Self> {
        let promise = open_decoder.unchecked_ref::<Function>().call1(&JsValue::NULL, &to_js(&stream).into());
        let promise = Promise::from(promise.map_err(|_| stream.create_damage_error())?);
        let decoder = JsFuture::from(promise).await.map_err(|_| stream.create_damage_error())?;
        if let Some(codec) = decoder.as_string() {
            return Err(if stream.is_video {
                engine_error!("codec-video", codec = codec)
            } else {
                stream.create_no_decoder_error()
            });
        }
        let clip = ClipInfo { frame_count: 1, frame_rate: None };
        // From here on, an error drops and so closes the decoder.
        let mut opened = BrowserStream { stream, decoder: decoder.unchecked_into(), clip };
        let BrowserStream { stream, decoder, .. } = &opened;
        opened.clip = stream.check_limits(
            decoder.get_frame_count(),
            decoder.get_seconds(),
            (decoder.get_width(), decoder.get_height()),
        )?;
        Ok(opened)
    }
}

impl Drop for BrowserStream {
    fn drop(&mut self) {
        self.decoder.close();
    }
}
