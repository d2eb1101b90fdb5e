casino-what-letter = písmeno hry
casino-what-sides = počet stien n
casino-what-doors = počet dverí n
casino-what-opened = počet otvorených dverí k
casino-what-coins = počet mincí n
casino-what-coin-side = číslo { $name } na minci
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
error-repeated-door = Dvere číslo { $door } sa v { $round }. kole otvárajú dvakrát. Kasíno otvára k rôznych dverí, preto jedno z týchto dvoch čísel oprav.
error-looks-like-transcript = Vyzerá to ako záznam hry, lebo sú v ňom aj odpovede hráča. Daj si ohodnotiť tipy alebo nechaj len riadky kasína. { $reason }
as-input = Ak je to vstup, je v ňom táto chyba: { $reason }
error-unmarked-line = Pri riadku „{ $found }“ nevidno, kto ho povedal. Daj pred neho „<“ pre kasíno alebo „>“ pre hráča, ako je to v ostatných riadkoch.
error-answer-without-question = Odpoveď „{ $found }“ prichádza priskoro. Najprv má od kasína prísť { $what }.
error-no-guesses = Nie je tu žiadny tip na ohodnotenie. Pridaj riadok „Výstup:“ a pod neho odpovede hráča alebo vlož celý dialóg.
error-no-output = Nie je tu odpoveď na kontrolu. Pod vstup pridaj riadok „Výstup:“ a pod neho svoju odpoveď.
error-grade-too-large = Toto hodnotenie by ako JSON prekročilo limit { $megabytes } MB. Ohodnoť menej kôl alebo si hodnotenie pozri ako tabuľku.
error-too-many-games = V tomto texte je viac hier, ako dovoľuje limit { $limit }. Ohodnoť ho po častiach.
error-broken-copy = Tento riadok nenadväzuje na predošlé riadky kasína, takže niektorý riadok so začiatkom „[kocka“ chýba, zmenil sa alebo sa rozdelil na dva. Skopíruj celú hru znova, od privítania v kasíne. Ak je tento riadok od teba, zmaž ho.
error-line-too-long = Riadok je dlhší ako limit { $limit } bajtov. Každý riadok ukonči znakom nového riadka.
error-too-far-ahead = Kasíno nečakalo na odpovede a poslalo viac ako limit { $limit } čísel (alebo { $megabytes } MB), preto sa ďalšie čísla nečítajú. Over, či je to správne kasíno, a začni novú hru.
error-game-too-long = Kasíno povedalo v jednej hre viac ako limit { $limit } čísel, preto sa ďalšie čísla nečítajú. Zahraj si hru s menším počtom kôl alebo dverí.

error-own-reply = „{ $found }“ je robotova vlastná odpoveď. Pošli ju kasínu a potom vlož len to, čo kasíno povie ďalej. Má to byť { $what }.
error-ahead-of-game = Riadok „{ $found }“ prichádza priskoro, lebo najprv má od robota prísť { $what }. Vlož len to, čo kasíno povedalo po poslednej odpovedi robota, a samotnú odpoveď vynechaj.
error-mistyped-number = Od kasína má teraz prísť { $what }, ale v „{ $found }“ nie sú len celé čísla. Pozri sa, či tam nie je písmeno namiesto číslice, napríklad O namiesto 0.
note-own-reply-skipped = Vložený text sa začína robotovou vlastnou odpoveďou „{ $found }“, preto sme ju vynechali.

error-two-readings = Táto hra sa dá čítať dvoma spôsobmi a hodnotenie závisí od toho, ktorý je správny. { $first } { $second }
casino-reading-turns = Ak sa riadky kasína a tvoje riadky striedajú ako v termináli, napíš nad riadok { $line } riadok „Terminál:“.
casino-reading-blocks = Ak sú najprv riadky kasína a tvoje odpovede sa začínajú v riadku { $line }, napíš nad riadok { $line } riadok „Výstup:“.
casino-reading-input-alone = Ak sú to len riadky kasína, pridaj pod ne riadok „Výstup:“ a pod neho svoje odpovede.
casino-reading-run-together = Ak sú v jednom riadku tvoje čísla aj čísla kasína, začni nový riadok vždy, keď hovorí niekto iný.
casino-reading-typed-ahead = Buď prišiel každý riadok vtedy, keď bol na rade, alebo sú niektoré tvoje odpovede napísané skôr, než kasíno odpovedalo.
casino-reading-marks = Aby bolo jasné, kto čo povedal, daj „<“ pred každý riadok kasína, počnúc písmenom hry. Pred každú svoju odpoveď daj „>“ a odpovede, ktoré kasíno odmietlo, zmaž.
casino-reading-slip = Ak je „{ $found }“ tvoj preklep, zmaž riadok { $line }.
casino-reading-new-game = Ak sa tam začína nová hra, napíš nad riadok { $line } riadok „Terminál:“.
casino-reading-typed-receipt = Riadok { $line } nesúhlasí so skorším riadkom o tej istej veci. Ak je riadok { $line } od teba, zmaž ho.
casino-reading-true-receipt = Ak ho napísalo kasíno, zmaž ten skorší riadok.

casino-again = { $count ->
        [1] {""}
       *[other] {" "}Stáva sa to { $count }-krát.
    }
note-beyond-contest = V súťaži je { $name } od { $low } do { $high }, ale tu je to { $value }. Odpoveď je aj tak presná.
note-other-first-pick = V { $round }. kole kasíno otvára dvere číslo { $door }, ale práve na ne ukazuje náš robot. Tento vstup teda pochádza z hry, v ktorej hráč ukázal na iné dvere. Robot zmení voľbu na zatvorené dvere s najnižším číslom.{ casino-again }
note-opened-picked-door = Kasíno v { $round }. kole porušilo pravidlá: otvorilo dvere číslo { $door }, ktoré si hráč vybral.{ casino-again }
note-door-opened-twice = Kasíno v { $round }. kole porušilo pravidlá: dvere číslo { $door } otvorilo dvakrát.{ casino-again }
note-impossible-hint = V { $round }. kole je nápoveda { $hint }, ale takú nápovedu tieto mince nikdy nedajú. Žiadny tip preto nemôže vyjsť a náš robot tipuje 0.{ casino-again }
note-incomplete-input = Vstup sa končí skôr ako hra, preto sme odpovedali len na časť kôl: { $played }/{ $rounds }.
note-incomplete-transcript = Záznam sa končí skôr ako hra, preto sme ohodnotili len časť kôl: { $played }/{ $rounds }.
note-skipped-lines = { $count ->
        [one] Riadok „{ $found }“ nepatrí do hry, preto sme ho preskočili.
        [few] Preskočili sme { $count } riadky, ktoré nepatria do hry. Prvý z nich je „{ $found }“.
       *[other] Preskočili sme { $count } riadkov, ktoré nepatria do hry. Prvý z nich je „{ $found }“.
    }
note-several-games = Počet hier v tomto texte je { $games } a toto je hodnotenie poslednej hry. Hodnotenia všetkých hier sú v zozname „games“.
note-output-without-heading = Čísla od riadka { $line } čítame ako odpovede hráča. Aby to bolo jasné, napíš nad ne riadok „Výstup:“.
note-output-correct = Vložený výstup je správny.
note-output-wrong = Vložený výstup nie je správny. Príčinu ti pomôže nájsť časť „Nájdi moju chybu“ na stránke alebo príkaz kocka grade.
note-output-graded = Vložený výstup sme ohodnotili. { $summary }
note-output-partly-graded = Vložený výstup odpovedá len na časť kôl: { $played }/{ $rounds }. { $summary }
note-output-unreadable = Vložený výstup sa nedá ohodnotiť. { $reason }

casino-grade-summary = { $weak ->
        [0] Každý tip mal najväčšiu možnú pravdepodobnosť. Priemerný počet zásahov v celej hre s týmito tipmi je { $expected }.
        [one] Jeden tip nemal najväčšiu možnú pravdepodobnosť. Priemerný počet zásahov v celej hre s týmito tipmi je { $expected } a s najlepšími tipmi { $best }.
        [few] { $weak } tipy nemali najväčšiu možnú pravdepodobnosť. Priemerný počet zásahov v celej hre s týmito tipmi je { $expected } a s najlepšími tipmi { $best }.
       *[other] { $weak } tipov nemalo najväčšiu možnú pravdepodobnosť. Priemerný počet zásahov v celej hre s týmito tipmi je { $expected } a s najlepšími tipmi { $best }.
    }
casino-reason-impossible-sum = tieto štyri kocky nemôžu dať súčet { $guess }
casino-reason-rarer-sum = súčet { $guess } padá zriedkavejšie ako súčet { $best }
casino-reason-open-door = dvere číslo { $guess } už boli otvorené
casino-reason-no-such-door = dvere číslo { $guess } neexistujú
casino-reason-stayed = zostávaš pri prvej voľbe, ale každé iné zatvorené dvere majú väčšiu pravdepodobnosť výhry
casino-reason-impossible-remainder = pri nápovede { $hint } nemôže byť zvyšok { $guess }
casino-reason-rarer-remainder = pri nápovede { $hint } je zvyšok { $guess } menej pravdepodobný ako zvyšok { $best }
