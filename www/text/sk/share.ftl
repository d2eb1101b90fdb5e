## Sharing

share = Zdieľaj alebo vlož na svoju stránku
share-panels = Zobrazené časti
share-code = Kód v Pythone
share-code-hide = Čitatelia ho nevidia
share-code-read = Čitatelia ho môžu čítať
share-code-edit = Čitatelia ho môžu meniť
share-reader-language = Jazyk čitateľa
share-random-seed = Iné číslo losovania pre každého čitateľa
share-site = Na akej adrese je vaša Kocka?
share-site-needed = Táto kópia Kocky je otvorená zo súboru. Ak chcete odkaz a kód na vloženie, napíšte adresu svojej stránky s Kockou.
share-link = Odkaz
share-iframe = Iframe pre Moodle a iné stránky, ktoré nedovoľujú skripty
share-element = Element pre stránky v Markdowne a pre prezentácie
share-as-lesson = Ako krok lekcie
preview = Náhľad
error-not-saved = Súbor sa nepodarilo vytvoriť. Skontrolujte pripojenie a overte, či sa skopírovali všetky súbory stránky.

## Lessons

lesson-title = Lekcia
lesson-how = Nižšie pridajte krok. Čísla potom nastavte priamo v ňom: čitatelia uvidia to isté, čo tu vidíte vy. Uložená lekcia je jeden súbor, ktorý funguje bez internetu.
lesson-name = Názov lekcie
lesson-new = Začni novú lekciu
lesson-own = Vráť sa k mojej lekcii
lesson-newer = Uložená je aj novšia verzia. Otvoríte ju tlačidlom „{ redo }“.
lesson-bad-step = V kroku { $number } je číslo, ktoré laboratórium nepovoľuje, takže čitatelia tam uvidia chybu. Opravte ho skôr, než budete lekciu zdieľať.
lesson-save = Ulož túto lekciu
lesson-save-view = Ulož samostatne do súboru
lesson-add = Pridaj do mojej lekcie
lesson-add-step = Pridaj krok
lesson-edit = Uprav
lesson-done = Ukonči úpravy
lesson-step-title = Nadpis kroku { $number }
lesson-own-title = Vlastný nadpis
lesson-step-text = Vlastný text
lesson-step-settings = Vyber, čo sa zobrazí
lesson-move-up = Posuň vyššie
lesson-move-down = Posuň nižšie
lesson-remove = Odstráň
lesson-removed = Krok bol odstránený.
error-newer-lesson = Táto lekcia má formát { $format }, na ktorý treba novšiu Kocku. Niektoré jej časti môžu chýbať.

## Worksheets

worksheet-title = Pracovné listy
worksheet-lead = Každý žiak dostane stranu s vlastným variantom. Číslo losovania je na každej strane vytlačené ako kód. Rovnaké číslo dá vždy rovnaké strany, takže odpovede si môžete vytlačiť aj neskôr.
worksheet-newer = Vyberte si vlastné otázky a čísla alebo vytvorte test pre Moodle
worksheet-problems = Úlohy
worksheet-students = Počet žiakov
worksheet-questions = Počet otázok na žiaka
worksheet-key = Namiesto otázok ukáž odpovede
worksheet-heading = Variant { $variant } · kód { $seed }
worksheet-key-heading = Odpovede k variantu { $variant } · kód { $seed }
worksheet-name = Meno:
error-no-problems = Vyberte aspoň jednu úlohu.
error-no-worksheet-question = Úloha „{ $problem }“ nemá otázku s presnou odpoveďou, a preto nemôže byť v pracovnom liste. Vyber iné úlohy.
