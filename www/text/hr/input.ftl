error-empty-input = Nema se što pročitati. Zalijepi ulaz zadatka Go Fish ili igre iz kasina.
error-no-data = Nedostaje redak koji počinje brojem ili sadrži slovo igre (A, B ili C). Ovdje je samo tekst koji počinje s „{ $found }“. Zalijepi ulaz iz zadatka.
error-text-too-long = Tekst je dulji od ograničenja od { $megabytes } MB. Upotrijebi kraći.
error-not-a-number = Ovdje treba biti { $what }, a piše „{ $found }“. Upiši cijeli broj ili izbriši taj tekst.
error-out-of-range = Ovdje treba biti { $what }, od { $low } do { $high }, a piše { $found }. Ispravi to ili provjeri nedostaje li prije toga neki broj.
error-ambiguous-number = Ovdje treba biti { $what }, a „{ $found }“ može biti jedan broj ili više njih. Ako je jedan, napiši { $joined }, a inače stavi svaki u svoj redak.
error-missing-number = Ovdje treba biti { $what }, a tekst je već završio. Dodaj brojeve koji nedostaju.
error-left-over = Na kraju treba biti { $last }, a slijedi još „{ $found }“. Izbriši ostatak ili ispravi najavljeni broj. Ako je to odgovor, iznad njega napiši redak „Izlaz:“.
error-several-answers = Ovdje treba biti jedan broj, a piše „{ $found }“. Upisuj odgovore jedan po jedan.

## Reading an input

fish-hand-card = { $card }. karta igrača { $player }
fish-deck-card = { $card }. karta špila
fish-move-count = broj poteza
fish-asked-player = upitani igrač u { $move }. potezu
fish-asked-rank = tražena oznaka u { $move }. potezu
fish-move = { $move }. potez
fish-rank-count = { $cards }× oznaka { $rank }

error-bad-pack = U tri ruke i u špilu trebaju biti točno četiri karte svake oznake, a ondje je { $ranks }. Ispravi pogrešno upisanu kartu ili provjeri ima li svaki od četiriju redaka deset karata.
error-asks-himself = U { $move }. potezu na redu je igrač { $player }, a pita samoga sebe. Upitaj jednoga od druge dvojice. Sjeti se da nakon neuspjelog pitanja na red dolazi upitani igrač.

note-dealt-poker = Igrač { $player } u dijeljenju je dobio sve četiri karte oznake { $rank }. Zadatak o tome šuti; mi poker brojimo odmah.
note-many-moves = Broj poteza u ovoj igri je { $moves }. Na natjecanju ih je najviše { $limit }.
note-first-ask-failed = Prvo pitanje ne uspijeva pa ispisujemo 0: izvučena karta ne dolazi od igrača. Neki ovdje zadatak čitaju kao 1.
note-unheld-ask = U { $count ->
        [1] potezu
       *[other] potezima
    } { $moves } igrač traži oznaku koju sam nema. Zadatak to zabranjuje, ali njegovi primjeri to čine pa igramo dalje.
note-moves-after-end = Igra završava { $move }. potezom pa se { $left ->
        [one] { $left } potez nakon njega ne igra
        [few] { $left } poteza nakon njega ne igraju
       *[other] { $left } poteza nakon njega ne igra
    }.
