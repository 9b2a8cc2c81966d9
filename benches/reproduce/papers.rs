//! The result that each paper reports, with its metric and dataset. `docs/recipes.md` cites the papers.

use agatha::metrics::{Estimate, Metric, PerClassMetrics};

pub struct PaperResult {
    pub recipe: &'static str,
    pub dataset: PublicDataset,
    pub metric: PaperMetric,
    /// `None` if the paper reports no result for this dataset.
    pub percent: Option<f32>,
}

#[derive(Clone, Copy)]
pub struct PublicDataset {
    pub name: &'static str,
    /// Relative to `AGATHA_DATA`.
    pub path: &'static str,
    /// Only files whose name contains this are used.
    pub file_filter: &'static str,
    /// The baseline that the paper's pipeline is compared with.
    pub shipped_recipe: &'static str,
}

#[derive(Clone, Copy)]
pub enum PaperMetric {
    Accuracy,
    BalancedAccuracy,
    /// The accuracy of the malignant class against the rest.
    MalignantVsRest,
    /// The mean of the one-vs-rest accuracies of all classes.
    MeanOneVsRest,
}

const BUSI: PublicDataset = PublicDataset {
    name: "BUSI lesions",
    path: "busi",
    file_filter: "",
    shipped_recipe: "ultrasound-frozen",
};
const WDBC: PublicDataset =
    PublicDataset { name: "WDBC", path: "wdbc/wdbc.csv", file_filter: "", shipped_recipe: "table" };
const MIAS: PublicDataset =
    PublicDataset { name: "MIAS regions", path: "mias", file_filter: "", shipped_recipe: "mammography" };
const BREAKHIS: PublicDataset = PublicDataset {
    name: "BreakHis 100x",
    path: "breakhis",
    file_filter: "-100-",
    shipped_recipe: "histology",
};
const IDC: PublicDataset = PublicDataset { name: "IDC", path: "idc", file_filter: "", shipped_recipe: "idc" };

pub const PAPER_RESULTS: [PaperResult; 8] = {
    use PaperMetric::*;
    [
        PaperResult { recipe: "wavelet-network", dataset: BUSI, metric: Accuracy, percent: Some(98.0) },
        PaperResult { recipe: "resnet-elm", dataset: WDBC, metric: Accuracy, percent: Some(98.68) },
        PaperResult { recipe: "resnet-elm", dataset: MIAS, metric: MalignantVsRest, percent: Some(98.45) },
        PaperResult { recipe: "resnet-elm", dataset: BREAKHIS, metric: Accuracy, percent: None },
        PaperResult { recipe: "squeezenet-dbn", dataset: BREAKHIS, metric: Accuracy, percent: Some(96.4) },
        PaperResult { recipe: "inception-dhdae", dataset: MIAS, metric: MeanOneVsRest, percent: Some(99.38) },
        PaperResult {
            recipe: "seresnet-bilstm",
            dataset: BREAKHIS,
            metric: BalancedAccuracy,
            percent: Some(98.72),
        },
        PaperResult {
            recipe: "seresnet-bilstm",
            dataset: IDC,
            metric: BalancedAccuracy,
            percent: Some(98.72),
        },
    ]
};

impl PaperMetric {
    pub fn get_name(self) -> &'static str {
        match self {
            PaperMetric::Accuracy => "Accuracy",
            PaperMetric::BalancedAccuracy => "Balanced accuracy",
            PaperMetric::MalignantVsRest => "Accuracy, malignant against rest",
            PaperMetric::MeanOneVsRest => "Accuracy, mean of each against rest",
        }
    }

    pub fn compute_estimate(self, PerClassMetrics { classes, average, .. }: &PerClassMetrics) -> Estimate {
        match self {
            PaperMetric::Accuracy => average[&Metric::Accuracy],
            PaperMetric::BalancedAccuracy => average[&Metric::Sensitivity],
            PaperMetric::MalignantVsRest => {
                let malignant = classes.iter().find(|class| class.label == "malignant");
                malignant.expect("the dataset has a malignant class").metrics[&Metric::Accuracy]
            }
            PaperMetric::MeanOneVsRest => {
                // A misclassification is a one-vs-rest error for exactly two classes.
                let Estimate { value, low, high } = average[&Metric::Accuracy];
                let [value, low, high] =
                    [value, low, high].map(|accuracy| 1.0 - 2.0 * (1.0 - accuracy) / classes.len() as f32);
                Estimate { value, low, high }
            }
        }
    }
}
