stage = Igra
stage-won = Pobjeda!
stage-lost = Ovaj put ništa.
stage-next-round = Sljedeća runda
stage-guess-again = Pogađaj ponovno.
stage-score = Pobjede: { $wins } od { $rounds }
stage-untried = još nije isprobano
stage-other-guesses = Ostali odgovori

## Doors

stage-doors-pick = Iza jednih je vrata nagrada. Odaberi vrata.
stage-doors-guess = Voditelj otvara { $k ->
        [1] vrata { $door } i ona su prazna
        [2] dvoja prazna vrata
        [3] troja prazna vrata
        [4] četvora prazna vrata
        [one] { $k } prazna vrata
        [few] { $k } prazna vrata
       *[other] { $k } praznih vrata
    }. Ostaješ li pri vratima { $pick } ili ih mijenjaš?
stage-doors-revealed = Voditelj otvara vrata { $prize } i otkriva nagradu pa se ova runda ne računa.
stage-doors-stay-won = Ostaješ pri vratima { $guess } i nagrada je iza njih.
stage-doors-stay-lost = Ostaješ pri vratima { $guess }, ali nagrada je iza vrata { $prize }.
stage-doors-switch-won = Prelaziš na vrata { $guess } i nagrada je iza njih.
stage-doors-switch-lost = Prelaziš na vrata { $guess }, ali nagrada je iza vrata { $prize }.
stage-doors-staying = Ostanak
stage-doors-switching = Promjena
stage-door-prize = Vrata { $door }, otvorena, s nagradom

# Small labels under a door.
stage-stay = Ostani
stage-switch = Prijeđi
stage-stay-at = Ostani na { $door }
stage-switch-to = Prijeđi na { $door }
stage-yours = Tvoja
error-door-is-open = Vrata { $door } otvorena su i prazna. Odaberi vrata koja su još zatvorena.

## Dice

stage-dice-guess = Bacamo { $dice ->
        [1] jednu kocku
        [one] { $dice } kocku
        [few] { $dice } kocke
       *[other] { $dice } kocaka
    } s brojevima od 1 do { $n }. Koliki će biti zbroj? Odaberi odgovor.
stage-dice-won = Zbroj je { $sum }, baš kao tvoj odgovor.
stage-dice-lost = Tvoj je odgovor { $guess }, ali zbroj je { $sum }.
stage-dice-strategy = Odgovor { $guess }

## Coins

stage-coins-guess = Skriveni zbroj pri dijeljenju brojem { $m1 } daje ostatak { $hint }. Pogodi koji ostatak daje pri dijeljenju brojem { $m2 }.
stage-coins-shown = Zbroj je { $sum }. Pri dijeljenju brojem { $m2 } daje ostatak { $answer }. Tvoj je odgovor { $guess }.
stage-coins-note = Bacamo { $n ->
        [1] jedan novčić i na njemu
        [one] { $n } novčić i na svakome
       *[other] { $n } novčića i na svakome
    } pada { $c1 } ili { $c2 }.
stage-coins-strategy = Trag { $hint }, odgovor { $guess }
stage-coins-sums = zbroj { $sums }

## Skulls

stage-skulls-drop = { $players ->
        [1] Igraš samo ti.
        [one] Igra { $players } igrač, a među njima si i ti.
        [few] Igraju { $players } igrača, a među njima si i ti.
       *[other] Igra { $players } igrača, a među njima si i ti.
    } Pobjeđuje najpraznija lubanja, ali ako su dvije jednako pune, neriješeno je. Ubaci svoj rep u lubanju.
stage-skulls-tie = U dvjema je lubanjama jednako mnogo repova. Neriješeno je pa svatko dobiva svoj rep natrag.
stage-skulls-empty = Lubanja { $skull } ostaje prazna pa nitko ne pobjeđuje. Šaman zadržava { $kept } { $kept ->
        [one] rep
        [few] repa
       *[other] repova
    }.
stage-skulls-paid = Lubanja { $skull } iz najpunije lubanje osvaja { $fullest } { $fullest ->
        [one] rep
        [few] repa
       *[other] repova
    }. Šaman zadržava { $kept }, a pobjednicima isplaćuje { $paid }.
stage-skull = Lubanja { $skull }
stage-skull-tails = { $skull }: { $tails } { $tails ->
        [one] rep
        [few] repa
       *[other] repova
    }
stage-your-skull = Tvoja lubanja

# A number of tails follows each of these three.
stage-winners = Pobjednici
stage-no-winners = Nema pobjednika
stage-shaman = Šaman

## Go Fish

stage-you = Ti
stage-deck = Špil
stage-card = Tvoja karta s brojem { $rank }
stage-four = Poker: četiri karte s brojem { $rank }
stage-fish-rank = Ti si na potezu. Odaberi jednu svoju kartu i zatraži još takvih.
stage-fish-whom = Od koga tražiš karte s brojem { $rank }?
stage-fish-ask = Traži od igrača { $player }
stage-fish-let-play = Pusti igrača { $player } da igra
stage-fish-you-get = Igrač { $asked } daje ti { $cards ->
        [1] jednu kartu
        [few] { $cards } karte
       *[other] { $cards } karata
    } s brojem { $rank }.
stage-fish-you-lucky = Igrač { $asked } nema kartu s brojem { $rank }, ali ti iz špila izvlačiš baš takvu.
stage-fish-you-miss = Igrač { $asked } nema kartu s brojem { $rank }. Izvlačiš kartu s brojem { $drawn }, a zatim je on na potezu.
stage-fish-other-gets = Igrač { $asker } traži od { $asked ->
        [1] tebe
       *[other] igrača { $asked }
    } broj { $rank } i dobiva { $cards ->
        [1] jednu kartu
        [few] { $cards } karte
       *[other] { $cards } karata
    }.
stage-fish-other-lucky = Igrač { $asker } traži od { $asked ->
        [1] tebe
       *[other] igrača { $asked }
    } broj { $rank } i ne dobiva ništa, ali baš taj broj izvlači iz špila.
stage-fish-other-misses = Igrač { $asker } traži od { $asked ->
        [1] tebe
       *[other] igrača { $asked }
    } broj { $rank } i ne dobiva ništa pa izvlači kartu.
stage-fish-deck-empty = Špil je prazan pa igra završava.
stage-fish-poker = { $asker ->
        [1] Imaš
       *[other] Igrač { $asker } ima
    } poker: četiri karte s brojem { $rank }.
stage-fish-strategy = Traženje od igrača { $player }
stage-fish-games = Igre
stage-fish-predictions = Predviđanja
