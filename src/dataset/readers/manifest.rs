//! Manifests: tables of `file,label,patient,x,y,width,height,mask,age`, as spreadsheets save them.

use super::csv::{CsvRow, LABEL_HEADINGS, Sheet};
use super::descriptor_columns::DescriptorColumns;
use super::identifiers::{get_patient_headings, split_words};
use super::rows::{ParsedRow, collect_source};
use crate::dataset::sample::Sample;
use crate::dataset::source::Source;
use crate::labels::normalize_label;
use crate::{Age, Error, Rect, Result};

const FILE_HEADINGS: &[&str] = &["file", "filename", "filepath", "path", "image"];
const MASK_HEADINGS: &[&str] = &["mask", "maskfile", "maskpath"];
const FRAME_HEADINGS: &[&str] = &["frame"];
const AGE_HEADINGS: &[&str] = &["age"];
const BOX_HEADINGS: [&[&str]; 4] = [&["x"], &["y"], &["width", "w"], &["height", "h"]];
const CORNER_HEADINGS: [&[&str]; 4] = [
    &["xmin", "minx", "x1", "left", "x"],
    &["ymin", "miny", "y1", "top", "y"],
    &["xmax", "maxx", "x2", "right"],
    &["ymax", "maxy", "y2", "bottom"],
];
/// A heading with one of these words marks lesions, in a form that may not be one of those above.
const ANNOTATION_WORDS: [&str; 13] = [
    "bbox",
    "box",
    "boxes",
    "roi",
    "mask",
    "seg",
    "segmentation",
    "polygon",
    "x0",
    "x1",
    "xmin",
    "cx",
    "xcenter",
];
/// These mark lesions only alone or beside one of [`POSITION_WORDS`], unlike the `x` of `Magnification (x)`.
const COORDINATE_WORDS: [&str; 2] = ["x", "top"];
const POSITION_WORDS: [&str; 12] = [
    "center",
    "centre",
    "centroid",
    "coord",
    "coordinate",
    "left",
    "lesion",
    "mass",
    "min",
    "pos",
    "position",
    "start",
];

/// One row of a manifest. A bad row is kept with its cause, so that the others can still be used.
#[derive(Debug, Clone, PartialEq)]
pub struct ManifestRow {
    /// Counted from 1, as an editor shows it.
    pub line: u64,
    /// The file as the manifest spells it.
    pub name: String,
    /// The label is empty where the manifest gives none, and paths use `/`.
    pub sample: Result<Sample>,
}

struct ManifestColumns {
    file: usize,
    label: Option<usize>,
    patient: Option<usize>,
    mask: Option<usize>,
    frame: Option<usize>,
    age: Option<usize>,
    lesion: Option<BoxColumns>,
    descriptors: DescriptorColumns,
}

#[derive(Clone, Copy)]
struct BoxColumns {
    indices: [usize; 4],
    /// Whether the last two are the bottom right corner, and not the width and height.
    are_corners: bool,
}

/// Returns every row of a manifest of images to diagnose, which needs only a `file` column.
pub fn read_rows(text: &str) -> Result<Vec<ManifestRow>> {
    let (sheet, columns) = parse_manifest(text)?;
    let parse_row = |row: &CsvRow| ManifestRow {
        line: row.line_number,
        name: row.get_cell(columns.file).to_owned(),
        sample: columns.parse_sample(&sheet, row),
    };
    Ok(sheet.rows.iter().map(parse_row).collect())
}

/// Whether the header names a column of files. A title above a table may say "image" too, but names no label.
pub(super) fn is_manifest(text: &str) -> bool {
    let count_columns =
        |headings| Sheet::parse(text, headings).ok().flatten().map(|sheet| sheet.get_column_count());
    count_columns(FILE_HEADINGS).is_some_and(|count| count >= count_columns(LABEL_HEADINGS).unwrap_or(0))
}

/// Reads a manifest to train on, which needs a label column.
pub(super) fn read_source(text: &str) -> Result<Source> {
    let (sheet, columns) = parse_manifest(text)?;
    if columns.label.is_none() {
        return Err(engine_error!("manifest-no-column", column = LABEL_HEADINGS[0]));
    }
    if columns.lesion.is_none() && columns.mask.is_none() {
        check_no_annotations(&sheet)?;
    }
    let parse_row =
        |row: &CsvRow| ParsedRow { line_number: row.line_number, sample: columns.parse_sample(&sheet, row) };
    Ok(collect_source(sheet.rows.iter().map(parse_row).collect()))
}

/// Fails if a column marks lesions, since training would otherwise use whole images with no warning.
fn check_no_annotations(sheet: &Sheet) -> Result<()> {
    for column in 0..sheet.get_column_count() {
        let heading = sheet.get_heading(column);
        let words = split_words(heading);
        let has_word = |known_words: &[&str]| words.iter().any(|word| known_words.contains(&word.as_str()));
        let is_coordinate = has_word(&COORDINATE_WORDS) && (words.len() == 1 || has_word(&POSITION_WORDS));
        let is_annotation = is_coordinate || has_word(&ANNOTATION_WORDS);
        if is_annotation && sheet.iterate_values(column).next().is_some() {
            return Err(engine_error!("manifest-unread-annotation", column = heading));
        }
    }
    Ok(())
}

fn parse_manifest(text: &str) -> Result<(Sheet, ManifestColumns)> {
    let sheet = Sheet::parse(text, FILE_HEADINGS)?;
    let sheet = sheet.ok_or_else(|| engine_error!("manifest-no-column", column = FILE_HEADINGS[0]))?;
    let columns = ManifestColumns::find(&sheet)?;
    if sheet.rows.is_empty() {
        return Err(engine_error!("csv-no-rows"));
    }
    Ok((sheet, columns))
}

impl ManifestColumns {
    fn find(sheet: &Sheet) -> Result<Self> {
        Ok(ManifestColumns {
            file: sheet.find_column(FILE_HEADINGS)?.unwrap_or_default(),
            label: sheet.find_column(LABEL_HEADINGS)?,
            patient: sheet.find_column(&get_patient_headings())?,
            mask: sheet.find_column(MASK_HEADINGS)?,
            frame: sheet.find_column(FRAME_HEADINGS)?,
            age: sheet.find_column(AGE_HEADINGS)?,
            lesion: BoxColumns::find(sheet)?,
            descriptors: DescriptorColumns::find(sheet)?,
        })
    }

    fn parse_sample(&self, sheet: &Sheet, row: &CsvRow) -> Result<Sample> {
        sheet.check_row_width(row)?;
        let get_value = |column: Option<usize>| row.get_value(column?);
        let normalize_path = |path: &str| path.replace('\\', "/");
        let file = row
            .get_value(self.file)
            .ok_or_else(|| engine_error!("manifest-no-file", line = row.line_number))?;
        Ok(Sample {
            file: normalize_path(file),
            label: normalize_label(get_value(self.label).unwrap_or_default()),
            patient: get_value(self.patient).map(str::to_owned),
            lesion: self.lesion.map_or(Ok(None), |columns| columns.read_box(sheet, row))?,
            mask: get_value(self.mask).map(normalize_path),
            descriptors: self.descriptors.read_terms(row),
            values: Vec::new(),
            frame: get_value(self.frame).map(|text| parse_frame(text, row)).transpose()?,
            age: get_value(self.age).map(|text| parse_age(text, row)).transpose()?,
        })
    }
}

fn parse_frame(text: &str, row: &CsvRow) -> Result<u32> {
    // pandas writes whole numbers as `3.0` in a column that has empty cells.
    let digits = text.strip_suffix(".0").unwrap_or(text);
    digits.parse().map_err(|_| engine_error!("manifest-bad-frame", line = row.line_number, value = text))
}

fn parse_age(text: &str, row: &CsvRow) -> Result<Age> {
    text.parse()
        .map_err(|cause: Error| engine_error!("manifest-bad-age", line = row.line_number, cause = cause))
}

impl BoxColumns {
    fn find(sheet: &Sheet) -> Result<Option<Self>> {
        // Beside corners, a width and a height are the image's own, so corners come first.
        let [left, top, right, bottom] = CORNER_HEADINGS.map(|headings| sheet.find_column(headings));
        if let [Some(left), Some(top), Some(right), Some(bottom)] = [left?, top?, right?, bottom?] {
            return Ok(Some(BoxColumns { indices: [left, top, right, bottom], are_corners: true }));
        }
        let [x, y, width, height] = BOX_HEADINGS.map(|headings| sheet.find_column(headings));
        match [x?, y?, width?, height?] {
            [Some(x), Some(y), Some(width), Some(height)] => {
                Ok(Some(BoxColumns { indices: [x, y, width, height], are_corners: false }))
            }
            // A width and height with no position are the image's own.
            [None, None, ..] => Ok(None),
            columns => {
                let missing_index = columns.iter().position(Option::is_none).unwrap_or_default();
                Err(engine_error!("manifest-no-column", column = BOX_HEADINGS[missing_index][0]))
            }
        }
    }

    fn read_box(self, sheet: &Sheet, row: &CsvRow) -> Result<Option<Rect>> {
        let [x, y, third, fourth] = self.indices.map(|column| sheet.parse_number(row, column));
        let format_cells = || self.indices.map(|column| row.get_cell(column)).join(", ");
        let lesion = match [x?, y?, third?, fourth?] {
            [None, None, None, None] | [Some(0.0), Some(0.0), Some(0.0), Some(0.0)] => return Ok(None),
            [Some(x), Some(y), Some(right), Some(bottom)] if self.are_corners => {
                Some(Rect { x, y, width: right - x, height: bottom - y })
            }
            [Some(x), Some(y), Some(width), Some(height)] => Some(Rect { x, y, width, height }),
            _ => None,
        };
        match lesion.filter(|lesion| lesion.width > 0.0 && lesion.height > 0.0) {
            Some(Rect { width, height, .. }) if width.min(height) < 1.0 || width.max(height) <= 1.0 => {
                Err(engine_error!("manifest-tiny-box", line = row.line_number, value = format_cells()))
            }
            Some(lesion) => Ok(Some(lesion)),
            None if self.are_corners => {
                Err(engine_error!("manifest-bad-corners", line = row.line_number, value = format_cells()))
            }
            None => Err(engine_error!("manifest-bad-box", line = row.line_number, value = format_cells())),
        }
    }
}
