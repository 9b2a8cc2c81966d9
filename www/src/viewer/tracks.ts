/** Where a clip's lesions show. Frames count from 1, as in the engine's tracks. */

import type { LesionTrack } from "../../generated/engine.js";
import type { Point } from "../geometry.ts";

export function getFrameRange({ sightings, frame }: LesionTrack): [first: number, last: number] {
  return [sightings[0]?.frame ?? frame, sightings.at(-1)?.frame ?? frame];
}

/** Returns the outline of each track that spans `frame`, from its nearest scanned frame. */
export function listOutlines(tracks: LesionTrack[], frame: number): Point[][] {
  const spanning = tracks.filter((track) => {
    const [first, last] = getFrameRange(track);
    return first <= frame && frame <= last;
  });
  return spanning.map(
    ({ sightings }) =>
      sightings.reduce((a, b) => (Math.abs(b.frame - frame) < Math.abs(a.frame - frame) ? b : a)).outline,
  );
}
