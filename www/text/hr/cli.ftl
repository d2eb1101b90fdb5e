cli-error = pogreška: { $text }
cli-note = napomena: { $text }
cli-paste = Zalijepi tekst pa u praznom retku pritisni { $keys }.
cli-finding = * { $title }. { $why }
cli-story = { $invitation } Priča se otvara kad se na kraj adrese Kockine stranice doda: { $link }
cli-simulated = Broj pokusa: { $trials } (sjeme { $seed })

## Mistakes in a command

error-usage = { $complaint } Za pomoć upiši: kocka --help
cli-usage-unknown-word = Naredba na ovom mjestu ne prihvaća „{ $found }“.
cli-usage-unknown-command = Naredba „{ $found }“ ne postoji.
cli-usage-suggestion = { $complaint } Treba li pisati { $name }?
cli-usage-no-command = Iza riječi kocka napiši što treba učiniti, primjerice solve ili judge.
cli-usage-missing = U naredbi još nedostaje { $what }.
cli-usage-repeated = U naredbi se { $flag } pojavljuje više puta. Ostavi samo jedan.
cli-usage-no-value = Iza { $flag } napiši vrijednost.
cli-usage-bad-value = Vrijednost za { $flag } ne može biti „{ $found }“. { $expected }
cli-expected-choice = Odaberi jednu od ovih mogućnosti: { $choices }.
cli-expected-whole = Napiši cijeli broj od { $low } do { $high }.
cli-expected-seconds = Napiši broj sekundi od 0.001 do 86400, primjerice 2 ili 0.5.
error-not-a-setting = „{ $found }“ nije parametar. Napiši ime parametra, znak jednakosti i vrijednost, primjerice n=6.
error-only-for-files = Opcije --input i --loop služe samo za datoteku s programom u Pythonu. Izostavi ih.
cli-library-games = Možeš zadati i datoteku s programom u Pythonu ili jednu od ovih igara iz zbirke: { $games }.
cli-meant-flag = Misliš li na opciju --{ $name }?
error-go-fish-level = Go Fish ima samo jednu razinu. Izostavi --level.

## What the operating system refuses

error-no-such-file = Datoteka „{ $file }“ ne postoji. Provjeri njezino ime i mapu u kojoj se nalaziš.
error-cannot-read = Nije moguće pročitati „{ $file }“: { $cause }. Navedi tekstnu datoteku koju smiješ čitati.
error-cannot-write = Nije moguće zapisati izlaz: { $cause }. Provjeri ima li mjesta za njega.
error-system = Operacijski sustav javio je pogrešku: { $cause }. Zatvori neke programe i pokušaj ponovno.
error-cannot-listen = Na adresi { $address } nije moguće primati veze: { $cause }. Provjeri adresu ili odaberi drugi port pomoću --port.
cli-cause-not-found = takva datoteka nije pronađena
cli-cause-not-a-command = sustav ne poznaje takvu naredbu
cli-cause-not-allowed = sustav to ne dopušta
cli-cause-folder = to je mapa
cli-cause-disk-full = disk je pun
cli-cause-port-in-use = taj port koristi drugi program
cli-cause-foreign-address = to nije adresa ovog računala

## Starting a program

error-cannot-run = Nije moguće pokrenuti „{ $program }“: { $cause }. { $advice }
cli-run-python = Ispred imena datoteke napiši { $python }: kocka judge -- { $python } { $program }
cli-run-no-python = U ovom se sustavu Python obično pokreće naredbom { $python }. Ako to ne radi, instaliraj Python.
cli-run-compile = Najprije ga prevedi naredbom g++ -O2 -o program { $program }, a zatim upiši: kocka judge -- { $here }program
cli-run-here = Program u ovoj mapi pokrećeš kao { $here }{ $program }
cli-run-unquoted = Napiši naredbu bez navodnika, primjerice: kocka judge -- { $python } robot.py
cli-run-check = Iza -- napiši naredbu točno onako kako je inače pokrećeš.
note-several-programs = U naredbi je više programa (ukupno { $programs }), ali rezultat vrijedi samo za „{ $first }“. Sve ih možeš testirati naredbom kocka mark.

## The judge's report

cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = Dijalog do te runde (< je kasino, > je tvoj program):
cli-judge-status = Program je završio s kodom { $status }. Program koji završi bez pogreške ima kod 0.
cli-judge-signal = Sustav je zaustavio program signalom { $signal }. U C++-u potraži indeks izvan niza ili dijeljenje nulom.
cli-judge-errors = Posljednji redci njegova izlaza za pogreške:
cli-judge-repeat = Ovaj test ponavljaš naredbom:
cli-judge-points = Bodovi: { $points } od { $most } (sjeme { $seed })
cli-judge-input = Ulaz:
cli-judge-expected = Točan izlaz:
cli-judge-output = Tvoj izlaz:
cli-judge-fish-failed = Program nije prošao test { $test } od { $tests }. To je najkraći test koji ne prolazi (sjeme { $seed }).
cli-judge-fish-passed = Program je prošao sve testove, ukupno ih je { $tests } (sjeme { $seed }).

## Marking a class

note-no-sandbox = Ova naredba ne pokreće programe u izoliranom okruženju: programi učenika izvode se s vašim ovlastima pa bi mogli čitati ili brisati vaše datoteke i služiti se mrežom. Sigurnije je upotrijebiti „Ocjenjivanje razreda“ na Kockinoj stranici.
cli-mark-done = Ocijenjene datoteke: { $programs } (sjeme { $seed })
error-class-no-tool = Neki su programi u jeziku { $language }, ali na ovom računalu nema nijedne od ovih naredbi: { $names }. Instalirajte jednu od njih ili upotrijebite „Ocjenjivanje razreda“ na Kockinoj stranici, gdje ne treba ništa instalirati.
error-class-output-name = Kocka neće pisati preko datoteke „{ $file }“ jer takvo ime pripada programu ili ZIP arhivi. Iza --csv ili --notes navedite novu datoteku, primjerice ocjene.csv ili povratne-informacije.html.
error-class-cannot-save = Kocka ne može zapisati datoteku „{ $file }“: { $cause }. Provjerite njezino ime i mapu te je zatvorite ako je otvorena u drugom programu.
error-class-desk-lost = Testiranje ovog programa prekinuto je pa program nema rezultata.

## The parts of --help

cli-help-usage = Upotreba
cli-help-commands = Naredbe
cli-help-arguments = Argumenti
cli-help-options = Opcije
cli-help-default = { $help } [zadano: { $value }]
cli-help-problems = Zadatci i njihovi zadani parametri:
cli-help-examples =
    Primjeri:
      kocka solve ulaz.txt
      kocka exact doors n=5 k=2
      kocka exact igra.py sides=8
      kocka simulate dice --trials 1000000
      kocka judge -- { $python } robot.py
      kocka mark zadace.zip --csv ocjene.csv

    Izlazni kod: 0 za uspjeh, 1 za pogrešan ili nepotpun rezultat, 2 za neispravan ulaz ili naredbu.

## Each command and flag in --help, as cli-help-COMMAND-FLAG

cli-help = Laboratorij vjerojatnosti za školska natjecanja u programiranju
cli-help-lang = Jezik odgovora i poruka [zadano: jezik sustava]
cli-help-json = Ispiši rezultat ili pogrešku u obliku JSON
cli-help-help = Ispiši pomoć
cli-help-version = Ispiši inačicu
cli-help-solve = Ispiši natjecateljski izlaz za ulaz igre Go Fish ili kasina
cli-help-solve-file = Datoteka koju treba pročitati [zadano: standardni ulaz]
cli-help-exact = Izračunaj točne vjerojatnosti u zadatku ili u igri napisanoj u Pythonu
cli-help-exact-problem = Jedan od dolje navedenih zadataka, igra iz zbirke, primjerice craps, ili datoteka s programom u Pythonu, primjerice igra.py
cli-help-exact-parameters = Parametar, primjerice n=8. Ostali parametri zadržavaju zadane vrijednosti
cli-help-exact-input = Za program u Pythonu: redak koji će input() učitati. Navedi opciju za svaki redak posebno
cli-help-exact-loop = Za program u Pythonu: broj retka s petljom koja ponavlja pokus ili 0 ako je cijeli program jedan pokus
cli-help-simulate = Izvedi mnogo pokusa i usporedi ih s točnim vjerojatnostima
cli-help-simulate-problem = { cli-help-exact-problem }
cli-help-simulate-parameters = { cli-help-exact-parameters }
cli-help-simulate-input = { cli-help-exact-input }
cli-help-simulate-loop = { cli-help-exact-loop }
cli-help-simulate-trials = Broj pokusa [zadano: 10000]
cli-help-simulate-seed = Isto sjeme daje iste pokuse, ovdje i na stranici [zadano: 1]
cli-help-simulate-threads = Broj dretvi. Mijenja samo brzinu [zadano: jedna za svaku jezgru]
cli-help-generate = Ispiši nasumičan ulaz koji poštuje sva pravila
cli-help-generate-problem = Zadatak. Moguć je samo go-fish
cli-help-generate-seed = Isto sjeme daje istu igru [zadano: nasumično]
cli-help-grade = Ocijeni zapis igre u kasinu ili ulaz igre Go Fish s izlazom
cli-help-grade-file = { cli-help-solve-file }
cli-help-robot = Igraj najbolju strategiju za kasino preko standardnog ulaza i izlaza
cli-help-judge = Testiraj svoj program na razinama kasina ili na igri Go Fish
cli-help-judge-game = Testiraj samo ovu igru [zadano: A, B i C]
cli-help-judge-level = Testiraj samo ovu razinu, od 1 do 3
cli-help-judge-seed = Isto sjeme daje iste testove [zadano: nasumično]
cli-help-judge-time-limit = Broj sekundi koje program ima za svaki test [zadano: 2]
cli-help-judge-program = Naredba koja pokreće tvoj program, primjerice: { $python } robot.py
cli-help-mark = Testiraj programe cijelog razreda. Ne izvode se u izoliranom okruženju pa je sigurnije upotrijebiti stranicu
cli-help-mark-paths = Datoteke u Pythonu ili C++-u, mape ili ZIP arhiva, primjerice iz Moodlea
cli-help-mark-game = { cli-help-judge-game }
cli-help-mark-seed = { cli-help-judge-seed }
cli-help-mark-csv = Zapiši ocjene i u ovu datoteku, za imenik
cli-help-mark-notes = Zapiši i povratnu informaciju za svakog učenika u ovu HTML datoteku, za ispis
cli-help-mark-time-limit = Broj sekundi koje program ima za svaki test [zadano: 2]
cli-help-mark-threads = Broj programa koji se izvode istodobno. Mijenja samo brzinu [zadano: jedan za svaku jezgru]
cli-help-casino = Pokreni kasino za vježbu na koji se igrači mogu spojiti
cli-help-casino-host = Adresa kasina. Uz 0.0.0.0 mogu se spojiti i druga računala u mreži
cli-help-casino-port = Port kasina. Uz 0 Kocka bira slobodan port
cli-help-casino-game = Igraj samo ovu igru, kao na natjecanju, bez izbornika i bez rezultata
cli-help-casino-level = Razina te igre, od 1 do 3 [zadano: 1]
cli-help-casino-rounds = Broj rundi u igri [zadano: 10, a uz --game 2000]
cli-help-casino-seed = Uz sjeme svi igrači dobivaju istu igru [zadano: uvijek nova igra]
cli-help-casino-idle-time = Prekini vezu s igračem koji u toliko sekundi ne završi nijednu rundu
cli-help-casino-max-connections = Najveći broj igrača istodobno
cli-help-casino-max-per-address = Najveći broj igrača istodobno s jedne adrese
cli-help-relay = Pokreni most koji povezuje stranicu s kasinom
cli-help-relay-casino = Adresa i port kasina, primjerice 127.0.0.1:9948
cli-help-relay-port = Port stranice. Uz 0 Kocka bira slobodan port
cli-help-relay-site = Mapa s izgrađenom stranicom [zadano: uz ovu naredbu ili ./dist]
