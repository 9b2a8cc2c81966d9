//! Optuna's tree-structured Parzen estimator (TPE), as an outside peer.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use agatha::tuning::{Parameter, SearchSpace};

use crate::contexts::get_directory;

/// Returns the best loss for each seed, or `None` if `make bench` has not installed Python's peers.
pub fn run_tpe(
    space: &SearchSpace,
    evaluation_count: usize,
    seed_count: u64,
    compute_loss: impl Fn(&[f64]) -> f64,
) -> Option<Vec<f64>> {
    let get_kinds = |path| match space.get_parameter(path) {
        Some(Parameter::Mask(options)) => "b".repeat(options.len()),
        _ => "f".into(),
    };
    let mut child = Command::new(get_directory("AGATHA_PEERS", "target/peers").join("python/bin/python"))
        .args(["benches/peers/tpe.py", &evaluation_count.to_string(), &seed_count.to_string()])
        .arg(space.paths().map(get_kinds).collect::<String>())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let (mut input, output) = (child.stdin.take()?, child.stdout.take()?);
    let mut losses = Vec::new();
    for line in BufReader::new(output).lines() {
        let point: Vec<f64> =
            serde_json::from_str(&line.expect("tpe.py prints text")).expect("tpe.py prints points");
        let loss = compute_loss(&point);
        writeln!(input, "{loss}").expect("tpe.py reads each loss");
        losses.push(loss);
    }
    assert!(child.wait().is_ok_and(|status| status.success()), "tpe.py failed");
    Some(
        losses
            .chunks(evaluation_count)
            .map(|run| run.iter().copied().fold(f64::INFINITY, f64::min))
            .collect(),
    )
}
