## Sharing

share = Zdieľaj alebo vlož na svoju stránku
share-panels = Panely
share-reader-language = Podľa čitateľa
share-random-seed = Každému čitateľovi iný seed
share-site = Na akej adrese je Kocka?
share-site-needed = Táto kópia je otvorená zo súboru. Napíš adresu svojej stránky s Kockou a dostaneš odkaz aj kód na vloženie.
share-link = Odkaz
share-iframe = Iframe, pre Moodle a stránky, ktoré nedovoľujú skripty
share-element = Element, pre stránky v Markdowne a prezentácie
share-as-lesson = Ako súbor, ktorý funguje bez internetu
preview = Náhľad
error-not-saved = Súbor sa nepodarilo vytvoriť. Skontroluj pripojenie a či sa skopírovali všetky súbory stránky.

## Lessons

lesson-title = Lekcia
lesson-how = Krok pridáš tak, že si nastavíš ľubovoľnú časť, otvoríš pod ňou „Zdieľaj alebo vlož na svoju stránku“ a zvolíš „Pridaj do lekcie“. Uložená lekcia je jeden súbor, ktorý funguje bez internetu.
lesson-start = Začni kockami
lesson-save = Ulož túto lekciu
lesson-add = Pridaj do lekcie
lesson-edit = Uprav
lesson-done = Ukonči úpravy
lesson-step-title = Nadpis kroku { $number }
lesson-own-title = Tvoj nadpis
lesson-step-text = Tvoj text
lesson-move-up = Posuň vyššie
lesson-remove = Odstráň
error-newer-lesson = Táto lekcia má formát { $format }, na ktorý treba novšiu Kocku. Niektoré jej časti môžu chýbať.

## Worksheets

worksheet-title = Pracovné listy
worksheet-lead = Každý žiak dostane iný variant na samostatnej strane. Rovnaký seed dá vždy rovnaké listy, takže odpovede si môžeš vytlačiť aj neskôr.
worksheet-problems = Úlohy
worksheet-students = Počet žiakov
worksheet-questions = Otázok pre každého
worksheet-key = Namiesto otázok ukáž odpovede
worksheet-heading = Variant { $variant } · seed { $seed }
worksheet-key-heading = Odpovede k variantu { $variant } · seed { $seed }
worksheet-name = Meno:
error-no-problems = Vyber aspoň jednu úlohu.
