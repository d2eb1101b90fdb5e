## Each answers one usual wrong answer. It shows the flaw, and does not give the right number.

slip-doors-equal = To bi bilo točno kad bi sva zatvorena vrata (njih { $closed }) bila jednako vjerojatna. No voditelj nikad ne otvara tvoja vrata, čak ni kad su prazna. Zato su ona i dalje tek jedna od { $n } mogućnosti. Ostatak vjerojatnosti pripada ostalim vratima.
slip-doors-two-choices = Imaš dvije mogućnosti, ali to ne znači da su jednako dobre. Tvoj su prvi izbor jedna vrata, a ukupno ih je { $n }. Koliko je često takav izbor točan?
slip-doors-unchanged = Toliku su vjerojatnost imala svaka vrata prije nego što je voditelj počeo otvarati. Iza otvorenih vrata nagrada više ne može biti. Koja vrata dobivaju njihov dio?
slip-doors-unshared = To je vjerojatnost da je nagrada negdje iza ostalih vrata. No još { $others ->
        [1] su jedna od njih zatvorena
        [2] su dvoja od njih zatvorena
        [3] su troja od njih zatvorena
        [4] su četvora od njih zatvorena
       *[other] ih je { $others } zatvoreno
    }, a ti možeš prijeći samo na jedna.
slip-doors-knowing = To je odgovor za voditelja koji zna gdje je nagrada. Ovaj voditelj ne izbjegava nagradu namjerno pa nijednim zatvorenim vratima ne daje prednost.

slip-dice-equal = Mogućih zbrojeva ima { $sums }, ali nisu jednako vjerojatni. Za zbroj { $lowest } na svakoj kocki mora pasti 1, a zbroj iz sredine može se dobiti na mnogo načina. Broji ishode, a ne zbrojeve.
slip-dice-unordered = Čini se da svaku kombinaciju brojeva brojiš samo jednom. Zamisli da je svaka kocka druge boje. Crvena jedinica s plavom dvojkom nije isti ishod kao crvena dvojka s plavom jedinicom.
slip-dice-half = To je polovina najvećeg zbroja. No zbrojevi ne počinju od 0, nego od { $lowest }, pa je njihova sredina veći broj.
slip-dice-total = Brojiš prave ishode, ali dijeliš brojem ishoda za tri kocke. Četvrta kocka taj broj množi sa 6.

slip-coins-unweighted = Čini se da svaki zbroj brojiš samo jednom. No neki se zbrojevi mogu dobiti na mnogo načina, a zbroj u kojem svaki novčić pokazuje { $c1 } samo na jedan. Prebroji ishode svakog zbroja.
slip-coins-equal = Mogućih odgovora ima { $m2 }, ali nisu jednako vjerojatni, a ti možeš odabrati najvjerojatniji. Prebroji ishode za svaki odgovor.
slip-coins-blind = To je najveća vjerojatnost pogotka za nekoga tko zanemaruje trag. Ti uz svaki trag smiješ odabrati drugi odgovor.

slip-skulls-unweighted = Čini se da svaki raspored repova po lubanjama brojiš samo jednom. No svi igrači mogu odabrati prvu lubanju samo na jedan način, a rasporediti se po lubanjama mogu na mnogo načina. Pri brojenju pazi što bira svaki igrač.
slip-skulls-unpaid = Toliko šaman zadržava. Još mora isplatiti nagrade pobjednicima.
slip-skulls-one-winner = Računaš samo jednu nagradu. Svaki rep u najpraznijoj lubanji pripada jednom pobjedniku, a svaki pobjednik dobiva 2 repa.
slip-skulls-fullest = Repove iz najpunije lubanje daješ šamanu, ali njih dijele pobjednici.

slip-fish-half = Protivnik ili ima sedmicu ili je nema, ali ta dva slučaja nisu jednako vjerojatna. On drži samo 10 od 30 karata koje ne vidiš.
slip-fish-added = Zbrajaš vjerojatnosti pojedinih sedmica. Tako kombinaciju s nekoliko sedmica brojiš više puta. Pokušaj sa suprotnim pitanjem: kolika je vjerojatnost da protivnik nema nijednu?
slip-fish-one = To je vjerojatnost da protivnik ima jednu određenu sedmicu. Nedostaje ti više sedmica, a dobra je bilo koja od njih.
slip-fish-forty = U igri je 40 karata, ali 10 ih je u tvojoj ruci. Sedmice koje ti nedostaju nalaze se među ostalih 30 karata.
slip-fish-neither = To je vjerojatnost da protivnik nema nijednu od tih dviju sedmica. U pitanju se traže svi ostali slučajevi.
slip-fish-alike = Svakoj sedmici daješ istu vjerojatnost 20/30 da je negdje drugdje. No prva sedmica zauzima jedno mjesto. Za drugu ostaje samo 29 mjesta, a 19 ih je negdje drugdje.
