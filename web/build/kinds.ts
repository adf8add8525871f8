// The pictures of the kinds of game. They are drawn by hand, since a whole maze of this size would
// not show what is special about it.

import { writeFileSync } from "node:fs";

const [INK, GROUND] = ["#1f2937", "#9fd699"];

const stroke = (path: string, color: string, width: number) =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
const corridor = (path: string, width = 24) =>
  stroke(path, INK, width + 3) + stroke(path, "#fff", width);
const token = (path: string, color: string, x = 32, scale = 1) =>
  `<path d="${path}" fill="${color}" stroke="${INK}" transform="translate(${x} 20) scale(${scale})"/>`;

const STRAIGHT = corridor("M0 20H64");
const KEY = "M-3-2H14V6H11V2H8V6H5V2H-3A6 6 0 1 1-3-2Z";
const STAR = "M0-10 2.9-3.5 10-2.7 4.7 2 6.2 9 0 5.4-6.2 9-4.7 2-10-2.7-2.9-3.5Z";
const ARROW = "M-12-3H2V-8L13 0 2 8V3H-12Z";
const SIGN = `<circle cx="32" cy="20" r="15" fill="#fde68a" stroke="${INK}"/>`;
const SUM = `<text x="32" y="25" font-family="sans-serif" font-size="13" font-weight="700" text-anchor="middle" fill="${INK}">2+3</text>`;

const KINDS = {
  plain: corridor("M0 10H14Q22 10 22 18V22Q22 30 32 30T42 22V18Q42 10 50 10H64", 10),
  keys: STRAIGHT + token(KEY, "#f25c54"),
  stars: STRAIGHT + token(STAR, "#ffc61a"),
  arrows: STRAIGHT + token(ARROW, "#d9b8ff"),
  mix:
    STRAIGHT +
    token(KEY, "#f25c54", 13, 0.65) +
    token(STAR, "#ffc61a", 33, 0.75) +
    token(ARROW, "#d9b8ff", 52, 0.65),
  quiz: STRAIGHT + SIGN + SUM,
  bridges: corridor("M0 20H64", 14) + stroke("M32 12V28", "#0004", 25) + corridor("M32 0V40", 14),
  floors: STRAIGHT + token("M-14 9V3H-5V-3H4V-9H13V9Z", "#d9a55b"),
};

export function drawKinds(): void {
  for (const [id, shapes] of Object.entries(KINDS)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 40" stroke-linejoin="round"><svg width="64" height="40"><rect width="64" height="40" rx="4" fill="${GROUND}"/>${shapes}</svg></svg>`;
    writeFileSync(`dist/pictures/kind-${id}.svg`, svg);
  }
}
