// The help screen and its chapters.
import { html } from "lit-html";
import { ui, updateState } from "../state/store.js";
import { getPreviousRoute } from "../state/transitions.js";
import { sendExclusiveCommand } from "../transport/commands.js";
import { renderGlossary } from "./help/glossary.js";
import { renderRules } from "./help/rules.js";
import { renderRulings } from "./help/rulings.js";
import { renderRadioGroup, renderTextPage } from "./widgets.js";

const renderAbout = () =>
  html`<section>
    <h2>A short history</h2>
    <p>
      Euchre swept the United States in the 1800s, and has never loosened its grip on the Midwest: Michigan,
      Ohio and Indiana above all. The joker most likely started here, as the "best bower", an extra card that
      beat both jacks.
    </p>
    <h2>Fair play</h2>
    <p>
      Every deal is shuffled from fresh randomness, whatever the score or the level. No computer player, and no
      hint, sees another seat's cards or the kitty. After any hand, Show all cards in its review lets you check.
    </p>
    <h2>Credits</h2>
    <p>Court figures by Adrian Kennard (CC0). Runs on Pyodide (MPL-2.0), Python (PSF), NumPy and lit-html (BSD).</p>
  </section>`;

/** Returns the rules of the table that Help was opened from, or else those of the settings. */
const getRulesInForce = () => (getPreviousRoute().screen === "table" && ui.table?.rules) || ui.home.rules;

/** @type {Record<string, () => unknown>} */
const CHAPTERS = {
  Rules: () => renderRules(getRulesInForce()),
  Rulings: () => renderRulings(getRulesInForce()),
  Glossary: renderGlossary,
  About: renderAbout,
};

export function renderHelp() {
  const names = Object.keys(CHAPTERS).map((name) => [name, name]);
  return renderTextPage(
    "Help",
    html`<div class="tabs">${renderRadioGroup("Page", names, ui.helpChapter, (helpChapter) => updateState({ helpChapter }))}</div>
      ${CHAPTERS[ui.helpChapter]()}
      <button @click=${() => sendExclusiveCommand({ do: "course" })}>Lessons, tips and strategy</button>`,
  );
}
