//! One decision for a large image, from a model that scores small tiles.

use super::{Diagnosis, Explanation, Finding, TileMap};
use crate::features::OnlineFeatureProvider;
use crate::imaging::Image;
use crate::input_checks::{RejectionReason, check_quality};
use crate::metrics::Decision;
use crate::model::{ImagePrediction, Model, SaliencyMap};
use crate::nn::Runtime;
use crate::transform::ImageStatistics;
use crate::{Reason, Rect, Result, parallel};

const MAX_TILE_COUNT: usize = 1600;
const BATCH_SIZE: usize = 16;
/// Tiles along one side of the smallest focus that makes a large map suspicious.
const BLOCK_SIDE: usize = 3;
/// An unstained tile with a higher mean level is empty glass.
const MIN_GLASS_LEVEL: f32 = 190.0;
/// Some tiles of any image resemble tissue, so a map needs this many scored tiles for each rejected one.
const MIN_SCORED_PER_REJECTED: usize = 4;

enum TileResult {
    Scored(Box<ScoredTile>),
    Rejected(RejectionReason),
    EmptyGlass,
}

struct ScoredTile {
    bounds: Rect,
    probability: f32,
    finding: Finding,
    class_probabilities: Vec<f32>,
}

/// `model` has a cancer class. `tile_size` is in source pixels.
pub async fn diagnose_tiles(
    model: &Model,
    runtime: &impl Runtime,
    image: &Image,
    tile_size: u32,
) -> Result<Diagnosis> {
    let task = model.recipe.task;
    let bounds = Rect::from_size(image.pixels.dimensions());
    let [columns, rows] =
        [bounds.width, bounds.height].map(|length| (length / tile_size as f32).round().max(1.0) as usize);
    if columns * rows > MAX_TILE_COUNT {
        let message =
            message!("tiles-too-many", tiles = columns * rows, max = MAX_TILE_COUNT, side = tile_size);
        return Ok(Finding::from_reason(Reason::LimitExceeded, message, Some(task)).into());
    }
    let mut map = TileMap { bounds, columns, rows, probabilities: Vec::new() };
    let (mut scored_tiles, mut rejections) = (Vec::new(), Vec::new());
    for batch in bounds.split_into_grid(columns, rows).collect::<Vec<_>>().chunks(BATCH_SIZE) {
        for result in
            parallel::try_join_all(batch.iter().map(|&tile| score_tile(model, runtime, image, tile))).await?
        {
            map.probabilities.push(if let TileResult::Scored(tile) = &result {
                Some(tile.probability)
            } else {
                None
            });
            match result {
                TileResult::Scored(tile) => scored_tiles.push(*tile),
                TileResult::Rejected(rejection) => rejections.push(rejection),
                TileResult::EmptyGlass => {}
            }
        }
    }
    if scored_tiles.is_empty() || scored_tiles.len() < MIN_SCORED_PER_REJECTED * rejections.len() {
        rejections.sort();
        let median_rejection =
            rejections.get(rejections.len() / 2).copied().unwrap_or(RejectionReason::Unstained);
        let (reason, message) = median_rejection.describe([task].into_iter());
        return Ok(Finding::from_reason(reason, message, Some(task)).into());
    }
    Ok(aggregate_tiles(map, &scored_tiles, rejections.len()))
}

async fn score_tile(
    model: &Model,
    runtime: &impl Runtime,
    image: &Image,
    bounds: Rect,
) -> Result<TileResult> {
    let [x, y, width, height] = <[f32; 4]>::from(bounds).map(|length| length as u32);
    let tile = Image::from(image::imageops::crop_imm(&image.pixels, x, y, width, height).to_image());
    let statistics = ImageStatistics::from_image(&tile);
    if let Some(rejection) = check_quality(&model.recipe, &statistics) {
        let mean_level =
            tile.pixels.iter().map(|&level| f32::from(level)).sum::<f32>() / tile.pixels.len() as f32;
        let is_glass = matches!(rejection, RejectionReason::Blank | RejectionReason::Unstained)
            && mean_level > MIN_GLASS_LEVEL;
        return Ok(if is_glass { TileResult::EmptyGlass } else { TileResult::Rejected(rejection) });
    }
    let provider = OnlineFeatureProvider::new(runtime, model.recipe.preprocessing.apply(&tile));
    let global_view = model.encode_global_view(&provider).await?;
    if let Some(rejection) = model.check_image(&statistics, &global_view) {
        return Ok(TileResult::Rejected(rejection));
    }
    let ImagePrediction::Scored { mut regions, .. } =
        model.predict_image(&provider, &global_view, None).await?
    else {
        unreachable!("a tile model needs no box")
    };
    let region = regions.remove(0);
    Ok(TileResult::Scored(Box::new(ScoredTile {
        bounds,
        probability: region.prediction.expect("the model has a cancer class").probability,
        finding: Finding::from_scores(model, &region),
        class_probabilities: region.class_probabilities,
    })))
}

/// `scored_tiles` is not empty.
fn aggregate_tiles(map: TileMap, scored_tiles: &[ScoredTile], rejected_count: usize) -> Diagnosis {
    let probability = aggregate_probabilities(&map);
    let deciding = scored_tiles
        .iter()
        .find(|tile| tile.probability == probability)
        .expect("it is one tile's probability");
    let worst =
        scored_tiles.iter().max_by(|a, b| a.probability.total_cmp(&b.probability)).unwrap_or(deciding);
    let values = map.probabilities.iter().map(|probability| probability.unwrap_or(0.0)).collect();
    let saliency_map = SaliencyMap { bounds: map.bounds, columns: map.columns, rows: map.rows, values };
    let mut finding = Finding {
        bounds: Some(worst.bounds.round_edges()),
        tiles: Some(map),
        is_aggregate: true,
        ..deciding.finding.clone()
    };
    let suspicious_count = scored_tiles.iter().filter(|tile| tile.finding.is_suspicious()).count();
    let summary = message!(
        "tiles-summary",
        suspicious = suspicious_count,
        read = scored_tiles.len(),
        unread = rejected_count
    );
    if rejected_count == 0 && worst.finding.decision.is_some_and(Decision::is_negative) {
        finding.add_message(summary);
    } else {
        finding.mark_incomplete(summary);
    }
    let explanation = Explanation { saliency_maps: vec![saliency_map], intermediates: Vec::new() };
    Diagnosis { finding, explanation, class_probabilities: deciding.class_probabilities.clone() }
}

/// Returns the highest probability that a third of the scored tiles reach, or all of one block of adjacent tiles.
/// The maximum would not do: over many tiles, some are suspicious by chance. At least one tile was scored.
fn aggregate_probabilities(map: &TileMap) -> f32 {
    let mut descending: Vec<f32> = map.probabilities.iter().flatten().copied().collect();
    descending.sort_by(|a, b| b.total_cmp(a));
    let mut highest = descending[descending.len().div_ceil(3) - 1];
    for top in 0..(map.rows + 1).saturating_sub(BLOCK_SIDE) {
        for left in 0..(map.columns + 1).saturating_sub(BLOCK_SIDE) {
            let rows = map.probabilities.chunks(map.columns).skip(top).take(BLOCK_SIDE);
            let block = rows.flat_map(|row| &row[left..left + BLOCK_SIDE]);
            highest = highest.max(block.map(|probability| probability.unwrap_or(0.0)).fold(1.0, f32::min));
        }
    }
    highest
}

#[test]
fn scattered_tiles_do_not_decide_a_map_but_a_focus_or_a_third_of_it_does() {
    let aggregate_pattern = |is_high: fn(usize, usize) -> bool| {
        let probabilities =
            (0..144).map(|index| Some(if is_high(index % 12, index / 12) { 0.9 } else { 0.1 })).collect();
        aggregate_probabilities(&TileMap {
            bounds: Rect::from_size((600, 600)),
            columns: 12,
            rows: 12,
            probabilities,
        })
    };
    assert_eq!(aggregate_pattern(|column, row| (column + 2 * row) % 6 == 0), 0.1);
    assert_eq!(aggregate_pattern(|column, row| column >= 9 && row >= 9), 0.9);
    assert_eq!(aggregate_pattern(|column, row| (column + row) % 3 == 0), 0.9);
}
