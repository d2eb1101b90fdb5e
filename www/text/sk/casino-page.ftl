casino-title = Kasíno
casino-mode-play = Hraj
casino-mode-grade = Ohodnoť hru
casino-mode-hand = Ručný prenos
casino-mode-live = Živý prenos
casino-lead-play = Zahraj si hry zo súťaže. Na konci uvidíš, ktoré tipy boli dobré, bez ohľadu na šťastie.
casino-lead-grade = Vlož hru s oboma stranami: bloky Vstup a Výstup, súbor .interaction alebo kópiu terminálu. Každý tip sa hodnotí podľa presnej šance, nikdy podľa šťastia.
casino-lead-hand = V inom okne sa pripoj ku kasínu cez netcat. Každý nový riadok od kasína vlož sem a odpoveď robota skopíruj späť.
casino-lead-live = Spusti „kocka relay HOST:PORT“ s adresou svojho kasína a otvor odkaz, ktorý vypíše. Potom sa pripoj a hraj, alebo nechaj hrať robota. Funguje aj adresa programu websockify.

## Play

casino-game = Hra
casino-level = Úroveň
casino-own-parameters = Vlastné čísla
casino-rounds = Počet kôl
casino-new-game = Nová hra
casino-play-again = Hrať znova
casino-rules-dice = V každom kole kasíno potajomky hodí štyri kocky s číslami od 1 do { $n }.
casino-rules-doors = Za jednými dverami je výhra. Na jedny ukážeš, moderátor otvorí { $k ->
        [one] jedny iné prázdne
       *[other] { $k } z ostatných prázdnych dverí
    } a potom tipuješ.
casino-rules-coins = V každom kole kasíno potajomky hodí { $n ->
        [one] jednu mincu
        [few] { $n } mince
       *[other] { $n } mincí
    } so stranami { $c1 } a { $c2 } a sčíta, čo padlo.
casino-ask-sum = Aký súčet tipuješ?
casino-ask-pick = Ukáž na jedny dvere.
casino-ask-door = Teraz tipuj: zostaneš, alebo zmeníš?
casino-ask-remainder = Súčet dáva po delení číslom { $m1 } zvyšok { $hint }. Aký zvyšok dáva po delení číslom { $m2 }?
casino-door = Dvere { $door }
casino-door-open = Dvere { $door }, otvorené a prázdne
casino-door-picked = Dvere { $door }, tvoja prvá voľba
casino-opened = Tvoja prvá voľba: { $pick }. Otvorené: { $opened }.
casino-type-choice = Číslo od { $low } do { $high }
casino-round-of = Kolo { $round } z { $rounds }
casino-hits = Zásahy: { $hits }
casino-hit = Posledný tip trafil!
casino-miss = Posledný tip netrafil.
casino-game-over = Hra sa skončila.
casino-robot-step = Jeden ťah robota
casino-robot-finish = Nech to dohrá robot
casino-send = Poslať

## The dialogue

casino-dialogue = Dialóg
casino-player = Hráč
casino-silence = Zatiaľ nikto nič nepovedal.
casino-last-lines = Vidno len posledné riadky. V uloženom súbore sú všetky kolá.
casino-save = Uložiť ako .interaction
casino-grade-so-far = Ohodnotiť doterajšie
casino-their-turn = Na rade je kasíno: { $what }.
casino-our-turn = Na rade si ty: { $what }.

## Grades

casino-transcript = Záznam hry
casino-grade = Aké dobré boli tipy?
casino-rounds-graded = { $rounds } { $rounds ->
        [one] kolo
        [few] kolá
       *[other] kôl
    }
casino-expected = Očakávané zásahy s týmito tipmi
casino-best-expected = Očakávané zásahy s najlepšími tipmi
casino-only-weak = Len slabé kolá ({ $weak })
casino-round = Kolo
casino-guess = Tip
casino-chance = Šanca
casino-best-guess = Najlepší tip
casino-remark = Poznámka
casino-a-best-guess = lepší tip nie je
error-no-casino-game = V tomto texte nie je hra kasína. Hra sa začína písmenom A, B alebo C, preto kopíruj od tohto riadka. Go Fish skontroluješ tam, kde sa vkladá vstup.

## Relays

casino-said = Čo kasíno práve povedalo
casino-get-reply = Zistiť odpoveď
casino-undo = Vrátiť
casino-reply = Odpoveď robota
casino-no-reply = Zatiaľ nie je čo poslať.
casino-address = Adresa prenosu (ws://…)
casino-connect = Pripojiť
casino-disconnect = Odpojiť
casino-status-closed = Nepripojené.
casino-status-connecting = Pripája sa…
casino-status-open = Pripojené.
casino-robot-play = Nech hrá robot
casino-robot-stop = Zastaviť robota
casino-your-line = Alebo napíš vlastný riadok
error-no-relay = Chýba adresa prenosu. Spusti „kocka relay HOST:PORT“ a otvor odkaz, ktorý vypíše, alebo adresu napíš sem.
error-not-a-relay = Adresa sa má začínať na ws:// alebo wss://, ale je tu „{ $found }“. Prehliadač sa ku kasínu priamo nedostane: spusti „kocka relay HOST:PORT“ a otvor odkaz, ktorý vypíše.
error-relay-refused = Spojenie s prenosom bolo odmietnuté. Over, že prenos beží, a použi odkaz, ktorý vypísal naposledy: jeho token sa mení pri každom spustení.
error-casino-unreachable = Prenos beží, ale ku kasínu sa nedostal. Skontroluj HOST:PORT v príkaze „kocka relay“ a či je kasíno spustené.
error-casino-hung-up = Kasíno ukončilo spojenie pred koncom hry. Dialóg zostal zachovaný, takže si ho pred novým pripojením môžeš uložiť.
error-connection-lost = Spojenie sa prerušilo. Dialóg zostal zachovaný, takže si ho môžeš uložiť. Skontroluj prenos aj kasíno a pripoj sa znova.

## What to hand in

casino-own-robot = Napíš si vlastného robota
casino-own-robot-lead = Tieto kostry sa už vedia rozprávať s kasínom a stratégiu nechávajú na teba. Rady nájdeš v laboratóriu každej hry.
casino-write-up = Čo musí byť v popise riešenia
casino-write-up-lead = Robot získa 9 zo 16 bodov. Zvyšných 7 je za vysvetlenie.
casino-solutions = Vzorové riešenia všetkých troch hier
