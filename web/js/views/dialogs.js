// The modal dialogs. Play is suspended while one is open, unless guests are at the table.
import { html, nothing } from "lit-html";
import { findInvitationRoute, openInvitation } from "../controllers/joining.js";
import { SHORTCUTS } from "../controllers/keyboard.js";
import { showScreen } from "../controllers/navigation.js";
import { beginGame, showLastTrick, toggleAlone } from "../controllers/table-actions.js";
import { copySharedText } from "../platform/sharing.js";
import { isAtGuestTable, isWarningOpen, ui, updateState } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";
import { OPTIONS_LABEL, renderDiagnosis, renderOptions, renderOptionsButton } from "./advice.js";
import { renderCard } from "./card.js";
import { renderExample } from "./example.js";
import { renderAllCards, renderPartnerMoves } from "./hand-recap.js";
import { renderHouseRules } from "./help/rules.js";
import { renderStandings } from "./outcome.js";
import { exitGuestTable, renderInvitation } from "./pairing.js";
import { renderPortrait } from "./portrait.js";
import { getTableSize, renderTableSizeSetting } from "./table-size.js";
import { renderDataTable, renderIconButton } from "./widgets.js";

export const closeDialog = () => updateState({ dialog: null });

/**
 * Returns a handler that closes the dialog, then calls `action`, which may leave the route unchanged.
 * @param {() => unknown} action
 */
const withDialogClosed = (action) => () => {
  closeDialog();
  action();
};

/** @param {string} seat */
const getSeatName = (seat) => ui.table?.seats.find((model) => model.seat === seat)?.name;

/** Renders the body of the confirmation dialog for `ui.question`. */
export function renderQuestion() {
  if (!ui.question) return nothing;
  const { text, rules, no, yes, diagnosis, is_safe } = ui.question;
  /** Closes the dialog and sends the command of its "yes" button. */
  function confirmQuestion() {
    closeDialog();
    sendUserCommand(yes.command);
  }
  return html`${text ? html`<p>${text}</p>` : nothing}
    ${diagnosis ? renderDiagnosis(diagnosis, { isConditional: true }) : nothing}
    ${rules?.length ? renderHouseRules(rules) : nothing}
    <div class="row"><button class=${is_safe ? "" : "primary"} @click=${closeDialog}>${no}</button>
      ${diagnosis ? renderOptionsButton(diagnosis.move) : nothing}<button class=${is_safe ? "primary" : ""} @click=${confirmQuestion}>${yes.label}</button></div>`;
}

const renderMoreMenu = () =>
  html`<div class="stack">
    ${ui.table?.last_trick.length ? html`<button @click=${showLastTrick}>Last trick</button>` : nothing}
    <button @click=${() => updateState({ dialog: "scores" })}>Score sheet${ui.table?.standings ? " and standings" : ""}</button>
    ${ui.table?.characters.length ? html`<button @click=${() => updateState({ dialog: "characters" })}>Who's playing</button>` : nothing}
    <button @click=${() => showScreen("help")}>Help</button>
    <button @click=${() => showScreen("settings")}>Settings</button>
    <button class="keyboard-only" @click=${() => updateState({ dialog: "keys" })}>Keyboard shortcuts</button>
    ${ui.table?.allowed_actions.review ? html`<button @click=${() => sendUserCommand({ do: "review", source: ui.table?.id ?? "" })}>Review finished hands</button>` : nothing}
    ${isAtGuestTable() ? html`<button @click=${exitGuestTable}>Leave the table</button>` : html`<button @click=${withDialogClosed(() => beginGame("game"))}>New game</button>`}
  </div>`;

/** Renders the choice of four, three or two players, with a button that begins that game. */
const renderTableSizeDialog = () =>
  html`${renderTableSizeSetting()}
    <button class="primary" @click=${withDialogClosed(() => beginGame("game"))}>Play ${getTableSize().name.toLowerCase()}</button>
    <small>Computers take the other seats. For more people, choose Play together on the menu.</small>`;

/** Renders the portrait, role and playing habit of each computer player at the table. */
const renderCharacters = () =>
  ui.table?.characters.map(
    ({ name, portrait, role, text }) =>
      html`<div class="character">${renderPortrait(portrait)}<p><b>${name}</b> <small>${role}</small><br />${text}.</p></div>`,
  );

const renderLastTrick = () =>
  html`<div class="card-row has-captions">
    ${ui.table?.last_trick.map((play) => html`<div>${renderCard(play)}${getSeatName(play.seat)}${play.winning ? html`<b>won</b>` : nothing}</div>`)}
  </div>`;

function renderScoreSheet() {
  const rows = (ui.table?.score_sheet ?? []).map(({ call, outcome, score }) => [
    html`${call}<small>${outcome}</small>`,
    ...score,
  ]);
  const { table_label, standings, scorers = [] } = ui.table ?? {};
  return html`${table_label ? html`<p>${table_label}</p>` : nothing}
    ${rows.length ? renderDataTable(["Hand", ...scorers.map(({ name }) => name)], rows) : html`<p>No hand has been scored yet${table_label ? " in this round" : ""}.</p>`}
    ${standings ? html`<h3>Standings</h3>${renderStandings(standings)}` : nothing}`;
}

/** Renders the dialog body in which a backup is pasted and restored. */
function renderPasteBackup() {
  function restorePastedBackup() {
    sendUserCommand({ do: "open_backup", pasted: document.querySelector("textarea")?.value ?? "" });
    updateState({ dialog: null, notice: "" });
  }
  return html`<p>Where you played before, open Settings and tap Copy my games. Then paste here.</p>
    <textarea rows="4" aria-label="Your games"></textarea>
    <button class="primary" @click=${restorePastedBackup}>Bring them in</button>`;
}

/** Renders the dialog body in which a shared link or an invitation is pasted and opened. */
function renderPasteLink() {
  function openPastedLink() {
    const text = document.querySelector("textarea")?.value ?? "";
    if (findInvitationRoute(text)) openInvitation(text);
    else sendUserCommand({ do: "paste_link", text });
    updateState({ dialog: null, notice: "" });
  }
  return html`<p>Paste a friend's link or code. Their whole message will do.</p>
    <textarea rows="4" aria-label="Link or code" autofocus autocapitalize="off" spellcheck="false"></textarea>
    <button class="primary" @click=${openPastedLink}>Open</button>`;
}

/** Renders the dialog body that shows the text to share, and whether it has been copied. */
function renderSharedText() {
  const { text, isCopied, isSelected } = ui.shareDialog;
  const instruction = isSelected
    ? "This browser would not copy it. It is selected: copy it from here."
    : "Copy this:";
  return html`<p role="status">${isCopied ? "Copied. Paste it anywhere." : instruction}</p>
    <textarea readonly rows="4" aria-label="Text to share" .value=${text}></textarea>
    ${isCopied ? nothing : html`<button class="primary" @click=${copySharedText}>Copy</button>`}`;
}

/** @type {Record<string, [title: string | (() => string | undefined), body: () => unknown]>} */
const DIALOGS = {
  more: ["More", renderMoreMenu],
  characters: ["Who's playing", renderCharacters],
  lastTrick: ["Last trick", renderLastTrick],
  scores: ["Score sheet", renderScoreSheet],
  cards: [() => ui.review?.recap.piles_title, renderAllCards],
  options: [OPTIONS_LABEL, renderOptions],
  partner: [() => `${ui.review?.recap.partner}'s choices`, renderPartnerMoves],
  keys: [
    "Keyboard shortcuts",
    () =>
      renderDataTable(
        ["Key", "Does"],
        SHORTCUTS.filter(
          ([, , action]) => action !== toggleAlone || ui.table?.rules.has_partners !== false,
        ).map(([key, meaning]) => [key, meaning]),
      ),
  ],
  question: [() => ui.question?.title, renderQuestion],
  example: [() => ui.example?.title, renderExample],
  paste: ["Paste your games", renderPasteBackup],
  pasteLink: ["Paste a link", renderPasteLink],
  pairAgain: [
    "Pair again",
    () => renderInvitation(ui.hosting?.absences.find(({ seat }) => seat === ui.seatToPair)?.name ?? ""),
  ],
  share: ["Share", renderSharedText],
  tableSize: ["How many at the table?", renderTableSizeDialog],
};

export function renderDialog() {
  const [name, renderBody] = DIALOGS[isWarningOpen() ? "" : (ui.dialog ?? "")] ?? [];
  const title = typeof name === "function" ? name() : name;
  /** @param {Event} event */
  const handleClose = ({ target }) => /** @type {HTMLDialogElement} */ (target).open || closeDialog();
  /** @param {Event} event */
  const handleBackdropClick = ({ target, currentTarget }) => target === currentTarget && closeDialog();
  return html`<dialog aria-label=${title ?? nothing} @close=${handleClose} @click=${handleBackdropClick}>
    ${renderBody ? html`<div><div class="panel-header"><h2>${title}</h2>${renderIconButton("close", "Close", closeDialog)}</div>${renderBody()}</div>` : nothing}
  </dialog>`;
}
