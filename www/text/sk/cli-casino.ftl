# Every line that a player sees must have words, so that a robot can skip it. A copy of the terminal is graded from
# the receipts: keep their numbers in this order, and add no other number and no lone capital A, B or C.

error-bad-address = „{ $found }“ nie je adresa kasína. Napíš počítač a port a medzi ne daj dvojbodku, napríklad 127.0.0.1:9948.
error-no-site = V priečinku „{ $folder }“ chýba index.html, takže v ňom nie je stránka Kocka. Za --site napíš priečinok dist.
cli-grade-game = Hra { $number }/{ $games } sa začína v riadku { $line }. Je to hra { $letter }, v ktorej { $parameters }.
cli-grade-round = kolo
cli-grade-guess = tip
cli-grade-chance = pravdepodobnosť
cli-grade-best = najlepší tip
cli-grade-why = prečo
cli-grade-exactly = Presný priemerný počet zásahov je { $expected } s týmito tipmi a { $best } s najlepšími tipmi.
cli-casino-open = Ak chceš hrať, spusti v inom okne: nc { $host } { $port }
    Ak nemáš nc, napríklad vo Windows, spusti kocka relay { $host }:{ $port } a otvor odkaz, ktorý vypíše.
    Ctrl+C kasíno zavrie.
cli-casino-this-computer = TENTO-POČÍTAČ
cli-casino-menu = Vitaj v cvičnom kasíne Kocka. { $stamp }
    Hra A sú kocky: tipni súčet štyroch kociek.
    Hra B sú dvere: nájdi dvere s výhrou.
    Hra C sú mince: poviem ti jeden zvyšok súčtu a ty tipneš druhý.
    Napíš hru a úroveň od 1 do 3, napríklad B2, a stlač Enter.
cli-casino-choose-again = Hra „{ $found }“ neexistuje. Napíš A, B alebo C a úroveň od 1 do 3, napríklad B2.
cli-casino-rules-dice = Najprv poviem písmeno hry, počet stien n na každej kocke a počet kôl.
    V každom kole hodím štyri kocky a ty napíšeš svoj tip na ich súčet. Počet zásahov ti poviem na konci.
cli-casino-rules-doors = Najprv poviem písmeno hry, potom počet dverí n a koľko ich otváram (k), a nakoniec počet kôl.
    V každom kole napíšeš svoju prvú voľbu dverí, ja poviem, ktoré iné dvere otváram, a ty napíšeš svoj tip.
cli-casino-rules-coins = Najprv poviem písmeno hry, potom čísla n, c1, c2, m1 a m2 a nakoniec počet kôl.
    V každom kole hodím n mincí. Na každej padne c1 alebo c2 a ja tieto čísla sčítam.
    Moja nápoveda je zvyšok súčtu po delení číslom m1. Napíš svoj tip na zvyšok súčtu po delení číslom m2.
cli-casino-receipt-game = Toto je hra { $letter }, v ktorej { $parameters }. Počet kôl: { $rounds }.
cli-casino-receipt-dice = V { $round }. kole bol tvoj tip { $guess }.
cli-casino-receipt-doors = V { $round }. kole bola prvá voľba { $pick }, otvorené dvere { $opened } a tip { $guess }.
cli-casino-receipt-coins = V { $round }. kole bola nápoveda { $hint } a tvoj tip { $guess }.
cli-casino-type-a-door = Na rade je { $what }, ale „{ $found }“ nie je číslo dverí. Napíš číslo od 1 do { $doors } a stlač Enter.
cli-casino-type-a-number = Na rade je { $what }, ale „{ $found }“ nie je celé číslo. Napíš celé číslo a stlač Enter.
cli-casino-score = Tvoje skóre je { $hits } { $hits ->
        [one] zásah
        [few] zásahy
       *[other] zásahov
    } za { $rounds } { $rounds ->
        [one] kolo
        [few] kolá
       *[other] kôl
    }.
cli-casino-full = Kasíno je plné. Skús to o chvíľu.
cli-casino-idle = Príliš dlho sa nič nedialo, preto kasíno ukončuje spojenie.
cli-casino-long-line = Tento riadok má viac ako { $limit } bajtov, preto kasíno ukončuje spojenie.
cli-relay-open = Most spája stránku Kocka s kasínom na adrese { $casino }. Otvor tento odkaz a stlač „Pripoj sa“. Odkaz nikomu nedávaj.
    Ctrl+C most zastaví.
cli-relay-no-site = Stránka Kocka sa tu nenašla, preto sa tento odkaz neotvorí. Most ku kasínu na adrese { $casino } však funguje.
    Otvor inú kópiu stránky, napríklad kocka.html. V jej kasíne zvoľ „Priame spojenie“ a pripoj sa na túto adresu:
    { $relay }
    Ak chceš stránku otvárať z tohto mosta, pridaj --site a priečinok so stránkou. Ctrl+C most zastaví.
cli-relay-no-page = Tento most nemá stránku, ktorú by ukázal. V jeho termináli sa dočítaš, ako sa pripojiť z inej kópie stránky.
