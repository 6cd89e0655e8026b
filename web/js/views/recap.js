// The result of a drill session.
import { html } from "lit-html";
import { goBack } from "../controllers/navigation.js";
import { sendExclusiveCommand } from "../transport/commands.js";
import { renderIcon, renderTextPage } from "./widgets.js";

/** @import {Recap, RecapRow} from "../models.js" */

/**
 * Renders one answered drill question, marked right or wrong, as a button that reopens it.
 * @param {RecapRow} row
 */
const renderRecapRow = ({ label, note, is_right, command }) =>
  html`<button class="list-button" @click=${() => sendExclusiveCommand(command)}>
    <span class=${is_right ? "is-correct" : ""} role="img" aria-label=${is_right ? "Right:" : "Wrong:"}>${renderIcon(is_right ? "tick" : "close")}</span>
    <span>${label}<small>${note}</small></span>
  </button>`;

/**
 * Renders the results page of a finished drill session.
 * @param {Recap} recap
 */
export const renderRecap = ({ title, score, headline, text, rows, actions }) =>
  renderTextPage(
    title,
    html`<section class="recap">
        <h2 class="recap-score">${score}</h2>
        <p><b>${headline}</b> ${text}</p>
        <div class="row">
          ${actions.map(({ label, command }) => html`<button @click=${() => sendExclusiveCommand(command)}>${label}</button>`)}
          <button class="primary" @click=${goBack}>Done</button>
        </div>
      </section>
      <section class="recap">
        <small>Tap a question to see it again.</small>
        <div class="stack">${rows.map(renderRecapRow)}</div>
      </section>`,
  );
