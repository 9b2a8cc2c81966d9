/** A PDF file, built from the library's objects. Its `PDFDocument` would add forms, SVG and parsers to the download. */

import {
  concatTransformationMatrix,
  drawObject,
  PageSizes,
  PDFCatalog,
  PDFContentStream,
  PDFContext,
  PDFName,
  type PDFOperator,
  PDFPageLeaf,
  PDFPageTree,
  type PDFRef,
  PDFString,
  PDFWriter,
  popGraphicsState,
  pushGraphicsState,
} from "@cantoo/pdf-lib";

export const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.A4;

/** Lengths are in points, from the bottom left corner. */
export class Page {
  readonly #leaf: PDFPageLeaf;
  readonly #content: PDFContentStream;

  constructor(leaf: PDFPageLeaf) {
    const { context } = leaf;
    this.#leaf = leaf;
    this.#content = PDFContentStream.of(context.obj({}), []);
    leaf.set(PDFName.MediaBox, context.obj([0, 0, PAGE_WIDTH, PAGE_HEIGHT]));
    leaf.addContentStream(context.register(this.#content));
  }

  pushOperators(...operators: PDFOperator[]): void {
    this.#content.push(...operators);
  }

  /** Returns the name by which this page's operators select `font`. */
  addFont(font: PDFRef): PDFName {
    const name = PDFName.of(`F${String(font.objectNumber)}`);
    this.#leaf.setFontDictionary(name, font);
    return name;
  }

  drawImage(image: PDFRef, { x, y, width, height }: Record<"x" | "y" | "width" | "height", number>): void {
    const name = PDFName.of(`I${String(image.objectNumber)}`);
    this.#leaf.setXObject(name, image);
    this.pushOperators(
      pushGraphicsState(),
      concatTransformationMatrix(width, 0, 0, height, x, y),
      drawObject(name),
      popGraphicsState(),
    );
  }
}

/** Its only metadata is its language. */
export class PdfFile {
  readonly context = PDFContext.create();
  readonly pages: Page[] = [];
  readonly #pageTree = PDFPageTree.withContext(this.context);
  readonly #pageTreeReference = this.context.register(this.#pageTree);

  constructor(language: string) {
    const catalog = PDFCatalog.withContextAndPages(this.context, this.#pageTreeReference);
    catalog.set(PDFName.of("Lang"), PDFString.of(language));
    this.context.trailerInfo.Root = this.context.register(catalog);
  }

  addPage(): Page {
    const leaf = PDFPageLeaf.withContextAndParent(this.context, this.#pageTreeReference);
    this.#pageTree.pushLeafNode(this.context.register(leaf));
    const page = new Page(leaf);
    this.pages.push(page);
    return page;
  }

  save(): Promise<Uint8Array> {
    return PDFWriter.forContext(this.context, Infinity).serializeToBuffer();
  }
}
