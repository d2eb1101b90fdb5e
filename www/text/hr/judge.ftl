## Verdicts

casino-verdict-passed = prolazi
casino-verdict-too-few-hits = premalo pogodaka
casino-verdict-weak-guesses = slabi odgovori
casino-verdict-wrong-answer = pogrešan odgovor
casino-verdict-time-limit = vremensko ograničenje
casino-verdict-crashed = rušenje programa
casino-verdict-bad-output = neispravan izlaz
casino-verdict-compile-error = pogreška pri prevođenju
casino-verdict-not-a-program = nije program

## A game that was played to its end

casino-hits-and-mark = { $mark ->
        [0] Broj pogodaka: { $hits }. U tako kratkoj igri pogodci previše ovise o sreći pa se ne računaju.
       *[other] Broj pogodaka: { $hits }. Za prolaz ih trebaš barem { $mark }.
    }
casino-averages = Prosječan broj pogodaka s tvojim bi odgovorima bio { $expected }, a s najboljim odgovorima { $best }.
casino-why-passed = { casino-hits-and-mark } { casino-averages }
casino-why-too-few-hits = { casino-hits-and-mark } { casino-averages }
casino-why-weak-guesses = { casino-averages } Za prolaz tvoj prosjek mora biti barem { $percent } % najboljeg prosjeka. Sretni pogodci to ne mijenjaju.
casino-report-place = { $parameters }; { $round }. runda
casino-report-first-weak = Prvi slab odgovor bio je u { $round }. rundi: { $reason }.

## Bad output

error-output-not-a-number = Ovdje treba biti { $what }, a program je ispisao „{ $found }“. Ispisuj samo cijele brojeve, bez drugog teksta. { casino-input-prints } Za pomoćne ispise u Pythonu upotrijebi print(…, file=sys.stderr), a u C++-u cerr. Njih kasino ne vidi.
casino-input-prints = Python ispisuje i tekst unutar input(…), zato te zagrade ostavi praznima.
error-output-decimal = Ovdje treba biti { $what }, a program je ispisao „{ $found }“ s decimalnom točkom. Ispiši cijeli broj bez nje. U Pythonu za dijeljenje upotrijebi // umjesto /.
error-no-such-door = Ovdje treba biti { $what }, a program je ispisao { $found }. Vrata imaju brojeve od 1 do { $doors }. { $found ->
        [0] Vrata broj 0 ne postoje, zato vrata broji od 1.
       *[other] Ako to nije trebao biti broj vrata, ukloni suvišni ispis.
    }
error-output-after-end = Program je ispisao previše: „{ $found }“ stiglo je nakon posljednje runde. Uzrok je vjerojatno suvišan ispis, primjerice zaboravljeni pomoćni ispis, jer kasino svaki broj shvaća kao odgovor. Ako takvog ispisa nema, provjeri koliko se puta ponavlja tvoja petlja.
error-text-after-end = Program je nakon posljednje runde ispisao „{ $found }“. Ne smije više ništa ispisati, nego treba završiti. { casino-input-prints }
casino-report-extra-print = Prvi broj koji je program ispisao bio je { $value }, a to je i vrijednost { $name }. Provjeri ispisuje li { $name }.
casino-why-stopped-early = Izlaz je završio, a još nedostaje { $what }. Ispiši odgovor u svakoj rundi.
casino-why-joined = Program je ispisao samo jedan dugačak broj pa su mu odgovori vjerojatno spojeni. Nakon svakog odgovora prijeđi u novi redak.

## Crashes

casino-why-crashed = Program je završio pogreškom, a još nedostaje { $what }.
casino-why-crashed-at-end = Program je odgovorio u svim rundama, ali je zatim završio pogreškom. Nakon posljednje runde mora završiti bez pogreške. U C++-u funkcija main mora vratiti 0.
python-end-of-input = EOFError znači da je program pokušao učitati redak nakon kraja ulaza. Provjeri koliko puta poziva input().
python-misread-line = Ovaj ValueError obično znači da u retku ulaza nije ono što program očekuje. Provjeri redoslijed redaka i koliko brojeva ima u svakom retku.
python-no-such-item = Ova pogreška znači da je program iz liste ili rječnika tražio element kojeg ondje nema. Ne zaboravi da se mjesta u listi broje od 0.
python-unknown-name = NameError znači da Python ne poznaje to ime. Provjeri je li točno napisano i pridruži mu vrijednost prije upotrebe.
python-indentation = Ova pogreška znači da je neki redak pogrešno uvučen. Svi redci jednog bloka moraju počinjati istim brojem razmaka.
python-syntax = SyntaxError znači da Python ne razumije taj redak. Provjeri nedostaje li dvotočje, zagrada ili navodnik, ovdje ili u retku iznad.
python-odd-character = U tom je retku znak koji Python ne dopušta, primjerice kosi navodnik ili poseban razmak koji izgleda kao običan. Takvi znakovi često dođu s kodom kopiranim iz dokumenta. Ponovno utipkaj taj redak.

## Time limits

casino-how-to-flush = Odgovor odmah šalješ ovako: u Pythonu s print(…, flush=True), u C++-u s endl. Nakon printf pozovi fflush(stdout).
casino-why-endless = Kad je vrijeme isteklo, program je još radio, a nedostaje { $what }. Potraži beskonačnu petlju ili izračun koji predugo traje.
casino-why-slow = { casino-why-endless } Najbolje odgovore izračunaj samo jednom, prije prve runde.
casino-why-both-wait = Program je čekao ulaz, a kasinu još nedostaje { $what }. Ili je program odgovor ispisao, ali ga nije poslao, ili čita redak koji kasino još nije poslao. { casino-how-to-flush }
casino-why-no-line-break = Program je ispisao „{ $found }“, ali nije prešao u novi redak pa kasinu još nedostaje { $what }. Svaki odgovor ispiši u zasebnom retku i zatim prijeđi u novi redak.
casino-why-silent = Vrijeme je isteklo, a kasinu još nedostaje { $what }. Program je možda prespor ili je u beskonačnoj petlji. Ili čeka ulaz iako još nije poslao odgovor. { casino-how-to-flush }
casino-why-no-exit = Program je odgovorio u svim rundama, ali nije završio na vrijeme. Nakon posljednje runde mora završiti.
