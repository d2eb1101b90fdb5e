casino-what-letter = slovo igre
casino-what-sides = broj strana n
casino-what-doors = broj vrata n
casino-what-opened = broj otvorenih vrata k
casino-what-coins = broj novčića n
casino-what-coin-side = strana novčića { $name }
casino-what-modulus = djelitelj { $name }
casino-what-rounds = broj rundi
casino-what-pick = prvi izbor u { $round }. rundi
casino-what-opening = oznaka otvorenih vrata u { $round }. rundi
casino-what-hint = natuknica u { $round }. rundi
casino-what-guess = prognoza u { $round }. rundi
casino-what-round = { $round }. runda
casino-what-game = igra od { $rounds } { $rounds ->
        [one] runde
        [few] runde
       *[other] rundi
    }
casino-what-input = posljednji broj kasina

error-unknown-game = Ovdje treba biti slovo igre, a piše „{ $found }“. Igre su A (kocke), B (vrata) i C (novčići).
error-repeated-door = Vrata broj { $door } otvaraju se dvaput u { $round }. rundi. Kasino otvara k različitih vrata, pa ispravi jedan od brojeva.
error-looks-like-transcript = Ovo izgleda kao zapis igre u kojem su i robotovi odgovori. Daj ga ocijeniti ili ostavi samo ono što je rekao kasino. Ako je to ulaz: { $reason }
error-unmarked-line = Ispred „{ $found }“ treba biti „<“ za kasino ili „>“ za robota. Dodaj znak kao u ostalim redcima.
error-answer-without-question = Prije odgovora „{ $found }“ od kasina treba doći { $what }. Kasino to mora reći prvi.
error-no-guesses = Nema nijedne prognoze za ocjenjivanje. Dodaj robotove odgovore ispod retka „Izlaz:“ ili zalijepi cijeli dijalog.
error-no-output = Nema odgovora za provjeru. Ispod ulaza dodaj redak „Izlaz:“, a ispod njega svoj odgovor.
error-grade-too-large = Ova bi ocjena kao JSON premašila ograničenje od { $megabytes } MB. Ocijeni manje rundi ili je pogledaj kao tablicu.
error-line-too-long = Redak je dulji od ograničenja od { $limit } bajtova. Svaki redak završi prijelazom u novi redak.

casino-again = { $count ->
        [1] {""}
        [one] {" "}To se događa { $count } put.
       *[other] {" "}To se događa { $count } puta.
    }
note-beyond-contest = { $name } = { $value } izvan je natjecateljskog raspona od { $low } do { $high }. Odgovor je ipak točan.
note-other-first-pick = U { $round }. rundi otvaraju se vrata broj { $door }, koja bira naš robot, pa je ovaj ulaz snimljen uz drugi prvi izbor. Robot ipak prognozira druga zatvorena vrata s najmanjim brojem.{ casino-again }
note-opened-picked-door = Kasino je u { $round }. rundi prekršio pravila: otvorio je vrata broj { $door }, koja je robot izabrao.{ casino-again }
note-door-opened-twice = Kasino je u { $round }. rundi prekršio pravila: dvaput je otvorio vrata broj { $door }.{ casino-again }
note-impossible-hint = Nijedno bacanje ovih novčića ne daje natuknicu { $hint } iz { $round }. runde, pa nijedna prognoza ne može pogoditi. Naš robot kaže 0.{ casino-again }
note-incomplete-input = Ulaz završava prerano. Odgovorene runde: { $played } od { $rounds }.
note-incomplete-transcript = Zapis završava prerano. Ocijenjene runde: { $played } od { $rounds }.
note-skipped-lines = { $count ->
        [1] Redak „{ $found }“ nije dio igre, pa je preskočen.
        [one] Preskočen je { $count } redak koji nije dio igre. Prvi je „{ $found }“.
        [few] Preskočena su { $count } retka koja nisu dio igre. Prvi je „{ $found }“.
       *[other] Preskočeno je { $count } redaka koji nisu dio igre. Prvi je „{ $found }“.
    }
note-output-correct = Zalijepljeni izlaz je točan.
note-output-wrong = Zalijepljeni izlaz razlikuje se od točnog. Daj ga ocijeniti pa ćemo potražiti pogrešku.
note-output-graded = Zalijepljeni izlaz je ocijenjen. { $summary }
note-output-partly-graded = Zalijepljeni izlaz pokriva samo dio rundi: { $played } od { $rounds }. { $summary }
note-output-unreadable = Zalijepljeni izlaz ne može se ocijeniti. { $reason }

casino-grade-summary = { $weak ->
        [0] Svaka je prognoza bila najbolja moguća. Očekivani broj pogodaka: { $expected }.
        [one] { $weak } prognoza nije bila najbolja. Očekivani broj pogodaka: { $expected }, a s najboljim prognozama { $best }.
        [few] { $weak } prognoze nisu bile najbolje. Očekivani broj pogodaka: { $expected }, a s najboljim prognozama { $best }.
       *[other] { $weak } prognoza nije bilo najbolje. Očekivani broj pogodaka: { $expected }, a s najboljim prognozama { $best }.
    }
casino-reason-impossible-sum = ove četiri kocke ne mogu dati zbroj { $guess }
casino-reason-rarer-sum = manje bacanja daje zbroj { $guess } nego zbroj { $best }
casino-reason-open-door = vrata broj { $guess } već su bila otvorena
casino-reason-no-such-door = vrata broj { $guess } ne postoje
casino-reason-stayed = prvom je izboru ostala početna šansa, a ostalim je zatvorenim vratima porasla
casino-reason-impossible-remainder = uz natuknicu { $hint } ostatak ne može biti { $guess }
casino-reason-rarer-remainder = uz natuknicu { $hint } manje bacanja daje ostatak { $guess } nego ostatak { $best }
