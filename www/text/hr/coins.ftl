coins-title = Novčići
coins-teaser = Koliko pomaže natuknica?
coins-parameter-n = Broj novčića (n)
coins-parameter-c1 = Jedna strana (c1)
coins-parameter-c2 = Druga strana (c2)
coins-parameter-m1 = Djelitelj natuknice (m1)
coins-parameter-m2 = Djelitelj odgovora (m2)
coins-rules = Bacamo { $n ->
        [1] pošten novčić. Na njemu pada
        [one] { $n } pošten novčić. Na svakome pada
        [few] { $n } poštena novčića. Na svakome pada
       *[other] { $n } poštenih novčića. Na svakome pada
    } { $c1 } ili { $c2 }. Kao natuknicu doznaješ ostatak zbroja pri dijeljenju brojem { $m1 }. Prognoziraš njegov ostatak pri dijeljenju brojem { $m2 }.
note-coins-past-contest = Na natjecanju je svih pet brojeva od 1 do 10.

coins-ask-chance = { $rules } Kolika je vjerojatnost pogotka uz najbolje prognoze?
coins-ask-blind = { $rules } Kolika je najveća vjerojatnost pogotka ako zanemariš natuknicu?

coins-on-hint = natuknica { $hint } → prognoza { $guess }
coins-answer = Slijedi natuknicu: { $guesses }.
coins-answer-always = Uvijek prognoziraj { $guess }: natuknica ne pomaže.
coins-answer-table = Prognoziraj uokvireni odgovor u retku svoje natuknice.
coins-figure-chance = Vjerojatnost uz najbolje prognoze
coins-figure-blind = Vjerojatnost bez natuknice (prognoza { $guess })
coins-figure-gain = Koliko dodaje natuknica
coins-hint = Natuknica
coins-remainder = Odgovor
coins-chart = Vjerojatnost svake natuknice i odgovora; najbolje su prognoze uokvirene
coins-table-hints = Najbolja prognoza nakon svake natuknice i koliko bacanja pogađa
coins-column-best = Najbolja prognoza
coins-column-throws = Bacanja
coins-table = Bacanja prema natuknici i odgovoru (ukupno { $total })
coins-cases = Bacanja s natuknicom { $hint } i odgovorom { $answer }
coins-scene = { $first } × { $c1 } i { $second } × { $c2 } daju { $sum }: natuknica { $hint }, odgovor { $answer }.

coins-why-throws = Svaki novčić udvostručuje broj bacanja i sva su bacanja jednako vjerojatna.
coins-why-pascal = Zbroj ovisi samo o tome koliko novčića pokazuje drugu stranu. Redak { $n } Pascalova trokuta govori u koliko je bacanja ne pokazuje nijedan, u koliko jedan i tako dalje:
coins-why-cell = Svaki od tih brojeva ide u jedno polje tablice. Na primjer, { $example } Sve što završi u retku { $hint } i stupcu { $answer } zajedno daje:
coins-why-maxima = Natuknica ti otkriva redak, a ti biraš stupac. Zato odaberi najveći broj u retku. U svim recima zajedno pogađaš ovoliko bacanja:
coins-why-chance = Vjerojatnost pogotka njihov je udio u svim bacanjima.
