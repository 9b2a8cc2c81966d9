import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Size, spanToBox } from "../geometry.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";
import { createAreaEditor } from "./area-editor.ts";
import { BitmapCanvas, type RenderedImage } from "./bitmap.tsx";
import { type DisplayState, heatMapOpacity, showsContours, showsSaliency } from "./display-state.ts";
import { type BoxEditor, GestureController } from "./gestures.ts";
import { handleKeyDown } from "./keyboard.ts";
import {
  FindingMarks,
  HeatMap,
  ProvisionalOutlines,
  Ruler,
  ScanArea,
  SvgOverlay,
  TileHeatMap,
  UserBox,
} from "./overlays.tsx";
import { formatRulerLength } from "./ruler-length.ts";
import { activeTool, yieldsToScrolling } from "./tool.ts";
import { listOutlines } from "./tracks.ts";

interface Props {
  entry: Entry;
  display: DisplayState;
  image: RenderedImage;
  /** The displayed frame, which may differ from the diagnosed frame. */
  frame: number;
}

/** Applies window width, level and inversion as one linear transfer function. */
function WindowLevelFilter({ display }: { display: DisplayState }): JSX.Element {
  const slope = (display.isInverted.value ? -1 : 1) / display.windowWidth.value;
  const transfer = { type: "linear", slope, intercept: 0.5 - slope * display.windowLevel.value };
  return (
    <filter id="window-level" color-interpolation-filters="sRGB">
      <feComponentTransfer>
        <feFuncR {...transfer} />
        <feFuncG {...transfer} />
        <feFuncB {...transfer} />
      </feComponentTransfer>
    </filter>
  );
}

function createBoxEditor(entry: Entry, frame: number, size: Size): BoxEditor | undefined {
  if (entry.savedResult) return undefined;
  const isDiagnosedFrame = frame === entry.frame.value;
  return {
    box: isDiagnosedFrame ? entry.request.value.user_box : undefined,
    candidates: (isDiagnosedFrame ? entry.result.value?.finding.candidates : undefined) ?? [],
    submit: (box) => {
      entry.frame.value = frame;
      void entry.diagnose({ user_box: box });
    },
    area: createAreaEditor(entry, size),
  };
}

function ScanAreas({ entry, display }: Pick<Props, "entry" | "display">): JSX.Element {
  if (activeTool.value === "area" && !entry.savedResult) {
    const corners = display.draftArea.value ?? createAreaEditor(entry, display.size).corners;
    return (
      <ScanArea corners={corners} scale={display.scale.value} selectedCorner={display.selectedCorner.value} />
    );
  }
  const areas = showsContours.value ? entry.result.value?.finding.scan_areas : [];
  return (
    <>
      {areas?.map((corners, index) => (
        <ScanArea key={index} corners={corners} />
      ))}
    </>
  );
}

function ViewportContent({
  entry,
  display,
  image: { bitmap, errorMessage, isCurrent, frame: shownFrame = 0 },
  frame,
}: Props): JSX.Element {
  if (!bitmap)
    return (
      <p class="secondary">{errorMessage ? translate("viewer-no-image") : translate("viewer-opening")}</p>
    );
  const { size } = display;
  const scale = display.scale.value;
  const [x, y] = display.centre.value;
  const [width, height] = display.viewportSize.value;
  const draft = display.draft.value;
  const ruler = display.ruler.value;
  const isDiagnosedFrame = isCurrent && frame === entry.frame.value;
  const result = isDiagnosedFrame ? entry.result.value : undefined;
  const box = draft
    ? spanToBox(draft)
    : isDiagnosedFrame && showsContours.value && entry.request.value.user_box;
  const isIdentityWindow =
    display.windowWidth.value === 1 && display.windowLevel.value === 0.5 && !display.isInverted.value;
  const formatPx = (length: number): string => `${String(length)}px`;
  const position = { left: formatPx(width / 2 - x * scale), top: formatPx(height / 2 - y * scale) };
  return (
    <div
      class="image-frame"
      style={{ ...position, width: formatPx(size[0] * scale), height: formatPx(size[1] * scale) }}
    >
      <BitmapCanvas bitmap={bitmap} filter={isIdentityWindow ? "none" : "url(#window-level)"} />
      {result && showsContours.value && (
        <TileHeatMap finding={result.finding} size={size} opacity={heatMapOpacity.value} />
      )}
      {showsSaliency.value &&
        result?.saliencyMaps.map((grid, index) => (
          <HeatMap key={index} grid={grid} size={size} opacity={heatMapOpacity.value} />
        ))}
      <SvgOverlay size={size}>
        <WindowLevelFilter display={display} />
        <ScanAreas entry={entry} display={display} />
        {!isDiagnosedFrame && showsContours.value && (
          <ProvisionalOutlines
            outlines={listOutlines(entry.result.value?.finding.tracks ?? [], shownFrame + 1)}
          />
        )}
        {result && showsContours.value && <FindingMarks finding={result.finding} scale={scale} />}
        {entry.isPending && showsContours.value && (
          <ProvisionalOutlines outlines={entry.provisionalOutlines.value} />
        )}
        {box && <UserBox box={box} scale={entry.savedResult ? undefined : scale} />}
        {ruler && <Ruler span={ruler} scale={scale} text={formatRulerLength(ruler, entry)} />}
      </SvgOverlay>
    </div>
  );
}

/** Whether the previous image's viewport had the focus, which the next one then takes. */
let hadFocus = false;

export function Viewport(props: Props & { undo: () => void }): JSX.Element {
  const { entry, display, image, frame } = props;
  // A box can be drawn only on the frame that will be diagnosed.
  const getBoxEditor = (): BoxEditor | undefined =>
    image.isCurrent && image.bitmap ? createBoxEditor(entry, frame, display.size) : undefined;
  const gestures = useMemo(() => new GestureController(display), [display]);
  const viewport = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = viewport.current;
    if (hadFocus) element?.focus();
    return () => void (hadFocus = document.activeElement === element);
  }, []);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([change]) => {
      if (change) display.viewportSize.value = [change.contentRect.width, change.contentRect.height];
    });
    if (viewport.current) observer.observe(viewport.current);
    return () => observer.disconnect();
  }, [display]);
  return (
    <div
      ref={viewport}
      class="viewport"
      role="application"
      tabIndex={0}
      aria-label={translate("viewer-image", { number: entry.number })}
      aria-describedby="hint"
      data-tool={activeTool.value}
      data-scrollable={yieldsToScrolling.value && display.zoom.value === 1}
      onPointerDown={(event) => gestures.handlePointerDown(event, getBoxEditor())}
      onPointerMove={(event) => gestures.handlePointerMove(event)}
      onPointerUp={(event) => gestures.handlePointerUp(event)}
      onPointerCancel={(event) => gestures.handlePointerCancel(event)}
      onPointerLeave={({ pointerType }) =>
        pointerType === "mouse" && gestures.isAwaitingSecondClick && gestures.cancel()
      }
      onWheel={(event) => gestures.handleWheel(event)}
      onContextMenu={(event) => event.preventDefault()}
      onBlur={() => gestures.cancel()}
      onKeyDown={(event) => {
        if (event.key === "Escape" || gestures.isAwaitingSecondClick) gestures.cancel();
        handleKeyDown(event, display, getBoxEditor(), props.undo);
      }}
    >
      <ViewportContent {...props} />
    </div>
  );
}
