// Pictures defined in the art style sheet, which loads after the first render.
import { html } from "lit-html";

/**
 * Renders the decorative image `name`, which the stylesheet supplies.
 * @param {string} name a name for which tools/art.js generates a rule
 */
export const renderPicture = (name) => html`<i class="picture" data-picture=${name}></i>`;

/**
 * Renders a round portrait of width `--portrait-size`, or the initial of `name` if `pictureName` is null.
 * @param {string | null} pictureName
 */
export const renderPortrait = (pictureName, name = "") =>
  html`<span class="portrait" aria-hidden="true">${pictureName ? renderPicture(pictureName) : name === "You" ? name : [...name][0]}</span>`;
