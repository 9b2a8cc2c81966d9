//! A manifest's optional columns of BI-RADS descriptors.

use super::csv::{CsvRow, Sheet};
use crate::Result;
use crate::descriptors::{Descriptor, DescriptorTerm};

/// The column index of each descriptor that the manifest has.
pub(super) struct DescriptorColumns(Vec<(Descriptor, usize)>);

fn get_headings(descriptor: Descriptor) -> &'static [&'static str] {
    match descriptor {
        Descriptor::Shape => &["shape"],
        Descriptor::Orientation => &["orientation"],
        Descriptor::Margin => &["margin", "margins"],
        Descriptor::EchoPattern => &["echogenicity", "echopattern"],
        Descriptor::PosteriorFeatures => &["posteriorfeatures", "posterior"],
    }
}

impl DescriptorColumns {
    pub fn find(sheet: &Sheet) -> Result<Self> {
        let mut columns = Vec::new();
        for descriptor in Descriptor::ALL {
            columns.extend(sheet.find_column(get_headings(descriptor))?.map(|column| (descriptor, column)));
        }
        Ok(DescriptorColumns(columns))
    }

    /// A cell outside the lexicon counts as empty, since these headings have other meanings too.
    pub fn read_terms(&self, row: &CsvRow) -> Vec<DescriptorTerm> {
        let read_term =
            |&(descriptor, column): &(Descriptor, usize)| descriptor.parse_term(row.get_value(column)?);
        self.0.iter().filter_map(read_term).collect()
    }
}
