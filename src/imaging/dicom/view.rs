//! The projection of a mammogram.

use dicom_dictionary_std::tags;

use super::data_set::DataSet;
use crate::imaging::metadata::MammogramView;

/// By View Position, by SNOMED CT code and by the earlier SNOMED RT code (PS3.16 CID 4014).
const VIEW_CODES: [([&str; 3], MammogramView); 2] = [
    (["CC", "399162004", "R-10242"], MammogramView::Craniocaudal),
    (["MLO", "399368009", "R-10226"], MammogramView::MediolateralOblique),
];

/// Returns `None` for any but the two standard views. The coded view decides before View Position.
pub fn find_mammogram_view(file: &DataSet) -> Option<MammogramView> {
    let coded_view = file.parse_first_item(tags::VIEW_CODE_SEQUENCE).ok().flatten();
    let code = coded_view.as_ref().and_then(|view| view.get_code(tags::CODE_VALUE));
    let code = code.or(file.get_code(tags::VIEW_POSITION))?;
    VIEW_CODES.into_iter().find_map(|(codes, view)| codes.contains(&code).then_some(view))
}
