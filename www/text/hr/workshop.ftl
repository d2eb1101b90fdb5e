workshop-heading = Testiraj svoj program
workshop-lead = Napiši u Pythonu ili C++-u program koji želiš predati ili otvori njegovu datoteku, a Kocka će ga testirati. Program se izvodi u tvojem pregledniku pa ne moraš ništa instalirati.
workshop-no-python = U ovoj se kopiji Kocke ne mogu pokrenuti ni Python ni C++. Ako želiš raditi u uređivaču, otvori Radionicu na Kockinoj mrežnoj stranici. Ovdje kopiranjem i lijepljenjem možeš testirati program u bilo kojem jeziku.
workshop-game = Zadatak
workshop-all-levels = Kasino, svih devet razina
workshop-language = Programski jezik
workshop-time-limit = Vremensko ograničenje

## Python

workshop-program = Tvoj program u Pythonu
workshop-starter = Vrati se na predložak
workshop-editor-note = Tvoj program ostaje spremljen u ovom pregledniku i nikad ne ulazi u poveznicu. Tipka Tab pomiče redak udesno, a Shift+Tab ga vraća. Za izlazak iz uređivača tipkovnicom pritisni Esc, a zatim Tab.
workshop-preview = U pretpregledu se program ne može uređivati. Svaki čitatelj počinje s ovim predloškom i piše svoj program.
workshop-differs = Na natjecanju program ima 2 sekunde za svaku igru. Python je ovdje sporiji pa će se vremena razlikovati. Uvijek ispisuj uz flush=True kako bi se svaki redak odmah poslao.
workshop-judge = Testiraj moj program
workshop-short-game = Ili pokreni jednu kratku igru:
workshop-idle = Ovdje će se pojaviti rezultati. Pri prvom pokretanju preuzima se Python, koji ima oko 13 MB.
workshop-opening = Python čita tvoju datoteku…
workshop-loading = Python se učitava…
workshop-running = Tvoj program igra…
workshop-stopped = Program je zaustavljen na tvoj zahtjev.
workshop-tried = Igra je gotova. Kratka igra ne donosi bodove.
workshop-points = Bodovi: { $points } od { $most }
workshop-outdated = Program je izmijenjen pa ovi rezultati više ne vrijede. Pokreni ga ponovno.
error-python-not-loaded = Nije bilo moguće učitati uređivač ili Python. Treba provjeriti vezu.
workshop-try-by-hand = Svoj program možeš testirati dolje, kopiranjem i lijepljenjem.
error-undecodable-program = Python ne može pročitati ovu datoteku pa se ništa nije promijenilo. U svojem je uređivaču spremi kao UTF-8 i ponovno je otvori. Python javlja: { $cause }

## Explanations

workshop-dialogue = Dijalog
workshop-dialogue-end = Dijalog do te runde
workshop-casino = kasino
workshop-you = ti
workshop-errors = Poruke o pogreškama (standardni izlaz za pogreške)
workshop-expected = Točan izlaz
workshop-show-line = Idi na redak { $line }
workshop-limit-threads = Ovo je ograničenje stranice: Python u pregledniku ne može pokretati dretve ni druge procese. Pozovi svoju funkciju izravno.
workshop-limit-module = Ovo je ograničenje stranice: Python u pregledniku nema taj modul. Ukloni retke koji ga upotrebljavaju.
workshop-limit-package = Provjeri naziv modula. Ovdje su dostupni samo moduli koji dolaze s Pythonom pa nema paketa kao što je numpy.
workshop-limit-bits = Ovo je možda ograničenje stranice: Python u pregledniku je 32-bitni pa duljina, indeks ili element polja (array) često ne može biti veći od približno 2 milijarde. Obični cijeli brojevi nemaju to ograničenje.
workshop-limit-depth = Ovo je možda ograničenje stranice: u pregledniku rekurzija u Pythonu ne može ići duboko kao inače, a uz functools.cache može imati samo oko 400 ugniježđenih poziva. Umjesto nje upotrijebi petlju ili funkciju pozivaj redom od malih vrijednosti kako bi zapamtila njihove rezultate.
workshop-limit-memory = Tvojem je programu trebalo više memorije od 512 MB, koliko ova stranica dopušta.

## Copy and paste

workshop-by-hand = Bilo koji jezik, kopiranjem i lijepljenjem
workshop-paste-rules = Kopiraj ulaz, pokreni na njemu svoj program bilo gdje, primjerice u mrežnom uređivaču za C++, pa ovamo zalijepi što je ispisao. Rezultat svakog testa ostaje spremljen u ovom pregledniku.
workshop-level-rules = { workshop-paste-rules } Bod za razinu dobivaš kad program prođe sve njezine testove (ukupno { $games }).
workshop-live-rules = U igri B kasino odgovara na svaki tvoj izbor vrata, pa kratku igru igraš rundu po rundu. Pokreni svoj program, upisuj mu retke kasina, a ovdje upiši ono što on ispiše.
workshop-level = Razina
workshop-test = Test { $test } od { $tests }
workshop-give = Daj programu ovaj ulaz
workshop-copy-input = Kopiraj cijeli ulaz
workshop-answer = Odgovor tvojeg programa: { $what }
workshop-send = Pošalji
workshop-restart = Počni ispočetka
