## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-doors-play = Pronađi nagradu
    .lead = Voditelj zna gdje je nagrada. Pokušaj i ostati pri svojim vratima i promijeniti ih.
    .done = Je li važno ostaješ li pri svojim vratima ili ih mijenjaš? Nekoliko rundi to ne može pokazati jer previše toga ovisi o sreći. Najprije reci što misliš.

story-doors-guess = Što misliš?
    .lead = Biraš vrata 1, a voditelj otvara vrata 3, koja su prazna. Kolika je vjerojatnost da pobijediš ako promijeniš vrata?
    .third-reply = Misliš, dakle, da vrata 2 imaju istu vjerojatnost kao na početku. No i vrata 3 imala su svoju vjerojatnost, a sada je nemaju. Kamo je ona otišla?
    .half-reply = Tako kaže većina ljudi jer preostaju dvoja vrata. No jesu li ona jednaka? Tvoja vrata voditelj nije smio otvoriti. Vrata 2 smio je otvoriti, ali nije.
    .more-reply = Misliš, dakle, da ti voditeljev potez nešto otkriva o vratima 2.
    .done = Zapamti svoj odgovor. Sada ćemo ga provjeriti u stotinama rundi.

story-doors-pile = Neka igra računalo
    .lead = U svakoj rundi pobjeđuje točno jedan izbor: ostanak ili promjena. Odigraj mnogo rundi i promatraj dvije hrpe.
    .done = Promjena pobjeđuje otprilike dvaput češće od ostanka. Tolika se razlika ne može objasniti samo srećom. Čime onda?
story-staying-wins = Pobjeđuje ostanak
story-switching-wins = Pobjeđuje promjena
story-doors-axis = Svaka je točka jedna runda.

story-doors-cases = Pogledaj sve slučajeve
    .lead = Možeš odabrati bilo koja od trojih vrata (▲), a i nagrada (★) može biti iza bilo kojih. To je devet jednako vjerojatnih slučajeva. Koji izbor pobjeđuje u svakome od njih?
    .done =
        Ostanak pobjeđuje samo ako je tvoj prvi izbor točan, a to su 3 od 9 slučajeva.
        Ako je tvoj prvi izbor pogrešan, voditelj mora otvoriti jedina preostala prazna vrata. Tada te promjena vodi do nagrade. To je 6 od 9 slučajeva pa je vjerojatnost 2/3.
story-you-point = Biraš vrata { $door }

story-doors-hundred = Stotinu vrata
    .lead = Sada voditelj otvara sva vrata osim tvojih i još jednih.
    .done =
        Ostaju dvoja vrata, ali nitko ne bi rekao da su jednako dobra. Tvoj je prvi izbor točan samo u 1 od 100 slučajeva.
        U ostalih 99 slučajeva voditelj mora vrata s nagradom ostaviti zatvorena i tako ti pokazuje gdje je ona.

story-doors-four = Četvora vrata
    .lead = Biraš vrata 1, a voditelj otvara jedna prazna vrata. Prelaziš na jedna od preostalih dvojih vrata. Kolika je vjerojatnost da pobijediš?
    .done = Tvoja vrata zadržavaju vjerojatnost 1/4. Preostale 3/4 dijele druga dvoja zatvorena vrata.

story-doors-formula = Bilo koji broj vrata
    .lead = Traka prikazuje vjerojatnost za svaka vrata. Pomiči klizače dok jedna od ostalih zatvorenih vrata ne dobiju više od pola trake.
    .done =
        To se događa samo kad osim tvojih ostanu zatvorena još samo jedna vrata.
        Ako je broj vrata n, tvoja zadržavaju vjerojatnost 1/n. Preostalu vjerojatnost dijele ostala zatvorena vrata, a njih je n − 1 − k. Zato su bilo koja od njih uvijek bolja od tvojih:

story-doors-contest = Pitanje s natjecanja
    .lead = Pred tobom je 5 vrata, a voditelj otvara dvoja prazna. Biraš najbolji odgovor. Kolika je vjerojatnost da pobijediš?
    .done = Najbolje je promijeniti vrata. Tvoj je prvi izbor pogrešan s vjerojatnošću 4/5, a tu vjerojatnost dijele dvoja zatvorena vrata.
