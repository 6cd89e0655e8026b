// Bar and line charts, each with its values as text.
import { html, svg } from "lit-html";

/** @param {number} fraction @param {number} [digits] */
export const formatPercent = (fraction, digits = 0) => `${(100 * fraction).toFixed(digits)}%`;

/** @param {number} value */
export const formatSigned = (value) =>
  value.toLocaleString("en", {
    signDisplay: "exceptZero",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });

/**
 * Renders `text` with a horizontal bar whose width is `fraction` of the maximum.
 * @param {number} fraction from 0 to 1 @param {string} text
 */
export const renderBar = (fraction, text) =>
  html`<span class="bar-chart">${text}<svg aria-hidden="true"><rect width=${formatPercent(fraction)} height="100%" /></svg></span>`;

/**
 * Renders a bar that extends left or right from the center, reaching the edge at `maxMagnitude`.
 * @param {number} value @param {number} maxMagnitude
 */
export function renderSignedBar(value, maxMagnitude) {
  const barWidth = Math.min(Math.abs(value) / maxMagnitude, 1) / 2;
  return html`<span class="bar-chart ${value < 0 ? "is-negative" : ""}">${formatSigned(value)}<svg aria-hidden="true">
    <rect x=${formatPercent(value < 0 ? 0.5 - barWidth : 0.5, 1)} width=${formatPercent(barWidth, 1)} height="100%" />
  </svg></span>`;
}

/**
 * Plots `values` from `bottomValue` to `topValue`. Coordinates are percentages, so the text keeps its size.
 * `markedIndex` enlarges a point. `onSelect` receives the index of the point nearest to a tap.
 * @param {number[]} values @param {number} bottomValue @param {number} topValue @param {string} label
 * @param {{markedIndex?: number, formatValue?: (value: number) => string, pointLabels?: string[],
 *   onSelect?: (index: number) => unknown}} [options]
 */
export function renderLineChart(values, bottomValue, topValue, label, options = {}) {
  const {
    markedIndex,
    formatValue = (value) => `${Math.round(value)}%`,
    pointLabels = [],
    onSelect,
  } = options;
  const lastIndex = Math.max(values.length - 1, 1);
  /** Returns the horizontal position of the point at `index`, as a percentage. */
  const getX = (/** @type {number} */ index) => formatPercent(index / lastIndex, 1);
  /** Returns the vertical position of `value` from the top, as a percentage. */
  const getY = (/** @type {number} */ value) =>
    formatPercent((topValue - value) / (topValue - bottomValue), 1);
  const tickValues = [topValue, (bottomValue + topValue) / 2, bottomValue];
  /**
   * Calls `onSelect` with the index of the data point that is horizontally nearest to the click.
   * @param {MouseEvent} event
   */
  function selectNearestPoint({ currentTarget, clientX }) {
    const plot = /** @type {Element} */ (/** @type {Element} */ (currentTarget).querySelector("svg"));
    const { left, width } = plot.getBoundingClientRect();
    const index = Math.round(((clientX - left) / width) * lastIndex);
    onSelect?.(Math.min(Math.max(index, 0), values.length - 1));
  }
  return html`<div class="line-chart ${onSelect ? "is-tappable" : ""}" role="img" @click=${selectNearestPoint}
    aria-label="${label}: ${values.map(formatValue).join(", ")}">
    <div>${tickValues.map((value) => html`<span>${formatValue(value)}</span>`)}</div>
    <svg>
      ${tickValues.map((value) => svg`<line class="grid-line" x2="100%" y1=${getY(value)} y2=${getY(value)} />`)}
      ${values.slice(1).map((value, index) => svg`<line x1=${getX(index)} y1=${getY(values[index])} x2=${getX(index + 1)} y2=${getY(value)} />`)}
      ${values.map((value, index) => svg`<circle cx=${getX(index)} cy=${getY(value)} r=${index === markedIndex ? 7 : onSelect ? 4.5 : 2.5} />`)}
      ${pointLabels.map((text, index) => svg`<text x=${getX(index)} y="100%" dy="1.5em">${text}</text>`)}
    </svg>
  </div>`;
}

/** Renders one column for each of `counts`, scaled to the largest. @param {number[]} counts @param {string} label */
export function renderColumnChart(counts, label) {
  const maxCount = Math.max(...counts, 1);
  return html`<svg class="column-chart" viewBox="0 0 ${10 * counts.length} 30" preserveAspectRatio="none" role="img"
    aria-label="${label}: ${counts.join(", ")}">
    ${counts.map((count, index) => {
      const height = 2 + (28 * count) / maxCount;
      return svg`<rect class=${count ? "" : "is-zero"} x=${10 * index + 1} width="8" y=${30 - height} height=${height} />`;
    })}
  </svg>`;
}
