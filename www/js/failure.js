// Why Kocka could not start or go on. These words cannot come from the core, which is what failed.

/** @typedef {"download" | "mixed" | "blocked" | "off" | "old" | "crashed"} Reason */

/** @type {Record<string, Record<Reason | "forget", string>>} */
const WORDS = {
  en: {
    download:
      "Kocka could not download one of its files. Check the connection, and that all of the site’s files were copied.",
    mixed:
      "One of Kocka’s files is damaged, or belongs to another version. Reload the page. If that does not help, all of the site’s files must be copied again.",
    blocked:
      "This site forbids WebAssembly, which Kocka needs. Its Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.",
    off: "Kocka needs WebAssembly, which is turned off in this browser. Turn it on, or use another browser.",
    old: "This browser is too old for Kocka. Kocka needs at least Safari 16.4, Chrome or Edge 109, or Firefox 115. Update the browser, or use another one.",
    crashed: "Kocka has stopped because of a fault of its own. Your work is kept, so reload the page.",
    forget: "If it stops again, forget my work here",
  },
  sk: {
    download:
      "Kocka nedokázala stiahnuť jeden zo svojich súborov. Skontroluj pripojenie a over, či sa skopírovali všetky súbory stránky.",
    mixed:
      "Jeden zo súborov Kocky je poškodený alebo patrí k inej verzii. Načítaj stránku znova. Ak to nepomôže, treba znova skopírovať všetky súbory stránky.",
    blocked:
      "Táto stránka zakazuje WebAssembly, ktorý Kocka potrebuje. Jej Content-Security-Policy musí v script-src povoliť 'wasm-unsafe-eval'.",
    off: "Kocka potrebuje WebAssembly, ktorý je v tomto prehliadači vypnutý. Zapni ho alebo použi iný prehliadač.",
    old: "Tento prehliadač je pre Kocku príliš starý. Kocka potrebuje aspoň Safari 16.4, Chrome alebo Edge 109, alebo Firefox 115. Aktualizuj prehliadač alebo použi iný.",
    crashed: "Kocka sa zastavila pre vlastnú chybu. Tvoja práca je uložená, takže načítaj stránku znova.",
    forget: "Ak sa zastaví znova, zabudni tu moju prácu",
  },
  hr: {
    download:
      "Kocka nije uspjela preuzeti jednu svoju datoteku. Provjeri vezu i jesu li kopirane sve datoteke stranice.",
    mixed:
      "Jedna je Kockina datoteka oštećena ili pripada drugoj inačici. Ponovno učitaj stranicu. Ako to ne pomogne, treba ponovno kopirati sve datoteke stranice.",
    blocked:
      "Ova stranica zabranjuje WebAssembly, koji Kocka treba. Njezin Content-Security-Policy mora u script-src dopustiti 'wasm-unsafe-eval'.",
    off: "Kocka treba WebAssembly, koji je u ovom pregledniku isključen. Uključi ga ili upotrijebi drugi preglednik.",
    old: "Ovaj je preglednik prestar za Kocku. Kocka treba barem Safari 16.4, Chrome ili Edge 109, ili Firefox 115. Ažuriraj preglednik ili upotrijebi drugi.",
    crashed: "Kocka je stala zbog vlastite pogreške. Tvoj je rad spremljen, pa ponovno učitaj stranicu.",
    forget: "Ako opet stane, zaboravi moj rad ovdje",
  },
};

export class Failure extends Error {
  /** @param {Reason} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * @param {Reason} reason
 * @param {string} lang
 * @param {string} [detail]
 */
export function failureMessage(reason, lang, detail) {
  const message = Object.assign(document.createElement("p"), { className: "alert", lang });
  message.setAttribute("role", "alert");
  message.dataset.kind = reason;
  message.textContent = WORDS[lang][reason] + (detail ? ` (${detail})` : "");
  return message;
}

/**
 * Stored work that crashes the core would do so at every start.
 * @param {string} lang
 * @param {() => void} onclick
 */
export function forgetButton(lang, onclick) {
  return Object.assign(document.createElement("button"), {
    className: "small",
    lang,
    textContent: WORDS[lang].forget,
    onclick,
  });
}
