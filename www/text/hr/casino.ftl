casino-what-letter = slovo igre
casino-what-sides = broj strana n
casino-what-doors = broj vrata n
casino-what-opened = broj otvorenih vrata k
casino-what-coins = broj novčića n
casino-what-coin-side = broj { $name } na novčiću
casino-what-modulus = djelitelj { $name }
casino-what-rounds = broj rundi
casino-what-pick = prvi izbor u { $round }. rundi
casino-what-opening = redni broj otvorenih vrata u { $round }. rundi
casino-what-hint = trag u { $round }. rundi
casino-what-guess = odgovor u { $round }. rundi
casino-what-round = { $round }. runda
casino-what-game = igra od { $rounds } { $rounds ->
        [one] runde
        [few] runde
       *[other] rundi
    }
casino-what-input = posljednji broj kasina

error-unknown-game = Ovdje treba biti slovo igre, a piše „{ $found }“. Igre su A (kocke), B (vrata) i C (novčići).
error-repeated-door = Vrata broj { $door } otvaraju se dvaput u { $round }. rundi. Kasino otvara k različitih vrata pa ispravi jedan od tih dvaju brojeva.
error-looks-like-transcript = Ovo izgleda kao zapis igre jer su u njemu i igračevi odgovori. Daj odgovore na ocjenu ili ostavi samo retke kasina. { $reason }
as-input = Ako je to ulaz, u njemu je ova pogreška: { $reason }
error-unmarked-line = U retku „{ $found }“ ne vidi se tko ga je rekao. Ispred njega stavi „<“ za kasino ili „>“ za igrača, kao u ostalim redcima.
error-answer-without-question = Odgovor „{ $found }“ dolazi prerano. Najprije od kasina treba doći { $what }.
error-no-guesses = Nema nijednog odgovora za ocjenjivanje. Dodaj redak „Izlaz:“ i ispod njega igračeve odgovore ili zalijepi cijeli dijalog.
error-no-output = Nema odgovora za provjeru. Ispod ulaza dodaj redak „Izlaz:“, a ispod njega svoj odgovor.
error-grade-too-large = Ova bi ocjena kao JSON bila veća od dopuštenih { $megabytes } MB. Ocijeni manje rundi ili ocjenu pogledaj kao tablicu.
error-too-many-games = U ovom je tekstu više od dopuštenih { $limit } igara. Ocijeni ga u nekoliko dijelova.
error-broken-copy = Ovaj se redak ne nastavlja na prethodne retke kasina, što znači da neki redak s početkom „[kocka“ nedostaje, promijenjen je ili je prelomljen u dva retka. Ponovno kopiraj cijelu igru, od pozdrava kasina. Ako je ovaj redak tvoj, izbriši ga.
error-line-too-long = Redak je dulji od dopuštenih { $limit } bajtova. Svaki redak završi prijelazom u novi redak.
error-too-far-ahead = Kasino nije čekao odgovore i poslao je više od dopuštenih { $limit } brojeva (ili { $megabytes } MB) pa se daljnji brojevi ne čitaju. Provjeri je li to pravi kasino i započni novu igru.
error-game-too-long = Kasino je u jednoj igri rekao više od dopuštenih { $limit } brojeva pa se daljnji brojevi ne čitaju. Odigraj igru s manje rundi ili manje vrata.

error-own-reply = „{ $found }“ robotov je vlastiti odgovor. Pošalji ga kasinu, a zatim zalijepi samo ono što kasino kaže nakon toga. To treba biti { $what }.
error-ahead-of-game = Redak „{ $found }“ dolazi prerano jer najprije od robota treba doći { $what }. Zalijepi samo ono što je kasino rekao nakon robotova posljednjeg odgovora, bez samog odgovora.
error-mistyped-number = Od kasina sada treba doći { $what }, a u „{ $found }“ nisu samo cijeli brojevi. Pogledaj piše li slovo umjesto znamenke, primjerice O umjesto 0.
note-own-reply-skipped = Zalijepljeni tekst počinje robotovim vlastitim odgovorom „{ $found }“ pa smo ga izostavili.

error-two-readings = Ova se igra može čitati na dva načina, a ocjena ovisi o tome koji je točan. { $first } { $second }
casino-reading-turns = Ako se redci kasina i tvoji redci izmjenjuju kao u terminalu, iznad retka { $line } napiši redak „Terminal:“.
casino-reading-blocks = Ako su najprije redci kasina, a tvoji odgovori počinju u retku { $line }, iznad retka { $line } napiši redak „Izlaz:“.
casino-reading-input-alone = Ako su to samo redci kasina, ispod njih dodaj redak „Izlaz:“, a ispod njega svoje odgovore.
casino-reading-run-together = Ako su u istom retku i tvoji brojevi i brojevi kasina, započni novi redak svaki put kad govori netko drugi.
casino-reading-typed-ahead = Ili je svaki redak došao kad je bio na redu, ili su neki tvoji odgovori upisani prije nego što je kasino odgovorio.
casino-reading-marks = Da bi se vidjelo tko je što rekao, stavi „<“ ispred svakog retka kasina, počevši od slova igre. Ispred svakog svojeg odgovora stavi „>“, a odgovore koje je kasino odbio izbriši.
casino-reading-slip = Ako je „{ $found }“ tvoja pogreška u tipkanju, izbriši redak { $line }.
casino-reading-new-game = Ako ondje počinje nova igra, iznad retka { $line } napiši redak „Terminal:“.
casino-reading-typed-receipt = Redak { $line } ne slaže se s ranijim retkom o istoj stvari. Ako je redak { $line } tvoj, izbriši ga.
casino-reading-true-receipt = Ako ga je napisao kasino, izbriši onaj raniji redak.

casino-again = { $count ->
        [1] {""}
        [one] {" "}To se događa { $count } put.
       *[other] {" "}To se događa { $count } puta.
    }
note-beyond-contest = Na natjecanju je { $name } od { $low } do { $high }, a ovdje je { $value }. Odgovor je ipak točan.
note-other-first-pick = U { $round }. rundi kasino otvara vrata broj { $door }, a upravo na njih pokazuje naš robot. Ovaj ulaz, dakle, dolazi iz igre s drukčijim prvim izborom. Robot prelazi na zatvorena vrata s najmanjim brojem.{ casino-again }
note-opened-picked-door = Kasino je u { $round }. rundi prekršio pravila: otvorio je vrata broj { $door }, koja je igrač odabrao.{ casino-again }
note-door-opened-twice = Kasino je u { $round }. rundi prekršio pravila: dvaput je otvorio vrata broj { $door }.{ casino-again }
note-impossible-hint = U { $round }. rundi trag je { $hint }, ali ovi novčići nikad ne daju takav trag. Zato nijedan odgovor ne može biti pogodak, a naš robot odgovara 0.{ casino-again }
note-incomplete-input = Ulaz završava prije kraja igre pa smo odgovorili samo na dio rundi: { $played } od { $rounds }.
note-incomplete-transcript = Zapis završava prije kraja igre pa smo ocijenili samo dio rundi: { $played } od { $rounds }.
note-skipped-lines = { $count ->
        [1] Redak „{ $found }“ nije dio igre pa je preskočen.
        [one] Preskočen je { $count } redak koji nije dio igre. Prvi od njih je „{ $found }“.
        [few] Preskočena su { $count } retka koja nisu dio igre. Prvi od njih je „{ $found }“.
       *[other] Preskočeno je { $count } redaka koji nisu dio igre. Prvi od njih je „{ $found }“.
    }
note-several-games = Broj igara u ovom tekstu je { $games }, a ovo je ocjena posljednje igre. Ocjene svih igara nalaze se u popisu „games“.
note-output-without-heading = Brojeve od retka { $line } čitamo kao igračeve odgovore. Da bi to bilo jasno, iznad njih napiši redak „Izlaz:“.
note-output-correct = Zalijepljeni izlaz je točan.
note-output-wrong = Zalijepljeni izlaz nije točan. Uzrok će ti pomoći naći dio „Pronađi moju pogrešku“ na stranici ili naredba kocka grade.
note-output-graded = Ocijenili smo zalijepljeni izlaz. { $summary }
note-output-partly-graded = Zalijepljeni izlaz odgovara samo na dio rundi: { $played } od { $rounds }. { $summary }
note-output-unreadable = Zalijepljeni izlaz ne može se ocijeniti. { $reason }

casino-grade-summary = { $weak ->
        [0] Svaki je odgovor imao najveću moguću vjerojatnost. Prosječan broj pogodaka u cijeloj igri s ovim odgovorima je { $expected }.
       *[other] Broj odgovora koji nisu bili najbolji: { $weak }. Prosječan broj pogodaka u cijeloj igri s ovim odgovorima je { $expected }, a s najboljim odgovorima { $best }.
    }
casino-reason-impossible-sum = ove četiri kocke ne mogu dati zbroj { $guess }
casino-reason-rarer-sum = zbroj { $guess } manje je vjerojatan od zbroja { $best }
casino-reason-open-door = vrata broj { $guess } već su bila otvorena
casino-reason-no-such-door = vrata broj { $guess } ne postoje
casino-reason-stayed = ostaješ pri prvom izboru, a svaka druga zatvorena vrata imaju veću vjerojatnost
casino-reason-impossible-remainder = uz trag { $hint } ostatak ne može biti { $guess }
casino-reason-rarer-remainder = uz trag { $hint } ostatak { $guess } manje je vjerojatan od ostatka { $best }
