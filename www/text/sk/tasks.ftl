## The contests’ tasks in our own words. Each line of a message is a paragraph.

task = Celé zadanie
task-part-input = Vstup
task-part-output = Výstup
task-part-limits = Obmedzenia
task-part-points = Body

task-casino =
    Napíš program, ktorý hrá proti kasínu tri tipovacie hry. Budeme ho volať robot. Robot číta zo vstupu riadky kasína a vypisuje svoje riadky. Kasíno mu nikdy neprezradí, čo vylosovalo.
    Kasíno najprv pošle tri riadky: písmeno hry (A, B alebo C), čísla tejto hry a počet kôl T. Potom nasleduje T kôl. Každý riadok výstupu hneď odošli (flush), inak naň bude kasíno márne čakať.
    Robot má na celú hru 2 sekundy. Každá hra má tri úrovne a robot úroveň zvládne, ak tipuje správne dosť často. Zadanie nehovorí, ako často to má byť, ani aké je T. Kocka hrá 2 000 kôl a kontroluje aj to, či boli tipy dobré.
    Úloha je za 16 bodov: 9 je za robota a 7 za popis riešenia, ktorý ho vysvetľuje. Ráta sa len posledný odovzdaný program, preto musí hrať všetky tri hry.

task-dice = V každom kole kasíno potajomky hodí štyri férové kocky s číslami 1 až n. Tipni ich súčet.
    .title = Hra A: kocky
    .input = Písmeno A, riadok s číslom n a riadok s číslom T. Nič viac kasíno nepošle.
    .output = Za každé kolo jeden riadok so súčtom, ktorý tipuješ.
    .limits = Na úrovni 1 je n = 6. Na úrovniach 2 a 3 je n od 6 do 10. Na úrovni 2 stačí menej zásahov ako na úrovni 3.
    .points = Každá úroveň je za 1 bod. Ďalšie 2 body sú za popis riešenia, ak v ňom vysvetlíš svoju stratégiu a vypočítaš presnú pravdepodobnosť zásahu pre n = 6.
    .sample = Príklad zo súťaže ukazuje len to, ako majú riadky vyzerať. Tipy v ňom sú naschvál zlé.

task-doors = V každom kole je za jednými spomedzi n dverí výhra. Ty na jedny dvere ukážeš. Kasíno otvorí niektoré z ostatných dverí a ich počet je k. Dvere s výhrou neotvorí nikdy. Potom tipuješ, kde je výhra.
    .title = Hra B: dvere
    .input = Písmeno B, riadok s číslami n a k a riadok s číslom T. Keď v kole ukážeš na dvere, príde riadok s číslami otvorených dverí. Týchto čísel je k.
    .output = Za každé kolo dva riadky: najprv dvere, na ktoré ukazuješ, a neskôr dvere, ktoré tipuješ. Dvere majú čísla od 1 do n.
    .limits = Na úrovni 1 je n = 3 a k = 1. Na úrovni 2 je n od 3 do 8 a k = 1. Na úrovni 3 je n od 3 do 10 a k od 1 do n − 2.
    .points = Každá úroveň je za 1 bod. Ďalšie 2 body sú za popis riešenia, ak v ňom vysvetlíš svoju stratégiu a vypočítaš presnú pravdepodobnosť zásahu pre n = 5 a k = 2.
    .sample = Príklad zo súťaže ukazuje len to, ako majú riadky vyzerať. Tip v ňom je naschvál zlý.

task-coins = V každom kole kasíno potajomky hodí n férových mincí a sčíta čísla, ktoré padli. Každá minca má na jednej strane c1 a na druhej c2. Kasíno ti povie zvyšok súčtu po delení číslom m1. Tipni zvyšok súčtu po delení číslom m2.
    .title = Hra C: mince
    .input = Písmeno C, riadok s číslami n, c1, c2, m1 a m2 a riadok s číslom T. Každé kolo sa začína riadkom, v ktorom kasíno povie zvyšok.
    .output = Za každé kolo jeden riadok so zvyškom, ktorý tipuješ.
    .limits = Čísla c1, c2, m1 a m2 sú od 1 do 10. Na úrovni 1 je n = 1. Na úrovni 2 je n = 5 a stačí menej zásahov. Na úrovni 3 je n od 1 do 10.
    .points = Každá úroveň je za 1 bod. Ďalšie 2 body sú za popis riešenia, ak v ňom vysvetlíš svoju stratégiu. Bonusový bod získaš, ak v ňom vypočítaš presnú pravdepodobnosť zásahu pre čísla 7 1 2 3 4.
    .sample = Toto je príklad zo súťaže. Má dve kolá.

task-skulls =
    Šaman vyloží tri lebky. Každý z H hráčov hodí jeden mamutí chvost do náhodne vybranej lebky. Ak je v dvoch lebkách rovnako veľa chvostov, každý si vezme svoj chvost späť a hrá sa odznova.
    Inak vyhrávajú hráči, ktorí si vybrali lebku s najmenším počtom chvostov. Šaman každému z nich vyplatí 2 chvosty a víťazi si rozdelia aj chvosty z najplnšej lebky. Chvosty zo zvyšných dvoch lebiek si šaman nechá.
    Pri akých počtoch hráčov H sa hra šamanovi v priemere oplatí?
    .title = Šamanove lebky
    .input = Táto úloha nemá vstup. Riešiš ju na papieri.
    .output = Odovzdaj svoju odpoveď a zdôvodni, prečo je správna.
    .limits = H môže byť ľubovoľné celé číslo od 1 vyššie, takže nestačí vyskúšať len niekoľko hodnôt.
    .points = Nevieme, koľko bodov bolo v súťaži za túto úlohu.

task-go-fish =
    Hrajú traja hráči a v hre je 40 kariet: po štyri karty s každým číslom od 1 do 10. Číslo na karte je jej hodnota. Každý hráč dostane desať kariet a zvyšných desať kariet tvorí balíček. Začína hráč 1.
    Hráč, ktorý je na ťahu, si od niektorého súpera vypýta karty jednej hodnoty. Ak súper také karty má, všetky mu ich odovzdá a hráč hrá znova. Ak ich nemá, hráč si potiahne vrchnú kartu z balíčka. Ak má táto karta hodnotu, ktorú si pýtal, hrá znova. Inak je na ťahu súper, od ktorého karty pýtal.
    Kto má všetky štyri karty jednej hodnoty, hneď ich odloží ako kvarteto. Tvoj program dostane karty a ťahy a musí sledovať priebeh hry.
    .title = Go Fish
    .input = Štyri riadky po desať hodnôt: karty hráčov 1, 2 a 3 a balíček od vrchnej karty. Potom riadok s počtom ťahov N. Potom N riadkov a v každom z nich hráč, od ktorého sa karty pýtajú, a hodnota.
    .output = V prvom riadku je počet kariet, ktoré hráč 1 dostane od súpera v úplne prvom ťahu. V druhom riadku sú tri čísla: počty kvartet hráčov 1, 2 a 3 po všetkých ťahoch.
    .limits = N je od 1 do 15. V testoch sa žiadnemu hráčovi neminú karty a v balíčku je vždy karta na potiahnutie.
    .points = Nevieme, koľko bodov bolo v súťaži za túto úlohu. Kocka dáva 1 bod programu, ktorý prejde všetkými jej testami.
    .sample = Toto je jeden z príkladov zo súťaže.
