// How to play. The words follow the rules in force.
import catalog from "catalog";
import { html, nothing } from "lit-html";
import { renderCard, renderCardRow } from "../card.js";
import { renderDataTable } from "../widgets.js";

/** @import {RulesModel} from "../../models.js" */

/** @param {RulesModel} model */
const renderHowToPlay = ({ goal_text, deck_text, deck, steps }) =>
  html`<section>
    <h2>How to play</h2>
    <p>${goal_text}</p>
    <p>${deck_text}</p>
    ${renderCardRow(deck)}
    <ol>${steps.map(([heading, text]) => html`<li><b>${heading}.</b> ${text}</li>`)}</ol>
  </section>`;

/** @param {RulesModel} model */
const renderTrickRules = ({ trick }) =>
  html`<section>
    <h2>A trick</h2>
    <p>
      Each player in turn plays one card. Follow the suit led if you can; if not, play anything. The highest trump
      wins, or else the highest card of the suit led. The winner leads next. With hearts as trump:
    </p>
    <div class="card-row has-captions">${trick.map(({ name, cards }) => html`<div>${renderCard(cards[0])}<small>${name}</small></div>`)}</div>
  </section>`;

/** @param {RulesModel} model */
const renderBowerRules = ({ trumps }) =>
  html`<section>
    <h2>The bowers</h2>
    <p>
      The jack of trump is the <b>right bower</b>, and the other jack of that color is the <b>left bower</b>. They
      outrank the ace. With hearts as trump, from high to low:
    </p>
    ${renderCardRow(trumps)}
    <p>
      The left bower changes suit. Here it is a heart: you must follow hearts with it, and you cannot follow
      diamonds with it.
    </p>
  </section>`;

/** @param {RulesModel["in_force"]} rules */
export const renderHouseRules = (rules) =>
  html`<ul>${rules.map(([title, meaning]) => html`<li><b>${title}.</b> ${meaning}</li>`)}</ul>`;

/** @param {RulesModel} model */
const renderScoringRules = ({ sides_text, scoring, in_force }) =>
  html`<section>
    <h2>Scoring</h2>
    <p>${sides_text}</p>
    ${renderDataTable(["Result", "Points"], scoring)}
    ${in_force.length ? html`<h2>House rules in force</h2>${renderHouseRules(in_force)}` : nothing}
  </section>`;

/** Renders a line on each of the table sizes that `model` does not have. @param {RulesModel} model */
const renderOtherTableSizes = ({ values }) =>
  html`<section>
    <h2>Other table sizes</h2>
    ${renderHouseRules(catalog.table_sizes.filter((size) => size.player_count !== values.players).map(({ name, text }) => [name, text]))}
    <p>Choose one on the menu, or under House rules in Settings. This page then follows it.</p>
  </section>`;

/** @param {RulesModel} model */
export const renderRules = (model) =>
  [renderHowToPlay, renderTrickRules, renderBowerRules, renderScoringRules, renderOtherTableSizes].map(
    (renderSection) => renderSection(model),
  );
