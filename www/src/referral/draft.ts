/** The referral that the dialog shows, and its PDF. The PDF is made ahead, since sharing must closely follow a tap. */

import { createFileName } from "../export/download.ts";
import { type Letter, listPictures } from "./letter.ts";
import { PictureCache } from "./pictures.ts";

/** The PDF is made again once typing has paused for this long. */
const DEBOUNCE_MS = 400;

export const PDF_TYPE = "application/pdf";

export class Draft {
  readonly pictures = new PictureCache();
  #current: { letter: Letter; json: string; pdf?: Promise<File> | undefined } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Returns whether `letter` differs from the last one. */
  update(letter: Letter): boolean {
    const json = JSON.stringify(letter);
    if (json === this.#current?.json) return false;
    clearTimeout(this.#timer);
    // A failure is reported when the user asks for the PDF, which tries again.
    this.#timer = setTimeout(() => void this.getPdf().catch(console.warn), this.#current ? DEBOUNCE_MS : 0);
    this.#current = { letter, json };
    this.pictures.retain(listPictures(letter));
    return true;
  }

  /** Resolves to the PDF of the letter that is current by then, or to undefined after `dispose`. */
  async getPdf(): Promise<File | undefined> {
    while (this.#current) {
      const current = this.#current;
      current.pdf ??= this.#createPdf(current.letter);
      try {
        const file = await current.pdf;
        if (current === this.#current) return file;
      } catch (error) {
        current.pdf = undefined;
        throw error;
      }
    }
    return undefined;
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#current = undefined;
    this.pictures.retain([]);
  }

  async #createPdf(letter: Letter): Promise<File> {
    const jpegs = new Map(listPictures(letter).map((picture) => [picture, this.pictures.load(picture)]));
    const { createPdf } = await import("./pdf/document.ts");
    const bytes = await createPdf(letter, jpegs);
    return new File([bytes.slice()], createFileName("referral", "pdf"), { type: PDF_TYPE });
  }
}
