// Carrying work out of the page and back in. Nothing on the way out needs the kernel.
import { button, html } from "./dom.js";

const storageKey = ({ subject, opening }) => `bios-notebook:${subject}:${opening}`;

export function download(name, text) {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const url = URL.createObjectURL(new Blob([text], { type }));
  html("a", "", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

// The older way comes first: the newer is missing over plain HTTP, and refused in many frames.
async function copied(field) {
  field.focus({ preventScroll: true });
  field.select();
  if (document.execCommand?.("copy")) return true;
  try {
    await window.navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

// A code to read, with a button that copies it, and `more` buttons beside that.
export function codeBox(label, code, ...more) {
  const attributes = { readonly: true, rows: 2, "aria-label": label, spellcheck: "false" };
  const field = html(
    "textarea",
    "bios-code",
    { ...attributes, onfocus: () => field.select() },
    code,
  );
  const outcome = html("span", "", { role: "status" });
  const copy = button("bios-action", null, null, "Copy the code");
  copy.onclick = async () => {
    const done = await copied(field);
    outcome.textContent = done
      ? "✓ Copied."
      : "The code is selected: copy it as you would any text.";
    if (done) copy.focus({ preventScroll: true });
  };
  return html(
    "div",
    "bios-code-box",
    null,
    field,
    html("div", "bios-actions", null, more, copy, outcome),
  );
}

// The table's own code, which `showCodes` keeps current.
export function resumeBox(table, ...more) {
  const save = () => download(`bios-${table.resume.kind}-code.txt`, `${table.resume.code}\n`);
  const asFile = button("bios-action", save, null, "Download the code");
  const box = codeBox("Resume code", table.resume?.code, more, asFile);
  box.firstChild.dataset.resume = "";
  return box;
}

export function showCodes(root, code) {
  for (const field of root.querySelectorAll("[data-resume]")) field.value = code;
}

// The browser's storage outlives a server at the same address. It may be full or forbidden.
export function storeInBrowser(work) {
  const { subject, opening, summary, finished, code, worked } = work;
  if (!subject || !worked || !code) return;
  try {
    const entry = { opening, summary, finished, code, time: Date.now() / 1000 };
    window.localStorage.setItem(storageKey(work), JSON.stringify(entry));
  } catch {
    // The code is still in the page.
  }
}

function storedInBrowser(work) {
  try {
    const entry = JSON.parse(window.localStorage.getItem(storageKey(work)));
    return typeof entry.code === "string" ? [entry] : [];
  } catch {
    return [];
  }
}

// Work that saved itself, on the server or in this browser, newest first.
export async function earlierWork(table) {
  if (!table.resume?.subject) return [];
  const { value: files = [] } = await table.request("kept", null, true);
  const known = new Set(files.map((each) => each.code));
  const stored = storedInBrowser(table.resume).filter((each) => !known.has(each.code));
  return [...files, ...stored]
    .filter((each) => each.code !== table.resume.code)
    .sort((one, other) => other.time - one.time);
}

export function describeWork({ summary, time }) {
  const when = new Date(time * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `${summary} (${when})`;
}

export function reopening(work) {
  return work.id ? ["reopen", work.id] : ["resume", work.code];
}
