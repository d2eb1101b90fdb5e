// Why Kocka could not start. These words cannot come from the core, which is what failed.

/** @type {Record<string, Record<"download" | "blocked" | "old", string>>} */
const REASONS = {
  en: {
    download:
      "Kocka could not download its WebAssembly. Check the connection, and that all of the site’s files were copied.",
    blocked:
      "This site forbids WebAssembly, which Kocka needs. Its Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.",
    old: "Kocka needs WebAssembly with SIMD, and this browser could not run it. Update the browser, or turn WebAssembly on.",
  },
  sk: {
    download:
      "Kocka nedokázala stiahnuť svoj WebAssembly. Skontroluj pripojenie a či sa skopírovali všetky súbory stránky.",
    blocked:
      "Táto stránka zakazuje WebAssembly, ktorý Kocka potrebuje. Jej Content-Security-Policy musí v script-src povoliť 'wasm-unsafe-eval'.",
    old: "Kocka potrebuje WebAssembly so SIMD a tento prehliadač ho nedokázal spustiť. Aktualizuj prehliadač alebo zapni WebAssembly.",
  },
  hr: {
    download: "Kocka nije uspjela preuzeti svoj WebAssembly. Provjeri vezu i jesu li kopirane sve datoteke stranice.",
    blocked:
      "Ova stranica zabranjuje WebAssembly, koji Kocka treba. Njezin Content-Security-Policy mora u script-src dopustiti 'wasm-unsafe-eval'.",
    old: "Kocka treba WebAssembly sa SIMD-om, a ovaj ga preglednik nije mogao pokrenuti. Ažuriraj preglednik ili uključi WebAssembly.",
  },
};

/**
 * @param {unknown} error
 * @param {string} lang
 */
export function failureMessage(error, lang) {
  const isBlocked = /Content.Security.Policy|CSP|unsafe-eval/i.test(String(error));
  const reason = error instanceof URIError ? "download" : isBlocked ? "blocked" : "old";
  const message = Object.assign(document.createElement("p"), { className: "alert", lang, role: "alert" });
  message.textContent = REASONS[lang][reason];
  return message;
}
