doors-title = Vrata
doors-teaser = Ostati pri svojim vratima ili ih promijeniti?
doors-parameter-n = Broj vrata (n)
doors-parameter-k = Broj otvorenih (k)
doors-parameter-host = Voditelj
doors-choice-knows = zna gdje je nagrada
doors-choice-random = otvara naslijepo
doors-host-knows = Voditelj, koji zna gdje je nagrada, otvara { $k ->
        [1] jedna
        [2] dvoja
        [3] troja
        [4] četvora
       *[other] { $k }
    } od ostalih vrata, ali nikad ona s nagradom.
doors-host-random = Voditelj, koji ne zna gdje je nagrada, otvara { $k ->
        [1] jedna
        [2] dvoja
        [3] troja
        [4] četvora
       *[other] { $k }
    } od ostalih vrata. Ako otkrije nagradu, runda se ne broji.
doors-rules = Pred tobom su vrata s brojevima od 1 do { $n }. Iza jednih je nagrada, a ti pokazuješ na jedna. { $host } Sada prognoziraš: ista vrata ili neka druga?
note-doors-past-contest = Na natjecanju ima najviše 10 vrata, a voditelj zna gdje je nagrada.

doors-ask = Pred tobom su vrata s brojevima od 1 do { $n }. Iza jednih je nagrada, a ti pokazuješ na jedna. { $host } { $question }
doors-ask-stay = Kolika je vjerojatnost pogotka ako ostaneš pri svojim vratima?
doors-ask-switch = Kolika je vjerojatnost pogotka ako prijeđeš na druga zatvorena vrata?

doors-answer-switch = Prijeđi na druga zatvorena vrata.
doors-answer-same = Ostani ili promijeni vrata: svejedno je.
doors-figure-switch = Ako promijeniš vrata
doors-figure-stay = Ako ostaneš
doors-figure-any = Ako uzmeš bilo koja zatvorena
doors-figure-chance = Vjerojatnost uz najbolju igru
doors-staying = ostati
doors-switching = promijeniti
doors-any = bilo koja
doors-stay-wins = pobjeđuje ostanak
doors-switch-wins = pobjeđuje promjena
doors-neither-wins = ne pobjeđuje nijedno
doors-chart = Vjerojatnost pobjede
doors-axis = Tvoja druga prognoza
doors-chart-grid = Vjerojatnost uz promjenu vrata u drugim igrama
doors-table = Jednako vjerojatni slučajevi (ukupno { $total })
doors-column-winner = Ishod
doors-cases = Slučajevi u kojima { $winner }, od ukupno { $total }. Pokazuješ na vrata 1 (▲), a promjena vodi na △
doors-case = Nagrada je iza vrata { $prize }, a promjena vodi na vrata { $switch }.
doors-scene-revealed = Pokazuješ na vrata { $pick } (▲). Voditelj otvara vrata { $prize } i otkriva nagradu pa se ova runda ne broji.
doors-scene-stay = Pokazuješ na vrata { $pick } (▲) i nagrada je iza njih. Ako ostaneš, pobjeđuješ; ako prijeđeš na vrata { $switch } (△), gubiš.
doors-scene-switch = Pokazuješ na vrata { $pick } (▲). Ako prijeđeš na vrata { $switch } (△), nagrada je tvoja.
doors-scene-neither = Pokazuješ na vrata { $pick } (▲) i možeš prijeći na vrata { $switch } (△), ali nagrada je iza vrata { $prize }.

doors-why-stay = Najprije biraš jedna vrata, a ukupno ih je { $n }. Voditelj može otvoriti prazna vrata i kad pogodiš i kad promašiš, pa ti o tvojim vratima ništa ne otkriva. Njihova vjerojatnost ostaje ista:
doors-why-elsewhere = Ostatak vjerojatnosti pripada svim ostalim vratima zajedno.
doors-why-always = Od tih n − 1 vrata zatvoreno ih ostaje samo n − 1 − k i sav ostatak pripada njima. Istu vjerojatnost dijeli manje vrata, pa su za svaki n i k bilo koja od njih bolja od tvojeg prvog izbora:
doors-why-switch = Ovdje { $others ->
        [1] su osim tvojih zatvorena još samo jedna vrata i sav ostatak pripada njima.
        [2] su osim tvojih zatvorena još dvoja vrata i ostatak dijele na jednake dijelove.
        [3] su osim tvojih zatvorena još troja vrata i ostatak dijele na jednake dijelove.
       *[other] je broj ostalih zatvorenih vrata { $others } i ona ostatak dijele na jednake dijelove.
    }
doors-why-random-counted = Od vrata s brojevima od 1 do { $n } ovaj voditelj otvara { $k ->
        [1] jedna
        [2] dvoja
        [3] troja
        [4] četvora
       *[other] { $k }
    }, ne znajući što je iza njih. Runda se broji samo kad je nagrada iza vrata koja ostanu zatvorena:
doors-why-random-share = Ništa nije zaobilazio pa nijedna zatvorena vrata nemaju prednost pred drugima, ni pred tvojima. Svakima pripada jednak dio rundi koje se broje:
