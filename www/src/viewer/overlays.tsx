/** Overlays on an image, in image coordinates. */

import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Finding, Quadrilateral } from "../../generated/engine.js";
import { type Box, listCornerSpans, type Point, type Size, type Span } from "../geometry.ts";

interface HeatMapGrid {
  box: Box;
  columns: number;
  rows: number;
  /** Row-major, in 0..=1. An undefined cell is transparent. */
  values: (number | undefined)[];
}

/** Returns RGBA. Higher values are both lighter and more opaque, so the map is readable without colour vision. */
export function computeHeatColour(value: number | undefined): number[] {
  return value === undefined
    ? [0, 0, 0, 0]
    : [150 + 250 * value, 235 * value ** 2, 120 - 110 * value, 400 * value];
}

export function HeatMap(props: {
  grid: HeatMapGrid;
  size: Size;
  opacity: number;
  isTiled?: boolean;
}): JSX.Element {
  const { box, columns, rows, values } = props.grid;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const colours = new ImageData(new Uint8ClampedArray(values.flatMap(computeHeatColour)), columns, rows);
    canvas.current?.getContext("2d")?.putImageData(colours, 0, 0);
  }, [values, columns, rows]);
  const [left, top, width, height] = box.map(
    (length, index) => `${String((100 * length) / props.size[index % 2 ? 1 : 0])}%`,
  );
  return (
    <canvas
      ref={canvas}
      class={props.isTiled ? "heat-map tiled" : "heat-map"}
      width={columns}
      height={rows}
      style={{ left, top, width, height, opacity: props.opacity }}
    />
  );
}

export function TileHeatMap(props: { finding: Finding; size: Size; opacity: number }): JSX.Element | null {
  const { tiles } = props.finding;
  return tiles ? <HeatMap {...props} grid={{ ...tiles, values: tiles.probabilities }} isTiled /> : null;
}

/**
 * A container for an image of `size` and its overlays. It fills the available width, up to the inherited
 * `--max-height`.
 */
export function ImageFrame({
  size: [width, height],
  ...rest
}: { size: Size } & Omit<HTMLAttributes<HTMLDivElement>, "size">): JSX.Element {
  return <div class="image-frame fitted" style={{ "--aspect": width / height }} {...rest} />;
}

export function SvgOverlay({ size, children }: { size: Size; children: ComponentChildren }): JSX.Element {
  return (
    <svg class="overlay" viewBox={`0 0 ${size.join(" ")}`} preserveAspectRatio="none" aria-hidden="true">
      {children}
    </svg>
  );
}

function Rectangle({ box: [x, y, width, height], className }: { box: Box; className: string }): JSX.Element {
  return <rect class={className} x={x} y={y} width={width} height={height} />;
}

/** `scale` is screen pixels per image pixel, which keeps the text size constant at any zoom. */
function Label({
  position: [x, y],
  scale,
  text,
}: {
  position: Point;
  scale: number;
  text: string | number;
}): JSX.Element {
  return (
    <text transform={`translate(${[x, y].join()}) scale(${String(1 / scale)})`} x={5} y={17}>
      {text}
    </text>
  );
}

export function FindingMarks({ finding, scale }: { finding: Finding; scale: number }): JSX.Element {
  const { lesions, candidates } = finding;
  const numberedBoxes = lesions.length > 1 ? lesions.map(({ box }) => box) : candidates;
  return (
    <>
      {lesions.map(({ outline, box }, index) =>
        outline ? (
          <polygon key={index} class="outline" points={outline.join(" ")} />
        ) : (
          !finding.boxed && <Rectangle key={index} box={box} className="outline" />
        ),
      )}
      {candidates.map((box, index) => (
        <Rectangle key={index} box={box} className="candidate" />
      ))}
      {numberedBoxes.map(([x, y], index) => (
        <Label key={index} position={[x, y]} scale={scale} text={index + 1} />
      ))}
    </>
  );
}

export function ProvisionalOutlines({ outlines }: { outlines: Point[][] }): JSX.Element {
  return (
    <>
      {outlines.map((outline, index) => (
        <polygon key={index} class="candidate" points={outline.join(" ")} />
      ))}
    </>
  );
}

/** The user's box. It has resize handles if `scale` is given. */
export function UserBox({ box, scale }: { box: Box; scale?: number }): JSX.Element {
  return (
    <>
      <Rectangle box={box} className="box" />
      {scale &&
        listCornerSpans(box).map(({ to: [x, y] }, index) => (
          <circle key={index} class="handle" cx={x} cy={y} r={4.5 / scale} />
        ))}
    </>
  );
}

/** It has handles if `scale` is given. */
export function ScanArea(props: {
  corners: Quadrilateral;
  scale?: number;
  selectedCorner?: number;
}): JSX.Element {
  const { corners, scale, selectedCorner } = props;
  return (
    <>
      <polygon class={scale ? "scan-area editable" : "scan-area"} points={corners.join(" ")} />
      {scale &&
        corners.map(([x, y], index) => (
          <circle
            key={index}
            class={index === selectedCorner ? "handle selected" : "handle"}
            cx={x}
            cy={y}
            r={8 / scale}
          />
        ))}
    </>
  );
}

export function Ruler({ span, text, scale }: { span: Span; text: string; scale: number }): JSX.Element {
  return (
    <>
      <polyline class="ruler" points={[span.from, span.to].join(" ")} />
      {[span.from, span.to].map(([x, y], index) => (
        <circle key={index} class="handle" cx={x} cy={y} r={3 / scale} />
      ))}
      <Label position={span.to} scale={scale} text={text} />
    </>
  );
}
