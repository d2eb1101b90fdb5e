## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-go-fish-play = Nazbieraj kvarteto
    .lead = Získaj štyri karty s rovnakým číslom skôr ako súperi.
    .done = Niekedy karty od súpera dostaneš a niekedy si musíš ťahať z balíčka. Aká je pravdepodobnosť, že ich dostaneš?

story-go-fish-guess = Tipni si
    .lead = Máš tri sedmičky a od hráča 2 si pýtaš poslednú. Aká je pravdepodobnosť, že ju má?
    .thirtieth-reply = To je pravdepodobnosť, že sedmičkou je jedna konkrétna skrytá karta. Lenže hráč 2 má viac ako jednu kartu.
    .quarter-reply = Má 10 zo 40 kariet. Môže však byť posledná sedmička medzi tvojimi 10 kartami?
    .third-reply = Myslíš si teda, že sedmička môže byť na troch rovnako pravdepodobných miestach.
    .half-reply = Súperi sú dvaja, takže to znie rozumne. Musí však mať sedmičku jeden z nich?
    .done = Zapamätaj si svoj tip. Teraz ho overíme na stovkách kôl.

story-go-fish-pile = Nechaj rozdávať počítač
    .lead = Rozdaj skryté karty veľakrát a sleduj, ako často dostane poslednú sedmičku hráč 2.
    .done = Hráč 2 má sedmičku asi v jednom kole z troch. Prečo je to tak?
story-he-has = Hráč 2 ju má
story-he-lacks = Hráč 2 ju nemá
story-fish-axis = Každá bodka je jedno rozdanie.

story-go-fish-cases = Pozri si všetky prípady
    .lead = Nevidíš 30 kariet a každá z nich môže byť s rovnakou pravdepodobnosťou poslednou sedmičkou. V koľkých z týchto prípadov ju má hráč 2?
    .done = Hráč 2 má 10 z 30 skrytých kariet, takže pravdepodobnosť je 10/30, čiže 1/3. V balíčku je sedmička rovnako často ako uňho.

story-go-fish-hand = Plná ruka kariet
    .lead = Počas hry hráčom karty pribúdajú aj ubúdajú. Zvyšuj počet kariet hráča 2, kým nebude isté, že sedmičku má.
    .done = Pravdepodobnosť sa vždy rovná jeho podielu na skrytých kartách. Ak teda nič iné nevieš, pýtaj si od hráča, ktorý má najviac kariet.
story-cards-held = Počet kariet hráča 2
story-unseen-cards = 30 skrytých kariet
story-his-cards = Hráč 2
story-other-cards = Hráč 3 a balíček

story-go-fish-formula = Chýbajú dve sedmičky
    .lead = Teraz máš dve sedmičky. Aká je pravdepodobnosť, že hráč 2 má aspoň jednu zo zvyšných dvoch? Najprv zisti pravdepodobnosť, že nemá ani jednu. Rieš sedmičky jednu po druhej.
    .done = Prvá sedmička je inde v 20 prípadoch z 30. Druhá sedmička je potom inde v 19 prípadoch z 29. Vo všetkých ostatných prípadoch kartu dostaneš:

story-go-fish-rules = Rozmýšľaj ako program
    .lead = V súťaži tvoj program vidí všetky karty a sleduje ťahy. Číslo na karte je jej hodnota. Predpovedz, ako dopadnú tri ťahy.
    .done =
        Tvoj program potrebuje tieto pravidlá. Ak má súper karty s danou hodnotou, všetky ich odovzdá a na ťahu zostáva ten istý hráč.
        Ak ich nemá, hráč si potiahne vrchnú kartu z balíčka. Ak má táto karta hodnotu, ktorú si pýtal, zostáva na ťahu. Inak je na ťahu súper, od ktorého karty pýtal.
        Po rozdaní a po každom ťahu odlož všetky kvartetá.

story-go-fish-contest = Otázka zo súťaže
    .lead = Hráč 1 si pýta od hráča 2 hodnotu 4 a potom od hráča 3 hodnotu 6. Koľko kariet dostane v prvom ťahu a koľko kvartet má na konci?
    .turn-reply = Rátaš aj kartu, ktorú si potiahne v druhom ťahu. V úlohe ide len o úplne prvý ťah.
    .cards-reply = Odloží štyri karty, ale tie spolu tvoria len jedno kvarteto.
    .held-reply = Po ťahu má štyri také karty, ale dve z nich mal už predtým. Rátaj len karty, ktoré dostane.
    .done = Hráč 2 odovzdá dve karty s hodnotou 4, a tak vznikne jedno kvarteto. Tvoj program vypíše 2 a do ďalšieho riadka počty kvartet všetkých troch hráčov: 1 0 0.
story-fish-output = Karty: { $received }. Kvartetá: { $pokers }.
