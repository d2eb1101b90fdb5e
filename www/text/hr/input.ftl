error-empty-input = Nema se što pročitati. Zalijepi ulaz zadatka Go Fish ili igre iz kasina.
error-no-data = Ovaj tekst počinje s „{ $found }“ i nijedan njegov redak ne izgleda kao početak ulaza. Ulaz počinje retkom u kojem su samo brojevi ili samo slovo igre (A, B ili C). Zalijepi ulaz iz teksta zadatka.
error-text-too-long = Tekst je dulji od dopuštenih { $megabytes } MB. Upotrijebi kraći tekst.
error-not-a-number = Ovdje treba biti { $what }, a piše „{ $found }“. Upiši cijeli broj ili izbriši taj tekst.
error-out-of-range = Ovdje treba biti { $what }, dakle broj od { $low } do { $high }, a piše { $found }. Ispravi ga ili provjeri nedostaje li prije njega neki broj.
error-ambiguous-number = Ovdje treba biti { $what }, a „{ $found }“ može biti jedan broj ili više njih. Ako je to jedan broj, napiši { $joined }. Ako nije, stavi svaki broj u svoj redak.
error-missing-number = Tekst ovdje završava, a još treba slijediti { $what }. Dodaj brojeve koji nedostaju.
error-left-over = Na kraju treba biti { $last }, a slijedi još „{ $found }“. Izbriši ostatak teksta ili ispravi broj rundi ili poteza. Ako je ostatak teksta odgovor, iznad njega napiši redak „Izlaz:“.
error-several-answers = Odgovor je jedan broj, a ovdje piše „{ $found }“. Upisuj odgovore jedan po jedan.

## Reading an input

fish-hand-card = { $card }. karta igrača { $player }
fish-deck-card = { $card }. karta špila
fish-hand-row = karte igrača { $player }
fish-deck-row = karte špila
fish-move-count = broj poteza
fish-asked-player = odabrani igrač u { $move }. potezu
fish-asked-rank = tražena oznaka u { $move }. potezu
fish-move = { $move }. potez
fish-rank-count = { $cards } { $cards ->
        [one] kartu
        [few] karte
       *[other] karata
    } s oznakom { $rank }

error-row-length = Redak { $line } ima { $cards } { $cards ->
        [one] kartu
        [few] karte
       *[other] karata
    }, a treba ih imati deset: to su { $what }. Usporedi taj redak s izvornim ulazom.
error-line-numbers = Svaki redak počinje svojim rednim brojem: 1, 2, 3 i tako dalje. Ti brojevi nisu dio ulaza, zato ih ukloni.
error-move-length = Redak { $line } ima { $numbers } { $numbers ->
        [one] broj
        [few] broja
       *[other] brojeva
    }, a za { $move }. potez trebaju dva: odabrani igrač i tražena oznaka. Usporedi taj redak s izvornim ulazom.
error-bad-pack = Tri igrača i špil zajedno trebaju imati točno četiri karte svake oznake (oznaka je broj na karti). Ovdje imaju { $ranks }. Ispravi pogrešno upisanu kartu.
error-asks-himself = U { $move }. potezu igra igrač { $player }, a traži karte od samoga sebe. Mora ih tražiti od jednoga od preostale dvojice. Sjeti se: kad igrač završi, potez prelazi na onoga od koga je tražio karte.

note-dealt-poker = Igrač { $player } pri dijeljenju je dobio sve četiri karte s oznakom { $rank }. Zadatak taj slučaj ne spominje. Mi ih odmah računamo kao poker.
note-many-moves = Broj poteza u ovoj igri je { $moves }. Na natjecanju ih je najviše { $limit }.
note-first-ask-failed = U prvom potezu igrač 1 od protivnika ne dobiva ništa pa ispisujemo 0. Neki broje i kartu izvučenu iz špila pa ispisuju 1.
note-unheld-ask = U { $count ->
        [1] potezu
       *[other] potezima
    } { $moves } igrač traži karte s oznakom koju sam nema. Zadatak to zabranjuje, ali u njegovim se primjerima to događa pa igramo dalje.
note-moves-after-end = Igra završava { $move }. potezom pa se { $left ->
        [one] { $left } potez nakon njega ne igra
        [few] { $left } poteza nakon njega ne igraju
       *[other] { $left } poteza nakon njega ne igra
    }.
