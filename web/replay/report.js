/** What the record and the review of a game say, in words. The result card and the replay both use it. */

/** @import { GameRecord, Review, ReviewedMove } from "../protocol.js" */
import { placeText } from "../board/grid.js";
import { nameTag } from "../lib/badge.js";
import { dataTable, h } from "../lib/dom.js";
import { percent, seconds } from "../lib/words.js";

/** @type {Record<NonNullable<GameRecord["unranked"]>, string>} */
const UNRANKED = {
  mode: "only games played alone are",
  chosen_board: "the server did not deal this board",
  custom_size: "there is no top ten for a custom size",
  lives: "it had more than one life",
  together: "more than one player moved",
  bot: "a bot played it",
  hint: "a hint was given",
  too_easy: "the board was too easy",
};

/** @param {GameRecord} record */
export function unrankedText({ unranked, settings }) {
  return unranked && settings.mode === "coop" ? `Not ranked: ${UNRANKED[unranked]}.` : "";
}

/** @param {GameRecord} record */
export function statsList({ stats, elapsed_ms }) {
  const figures = [
    ["Time", seconds(elapsed_ms), ""],
    [
      "3BV",
      stats.solved_bbbv < stats.bbbv ? `${stats.solved_bbbv} / ${stats.bbbv}` : `${stats.bbbv}`,
      "The fewest clicks that clear the board without chords",
    ],
    ["3BV/s", stats.bbbv_per_s?.toFixed(2) ?? "–", "Solved 3BV a second"],
    ["Clicks", `${stats.clicks}`, "Clicks, marks and chords that changed something"],
    ["Efficiency", stats.efficiency === null ? "–" : `${Math.round(100 * stats.efficiency)}%`, "Solved 3BV a click"],
  ];
  const items = figures.map(([name, value, title]) =>
    h("div", { title: title || null }, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", { class: "stats" }, ...items);
}

/**
 * What each player did.
 * @param {GameRecord} record
 */
export function creditsTable({ players, settings }) {
  const titles = ["Player", "Opened", ...(settings.mode === "flags" ? ["Taken"] : ["Marked", "Hit"])];
  const rows = players.map(({ id, name, opened, marked, hit }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, nameTag(id, name).element),
      ...[opened, marked, hit].slice(0, titles.length - 1).map((count) => h("td", {}, String(count))),
    ),
  );
  return dataTable("figures credits", titles, rows);
}

/**
 * The move that took a board's last life, if one did.
 * @param {GameRecord} record
 * @param {Review} review
 * @param {number} board
 * @returns {ReviewedMove | undefined}
 */
export function fatalMove(record, review, board) {
  const blasts = review.moves.filter(({ move, hit_mine }) => hit_mine && record.moves[move].board === board);
  return blasts[record.settings.lives - 1];
}

/**
 * One sentence on a move.
 * @param {ReviewedMove} move
 */
export function verdictText({ verdict, risk, least_risk, safe_cell, wrong_mark }) {
  const odds = risk === 1 ? "a certain mine" : `a ${percent(risk ?? 0)}% chance of a mine`;
  const way = safe_cell && `${placeText(safe_cell)} was certainly safe`;
  const mark = wrong_mark && `the chord trusted a wrong mark at ${placeText(wrong_mark)}`;
  if (verdict === "safe") return "Certainly safe.";
  if (verdict === "unknown") return `This position was too hard to count${mark ? `, but ${mark}` : ""}.`;
  if (verdict === "needless_guess") return `Avoidable: ${mark ?? `this was ${odds}`}, while ${way}.`;
  const better =
    percent(least_risk ?? 0) < percent(risk ?? 0) ? ` (the best cell had ${percent(least_risk ?? 0)}%)` : "";
  return `A forced guess: no cell was certainly safe, and ${mark ? `${mark}, with` : "this was"} ${odds}${better}.`;
}
