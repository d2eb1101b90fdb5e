## Hints, opened one at a time

hint-dice-1 = Kocke ne pamte prošle runde, a kasino ti ništa ne otkriva. Ako je neka prognoza najbolja jednom, najbolja je svaki put.
hint-dice-2 = Pokušaj najprije s dvije obične kocke. Upiši svih 36 bacanja u tablicu. Koji je zbroj najčešći i gdje leži između najmanjeg i najvećeg?
hint-dice-3 = Za četiri kocke neka broji računalo: četiri ugniježđene petlje od 1 do n i brojač za svaki zbroj. Ispiši pobjednika za n = 6, 7 i 8. Vidiš li pravilo?
hint-dice-4 = Zbrojevi idu od 4 do 4n, a najviše bacanja ima onaj u sredini. Ispiši ga jednom u svakoj rundi, uvijek u novom retku, i isprazni izlaz (flush).

hint-doors-1 = Kolika je vjerojatnost da je tvoj prvi izbor točan dok još ništa nije otvoreno? Može li voditelj to promijeniti ako uvijek može naći prazna vrata?
hint-doors-2 = Zamisli 100 vrata. Pokažeš na jedna, a voditelj otvori 98 praznih. Zašto je zatvorenima ostavio baš ona preostala?
hint-doors-3 = Tvojim vratima ostaje 1/n. Sav ostatak vjerojatnosti dijele ostala zatvorena vrata, a njih je samo n − k − 1. Što vrijedi više, tvoja vrata ili jedna od njih?
hint-doors-4 = U svakoj rundi ispiši 1 i isprazni izlaz (flush), učitaj k otvorenih vrata pa ispiši prva vrata od 2 nadalje koja nisu među njima. Opet isprazni izlaz, inače ćete se ti i kasino čekati zauvijek.

hint-coins-1 = Trag isključuje neke zbrojeve. Uzmi dva novčića s brojevima 3 i 1 i ispiši sva četiri bacanja. Što ti o zbroju govori ostatak pri dijeljenju s 4?
hint-coins-2 = Zbroj ovisi samo o tome koliko novčića pokazuje c1. Ako ih je h, zbroj je h·c1 + (n − h)·c2. Ali pazi: neki su h mnogo češći od drugih.
hint-coins-3 = Koliko bacanja ima pojedini h, govori n-ti redak Pascalova trokuta. S najviše 10 novčića možeš i jednostavno proći sva bacanja, kojih je najviše 1024.
hint-coins-4 = Prije prve runde prebroji bacanja u tablici: redak je zbroj mod m1, a stupac zbroj mod m2. U svakoj rundi učitaj trag i ispiši stupac s najvećim brojem u njegovu retku.

hint-go-fish-1 = Odigraj drugi primjer pravim kartama ili na papiru. Što trebaš pamtiti između dva poteza?
hint-go-fish-2 = Redoslijed karata u ruci nikad nije važan. Pamti tablicu koliko karata koje oznake ima svaki igrač, tko je na redu i koliko je karata izvučeno iz špila.
hint-go-fish-3 = Potez može završiti na tri načina: karte se predaju, izvuče se prava karta ili se izvuče neka druga. Samo posljednji mijenja igrača, a na red dolazi onaj koji je bio upitan.
hint-go-fish-4 = Napiši jednu funkciju koja igraču daje karte i odlaže poker. Koristi je za dijeljenje, predaju i izvlačenje. Za prvi redak izlaza zapamti samo prvi potez.

## The write-up

write-up-dice-strategy = Kocke: koji zbroj prognoziraš za bilo koji n i zašto nijedan drugi nije bolji.
write-up-dice-chance = Kocke: vjerojatnost pogotka za n = 6, uz postupak brojenja povoljnih i svih bacanja. Sa strategijom 2 boda.
write-up-doors-strategy = Vrata: što činiš kad voditelj otvori svoja vrata i zašto je to najbolje za bilo koje n i k.
write-up-doors-chance = Vrata: vjerojatnost pogotka za n = 5 i k = 2, korak po korak. Sa strategijom 2 boda.
write-up-coins-strategy = Novčići: kako od traga dolaziš do prognoze i zašto je ona najbolja. 2 boda.
write-up-coins-chance = Novčići: vjerojatnost pogotka za 7 1 2 3 4, uz tablicu iz koje slijedi. 1 dodatni bod.
write-up-exact = Svaku vjerojatnost izvedi točno. Sam rezultat ne donosi bodove, a simulacija je samo procjena.
write-up-program = Stavi sve u jednu datoteku, zajedno sa svakim programom upotrijebljenim za brojenje. Robot kojeg predaš posljednjeg mora igrati sve tri igre.
