//! A model card as Markdown.

use std::fmt::Display;

use super::escape::escape_markdown;
use crate::model::ModelCard;

pub fn format_card(card: &ModelCard) -> String {
    let mut blocks =
        vec![format!("# {}", card.version), format!("{} {}", card.purpose, message!("card-not-a-device"))];
    if card.research_only {
        blocks.push(format!("**{}**", message!("card-research-only")));
    }
    if !card.data.is_empty() {
        blocks.extend([
            format!("## {}", message!("card-data")),
            format_list(&card.data),
            escape_markdown(&card.terms.to_string()),
        ]);
    }
    blocks.extend([format!("## {}", message!("card-metrics")), escape_markdown(&card.method.to_string())]);
    for metrics in card.metrics.chunk_by(|a, b| a.setting == b.setting) {
        let setting = escape_markdown(&metrics[0].setting.to_string());
        let mut table = format!("| {setting} | {} |\n|---|---|", message!("card-value"));
        for metric in metrics {
            table += &format!("\n| {} | {} |", metric.name, metric.to_estimate());
        }
        blocks.push(table);
    }
    blocks.extend([format!("## {}", message!("card-limits")), format_list(&card.limits)]);
    blocks.join("\n\n").trim_end().to_owned()
}

fn format_list(items: &[impl Display]) -> String {
    items
        .iter()
        .map(|item| format!("- {}", escape_markdown(&item.to_string())))
        .collect::<Vec<_>>()
        .join("\n")
}
