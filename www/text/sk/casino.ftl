casino-what-letter = písmeno hry
casino-what-sides = počet stien n
casino-what-doors = počet dverí n
casino-what-opened = počet otvorených dverí k
casino-what-coins = počet mincí n
casino-what-coin-side = strana mince { $name }
casino-what-modulus = deliteľ { $name }
casino-what-rounds = počet kôl
casino-what-pick = prvá voľba v { $round }. kole
casino-what-opening = číslo otvorených dverí v { $round }. kole
casino-what-hint = nápoveda v { $round }. kole
casino-what-guess = tip v { $round }. kole
casino-what-round = { $round }. kolo
casino-what-game = hra na { $rounds } { $rounds ->
        [one] kolo
        [few] kolá
       *[other] kôl
    }
casino-what-input = posledné číslo kasína

error-unknown-game = Tu má byť písmeno hry, ale je tu „{ $found }“. Hry sú A (kocky), B (dvere) a C (mince).
error-repeated-door = Dvere číslo { $door } sa v { $round }. kole otvárajú dvakrát. Kasíno otvára k rôznych dverí, preto jedno z čísel oprav.
error-looks-like-transcript = Vyzerá to ako záznam hry, v ktorom sú aj odpovede robota. Daj ho ohodnotiť alebo nechaj len to, čo povedalo kasíno. Ak je to vstup: { $reason }
error-unmarked-line = Pred „{ $found }“ má byť „<“ pre kasíno alebo „>“ pre robota. Doplň značku ako v ostatných riadkoch.
error-answer-without-question = Pred odpoveďou „{ $found }“ má od kasína prísť { $what }. Kasíno to musí povedať ako prvé.
error-no-guesses = Nie je tu žiadny tip na ohodnotenie. Pridaj odpovede robota pod riadok „Výstup:“ alebo vlož celý dialóg.
error-no-output = Nie je tu odpoveď na kontrolu. Pod vstup pridaj riadok „Výstup:“ a pod neho svoju odpoveď.
error-grade-too-large = Toto hodnotenie by ako JSON prekročilo limit { $megabytes } MB. Ohodnoť menej kôl alebo si ho pozri ako tabuľku.
error-line-too-long = Riadok je dlhší ako limit { $limit } bajtov. Každý riadok ukonči znakom nového riadka.

casino-again = { $count ->
        [1] {""}
       *[other] {" "}Stáva sa to { $count }-krát.
    }
note-beyond-contest = { $name } = { $value } je mimo súťažného rozsahu { $low } až { $high }. Odpoveď je aj tak presná.
note-other-first-pick = V { $round }. kole sa otvárajú dvere číslo { $door }, ktoré si vyberá náš robot, takže vstup vznikol pri inej prvej voľbe. Robot aj tak tipuje iné zatvorené dvere s najnižším číslom.{ casino-again }
note-opened-picked-door = Kasíno v { $round }. kole porušilo pravidlá: otvorilo dvere číslo { $door }, ktoré si robot vybral.{ casino-again }
note-door-opened-twice = Kasíno v { $round }. kole porušilo pravidlá: dvere číslo { $door } otvorilo dvakrát.{ casino-again }
note-impossible-hint = Nápovedu { $hint } z { $round }. kola nedá žiadny hod týchto mincí, takže žiadny tip nemôže vyjsť. Náš robot povie 0.{ casino-again }
note-incomplete-input = Vstup sa končí predčasne. Zodpovedané kolá: { $played } z { $rounds }.
note-incomplete-transcript = Záznam sa končí predčasne. Ohodnotené kolá: { $played } z { $rounds }.
note-skipped-lines = { $count ->
        [one] Riadok „{ $found }“ nepatrí do hry, preto sa preskočil.
        [few] Preskočili sa { $count } riadky, ktoré nepatria do hry. Prvý je „{ $found }“.
       *[other] Preskočilo sa { $count } riadkov, ktoré nepatria do hry. Prvý je „{ $found }“.
    }
note-output-correct = Vložený výstup je správny.
note-output-wrong = Vložený výstup sa líši od správneho. Daj ho ohodnotiť a pohľadáme chybu.
note-output-graded = Vložený výstup je ohodnotený. { $summary }
note-output-partly-graded = Vložený výstup pokrýva len časť kôl: { $played } z { $rounds }. { $summary }
note-output-unreadable = Vložený výstup sa nedá ohodnotiť. { $reason }

casino-grade-summary = { $weak ->
        [0] Každý tip bol najlepší možný. Očakávaný počet zásahov: { $expected }.
        [one] Jeden tip nebol najlepší. Očakávaný počet zásahov: { $expected }, s najlepšími tipmi { $best }.
        [few] { $weak } tipy neboli najlepšie. Očakávaný počet zásahov: { $expected }, s najlepšími tipmi { $best }.
       *[other] { $weak } tipov nebolo najlepších. Očakávaný počet zásahov: { $expected }, s najlepšími tipmi { $best }.
    }
casino-reason-impossible-sum = tieto štyri kocky nemôžu dať súčet { $guess }
casino-reason-rarer-sum = súčet { $guess } dáva menej hodov ako súčet { $best }
casino-reason-open-door = dvere číslo { $guess } už boli otvorené
casino-reason-no-such-door = dvere číslo { $guess } neexistujú
casino-reason-stayed = prvej voľbe zostala pôvodná šanca, kým ostatným zatvoreným dverám stúpla
casino-reason-impossible-remainder = pri nápovede { $hint } nemôže byť zvyšok { $guess }
casino-reason-rarer-remainder = pri nápovede { $hint } dáva zvyšok { $guess } menej hodov ako zvyšok { $best }
