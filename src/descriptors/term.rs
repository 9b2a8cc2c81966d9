//! The BI-RADS ultrasound lexicon for a mass, and its spellings in manifests.

use serde::{Deserialize, Serialize};

use crate::Message;

/// The serialized names are public JSON codes, and keys in model and project files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Descriptor {
    Shape,
    Orientation,
    Margin,
    EchoPattern,
    PosteriorFeatures,
}

/// A value of one [`Descriptor`]. Oval and round are merged, and so are the margins that are not circumscribed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DescriptorTerm {
    OvalOrRound,
    Irregular,
    Parallel,
    NotParallel,
    Circumscribed,
    NotCircumscribed,
    Anechoic,
    Hypoechoic,
    Isoechoic,
    Hyperechoic,
    Heterogeneous,
    ComplexCysticAndSolid,
    NoPosteriorFeatures,
    Enhancement,
    Shadowing,
    CombinedPattern,
}

impl Descriptor {
    /// In the order of a BI-RADS report.
    pub const ALL: [Self; 5] =
        [Self::Shape, Self::Orientation, Self::Margin, Self::EchoPattern, Self::PosteriorFeatures];

    /// Returns the term that a manifest's `cell` names, or `None` if it is not in the lexicon.
    pub fn parse_term(self, cell: &str) -> Option<DescriptorTerm> {
        use DescriptorTerm::*;
        let text: String =
            cell.to_lowercase().chars().filter(|character| character.is_alphabetic()).collect();
        let has_any = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
        let starts_with_any = |parts: &[&str]| parts.iter().any(|part| text.starts_with(part));
        Some(match self {
            Self::Shape if starts_with_any(&["irregular"]) => Irregular,
            Self::Shape if starts_with_any(&["oval", "ovoid", "round"]) => OvalOrRound,
            Self::Orientation if starts_with_any(&NOT_PARALLEL_PREFIXES) => NotParallel,
            Self::Orientation if starts_with_any(&["parallel", "horizontal", "wider"]) => Parallel,
            Self::Margin if has_any(&NOT_CIRCUMSCRIBED_PARTS) => NotCircumscribed,
            Self::Margin if starts_with_any(&["circumscribed", "wellcircumscribed", "welldefined"]) => {
                Circumscribed
            }
            // A complex mass may be listed with the echo pattern of a component.
            Self::EchoPattern if has_any(&["complex"]) || (has_any(&["cystic"]) && has_any(&["solid"])) => {
                ComplexCysticAndSolid
            }
            Self::EchoPattern if has_any(&["heterogen"]) => Heterogeneous,
            Self::EchoPattern if starts_with_any(&["anecho"]) => Anechoic,
            Self::EchoPattern if has_any(&["hypoecho"]) => Hypoechoic,
            Self::EchoPattern if has_any(&["isoecho"]) => Isoechoic,
            Self::EchoPattern if has_any(&["hyperecho"]) => Hyperechoic,
            Self::PosteriorFeatures if starts_with_any(&["no", "absent"]) && !has_any(&["not"]) => {
                NoPosteriorFeatures
            }
            Self::PosteriorFeatures => match (has_any(&["enhance"]), has_any(&["shadow"])) {
                _ if has_any(&["combined", "mixed"]) => CombinedPattern,
                (true, true) => CombinedPattern,
                (true, false) => Enhancement,
                (false, true) => Shadowing,
                (false, false) => return None,
            },
            _ => return None,
        })
    }

    /// Returns the one of `terms` that is a value of this descriptor.
    pub fn find_term(self, terms: &[DescriptorTerm]) -> Option<DescriptorTerm> {
        terms.iter().copied().find(|term| term.get_descriptor() == self)
    }

    pub fn get_name(self) -> Message {
        match self {
            Self::Shape => message!("descriptor-shape"),
            Self::Orientation => message!("descriptor-orientation"),
            Self::Margin => message!("descriptor-margin"),
            Self::EchoPattern => message!("descriptor-echo-pattern"),
            Self::PosteriorFeatures => message!("descriptor-posterior-features"),
        }
    }
}

const NOT_PARALLEL_PREFIXES: [&str; 5] = ["notparallel", "nonparallel", "antiparallel", "vertical", "taller"];
const NOT_CIRCUMSCRIBED_PARTS: [&str; 8] = [
    "notcircumscribed",
    "noncircumscribed",
    "uncircumscribed",
    "indistinct",
    "illdefined",
    "angular",
    "microlobulated",
    "spiculated",
];

impl DescriptorTerm {
    pub fn get_descriptor(self) -> Descriptor {
        use DescriptorTerm::*;
        match self {
            OvalOrRound | Irregular => Descriptor::Shape,
            Parallel | NotParallel => Descriptor::Orientation,
            Circumscribed | NotCircumscribed => Descriptor::Margin,
            Anechoic | Hypoechoic | Isoechoic | Hyperechoic | Heterogeneous | ComplexCysticAndSolid => {
                Descriptor::EchoPattern
            }
            NoPosteriorFeatures | Enhancement | Shadowing | CombinedPattern => Descriptor::PosteriorFeatures,
        }
    }

    pub fn get_name(self) -> Message {
        match self {
            Self::OvalOrRound => message!("term-oval-or-round"),
            Self::Irregular => message!("term-irregular"),
            Self::Parallel => message!("term-parallel"),
            Self::NotParallel => message!("term-not-parallel"),
            Self::Circumscribed => message!("term-circumscribed"),
            Self::NotCircumscribed => message!("term-not-circumscribed"),
            Self::Anechoic => message!("term-anechoic"),
            Self::Hypoechoic => message!("term-hypoechoic"),
            Self::Isoechoic => message!("term-isoechoic"),
            Self::Hyperechoic => message!("term-hyperechoic"),
            Self::Heterogeneous => message!("term-heterogeneous"),
            Self::ComplexCysticAndSolid => message!("term-complex-cystic-and-solid"),
            Self::NoPosteriorFeatures => message!("term-no-posterior-features"),
            Self::Enhancement => message!("term-enhancement"),
            Self::Shadowing => message!("term-shadowing"),
            Self::CombinedPattern => message!("term-combined-pattern"),
        }
    }
}

#[test]
fn terms_are_parsed_from_common_spellings() {
    use Descriptor::*;
    use DescriptorTerm::*;
    for (descriptor, cell, expected) in [
        (Shape, "Round", Some(OvalOrRound)),
        (Shape, "oval", Some(OvalOrRound)),
        (Shape, "IRREGULAR", Some(Irregular)),
        (Shape, "512x512", None),
        (Orientation, "parallel", Some(Parallel)),
        (Orientation, "Non-parallel", Some(NotParallel)),
        (Orientation, "taller than wide", Some(NotParallel)),
        (Orientation, "radial", None),
        (Margin, "circumscribed", Some(Circumscribed)),
        (Margin, "not circumscribed - angular&indistinct", Some(NotCircumscribed)),
        (Margin, "not_circumscribed", Some(NotCircumscribed)),
        (Margin, "circumscribed, partly indistinct", Some(NotCircumscribed)),
        (Margin, "not applicable", None),
        (EchoPattern, "complex cystic/solid", Some(ComplexCysticAndSolid)),
        (EchoPattern, "hypoechoic, solid and cystic", Some(ComplexCysticAndSolid)),
        (EchoPattern, "markedly hypoechoic", Some(Hypoechoic)),
        (EchoPattern, "hyper-echoic", Some(Hyperechoic)),
        (EchoPattern, "anechoic", Some(Anechoic)),
        (EchoPattern, "irregular", None),
        (PosteriorFeatures, "no", Some(NoPosteriorFeatures)),
        (PosteriorFeatures, "No posterior features", Some(NoPosteriorFeatures)),
        (PosteriorFeatures, "not available", None),
        (PosteriorFeatures, "posterior shadowing", Some(Shadowing)),
        (PosteriorFeatures, "enhancement", Some(Enhancement)),
        (PosteriorFeatures, "combined", Some(CombinedPattern)),
        (PosteriorFeatures, "", None),
    ] {
        assert_eq!(descriptor.parse_term(cell), expected, "{descriptor:?} {cell}");
        assert!(expected.is_none_or(|term| term.get_descriptor() == descriptor), "{cell}");
    }
}
