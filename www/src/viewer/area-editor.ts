/** The corners of the scan area, which the user can move. */

import type { Quadrilateral } from "../../generated/engine.js";
import type { Box, Point, Size } from "../geometry.ts";
import type { Entry } from "../worklist/entry.ts";
import type { DisplayState } from "./display-state.ts";
import { disarmTool } from "./tool.ts";

export interface AreaEditor {
  corners: Quadrilateral;
  submit: (corners: Quadrilateral) => void;
}

export function boxToCorners([x, y, width, height]: Box): Quadrilateral {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function moveCorner(corners: Quadrilateral, cornerIndex: number, [x, y]: Point): Quadrilateral {
  const moved: Point = [Math.round(x), Math.round(y)];
  return corners.map((corner, index) => (index === cornerIndex ? moved : corner)) as Quadrilateral;
}

/** It starts from the user's area, or else from the first one detected, or else from the whole picture. */
export function createAreaEditor(entry: Entry, size: Size): AreaEditor {
  const detected = entry.imageResult.value?.finding.scan_areas?.[0];
  return {
    corners: entry.request.value.scan_area ?? detected ?? boxToCorners([0, 0, ...size]),
    submit: (corners) => void entry.diagnose({ scan_area: corners }),
  };
}

export function submitDraftArea(display: DisplayState, editor: AreaEditor): void {
  const corners = display.draftArea.value;
  display.draftArea.value = undefined;
  if (!corners) return;
  disarmTool();
  editor.submit(corners);
}
