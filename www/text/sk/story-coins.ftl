## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-coins-play = Za oponou
    .lead = Tri mince dajú súčet 3, 4, 5 alebo 6. Nápoveda 0 znamená, že je párny, a nápoveda 1, že je nepárny.
    .done = Po každej nápovede zostanú zo štyroch súčtov len dva. Záleží na tom, na ktorý z nich stavíš?

story-coins-guess = Tipni si
    .lead = Nápoveda 0 hovorí, že súčet je párny, teda 4 alebo 6. Ktorý súčet je pravdepodobnejší?
    .four = Súčet 4
    .six = Súčet 6
    .equal = Oba sú rovnako pravdepodobné
    .four-reply = Myslíš si teda, že súčet 4 môže na minciach padnúť viacerými spôsobmi ako súčet 6.
    .six-reply = Na súčet 6 musí na všetkých troch minciach padnúť 2. Je rovnako ťažké hodiť súčet 4?
    .equal-reply = Súčty sú dva, takže to znie rozumne. Dajú sa však oba poskladať z troch mincí rovnako ľahko?
    .done = Zapamätaj si svoj tip. Teraz ho overíme na stovkách kôl.

story-coins-pile = Nechaj hádzať počítač
    .lead = Hoď tri mince veľakrát a porovnaj kôpky nad súčtami 4 a 6.
    .done = Súčet 4 padá asi trikrát častejšie ako súčet 6. Rovnako sa líšia aj súčty 5 a 3. Prečo práve trikrát?

story-coins-cases = Pozri si všetky výsledky
    .lead = Možný výsledok je jeden spôsob, ako môžu mince padnúť. Výsledkov je 2 × 2 × 2 = 8 a sú rovnako pravdepodobné. Aký súčet dáva každý z nich?
    .done =
        Súčty majú postupne 1, 3, 3 a 1 výsledok. Pri nápovede 0 stav na súčet 4. Pri nápovede 1 stav na súčet 5.
        Tak vyhráš pri 6 výsledkoch z 8, čiže s pravdepodobnosťou 3/4.
story-first-coin = Na prvej minci je { $value }
story-coins-group = Súčet { $sum }: nápoveda { $hint }, odpoveď { $answer }

story-coins-many = Kopa mincí
    .lead = Vyrovnajú sa pravdepodobnosti súčtov, keď bude mincí viac? Nastav posuvníkom aspoň 20 mincí.
    .done =
        Naopak, rozdiely sú oveľa väčšie. Preto nikdy nerátaj každý súčet len raz. Zrátaj jeho možné výsledky.
        Tieto počty tvoria riadok Pascalovho trojuholníka. Každé číslo v ňom je súčtom dvoch čísel nad ním: 1 1, potom 1 2 1, potom 1 3 3 1 a tak ďalej.
story-coins-hill = Počet výsledkov s prostredným súčtom { $sum } je { $outcomes }. Najmenší súčet, { $lowest }, má iba jeden výsledok.

story-coins-table = Zapíš počty do tabuľky
    .lead = Každý súčet má svoju nápovedu a odpoveď, takže jeho výsledky patria do jedného políčka. Pridávaj mince, kým dve čísla nepadnú do toho istého políčka.
    .done = Čísla v tom istom políčku sa sčítajú. Nápoveda ti prezradí riadok a ty vyberáš stĺpec. Vyber si teda stĺpec, v ktorom je najväčšie číslo riadka.

story-coins-formula = Vypočítaj pravdepodobnosť
    .lead = Tu je 16 možných výsledkov hodu štyrmi mincami. Pri každej nápovede zvolíš najlepší tip. Aká je pravdepodobnosť, že vyhráš?
    .done = Sčítaj najväčšie čísla všetkých riadkov a súčet vydeľ počtom všetkých možných výsledkov. Ak je najväčšie číslo v dvoch políčkach riadka, vezmi len jedno z nich.

story-coins-contest = Otázka zo súťaže
    .lead = Mincí je 7. Nápoveda je zvyšok po delení číslom 3 a odpoveď je zvyšok po delení číslom 4. Aká je pravdepodobnosť výhry s najlepšími tipmi?
    .done = Hod siedmimi mincami má 128 možných výsledkov. Robot vie takúto tabuľku vyplniť pre hocijaké čísla a pri každej nápovede si v nej potom nájde svoj tip.
