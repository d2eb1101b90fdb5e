workshop-title = Radionica
workshop-heading = Testiraj svoj program
workshop-lead = Napiši u Pythonu program koji želiš predati ili otvori njegovu datoteku pa ga testiraj. Izvodi se u tvojem pregledniku i ništa ne treba instalirati.
workshop-no-python = U ovoj se kopiji Kocke Python ne može pokrenuti. Uređivač je u Radionici na Kockinoj stranici, kad je otvoriš na njezinoj web-adresi. Ovdje možeš kopiranjem testirati program u bilo kojem jeziku.
workshop-game = Zadatak
workshop-all-levels = Kasino, svih devet razina
workshop-time-limit = Vremensko ograničenje

## Python

workshop-program = Tvoj program u Pythonu
workshop-starter = Natrag na predložak
workshop-undo = Poništi
workshop-editor-note = Tvoja skica ostaje u ovom pregledniku i nikad ne ulazi u poveznicu. Ctrl+] uvlači redak, a Ctrl+[ uklanja uvlaku.
workshop-differs = Mjerenje vremena i pražnjenje izlaza mogu se razlikovati od natjecateljskog evaluatora. On daje 2 s po igri, a Python je ovdje sporiji. Uvijek ispisuj uz flush=True.
workshop-judge = Testiraj moj program
workshop-short-game = Ili pokreni jednu kratku igru:
workshop-idle = Ovdje će se pojaviti rezultati. Prvo pokretanje preuzima Python, oko 13 MB.
workshop-loading = Python se učitava…
workshop-running = Tvoj program igra…
workshop-stopped = Zaustavljeno.
workshop-tried = Igra je gotova. Kratka igra ne donosi bodove.
workshop-points = Bodovi: { $points } od { $most }
workshop-not-loaded = Uređivač ili Python nije se mogao učitati. Provjeri vezu i osvježi stranicu ili testiraj program kopiranjem u nastavku.
workshop-not-kept = Ovaj preglednik ne dopušta Kocki da spremi tvoju skicu. Preuzmi je prije odlaska.
workshop-not-python = Ova datoteka izgleda kao C ili C++, a ovdje se izvodi samo Python. Testiraj je kopiranjem u nastavku.

## Explanations

workshop-dialogue = Razgovor
workshop-dialogue-end = Razgovor do te runde
workshop-casino = kasino
workshop-you = ti
workshop-errors = Izlaz za greške
workshop-expected = Točan izlaz
workshop-show-line = Idi na redak { $line }

## Copy and paste

workshop-by-hand = Bilo koji jezik, kopiranjem
workshop-paste-rules = Kopiraj ulaz, pokreni na njemu svoj program bilo gdje, primjerice u mrežnom uređivaču za C++, pa ovamo zalijepi što je ispisao.
workshop-level-rules = { workshop-paste-rules } Za bod na razini treba proći sve njezine testove, ukupno { $games }.
workshop-live-rules = U igri B kasino odgovara na tvoj izbor vrata, pa igraš kratku igru rundu po rundu. Pokreni svoj program, upisuj mu retke kasina, a ovdje upiši što ispiše.
workshop-level = Razina
workshop-test = Test { $test } od { $tests }
workshop-give = Daj programu ovaj ulaz
workshop-copy-input = Kopiraj cijeli ulaz
workshop-answer = Odgovor tvojeg programa: { $what }
workshop-send = Pošalji
workshop-restart = Počni ispočetka
