# Every line that a player sees must have words, so that a robot can skip it. A copy of the terminal is graded from
# the receipts: keep their numbers in this order, and add no other number and no lone capital A, B or C.

error-bad-address = „{ $found }“ nije adresa kasina. Napiši računalo i port, a između njih stavi dvotočku, primjerice 127.0.0.1:9948.
error-no-site = U mapi „{ $folder }“ nema datoteke index.html pa u njoj nije Kockina stranica. Iza --site napiši mapu dist.
cli-grade-game = Igra { $number } od { $games } počinje u retku { $line }. To je igra { $letter } u kojoj je { $parameters }.
cli-grade-round = runda
cli-grade-guess = odgovor
cli-grade-chance = vjerojatnost
cli-grade-best = najbolji odgovor
cli-grade-why = zašto
cli-grade-exactly = Točan prosječan broj pogodaka je { $expected } s ovim odgovorima, a { $best } s najboljim odgovorima.
cli-casino-open = Za igru u drugom prozoru pokreni: nc { $host } { $port }
    Ako nemaš nc, kao u Windowsima, pokreni kocka relay { $host }:{ $port } i otvori poveznicu koju ispiše.
    Ctrl+C zatvara kasino.
cli-casino-this-computer = OVO-RAČUNALO
cli-casino-menu = Ovo je Kockin kasino za vježbu. { $stamp }
    Igra A su kocke: pogodi zbroj četiriju kocaka.
    Igra B su vrata: pronađi vrata s nagradom.
    Igra C su novčići: kažem ti jedan ostatak zbroja, a ti pogađaš drugi.
    Upiši igru i razinu od 1 do 3, primjerice B2, i pritisni Enter.
cli-casino-choose-again = Igra „{ $found }“ ne postoji. Upiši A, B ili C i razinu od 1 do 3, primjerice B2.
cli-casino-rules-dice = Najprije kažem slovo igre, broj strana n na svakoj kocki i broj rundi.
    U svakoj rundi bacam četiri kocke, a ti pogađaš njihov zbroj. Broj pogodaka reći ću ti na kraju.
cli-casino-rules-doors = Najprije kažem slovo igre, zatim broj vrata n i koliko ih otvaram (k), a na kraju broj rundi.
    U svakoj rundi upišeš svoj prvi izbor vrata, ja kažem koja od ostalih vrata otvaram, a ti upišeš svoj odgovor.
cli-casino-rules-coins = Najprije kažem slovo igre, zatim brojeve n, c1, c2, m1 i m2, a na kraju broj rundi.
    U svakoj rundi bacam n novčića. Na svakom padne c1 ili c2, a ja te brojeve zbrojim.
    Moj je trag ostatak pri dijeljenju zbroja s m1. Ti pogađaš ostatak pri dijeljenju zbroja s m2.
cli-casino-receipt-game = Ovo je igra { $letter } u kojoj je { $parameters }. Broj rundi: { $rounds }.
cli-casino-receipt-dice = U { $round }. rundi tvoj je odgovor bio { $guess }.
cli-casino-receipt-doors = U { $round }. rundi prvi je izbor bio { $pick }, otvorena vrata { $opened }, a odgovor { $guess }.
cli-casino-receipt-coins = U { $round }. rundi trag je bio { $hint }, a tvoj odgovor { $guess }.
cli-casino-type-a-door = Na redu je { $what }, a „{ $found }“ nije broj nijednih vrata. Upiši broj od 1 do { $doors } i pritisni Enter.
cli-casino-type-a-number = Na redu je { $what }, a „{ $found }“ nije cijeli broj. Upiši cijeli broj i pritisni Enter.
cli-casino-score = Tvoj je rezultat { $hits } { $hits ->
        [one] pogodak
        [few] pogotka
       *[other] pogodaka
    } u { $rounds } { $rounds ->
        [one] rundi
        [few] runde
       *[other] rundi
    }.
cli-casino-full = Kasino je pun. Pokušaj malo kasnije.
cli-casino-idle = Predugo se ništa nije događalo pa kasino prekida vezu.
cli-casino-long-line = Taj redak ima više od { $limit } bajtova pa kasino prekida vezu.
cli-relay-open = Most povezuje Kockinu stranicu s kasinom na adresi { $casino }. Otvori ovu poveznicu i pritisni „Spoji se“. Poveznicu nikome ne daj.
    Ctrl+C zaustavlja most.
cli-relay-no-site = Kockina stranica ovdje nije pronađena pa se ova poveznica neće otvoriti. Most prema kasinu na adresi { $casino } ipak radi.
    Otvori drugu kopiju stranice, primjerice kocka.html. U njezinu kasinu odaberi „Izravna veza“ i spoji se na ovu adresu:
    { $relay }
    Ako stranicu želiš otvarati s ovog mosta, dodaj --site i mapu sa stranicom. Ctrl+C zaustavlja most.
cli-relay-no-page = Ovaj most nema stranicu koju bi prikazao. U njegovu terminalu piše kako se spojiti iz druge kopije stranice.
