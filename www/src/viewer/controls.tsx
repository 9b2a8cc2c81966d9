/** The buttons above the image, and the sliders and hint below it. */

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Slider, ToggleButton } from "../components/fields.tsx";
import { spanToBox } from "../geometry.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";
import { ClipControls } from "./clip-controls.tsx";
import {
  type DisplayState,
  heatMapOpacity,
  MAX_WINDOW_WIDTH,
  MIN_WINDOW_WIDTH,
  showsContours,
  showsSaliency,
} from "./display-state.ts";
import { ZOOM_STEP } from "./keyboard.ts";
import { formatRulerLength } from "./ruler-length.ts";
import { ScaleForm } from "./scale-form.tsx";
import { activeTool, isTouchIdle, selectTool, yieldsToScrolling } from "./tool.ts";

const TOOLS = ["box", "area", "pan", "ruler", "window"] as const;

export function Toolbar({
  display,
  undo,
}: {
  display: DisplayState;
  undo: (() => void) | undefined;
}): JSX.Element {
  return (
    <div class="toolbar">
      <div role="group" aria-label={translate("viewer-toolbar-tools")}>
        {TOOLS.map((name) => (
          <button key={name} aria-pressed={activeTool.value === name} onClick={() => selectTool(name)}>
            {translate(`viewer-tool-${name}`)}
          </button>
        ))}
        <button disabled={!undo} onClick={undo}>
          {translate("viewer-undo")}
        </button>
      </div>
      <div role="group" aria-label={translate("viewer-toolbar-zoom")}>
        <button aria-label={translate("viewer-zoom-out")} onClick={() => display.zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button aria-label={translate("viewer-zoom-in")} onClick={() => display.zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button onClick={() => display.reset()}>{translate("viewer-reset")}</button>
      </div>
      <div role="group" aria-label={translate("viewer-toolbar-overlays")}>
        <ToggleButton label={translate("viewer-invert")} pressed={display.isInverted} />
        <ToggleButton label={translate("viewer-contours")} pressed={showsContours} />
        <ToggleButton label={translate("viewer-saliency")} pressed={showsSaliency} />
      </div>
    </div>
  );
}

/** Announces the draft box or the ruler to screen readers. */
function LiveRegion({ entry, display }: { entry: Entry; display: DisplayState }): JSX.Element {
  const draft = display.draft.value;
  const ruler = display.ruler.value;
  const [x = 0, y = 0, width = 0, height = 0] = draft ? spanToBox(draft) : [];
  return (
    <p class="visually-hidden" aria-live="polite">
      {draft ? translate("viewer-draft", { x, y, width, height }) : ruler && formatRulerLength(ruler, entry)}
    </p>
  );
}

export function Adjustments(props: {
  entry: Entry;
  display: DisplayState;
  frame: Signal<number>;
  isFrameShown: boolean;
}): JSX.Element {
  const { entry, display } = props;
  const result = entry.result.value;
  const saliencyMapCount = showsSaliency.value && result?.saliencyMaps.length;
  const ruler = display.ruler.value;
  // It appears with the tool, since appearing in the middle of a drag would move the image.
  const hasScaleForm = !entry.savedResult && (ruler !== undefined || activeTool.value === "ruler");
  const tiles = showsContours.value && result?.finding.tiles;
  return (
    <div class="adjustments">
      <ClipControls {...props} />
      {hasScaleForm && <ScaleForm entry={entry} ruler={ruler} />}
      {activeTool.value === "window" && (
        <>
          <Slider
            label={translate("viewer-window")}
            value={display.windowWidth}
            min={MIN_WINDOW_WIDTH}
            max={MAX_WINDOW_WIDTH}
          />
          <Slider label={translate("viewer-level")} value={display.windowLevel} />
        </>
      )}
      {Boolean(saliencyMapCount || tiles) && (
        <Slider label={translate("viewer-opacity")} value={heatMapOpacity} />
      )}
      {showsSaliency.value && result && (
        <p class="secondary">
          {saliencyMapCount ? translate("viewer-saliency-caption") : translate("viewer-no-saliency")}
        </p>
      )}
      {tiles && <p class="secondary">{translate("viewer-tiles-caption")}</p>}
      <p
        id="hint"
        class="secondary"
        data-idle={yieldsToScrolling.value && result?.finding.status !== "needs-box"}
      >
        {entry.savedResult && ["box", "area"].includes(activeTool.value)
          ? translate("viewer-saved-case-hint")
          : translate(`viewer-hint-${isTouchIdle.value ? "touch" : activeTool.value}`)}
      </p>
      <LiveRegion {...props} />
    </div>
  );
}
