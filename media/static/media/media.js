// The editor's saving by itself and its preview, and the myth table's buttons.

const AUTOSAVE_MS = 4000;
const editor = document.querySelector("#writing form");
const state = document.getElementById("saved");
let timer = null;
let edits = 0;

function send(url, more = {}) {
  const body = new FormData(editor);
  // These are not the form's own sending, so they must not use up its request key.
  body.delete("_key");
  for (const [name, value] of Object.entries(more)) body.set(name, value);
  return fetch(url, { method: "POST", body, headers: { "HX-Request": "true" } });
}

async function autosave() {
  const sent = edits;
  const status = await send(editor.action, { _stay: "true" }).then((answer) => answer.status, () => 0);
  if (sent !== edits) return;
  state.textContent = { 204: state.dataset.saved, 409: state.dataset.stale }[status] ?? state.dataset.kept;
  state.className = status === 204 ? "help" : "note warn small";
  if (status === 204) editor.dispatchEvent(new Event("metagame:saved", { bubbles: true }));
}

async function preview() {
  const pane = document.getElementById("preview");
  const answer = await send(pane.dataset.url).catch(() => null);
  if (answer?.ok) pane.innerHTML = await answer.text();
  else pane.textContent = document.body.dataset.noConnection;
  pane.scrollIntoView({ block: "start" });
}

if (editor) {
  document.getElementById("show-preview").onclick = preview;
  const upload = document.querySelector("#writing input[type=file]");
  upload.onchange = () => upload.files.length && upload.form.requestSubmit();
  // Publishing in the middle of an upload would leave the file behind.
  for (const [name, waits] of [["htmx:beforeSend", true], ["htmx:afterRequest", false]]) {
    upload.form.addEventListener(name, () => document.querySelectorAll("#writing button[form]").forEach((button) => (button.disabled = waits)));
  }
  editor.addEventListener("submit", () => clearTimeout(timer));
  // Only a draft: an edit to what is published goes out when its author says so.
  if (state) {
    editor.addEventListener("input", () => {
      edits += 1;
      if (state.className === "help") state.textContent = "…";
      clearTimeout(timer);
      timer = setTimeout(autosave, AUTOSAVE_MS);
    });
  }
}

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.elt.matches(".answers") || detail.xhr.status !== 204) return;
  const answer = detail.requestConfig.formData.get("is_true");
  for (const button of detail.elt.querySelectorAll("button")) button.setAttribute("aria-pressed", button.value === answer);
  detail.elt.querySelector(".error").textContent = "";
});
