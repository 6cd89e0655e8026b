// Renders the contents of the felt (seats, upcard and trick) and the scoreboard.
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { renderCard, renderSuitIcon } from "./card.js";
import { renderPortrait } from "./portrait.js";

/** @import {Board, CardModel, PlayedCard, ScorerModel, SeatModel, Upcard} from "../models.js" */
/** @typedef {{played?: string[], better?: string[]}} Marks */

/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", S: "spades", D: "diamonds", H: "hearts" };

/** @param {number} count */
const renderCardBacks = (count) => Array.from({ length: count }, () => html`<i class="card back"></i>`);

/**
 * Renders a card of a face-up hand, marked if it is the one played or the better one.
 * @param {CardModel | null} model @param {Marks} marks
 */
function renderOpenCard(model, { played, better }) {
  const mark = !model
    ? ""
    : better?.includes(model.code)
      ? "better"
      : played?.includes(model.code)
        ? "played"
        : "";
  return html`<span class="open-card" data-mark=${mark || nothing}>
    ${renderCard(model && mark ? { ...model, name: `${model.name} (${mark})` } : model)}
  </span>`;
}

/**
 * Renders the seat's portrait, name and status labels, with a trump chip for the maker.
 * @param {SeatModel} model @param {Board} board
 */
function renderSeatPlayer(
  { seat, name, role_label, portrait, cards, open, bid_bubble, maker, alone, out, voids },
  { trump },
) {
  const showsCardBacks = seat !== "S" && !open;
  return html`<div class="seat-player">
    ${showsCardBacks ? html`<span class="hidden-hand" role="img" aria-label="${cards} cards">${renderCardBacks(cards)}</span>` : nothing}
    ${seat === "S" ? nothing : renderPortrait(portrait, name)}
    <span class="nameplate">
      <b class="player-name" .style=${`--name-length: ${name.length}`}>${name}</b>
      ${role_label ? html`<small class="player-role">${role_label}</small>` : nothing}
      ${maker && trump ? html`<span class="maker-chip" role="img" aria-label="Maker">${trump.suit === "NT" ? html`<small>NT</small>` : renderSuitIcon(trump.suit)}</span>` : nothing}
    </span>
    ${alone && !bid_bubble ? html`<small class="tag is-alone">Alone</small>` : nothing}
    ${out ? html`<small class="sitting-out-label">Sits out</small>` : nothing}
    ${
      voids.length
        ? html`<span class="voids" role="img" aria-label="Out of ${voids.map((suit) => SUIT_NAMES[suit]).join(", ")}">no ${voids.map(renderSuitIcon)}</span>`
        : nothing
    }
  </div>`;
}

const DEALER_TAG = html`<small class="tag">Dealer</small>`;

/**
 * Renders the small upcard, with its status, that stays beside the dealer after bidding.
 * @param {Upcard} upcard
 */
const renderUpcardReminder = (upcard) =>
  html`<span class="upcard-reminder">
    ${DEALER_TAG}${renderCard({ ...upcard, name: `Upcard: ${upcard.name}` })}<small>${upcard.status}</small>
  </span>`;

/** Renders the seat's bid bubble, or else its pile of won tricks. @param {SeatModel} model */
function renderSeatStatus({ bid_bubble, tricks }) {
  if (bid_bubble)
    return html`<p class="bid-bubble ${bid_bubble.is_pass ? "" : "is-call"}">${bid_bubble.text}</p>`;
  if (!tricks) return nothing;
  return html`<span class="trick-pile" role="img" aria-label="Won ${tricks}">${renderCardBacks(tricks)}<b>${tricks}</b></span>`;
}

/** @param {SeatModel} model @param {Board} board @param {Marks} marks */
function renderSeat(model, board, marks) {
  const { seat, name, role, compass, open, dealer, alone, out, turn } = model;
  return html`<div class=${classMap({ seat: true, "is-current-turn": turn, "is-sitting-out": out, "is-alone": alone })} data-seat=${seat}
    data-team=${role === "opponent" ? "them" : "us"} role="group"     aria-label=${name === compass ? name : `${compass}: ${name}`}>
    ${renderSeatPlayer(model, board)}
    ${open ? html`<span class="open-hand">${open.map((item) => renderOpenCard(item, marks))}</span>` : nothing}
    <div class="seat-status">${renderSeatStatus(model)}</div>
    <div class="dealer-area">${!dealer ? nothing : board.upcard.is_reminder ? renderUpcardReminder(board.upcard) : DEALER_TAG}</div>
  </div>`;
}

/** @param {Upcard} upcard @param {string | undefined} dealer */
const renderKitty = (upcard, dealer) =>
  html`<div class="kitty ${upcard.turned_down ? "is-turned-down" : ""}" data-seat=${dealer}>
    ${renderCardBacks(3)}
    <div class="upcard" data-motion-key=${upcard.code} data-from-seat=${dealer} data-to-seat=${dealer}>
      ${renderCard({ ...upcard, name: `Upcard: ${upcard.name}` })}
    </div>
    ${upcard.status ? html`<small>${upcard.status}</small>` : nothing}
  </div>`;

/**
 * @param {PlayedCard} play
 * @param {boolean} isLed
 * @param {string | null} winner the winning seat, once the trick is complete
 */
function renderPlayedCard(play, isLed, winner) {
  const classes = {
    "played-card": true,
    "is-winning": play.winning,
    "is-trick-winner": play.seat === winner,
    "is-trick-loser": !!winner && !play.winning,
  };
  const label = play.seat === winner ? "Takes it" : isLed ? "Led" : play.winning ? "High" : "";
  return html`<div class=${classMap(classes)} data-seat=${play.seat}
    data-motion-key=${play.code} data-from-seat=${play.seat} data-to-seat=${winner ?? nothing}>
    ${renderCard(play)}${label ? html`<small>${label}</small>` : nothing}
  </div>`;
}

/** @param {Board} board @param {string} deal */
function renderTableCenter(board, deal) {
  const { upcard, trick, taken_by, seats, trump, trump_gone } = board;
  const dealer = seats.find((item) => item.dealer)?.seat;
  return html`<div class="table-center" data-dealer=${dealer}>
    ${trump ? renderSuitIcon(trump.suit) : nothing}
    ${repeat(
      upcard.is_reminder ? [] : [upcard],
      ({ code }) => deal + code,
      (model) => renderKitty(model, dealer),
    )}
    ${trump_gone ? html`<small class="trump-count">Trump gone <b>${trump_gone}</b></small>` : nothing}
    ${repeat(
      trick,
      (play) => play.code,
      (play, index) => renderPlayedCard(play, index === 0, taken_by),
    )}
  </div>`;
}

/** Whether any seat's cards are face up. @param {Board} board */
export const hasOpenHands = ({ seats }) => seats.some(({ open }) => open);

/**
 * Renders the seats and the center of the table.
 * `played` and `better` are card codes to mark. `deal` keys the upcard's element, for animation.
 * @param {Board} board @param {Marks & {deal?: string}} [options]
 */
export const renderBoard = (board, { deal = "", ...marks } = {}) =>
  html`${board.seats.map((item) => renderSeat(item, board, marks))}${renderTableCenter(board, deal)}`;

/** @param {number | string} count @param {string} noun */
const formatCount = (count, noun) => `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** Renders a duplicate score, which has no trick count. @param {string[]} tally a name and its points */
const renderRivalScore = ([name, points]) =>
  html`<div class="team-score" role="img" aria-label="${name}: ${formatCount(points, "point")}"><span>${name} <b>${points}</b></span></div>`;

/** @param {ScorerModel} scorer @param {number} points @param {boolean} isSeat whether it is one player */
const renderScore = ({ name, is_viewer_side, tricks }, points, isSeat) =>
  html`<div class="team-score ${isSeat ? "is-seat" : ""}" data-team=${is_viewer_side ? "us" : "them"} role="img"
    aria-label="${name}: ${formatCount(points, "point")}, ${formatCount(tricks, "trick")}">
    <span><span class="scorer-name">${name}</span> <b>${points}</b></span>
    <span class="trick-pips">${[0, 1, 2, 3, 4].map((index) => html`<i class=${index < tricks ? "is-won" : ""}></i>`)}</span>
  </div>`;

/**
 * Renders the viewer's score, the trump indicator, then the other scores. `tally`, if given, replaces them.
 * @param {Board} board @param {number[]} score @param {string} title @param {string[][] | null} [tally]
 */
export function renderScoreboard({ seats, scorers, trump }, score, title, tally) {
  const [viewerScore, ...otherScores] =
    tally?.map(renderRivalScore) ??
    scorers.map((scorer, index) => renderScore(scorer, score[index], scorers.length === seats.length));
  return html`${viewerScore}
    <div class=${classMap({ "trump-indicator": true, "is-made": !!trump, "is-alone": !!trump?.alone })}>
      ${
        trump
          ? html`<b>${renderSuitIcon(trump.suit)}${trump.name}</b><small><span>${trump.maker}</span> ${trump.alone ? "alone!" : "called"}</small>`
          : html`<b>Bidding</b><small>${title}</small>`
      }
    </div>
    ${otherScores}`;
}
