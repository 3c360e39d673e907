// One language's messages and dates. Its plurals and numbers come from the browser's Intl.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

export class Language {
  readonly direction: string;
  private readonly bundle: FluentBundle;
  private readonly formats: Intl.DateTimeFormat[] = [];

  /** `region` is the reader's own form of the language, such as pt-PT, for numbers and dates. */
  constructor(
    readonly code: string,
    source: string,
    private readonly region = code,
  ) {
    const resource = new FluentResource(source);
    const direction = resource.body.find(({ id }) => id === "language-direction")?.value;
    if (typeof direction !== "string") throw new Error(`That is not the file of ${code}`);
    this.direction = direction;
    // The board's digits are 0 to 9 in every language, and a sentence about it must match.
    this.region = new Intl.Locale(region, { numberingSystem: "latn" }).toString();
    this.bundle = new FluentBundle(this.region, { useIsolating: direction === "rtl" });
    this.bundle.addResource(resource);
  }

  say(id: string, variables: Record<string, FluentVariable> = {}): string {
    const pattern = this.bundle.getMessage(id)?.value;
    const text = pattern ? this.bundle.formatPattern(pattern, variables, []) : id;
    // Made only of isolates, it has no direction, and inside another message would run left to right.
    const isAllIsolates = text.startsWith("\u2068") && text.endsWith("\u2069");
    return isAllIsolates && this.direction === "rtl" ? `\u200f${text}` : text;
  }

  date(time: number, withTime: boolean): string {
    const options = { dateStyle: "medium", timeStyle: withTime ? "short" : undefined } as const;
    const format = (this.formats[Number(withTime)] ??= new Intl.DateTimeFormat(
      this.region,
      options,
    ));
    return format.format(time);
  }
}
