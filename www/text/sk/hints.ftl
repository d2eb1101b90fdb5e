## Hints, opened one at a time

hint-dice-1 = Kocky si predošlé kolá nepamätajú a kasíno ti nič neprezradí. Ak je teda nejaký tip najlepší raz, je najlepší zakaždým.
hint-dice-2 = Skús najprv dve obyčajné kocky. Vypíš si všetkých 36 hodov do tabuľky. Ktorý súčet je najčastejší a kde leží medzi najmenším a najväčším?
hint-dice-3 = Pri štyroch kockách nechaj rátať počítač: štyri vnorené cykly od 1 po n a počítadlo pre každý súčet. Vypíš víťaza pre n = 6, 7 a 8. Vidíš pravidlo?
hint-dice-4 = Súčty idú od 4 po 4n a najviac hodov má ten v strede. Vypíš ho raz v každom kole, vždy do nového riadka, a vyprázdni výstup (flush).

hint-doors-1 = Aká je šanca, že tvoja prvá voľba je správna, kým sa nič neotvorilo? Môže to moderátor zmeniť, keď prázdne dvere na otvorenie nájde vždy?
hint-doors-2 = Predstav si 100 dverí. Na jedny ukážeš a moderátor otvorí 98 prázdnych. Prečo nechal zatvorené práve tie zvyšné?
hint-doors-3 = Tvojim dverám zostáva 1/n. Celý zvyšok šance si delia ostatné zatvorené dvere a tých je len n − k − 1. Čo má väčšiu cenu, tvoje dvere alebo jedny z nich?
hint-doors-4 = V každom kole vypíš 1 a vyprázdni výstup (flush), načítaj k otvorených dverí a vypíš prvé dvere od 2, ktoré medzi nimi nie sú. Výstup vyprázdni znova, inak budete s kasínom na seba čakať donekonečna.

hint-coins-1 = Nápoveda niektoré súčty vylúči. Vezmi dve mince s číslami 3 a 1 a vypíš si všetky štyri hody. Čo ti o súčte povie zvyšok po delení 4?
hint-coins-2 = Súčet závisí len od toho, koľko mincí ukazuje c1. Ak ich je h, súčet je h·c1 + (n − h)·c2. Ale pozor: niektoré h sú oveľa častejšie ako iné.
hint-coins-3 = Koľko hodov má dané h, hovorí n-tý riadok Pascalovho trojuholníka. Pri najviac 10 minciach môžeš aj jednoducho prejsť všetky hody, je ich najviac 1024.
hint-coins-4 = Pred prvým kolom spočítaj hody do tabuľky: riadok je súčet mod m1, stĺpec súčet mod m2. V každom kole načítaj nápovedu a vypíš stĺpec s najväčším číslom v jej riadku.

hint-go-fish-1 = Zahraj si druhý príklad so skutočnými kartami alebo na papieri. Čo si potrebuješ pamätať medzi dvoma ťahmi?
hint-go-fish-2 = Na poradí kariet v ruke nezáleží. Pamätaj si tabuľku, koľko kariet ktorej hodnoty má každý hráč, kto je na rade a koľko kariet už z balíčka ubudlo.
hint-go-fish-3 = Ťah sa môže skončiť tromi spôsobmi: karty sa odovzdajú, potiahne sa správna karta alebo sa potiahne iná. Hráč sa mení len pri poslednom a na rade je potom ten oslovený.
hint-go-fish-4 = Napíš jednu funkciu, ktorá dá hráčovi karty a odloží kvarteto. Použi ju pri rozdávaní, odovzdávaní aj ťahaní. Do prvého riadka výstupu si zapamätaj len úplne prvý ťah.

## The write-up

write-up-dice-strategy = Kocky: ktorý súčet tipuješ pre ľubovoľné n a prečo žiadny iný nie je lepší.
write-up-dice-chance = Kocky: pravdepodobnosť zásahu pre n = 6 aj s postupom, ako spočítať dobré hody a všetky hody. Spolu so stratégiou 2 body.
write-up-doors-strategy = Dvere: čo urobíš, keď moderátor otvorí svoje dvere, a prečo je to najlepšie pre ľubovoľné n a k.
write-up-doors-chance = Dvere: pravdepodobnosť zásahu pre n = 5 a k = 2, krok za krokom. Spolu so stratégiou 2 body.
write-up-coins-strategy = Mince: ako sa od nápovedy dostaneš k tipu a prečo je najlepší. 2 body.
write-up-coins-chance = Mince: pravdepodobnosť zásahu pre 7 1 2 3 4 aj s tabuľkou, z ktorej vychádza. 1 bonusový bod.
write-up-exact = Každú pravdepodobnosť odvoď presne. Za holý výsledok body nie sú a simulácia je len odhad.
write-up-program = Daj všetko do jedného súboru, aj každý program použitý na počítanie. Robot, ktorého odovzdáš ako posledného, musí hrať všetky tri hry.
