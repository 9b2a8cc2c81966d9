//! Transfer syntaxes (PS3.5 section 10), and the codec that each one implies.

use dicom_dictionary_std::uids;
use dicom_encoding::TransferSyntaxIndex;
use dicom_transfer_syntax_registry::TransferSyntaxRegistry;

/// Retired from the standard, but still in archives.
pub const EXPLICIT_VR_BIG_ENDIAN: &str = "1.2.840.10008.1.2.2";
/// A number follows this in the UIDs of the JPEG family.
const JPEG_FAMILY_PREFIX: &str = "1.2.840.10008.1.2.4.";

/// How the fragments of encapsulated pixel data are coded.
#[derive(Clone, Copy)]
pub enum Codec {
    Uncompressed,
    RunLength,
    /// Including lossless JPEG and JPEG-LS.
    Jpeg,
    Jpeg2000,
}

/// Whether the frames are stored uncompressed and end to end.
pub fn is_native(uid: &str) -> bool {
    matches!(
        uid,
        uids::IMPLICIT_VR_LITTLE_ENDIAN
            | uids::EXPLICIT_VR_LITTLE_ENDIAN
            | uids::DEFLATED_EXPLICIT_VR_LITTLE_ENDIAN
            | EXPLICIT_VR_BIG_ENDIAN
    )
}

/// Whether the fragments hold one MPEG-2, H.264 or HEVC stream for all the frames (PS3.5 8.2.5 to 8.2.11).
pub fn is_video(uid: &str) -> bool {
    let number = uid.strip_prefix(JPEG_FAMILY_PREFIX).map(|suffix| suffix.trim_end_matches(".1"));
    matches!(number.map(str::parse), Some(Ok(100..=108u8)))
}

/// Returns `None` for a native, a video or an unsupported syntax.
pub fn find_codec(uid: &str) -> Option<Codec> {
    match uid {
        uids::ENCAPSULATED_UNCOMPRESSED_EXPLICIT_VR_LITTLE_ENDIAN => Some(Codec::Uncompressed),
        uids::RLE_LOSSLESS => Some(Codec::RunLength),
        _ => match uid.strip_prefix(JPEG_FAMILY_PREFIX)?.parse::<u8>().ok()? {
            50..=70 | 80 | 81 => Some(Codec::Jpeg),
            90 | 91 | 201..=203 => Some(Codec::Jpeg2000),
            _ => None,
        },
    }
}

/// Returns the standard's name for `uid`, or `uid` itself if it is unknown.
pub fn get_syntax_name(uid: &str) -> &str {
    TransferSyntaxRegistry.get(uid).map_or(uid, |syntax| syntax.name())
}
