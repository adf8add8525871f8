// Finding and making elements. Text is only ever set as text.

export function find<T extends Element = HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** The engine's own SVG, which holds no user's text. */
export function parseSvg(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

export function onDrop(target: HTMLElement, take: (file: File) => void): void {
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) take(file);
  });
}

const MOST_FILE_MEGABYTES = 200;

export function checkSize(file: File): File {
  if (file.size > MOST_FILE_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is over this page's limit of ${MOST_FILE_MEGABYTES} MiB.`);
  return file;
}
