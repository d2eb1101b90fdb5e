casino-title = Kasíno
casino-mode-play = Hraj
casino-mode-grade = Ohodnoť hru
casino-mode-hand = Ručné prepisovanie
casino-mode-live = Priame spojenie
casino-lead-play = Zahraj si hry zo súťaže. Na konci uvidíš, ktoré tvoje tipy boli dobré, či už ti šťastie prialo, alebo nie.
casino-lead-grade = Vlož hru s riadkami kasína aj hráča. Môžu to byť bloky Vstup a Výstup, súbor .interaction alebo text skopírovaný z terminálu. Kocka hodnotí každý tip podľa jeho presnej pravdepodobnosti, takže na šťastí nezáleží.
casino-lead-hand = V inom okne sa pripoj ku kasínu programom netcat (príkaz nc). Každý nový riadok od kasína vlož sem a odpoveď robota skopíruj späť do toho okna.
casino-no-netcat = Vo Windowse netcat nie je, preto použi „Priame spojenie“.
casino-lead-live = Prehliadač nevie komunikovať s kasínom sám, preto riadky prenáša malý program, ktorý sa volá most. Spusti „kocka relay HOST:PORT“ s adresou svojho kasína a otvor odkaz, ktorý tento príkaz vypíše. Potom zvoľ „Pripoj sa“ a hraj alebo nechaj hrať robota. Funguje aj adresa servera websockify.

## Play

casino-settings = Úroveň, počet kôl a číslo losovania
casino-lines = Riadky, ktoré by robot čítal a vypisoval
casino-other-modes = Ohodnoť hru alebo hraj v inom kasíne
casino-level = Úroveň
casino-own-parameters = Vlastné čísla
casino-rounds = Počet kôl
casino-new-game = Začni novú hru
casino-play-again = Hraj znova
casino-door = Dvere { $door }
casino-door-open = Dvere { $door }, otvorené a prázdne
casino-door-picked = Dvere { $door }, tvoja prvá voľba
casino-type-choice = Číslo od { $low } do { $high }
casino-round-of = Kolo { $round }/{ $rounds }
casino-hits = Zásahy: { $hits }
casino-game-over = Hra sa skončila.
casino-robot-step = Nechaj robotovi jeden ťah
casino-robot-finish = Nechaj robota dohrať
casino-send = Pošli
casino-earlier-game = Vráť predošlú hru
casino-later-game = Vráť novšiu hru

## The dialogue

casino-dialogue = Dialóg
casino-player = Hráč
casino-silence = Zatiaľ nikto nič nepovedal.
casino-last-lines = Vidno len posledné riadky. V uloženom súbore sú všetky kolá.
casino-save = Ulož ako .interaction
casino-grade-so-far = Ohodnoť doterajšiu hru
casino-their-turn = Teraz je na rade kasíno. Nasleduje: { $what }.
casino-our-turn = Teraz posielaš ty. Nasleduje: { $what }.

## Grades

casino-transcript = Záznam hry
casino-several-games = V tomto texte je viac hier ({ $games }). Vyber si jednu:
casino-nth-game = { $number }. { $game }, od riadka { $line }
casino-grade = Aké dobré boli tipy?
casino-rounds-graded = { $rounds } { $rounds ->
        [one] kolo
        [few] kolá
       *[other] kôl
    }
casino-expected = Priemerný počet zásahov s týmito tipmi
casino-best-expected = Priemerný počet zásahov s najlepšími tipmi
casino-only-weak = Ukáž len kolá, v ktorých existoval lepší tip ({ $weak })
casino-round = Kolo
casino-guess = Tip
casino-chance = Pravdepodobnosť
casino-best-guess = Najlepší tip
casino-remark = Poznámka
casino-a-best-guess = lepší tip neexistuje
error-no-casino-game = V tomto texte nie je žiadna hra z kasína. Hra sa začína svojím písmenom A, B alebo C, preto kopíruj od riadka s týmto písmenom. Hru Go Fish skontroluješ tak, že ju vložíš na úvodnej stránke.

## Relays

casino-said = Čo kasíno práve povedalo
casino-get-reply = Zisti odpoveď
casino-undo = Vezmi späť posledné riadky
casino-reply = Odpoveď robota
casino-no-reply = Zatiaľ nie je čo poslať.
casino-address = Adresa mosta (ws://…)
casino-connect = Pripoj sa
casino-disconnect = Odpoj sa
casino-status-closed = Spojenie nie je nadviazané.
casino-status-connecting = Pripájam sa…
casino-status-open = Spojenie je nadviazané.
casino-robot-play = Nechaj hrať robota
casino-robot-stop = Zastav robota
casino-your-line = Alebo napíš vlastný riadok
error-no-relay = Chýba adresa mosta. Spusti „kocka relay HOST:PORT“ a otvor odkaz, ktorý tento príkaz vypíše, alebo napíš adresu sem.
error-not-a-relay = Adresa mosta sa začína na ws:// alebo wss://, ale táto je „{ $found }“. Prehliadač sa ku kasínu nevie pripojiť sám. Spusti „kocka relay HOST:PORT“ a otvor odkaz, ktorý tento príkaz vypíše.
error-relay-refused = Kocka sa nedokázala pripojiť k mostu. Over, či most beží. Použi odkaz, ktorý vypísal naposledy, pretože odkaz sa pri každom spustení mení.
error-relay-blocked = Kocka sa nedokázala pripojiť k mostu. Adresa tejto stránky sa začína na https a takým stránkam prehliadače často nedovolia spojiť sa s mostom. Otvor odkaz, ktorý vypísal príkaz „kocka relay“. Ten sa začína na http. Ak si prehliadač vypýta prístup k miestnej sieti, povoľ ho.
error-casino-unreachable = Most beží, ale nedokázal sa spojiť s kasínom. Skontroluj HOST:PORT v príkaze „kocka relay“ a over, či je kasíno spustené.
error-casino-dealt-nothing = Kasíno ukončilo spojenie skôr, než začalo hru. Možno je plné, preto chvíľu počkaj a pripoj sa znova.
error-answers-unconfirmed = Spojenie sa prerušilo, preto sa niektoré tvoje tipy možno do kasína nedostali. Dialóg zostal zachovaný. Skontroluj most aj kasíno a pripoj sa znova.
error-casino-hung-up = Kasíno ukončilo spojenie pred koncom hry. Dialóg zostal zachovaný a môžeš si ho uložiť.
error-connection-lost = Spojenie sa prerušilo. Dialóg zostal zachovaný a môžeš si ho uložiť. Skontroluj most aj kasíno a pripoj sa znova.

## What to hand in

casino-own-robot = Napíš si vlastného robota
casino-own-robot-lead = Tieto šablóny už vedia komunikovať s kasínom. Stačí doplniť, ako má robot tipovať. Rady nájdeš na stránke každej hry.
casino-write-up = Čo musí byť v popise riešenia
casino-write-up-lead = Robot môže získať najviac 9 zo 16 bodov. Zvyšných 7 bodov je za popis riešenia, v ktorom vysvetlíš, ako robot funguje.
casino-solutions = Vzorové riešenia všetkých troch hier
