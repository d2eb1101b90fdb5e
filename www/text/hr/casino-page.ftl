casino-title = Kasino
casino-mode-play = Igraj
casino-mode-grade = Ocijeni igru
casino-mode-hand = Ručni prijenos
casino-mode-live = Prijenos uživo
casino-lead-play = Zaigraj igre s natjecanja. Na kraju ćeš vidjeti koje su prognoze bile dobre, bez obzira na sreću.
casino-lead-grade = Zalijepi igru s objema stranama: blokove Ulaz i Izlaz, datoteku .interaction ili kopiju terminala. Svaka se prognoza ocjenjuje po točnoj šansi, nikad po sreći.
casino-lead-hand = U drugom se prozoru spoji na kasino netcatom. Svaki novi redak kasina zalijepi ovamo, a robotov odgovor kopiraj natrag.
casino-lead-live = Pokreni „kocka relay HOST:PORT“ s adresom svojeg kasina i otvori poveznicu koju ispiše. Zatim se spoji pa igraj ili pusti robota da igra. Radi i adresa programa websockify.

## Play

casino-game = Igra
casino-level = Razina
casino-own-parameters = Vlastiti brojevi
casino-rounds = Broj rundi
casino-new-game = Nova igra
casino-play-again = Igraj ponovno
casino-rules-dice = U svakoj rundi kasino potajno baca četiri kocke s brojevima od 1 do { $n }.
casino-rules-doors = Iza jednih je vrata nagrada. Pokažeš na jedna, voditelj otvori { $k ->
        [1] jedna druga, prazna
       *[other] { $k } od ostalih praznih vrata
    }, a zatim prognoziraš.
casino-rules-coins = U svakoj rundi kasino potajno baca { $n ->
        [one] { $n } novčić
       *[other] { $n } novčića
    } sa stranama { $c1 } i { $c2 } i zbraja što je palo.
casino-ask-sum = Koji zbroj prognoziraš?
casino-ask-pick = Pokaži na jedna vrata.
casino-ask-door = Sada prognoziraj: ostaješ ili mijenjaš?
casino-ask-remainder = Zbroj pri dijeljenju brojem { $m1 } daje ostatak { $hint }. Koji ostatak daje pri dijeljenju brojem { $m2 }?
casino-door = Vrata { $door }
casino-door-open = Vrata { $door }, otvorena i prazna
casino-door-picked = Vrata { $door }, tvoj prvi izbor
casino-opened = Tvoj prvi izbor: { $pick }. Otvoreno: { $opened }.
casino-type-choice = Broj od { $low } do { $high }
casino-round-of = Runda { $round } od { $rounds }
casino-hits = Pogodaka: { $hits }
casino-hit = Posljednja je prognoza pogodila!
casino-miss = Posljednja je prognoza promašila.
casino-game-over = Igra je gotova.
casino-robot-step = Jedan robotov potez
casino-robot-finish = Neka robot završi
casino-send = Pošalji

## The dialogue

casino-dialogue = Dijalog
casino-player = Igrač
casino-silence = Još nitko nije ništa rekao.
casino-last-lines = Vide se samo posljednji redci. U spremljenoj su datoteci sve runde.
casino-save = Spremi kao .interaction
casino-grade-so-far = Ocijeni dosadašnje
casino-their-turn = Na redu je kasino: { $what }.
casino-our-turn = Ti si na redu: { $what }.

## Grades

casino-transcript = Zapis igre
casino-grade = Koliko su prognoze bile dobre?
casino-rounds-graded = { $rounds } { $rounds ->
        [one] runda
        [few] runde
       *[other] rundi
    }
casino-expected = Očekivani pogodci s ovim prognozama
casino-best-expected = Očekivani pogodci s najboljim prognozama
casino-only-weak = Samo slabe runde ({ $weak })
casino-round = Runda
casino-guess = Prognoza
casino-chance = Šansa
casino-best-guess = Najbolja prognoza
casino-remark = Napomena
casino-a-best-guess = nema bolje prognoze
error-no-casino-game = U ovom tekstu nema igre kasina. Igra počinje slovom A, B ili C, pa kopiraj od tog retka. Go Fish se provjerava ondje gdje se lijepi ulaz.

## Relays

casino-said = Što je kasino upravo rekao
casino-get-reply = Daj odgovor
casino-undo = Poništi
casino-reply = Robotov odgovor
casino-no-reply = Još nema ničega za slanje.
casino-address = Adresa prijenosa (ws://…)
casino-connect = Spoji se
casino-disconnect = Prekini vezu
casino-status-closed = Nije spojeno.
casino-status-connecting = Spajanje…
casino-status-open = Spojeno.
casino-robot-play = Neka robot igra
casino-robot-stop = Zaustavi robota
casino-your-line = Ili upiši svoj redak
error-no-relay = Nedostaje adresa prijenosa. Pokreni „kocka relay HOST:PORT“ i otvori poveznicu koju ispiše ili upiši adresu ovdje.
error-not-a-relay = Adresa treba počinjati s ws:// ili wss://, a ovdje je „{ $found }“. Preglednik ne može izravno do kasina: pokreni „kocka relay HOST:PORT“ i otvori poveznicu koju ispiše.
error-relay-refused = Veza s prijenosom je odbijena. Provjeri radi li prijenos i upotrijebi poveznicu koju je posljednju ispisao: token se mijenja pri svakom pokretanju.
error-casino-unreachable = Prijenos radi, ali nije došao do kasina. Provjeri HOST:PORT u naredbi „kocka relay“ i je li kasino pokrenut.
error-casino-hung-up = Kasino je prekinuo vezu prije kraja igre. Dijalog je sačuvan, pa ga možeš spremiti prije novog spajanja.
error-connection-lost = Veza je prekinuta. Dijalog je sačuvan, pa ga možeš spremiti. Provjeri prijenos i kasino pa se ponovno spoji.

## What to hand in

casino-own-robot = Napiši svojeg robota
casino-own-robot-lead = Ovi početni programi već razgovaraju s kasinom, a strategiju prepuštaju tebi. Savjeti su u laboratoriju svake igre.
casino-write-up = Što mora biti u opisu rješenja
casino-write-up-lead = Robot donosi 9 od 16 bodova. Ostalih 7 dobiva se za objašnjenje.
casino-solutions = Ogledna rješenja svih triju igara
