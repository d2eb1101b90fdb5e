## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-skulls-play = Šamanova hra
    .lead = Každý hráč staví jeden mamutí chvost. Víťazi si rozdelia chvosty z najplnšej lebky. Zvyšok si nechá šaman, ale každému víťazovi musí vyplatiť dva chvosty.
    .done = Šaman chvosty získava, ale aj vypláca. Je táto hra preňho dobrý obchod?

story-skulls-guess = Tipni si
    .lead = Deväť hráčov hrá celý večer. Ako často šaman vyplatí viac chvostov, ako si nechá?
    .often = Asi v polovici hier
    .sometimes = Len občas
    .never = Nikdy
    .often-reply = Za 1 chvost každého víťaza naozaj platí 2 chvosty. Lenže víťazi sú vždy najmenšia skupina a šaman si necháva chvosty z dvoch lebiek.
    .sometimes-reply = Myslíš si teda, že pri veľkom počte víťazov môže prerobiť. Koľko ich však môže byť, keď ich lebka musí byť najprázdnejšia?
    .never-reply = Myslíš si teda, že ho pravidlá chránia, nech hráči urobia čokoľvek.
    .done = Zapamätaj si svoj tip. Teraz ho overíme na stovkách kôl.

story-skulls-pile = Nechaj hrať počítač
    .lead = Šamanov zisk je to, čo si nechá, mínus to, čo vyplatí. Zahraj veľa kôl s deviatimi hráčmi a sleduj jeho zisk.
    .done = Remíz je veľa, ale šaman ani raz neprerobil. Jeho zisk dokonca nikdy nebol ani 0. Mal šťastie, alebo prerobiť vôbec nemôže?
story-tie = Remíza
story-loss = Strata
story-profit-axis = Každá bodka je jedno kolo a leží nad šamanovým ziskom v tomto kole.

story-skulls-cases = Pozri si všetky výsledky
    .lead = Vezmime len troch hráčov a nakreslime ich ako tri farebné bodky. Každý si vyberie jednu z troch lebiek, takže máme 3 × 3 × 3 = 27 rovnako pravdepodobných výsledkov. Ako sa pri každom z nich skončí hra?
    .done = Z 27 výsledkov je 9 remíz. Pri zvyšných 18 sú počty chvostov v lebkách 0, 1 a 2. Najprázdnejšiu lebku si nikto nevybral, takže šaman nič nevypláca a zarobí 1 chvost. S tromi hráčmi nikdy neprerobí. Ale čo ak je víťazov veľa?
story-first-player = Prvý hráč si vyberie lebku { $skull }
story-shaman-gains = Šaman zarobí
story-shaman-loses = Šaman prerobí

story-skulls-crowd = Tisíc hráčov
    .lead = Teraz musí šaman zaplatiť stovkám víťazov. Porovnaj jeho zisk s číslami na lebkách.
    .done = Stovky chvostov si nechá, stovky vyplatí, a predsa mu ich zopár zostane. Vidíš, ako jeho zisk vyplýva z dvoch menších čísel?

story-skulls-formula = Vypočítaj jeho zisk
    .lead = Počty chvostov v lebkách sú 3, 7 a 9. Šaman si nechá dve menšie kôpky a každému víťazovi vyplatí 2 chvosty. Aký je jeho zisk?
    .done = Označ kôpky od najmenšej A, B a C. Šaman si nechá A + B chvostov a vyplatí 2 × A. V hre bez remízy je B viac ako A. Preto zarobí zakaždým:

story-skulls-contest = Otázka zo súťaže
    .lead = H je počet hráčov. Pri akých H sa hra šamanovi v priemere oplatí?
    .small = Len pri malom H
    .one-reply = Skús to s jedným hráčom. Dve lebky zostanú prázdne, takže je v nich rovnako veľa chvostov. Môže sa taká hra niekedy skončiť?
    .two-reply = Skús to s dvoma hráčmi. Počty chvostov v lebkách sú 2, 0 a 0 alebo 1, 1 a 0. Môže sa taká hra niekedy skončiť?
    .six-reply = Aby mohol niekto vyhrať, treba aspoň šesť hráčov. Potrebuje však šaman víťazov na to, aby zarobil?
    .small-reply = Vo veľkom dave je veľa víťazov, ale na ich výhry vždy stačia ich vlastné chvosty a chvosty zo strednej lebky. Pozri si ešte raz predošlý krok.
    .done =
        Odpoveď je H ≥ 3. S jedným či dvoma hráčmi je v každom kole remíza, takže hra sa nikdy neskončí.
        Ak sú hráči aspoň traja, v každej lebke môže byť iný počet chvostov. Skôr či neskôr sa to stane a šaman vtedy zarobí B − A, čo je aspoň 1 chvost.
