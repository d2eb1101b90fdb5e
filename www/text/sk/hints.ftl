## Tips, opened one at a time

hint-dice-1 = Predošlé kolá nemajú na kocky žiadny vplyv a kasíno ti o hode nič neprezradí. Tip, ktorý je najlepší v jednom kole, je teda najlepší v každom kole.
hint-dice-2 = Skús najprv dve obyčajné kocky. Zapíš si všetkých 36 možných výsledkov do tabuľky. Ktorý súčet je najčastejší? Kde leží medzi najmenším a najväčším súčtom?
hint-dice-3 = Pri štyroch kockách nechaj rátať počítač. Napíš štyri vnorené cykly od 1 po n a spočítaj, koľkokrát vyjde ktorý súčet. Vypíš najčastejší súčet pre n = 6, 7 a 8. Vidíš pravidlo?
hint-dice-4 = Súčty idú od 4 po 4n a najviac možných výsledkov má súčet v strede. Vypíš ho raz v každom kole, vždy do samostatného riadka. { casino-how-to-flush }

hint-doors-1 = Aká je pravdepodobnosť, že tvoja prvá voľba je správna, kým sú všetky dvere zatvorené? Moderátor môže otvoriť prázdne dvere vždy. Zmení sa táto pravdepodobnosť, keď ich otvorí?
hint-doors-2 = Predstav si 100 dverí. Na jedny ukážeš a moderátor otvorí 98 prázdnych dverí. Okrem tvojich zostanú zatvorené už len jedny dvere. Prečo neotvoril práve tie?
hint-doors-3 = Pravdepodobnosť, že tvoje dvere sú správne, zostáva 1/n. Inak je výhra za niektorými z ostatných zatvorených dverí a tých je len n − k − 1. Kde je výhra pravdepodobnejšia: za tvojimi dverami, alebo za jednými z týchto dverí?
hint-doors-4 = V každom kole vypíš 1 a načítaj k otvorených dverí. Potom vypíš najmenšie číslo zatvorených dverí okrem dverí 1. Každú odpoveď odošli hneď, inak budú program a kasíno na seba čakať donekonečna. { casino-how-to-flush }

hint-coins-1 = Nápoveda niektoré súčty vylúči. Vezmi dve mince s číslami 3 a 1 a vypíš si všetky štyri možné výsledky. Čo ti o súčte povie zvyšok po delení 4?
hint-coins-2 = Súčet závisí len od toho, koľko mincí ukazuje c1. Ak je takých mincí h, súčet je h·c1 + (n − h)·c2. Ale pozor: niektoré hodnoty h sú oveľa častejšie ako iné.
hint-coins-3 = Počet možných výsledkov pre každé h nájdeš v n-tom riadku Pascalovho trojuholníka (vrchný riadok s jedinou jednotkou má číslo 0). Môžeš aj jednoducho prejsť všetky možné výsledky: pri 10 minciach ich je len 1024.
hint-coins-4 = Pred prvým kolom spočítaj možné výsledky do tabuľky. Riadok je zvyšok súčtu po delení m1 a stĺpec je zvyšok súčtu po delení m2. V každom kole načítaj nápovedu a nájdi v jej riadku najväčšie číslo. Vypíš číslo jeho stĺpca.

hint-go-fish-1 = Zahraj si druhý príklad so skutočnými kartami alebo na papieri. Čo si potrebuješ pamätať medzi dvoma ťahmi?
hint-go-fish-2 = Na poradí hráčových kariet nezáleží. Pamätaj si v tabuľke, koľko kariet s ktorou hodnotou má každý hráč. Pamätaj si aj to, kto je na ťahu a koľko kariet už z balíčka ubudlo.
hint-go-fish-3 = Ťah sa môže skončiť tromi spôsobmi: hráč dostane karty, potiahne si kartu, ktorú si pýtal, alebo si potiahne inú kartu. Hráč sa mení len v treťom prípade. Vtedy je na ťahu ten, od koho si karty pýtal.
hint-go-fish-4 = Napíš jednu funkciu, ktorá dá hráčovi karty a odloží kvarteto. Použi ju pri rozdávaní, odovzdávaní aj ťahaní kariet. Do prvého riadka výstupu rátaj len úplne prvý ťah.

## The write-up

write-up-dice-strategy = Kocky: napíš, ktorý súčet tipuješ pre ľubovoľné n a prečo žiadny iný súčet nie je lepší.
write-up-dice-chance = Kocky: vypočítaj pravdepodobnosť zásahu pre n = 6. Ukáž, ako sa spočítajú priaznivé výsledky a všetky možné výsledky. Spolu so stratégiou sú za to 2 body.
write-up-doors-strategy = Dvere: napíš, čo urobíš, keď moderátor otvorí dvere, a prečo je to najlepšie pre ľubovoľné n a k.
write-up-doors-chance = Dvere: vypočítaj krok za krokom pravdepodobnosť zásahu pre n = 5 a k = 2. Spolu so stratégiou sú za to 2 body.
write-up-coins-strategy = Mince: napíš, ako podľa nápovedy vyberáš tip a prečo je tento tip najlepší. Sú za to 2 body.
write-up-coins-chance = Mince: vypočítaj pravdepodobnosť zásahu pre parametre 7 1 2 3 4 a ukáž svoju tabuľku. Je za to 1 bonusový bod.
write-up-exact = Každú pravdepodobnosť vypočítaj presne, lebo simulácia dáva len odhad. Nestačí napísať výsledok: ukáž postup alebo program.
write-up-program = Daj všetko do jedného súboru, aj každý program použitý na počítanie. Ráta sa len posledný odovzdaný robot, preto musí hrať všetky tri hry.

## The comments in www/programs, line for line. The files there have the English ones.

code-robot =
    Tento robot vie komunikovať s kasínom, ale tipuje zle.
    Vylepši tri funkcie, ktorých názov sa začína na guess.
code-test-python =
    Otestuješ ho v Dielni tlačidlom „Otestuj môj program“.
    Alebo v termináli (vo Windows píš py namiesto python3):
    { $judge } python3 { $name }.py
code-test-cpp =
    Otestuješ ho v Dielni tlačidlom „Otestuj môj program“.
    Alebo napíš v termináli:
    g++ -O2 -o { $name } { $name }.cpp
    { $judge } ./{ $name }
code-guess-sum =
    Hra A: hádže sa štyrmi kockami s číslami 1 až n.
    Vráť svoj tip na ich súčet.
code-guess-door =
    Hra B: dvere majú čísla 1 až n. Tvoja prvá voľba je
    `picked` a moderátor otvoril dvere v zozname `opened`.
    Vráť dvere, ktoré si vyberáš teraz.
code-guess-remainder =
    Hra C: každá z n mincí ukazuje c1 alebo c2. Zvyšok ich
    súčtu po delení m1 je `hint`. Vráť svoj tip na zvyšok
    súčtu po delení m2.
code-flush = flush=True odošle riadok kasínu hneď.
code-endl = endl ukončí riadok a hneď ho odošle kasínu.
code-fish-starter =
    Tento program načíta hru Go Fish a vypíše odpoveď,
    ale ťahy zatiaľ nehrá.
code-hands = hands[1], hands[2] a hands[3] sú karty hráčov.
code-deck = deck[0] je vrchná karta balíčka.
code-received = Koľko kariet dostane hráč 1 v prvom ťahu.
code-fours = Koľko kvartet už má každý hráč.
code-your-part =
    Tu zahraj ťah: hráč `turn` si pýta od hráča
    `asked` karty s hodnotou `rank`.
code-casino =
    Tento program hrá všetky tri hry, lebo sa ráta len
    posledný odovzdaný program.
code-letter = V prvom riadku je písmeno hry.
code-dice = Hra A: na štyroch kockách padá najčastejšie stredný súčet.
code-doors =
    Hra B: ukáž na dvere 1 a potom ich zmeň na hocijaké
    iné dvere, ktoré sú ešte zatvorené.
code-coins =
    Hra C: spočítaj možné výsledky pre každú nápovedu a každú
    odpoveď. Po nápovede tipni odpoveď, ktorá ich má najviac.
code-comb =
    comb(n, heads) je počet možných výsledkov, v ktorých
    presne `heads` mincí ukazuje c1.
code-ways =
    Počet možných výsledkov, v ktorých presne `heads`
    mincí ukazuje c1. Je to číslo z n-tého riadka
    Pascalovho trojuholníka.
code-fish =
    Go Fish: stačí si pamätať, koľko kariet s ktorou
    hodnotou má každý hráč.
code-take =
    Hráč dostáva každú kartu cez túto funkciu, preto jej
    neujde žiadne kvarteto.
