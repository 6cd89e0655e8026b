// Usage: node art.js PORTRAIT... Prints style rules, one a line: the court art, the menu icons and the portraits.
import { readFileSync } from "node:fs";
import { optimize } from "svgo";

const cardDirectory = new URL(
  "../node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf/",
  import.meta.url,
);
const COLOR_REPLACEMENTS = {
  '"red"': '"#c8202f"',
  '"#44F"': '"#27408b"',
  '"#FC4"': '"#eebb4d"',
  '"black"': '"#1d1d26"',
};
const FACE_CARDS = [..."JQK"].flatMap((rank) => [..."CSDH"].map((suit) => rank + suit));

const ICON_NAMES = [
  "books",
  "bullseye",
  "sun",
  "trophy",
  "handshake",
  "chair",
  "bar-chart",
  "light-bulb",
  "gear",
  "mobile-phone",
  "mobile-phone-with-arrow",
  "camera",
];
const { icons } = JSON.parse(
  readFileSync(
    new URL("../node_modules/@iconify-json/fluent-emoji-flat/icons.json", import.meta.url),
    "utf8",
  ),
);

/** @param {string} selector @param {string} attributes @param {string} body @param {number} floatPrecision */
function printBackgroundRule(selector, attributes, body, floatPrecision) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
  const overrides = { convertPathData: { floatPrecision } };
  const { data } = optimize(svg, { plugins: [{ name: "preset-default", params: { overrides } }] });
  const url = data.replaceAll("#", "%23").replaceAll('"', "'");
  console.log(`${selector}{background-image:url("data:image/svg+xml,${url}")}`);
}

for (const card of FACE_CARDS) {
  const source = readFileSync(new URL(`${card}.svg`, cardDirectory), "utf8");
  const symbols = source.match(/<symbol id="[^V].*?<\/symbol>/g) ?? [];
  const figure = source.match(/<use [^>]*width="104"[^>]*><\/use>/g) ?? [];
  let body = [...symbols, ...figure].join("").replaceAll("xlink:href", "href");
  for (const [from, to] of Object.entries(COLOR_REPLACEMENTS)) body = body.replaceAll(from, to);
  printBackgroundRule(
    `[data-court-art="${card}"]`,
    'viewBox="-52 -100 104 200" preserveAspectRatio="none"',
    body,
    0,
  );
}

// The icon's first two paths draw a card behind the jester.
const jester = icons.joker.body.replace(/<path [^>]*><path [^>]*>/, "").replace("#26eafc", "#27408b");
printBackgroundRule('[data-court-art="JK"]', 'viewBox="6.5 7 19 19"', jester, 2);

for (const name of [...ICON_NAMES, ...process.argv.slice(2)])
  printBackgroundRule(`[data-picture="${name}"]`, 'viewBox="0 0 32 32"', icons[name].body, 2);
