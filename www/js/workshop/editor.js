// CodeMirror, with a draft for each file that outlives the page. Tab is left to move the focus.

import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<number>} */
const markLine = StateEffect.define();

/** The line at which the program failed, until the next edit. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "failed-line" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "14px / 1.5 var(--mono)" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--wash)", color: "var(--muted)" },
  ".failed-line": { background: "var(--bad-wash)", boxShadow: "inset 3px 0 var(--bad)" },
  ".tok-keyword, .tok-bool": { color: "light-dark(#7a2fa8, #d9adff)" },
  ".tok-string, .tok-string2": { color: "var(--good)" },
  ".tok-number": { color: "light-dark(#0b6570, #74d5df)" },
  ".tok-comment": { color: "var(--muted)", fontStyle: "italic" },
  ".tok-definition": { fontWeight: "600" },
});

const EXTENSIONS = [
  pythonLanguage,
  syntaxHighlighting(classHighlighter),
  lineNumbers(),
  EditorView.lineWrapping,
  highlightSpecialChars(),
  history(),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of("    "),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({ "aria-labelledby": "editor-label", tabindex: "0" }),
  // A dropped file is opened by the page, not inserted.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  markedLine,
  THEME,
];

/** @param {string} name */
const draftKey = (name) => `kocka-draft-${name}`;

/** @param {string} name */
function storedDraft(name) {
  try {
    return localStorage.getItem(draftKey(name));
  } catch {
    return null;
  }
}

export class Editor {
  name = "";
  #view;
  #onNotKept;
  /**
   * The files that are not shown, each with its history.
   * @type {Map<string, EditorState>}
   */
  #others = new Map();

  /**
   * @param {ShadowRoot} root
   * @param {() => void} onNotKept Called when the browser refuses to store the draft.
   */
  constructor(root, onNotKept) {
    this.#view = new EditorView({ root });
    this.#onNotKept = onNotKept;
  }

  get element() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * @param {string} name
   * @param {string} starter
   */
  open(name, starter) {
    if (name === this.name) return;
    this.#others.set(this.name, this.#view.state);
    this.name = name;
    const extensions = [EXTENSIONS, EditorView.updateListener.of(({ docChanged }) => docChanged && this.#keep())];
    this.#view.setState(
      this.#others.get(name) ?? EditorState.create({ doc: storedDraft(name) ?? starter, extensions }),
    );
  }

  /** @param {string} text */
  replace(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    const annotations = isolateHistory.of("full");
    this.#view.dispatch({ changes, annotations, selection: { anchor: 0 }, scrollIntoView: true });
  }

  undo() {
    undo(this.#view);
  }

  /** @param {number} line Counted from 1, and 0 for none. */
  mark(line) {
    this.#view.dispatch({ effects: markLine.of(line) });
    // Only the editor scrolls, so that the verdicts stay in sight.
    const { scrollDOM } = this.#view;
    if (line > 0) scrollDOM.scrollTop = this.#view.lineBlockAt(this.#endOf(line)).top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} line */
  visit(line) {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: this.#endOf(line) }, scrollIntoView: true });
  }

  destroy() {
    this.#view.destroy();
  }

  /** @param {number} line */
  #endOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines)).to;
  }

  #keep() {
    try {
      localStorage.setItem(draftKey(this.name), this.text);
    } catch {
      this.#onNotKept();
    }
  }
}
