//! Reading files, zips and directories within the input limits. An error here does not name the path.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use walkdir::WalkDir;

use crate::dataset::decode_utf8;
use crate::imaging::limits::{MAX_FILE_BYTES, check_file_count, check_file_size};
use crate::imaging::{Archive, is_system_file, is_zip};
use crate::{Error, Result};

pub type ZipFile = Archive<BufReader<File>>;

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(describe_io_error)?;
    let size = file.metadata().map_err(describe_io_error)?.len();
    check_file_size(size)?;
    // A pipe has no size until it ends.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(describe_io_error)?;
    check_file_size(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    decode_utf8(read_file(path)?)
}

/// Parses the TOML file at `path`. An error names the file, and is one line without the parser's excerpt.
pub fn read_toml<T>(path: &Path, parse: fn(&str) -> Result<T>) -> Result<T> {
    let is_excerpt = |line: &str| {
        line.trim_start_matches(|character: char| character.is_ascii_digit() || character == ' ')
            .starts_with('|')
    };
    read_file(path).and_then(|bytes| parse(&String::from_utf8_lossy(&bytes))).map_err(|error| {
        let message = error.to_string();
        let lines: Vec<&str> = message.lines().filter(|line| !is_excerpt(line)).collect();
        Error::from_text(lines.join(" ")).in_file(path.display())
    })
}

pub fn is_zip_file(path: &Path) -> bool {
    let mut first_bytes = [0; 4];
    // Reading the start of a pipe would consume it.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut first_bytes)).is_ok()
        && is_zip(&first_bytes)
}

pub fn open_zip(path: &Path) -> Result<ZipFile> {
    Archive::open(BufReader::new(File::open(path).map_err(describe_io_error)?))
}

/// Returns the sorted relative paths of the files under `directory`, without system files. An entry that cannot be
/// opened is listed too, so that reading it reports the cause.
pub fn list_files(directory: &Path) -> Result<Vec<String>> {
    let entries = WalkDir::new(directory).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let mut relative_paths = Vec::new();
    for entry in entries.filter_entry(|entry| !is_system_file(&entry.file_name().to_string_lossy())) {
        let path = match &entry {
            Ok(entry) if entry.file_type().is_file() => entry.path(),
            Ok(_) => continue,
            Err(cause) => cause.path().unwrap_or(directory),
        };
        let components =
            path.strip_prefix(directory).unwrap_or(path).iter().map(|component| component.to_string_lossy());
        relative_paths.push(components.collect::<Vec<_>>().join("/"));
        check_file_count(relative_paths.len())?;
    }
    if relative_paths.is_empty() {
        return Err(engine_error!("input-empty-directory"));
    }
    Ok(relative_paths)
}

/// Returns the directory that a manifest's paths are relative to.
pub fn get_base_directory(manifest_path: &Path) -> &Path {
    manifest_path.parent().unwrap_or(Path::new(""))
}

pub(super) fn describe_io_error(cause: io::Error) -> Error {
    match cause.kind() {
        io::ErrorKind::NotFound => engine_error!("input-missing"),
        _ => engine_error!("input-unreadable", cause = cause),
    }
}
