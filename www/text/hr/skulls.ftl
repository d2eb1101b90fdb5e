skulls-title = Lubanje
skulls-teaser = Zarađuje li šaman na igri?
skulls-parameter-players = Broj igrača (H)
skulls-parameter-prize = Nagrada za svakog pobjednika
skulls-rules = Šaman postavlja tri lubanje. Plaća se mamutovim repovima. { $players ->
        [1] Jedini igrač ubacuje
        [one] U igri sudjeluje { $players } igrač i svaki ubacuje
        [few] U igri sudjeluju { $players } igrača i svaki ubacuje
       *[other] U igri sudjeluje { $players } igrača i svaki ubacuje
    } jedan rep u nasumce odabranu lubanju. Ako je u dvjema lubanjama jednako mnogo repova, neriješeno je i igra se ispočetka. Inače pobjeđuju igrači koji su odabrali lubanju s najmanje repova. Oni dijele repove iz najpunije lubanje, a šaman svakome od njih isplaćuje nagradu (broj repova: { $prize }). Repove iz ostalih dviju lubanja šaman zadržava.
note-skulls-empty = Ako lubanja ostane prazna, nitko ne pobjeđuje. U zadatku ne piše tko tada dobiva repove iz najpunije lubanje. Pretpostavljamo da ih šaman ne dobiva.

skulls-ask-decided = { $players ->
        [1] Jedini igrač ubacuje
        [one] U igri sudjeluje { $players } igrač i svaki ubacuje
        [few] U igri sudjeluju { $players } igrača i svaki ubacuje
       *[other] U igri sudjeluje { $players } igrača i svaki ubacuje
    } rep nasumce u jednu od triju lubanja. Kolika je vjerojatnost da u svakoj lubanji bude drukčiji broj repova?
skulls-ask-profit = { $rules } Kolika je njegova prosječna dobit u igri koja nije neriješena?
skulls-ask-break-even = { $rules } Uz koju bi nagradu njegova prosječna dobit bila nula?

skulls-answer-never = Svaka igra završava neriješeno pa šaman ništa ne zarađuje.
skulls-answer-pays = Šaman u prosjeku zarađuje.
skulls-answer-even = Šaman u prosjeku niti dobiva niti gubi.
skulls-answer-loses = Šaman u prosjeku gubi.
skulls-task-answer = Rješenje zadatka: uz nagradu od 2 repa igra se šamanu isplati ako i samo ako je H ≥ 3.
skulls-figure-profit = Prosječna dobit u igri koja nije neriješena
skulls-figure-decided = Vjerojatnost da ne bude neriješeno
skulls-figure-break-even = Nagrada uz koju je prosječna dobit 0
skulls-playing = prirediti igru
skulls-not-playing = ne prirediti igru
skulls-tie = neriješeno
skulls-gap = Srednja lubanja minus najpraznija (B − A)
skulls-chart = Vjerojatnost svakog završetka igre
skulls-legend-decided = točna vrijednost za igru koja nije neriješena
skulls-chart-profit = Šamanova prosječna dobit
skulls-table = Ishodi prema završetku igre (ukupno { $total })
skulls-cases = { $gap ->
        [0] Neriješeni ishodi
       *[other] Ishodi u kojima je B − A = { $gap }
    }
skulls-scene = Brojevi repova u lubanjama su { $a }, { $b } i { $c }. Šamanova je dobit { $profit }.
skulls-scene-tie = Brojevi repova u lubanjama su { $a }, { $b } i { $c }. Neriješeno je pa se igra ispočetka.

skulls-why-smallest = Igra završava samo kad je u svakoj lubanji drukčiji broj repova. Za to trebaju barem tri repa pa je s jednim ili dva igrača uvijek neriješeno:
skulls-why-gap = Označi brojeve repova u lubanjama A < B < C. Šaman zadržava A + B repova, a svakome od A pobjednika isplaćuje nagradu { $prize }. { $outcome }
skulls-why-always-gains = Nagrada je najviše 2, a B je veći od A pa šaman zarađuje u svakoj igri koja nije neriješena:
skulls-why-may-lose = Nagrada je veća od 2 pa šaman u nekim igrama može zaraditi, a u drugima izgubiti. Treba nam prosjek njegove dobiti, koja u jednoj igri iznosi:
skulls-why-empty = Kad je A = 0, nitko ne pobjeđuje, a u pravilima ne piše tko dobiva repove iz najpunije lubanje. Pretpostavljamo da ih šaman ne dobiva. Kad bi ih dobio, njegova bi dobit bila samo veća.
skulls-why-decided = Ishod govori koju je lubanju odabrao svaki igrač, a svaki igrač ima tri mogućnosti. Broj ishoda koji nisu neriješeni podijeli brojem svih ishoda:
skulls-why-break-even = Veća nagrada smanjuje šamanovu dobit. Prosječna mu je dobit 0 kad je nagrada jednaka količniku broja svih zadržanih repova i broja svih pobjednika. Kad je igrača mnogo, razlika B − A mala je u usporedbi s A, pa je ta granica blizu 2. Ovdje iznosi:
skulls-why-no-winners = S tako malo igrača u svakom je ishodu koji nije neriješen jedna lubanja prazna. Nagrada se nikad ne isplaćuje pa njezina visina nije važna.
skulls-why-profit = Zbroji sve ishode koji nisu neriješeni. Ukupan broj repova koje šaman zadrži je { $kept }, a broj pobjednika { $winners }. Njegova je prosječna dobit:
