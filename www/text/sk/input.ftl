error-empty-input = Nie je čo čítať. Vlož vstup úlohy Go Fish alebo hry z kasína.
error-no-data = Tento text sa začína „{ $found }“ a žiadny jeho riadok nevyzerá ako začiatok vstupu. Vstup sa začína riadkom, v ktorom sú len čísla alebo len písmeno hry (A, B alebo C). Vlož vstup zo zadania úlohy.
error-text-too-long = Text je dlhší ako limit { $megabytes } MB. Použi kratší text.
error-not-a-number = Tu má byť { $what }, ale je tu „{ $found }“. Napíš sem celé číslo alebo tento text zmaž.
error-out-of-range = Tu má byť { $what }, teda číslo od { $low } do { $high }, ale je tu { $found }. Oprav ho alebo skontroluj, či pred ním nechýba nejaké číslo.
error-ambiguous-number = Tu má byť { $what }, ale „{ $found }“ môže byť jedno číslo aj viac čísel. Ak je to jedno číslo, napíš { $joined }. Ak nie, daj každé číslo na vlastný riadok.
error-missing-number = Text sa tu končí, ale ešte má nasledovať { $what }. Doplň chýbajúce čísla.
error-left-over = Na konci má byť { $last }, ale nasleduje ešte „{ $found }“. Zmaž zvyšok textu alebo oprav počet kôl či ťahov. Ak je zvyšok textu odpoveď, napíš nad ňu riadok „Výstup:“.
error-several-answers = Odpoveď je jedno číslo, ale tu je „{ $found }“. Zadávaj odpovede po jednej.

## Reading an input

fish-hand-card = { $card }. karta hráča { $player }
fish-deck-card = { $card }. karta balíčka
fish-hand-row = karty hráča { $player }
fish-deck-row = karty balíčka
fish-move-count = počet ťahov
fish-asked-player = číslo hráča, od ktorého sa v { $move }. ťahu pýtajú karty
fish-asked-rank = hodnota kariet, ktoré si hráč pýta v { $move }. ťahu
fish-move = { $move }. ťah
fish-rank-count = { $cards } { $cards ->
        [one] kartu
        [few] karty
       *[other] kariet
    } s hodnotou { $rank }

error-row-length = Riadok { $line } má { $cards } { $cards ->
        [one] kartu
        [few] karty
       *[other] kariet
    }, ale má ich mať desať: sú to { $what }. Porovnaj tento riadok s pôvodným vstupom.
error-line-numbers = Každý riadok sa začína svojím poradovým číslom: 1, 2, 3 a tak ďalej. Tieto čísla do vstupu nepatria, preto ich odstráň.
error-move-length = Riadok { $line } má { $numbers } { $numbers ->
        [one] číslo
        [few] čísla
       *[other] čísel
    }, ale { $move }. ťah potrebuje dve: od koho si hráč pýta karty a s akou hodnotou. Porovnaj tento riadok s pôvodným vstupom.
error-bad-pack = Traja hráči a balíček majú mať spolu presne štyri karty každej hodnoty (hodnota je číslo na karte). Majú však { $ranks }. Oprav kartu, v ktorej je preklep.
error-asks-himself = V { $move }. ťahu je na rade hráč { $player } a pýta si karty sám od seba. Musí si ich pýtať od jedného z ďalších dvoch hráčov. Nezabudni, že keď hráč skončí, pokračuje ten, od koho si pýtal karty.

note-dealt-poker = Hráč { $player } dostal pri rozdávaní všetky štyri karty s hodnotou { $rank }. Zadanie tento prípad nerieši. My ich hneď rátame ako kvarteto.
note-many-moves = Počet ťahov v tejto hre je { $moves }. V súťaži ich je najviac { $limit }.
note-first-ask-failed = Hráč 1 v prvom ťahu od súpera nič nedostane, preto vypisujeme 0. Niekto však ráta aj kartu potiahnutú z balíčka a vypíše 1.
note-unheld-ask = V { $count ->
        [one] ťahu
       *[other] ťahoch
    } { $moves } si hráč pýta karty s hodnotou, ktorú sám nemá. Zadanie to zakazuje, ale v jeho príkladoch sa to stáva, preto hráme ďalej.
note-moves-after-end = Hra sa končí { $move }. ťahom, takže { $left ->
        [one] ťah po ňom sa nehrá
        [few] { $left } ťahy po ňom sa nehrajú
       *[other] { $left } ťahov po ňom sa nehrá
    }.
