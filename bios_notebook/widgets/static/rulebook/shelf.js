// Attaching and detaching the owner's own copy of the rulebook.
import { button, html } from "../dom.js";

// Well under the 10 MB that a Jupyter server takes in one message.
const PIECE_BYTES = 1_000_000;

async function sendFile(book, file) {
  const about = { upload: Math.random().toString(36), name: file.name, size: file.size };
  for (let offset = 0; !offset || offset < file.size; offset += PIECE_BYTES) {
    const bytes = await file.slice(offset, offset + PIECE_BYTES).arrayBuffer();
    const reply = await book.request("upload", { ...about, offset }, file.size ? [bytes] : []);
    if (reply.error) return;
  }
  book.notice.show(`${book.shelf.report} Its wording now shows beside ours.`, "news");
}

export function createShelf(book) {
  async function chosen() {
    const [file] = picker.files;
    if (!file) return;
    book.notice.show(`Reading ${file.name}…`, "news");
    try {
      await sendFile(book, file);
    } catch {
      book.notice.show(
        `The browser could not read ${file.name}. Choose a text file or PDF.`,
        "error",
      );
    }
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
  }

  async function pressed() {
    if (!book.shelf.report) return picker.click();
    const { error } = await book.request("detach");
    if (!error) book.notice.show("Your rulebook is detached.", "news");
  }

  const picker = html("input", "", {
    type: "file",
    accept: ".pdf,.txt,.md,text/plain",
    hidden: true,
    onchange: chosen,
  });
  const toggle = button("bios-book-button", pressed);

  function show() {
    const { report, trouble } = book.shelf;
    toggle.textContent = report ? "Detach your rulebook" : "Attach your rulebook…";
    toggle.title = report || "Choose your own text file or PDF, to read its wording beside ours.";
    if (trouble) book.notice.show(trouble, "error");
  }
  return { element: html("span", "", null, toggle, picker), show };
}
