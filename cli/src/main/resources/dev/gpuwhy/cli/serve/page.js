// The tabs and forms. The server writes every answer and every text, and this only puts them in place.

/** A text box that is given more characters than this can freeze the tab, so they are sent as a file. */
const LONGEST_IN_BOX = 200_000;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

const texts = find(document, "main", HTMLElement).dataset;

/** One tab, with its form and its answer. */
class Panel {
  /** @type {File | undefined} What is sent in place of the text box's contents. */
  file;
  /** @type {AbortController | undefined} */
  request;

  /** @param {string} id also the route */
  constructor(id) {
    this.root = find(document, `#${id}`, HTMLElement);
    this.tab = find(document, `#${id}-tab`, HTMLElement);
    this.form = find(this.root, "form", HTMLFormElement);
    this.result = find(this.root, ".result", HTMLElement);
    this.box = this.root.querySelector("textarea");
    this.tab.addEventListener("click", () => this.select());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.ask(true);
    });
    if (this.box) this.acceptUploads(this.box);
  }

  /** @param {HTMLTextAreaElement} box */
  acceptUploads(box) {
    const chooser = find(this.form, "[type=file]", HTMLInputElement);
    const forgetFile = () => {
      this.file = undefined;
      box.placeholder = "";
    };
    find(this.form, ".choose", HTMLElement).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files?.[0]) this.take(chooser.files[0]);
      chooser.value = "";
    });
    this.form.addEventListener("reset", forgetFile);
    box.addEventListener("input", forgetFile);
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.form.requestSubmit();
    });
  }

  select() {
    for (const panel of panels) {
      panel.root.hidden = panel !== this;
      panel.tab.ariaSelected = String(panel === this);
      panel.tab.tabIndex = panel === this ? 0 : -1;
    }
    current = this;
    if (this === check && !this.request) this.ask(false);
  }

  /** @param {File} file */
  take(file) {
    if (!this.box) return;
    this.file = file;
    this.box.value = "";
    this.box.placeholder = file.name;
    this.box.closest("details")?.setAttribute("open", "");
    this.select();
    this.ask(true);
  }

  /**
   * @param {"working" | "failed" | "done"} state
   * @param {string} [text]
   */
  tell(state, text = "") {
    const status = find(this.root, ".status", HTMLElement);
    status.dataset.state = state;
    status.textContent = text;
    if (state === "failed") status.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} follow whether the focus moves to the answer */
  async ask(follow) {
    this.request?.abort();
    this.request = new AbortController();
    const { signal } = this.request;
    // An earlier answer must never be taken for this one.
    this.result.hidden = true;
    const body = this.file ?? new Blob([this.box?.value.trimEnd() ?? ""]);
    if (body.size > Number(this.form.dataset.limit)) return this.tell("failed", this.form.dataset.tooLarge);
    const fields = new URLSearchParams([...new FormData(this.form)].map(([name, value]) => [name, String(value)]));
    if (this.box) fields.set("name", this.file?.name ?? texts.pasted ?? "");
    this.tell("working", texts.working);
    try {
      const response = await fetch(`${this.root.id}?${fields}`, { method: "POST", body, signal });
      if (response.ok) this.show(await response.json(), follow);
      else this.tell("failed", await response.text());
    } catch {
      if (!signal.aborted) this.tell("failed", texts.noAnswer);
    }
  }

  /**
   * @param {{view: string, file: string, markdown: string}} answer
   * @param {boolean} follow
   */
  show(answer, follow) {
    find(this.result, ".view", HTMLElement).innerHTML = answer.view;
    find(this.result, ".share .copy", HTMLElement).dataset.text = answer.markdown;
    const save = find(this.result, ".share a", HTMLAnchorElement);
    URL.revokeObjectURL(save.href);
    save.href = URL.createObjectURL(new Blob([answer.file], { type: "text/html" }));
    this.result.hidden = false;
    const verdict = find(this.result, "h2", HTMLElement);
    this.tell("done", follow ? "" : (verdict.textContent ?? ""));
    if (follow && this === current) {
      verdict.focus({ preventScroll: true });
      this.result.scrollIntoView();
    }
  }
}

const explain = new Panel("explain");
const check = new Panel("check");
const panels = [explain, check, new Panel("plan"), new Panel("memory")];
let current = explain;
explain.select();

find(document, "[role=tablist]", HTMLElement).addEventListener("keydown", (event) => {
  const here = panels.indexOf(current);
  const index = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
  if (index === undefined || event.altKey) return;
  event.preventDefault();
  panels.at(index % panels.length)?.select();
  current.tab.focus();
});

/**
 * A file, a long text, or a text outside any field is asked about at once. The browser handles the rest.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  if (!data) return;
  const text = data.getData("text/plain");
  // A word processor offers a picture of the text that it copies.
  const files = [...data.files].filter((file) => !(text && file.type.startsWith("image/")));
  const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (files.length === 0 && (text === "" || (inField && text.length <= LONGEST_IN_BOX))) return;
  event.preventDefault();
  if (files.length > 1) current.tell("failed", texts.oneFile);
  else (current.box ? current : explain).take(files[0] ?? new File([text], texts.pasted ?? ""));
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  receive(event, event.dataTransfer);
});
