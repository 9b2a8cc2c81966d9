/** Playing and scrubbing a clip, and the strip that shows where each lesion persists. */

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LesionTrack } from "../../generated/engine.js";
import { Slider } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";
import { Badge } from "../result/badge.tsx";
import type { Entry } from "../worklist/entry.ts";
import { getFrameRange } from "./tracks.ts";

/** For a file that states none, in frames per second. */
const DEFAULT_FRAME_RATE = 20;

interface Props {
  entry: Entry;
  frame: Signal<number>;
  /** Whether `frame` has been drawn. */
  isFrameShown: boolean;
}

/** Keeps to the clip's own speed, and skips the frames that it has no time to draw. */
function PlayButton({ entry, frame, isFrameShown }: Props): JSX.Element {
  const isPlaying = useSignal(false);
  const lastStepTime = useRef(0);
  const { frames: frameCount = 1, frame_rate: frameRate } = entry.info.value?.metadata ?? {};
  const frameMs = 1000 / (frameRate ?? DEFAULT_FRAME_RATE);
  useEffect(() => {
    if (!isPlaying.value || !isFrameShown) return undefined;
    const advance = (): void => {
      const step = Math.max(1, Math.round((performance.now() - lastStepTime.current) / frameMs));
      lastStepTime.current = performance.now();
      frame.value = Math.min(frame.value + step, frameCount - 1);
      if (frame.value === frameCount - 1) isPlaying.value = false;
    };
    const timer = setTimeout(advance, lastStepTime.current + frameMs - performance.now());
    return () => clearTimeout(timer);
  }, [isPlaying.value, isFrameShown, frame.value]);
  const togglePlaying = (): void => {
    isPlaying.value = !isPlaying.value;
    lastStepTime.current = performance.now();
    if (isPlaying.value && frame.value === frameCount - 1) frame.value = 0;
  };
  return (
    <button onClick={togglePlaying}>{translate(isPlaying.value ? "viewer-pause" : "viewer-play")}</button>
  );
}

function TrackStrip(props: {
  tracks: LesionTrack[];
  frameCount: number;
  frame: Signal<number>;
}): JSX.Element {
  const { tracks, frameCount, frame } = props;
  return (
    <ol class="track-strip" aria-label={translate("viewer-tracks")}>
      {tracks.map((track, index) => {
        const [first, last] = getFrameRange(track);
        return (
          <li key={index}>
            <button onClick={() => (frame.value = track.frame - 1)}>
              {track.call ? (
                <Badge status="ok" {...track} />
              ) : (
                <span>{translate("viewer-track-unread")}</span>
              )}
              <span>{translate("viewer-track-frames", { first, last })}</span>
              <svg viewBox={`0 0 ${String(frameCount)} 1`} preserveAspectRatio="none" aria-hidden="true">
                <rect class={track.call} x={first - 1} width={last - first + 1} height={1} />
                <line x1={frame.value + 0.5} x2={frame.value + 0.5} y2={1} />
              </svg>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function ClipControls(props: Props): JSX.Element | null {
  const { entry, frame } = props;
  const frameCount = entry.info.value?.metadata.frames ?? 1;
  if (frameCount < 2) return null;
  const diagnoseFrame = (): void => {
    entry.frame.value = frame.value;
    void entry.diagnose({ user_box: undefined, one_frame: true });
  };
  const isOneFrame = entry.request.value.one_frame;
  const tracks = entry.result.value?.finding.tracks ?? [];
  const valueText = translate("viewer-frame-position", { frame: frame.value + 1, frames: frameCount });
  return (
    <>
      <PlayButton {...props} />
      <Slider
        label={translate("viewer-frame")}
        value={frame}
        max={frameCount - 1}
        step={1}
        valueText={valueText}
      />
      <button disabled={isOneFrame && frame.value === entry.frame.value} onClick={diagnoseFrame}>
        {translate("viewer-diagnose-frame")}
      </button>
      {isOneFrame && (
        <button onClick={() => void entry.diagnose({ user_box: undefined, one_frame: false })}>
          {translate("result-diagnose-loop")}
        </button>
      )}
      {tracks.length > 0 && <TrackStrip tracks={tracks} frameCount={frameCount} frame={frame} />}
    </>
  );
}
