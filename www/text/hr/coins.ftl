coins-title = Novčići
coins-teaser = Koliko pomaže trag?
coins-parameter-n = Broj novčića (n)
coins-parameter-c1 = Prva strana (c1)
coins-parameter-c2 = Druga strana (c2)
coins-parameter-m1 = Djelitelj za trag (m1)
coins-parameter-m2 = Djelitelj za odgovor (m2)
coins-rules = Bacamo { $n ->
        [1] simetričan novčić. Na njemu pada { $c1 } ili { $c2 } i taj je broj zbroj.
        [one] { $n } simetričan novčić. Na svakome pada { $c1 } ili { $c2 } i te brojeve zbrajamo.
        [few] { $n } simetrična novčića. Na svakome pada { $c1 } ili { $c2 } i te brojeve zbrajamo.
       *[other] { $n } simetričnih novčića. Na svakome pada { $c1 } ili { $c2 } i te brojeve zbrajamo.
    } Tvoj je trag ostatak zbroja pri dijeljenju brojem { $m1 }. Pogađaš odgovor, a to je ostatak zbroja pri dijeljenju brojem { $m2 }.
note-coins-past-contest = Na natjecanju je svih pet brojeva od 1 do 10.

coins-ask-chance = { $rules } Kolika je vjerojatnost pogotka ako uvijek odabereš najbolji odgovor?
coins-ask-blind = { $rules } Kolika je najveća vjerojatnost pogotka ako zanemariš trag?

coins-on-hint = trag { $hint } → odgovor { $guess }
coins-answer = Slijedi trag: { $guesses }.
coins-answer-always = Uvijek odaberi { $guess }. Trag ne pomaže.
coins-answer-table = Pronađi u grafikonu redak svojeg traga i odaberi uokvireni odgovor.
coins-figure-chance = Vjerojatnost uz najbolje odgovore
coins-figure-blind = Vjerojatnost bez pomoći traga (odgovor { $guess })
coins-figure-gain = Koliko postotnih bodova dodaje trag
coins-hint = Trag
coins-remainder = Odgovor
coins-chart = Vjerojatnost svakog traga i odgovora
coins-legend-best = najbolji odgovor uz taj trag
coins-table-hints = Najbolji odgovor uz svaki trag i koliko je često točan
coins-column-best = Najbolji odgovor
coins-column-outcomes = Ishodi s tim tragom
coins-column-hits = Pogodci
coins-column-chance = Vjerojatnost uz taj trag
coins-table = Ishodi prema tragu i odgovoru (ukupno { $total })
coins-cases = Ishodi s tragom { $hint } i odgovorom { $answer }
coins-scene = { $first } × { $c1 } i { $second } × { $c2 } daju zbroj { $sum } pa je trag { $hint }, a odgovor { $answer }.

coins-why-throws = Ishod je jedan mogući rezultat bacanja svih novčića. Svaki novčić udvostručuje broj mogućih ishoda i svi su oni jednako vjerojatni:
coins-why-pascal = Zbroj ovisi samo o tome koliko novčića pokazuje drugu stranu. Redak { $n } Pascalova trokuta govori u koliko je ishoda ne pokazuje nijedan novčić, u koliko jedan i tako dalje (gornji redak, s jednom jedinicom, ima broj 0):
coins-why-cell = Svaki od tih brojeva ide u jedno polje grafikona. Na primjer, { $example } Brojevi koji idu u redak { $hint } i stupac { $answer } zajedno daju:
coins-why-rows = Stavi sve brojeve u njihova polja. Redci tablice, počevši od traga 0, glase: { $rows }.
coins-why-maxima = Trag ti otkriva redak, a ti biraš stupac. Zato odaberi stupac u kojem je najveći broj u retku. Ako je takvih stupaca više, jednako su dobri i biraš samo jedan od njih.
coins-why-hits = Zbroji najveće brojeve u svim redcima. To je broj ishoda u kojima je tvoj odgovor točan:
coins-why-hits-many = Najveći broj svakog retka nalazi se u prvoj tablici, u stupcu „Pogodci“. Zbroj tog stupca broj je ishoda u kojima je tvoj odgovor točan:
coins-why-chance = Vjerojatnost pogotka dobiješ tako da taj broj podijeliš brojem svih ishoda:
