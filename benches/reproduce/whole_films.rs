//! Reads whole mammograms in tiles, with models that learned to tell a lesion's box from a box of normal tissue.

use agatha::Rect;
use agatha::dataset::{SampleSummary, list_tissue_cells};
use agatha::labels::ClassKind;
use agatha::metrics::{Estimate, Metric, PerClassMetrics, PredictionRecord};
use agatha::model::{ImagePrediction, Model};
use agatha::training::{CachedFeatureProvider, TrainingContext, fit};
use pollster::block_on;
use rayon::prelude::*;

use crate::job_log::CrossValidationResult;

/// A tile is this many cells of the tissue grid on each side, which is 15% of the film.
const CELLS_PER_TILE: usize = 3;

pub struct FilmResults {
    /// Of a film's most abnormal tile, for abnormal against normal films.
    pub auc: Estimate,
    pub mean_tile_count: f32,
    /// Among the films with a box, the fraction whose most abnormal tile holds the box's centre.
    pub hit_rate: f32,
    /// What `hit_rate` would be for a random tile.
    pub chance_hit_rate: f32,
}

struct ScannedFilm {
    record: PredictionRecord,
    tile_count: usize,
    /// Whether the top tile holds the lesion, and the fraction of all tiles that do. `None` for a normal film.
    hits: Option<[f32; 2]>,
}

/// Returns the tiles of a regular grid whose central cell is tissue. A breast too narrow for any gets one at its middle.
fn list_tiles(summary: &SampleSummary) -> Vec<Rect> {
    let is_central = |start: f32, side: f32| (start / side).round() as usize % CELLS_PER_TILE == 1;
    let cells = list_tissue_cells(summary);
    let mut central_cells = cells.clone();
    central_cells.retain(|cell| is_central(cell.x, cell.width) && is_central(cell.y, cell.height));
    if central_cells.is_empty() {
        central_cells.extend(cells.get(cells.len() / 2));
    }
    central_cells.iter().map(|cell| cell.expand((CELLS_PER_TILE / 2) as f32)).collect()
}

fn scan_film(model: &Model, context: &TrainingContext, index: usize) -> ScannedFilm {
    let example = context.experiment.get_example(index);
    let summary =
        SampleSummary::from_image(&example.sample, &*context.host.files).expect("the film is readable");
    let provider = CachedFeatureProvider::new(context, index);
    let global_view = block_on(model.encode_global_view(&provider)).expect("the film was encoded");
    let score_tile = |tile: Rect| match block_on(model.predict_image(&provider, &global_view, Some(tile))) {
        Ok(ImagePrediction::Scored { mut regions, .. }) => (tile, regions.swap_remove(0).class_probabilities),
        _ => panic!("the model must score the tile {tile:?}"),
    };
    let tiles = list_tiles(&summary);
    let normal_index = model.classes.len() - 1;
    let scored_tiles = tiles.iter().copied().map(score_tile);
    let (top_tile, class_probabilities) = scored_tiles
        .min_by(|(_, a), (_, b)| a[normal_index].total_cmp(&b[normal_index]))
        .expect("a film has tissue");
    let lesion_centre =
        example.lesion_box.filter(|_| example.class_kind != ClassKind::Normal).map(|bounds| bounds.centre());
    let compute_hits = |centre| {
        let holding_count = tiles.iter().filter(|tile| tile.contains(centre)).count();
        [f32::from(top_tile.contains(centre)), holding_count as f32 / tiles.len() as f32]
    };
    let record = PredictionRecord {
        patient: example.patient_group,
        class_kind: example.class_kind,
        class_index: Some(example.class_index),
        class_probabilities,
        ..PredictionRecord::default()
    };
    ScannedFilm { record, tile_count: tiles.len(), hits: lesion_centre.map(compute_hits) }
}

/// Scans each film with the model of the fold that held its patient out. `normal` must be the last class.
pub fn scan_films(context: &TrainingContext, by_patient: &CrossValidationResult) -> FilmResults {
    let mut films = Vec::new();
    for (fold, point) in by_patient.folds.values() {
        let recipe =
            context.experiment.create_candidate_recipe(point.as_deref()).expect("the point was evaluated");
        let model = fit(&recipe, context, &fold.train).expect("the fold was fitted");
        films.par_extend(fold.test.par_iter().map(|&index| scan_film(&model, context, index)));
    }
    let records: Vec<PredictionRecord> = films.iter().map(|film| film.record.clone()).collect();
    let per_class = PerClassMetrics::new(&records, context.experiment.get_classes());
    let hits: Vec<[f32; 2]> = films.iter().filter_map(|film| film.hits).collect();
    let [hit_rate, chance_hit_rate] =
        [0, 1].map(|column| hits.iter().map(|row| row[column]).sum::<f32>() / hits.len() as f32);
    FilmResults {
        auc: per_class.classes.last().expect("there is a normal class").metrics[&Metric::Auc],
        mean_tile_count: films.iter().map(|film| film.tile_count as f32).sum::<f32>() / films.len() as f32,
        hit_rate,
        chance_hit_rate,
    }
}
