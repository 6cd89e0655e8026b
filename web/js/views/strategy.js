// The tips, and the generated strategy guide, with which they must agree.
import { html, nothing } from "lit-html";
import guide from "../../guide.json";
import { renderCard, renderCardRow } from "./card.js";
import { renderSignedBar } from "./charts.js";
import { renderDataTable, renderDisclosure } from "./widgets.js";

/** @typedef {(typeof guide)[number]} Chapter */

export const renderStarterTips = () =>
  html`<ol>
      <li>
        <b>Count your trumps, with the left bower.</b> Three trumps is a sound call in the second round, or when
        your side gets the upcard.
      </li>
      <li>
        <b>Mind who gets the upcard.</b> Ordering it up gives the dealer a trump. If the dealer is an opponent,
        three trumps are often too few without the right bower: four are safe to order.
      </li>
      <li>
        <b>Lead trump as the maker,</b> when you have a bower to lead. It draws the trumps that would otherwise
        kill your aces.
      </li>
      <li><b>Don't trump your partner's ace.</b> Unless an opponent trumps it first, the trick is probably yours.</li>
      <li>
        <b>Lead aces on defense,</b> and leave trump alone. Against a loner, keep your only ace for the last trick.
      </li>
    </ol>
    <p>
      <b>One for later: next.</b> When the upcard is turned down, the dealer's team probably has no bower of that color. The other suit of the
      same color, called next, then favors the seats beside the dealer: first seat a great deal, and third seat
      barely at all. The dealer's partner should mostly stay away from it. “Next and crossing”, below, has the numbers.
    </p>`;

/** @param {Chapter["advice"][number]} advice */
const renderGuideAdvice = ({ lead, text, hand, upcard }) =>
  html`<p><b>${lead}.</b> ${text}</p>
    ${upcard ? html`<div class="sample-hand">${renderCardRow(hand)}<div>${renderCard(upcard)}<small>Upcard</small></div></div>` : nothing}`;

/** @param {Chapter["charts"][number]} chart */
function renderGuideChart({ title, note, columns, rows }) {
  const maxMagnitude = Math.max(...rows.flatMap((row) => row.values.map(Math.abs)));
  const cells = rows.map(({ name, values }) => [
    name,
    ...values.map((value) => renderSignedBar(value, maxMagnitude)),
  ]);
  return html`<h3>${title}</h3><div class="guide-chart">${renderDataTable(columns, cells)}</div><small>${note}</small>`;
}

/** Renders the charts of `chapter`, then the chapters on the method. @param {Chapter} chapter */
const renderNumbers = ({ charts }) =>
  html`${charts.map(renderGuideChart)}
    ${guide.filter(({ topics }) => !topics.length).map(({ title, text }) => html`<h3>${title}</h3><p>${text}</p>`)}`;

/** Renders the guide's chapters on the topic `topicKey`. @param {string} topicKey */
export const renderStrategy = (topicKey) =>
  guide
    .filter(({ topics }) => topics.some((key) => key === topicKey))
    .map(
      (chapter) =>
        html`<section>
          <h2>Strategy: ${chapter.title}</h2>
          ${chapter.advice.map(renderGuideAdvice)}
          <p>${chapter.text}</p>
          ${renderDisclosure("The numbers", "", renderNumbers(chapter))}
        </section>`,
    );
