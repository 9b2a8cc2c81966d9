//! `agatha inspect`: what was decoded from a file.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::ImageFormat;

use super::media::MediaFile;
use super::output::{check_not_input, write_file};
use super::terminal::print_line;
use crate::imaging::{Image, Pane, Side};
use crate::transform::filters::Filter;
use crate::{Message, Rect, Result};

#[derive(clap::Args)]
pub struct InspectCommand {
    /// A DICOM, PNG, JPEG, TIFF, BMP, WebP or PGM file, or a video.
    file: PathBuf,
    /// Save the image as displayed, at full size.
    #[arg(long = "png", value_name = "OUT")]
    output_path: Option<PathBuf>,
    /// The frame of a clip or page of a TIFF, counted from 1.
    #[arg(long = "frame", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    frame_number: u32,
    /// Apply a filter first, written as in a recipe: levels, or '{ median = 3 }'. It may be repeated.
    #[arg(long = "filter", value_name = "FILTER", value_parser = parse_filter)]
    filters: Vec<Filter>,
}

fn parse_filter(text: &str) -> Result<Filter> {
    let value = text.parse().unwrap_or_else(|_| toml::Value::from(text));
    let filter: Filter =
        value.try_into().map_err(|cause| engine_error!("inspect-filter", cause = cause.to_string()))?;
    filter.validate()?;
    Ok(filter)
}

impl InspectCommand {
    pub fn run(self) -> Result<()> {
        let image = MediaFile::open(&self.file).and_then(|file| file.read_frame(self.frame_number - 1));
        let mut image = image.map_err(|cause| cause.in_file(self.file.display()))?;
        for filter in &self.filters {
            filter.apply(&mut image.pixels);
        }
        if let Some(path) = &self.output_path {
            check_not_input(path, [&self.file])?;
            save_png(&image, path)?;
        }
        print_line(Message::join(describe_image(&image, self.frame_number), "\n"))
    }
}

fn save_png(image: &Image, path: &Path) -> Result<()> {
    let mut png = Cursor::new(Vec::new());
    let result = image.pixels.write_to(&mut png, ImageFormat::Png);
    result.map_err(|cause| {
        engine_error!("inspect-save-failed", cause = cause.to_string()).in_file(path.display())
    })?;
    write_file(path, png.get_ref())
}

/// Identifying tags are counted but not printed, since terminals are logged and shared.
fn describe_image(Image { pixels, metadata }: &Image, frame_number: u32) -> Vec<Message> {
    let mut lines = vec![message!("inspect-format", format = metadata.format)];
    lines
        .extend(metadata.encoding.as_ref().map(|encoding| message!("inspect-encoding", encoding = encoding)));
    lines.push(message!("inspect-size", width = pixels.width(), height = pixels.height()));
    lines.push(message!("inspect-frame", frame = frame_number, frames = metadata.frame_count));
    lines.extend(metadata.spacing.map(describe_spacing));
    lines
        .extend(metadata.modality.as_ref().map(|modality| message!("inspect-modality", modality = modality)));
    let examined = Vec::from_iter(metadata.list_examined().cloned());
    lines
        .extend((!examined.is_empty()).then(|| message!("inspect-examined", examined = examined.join("; "))));
    lines.extend(metadata.case_keys.side.map(|side| match side {
        Side::Left => message!("inspect-left"),
        Side::Right => message!("inspect-right"),
    }));
    lines.extend(
        metadata
            .transducer
            .as_ref()
            .map(|transducer| message!("inspect-transducer", transducer = transducer)),
    );
    lines.extend(
        metadata.technique.map(|technique| message!("inspect-technique", technique = technique.get_name())),
    );
    lines.extend(metadata.unprocessed.then(|| message!("inspect-unprocessed")));
    lines.extend(
        (!metadata.identity.is_empty())
            .then(|| message!("inspect-identity", count = metadata.identity.len())),
    );
    for &Pane { bounds: Rect { x, y, width, height }, spacing } in &metadata.panes {
        lines.push(message!("inspect-tissue", x = x, y = y, width = width, height = height));
        // A pane's own spacing is listed only where the panes share none.
        lines.extend(spacing.filter(|_| metadata.spacing.is_none()).map(describe_spacing));
    }
    lines
}

fn describe_spacing([x_spacing, y_spacing]: [f32; 2]) -> Message {
    message!("inspect-spacing", x_spacing = format!("{x_spacing:.4}"), y_spacing = format!("{y_spacing:.4}"))
}
