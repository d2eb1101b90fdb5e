skulls-title = Lubanje
skulls-teaser = Isplati li se igra šamanu?
skulls-parameter-players = Broj igrača (H)
skulls-parameter-prize = Nagrada po pobjedniku
skulls-rules = { $players ->
        [1] Jedini igrač ubacuje
        [one] Igra { $players } igrač i svaki ubacuje
        [few] Igraju { $players } igrača i svaki ubacuje
       *[other] Igra { $players } igrača i svaki ubacuje
    } mamutov rep nasumce u jednu od triju lubanja. Ako je u dvjema lubanjama jednako mnogo repova, igra se ispočetka. Inače pobjeđuje najpraznija lubanja: njezini igrači dijele najpuniju, a šaman svakome od njih isplaćuje nagradu { $prize }. Repove iz najpraznije i iz srednje lubanje zadržava.
note-skulls-empty = Ako lubanja ostane prazna, nitko ne pobjeđuje. Zadatak tumačimo tako da šaman ni tada ne dobiva najpuniju lubanju.

skulls-ask-decided = { $players ->
        [1] Jedini igrač ubacuje
        [one] Igra { $players } igrač i svaki ubacuje
        [few] Igraju { $players } igrača i svaki ubacuje
       *[other] Igra { $players } igrača i svaki ubacuje
    } rep nasumce u jednu od triju lubanja. Kolika je vjerojatnost da u svakoj lubanji bude drukčiji broj repova?
skulls-ask-profit = { $rules } Kolika je njegova prosječna dobit po odlučenoj igri?
skulls-ask-break-even = { $rules } Uz koju bi nagradu njegova prosječna dobit bila nula?

skulls-answer-never = Igra nikad nije odlučena pa se ne isplati.
skulls-answer-pays = Igra se šamanu isplati.
skulls-answer-even = Šaman u prosjeku niti dobiva niti gubi.
skulls-answer-loses = Šaman u prosjeku gubi.
skulls-figure-profit = Prosječna dobit po odlučenoj igri
skulls-figure-decided = Vjerojatnost da bacanje odluči igru
skulls-figure-break-even = Nagrada uz koju je šaman na nuli
skulls-playing = prirediti igru
skulls-not-playing = ne prirediti je
skulls-tie = remi
skulls-gap = Srednja lubanja minus najpraznija (B − A)
skulls-chart = Kako bacanje završava
skulls-chart-profit = Prosječna dobit (□ ne isplati se)
skulls-table = Bacanja prema ishodu (ukupno { $total })
skulls-cases = { $gap ->
        [0] Bacanja s remijem
       *[other] Bacanja u kojima je B − A = { $gap }
    }
skulls-scene = Brojevi repova u lubanjama su { $a }, { $b } i { $c }. Šamanova je dobit { $profit }.
skulls-scene-tie = Brojevi repova u lubanjama su { $a }, { $b } i { $c }: remi, igra se ispočetka.

skulls-why-smallest = Bacanje odlučuje igru samo kad su sva tri broja različita. I za najmanje takve brojeve trebaju tri repa, pa s jednim ili dva igrača igra nikad ne završava.
skulls-why-gap = Označi brojeve repova A < B < C. Šaman zadržava A + B repova. Uz nagradu 2 isplaćuje 2 · A, pa je na dobitku u svakoj odlučenoj igri:
skulls-why-empty = U pravilima je rupa: kad je A = 0, nitko ne pobjeđuje, a ne piše tko dobiva najpuniju lubanju. Mi kažemo da ne pripada šamanu. Kad bi mu pripala, samo bi još više zaradio.
skulls-why-decided = Svaki igrač ima tri mogućnosti. Prebroji bacanja u kojima nikoje dvije lubanje nisu izjednačene:
skulls-why-break-even = Uz veću nagradu svaki ga pobjednik stoji više. Na nuli je kad je nagrada jednaka broju svih repova koje zadrži podijeljenom brojem svih pobjednika. U velikom mnoštvu B je jedva veći od A pa se ta granica spušta prema 2.
skulls-why-no-winners = S tako malo igrača u svakom je odlučenom bacanju jedna lubanja prazna. Nagrada se nikad ne isplaćuje pa njezina visina nije važna.
skulls-why-profit = U svim odlučenim bacanjima zajedno broj repova koje zadrži je { $kept }, a broj pobjednika { $winners }. Njegova je prosječna dobit:
