error-empty-input = Nie je čo čítať. Vlož vstup úlohy Go Fish alebo hry z kasína.
error-no-data = Chýba riadok, ktorý sa začína číslom alebo obsahuje písmeno hry (A, B alebo C). Je tu len text, ktorý sa začína „{ $found }“. Vlož vstup zo zadania.
error-text-too-long = Text je dlhší ako limit { $megabytes } MB. Použi kratší.
error-not-a-number = Tu má byť { $what }, ale je tu „{ $found }“. Napíš sem celé číslo alebo tento text zmaž.
error-out-of-range = Tu má byť { $what }, od { $low } do { $high }, ale je tu { $found }. Oprav to alebo skontroluj, či predtým nechýba nejaké číslo.
error-ambiguous-number = Tu má byť { $what }, ale „{ $found }“ môže byť jedno číslo aj viac čísel. Ak je to jedno, napíš { $joined }, inak daj každé na vlastný riadok.
error-missing-number = Tu má byť { $what }, ale text sa už skončil. Doplň chýbajúce čísla.
error-left-over = Na konci má byť { $last }, ale nasleduje ešte „{ $found }“. Zmaž zvyšok alebo oprav počet. Ak je to odpoveď, napíš nad ňu riadok „Výstup:“.
