casino-title = Kasino
casino-mode-play = Igraj
casino-mode-grade = Ocijeni igru
casino-mode-hand = Ručno prepisivanje
casino-mode-live = Izravna veza
casino-lead-play = Zaigraj igre s natjecanja. Na kraju ćeš vidjeti koji su tvoji odgovori bili dobri, bez obzira na to je li te pratila sreća.
casino-lead-grade = Zalijepi igru u kojoj su redci i kasina i igrača. To mogu biti blokovi Ulaz i Izlaz, datoteka .interaction ili tekst kopiran iz terminala. Kocka svaki odgovor ocjenjuje prema njegovoj točnoj vjerojatnosti pa sreća nije važna.
casino-lead-hand = U drugom se prozoru spoji na kasino programom netcat (naredba nc). Svaki novi redak kasina zalijepi ovamo, a robotov odgovor kopiraj natrag u taj prozor.
casino-no-netcat = U sustavu Windows nema programa netcat pa odaberi karticu „Izravna veza“.
casino-lead-live = Preglednik ne može sam komunicirati s kasinom pa retke prenosi mali program koji se zove most. Pokreni „kocka relay HOST:PORT“ s adresom svojeg kasina i otvori poveznicu koju ta naredba ispiše. Zatim odaberi „Spoji se“ pa igraj ili pusti robota da igra. Radi i adresa poslužitelja websockify.

## Play

casino-settings = Razina, runde i sjeme
casino-lines = Redci koje bi robot čitao i ispisivao
casino-other-modes = Ocijeni igru ili igraj u drugom kasinu
casino-level = Razina
casino-own-parameters = Vlastiti brojevi
casino-rounds = Broj rundi
casino-new-game = Počni novu igru
casino-play-again = Igraj ponovno
casino-door = Vrata { $door }
casino-door-open = Vrata { $door }, otvorena i prazna
casino-door-picked = Vrata { $door }, tvoj prvi izbor
casino-type-choice = Broj od { $low } do { $high }
casino-round-of = Runda { $round } od { $rounds }
casino-hits = Pogodci: { $hits }
casino-game-over = Igra je gotova.
casino-robot-step = Prepusti robotu jedan potez
casino-robot-finish = Pusti robota da završi
casino-send = Pošalji
casino-earlier-game = Vrati prijašnju igru
casino-later-game = Vrati noviju igru

## The dialogue

casino-dialogue = Dijalog
casino-player = Igrač
casino-silence = Još nitko nije ništa rekao.
casino-last-lines = Vide se samo posljednji redci. U spremljenoj su datoteci sve runde.
casino-save = Spremi kao .interaction
casino-grade-so-far = Ocijeni dosadašnju igru
casino-their-turn = Sada je na redu kasino. Slijedi: { $what }.
casino-our-turn = Sada ti šalješ. Slijedi: { $what }.

## Grades

casino-transcript = Zapis igre
casino-several-games = U ovom tekstu ima više igara ({ $games }). Odaberi jednu:
casino-nth-game = { $number }. { $game }, od retka { $line }
casino-grade = Koliko su odgovori bili dobri?
casino-rounds-graded = { $rounds } { $rounds ->
        [one] runda
        [few] runde
       *[other] rundi
    }
casino-expected = Prosječan broj pogodaka s ovim odgovorima
casino-best-expected = Prosječan broj pogodaka s najboljim odgovorima
casino-only-weak = Prikaži samo runde u kojima je postojao bolji odgovor ({ $weak })
casino-round = Runda
casino-guess = Odgovor
casino-chance = Vjerojatnost
casino-best-guess = Najbolji odgovor
casino-remark = Napomena
casino-a-best-guess = nema boljeg odgovora
error-no-casino-game = U ovom tekstu nema nijedne igre iz kasina. Igra počinje svojim slovom A, B ili C, pa kopiraj od retka s tim slovom. Igru Go Fish možeš provjeriti tako da je zalijepiš na početnoj stranici.

## Relays

casino-said = Što je kasino upravo rekao
casino-get-reply = Zatraži odgovor
casino-undo = Poništi posljednje retke
casino-reply = Robotov odgovor
casino-no-reply = Još nema ničega za slanje.
casino-address = Adresa mosta (ws://…)
casino-connect = Spoji se
casino-disconnect = Prekini vezu
casino-status-closed = Veza nije uspostavljena.
casino-status-connecting = Spajanje…
casino-status-open = Veza je uspostavljena.
casino-robot-play = Pusti robota da igra
casino-robot-stop = Zaustavi robota
casino-your-line = Ili upiši svoj redak
error-no-relay = Nedostaje adresa mosta. Pokreni „kocka relay HOST:PORT“ i otvori poveznicu koju ta naredba ispiše ili ovdje upiši adresu.
error-not-a-relay = Adresa mosta počinje s ws:// ili wss://, a ova glasi „{ $found }“. Preglednik se ne može sam spojiti na kasino. Pokreni „kocka relay HOST:PORT“ i otvori poveznicu koju ta naredba ispiše.
error-relay-refused = Kocka se nije mogla spojiti na most. Provjeri radi li most. Upotrijebi posljednju poveznicu koju je ispisao jer se poveznica mijenja pri svakom pokretanju.
error-relay-blocked = Kocka se nije mogla spojiti na most. Adresa ove stranice počinje s https, a preglednici takvim stranicama često ne dopuštaju spajanje na most. Otvori poveznicu koju je ispisala naredba „kocka relay“. Ona počinje s http. Ako preglednik zatraži pristup lokalnoj mreži, dopusti ga.
error-casino-unreachable = Most radi, ali se nije mogao spojiti na kasino. Provjeri HOST:PORT u naredbi „kocka relay“, a zatim provjeri je li kasino pokrenut.
error-casino-dealt-nothing = Kasino je prekinuo vezu prije početka igre. Možda je pun, pa malo pričekaj i ponovno se spoji.
error-answers-unconfirmed = Veza je prekinuta pa neki tvoji odgovori možda nisu stigli do kasina. Dijalog je sačuvan. Provjeri most i kasino pa se ponovno spoji.
error-casino-hung-up = Kasino je prekinuo vezu prije kraja igre. Dijalog je sačuvan i možeš ga spremiti.
error-connection-lost = Veza je prekinuta. Dijalog je sačuvan i možeš ga spremiti. Provjeri most i kasino pa se ponovno spoji.

## What to hand in

casino-own-robot = Napiši svojeg robota
casino-own-robot-lead = Ovi predlošci već znaju komunicirati s kasinom. Ti samo trebaš odabrati odgovore. Savjete ćeš naći na stranici svake igre.
casino-write-up = Što mora biti u opisu rješenja
casino-write-up-lead = Robot može donijeti najviše 9 od 16 bodova. Ostalih 7 bodova nosi opis rješenja, u kojem objašnjavaš kako robot radi.
casino-solutions = Ogledna rješenja svih triju igara
