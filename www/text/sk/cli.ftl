cli-error = chyba: { $text }
cli-note = poznámka: { $text }
cli-paste = Vlož text a potom na prázdnom riadku stlač { $keys }.
cli-finding = * { $title }. { $why }

error-usage = Príkaz nie je správny: { $complaint }. Pozri kocka --help.
error-not-a-setting = Parameter má byť v tvare názov=hodnota, napríklad n=6, ale je tu „{ $found }“. Pred hodnotu napíš jeho názov a znamienko rovnosti.
error-no-such-file = Súbor „{ $file }“ neexistuje. Skontroluj jeho názov a priečinok, v ktorom si.
error-cannot-read = Nedá sa prečítať „{ $file }“: { $cause }. Zadaj textový súbor, ktorý smieš čítať.
error-cannot-write = Výstup sa nedá zapísať: { $cause }. Skontroluj, či je naň miesto.
error-system = Operačný systém to odmietol: { $cause }. Zavri nejaké programy a skús to znova.
error-cannot-listen = Nedá sa počúvať na { $address }: { $cause }. Skontroluj adresu alebo zvoľ iný port cez --port.
error-bad-address = Kasíno má byť v tvare HOST:PORT, napríklad 127.0.0.1:9948, ale je tu „{ $found }“. Spoj adresu a port dvojbodkou.
error-no-site = V „{ $folder }“ má byť zostavená stránka, ale chýba tam index.html. Nasmeruj --site na priečinok dist.
error-go-fish-level = Go Fish má len jednu úroveň. Vynechaj --level.
error-cannot-run = Nedá sa spustiť „{ $program }“: { $cause }. { $advice }

cli-simulated = Odohrané hry: { $trials } (seed { $seed })

## grade

cli-grade-round = kolo
cli-grade-guess = tip
cli-grade-chance = šanca
cli-grade-best = najlepší
cli-grade-why = prečo
cli-grade-exactly = Presne: { $expected }, pri najlepších tipoch { $best }.

## judge

cli-run-python = Napíš pred to Python: kocka judge -- python3 { $program }
cli-run-compile = Najprv ho skompiluj príkazom g++ -O2 -o program { $program } a otestuj ./program.
cli-run-here = Program v tomto priečinku spustíš ako ./{ $program }
cli-run-unquoted = Napíš príkaz bez úvodzoviek, napríklad: kocka judge -- python3 robot.py
cli-run-check = Za -- napíš príkaz presne tak, ako ho bežne spúšťaš.
cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = Posledné riadky rozhovoru (< kasíno, > tvoj program):
cli-judge-status = Program skončil takto: { $status }
cli-judge-errors = Koniec jeho chybového výstupu:
cli-judge-repeat = Zopakuješ to príkazom:
cli-judge-points = Body: { $points } z { $most } (seed { $seed })
cli-judge-input = Vstup:
cli-judge-expected = Správny výstup:
cli-judge-output = Tvoj výstup:
cli-judge-fish-failed = Neprešiel test { $test } z { $tests }, najkratší z neúspešných (seed { $seed })
cli-judge-fish-passed = Prešli všetky testy, spolu { $tests } (seed { $seed })

## casino: every line that a player sees must have words, so that a copy of the terminal can be graded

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

## relay

cli-relay-open = Otvor tento odkaz a pripoj sa k { $casino }. Odkaz si nechaj pre seba.
    Ctrl+C most zastaví.
cli-relay-no-site = Stránka sa tu nenašla, preto sa tento odkaz neotvorí. Most k { $casino } však funguje.
    Otvor inú kópiu stránky, napríklad kocka.html, v kasíne zvoľ živé spojenie a pripoj sa na:
    { $relay }
    Ak chceš stránku poskytovať odtiaľto, pridaj --site a jej priečinok. Ctrl+C most zastaví.
cli-relay-no-page = Tento most nemá stránku. V jeho termináli sa dočítaš, ako pripojiť inú kópiu stránky.
