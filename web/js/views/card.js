// Renders a playing card as SVG ranks and pips, with court art from the art style sheet.
import { html, nothing, svg } from "lit-html";

/** @import {CardModel} from "../models.js" */

/** Pip centers by rank, in a 100 by 140 view box. @type {Record<string, number[][]>} */
const PIP_POSITIONS = {
  7: [...getColumnPositions([28, 70, 112]), [66, 49]],
  8: getColumnPositions([24, 55, 85, 116]),
  9: [...getColumnPositions([24, 55, 85, 116]), [66, 70]],
  T: [...getColumnPositions([24, 55, 85, 116]), [66, 39], [66, 101]],
};

/**
 * Returns the [x, y] of a left and a right pip for each of `yCoordinates`.
 * @param {number[]} yCoordinates
 */
function getColumnPositions(yCoordinates) {
  return yCoordinates.flatMap((y) => [49, 83].map((x) => [x, y]));
}

/**
 * Renders one SVG symbol of `suit`, `size` units wide and centered on [x, y].
 * @param {string} suit @param {number[]} center @param {number} size
 */
export const renderPip = (suit, [x, y], size) =>
  svg`<use href="#suit-${suit}" x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;

/** @param {string} suit */
export const renderSuitIcon = (suit) =>
  suit === "NT"
    ? nothing
    : html`<svg class="suit" data-suit=${suit} viewBox="0 0 100 100" aria-hidden="true">${renderPip(suit, [50, 50], 100)}</svg>`;

/** @param {CardModel} model */
export const getAccessibleCardName = ({ name, badge, trump }) =>
  name + (badge ? `, ${badge}` : trump ? ", trump" : "");

/** Renders the card with `aria-hidden`; the caller supplies the accessible name. @param {CardModel} model */
export function renderCardFace({ code: card, badge, trump }) {
  const isJoker = card === "JK";
  const [rank, suit] = isJoker ? [card, card] : card;
  const pips =
    rank === "A"
      ? renderPip(suit, [62, 88], 54)
      : PIP_POSITIONS[rank]?.map((position) => renderPip(suit, position, 19));
  return html`<span class="card ${trump ? "is-trump" : ""}" data-suit=${suit} aria-hidden="true">
    ${pips ? nothing : html`<span class="court-art" data-court-art=${card}></span>`}
    <svg viewBox="0 0 100 140">
      <g class="standard-face">
        <use class="card-rank" href="#rank-${rank}" x="4" y="6" width="30" height="35" />
        ${renderPip(suit, [19, 56], 27)}${pips}
      </g>
      <g class="large-face"><use class="card-rank" href="#rank-${rank}" x="24" y="6" width="52" height="58" />${renderPip(suit, [50, 94], 54)}</g>
      ${trump && !badge ? svg`<path class="trump-corner" d="M0 104l36 36H0z" />` : nothing}
    </svg>
    ${badge ? html`<span class="badge">${badge.split(" ")[0]}</span>` : nothing}
  </span>`;
}

/** @param {CardModel | null} model null for a card face down */
export const renderCard = (model) =>
  html`<span class="card-image" role="img" aria-label=${model ? getAccessibleCardName(model) : "Face-down card"}>
    ${model ? renderCardFace(model) : html`<span class="card back"></span>`}
  </span>`;

/** @param {(CardModel | null)[]} models */
export const renderCardRow = (models) => html`<div class="card-row">${models.map(renderCard)}</div>`;
