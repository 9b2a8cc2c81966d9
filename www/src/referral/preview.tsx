/** A referral on the screen, which is also what the browser prints. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { translate, translateIn } from "../i18n/translate.ts";
import { BitmapCanvas } from "../viewer/bitmap.tsx";
import type { Block, Figure, Letter } from "./letter.ts";
import type { PictureCache } from "./pictures.ts";

const TAGS = {
  title: "h3",
  heading: "h4",
  subheading: "h5",
  strong: "p",
  body: "p",
  small: "p",
  footer: "p",
} as const;

interface PictureProps {
  pictures: PictureCache;
  failureText: string;
}

/** Key it by its picture, so that it never shows pixels from before a change of the masking. */
function FigureView({
  figure: { picture, caption },
  pictures,
  failureText,
}: { figure: Figure } & PictureProps): JSX.Element {
  const [bitmap, setBitmap] = useState<ImageBitmap | "failed">();
  useLayoutEffect(() => {
    let isMounted = true;
    pictures
      .load(picture)
      .then((jpeg) => jpeg && createImageBitmap(jpeg))
      .then(
        (decoded) => (isMounted ? setBitmap(decoded ?? "failed") : decoded?.close()),
        () => setBitmap("failed"),
      );
    return () => void (isMounted = false);
  }, []);
  return (
    <figure aria-busy={!bitmap} style={{ "--aspect": picture.crop[2] / picture.crop[3] }}>
      {bitmap === "failed" ? (
        <p>{failureText}</p>
      ) : (
        <div class="picture">{bitmap && <BitmapCanvas bitmap={bitmap} />}</div>
      )}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function BlockView({ block, ...pictureProps }: { block: Block } & PictureProps): JSX.Element {
  switch (block.kind) {
    case "text": {
      const Tag = TAGS[block.style];
      return <Tag class={`letter-${block.style}`}>{block.text}</Tag>;
    }
    case "signature":
      return <p class="letter-small letter-signature">{block.text}</p>;
    case "field":
      return (
        <p class="letter-field">
          <span>{block.label}</span>{" "}
          <span class={`letter-${block.style}`} dir={block.direction}>
            {block.text}
          </span>
        </p>
      );
    case "figures":
      return (
        <div class="letter-figures" style={{ "--max-height": `${String(block.maxHeight)}pt` }}>
          {block.figures.map((figure) => (
            <FigureView key={JSON.stringify(figure.picture)} figure={figure} {...pictureProps} />
          ))}
        </div>
      );
  }
}

export function LetterPreview({ letter, pictures }: { letter: Letter; pictures: PictureCache }): JSX.Element {
  const failureText = translateIn(letter.language, () => translate("letter-picture-failed"));
  // Rows of figures are keyed apart, so that a new field above them does not draw them again.
  let rowCount = 0;
  return (
    <article class="letter" lang={letter.language} dir={letter.direction}>
      {letter.blocks.map((block, index) => (
        <BlockView
          key={block.kind === "figures" ? `row ${String(rowCount++)}` : index}
          block={block}
          pictures={pictures}
          failureText={failureText}
        />
      ))}
    </article>
  );
}
