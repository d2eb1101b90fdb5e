cli-error = pogreška: { $text }
cli-note = napomena: { $text }
cli-paste = Zalijepi tekst pa u praznom retku pritisni { $keys }.
cli-finding = * { $title }. { $why }

error-usage = Naredba nije ispravna: { $complaint }. Pogledaj kocka --help.
error-not-a-setting = Parametar treba biti u obliku ime=vrijednost, primjerice n=6, a piše „{ $found }”. Ispred vrijednosti napiši njegovo ime i znak jednakosti.
error-no-such-file = Datoteka „{ $file }” ne postoji. Provjeri njezino ime i mapu u kojoj se nalaziš.
error-cannot-read = Nije moguće pročitati „{ $file }”: { $cause }. Navedi tekstnu datoteku koju smiješ čitati.
error-cannot-write = Nije moguće zapisati izlaz: { $cause }. Provjeri ima li mjesta za njega.
error-system = Operacijski je sustav to odbio: { $cause }. Zatvori neke programe i pokušaj ponovno.
error-cannot-listen = Nije moguće slušati na { $address }: { $cause }. Provjeri adresu ili odaberi drugi port pomoću --port.
error-bad-address = Kasino treba biti u obliku HOST:PORT, primjerice 127.0.0.1:9948, a piše „{ $found }”. Spoji adresu i port dvotočkom.
error-no-site = U „{ $folder }” treba biti izgrađena stranica, ali ondje nema index.html. Usmjeri --site na mapu dist.
error-go-fish-level = Go Fish ima samo jednu razinu. Izostavi --level.
error-cannot-run = Nije moguće pokrenuti „{ $program }”: { $cause }. { $advice }

cli-simulated = Odigrane igre: { $trials } (seed { $seed })

## grade

cli-grade-round = runda
cli-grade-guess = prognoza
cli-grade-chance = vjerojatnost
cli-grade-best = najbolja
cli-grade-why = zašto
cli-grade-exactly = Točno: { $expected }, a s najboljim prognozama { $best }.

## judge

cli-run-python = Ispred napiši Python: kocka judge -- python3 { $program }
cli-run-compile = Najprije ga prevedi naredbom g++ -O2 -o program { $program } pa testiraj ./program.
cli-run-here = Program u ovoj mapi pokrećeš kao ./{ $program }
cli-run-unquoted = Napiši naredbu bez navodnika, primjerice: kocka judge -- python3 robot.py
cli-run-check = Iza -- napiši naredbu točno onako kako je inače pokrećeš.
cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = Posljednji redci razgovora (< kasino, > tvoj program):
cli-judge-status = Program je završio ovako: { $status }
cli-judge-errors = Kraj njegova izlaza za pogreške:
cli-judge-repeat = Ponovi to naredbom:
cli-judge-points = Bodovi: { $points } od { $most } (seed { $seed })
cli-judge-input = Ulaz:
cli-judge-expected = Točan izlaz:
cli-judge-output = Tvoj izlaz:
cli-judge-fish-failed = Nije prošao test { $test } od { $tests }, najkraći među neuspjelima (seed { $seed })
cli-judge-fish-passed = Prošli su svi testovi, ukupno { $tests } (seed { $seed })

## casino: every line that a player sees must have words, so that a copy of the terminal can be graded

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

## relay

cli-relay-open = Otvori ovu poveznicu i spoji se na { $casino }. Poveznicu zadrži za sebe.
    Ctrl+C zaustavlja most.
cli-relay-no-site = Stranica ovdje nije pronađena pa se ova poveznica neće otvoriti. Most prema { $casino } ipak radi.
    Otvori drugu kopiju stranice, primjerice kocka.html, u kasinu odaberi vezu uživo i spoji se na:
    { $relay }
    Da bi se stranica posluživala odavde, dodaj --site i njezinu mapu. Ctrl+C zaustavlja most.
cli-relay-no-page = Ovaj most nema stranicu. U njegovu terminalu piše kako spojiti drugu kopiju stranice.
