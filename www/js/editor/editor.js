// CodeMirror. The core keeps the text; Tab indents, and after Esc it moves the focus.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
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

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setAnnotations = StateEffect.define();

/** What the core says of the text. It moves with an edit, until the core has read that. */
const annotations = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setAnnotations))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "14px / 1.5 var(--mono)" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--wash)", color: "var(--muted)" },
  ".tok-keyword, .tok-bool, .tok-typeName, .tok-meta": { color: "var(--keyword)" },
  ".tok-string, .tok-string2": { color: "var(--good)" },
  ".tok-number": { color: "var(--number)" },
  ".tok-comment": { color: "var(--muted)", fontStyle: "italic" },
  ".tok-definition": { fontWeight: "600" },
});

const EXTENSIONS = [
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
  annotations,
  THEME,
];

/** Marks a change that came from the core, which need not hear of it. */
const fromCore = Annotation.define();

export class Editor {
  name = "";
  #view;
  #listener;
  /** What `annotate` was given last, since the text changed. */
  #annotated = "";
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
      if (docChanged) this.#annotated = "";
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
      const extensions = [name.endsWith(".cpp") ? cppLanguage : pythonLanguage, EXTENSIONS, this.#listener];
      this.#view.setState(this.#others.get(name) ?? EditorState.create({ doc: text, extensions }));
    }
    if (text === this.text) return;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    const notes = [isolateHistory.of("full"), fromCore.of(true)];
    this.#view.dispatch({ changes, annotations: notes, selection: { anchor: 0 } });
  }

  /** @param {number} line Counted from 1, and 0 for none. */
  mark(line) {
    this.#view.dispatch({ effects: markLine.of(line) });
    if (line > 0) this.#scrollTo(line);
  }

  /**
   * Marks the lines of a compiler's remarks, until the next call.
   * @param {number[]} errors
   * @param {number[]} warnings
   */
  flag(errors, warnings) {
    const { doc } = this.#view.state;
    const marks = [...new Set([...errors, ...warnings])].map((line) => {
      const kind = errors.includes(line) ? "failed-line" : "warned-line";
      return Decoration.line({ class: kind }).range(doc.lineAt(this.#endOf(line)).from);
    });
    this.#view.dispatch({ effects: setAnnotations.of(Decoration.set(marks, true)) });
    if (errors.length > 0) this.#scrollTo(errors[0]);
  }

  /**
   * @param {number[]} failed An error's line, column and length, or nothing.
   * @param {number[]} trial The first and the last line of the trial's loop, or nothing.
   */
  annotate(failed, trial) {
    if (this.#annotated === `${failed}/${trial}`) return;
    this.#annotated = `${failed}/${trial}`;
    const { doc } = this.#view.state;
    const marks = [];
    for (let line = trial[0]; line <= Math.min(trial[1], doc.lines); line++)
      marks.push(Decoration.line({ class: "trial-line" }).range(doc.line(line).from));
    if (failed.length > 0) {
      const { from, to, text } = doc.line(Math.min(failed[0], doc.lines));
      const [start, end] = [0, failed[2]].map((past) => [...text].slice(0, failed[1] - 1 + past).join("").length);
      marks.push(Decoration.line({ class: "failed-line" }).range(from));
      if (start < end)
        marks.push(Decoration.mark({ class: "failed-text" }).range(from + start, Math.min(to, from + end)));
    }
    this.#view.dispatch({ effects: setAnnotations.of(Decoration.set(marks, true)) });
  }

  /** A long docstring would push the code out of sight. */
  scrollPastRules() {
    const { length } = /^""".*?"""\n/s.exec(this.text)?.[0] ?? "";
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(length).top,
      write: (top, view) => view.scrollDOM.scrollTo({ top }),
    });
  }

  /** @param {boolean} isMore */
  indent(isMore) {
    (isMore ? indentMore : indentLess)(this.#view);
    this.#view.focus();
  }

  /** @param {number} line */
  visit(line) {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: this.#endOf(line) }, scrollIntoView: true });
  }

  destroy() {
    this.#view.destroy();
  }

  /**
   * Only the editor scrolls, so that the verdicts stay in sight.
   * @param {number} line
   */
  #scrollTo(line) {
    const { scrollDOM } = this.#view;
    scrollDOM.scrollTop = this.#view.lineBlockAt(this.#endOf(line)).top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} line */
  #endOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).to;
  }
}
