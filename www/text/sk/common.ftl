at-place = Riadok { $line }, stĺpec { $column }: { $message }

## Parameters

error-unknown-problem = Úlohu „{ $found }“ nepoznáme. Vyber si jednu z týchto: { $known }.
error-unknown-parameter = Parameter „{ $name }“ tu nie je. Poznáme tieto: { $known }.
error-repeated-parameter = Parameter { $name } je zadaný dvakrát. Nechaj len jeden.
error-unknown-choice = Parameter { $name } nemôže byť „{ $found }“. Vyber si jednu z možností: { $known }.
error-parameter-not-whole = Parameter { $name } musí byť celé číslo od { $low } do { $high }, nie „{ $found }“.
error-parameter-out-of-range = Parameter { $name } musí byť od { $low } do { $high }, nie { $found }.
error-not-a-value = „{ $found }“ nie je číslo. Napíš ho napríklad ako 2 alebo 2,5 alebo 5/2.
error-ambiguous-value = „{ $found }“ sa dá čítať dvoma spôsobmi. Napíš buď { $grouped }, alebo { $decimal }.
error-value-too-long = Číslo môže mať najviac { $limit } znakov.

## Figures and tables

exact = presne
played = simulácia
figure-none = neexistuje
interval = { $low } až { $high }
estimate = { $value } (95 % interval: { $interval }) { $basis }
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
column-chance = Šanca
column-simulated = Simulácia
column-interval = 95 % interval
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
convergence-title = Ako sa odhad ustaľuje: { $figure }

## Checking answers

mark-exact = Správne, úplne presne.
mark-rounded = Po zaokrúhlení správne. Nájdeš aj presný zlomok?
mark-too-rough = Si blízko, ale je to len nahrubo. Pridaj ešte jednu číslicu alebo napíš zlomok.
mark-missing-percent = Skoro: ak myslíš percentá, pridaj znak %.
mark-wrong = To nie je ono. Skús to znova.

## How many trials are enough

enough-no-trials = Bez pokusov ešte niet odhadu. Pri prvých pokusoch bude poriadne skákať.
enough-no-spread = Toto číslo tu od náhody nezávisí, takže jeho odhad sa nemôže odchýliť.
enough-one-sided = Táto šanca je tak blízko nuly alebo istoty, že takmer určite dopadnú všetky pokusy rovnako. Rozdiel ukáže len počítanie.
enough-spread = Po { $trials } { $trials ->
        [one] pokuse
       *[other] pokusoch
    } sa odhad asi v 95 prípadoch zo 100 líši od presnej hodnoty najviac o ±{ $margin }. Na polovičnú odchýlku potrebuješ štyrikrát toľko pokusov.
enough-precision = Na odchýlku najviac ±{ $margin } s rovnakou istotou potrebuješ { $needed }.
enough-about = asi { $trials } { $trials ->
        [one] pokus
        [few] pokusy
       *[other] pokusov
    }
enough-too-many = viac ako { $limit } pokusov
enough-race = Najlepšia voľba je „{ $best }“ a druhá v poradí „{ $other }“. Aby tá najlepšia viedla v 95 prípadoch zo 100, potrebuješ { $needed }. { $now }
enough-race-settled = Toľko ich už máš.
enough-race-open = Pri menšom počte často vedie tá horšia a nie je v tom žiadny rozpor.
enough-tie = Voľby „{ $best }“ a „{ $other }“ sú presne rovnako dobré. Nech hráš akokoľvek dlho, o tom, ktorá vedie, rozhoduje len náhoda.
enough-no-rival = Tu je len jedna voľba, takže ju nie je s čím porovnávať.
enough-never = Presný zlomok ti nedá žiadny počet pokusov. Simulácia tvoju odpoveď skontroluje, ale dokáže ju len počítanie.
