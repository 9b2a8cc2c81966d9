/** A model card: purpose, limits, validation metrics and training data. */

import type { JSX } from "preact";
import type { CardMetric, ModelCard } from "../../generated/engine.js";
import { runInLanguage } from "../engine/localization.ts";
import type { Model } from "../engine/models.ts";
import { formatDecimal } from "../i18n/format.ts";
import { pageLanguage, translate } from "../i18n/translate.ts";

function MetricTable({ setting, metrics }: { setting: string; metrics: CardMetric[] }): JSX.Element {
  return (
    <table>
      <caption>{setting}</caption>
      <tbody>
        {metrics.map(({ name, value, low, high }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              {translate("model-card-estimate", {
                value: formatDecimal(value, 2),
                low: formatDecimal(low, 2),
                high: formatDecimal(high, 2),
              })}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One table per evaluation setting. */
export function MetricTables({ metrics }: { metrics: CardMetric[] }): JSX.Element {
  return (
    <>
      {Array.from(new Set(metrics.map(({ setting }) => setting)), (setting) => (
        <MetricTable
          key={setting}
          setting={setting}
          metrics={metrics.filter((metric) => metric.setting === setting)}
        />
      ))}
    </>
  );
}

export function ModelCardView({ model }: { model: Model }): JSX.Element {
  // `model.card` is in the language that the page had when the model was loaded.
  const card = runInLanguage(pageLanguage.value, () => model.modelSet.listCards()[0] as ModelCard);
  return (
    <div class="model-card">
      <p>{card.purpose}</p>
      <h4>{translate("model-card-limits")}</h4>
      <ul>
        {card.limits.map((limit) => (
          <li key={limit}>{limit}</li>
        ))}
      </ul>
      <h4>{translate("model-card-metrics")}</h4>
      <p class="secondary">{card.method}</p>
      <MetricTables metrics={card.figures} />
      <h4>{translate("model-card-data")}</h4>
      {[...card.data, card.terms, translate("report-model", { version: card.version })].map((line) => (
        <p key={line} class="secondary">
          {line}
        </p>
      ))}
    </div>
  );
}
