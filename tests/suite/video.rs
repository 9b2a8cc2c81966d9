//! Video files on the command line. ffmpeg writes them here, and frame `n` has the grey level `8 n`.

use std::path::Path;
use std::process::Command;

use dicom_dictionary_std::{tags, uids};
use tempfile::tempdir;

use crate::bad_files::create_zip;
use crate::command::{run_cli, run_cli_json};
use crate::dicom_file::DataSet;

/// `options` end in the file's name.
fn write_video(directory: &Path, source_options: &str, options: &str) {
    let source = format!("color={source_options},format=rgb24,geq=r=8*N:g=8*N:b=8*N");
    let mut command = Command::new("ffmpeg");
    command
        .current_dir(directory)
        .args(["-loglevel", "error", "-f", "lavfi", "-i", &source])
        .args(options.split(' '));
    assert!(command.status().expect("ffmpeg is on the PATH").success());
}

#[test]
fn every_container_gives_the_same_frame() {
    let directory = tempdir().unwrap();
    let path = directory.path();
    for options in [
        "-pix_fmt yuv420p a.mp4",
        "a.mov",
        "-c:v libvpx-vp9 a.webm",
        "-c:v mjpeg -q:v 2 a.avi",
        "-c:v mpeg4 b.avi",
        "a.ts",
    ] {
        write_video(path, "size=64x48:rate=10:duration=3", options);
    }
    let stream = std::fs::read(path.join("a.ts")).unwrap();
    let (first, second) = stream.split_at(1000);
    let dicom = DataSet::new_image(64, 48, "YBR_PARTIAL_420", 8).with_text(tags::NUMBER_OF_FRAMES, "30");
    std::fs::write(
        path.join("a.dcm"),
        dicom.with_fragments(&[], &[first, second]).encode_file(uids::MPEG4HP41F),
    )
    .unwrap();
    for name in ["a.mp4", "a.mov", "a.webm", "a.avi", "b.avi", "a.dcm"] {
        let text = run_cli(path, &format!("inspect {name} --frame 21 --png frame.png")).unwrap();
        let level = image::open(path.join("frame.png")).unwrap().into_luma8()[(30, 20)][0];
        assert!(text.contains("21 of 30") && level.abs_diff(160) <= 3, "{name}: {level} {text}");
        assert!(run_cli(path, &format!("inspect {name} --frame 31")).unwrap_err().contains("no frame 31"));
    }
    std::fs::write(path.join("a.zip"), create_zip(&[("a.mp4", &std::fs::read(path.join("a.mp4")).unwrap())]))
        .unwrap();
    assert_eq!(run_cli_json(path, "diagnose a.zip")[0]["frame_count"], 30);
}

#[test]
fn a_truncated_or_oversized_video_gives_its_reason() {
    let directory = tempdir().unwrap();
    let path = directory.path();
    write_video(path, "size=16x16:rate=1:duration=320", "long.mp4");
    write_video(path, "size=16x16:rate=1:duration=1", "-vf scale=4200:2400 -preset ultrafast large.mp4");
    for (options, name) in [("-movflags faststart", "cut.mp4"), ("-c:v mjpeg", "cut.avi")] {
        write_video(path, "size=64x48:rate=10:duration=3", &format!("{options} {name}"));
        let bytes = std::fs::read(path.join(name)).unwrap();
        std::fs::write(path.join(name), &bytes[..bytes.len() - 300]).unwrap();
    }
    let lines = run_cli_json(path, "diagnose long.mp4 large.mp4 cut.mp4 cut.avi");
    let reasons = Vec::from_iter(lines.iter().map(|line| line["reason"].as_str().unwrap()));
    assert_eq!(reasons, ["limit-exceeded", "limit-exceeded", "damaged-file", "damaged-file"], "{lines:?}");
}

#[test]
fn only_motion_jpeg_opens_without_ffmpeg() {
    let directory = tempdir().unwrap();
    for (options, name, expected) in
        [("-c:v libx264", "a.mp4", "needs ffmpeg"), ("-c:v mjpeg", "a.avi", "1 of 10")]
    {
        write_video(directory.path(), "size=64x48:rate=10:duration=1", &format!("{options} {name}"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_agatha"));
        let output =
            command.current_dir(&directory).env("PATH", "").args(["inspect", name]).output().unwrap();
        assert!(
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap().contains(expected),
            "{name}"
        );
    }
}
