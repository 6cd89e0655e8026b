// What tables usually do about the errors that the game does not allow. The text follows the table size.
import { html } from "lit-html";

/** @import {RulesModel} from "../../models.js" */

/** @param {RulesModel} model */
export const renderRulings = ({ rulings_text, rulings }) =>
  html`<section>
    <h2>Rulings at a real table</h2>
    <p>${rulings_text}</p>
    ${rulings.map(({ heading, paragraphs }) => html`<h3>${heading}</h3>${paragraphs.map((text) => html`<p>${text}</p>`)}`)}
  </section>`;
