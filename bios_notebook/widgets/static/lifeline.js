// The line to the kernel: it carries messages, and knows whether anybody is at the other end.
// An idle page sends nothing, since that would keep a shared server from ever being given back.

const POLL_MS = 1000;
// The rest count polls.
const PING_AFTER = 2;
const BUSY_AFTER = 5;
const OFFLINE_FOR = 4;
const IDLE_AND_SILENT_FOR = 12;
const LAST_WORDS = ["dead", "restarting", "autorestarting", "terminating"];
const STOPPED = "Python has stopped, so this cannot be done now.";

// `state` is "alive", "busy" (a click is waiting for a cell) or "dead".
export function createLifeline(model, onChange) {
  // Replies reach every view, so each request carries a ticket that only its own view knows.
  const waiting = new Map();
  // Hosts outside the Jupyter family do not show their kernel, and can only ever seem busy.
  const kernelNow = () => model.widget_manager?.kernel;
  const first = kernelNow();
  let state = "alive";
  let silent = null;
  // The latest code with hidden cards in it that the kernel has sent unasked.
  let withheld = null;
  let [offline, idle, ended] = [0, 0, false];

  function become(next) {
    if (next === state) return;
    state = next;
    if (state === "dead") for (const resolve of waiting.values()) resolve({ error: STOPPED });
    onChange();
  }

  function post(message) {
    try {
      model.send(message);
    } catch {
      become("dead");
    }
  }

  const ping = () => post({ do: "ping", ticket: "" });

  function heard(reply) {
    [silent, idle, ended] = [null, 0, false];
    if (reply?.withheld) withheld = reply;
    const asker = waiting.get(reply?.ticket);
    if (waiting.delete(reply?.ticket)) asker(reply);
    become("alive");
  }

  function poll() {
    const kernel = kernelNow();
    if (first && (ended || kernel?.id !== first.id || kernel.isDisposed)) return become("dead");
    if (first && kernel.connectionStatus !== "connected") {
      if (++offline >= OFFLINE_FOR) become("dead");
      return;
    }
    // A connection that is back may lead to a kernel that has never heard of this table.
    if (offline) [offline, silent] = [0, PING_AFTER - 1];
    if (silent === null) return;
    if (++silent === PING_AFTER) ping();
    idle = kernel?.status === "idle" ? idle + 1 : 0;
    if (idle >= IDLE_AND_SILENT_FOR) become("dead");
    else if (silent >= BUSY_AFTER && !idle) become("busy");
  }

  const changed = () => heard();
  const noteStatus = (_kernel, status) => (ended ||= LAST_WORDS.includes(status));
  const timer = window.setInterval(poll, POLL_MS);
  first?.statusChanged?.connect(noteStatus);
  model.on("msg:custom", heard);
  model.on("change:moment", changed);

  // Nobody is waiting for a `quiet` message, such as those sent during Run All.
  function send(message, quiet = false) {
    // Held back, a move would be made unseen whenever the connection returned.
    if (state === "dead" && !offline) ping();
    if (state === "dead") return;
    if (!quiet) silent ??= 0;
    post(message);
  }

  return {
    state: () => state,
    withheld: () => withheld,
    send,
    request: (verb, value, quiet) =>
      new Promise((resolve) => {
        const ticket = Math.random().toString(36);
        if (state === "dead") resolve({ error: STOPPED });
        else waiting.set(ticket, resolve);
        send({ do: verb, value, ticket }, quiet);
      }),
    stop() {
      window.clearInterval(timer);
      first?.statusChanged?.disconnect(noteStatus);
      model.off("msg:custom", heard);
      model.off("change:moment", changed);
    },
  };
}
