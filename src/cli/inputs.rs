//! From the paths given to `agatha diagnose` to images.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::files::{ZipFile, get_base_directory, is_zip_file, list_files, open_zip, read_file, read_text};
use super::media::MediaFile;
use crate::dataset::readers::manifest::{self, ManifestRow};
use crate::imaging::{CaseKeys, read_case_keys};
use crate::{Age, Error, Rect, Result};

/// One image to diagnose, not yet read.
pub struct ImageInput {
    /// The path as it was given, or as its manifest spells it.
    pub name: String,
    /// This and the next three are from its manifest.
    pub lesion_box: Option<Rect>,
    /// From 1.
    pub frame_number: Option<u32>,
    pub patient: Option<String>,
    pub age: Option<Age>,
    location: Result<Location>,
}

enum Location {
    File(PathBuf),
    ZipEntry { zip_path: Arc<Path>, index: usize },
}

/// The zip that was read last. Inputs are read in order, and a handle for each zip in a directory could exceed the
/// process's limit.
static OPEN_ZIP: Mutex<Option<(Arc<Path>, ZipFile)>> = Mutex::new(None);

impl ImageInput {
    fn new(name: impl ToString, location: Result<Location>) -> Self {
        ImageInput {
            name: name.to_string(),
            lesion_box: None,
            frame_number: None,
            patient: None,
            age: None,
            location,
        }
    }

    /// Returns the keys in its DICOM header. A pipe gives none, since reading it here would consume it.
    pub fn read_case_keys(&self) -> Option<CaseKeys> {
        match self.location.as_ref().ok()? {
            Location::File(path) if path.is_file() => Some(read_case_keys(File::open(path).ok()?)),
            Location::File(_) => None,
            Location::ZipEntry { .. } => Some(read_case_keys(&self.read_bytes().ok()?[..])),
        }
    }

    pub(super) fn open(&self) -> Result<MediaFile> {
        match &self.location {
            Ok(Location::File(path)) => MediaFile::open(path),
            _ => MediaFile::from_bytes(self.read_bytes()?),
        }
    }

    /// An error does not name the file.
    pub fn read_bytes(&self) -> Result<Vec<u8>> {
        match self.location.as_ref().map_err(Error::clone)? {
            Location::File(path) => read_file(path),
            Location::ZipEntry { zip_path, index } => {
                match &mut *OPEN_ZIP.lock().unwrap_or_else(PoisonError::into_inner) {
                    Some((open_path, zip)) if Arc::ptr_eq(open_path, zip_path) => zip.read(*index),
                    open_entry => open_entry.insert((zip_path.clone(), open_zip(zip_path)?)).1.read(*index),
                }
            }
        }
    }
}

/// Returns the images that `paths` name, in order. A path that cannot be listed becomes an input that gives the error.
pub fn list_images(paths: &[PathBuf]) -> Vec<ImageInput> {
    let mut inputs = Vec::new();
    for path in paths {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        inputs.extend(match extension.to_str() {
            _ if path.is_dir() => unwrap_listing(path, list_directory(path)),
            Some("csv" | "tsv") => unwrap_listing(path, list_manifest(path)),
            // Spreadsheets save tab-separated tables as `.txt`.
            Some("txt") => list_manifest(path).unwrap_or_else(|_| list_file(path)),
            _ => list_file(path),
        });
    }
    inputs
}

fn unwrap_listing(path: &Path, listing: Result<Vec<ImageInput>>) -> Vec<ImageInput> {
    listing.unwrap_or_else(|cause| vec![ImageInput::new(path.display(), Err(cause))])
}

fn list_directory(directory: &Path) -> Result<Vec<ImageInput>> {
    Ok(list_files(directory)?.iter().flat_map(|file| list_file(&directory.join(file))).collect())
}

fn list_manifest(path: &Path) -> Result<Vec<ImageInput>> {
    let create_input = |row: ManifestRow| {
        let name = if row.name.is_empty() { path.display().to_string() } else { row.name };
        match row.sample {
            Ok(sample) => ImageInput {
                name,
                lesion_box: sample.lesion,
                frame_number: sample.frame,
                patient: sample.patient,
                age: sample.age,
                location: Ok(Location::File(get_base_directory(path).join(sample.file))),
            },
            Err(cause) => ImageInput::new(name, Err(cause)),
        }
    };
    Ok(manifest::read_rows(&read_text(path)?)?.into_iter().map(create_input).collect())
}

/// Returns the file itself, or its entries if it is a zip.
fn list_file(path: &Path) -> Vec<ImageInput> {
    if is_zip_file(path) {
        return unwrap_listing(path, list_zip(path));
    }
    vec![ImageInput::new(path.display(), Ok(Location::File(path.to_owned())))]
}

fn list_zip(path: &Path) -> Result<Vec<ImageInput>> {
    let zip_path = Arc::<Path>::from(path);
    let create_input = |(index, name)| {
        ImageInput::new(
            format!("{}/{name}", path.display()),
            Ok(Location::ZipEntry { zip_path: zip_path.clone(), index }),
        )
    };
    Ok(open_zip(path)?.names().enumerate().map(create_input).collect())
}
