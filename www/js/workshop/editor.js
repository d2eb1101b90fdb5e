// CodeMirror. The core keeps the text; Tab indents, and after Esc it moves the focus.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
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
  ".tok-keyword, .tok-bool": { color: "var(--keyword)" },
  ".tok-string, .tok-string2": { color: "var(--good)" },
  ".tok-number": { color: "var(--number)" },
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
  // Python refuses a file that mixes the two kinds.
  indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.toString()) ? "\t" : "    ")),
  keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({ "aria-labelledby": "editor-label", tabindex: "0" }),
  // A dropped file is opened by the page, not inserted.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  markedLine,
  THEME,
];

/** Marks a change that came from the core, which need not hear of it. */
const fromCore = Annotation.define();

export class Editor {
  name = "";
  #view;
  #listener;
  /**
   * The files that are not shown, each with its history.
   * @type {Map<string, EditorState>}
   */
  #others = new Map();

  /**
   * @param {ShadowRoot} root
   * @param {(text: string) => void} onEdit
   */
  constructor(root, onEdit) {
    this.#view = new EditorView({ root });
    this.#listener = EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (docChanged && !transactions.some((change) => change.annotation(fromCore))) onEdit(this.text);
    });
  }

  get element() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  show(name, text) {
    if (name !== this.name) {
      this.#others.set(this.name, this.#view.state);
      this.name = name;
      const extensions = [EXTENSIONS, this.#listener];
      this.#view.setState(this.#others.get(name) ?? EditorState.create({ doc: text, extensions }));
    }
    if (text === this.text) return;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    const annotations = [isolateHistory.of("full"), fromCore.of(true)];
    this.#view.dispatch({ changes, annotations, selection: { anchor: 0 } });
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
}
