// A challenge's countdown, and sharing. The server keeps the time: every page works without this.

const [TICK, SETTLE, RETRY] = [250, 400, 2000]; // Milliseconds.
const HURRY = 5; // Seconds.

const asked = /** @type {HTMLFormElement | null} */ (document.querySelector("#asked"));
let leaving = false;

/** @param {HTMLFormElement} form */
function countDown(form) {
  const total = Number(form.dataset.total);
  // By the time of day, which goes on while a phone is locked.
  const end = Date.now() + Number(form.dataset.left) * 1000;
  const [clock, top] = [document.querySelector("#clock"), /** @type {HTMLElement} */ (document.querySelector(".top"))];
  const tick = () => {
    const left = Math.max(0, (end - Date.now()) / 1000);
    if (clock) clock.textContent = String(Math.ceil(left));
    top.style.setProperty("--left", String(left / total));
    top.classList.toggle("hurry", left <= HURRY);
    if (left === 0 && !leaving) timeIsUp(form);
  };
  setInterval(tick, TICK);
  tick();
}

/**
 * What was typed in time is sent. Otherwise the server says what follows: it may owe them time, after an outage.
 * @param {HTMLFormElement} form
 */
async function timeIsUp(form) {
  leaving = true;
  if (!document.hidden && form.querySelector("textarea")?.value.trim()) {
    return form.requestSubmit(form.querySelector("button"));
  }
  const reached = await fetch(location.href).catch(() => null);
  if (reached?.ok) location.replace(location.pathname + location.search);
  else setTimeout(timeIsUp, RETRY, form);
}

if (asked) {
  asked.addEventListener("submit", () => {
    leaving = true;
  });
  // The second half of a double tap must not answer the next question.
  asked.classList.add("settling");
  setTimeout(() => asked.classList.remove("settling"), SETTLE);
  if (asked.dataset.left) countDown(asked);
  const typed = asked.querySelector("textarea");
  typed?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    asked.requestSubmit(asked.querySelector("button"));
  });
}

// The back button may bring a page back as it was, with a question that is over.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-share]"))) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(button.dataset.share ?? ""));
  const status = /** @type {HTMLElement} */ (document.querySelector("#shared"));
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      if (navigator.share) return await navigator.share({ text: box.value });
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
    }
    status.textContent = ((await copy(box)) ? status.dataset.copied : status.dataset.failed) ?? "";
  });
}

/** @param {HTMLTextAreaElement} box */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.select(); // Plain HTTP, as at a party, has no clipboard.
    return document.execCommand("copy");
  }
}
