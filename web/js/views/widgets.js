// Controls and layouts shared by several screens.
import { html, nothing } from "lit-html";
import { goBack } from "../controllers/navigation.js";

const ICON_PATHS = {
  home: "M3 11 12 3l9 8M5 10v10h5v-6h4v6h5V10",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  more: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  tick: "m5 13 5 5 9-11",
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  hint: "M9 21h6M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  trick: "M4 7h10v14H4zM9 7V3h11v14h-6",
};

/** @param {keyof typeof ICON_PATHS} name */
export const renderIcon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICON_PATHS[name]} /></svg>`;

/**
 * @param {keyof typeof ICON_PATHS} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {boolean} [isDisabled]
 */
export const renderIconButton = (name, label, action, isDisabled = false) =>
  html`<button class="icon-button" aria-label=${label} title=${label} aria-disabled=${isDisabled} @click=${action}>${renderIcon(name)}</button>`;

/**
 * Renders a page with a Back button, the heading `title` and `body`.
 * @param {string} title @param {unknown} body
 */
export const renderTextPage = (title, body) =>
  html`<main class="page">
    <header>${renderIconButton("back", "Back", goBack)}<h1 tabindex="-1">${title}</h1></header>
    ${body}
  </main>`;

/**
 * Renders `body` collapsed under `title` and an optional `note`.
 * @param {unknown} title @param {unknown} note @param {unknown} body
 */
export const renderDisclosure = (title, note, body) =>
  html`<details class="disclosure">
    <summary><div>${title}${note ? html`<small>${note}</small>` : nothing}</div>${renderIcon("forward")}</summary>
    <div>${body}</div>
  </details>`;

/** Renders a decorative bar; the caller states the value in text. @param {number} fraction from 0 to 1 */
export const renderProgressBar = (fraction) =>
  html`<svg class="progress-bar" aria-hidden="true"><rect width="${100 * fraction}%" height="100%" /></svg>`;

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @template T
 * @param {string} legend @param {(T | string)[][]} choices pairs of value and label
 * @param {T} chosen @param {(value: T) => unknown} onChange @param {unknown} [description]
 */
export const renderRadioGroup = (legend, choices, chosen, onChange, description = "") =>
  html`<fieldset class="radio-group">
    <legend>${legend}</legend>
    ${description ? html`<small>${description}</small>` : nothing}
    <div>
      ${choices.map(
        ([value, label]) =>
          html`<label><input type="radio" name=${legend} .checked=${value === chosen} @change=${() => onChange(/** @type {T} */ (value))} /><span>${label}</span></label>`,
      )}
    </div>
  </fieldset>`;

/** @param {string} label @param {boolean} isChecked @param {() => unknown} onToggle */
export const renderSwitch = (label, isChecked, onToggle, isDisabled = false, needsToggle = false) =>
  html`<button class="switch ${needsToggle ? "needs-toggle" : ""}" role="switch" aria-checked=${isChecked} aria-disabled=${isDisabled} @click=${onToggle}>${label}<i></i></button>`;

/** @param {string} label @param {(event: Event) => unknown} onChange */
export const renderFilePicker = (label, onChange) =>
  html`<label class="button file-picker">${label}<input type="file" @change=${onChange} /></label>`;

/**
 * Renders a table from its column headings and rows.
 * The first cell of each row is its header. @param {string[]} columnTitles @param {unknown[][]} rows
 */
export const renderDataTable = (columnTitles, rows) =>
  html`<table>
    <thead><tr>${columnTitles.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </tbody>
  </table>`;
