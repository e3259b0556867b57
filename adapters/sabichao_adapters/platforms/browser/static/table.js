// A table's page, on a phone or the shared screen. The server words and draws everything; this keeps it current.

import { Line } from "./line.js";
import { morph } from "./morph.js";
import { stage } from "./stage.js";

/** @import { Clock, Frame, Move, State } from "./line.js" */

const HURRY = 10; // Seconds.
const TOAST_LASTS = 4000;
const DOUBLE_TAP = 500;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const table = part("table");
const { path = "", moves = "", left, total } = table.dataset;

let progress = part("progress").innerHTML;
let phase = "";
let toastTimer = 0;
let movedOnAt = -Infinity;
/** @type {{ends: number, total: number} | null} */
let clock = null;

/** Drafts and unsent moves outlive a reload, where the browser lets us store them. */
const kept = new Map();
try {
  for (const [key, value] of JSON.parse(sessionStorage.getItem(path) ?? "[]")) kept.set(key, value);
} catch {
  kept.clear();
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function keep(key, value) {
  if (value) kept.set(key, value);
  else kept.delete(key);
  try {
    sessionStorage.setItem(path, JSON.stringify([...kept]));
  } catch {
    // They then last as long as the page.
  }
}

/** @param {Clock | null} told */
function setClock(told) {
  clock = told && { ends: performance.now() + told.left * 1000, total: told.total };
  drawClock();
}

function drawClock() {
  const seconds = clock ? Math.max((clock.ends - performance.now()) / 1000, 0) : 0;
  const whole = Math.ceil(seconds);
  /** @param {number} count */
  const sixties = (count) => `${Math.floor(count / 60)}:${String(count % 60).padStart(2, "0")}`;
  const text = !clock ? "" : whole >= 3600 ? sixties(Math.floor(whole / 60)).replace(":", "h") : sixties(whole);
  if (part("clock").textContent !== text) part("clock").textContent = text;
  table.style.setProperty("--left", String(clock ? Math.min(seconds / clock.total, 1) : 1));
  table.classList.toggle("hurry", clock !== null && seconds <= Math.min(HURRY, clock.total / 3));
}

/**
 * @param {string} text
 * @param {boolean} refused
 */
function toast(text, refused) {
  part("toast").textContent = text;
  part("toast").classList.toggle("refused", refused);
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast("", false), TOAST_LASTS + 30 * text.length);
}

/** @param {Element | null} focused What had the focus before the change. */
function settle(focused) {
  for (const box of table.querySelectorAll("textarea")) box.value ||= kept.get(box.id) ?? "";
  const now = /** @type {HTMLElement} */ (table.querySelector("[data-phase]"));
  if (phase && phase !== now.id) {
    const said = [...table.querySelectorAll("[data-announce]")];
    part("announce").textContent = said.map((each) => each.textContent).join(" ");
    if (!part("toast").classList.contains("refused")) toast("", false);
    if (!focused?.closest("#menu, #door")) scrollTo(0, 0);
  }
  if (focused && !focused.isConnected) {
    const place = /** @type {HTMLElement | null} */ (now.querySelector("[data-receipt]") ?? now.querySelector("h1"));
    place?.focus({ preventScroll: true });
  }
  stage(!phase);
  phase = now.id;
}

/**
 * @param {Frame} frame
 * @param {Move} [move] The one that it acknowledges.
 */
function onFrame(frame, move) {
  if (frame.reload) return location.reload();
  if (move) acknowledged(move, frame);
  if (frame.main !== undefined || frame.progress !== undefined) {
    const focused = document.activeElement;
    if (frame.main !== undefined) morph(table, frame.main);
    progress = frame.progress ?? progress;
    morph(part("progress"), progress);
    settle(focused);
  }
  if (frame.clock !== undefined) setClock(frame.clock);
}

/**
 * @param {Move} move
 * @param {Frame} frame
 */
function acknowledged(move, frame) {
  keep("unsent", line.unsent);
  for (const button of table.querySelectorAll("[aria-busy]")) button.removeAttribute("aria-busy");
  const id = `text-${move.match}-${move.token}-${move.verb}`;
  const box = /** @type {HTMLTextAreaElement | null} */ (document.getElementById(id));
  if (frame.ok && kept.get(id) === move.value) {
    keep(id, "");
    if (box) box.value = "";
  }
  if (!frame.ok) for (const select of table.querySelectorAll("select")) select.form?.reset();
  if (frame.say) toast(frame.say, !frame.ok);
}

/** @param {State} state */
function onState(state) {
  const notice = part("offline");
  const text = { online: "", offline: notice.dataset.text, elsewhere: notice.dataset.elsewhere }[state] ?? "";
  if (notice.textContent !== text) notice.textContent = text;
}

table.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.hasAttribute("data-move")) return;
  event.preventDefault();
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const fields = new FormData(form);
  /** @param {string} name */
  const field = (name) => String(fields.get(name) ?? "");
  const [verb, ...value] = button?.name === "move" ? button.value.split(":") : [field("verb"), field("value")];
  const move = { verb, value: value.join(":"), match: field("match"), token: field("token") };
  if (line.unsent.some((each) => each.verb === verb && each.value === move.value && each.token === move.token)) return;
  // The second half of a double tap on Seguir would land on whatever the next phase puts there.
  if (event.timeStamp - movedOnAt < DOUBLE_TAP) return;
  if (verb === "next") movedOnAt = event.timeStamp;
  // crypto.randomUUID needs https, which a local network lacks.
  const id = [...crypto.getRandomValues(new Uint32Array(4))].map((number) => number.toString(36)).join("-");
  button?.setAttribute("aria-busy", "true");
  line.send({ id, ...move });
  keep("unsent", line.unsent);
});

table.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && target.form?.requestSubmit());
table.addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && keep(target.id, target.value));
table.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  event.target.form?.querySelector("button")?.click();
});

setClock(left ? { left: Number(left), total: Number(total) } : null);
setInterval(drawClock, 250);
settle(null);
toast(part("toast").textContent ?? "", part("toast").textContent !== "");
const line = new Line({ path, moves, onFrame, onState });
for (const move of kept.get("unsent") ?? []) line.send(move);
