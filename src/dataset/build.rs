//! Building a [`Dataset`] from sources: checking each sample, mapping its label and grouping it.

use std::collections::BTreeSet;

use super::grouping::{assign_groups, find_conflicts};
use super::label_mapping::{LabelMapping, is_unlabelled};
use super::normal_boxes::NormalBoxSampler;
use super::readers::table::find_column_indices;
use super::table_outliers::describe_outliers;
use super::{Dataset, Example, Sample, SampleSummary, Source};
use crate::labels::{Class, ClassKind};
use crate::recipe::Recipe;
use crate::{Error, Result};

pub struct DatasetOptions<'a> {
    pub recipe: &'a Recipe,
    /// The labels that the user declared to be cancer.
    pub cancer_labels: &'a [String],
    /// Indices of the samples that the user excluded. They are counted as unusable.
    pub excluded_samples: &'a [usize],
    /// A trained model's classes, to which the labels are mapped. `None` infers classes from the labels.
    pub model_classes: Option<&'a [Class]>,
}

struct ListedSample {
    source_index: usize,
    sample: Sample,
}

/// `image_summaries` has one entry for each image of `sources`, in order.
pub fn build_dataset(
    sources: Vec<Source>,
    image_summaries: Vec<Result<SampleSummary>>,
    options: &DatasetOptions,
) -> Result<Dataset> {
    let mut dataset = Dataset {
        source_names: Vec::new(),
        columns: select_columns(&sources, options.recipe)?,
        classes: Vec::new(),
        examples: Vec::new(),
        unlabelled: Vec::new(),
        conflicting: Vec::new(),
        unusable: Vec::new(),
        notes: Vec::new(),
    };
    let mut summaries = image_summaries;
    for table in sources.iter().filter(|source| !source.columns.is_empty()) {
        summaries.extend(SampleSummary::from_table(table).map(Ok));
    }
    for &sample_index in options.excluded_samples {
        if let Some(summary) = summaries.get_mut(sample_index) {
            *summary = Err(engine_error!("dataset-excluded-by-user"));
        }
    }
    let samples = add_sources(&mut dataset, sources)?;
    let usable_summaries = add_examples(&mut dataset, &samples, summaries, options)?;
    dataset.notes.extend(assign_groups(&mut dataset.examples, &usable_summaries));
    separate_unlabelled(&mut dataset, options);

    let mut has_conflict = find_conflicts(&dataset.examples).into_iter();
    dataset.conflicting = dataset.examples.extract_if(.., |_| has_conflict.next() == Some(true)).collect();
    dataset.notes.extend(describe_outliers(&dataset));
    Ok(dataset)
}

/// Returns the recipe's columns or else the first table's, or none for images.
fn select_columns(sources: &[Source], recipe: &Recipe) -> Result<Vec<String>> {
    let tables: Vec<&Source> = sources.iter().filter(|source| !source.columns.is_empty()).collect();
    match tables[..] {
        [] => Ok(Vec::new()),
        _ if tables.len() < sources.len() => Err(engine_error!("dataset-mixed")),
        [first, ..] if recipe.columns.is_empty() => Ok(first.columns.clone()),
        _ => Ok(recipe.columns.clone()),
    }
}

/// Records each source's name, errors and notes. Returns the samples, with their values in the dataset's columns.
fn add_sources(dataset: &mut Dataset, sources: Vec<Source>) -> Result<Vec<ListedSample>> {
    let mut samples = Vec::new();
    for (source_index, source) in sources.into_iter().enumerate() {
        let column_indices = find_column_indices(&dataset.columns, &source.columns)
            .map_err(|cause| cause.in_file(&source.name))?;
        for sample in source.samples {
            let values = column_indices.iter().map(|&column| sample.values[column]).collect();
            samples.push(ListedSample { source_index, sample: Sample { values, ..sample } });
        }
        for cause in source.row_errors {
            dataset.unusable.push((None, Error(cause).in_file(&source.name).0));
        }
        dataset.notes.extend(source.notes);
        let is_name_taken = dataset.source_names.contains(&source.name);
        dataset.source_names.push(if is_name_taken {
            format!("{} ({})", source.name, source_index + 1)
        } else {
            source.name
        });
    }
    Ok(samples)
}

/// Sets the classes and the examples, and records the unusable samples. Returns each example's summary. An
/// unlabelled example gets a `class_index` one past the last class.
fn add_examples(
    dataset: &mut Dataset,
    samples: &[ListedSample],
    summaries: Vec<Result<SampleSummary>>,
    options: &DatasetOptions,
) -> Result<Vec<SampleSummary>> {
    let mapping = LabelMapping::new(options.recipe, options.cancer_labels);
    let mut labels = BTreeSet::new();
    for (ListedSample { sample, .. }, summary) in samples.iter().zip(&summaries) {
        if options.model_classes.is_none() && summary.is_ok() && !is_unlabelled(&sample.label) {
            labels.insert(sample.label.as_str());
        }
    }
    let inferred_classes = mapping.infer_classes(&labels)?;
    let find_class = |label: &str| match options.model_classes {
        _ if is_unlabelled(label) => Ok(None),
        Some(model_classes) => mapping.find_model_class(model_classes, label).map(Some),
        None => Ok(Some(inferred_classes[label].clone())),
    };

    let readable = samples
        .iter()
        .zip(&summaries)
        .filter_map(|(listed, summary)| Some((&listed.sample, summary.as_ref().ok()?)));
    let normal_boxes = NormalBoxSampler::new(readable);

    let (mut example_classes, mut usable_summaries) = (Vec::new(), Vec::new());
    for (sample_index, (&ListedSample { source_index, ref sample }, summary)) in
        samples.iter().zip(summaries).enumerate()
    {
        let result = summary.and_then(|summary| {
            let class = find_class(&sample.label)?;
            let class_kind = class.as_ref().map_or(ClassKind::Unspecified, |class| class.kind);
            let example = Example::new(sample, &summary, class_kind, options.recipe, &normal_boxes)?;
            dataset.examples.push(Example { sample_index, source_index, ..example });
            example_classes.push(class);
            usable_summaries.push(summary);
            Ok(())
        });
        if let Err(cause) = result {
            dataset.unusable.push((Some(sample_index), cause.in_file(&sample.file).0));
        }
    }

    let classes: BTreeSet<&Class> =
        example_classes.iter().flatten().chain(options.model_classes.unwrap_or_default()).collect();
    dataset.classes = classes.into_iter().cloned().collect();
    for (example, class) in dataset.examples.iter_mut().zip(&example_classes) {
        let class_index = class.as_ref().and_then(|class| dataset.classes.binary_search(class).ok());
        example.class_index = class_index.unwrap_or(dataset.classes.len());
    }
    Ok(usable_summaries)
}

/// Takes the unlabelled examples out of `examples`, and keeps them only if the classifier can train on them.
fn separate_unlabelled(dataset: &mut Dataset, options: &DatasetOptions) {
    let class_count = dataset.classes.len();
    let unlabelled: Vec<Example> =
        dataset.examples.extract_if(.., |example| example.class_index == class_count).collect();
    if unlabelled.is_empty() {
        return;
    }
    if options.model_classes.is_none() && options.recipe.classifier.is_semi_supervised() {
        dataset.notes.push(message!("audit-unlabelled", count = unlabelled.len()));
        dataset.unlabelled = unlabelled;
    } else {
        dataset.notes.push(message!("audit-unlabelled-unused", count = unlabelled.len()));
    }
}
