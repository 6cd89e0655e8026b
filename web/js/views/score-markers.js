// Traditional score markers: a six and a four, overlapped so that the visible pips equal the score.
import { html, svg } from "lit-html";
import { renderPip } from "./card.js";

/** @import {ScorerModel} from "../models.js" */

/** The position of each scorer's marker along the top of the felt. @type {Record<number, string[]>} */
const POSITIONS_BY_SCORER_COUNT = { 2: ["left", "right"], 3: ["center", "left", "right"] };
// Y coordinates of the pip rows, on a card of 50 by 70.
const SIX_PIP_ROWS = [14, 35, 56];
const FOUR_PIP_ROWS = [14, 56];

/**
 * Renders the face of a score-keeping card with `count` pips of `suit`.
 * @param {string} suit @param {number[]} rows @param {number} count
 */
const renderMarkerFace = (suit, rows, count) =>
  svg`<rect width="50" height="70" rx="5" />
    ${rows
      .flatMap((y) => [14, 36].map((x) => [x, y]))
      .slice(0, count)
      .map((position) => renderPip(suit, position, 15))}`;

const MARKER_BACK = svg`<rect width="50" height="70" rx="5" /><rect class="back-pattern" x="4" y="4" width="42" height="62" rx="2" />`;

/**
 * Returns the upper card's SVG transform: one row down per two pips, and rotated for an odd count.
 * @param {number[]} rows @param {number} visiblePipCount
 */
function getCoverTransform(rows, visiblePipCount) {
  if (!visiblePipCount) return "translate(8 9) rotate(4)";
  const y = rows[Math.floor((visiblePipCount - 1) / 2)];
  return visiblePipCount % 2 ? `translate(25 ${y}) rotate(-45) translate(-33 0)` : `translate(2 ${y + 10})`;
}

/**
 * Renders two overlapping cards whose visible pips show the `score` of `scorer`, up to 10.
 * @param {ScorerModel} scorer @param {number} score @param {string} position
 */
function renderScoreMarker({ name, is_viewer_side }, score, position) {
  const suit = is_viewer_side ? "H" : "S";
  const points = Math.min(score, 10);
  const [rows, visiblePipCount] = points > 6 ? [FOUR_PIP_ROWS, points - 6] : [SIX_PIP_ROWS, points];
  return html`<div class="score-marker" data-team=${is_viewer_side ? "us" : "them"} data-position=${position} aria-hidden="true">
    <small><span>${name}</span></small>
    <svg data-suit=${suit} viewBox="-14 -2 104 140">
      ${renderMarkerFace(suit, rows, visiblePipCount)}
      <g transform=${getCoverTransform(rows, visiblePipCount)}>${points > 6 ? renderMarkerFace(suit, SIX_PIP_ROWS, 6) : MARKER_BACK}</g>
    </svg>
  </div>`;
}

/** @param {ScorerModel[]} scorers @param {number[]} score */
export const renderScoreMarkers = (scorers, score) =>
  scorers.map((scorer, index) =>
    renderScoreMarker(scorer, score[index], POSITIONS_BY_SCORER_COUNT[scorers.length][index]),
  );
