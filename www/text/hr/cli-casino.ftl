# Every line that a player sees must have words, so that a copy of the terminal can be graded.

error-bad-address = Kasino treba biti u obliku HOST:PORT, primjerice 127.0.0.1:9948, a piše „{ $found }”. Spoji adresu i port dvotočkom.
error-no-site = U „{ $folder }” treba biti izgrađena stranica, ali ondje nema index.html. Usmjeri --site na mapu dist.
cli-grade-round = runda
cli-grade-guess = prognoza
cli-grade-chance = vjerojatnost
cli-grade-best = najbolja
cli-grade-why = zašto
cli-grade-exactly = Točno: { $expected }, a s najboljim prognozama { $best }.
cli-casino-open = Igraj u drugom prozoru naredbom: nc { $host } { $port }
    Ctrl+C zatvara kasino.
cli-casino-this-computer = OVO-RAČUNALO
cli-casino-menu = Dobro došli u Kockin kasino za vježbu.
    Igra A su kocke: pogodi zbroj četiriju kocaka.
    Igra B su vrata: pronađi nagradu.
    Igra C su novčići: iz jednog ostatka pogodi drugi.
    Upiši igru i razinu od 1 do 3, primjerice B2, i pritisni Enter.
cli-casino-choose-again = Igra „{ $found }” ne postoji. Upiši A, B ili C i razinu od 1 do 3, primjerice B2.
cli-casino-rules-dice = Reći ću slovo igre, broj strana i broj rundi.
    U svakoj rundi upiši zbroj četiriju kocaka. Ja šutim do kraja.
cli-casino-rules-doors = Reći ću slovo igre, koliko ima vrata i koliko ih otvaram te broj rundi.
    U svakoj rundi upiši vrata, pročitaj koja otvaram i upiši svoju prognozu. Zatim započni sljedeću rundu.
cli-casino-rules-coins = Reći ću slovo igre, zatim n c1 c2 m1 m2 te broj rundi.
    U svakoj rundi bacam n novčića sa stranama c1 i c2 i kažem njihov zbroj mod m1. Upiši njihov zbroj mod m2.
cli-casino-type-a-door = Na redu je { $what }, a ne „{ $found }”. Upiši vrata od 1 do { $doors } i pritisni Enter.
cli-casino-type-a-number = Na redu je { $what }, a ne „{ $found }”. Upiši jedan cijeli broj i pritisni Enter.
cli-casino-score = Tvoj rezultat: { $hits } { $hits ->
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
cli-relay-open = Otvori ovu poveznicu i spoji se na { $casino }. Poveznicu zadrži za sebe.
    Ctrl+C zaustavlja most.
cli-relay-no-site = Stranica ovdje nije pronađena pa se ova poveznica neće otvoriti. Most prema { $casino } ipak radi.
    Otvori drugu kopiju stranice, primjerice kocka.html, u kasinu odaberi vezu uživo i spoji se na:
    { $relay }
    Da bi se stranica posluživala odavde, dodaj --site i njezinu mapu. Ctrl+C zaustavlja most.
cli-relay-no-page = Ovaj most nema stranicu. U njegovu terminalu piše kako spojiti drugu kopiju stranice.
