at-place = Riadok { $line }, stĺpec { $column }: { $message }
followed-by = { $first } { $more }

## Parameters

error-unknown-problem = Úlohu „{ $found }“ nepoznáme. Vyber si jednu z týchto: { $known }.
error-unknown-parameter = Táto úloha nemá parameter „{ $name }“. Použi niektorý z týchto: { $known }.
error-repeated-parameter = Parameter „{ $name }“ je zadaný dvakrát. Zadaj ho len raz.
error-unknown-choice = Pre údaj „{ $name }“ nie je možnosť „{ $found }“. Vyber si jednu z týchto: { $known }.
error-parameter-not-whole = Údaj „{ $name }“ musí byť celé číslo od { $low } do { $high }, preto „{ $found }“ nevyhovuje.
error-parameter-out-of-range = Údaj „{ $name }“ musí byť od { $low } do { $high }, preto „{ $found }“ nevyhovuje.
error-not-a-value = „{ $found }“ sa nedá prečítať ako číslo. Napíš číslo napríklad ako 2 alebo 2,5 alebo 5/2.
error-ambiguous-value = „{ $found }“ sa dá čítať dvoma spôsobmi. Napíš buď { $one }, alebo { $other }.
error-value-too-long = Zápis „{ $found }“ je príliš dlhý. Číslo môže mať najviac { $limit } znakov.
parameter-seed = Číslo losovania
parameter-trials = Počet pokusov

## Figures and tables

exact = presne
played = simulácia
figure-none = neexistuje
interval = { $low } až { $high }
estimate = { $value } (95 % interval spoľahlivosti: { $interval }) { $basis }
estimate-bare = { $value } { $basis }
estimate-of-all = po { $trials } { $trials ->
        [one] pokuse
       *[other] pokusoch
    }
estimate-of-some = po { $trials } pokusoch, z ktorých sa { $counted ->
        [one] rátal
        [few] rátali
       *[other] rátalo
    } { $counted }
estimate-none = { $trials ->
        [0] zatiaľ žiadne pokusy
        [one] jediný doterajší pokus sa nerátal
       *[other] po { $trials } pokusoch sa zatiaľ žiadny nerátal
    }
column-count = Počet
column-fraction = Zlomok
column-chance = Pravdepodobnosť
column-simulated = Simulácia
column-interval = 95 % interval spoľahlivosti
column-rounded = { $column } (zaokrúhlene)
table-shortened = Veľmi dlhé čísla sú skrátené. Číslo v hranatých zátvorkách hovorí, koľko číslic je vynechaných. V súbore CSV sú všetky číslice.
axis-trials = Pokusy
power-of-ten = { $power ->
        [4] 10 tis.
        [5] 100 tis.
        [6] 1 mil.
        [7] 10 mil.
        [8] 100 mil.
        [9] 1 mld.
        [10] 10 mld.
        [11] 100 mld.
        [12] 1 bil.
       *[other] { $number }
    }
convergence-title = Ako sa odhad mení s počtom pokusov: { $figure }

## Legends

legend-exact = presná hodnota
legend-best-guess = presná hodnota pre najlepší tip
legend-likeliest = presná hodnota pre najčastejší výsledok
legend-zero-or-less = presná hodnota, ktorá je 0 alebo menej
legend-count-and-chance = počet výsledkov a presná pravdepodobnosť
legend-shade = políčko so sýtejšou farbou má väčšiu presnú pravdepodobnosť
legend-range = zvolené súčty
legend-estimate = odhad zo simulácie
legend-estimate-with-interval = odhad zo simulácie a jeho 95 % interval spoľahlivosti
legend-dots = väčšia bodka padla v simulácii častejšie
legend-band = v tomto páse je odhad asi v 95 prípadoch zo 100

## Checking answers

mark-exact = To je úplne presná odpoveď.
mark-rounded = Po zaokrúhlení je to správne. Nájdeš aj presný zlomok?
mark-too-rough = Si blízko, ale tvoje číslo je príliš zaokrúhlené. Pridaj ešte jednu číslicu alebo napíš zlomok.
mark-cut-off = Si veľmi blízko, ale skontroluj zaokrúhlenie. Keď je ďalšia číslica 5 alebo viac, posledná číslica sa zväčší o 1.
mark-missing-percent = Si blízko. Ak myslíš percentá, pridaj znak %.
mark-wrong = To nie je správna odpoveď. Skús to znova.
error-not-a-guess = „{ $found }“ nemôže byť výsledkom tejto hry. Napíš jedno celé číslo od { $low } do { $high }.
error-not-an-amount = Táto otázka sa pýta na množstvo, nie na pravdepodobnosť. Napíš číslo bez znaku %.
error-ambiguous-ratio = Čo znamená „{ $found }“? Ak delíš, napíš { $quotient }. Ak porovnávaš výhry s prehrami, pravdepodobnosť je { $odds }.
error-unequal-sides = Čísla v zápise „{ $found }“ sa navzájom nerovnajú. Skontroluj ich alebo napíš len jedno číslo.

## How many trials are enough

enough-no-trials = Odhad ešte neexistuje, lebo neprebehol žiadny pokus. Počas prvých pokusov sa bude odhad veľmi meniť.
enough-too-few = Pokusov je zatiaľ primálo na to, aby sa dalo povedať, ako blízko je odhad k presnej hodnote. Zahraj viac pokusov.
enough-no-spread = Tu dá každý pokus rovnaký výsledok, takže odhad je vždy presný.
enough-one-sided = Táto pravdepodobnosť je veľmi blízko 0 % alebo 100 %, takže všetky tvoje pokusy asi dopadnú rovnako. Len výpočet ukáže, že to nie je presne 0 % ani 100 %.
enough-spread = Po { $trials } pokusoch sa odhad asi v 95 prípadoch zo 100 líši od presnej hodnoty najviac o ±{ $margin }. Na polovičnú odchýlku potrebuješ štyrikrát toľko pokusov.
enough-precision = Aby sa odhad v 95 prípadoch zo 100 líšil najviac o ±{ $margin }, potrebuješ { $needed }.
points-whole = { $points } { $points ->
        [one] percentuálny bod
        [few] percentuálne body
       *[other] percentuálnych bodov
    }
points-decimal = { $points } percentuálneho bodu
enough-about = asi { $trials } { $trials ->
        [one] pokus
        [few] pokusy
       *[other] pokusov
    }
enough-too-many = viac ako { $limit } pokusov
enough-race = Najlepšia voľba je „{ $best }“ a druhá najlepšia „{ $other }“. Aby voľba „{ $best }“ predbehla voľbu „{ $other }“ v 95 prípadoch zo 100, potrebuješ { $needed }. { $now }
enough-race-settled = Toľko pokusov už máš.
enough-race-open = Pri menšom počte pokusov môže náhodou viesť aj horšia voľba.
enough-tie = Voľby „{ $best }“ a „{ $other }“ sú presne rovnako dobré. Nech hráš akokoľvek dlho, o tom, ktorá vedie, rozhoduje len náhoda.
enough-no-rival = Tu je len jedna voľba, takže ju nie je s čím porovnávať.
enough-never = Presný zlomok sa nedá dokázať žiadnym počtom pokusov. Simulácia tvoju odpoveď skontroluje, ale dokáže ju len výpočet.

## What a problem says where it has no words of its own

literal = { $text }
error-literal = { $text }
rules-and-question = { $rules } { $question }
outcome-yes = áno
outcome-no = nie
usual-axis = { $step ->
        [1] Výsledok
       *[other] Výsledok (kreslený s krokom { $step })
    }
usual-chart = Pravdepodobnosť jednotlivých výsledkov
usual-table = Rovnako pravdepodobné prípady podľa výsledku (spolu { $total })
usual-table-played = Výsledky, ktoré už nastali
usual-answer = Najlepší tip je { $guess }.
usual-answer-tie = Tieto tipy sú najlepšie a majú rovnakú pravdepodobnosť: { $guesses }.
usual-answer-many = Veľa tipov je rovnako dobrých. Počet najlepších tipov je { $guesses }.
best-guess = Najlepší tip
in-quotes = „{ $text }“
usual-scene = Výsledok tohto pokusu je { $outcome }.
usual-why-cases = Hra môže prebehnúť mnohými spôsobmi a všetky sú rovnako pravdepodobné. Počet týchto prípadov je { $total }. Tabuľka ukazuje, koľko z nich dáva ktorý výsledok.
usual-why-counted = V tejto otázke sa rátajú len niektoré prípady. Sú to prípady s výsledkami { $outcomes }. Ich počet je:
usual-why-hits = { $number ->
        [0] Otázke nevyhovuje žiadny prípad, takže počet vyhovujúcich prípadov je:
       *[other] Otázke vyhovujú tieto výsledky: { $outcomes }. Sčítaj ich prípady:
    }
usual-why-chance = Hodnotu „{ $figure }“ dostaneš, keď počet vyhovujúcich prípadov vydelíš počtom všetkých prípadov, ktoré sa rátajú:
usual-why-gain = Hodnotu „{ $figure }“ dostaneš, keď od prvej pravdepodobnosti odčítaš druhú:
usual-why-mean = Hodnotu „{ $figure }“ dostaneš, keď sčítaš hodnoty všetkých prípadov, ktoré sa rátajú, a súčet vydelíš ich počtom:
figure-unknown = nie je známe
error-too-many-outcomes = Táto hra má viac ako { $limit } rôznych výsledkov, a preto sa nedajú vypísať. Uprav pokus tak, aby dával jednoduchší výsledok, napríklad súčet alebo počet.
