/** A line chart. Each series has its own dash pattern, so that colour alone never identifies it. */

import { scaleLinear } from "d3-scale";
import type { ComponentChildren, JSX, SVGAttributes } from "preact";
import { getSvgPoint } from "../geometry.ts";
import { getLocale, translate } from "../i18n/translate.ts";
import { beginTouch, endTouch, isTouchUndecided, trackTouch } from "./touch.ts";
import "./plot.css";

export type Pair = readonly [number, number];

export interface Series {
  /** A series with no name is not in the legend. */
  name?: string;
  points: readonly Pair[];
  /** Defaults to the index of the series. */
  styleIndex?: number;
  variant?: "dots" | "marked" | "faint" | "handle";
}

export interface Axis {
  label: string;
  /** Defaults to the extent of the points. */
  domain?: Pair;
  /** Category labels for the integers from 0. */
  names?: readonly string[];
}

interface Props {
  title: string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
  caption: string;
  /** Called with each point, in axis units, that the user presses or drags over. */
  onPick?: (point: Pair) => void;
  children?: ComponentChildren;
}

const WIDTH = 360;
const HEIGHT = 260;
const LEFT = 52;
const TOP = 10;
const RIGHT = 346;
const STYLE_COUNT = 6;
const MAX_CATEGORY_LABELS = 14;

type PlotMessagePrefix =
  `chart-${"roc" | "precision-recall" | "calibration" | "learning" | "convergence"}` | "learn-swarms-chart";

/** Returns the title, caption and axis labels whose message ids start with `prefix`. */
export function getPlotLabels(prefix: PlotMessagePrefix): Record<"title" | "caption" | "x" | "y", string> {
  return {
    title: translate(`${prefix}-title`),
    caption: translate(`${prefix}-caption`),
    x: translate(`${prefix}-x`),
    y: translate(`${prefix}-y`),
  };
}

function computeExtent(values: number[]): Pair {
  const low = values.reduce((a, b) => Math.min(a, b), Infinity);
  const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return low <= high ? [low, high] : [0, 1];
}

const formatTick = (value: number): string => value.toLocaleString(getLocale(), { maximumFractionDigits: 4 });
const truncateLabel = (name: string): string => (name.length > 13 ? `${name.slice(0, 12)}…` : name);

/**
 * Returns SVG attributes that call `onPick` with each point, in SVG units, that the user presses or drags over. A
 * touch picks by a tap, or by a drag that starts sideways. A vertical swipe scrolls the page and picks nothing.
 */
export function createDragHandlers(onPick: (point: Pair) => void): SVGAttributes<SVGSVGElement> {
  return {
    class: "draggable",
    onPointerDown: (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      beginTouch(event);
      if (!isTouchUndecided()) onPick(getSvgPoint(event));
    },
    onPointerMove: (event) => {
      trackTouch(event);
      if (event.currentTarget.hasPointerCapture(event.pointerId) && !isTouchUndecided())
        onPick(getSvgPoint(event));
    },
    onPointerUp: (event) => endTouch() && onPick(getSvgPoint(event)),
    onPointerCancel: endTouch,
  };
}

export function Plot({ title, x, y, series, caption, onPick, children }: Props): JSX.Element {
  const points = series.flatMap((line) => line.points);
  const bottom = HEIGHT - (x.names ? 78 : 42);
  const xScale = scaleLinear(x.domain ?? computeExtent(points.map(([value]) => value)), [LEFT, RIGHT]);
  const yScale = scaleLinear(y.domain ?? computeExtent(points.map(([, value]) => value)), [bottom, TOP]).nice(
    5,
  );
  const labelStride = Math.ceil((x.names?.length ?? 1) / MAX_CATEGORY_LABELS);
  const styledSeries = series.map((line, index) => ({
    ...line,
    className: `line series-${String((line.styleIndex ?? index) % STYLE_COUNT)} ${line.variant ?? ""}`,
  }));
  return (
    <figure class="plot">
      <h4>{title}</h4>
      <svg
        viewBox={`0 0 ${String(WIDTH)} ${String(HEIGHT)}`}
        role="img"
        aria-label={`${title}. ${caption}`}
        {...(onPick &&
          createDragHandlers(([svgX, svgY]) => onPick([xScale.invert(svgX), yScale.invert(svgY)])))}
      >
        {yScale.ticks(5).map((value) => (
          <g key={value} transform={`translate(0 ${String(yScale(value))})`}>
            <line x1={LEFT} x2={RIGHT} />
            <text x={LEFT - 6} dy="0.33em" text-anchor="end">
              {formatTick(value)}
            </text>
          </g>
        ))}
        {x.names?.map((name, index) => (
          <g key={index} transform={`translate(${String(xScale(index))} ${String(bottom)})`}>
            <line y1={TOP - bottom} />
            {index % labelStride === 0 && (
              <text transform="translate(4 10) rotate(-50)" text-anchor="end">
                {truncateLabel(name)}
              </text>
            )}
          </g>
        )) ??
          xScale.ticks(5).map((value) => (
            <text key={value} x={xScale(value)} y={bottom + 16} text-anchor="middle">
              {formatTick(value)}
            </text>
          ))}
        <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 6} text-anchor="middle">
          {x.label}
        </text>
        <text transform={`translate(11 ${String((TOP + bottom) / 2)}) rotate(-90)`} text-anchor="middle">
          {y.label}
        </text>
        {styledSeries.map(({ points, className, variant }, index) => (
          <g key={index} class={className}>
            {variant !== "dots" && (
              <polyline
                points={points.map(([pointX, pointY]) => [xScale(pointX), yScale(pointY)].join()).join(" ")}
              />
            )}
            {(variant === "dots" || variant === "marked" || points.length === 1) &&
              points.map(([pointX, pointY], pointIndex) => (
                <circle
                  key={pointIndex}
                  cx={xScale(pointX)}
                  cy={yScale(pointY)}
                  r={variant === "handle" ? 6 : 2.5}
                />
              ))}
          </g>
        ))}
      </svg>
      <ul class="legend">
        {styledSeries
          .filter(({ name }) => name)
          .map(({ name, className, variant }, index) => (
            <li key={index}>
              <svg viewBox="0 0 28 8" class={className} aria-hidden="true">
                {variant === "dots" ? <circle cx={14} cy={4} r={2.5} /> : <polyline points="0,4 28,4" />}
              </svg>
              <bdi>{name}</bdi>
            </li>
          ))}
      </ul>
      {children}
      <figcaption class="secondary">{caption}</figcaption>
    </figure>
  );
}
