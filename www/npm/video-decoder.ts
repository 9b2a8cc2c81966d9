/** Decodes a video's frames by index, with WebCodecs. */

import {
  BlobSource,
  EncodedPacketSink,
  Input,
  type InputVideoTrack,
  MATROSKA,
  MP4,
  MPEG_TS,
  QTFF,
  type VideoSample,
  VideoSampleSink,
  WEBM,
} from "mediabunny";
import type { ExternalDecoder, ExternalFrame } from "../generated/engine.js";
import { createFrameDrawer } from "./frame-drawer.js";

/** A playlist format could name a URL, and so is not among these. */
const FORMATS = [MP4, QTFF, MATROSKA, WEBM, MPEG_TS];

/** Times are in seconds. */
interface Timeline {
  /** Of each frame, ascending. */
  times: number[];
  keyFrameTimes: number[];
  end: number;
}

async function readTimeline(track: InputVideoTrack): Promise<Timeline> {
  const timeline: Timeline = { times: [], keyFrameTimes: [], end: 0 };
  const packets = new EncodedPacketSink(track).packets(undefined, undefined, { metadataOnly: true });
  for await (const { timestamp, duration, type } of packets) {
    // An edit list hides the frames before time 0.
    if (timestamp < 0) continue;
    timeline.times.push(timestamp);
    if (type === "key") timeline.keyFrameTimes.push(timestamp);
    timeline.end = Math.max(timeline.end, timestamp + duration);
  }
  timeline.times.sort((a, b) => a - b);
  return timeline;
}

/** Decodes forwards, and starts again from a key frame only to go back or to skip past one. */
class FrameCursor {
  readonly #sink: VideoSampleSink;
  readonly #timeline: Timeline;
  #samples: AsyncGenerator<VideoSample, void> | undefined;
  #nextIndex = 0;

  constructor(track: InputVideoTrack, timeline: Timeline) {
    this.#sink = new VideoSampleSink(track);
    this.#timeline = timeline;
  }

  close(): void {
    void this.#samples?.return();
  }

  /** The caller closes the sample. */
  async readSample(frameIndex: number): Promise<VideoSample> {
    const { times, keyFrameTimes } = this.#timeline;
    const [time = 0, nextTime = Infinity, previousTime = -Infinity] = [
      times[frameIndex],
      times[this.#nextIndex],
      times[frameIndex - 1],
    ];
    const canSkipAhead = keyFrameTimes.some(
      (keyFrameTime) => keyFrameTime > nextTime && keyFrameTime <= time,
    );
    if (!this.#samples || time < nextTime || canSkipAhead) {
      await this.#samples?.return();
      this.#samples = this.#sink.samples(time);
    }
    // After a failure, the next call starts again.
    this.#nextIndex = times.length;
    for (;;) {
      const { value: sample } = await this.#samples.next();
      if (!sample) throw new Error(`The video ends before frame index ${String(frameIndex)}.`);
      // The decoder rounds times to microseconds.
      if (sample.timestamp > (previousTime + time) / 2) {
        this.#nextIndex = frameIndex + 1;
        return sample;
      }
      sample.close();
    }
  }
}

/**
 * Returns a function whose result is valid until its next call. It reuses one buffer, and leaves rotation and
 * stretching to the engine, since a canvas keeps a copy of each frame until it is garbage-collected.
 */
function createFrameReader(width: number, height: number): (sample: VideoSample) => Promise<ExternalFrame> {
  const drawFrame = createFrameDrawer(width, height);
  let rgba = new Uint8Array();
  return async (sample) => {
    const { visibleRect, rotation, flip } = sample;
    const byteCount = 4 * visibleRect.width * visibleRect.height;
    // A browser that cannot convert ignores `format`, and gives the size of its own planes.
    if (sample.allocationSize({ format: "RGBX" }) !== byteCount) {
      return drawFrame((context) => sample.draw(context, 0, 0, width, height));
    }
    if (rgba.length !== byteCount) rgba = new Uint8Array(byteCount);
    await sample.copyTo(rgba, { format: "RGBX" });
    return { rgba, width: visibleRect.width, rotation, flip };
  };
}

/** Resolves to the name of the codec, or else to `format`, if the browser cannot decode it. */
async function createDecoder(input: Input, format: string): Promise<ExternalDecoder | string> {
  if (!(await input.canRead())) return format;
  const track = await input.getPrimaryVideoTrack();
  if (!track) throw new Error("The file has no video track.");
  if (!(await track.canDecode())) return (await track.getCodec())?.toUpperCase() ?? format;
  const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
  const timeline = await readTimeline(track);
  const cursor = new FrameCursor(track, timeline);
  const readSampleFrame = createFrameReader(width, height);
  return {
    frameCount: timeline.times.length,
    seconds: timeline.end - (timeline.times[0] ?? 0),
    width,
    height,
    async readFrame(frameIndex) {
      const sample = await cursor.readSample(frameIndex);
      try {
        return await readSampleFrame(sample);
      } finally {
        sample.close();
      }
    },
    close: () => {
      cursor.close();
      input.dispose();
    },
  };
}

export function openVideo(file: Blob, format: string): Promise<ExternalDecoder | string> {
  return createDecoder(new Input({ source: new BlobSource(file), formats: FORMATS }), format);
}
