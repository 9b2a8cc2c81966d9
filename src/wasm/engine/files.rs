//! The user's files, read in a worker. A zip or a clip is never in memory whole.

use std::io::BufReader;

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::image::DecodedImage;
use super::media::{MediaReader, OpenDecoderCallback};
use crate::Result;
use crate::imaging::{self, Archive, CaseKeys, ImageReader, limits};
use crate::wasm::blob::{BlobReader, read_to_array};
use crate::wasm::conversion::to_js;

/// Returns a whole file. Its size is checked before any of it is read.
#[wasm_bindgen(js_name = readBlob)]
pub fn read_blob(file: &Blob) -> std::result::Result<Uint8Array, JsValue> {
    limits::check_file_size(file.size() as u64)?;
    read_to_array(file)
}

/// Reads only the parts of `file` that the frame needs.
#[wasm_bindgen(js_name = decodeBlob)]
pub async fn decode_blob(
    file: Blob,
    frame_index: u32,
    open_decoder: OpenDecoderCallback,
) -> Result<DecodedImage> {
    let reader = ImageReader::open_stream(BlobReader::new(file))?;
    DecodedImage::decode(MediaReader::open(reader, &open_decoder).await?, frame_index).await
}

/// Like [`decode_blob`], and also outside a worker.
#[wasm_bindgen(js_name = decodeBytes)]
pub async fn decode_bytes(
    file: Vec<u8>,
    frame_index: u32,
    open_decoder: OpenDecoderCallback,
) -> Result<DecodedImage> {
    DecodedImage::decode(MediaReader::open(ImageReader::open(file)?, &open_decoder).await?, frame_index).await
}

#[wasm_bindgen(js_name = readCaseKeys)]
pub fn read_case_keys(file: Blob) -> Ts<CaseKeys> {
    to_js(&imaging::read_case_keys(BufReader::with_capacity(1 << 16, BlobReader::new(file))))
}

#[wasm_bindgen]
pub struct ZipArchive(Archive<BufReader<BlobReader>>);

#[wasm_bindgen]
impl ZipArchive {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Blob) -> Result<ZipArchive> {
        // The buffer is large, since each read is a round trip to the browser's main process.
        Archive::open(BufReader::with_capacity(1 << 18, BlobReader::new(file))).map(ZipArchive)
    }

    #[wasm_bindgen(js_name = listPaths)]
    pub fn list_paths(&self) -> Vec<String> {
        self.0.names().map(String::from).collect()
    }

    #[wasm_bindgen(js_name = readCaseKeys)]
    pub fn read_case_keys(&mut self, index: usize) -> Ts<CaseKeys> {
        to_js(&self.0.read_case_keys(index))
    }

    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(&mut self, index: usize) -> Result<Vec<u8>> {
        self.0.read(index)
    }
}

#[wasm_bindgen(js_name = isZip)]
pub fn is_zip(first_bytes: &[u8]) -> bool {
    imaging::is_zip(first_bytes)
}

#[wasm_bindgen(js_name = isSystemFile)]
pub fn is_system_file(path: &str) -> bool {
    imaging::is_system_file(path)
}

#[wasm_bindgen(js_name = checkFileCount)]
pub fn check_file_count(file_count: usize) -> Result<()> {
    limits::check_file_count(file_count)
}
