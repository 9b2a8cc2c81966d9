//! The search loop and typed search spaces. Each optimizer's update rule has a unit test in its own module.

use agatha::tuning::{Point, Search, SearchSpace, Trial, Tuner};

#[path = "../../benches/landscapes.rs"]
mod landscapes;

use landscapes::{DIMENSION_COUNT, EVALUATION_COUNT, MINIMUM, list_tuners};

/// A sphere function. Its minimum is off the centre and the diagonal, because some tuners are biased towards those.
fn compute_sphere_loss(point: &[f64]) -> f64 {
    point.iter().zip([0.2, 0.85, 0.35, 0.7, 0.1]).map(|(x, minimum)| (x - minimum).powi(2)).sum()
}

/// Returns the best trial, and every evaluated point.
fn run_search(
    tuner: Tuner,
    dimension_count: usize,
    budget: usize,
    seed: u64,
    loss: impl Fn(&[f64]) -> f64,
) -> (Option<Trial>, Vec<Point>) {
    let mut evaluated = Vec::new();
    let best = Search::new(tuner, &SearchSpace::unit_cube(dimension_count), budget, seed).minimize(|batch| {
        evaluated.extend_from_slice(batch);
        Ok(batch.iter().map(|point| loss(point)).collect())
    });
    (best.unwrap(), evaluated)
}

#[test]
fn every_tuner_spends_its_budget_inside_the_cube() {
    let losses: [fn(&[f64]) -> f64; 3] =
        [compute_sphere_loss, |_| 1.0, |point| if point[0] < 0.7 { f64::NAN } else { -point[0] }];
    for (tuner, loss) in list_tuners().into_iter().flat_map(|tuner| losses.map(|loss| (tuner, loss))) {
        for (dimension_count, budget) in [(1, 1), (1, 5), (2, 23), (5, 1001)] {
            let (best, evaluated) = run_search(tuner, dimension_count, budget, 3, loss);
            assert_eq!(evaluated.len(), budget, "{tuner}");
            assert!(
                evaluated
                    .iter()
                    .all(|point| point.len() == dimension_count
                        && point.iter().all(|x| (0.0..=1.0).contains(x)))
            );
            assert_eq!(
                best.unwrap().loss,
                evaluated.iter().map(|point| loss(point)).fold(f64::INFINITY, f64::min)
            );
        }
    }
}

#[test]
fn the_seed_determines_the_search() {
    for tuner in list_tuners() {
        let [first, repeated, other] =
            [1, 1, 2].map(|seed| run_search(tuner, 3, 80, seed, compute_sphere_loss));
        assert!(first == repeated && first != other, "{tuner}");
    }
}

#[test]
fn every_tuner_beats_random_search_on_a_shifted_sphere() {
    let compute_median_loss = |tuner| {
        let mut losses: Vec<f64> = (0..21)
            .map(|seed| run_search(tuner, 5, 600, seed, compute_sphere_loss).0.unwrap().loss)
            .collect();
        losses.sort_by(f64::total_cmp);
        losses[10]
    };
    let medians: Vec<f64> = list_tuners().into_iter().map(compute_median_loss).collect();
    assert!(medians[1..].iter().all(|&loss| loss < medians[0]), "{medians:?}");
}

#[test]
fn three_tuners_are_no_worse_than_mealpys() {
    let references = landscapes::load_mealpy_losses();
    assert_eq!(references.len(), 3);
    let cases =
        references.iter().flat_map(|reference| landscapes::ALL.map(|landscape| (reference, landscape)));
    for ((tuner, mealpy_losses), (name, landscape)) in cases {
        let objective = |point: &[f64]| landscape.compute_loss(point, &MINIMUM);
        let mut losses = Vec::new();
        for seed in 0..20 {
            let (best, _) =
                run_search(tuner.parse().unwrap(), DIMENSION_COUNT, EVALUATION_COUNT, seed, objective);
            losses.push(best.unwrap().loss);
        }
        // The Mann-Whitney U statistic over 400 pairs. 262 or more is significant at a one-sided 5%.
        let count_better_peers =
            |loss: &f64| mealpy_losses[name].iter().filter(|&peer_loss| loss > peer_loss).count();
        let u_statistic: usize = losses.iter().map(count_better_peers).sum();
        assert!(u_statistic < 262, "{tuner} on {name}: {u_statistic}");
    }
}

#[test]
fn nothing_is_evaluated_without_a_tuner_a_space_or_a_budget() {
    for (tuner, dimension_count, budget) in [(Tuner::None, 2, 9), (Tuner::Crow, 0, 9), (Tuner::Crow, 2, 0)] {
        assert_eq!(run_search(tuner, dimension_count, budget, 0, compute_sphere_loss), (None, vec![]));
    }
    assert!("wolf".parse::<Tuner>().unwrap_err().to_string().contains("grey-wolf"));
}

#[test]
fn a_point_sets_typed_values_in_a_recipe() {
    let space: SearchSpace = toml::from_str(
        r#""a.ridge" = { log = [1e-4, 1] }
        "b.1" = { linear = [-1, 3] }
        c = { integer = [2, 4] }
        d = { choice = ["x", "y"] }
        e = { mask = [3, 6, 9] }"#,
    )
    .unwrap();
    assert_eq!(
        rmp_serde::from_slice::<SearchSpace>(&rmp_serde::to_vec_named(&space).unwrap()).unwrap(),
        space
    );
    let parse = |text: &str| toml::from_str::<toml::Value>(text).unwrap();
    for (point, expected) in [
        ([0.5, 0.25, 0.34, 0.49, 0.9, 0.1, 0.5], "a.ridge = 0.01\nb = [7, 0.0]\nc = 3\nd = 'x'\ne = [3, 9]"),
        ([1.0, 1.0, 1.0, 1.0, 0.1, 0.3, 0.2], "a.ridge = 1.0\nb = [7, 3.0]\nc = 4\nd = 'y'\ne = [6]"),
    ] {
        let mut recipe = parse("a.ridge = 0\nb = [7, 7]\nc = 0\nd = ''\ne = []");
        space.apply(&point, &mut recipe).unwrap();
        assert_eq!(recipe, parse(expected));
    }
    assert!(space.apply(&[0.5; 7], &mut parse("a.rigde = 0")).unwrap_err().to_string().contains("a.ridge"));
    for invalid_range in
        ["log = [0, 1]", "linear = [2, 1]", "linear = [0, inf]", "integer = [2, 1]", "choice = []"]
    {
        let error = toml::from_str::<SearchSpace>(&format!("a = {{ {invalid_range} }}")).unwrap_err();
        assert!(error.to_string().contains("low <= high"));
    }
}
