# Every line that a player sees must have words, so that a copy of the terminal can be graded.

error-bad-address = Kasíno má byť v tvare HOST:PORT, napríklad 127.0.0.1:9948, ale je tu „{ $found }“. Spoj adresu a port dvojbodkou.
error-no-site = V „{ $folder }“ má byť zostavená stránka, ale chýba tam index.html. Nasmeruj --site na priečinok dist.
cli-grade-round = kolo
cli-grade-guess = tip
cli-grade-chance = šanca
cli-grade-best = najlepší
cli-grade-why = prečo
cli-grade-exactly = Presne: { $expected }, pri najlepších tipoch { $best }.
cli-casino-open = Hraj v inom okne príkazom: nc { $host } { $port }
    Ctrl+C kasíno zavrie.
cli-casino-this-computer = TENTO-POČÍTAČ
cli-casino-menu = Vitaj v cvičnom kasíne Kocka.
    Hra A sú kocky: tipni súčet štyroch kociek.
    Hra B sú dvere: nájdi výhru.
    Hra C sú mince: z jedného zvyšku tipni druhý.
    Napíš hru a úroveň od 1 do 3, napríklad B2, a stlač Enter.
cli-casino-choose-again = Hra „{ $found }“ neexistuje. Napíš A, B alebo C a úroveň od 1 do 3, napríklad B2.
cli-casino-rules-dice = Poviem písmeno hry, počet stien a počet kôl.
    V každom kole napíš súčet štyroch kociek. Ja až do konca mlčím.
cli-casino-rules-doors = Poviem písmeno hry, koľko je dverí a koľko ich otváram, a počet kôl.
    V každom kole napíš dvere, prečítaj si, ktoré otvorím, a napíš svoj tip. Potom začni ďalšie kolo.
cli-casino-rules-coins = Poviem písmeno hry, potom n c1 c2 m1 m2 a počet kôl.
    V každom kole hodím n mincí so stranami c1 a c2 a poviem ich súčet mod m1. Napíš ich súčet mod m2.
cli-casino-type-a-door = Na rade je { $what }, nie „{ $found }“. Napíš dvere od 1 do { $doors } a stlač Enter.
cli-casino-type-a-number = Na rade je { $what }, nie „{ $found }“. Napíš jedno celé číslo a stlač Enter.
cli-casino-score = Tvoje skóre: { $hits } { $hits ->
        [one] zásah
        [few] zásahy
       *[other] zásahov
    } za { $rounds } { $rounds ->
        [one] kolo
        [few] kolá
       *[other] kôl
    }.
cli-casino-full = Kasíno je plné. Skús to o chvíľu.
cli-casino-idle = Príliš dlho sa nič nedialo, preto kasíno končí spojenie.
cli-casino-long-line = Tento riadok má viac ako { $limit } bajtov, preto kasíno končí spojenie.
cli-relay-open = Otvor tento odkaz a pripoj sa k { $casino }. Odkaz si nechaj pre seba.
    Ctrl+C most zastaví.
cli-relay-no-site = Stránka sa tu nenašla, preto sa tento odkaz neotvorí. Most k { $casino } však funguje.
    Otvor inú kópiu stránky, napríklad kocka.html, v kasíne zvoľ živé spojenie a pripoj sa na:
    { $relay }
    Ak chceš stránku poskytovať odtiaľto, pridaj --site a jej priečinok. Ctrl+C most zastaví.
cli-relay-no-page = Tento most nemá stránku. V jeho termináli sa dočítaš, ako pripojiť inú kópiu stránky.
