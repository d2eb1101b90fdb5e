error-empty-input = Nie je čo čítať. Vlož vstup úlohy Go Fish alebo hry z kasína.
error-no-data = Chýba riadok, ktorý sa začína číslom alebo obsahuje písmeno hry (A, B alebo C). Je tu len text, ktorý sa začína „{ $found }“. Vlož vstup zo zadania.
error-text-too-long = Text je dlhší ako limit { $megabytes } MB. Použi kratší.
error-not-a-number = Tu má byť { $what }, ale je tu „{ $found }“. Napíš sem celé číslo alebo tento text zmaž.
error-out-of-range = Tu má byť { $what }, od { $low } do { $high }, ale je tu { $found }. Oprav to alebo skontroluj, či predtým nechýba nejaké číslo.
error-ambiguous-number = Tu má byť { $what }, ale „{ $found }“ môže byť jedno číslo aj viac čísel. Ak je to jedno, napíš { $joined }, inak daj každé na vlastný riadok.
error-missing-number = Tu má byť { $what }, ale text sa už skončil. Doplň chýbajúce čísla.
error-left-over = Na konci má byť { $last }, ale nasleduje ešte „{ $found }“. Zmaž zvyšok alebo oprav počet. Ak je to odpoveď, napíš nad ňu riadok „Výstup:“.
error-several-answers = Tu má byť jedno číslo, ale je tu „{ $found }“. Zadávaj odpovede po jednej.

## Reading an input

fish-hand-card = { $card }. karta hráča { $player }
fish-deck-card = { $card }. karta balíčka
fish-move-count = počet ťahov
fish-asked-player = oslovený hráč v { $move }. ťahu
fish-asked-rank = žiadaná hodnota v { $move }. ťahu
fish-move = { $move }. ťah
fish-rank-count = { $cards }× hodnota { $rank }

error-bad-pack = V troch rukách a v balíčku majú byť presne štyri karty z každej hodnoty, ale je tam { $ranks }. Oprav preklep alebo skontroluj, či má každý zo štyroch riadkov desať kariet.
error-asks-himself = V { $move }. ťahu je na rade hráč { $player } a pýta sa sám seba. Oslov jedného z ďalších dvoch. Nezabudni, že po neúspešnej otázke je na rade oslovený hráč.

note-dealt-poker = Hráč { $player } dostal pri rozdávaní všetky štyri karty hodnoty { $rank }. Zadanie o tom mlčí; my kvarteto rátame hneď.
note-many-moves = Počet ťahov v tejto hre je { $moves }. V súťaži ich je najviac { $limit }.
note-first-ask-failed = Prvá otázka je neúspešná, preto vypisujeme 0: potiahnutá karta nie je od hráča. Niektorí tu zadanie chápu ako 1.
note-unheld-ask = V { $count ->
        [one] ťahu
       *[other] ťahoch
    } { $moves } hráč žiada hodnotu, ktorú sám nemá. Zadanie to zakazuje, ale jeho vlastné príklady to robia, preto hráme ďalej.
note-moves-after-end = Hra sa končí { $move }. ťahom, takže { $left ->
        [one] ťah po ňom sa nehrá
        [few] { $left } ťahy po ňom sa nehrajú
       *[other] { $left } ťahov po ňom sa nehrá
    }.
