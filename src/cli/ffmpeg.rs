//! Video decoding by the `ffmpeg` program on the PATH.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, RgbImage};

use crate::imaging::limits::{MAX_FRAMES, MAX_VIDEO_SECONDS};
use crate::imaging::{ClipInfo, ExternalStream};
use crate::{Error, Result};

/// A playlist could name other files or a URL, so only these demuxers may run.
const DEMUXERS: &str = "mov,matroska,avi,mpegts,mpeg,mpegvideo,h264,hevc";
/// Makes the pixels square, as a player does.
const SCALE_FILTER: &str = "scale='max(iw,iw*sar)':'max(ih,ih/sar)'";
/// ffmpeg limits the depth of an expression, so a long sum is written in groups of this many terms.
const TERMS_PER_GROUP: usize = 32;
/// The flag of a packet that an edit list hides.
const DISCARD_FLAG: u32 = 4;

pub struct FfmpegDecoder {
    input: OsString,
    stream: ExternalStream,
    pub clip: ClipInfo,
    run: RefCell<Option<DecodingRun>>,
}

/// A process that writes some frames as Netpbm images.
struct DecodingRun {
    process: Child,
    output: BufReader<ChildStdout>,
    /// Ascending.
    pending_indices: VecDeque<u32>,
}

impl FfmpegDecoder {
    /// `path` holds the bytes of `stream`. Its packets are counted, and none is decoded.
    pub fn open(path: &Path, stream: ExternalStream) -> Result<Self> {
        let input = OsString::from_iter(["file:".as_ref(), path.as_os_str()]);
        let listing = create_command(&input)
            .args(["-t", &(MAX_VIDEO_SECONDS + 2).to_string(), "-frames:v", &(MAX_FRAMES + 1).to_string()])
            .args(["-codec", "copy", "-f", "framecrc", "-"])
            .output()
            .map_err(describe_spawn_error)?;
        // ffmpeg only logs that a file is cut short.
        let packets = parse_packet_listing(&String::from_utf8_lossy(&listing.stdout))
            .filter(|_| listing.status.success() && listing.stderr.is_empty())
            .ok_or_else(|| stream.create_damage_error())?;
        let clip = stream.check_limits(packets.frame_count, packets.seconds, packets.size)?;
        Ok(FfmpegDecoder { input, stream, clip, run: RefCell::default() })
    }

    /// Starts decoding the ascending `frame_indices`.
    pub fn schedule_frames(&self, frame_indices: &[u32]) -> Result<()> {
        let format_group = |indices: &[u32]| {
            format!("({})", Vec::from_iter(indices.iter().map(|index| format!("eq(n,{index})"))).join("+"))
        };
        let selection = Vec::from_iter(frame_indices.chunks(TERMS_PER_GROUP).map(format_group)).join("+");
        let mut process = create_command(&self.input)
            .args(["-vf", &format!("select='{selection}',{SCALE_FILTER}"), "-fps_mode", "passthrough"])
            .args(["-frames:v", &frame_indices.len().to_string()])
            .args(["-pix_fmt", "rgb24", "-codec", "ppm", "-f", "image2pipe", "-"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(describe_spawn_error)?;
        let output = BufReader::new(process.stdout.take().expect("stdout is piped"));
        self.run.replace(Some(DecodingRun {
            process,
            output,
            pending_indices: frame_indices.to_vec().into(),
        }));
        Ok(())
    }

    pub fn read_frame(&self, frame_index: u32) -> Result<RgbImage> {
        self.clip.check_frame_index(frame_index)?;
        if !self.run.borrow().as_ref().is_some_and(|run| run.pending_indices.contains(&frame_index)) {
            self.schedule_frames(&[frame_index])?;
        }
        let mut run = self.run.borrow_mut();
        let run = run.as_mut().expect("the frame is scheduled");
        loop {
            let decoded = PnmDecoder::new(&mut run.output).and_then(DynamicImage::from_decoder);
            if run.pending_indices.pop_front() == Some(frame_index) {
                return decoded
                    .map(DynamicImage::into_rgb8)
                    .map_err(|_| self.create_decoding_error(frame_index));
            }
        }
    }

    fn create_decoding_error(&self, frame_index: u32) -> Error {
        if frame_index == 0 {
            engine_error!("codec-ffmpeg-failed")
        } else {
            self.stream.create_damage_error()
        }
    }
}

impl Drop for DecodingRun {
    fn drop(&mut self) {
        // It has usually ended by itself.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// With `-xerror`, ffmpeg stops at a damaged frame and does not conceal it.
fn create_command(input: &OsString) -> Command {
    let mut command = Command::new("ffmpeg");
    command.args([
        "-nostdin",
        "-loglevel",
        "error",
        "-xerror",
        "-protocol_whitelist",
        "file",
        "-format_whitelist",
        DEMUXERS,
    ]);
    command.arg("-i").arg(input).args(["-map", "0:V:0"]).stdin(Stdio::null());
    command
}

fn describe_spawn_error(cause: io::Error) -> Error {
    engine_error!("codec-no-ffmpeg", cause = cause)
}

struct PacketListing {
    frame_count: u32,
    seconds: f32,
    size: (u32, u32),
}

/// Parses the output of the `framecrc` muxer. A packet's line has its stream, decoding time, presentation time,
/// duration, size, checksum and flags.
fn parse_packet_listing(text: &str) -> Option<PacketListing> {
    let find_header = |prefix: &str, separator: char| {
        let (first, second) =
            text.lines().find_map(|line| line.strip_prefix(prefix))?.split_once(separator)?;
        first.parse::<u32>().ok().zip(second.parse::<u32>().ok())
    };
    let (numerator, denominator) = find_header("#tb 0: ", '/')?;
    let (mut frame_count, mut start, mut end) = (0, f64::MAX, f64::MIN);
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split(',').map(str::trim).collect();
        let flags = fields.iter().find_map(|field| u32::from_str_radix(field.strip_prefix("F=0x")?, 16).ok());
        if flags.unwrap_or(0) & DISCARD_FLAG == 0 {
            let (time, duration): (f64, f64) = (fields.get(1)?.parse().ok()?, fields.get(3)?.parse().ok()?);
            (frame_count, start, end) = (frame_count + 1, start.min(time), end.max(time + duration));
        }
    }
    let seconds = (end - start) * f64::from(numerator) / f64::from(denominator);
    Some(PacketListing { frame_count, seconds: seconds as f32, size: find_header("#dimensions 0: ", 'x')? })
}
