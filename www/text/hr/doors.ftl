doors-title = Vrata
doors-teaser = Trebaš li ostati pri svojim vratima ili ih promijeniti?
doors-parameter-n = Broj vrata (n)
doors-parameter-k = Otvorena vrata (k)
doors-parameter-host = Voditelj
doors-choice-knows = zna gdje je nagrada
doors-choice-random = ne zna gdje je nagrada
doors-host-knows = Voditelj zna gdje je nagrada. Otvara { $k ->
        [1] jedna
        [2] dvoja
        [3] troja
        [4] četvora
       *[other] { $k }
    } od ostalih vrata. Bira ih nasumce među praznim vratima.
doors-host-random = Voditelj ne zna gdje je nagrada. Otvara { $k ->
        [1] jedna
        [2] dvoja
        [3] troja
        [4] četvora
       *[other] { $k }
    } od ostalih vrata i bira ih nasumce. Ako otkrije nagradu, runda se ne računa.
doors-rules = Pred tobom su vrata s brojevima od 1 do { $n }. Iza jednih je nagrada, a ti pokazuješ na jedna vrata. { $host } Zatim pogađaš gdje je nagrada. Možeš ostati pri svojim vratima ili prijeći na neka druga.
note-doors-past-contest = Na natjecanju ima najviše 10 vrata, a voditelj zna gdje je nagrada.

doors-ask = Pred tobom su vrata s brojevima od 1 do { $n }. Iza jednih je nagrada, a ti pokazuješ na jedna vrata. { $host } { $question }
doors-ask-stay = Kolika je vjerojatnost pogotka ako ostaneš pri svojim vratima?
doors-ask-switch = Kolika je vjerojatnost pogotka ako prijeđeš na neka druga zatvorena vrata?

doors-answer-switch = Prijeđi na neka druga zatvorena vrata.
doors-answer-same = Svejedno je ostaješ li pri svojim vratima ili ih mijenjaš.
doors-figure-switch = Ako promijeniš vrata
doors-figure-stay = Ako ostaneš
doors-figure-any = Ako odabereš bilo koja zatvorena vrata
doors-figure-chance = Vjerojatnost uz najbolji odgovor
doors-staying = ostati
doors-switching = promijeniti
doors-any = bilo koja
doors-stay-wins = pobjeđuje ostanak
doors-switch-wins = pobjeđuje promjena
doors-neither-wins = ne pobjeđuje nijedno
doors-chart = Vjerojatnost pogotka
doors-axis = Tvoj izbor među zatvorenim vratima
doors-chart-grid = Vjerojatnost pogotka uz promjenu, za drukčije brojeve vrata
doors-legend-this-game = odabrana igra
doors-table = Jednako vjerojatni slučajevi (ukupno { $total })
doors-column-winner = Rezultat
doors-cases = Pokazuješ na vrata 1 (▲), a △ označava vrata na koja vodi promjena. Slučajevi u kojima { $winner }, od ukupno { $total }
doors-case = Nagrada je iza vrata { $prize }, a promjena vodi na vrata { $switch }.
doors-scene-revealed = Pokazuješ na vrata { $pick } (▲). Voditelj otvara vrata { $prize } i otkriva nagradu pa se ova runda ne računa.
doors-scene-stay = Pokazuješ na vrata { $pick } (▲) i nagrada je iza njih. Ako ostaneš, pobjeđuješ. Ako prijeđeš na vrata { $switch } (△), gubiš.
doors-scene-switch = Pokazuješ na vrata { $pick } (▲). Ako prijeđeš na vrata { $switch } (△), nagrada je tvoja.
doors-scene-neither = Pokazuješ na vrata { $pick } (▲) i možeš prijeći na vrata { $switch } (△), ali nagrada je iza vrata { $prize }.

doors-why-stay = Tvoj su prvi izbor jedna vrata, a ukupno ih je { $n }. Voditelj uvijek može otvoriti prazna vrata i bira ih nasumce. Zato ti o tvojim vratima ništa ne otkriva. Vjerojatnost da je nagrada iza njih i dalje je:
doors-why-elsewhere = Inače je nagrada iza nekih od ostalih vrata. Vjerojatnost toga je:
doors-why-always = Ostalih vrata ima n − 1, ali zatvoreno ih ostaje samo n − 1 − k. Istu vjerojatnost sada dijeli manje vrata. Zato su za svaki n i k bilo koja od tih vrata bolja od tvojeg prvog izbora:
doors-why-switch = Ovdje { $others ->
        [1] su osim tvojih vrata zatvorena još samo jedna vrata pa sva ta vjerojatnost pripada njima:
        [2] su osim tvojih vrata zatvorena još dvoja vrata i tu vjerojatnost dijele na jednake dijelove:
        [3] su osim tvojih vrata zatvorena još troja vrata i tu vjerojatnost dijele na jednake dijelove:
       *[other] je broj ostalih zatvorenih vrata { $others } i ona tu vjerojatnost dijele na jednake dijelove:
    }
doors-why-random-counted = Od vrata s brojevima od 1 do { $n } ovaj voditelj otvara { $k ->
        [1] jedna
        [2] dvoja
        [3] troja
        [4] četvora
       *[other] { $k }
    }, ne znajući što je iza njih. Runda se računa samo kad je nagrada iza vrata koja ostanu zatvorena. Vjerojatnost toga je:
doors-why-random-share = Voditelj nagradu nije namjerno izbjegavao. Zato je u rundama koje se računaju nagrada jednako vjerojatno iza svakih zatvorenih vrata, pa i iza tvojih:
