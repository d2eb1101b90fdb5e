sheet-heading = Pracovné listy a testy
sheet-lead = Vyberte otázky a hodnoty, ktoré môže mať každý parameter. Napíšte rozsah, napríklad 3..6, alebo hodnoty vymenujte, napríklad 2 | 4 | 8. Z každej kombinácie hodnôt vznikne jeden variant.
sheet-game = Ďalšia hra
sheet-add = Pridaj otázku
sheet-own-game = Ak chcete otázku o vlastnej hre, otvorte túto hru a stlačte „Pridaj do pracovného listu alebo testu“.
sheet-ask = Hľadaná veličina
sheet-variants = Varianty a odpovede k nim ({ $variants })
sheet-left-out = vynechaný:
sheet-unlike = Aby boli varianty približne rovnako ťažké, Kocka ponechá najväčšiu skupinu, v ktorej majú odpovede podobne dlhé menovatele, a vynechá pravdepodobnosť 0 a 1. Počet vynechaných variantov je { $variants }.
sheet-keep-all = Ponechaj aj ľahšie a ťažšie varianty
sheet-unknown = Niektoré kombinácie hodnôt vedú k chybe alebo nemajú presnú odpoveď. Počet kombinácií vynechaných z tohto dôvodu je { $variants }.
sheet-sampled = Najväčší počet variantov jednej otázky je { $limit }. Ak ich je viac, o výbere rozhodne číslo losovania.
sheet-input = Vstup programu je: { $input }.
sheet-values = Hrá sa s týmito hodnotami: { $values }.
sheet-call = Jedna hra je jedno volanie trial({ $arguments }).
sheet-no-rules = Táto hra nemá slovné pravidlá, preto je na listoch jej kód. Ak jej chcete dať pravidlá, napíšte na začiatok kódu medzi trojité úvodzovky názov a pravidlá a pridajte hru znova.
sheet-not-ready = Pracovné listy sa tu objavia, keď budete mať aspoň jednu otázku a v žiadnej otázke nebude chyba.
error-not-a-span = Zápis „{ $found }“ sa nedá prečítať ako hodnoty parametra „{ $name }“. Napíšte jedno číslo, rozsah, napríklad 3..6, alebo zoznam, napríklad 2 | 4 | 8.
error-empty-span = Parameter „{ $name }“ ešte nemá hodnoty. Napíšte jednu hodnotu, rozsah, napríklad 3..6, alebo zoznam, napríklad 2 | 4 | 8.
error-span-too-long = Počet hodnôt parametra „{ $name }“ je väčší ako { $limit }. Napíšte kratší rozsah.
error-no-variants = Žiadna z týchto hodnôt nedáva presnú odpoveď. Skúste menšie hodnoty alebo inú otázku.
error-too-many-items = Najväčší počet otázok v pracovnom liste je { $limit }. Skôr než pridáte ďalšiu otázku, niektorú odstráňte.

## Moodle

moodle-save = Ulož pre Moodle
moodle-import = V Moodli importujte uložený súbor do banky otázok vo formáte „Moodle XML“. Z každej otázky vznikne kategória s jej variantmi. Potom do svojho testu pridajte z každej kategórie jednu náhodnú otázku.
moodle-name = { $title }, variant { $variant }
moodle-how-chance = Napíš pravdepodobnosť ako zlomok v základnom tvare, napríklad 2/7, ako desatinné číslo alebo v percentách. Desatinné číslo sa môže od presnej pravdepodobnosti líšiť najviac o { $tolerance }.
moodle-how-amount = Napíš odpoveď ako celé číslo, ako zlomok v základnom tvare, napríklad 7/2, alebo ako desatinné číslo. Desatinné číslo sa môže od presnej odpovede líšiť najviac o { $tolerance }.
moodle-paths = K výsledku vedú v hre tieto cesty:
