//! A frame's metadata from its tags: the anatomy, the technique and the scale.

use dicom_core::Tag;
use dicom_dictionary_std::tags;
use dicom_encoding::text::{SpecificCharacterSet, TextCodec};
use sha2::{Digest, Sha256};

use super::age::{find_age, find_study_date};
use super::data_set::DataSet;
use super::frame_tags::FrameTags;
use super::regions::UltrasoundRegions;
use super::spacing::{find_aspect_ratio, find_spacing};
use super::technique::find_technique;
use super::view::find_mammogram_view;
use crate::Rect;
use crate::imaging::error::DecodeResult;
use crate::imaging::metadata::{CaseKeys, Identifier, ImageMetadata, Side};

const DESCRIPTION_TAGS: [Tag; 3] = [tags::SERIES_DESCRIPTION, tags::PROTOCOL_NAME, tags::STUDY_DESCRIPTION];
/// The breast in SNOMED CT and in the earlier SNOMED RT (PS3.16 CID 4013).
const BREAST_CODES: [&str; 2] = ["76752008", "T-04000"];

const IDENTIFYING_TAGS: [(&str, Tag); 9] = [
    ("PatientName", tags::PATIENT_NAME),
    ("PatientID", tags::PATIENT_ID),
    ("PatientBirthDate", tags::PATIENT_BIRTH_DATE),
    ("PatientSex", tags::PATIENT_SEX),
    ("StudyDate", tags::STUDY_DATE),
    ("AccessionNumber", tags::ACCESSION_NUMBER),
    ("InstitutionName", tags::INSTITUTION_NAME),
    ("ReferringPhysicianName", tags::REFERRING_PHYSICIAN_NAME),
    ("OperatorsName", tags::OPERATORS_NAME),
];

pub fn extract_metadata(
    frame: &FrameTags,
    size: (u32, u32),
    frame_count: u32,
) -> DecodeResult<ImageMetadata> {
    let file = frame.file;
    // With code extensions the last set named is the one beyond ASCII.
    let charset_code = file.get_code(tags::SPECIFIC_CHARACTER_SET).and_then(|sets| sets.rsplit('\\').next());
    let charset = charset_code.and_then(SpecificCharacterSet::from_code).unwrap_or_default();
    let decode_text = |data_set: &DataSet, tag| {
        Some(charset.decode(data_set.get_text(tag)?).ok()?.replace(char::is_control, " "))
    };

    let modality = file.get_code(tags::MODALITY);
    let anatomy = frame.find_group(tags::FRAME_ANATOMY_SEQUENCE)?;
    let anatomic_region = anatomy.parse_first_item(tags::ANATOMIC_REGION_SEQUENCE)?.and_then(|region| {
        let is_breast = region.get_code(tags::CODE_VALUE).is_some_and(|code| BREAST_CODES.contains(&code));
        if is_breast { Some("Breast".to_owned()) } else { decode_text(&region, tags::CODE_MEANING) }
    });
    let regions = UltrasoundRegions::parse(file, size)?;
    // Side-by-side panes at different depths have no one scale.
    let shared_spacing = regions.panes.first().and_then(|first| {
        first.spacing.filter(|_| regions.panes.iter().all(|pane| pane.spacing == first.spacing))
    });
    let has_pane_spacing = regions.panes.iter().any(|pane| pane.spacing.is_some());
    let get_identifier =
        |&(name, tag): &(&str, Tag)| Some(Identifier { name: name.into(), value: decode_text(file, tag)? });
    Ok(ImageMetadata {
        case_keys: get_case_keys(file, &anatomy),
        age: find_age(file),
        frame_rate: find_frame_rate(file),
        spacing: if has_pane_spacing { shared_spacing } else { find_spacing(frame)? },
        pixel_aspect_ratio: find_aspect_ratio(file),
        modality: modality.map(str::to_owned),
        body_parts: anatomic_region.into_iter().chain(decode_text(file, tags::BODY_PART_EXAMINED)).collect(),
        preset: file.get_code_at(tags::IMAGE_TYPE, 2).filter(|_| modality == Some("US")).map(str::to_owned),
        descriptions: DESCRIPTION_TAGS.iter().filter_map(|&tag| decode_text(file, tag)).collect(),
        transducer: file.get_code(tags::TRANSDUCER_TYPE).map(str::to_owned),
        technique: find_technique(file, &regions, frame_count)?,
        tissue: regions.panes.iter().map(|pane| pane.bounds).reduce(Rect::union),
        panes: regions.panes,
        unprocessed: file.get_code(tags::PRESENTATION_INTENT_TYPE) == Some("FOR PROCESSING"),
        identity: IDENTIFYING_TAGS.iter().filter_map(get_identifier).collect(),
        ..ImageMetadata::default()
    })
}

/// Frame Time is in milliseconds (C.7.6.5).
fn find_frame_rate(file: &DataSet) -> Option<f32> {
    let rates = [tags::CINE_RATE, tags::RECOMMENDED_DISPLAY_FRAME_RATE].map(|tag| file.get_decimal(tag, 0));
    let from_frame_time = file.get_decimal(tags::FRAME_TIME, 0).map(|milliseconds| 1000.0 / milliseconds);
    let rate = from_frame_time
        .into_iter()
        .chain(rates.into_iter().flatten())
        .find(|rate| rate.is_normal() && *rate > 0.0);
    rate.map(|rate| rate as f32)
}

/// `anatomy` is the frame's Frame Anatomy group, or else `file` again.
pub fn get_case_keys(file: &DataSet, anatomy: &DataSet) -> CaseKeys {
    let compute_hash = |bytes: &[u8]| hex::encode(&Sha256::digest(bytes)[..8]);
    // Anonymisers give many patients one id, so the name and the birth date count too.
    let [id, name, birth_date] = [tags::PATIENT_ID, tags::PATIENT_NAME, tags::PATIENT_BIRTH_DATE]
        .map(|tag| file.get_text(tag).unwrap_or_default());
    // Trailing name delimiters are optional (PS3.5 6.2.1).
    let name = &name[..name.iter().rposition(|&byte| byte != b'^').map_or(0, |last| last + 1)];
    let laterality = anatomy.get_code(tags::FRAME_LATERALITY).or(file.get_code(tags::IMAGE_LATERALITY));
    CaseKeys {
        patient: (!id.is_empty() || !name.is_empty()).then(|| compute_hash(&[id, name, birth_date].join(&0))),
        study: file.get_text(tags::STUDY_INSTANCE_UID).map(compute_hash),
        side: match laterality.or(file.get_code(tags::LATERALITY)) {
            Some("L") => Some(Side::Left),
            Some("R") => Some(Side::Right),
            _ => None,
        },
        view: find_mammogram_view(file),
        date: find_study_date(file),
    }
}
