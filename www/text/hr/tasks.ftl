## The contests’ tasks in our own words. Each line of a message is a paragraph.

task = Cijeli zadatak
task-part-input = Ulaz
task-part-output = Izlaz
task-part-limits = Ograničenja
task-part-points = Bodovi

task-casino =
    Napiši program koji protiv kasina igra tri igre pogađanja. Taj program zovemo robot. Robot s ulaza čita retke kasina i ispisuje svoje retke. Kasino mu nikad ne otkriva što je izvučeno.
    Kasino najprije šalje tri retka: slovo igre (A, B ili C), brojeve te igre i broj rundi T. Zatim slijedi T rundi. Svaki redak izlaza odmah pošalji (flush), inače će ga kasino uzalud čekati.
    Robot za cijelu igru ima 2 sekunde. Svaka igra ima tri razine, a robot prolazi razinu ako dovoljno često pogađa točno. Na natjecanju nije rečeno koliko često ni koliki je T. Kocka igra 2000 rundi, a provjerava i jesu li odgovori bili dobri.
    Zadatak nosi 16 bodova: 9 za robota i 7 za opis rješenja koji objašnjava kako robot radi. Vrijedi samo posljednji program koji predaš pa on mora igrati sve tri igre.

task-dice = U svakoj rundi kasino potajno baca četiri simetrične kocke s brojevima od 1 do n. Pogodi njihov zbroj.
    .title = Igra A: kocke
    .input = Slovo A, redak s brojem n i redak s brojem T. Kasino više ništa ne šalje.
    .output = Za svaku rundu jedan redak sa zbrojem koji biraš.
    .limits = Na 1. razini n je 6. Na 2. i 3. razini n je od 6 do 10. Na 2. razini traži se manje pogodaka nego na 3. razini.
    .points = Svaka razina nosi 1 bod. Opis rješenja donosi još 2 boda ako u njemu objasniš svoju strategiju i izračunaš točnu vjerojatnost pogotka za n = 6.
    .sample = Primjer s natjecanja pokazuje samo oblik redaka. Odgovori su u njemu namjerno loši.

task-doors = U svakoj je rundi nagrada iza jednih od n vrata. Ti pokazuješ na jedna vrata. Kasino otvara k od ostalih vrata, ali nikad vrata s nagradom. Zatim pogađaš gdje je nagrada.
    .title = Igra B: vrata
    .input = Slovo B, redak s brojevima n i k te redak s brojem T. U svakoj rundi, nakon što pokažeš na vrata, stiže redak s k brojeva. To su brojevi otvorenih vrata.
    .output = Za svaku rundu dva retka: najprije vrata na koja pokazuješ, a poslije vrata koja su tvoj odgovor. Vrata su označena brojevima od 1 do n.
    .limits = Na 1. razini n je 3, a k je 1. Na 2. razini n je od 3 do 8, a k je 1. Na 3. razini n je od 3 do 10, a k od 1 do n − 2.
    .points = Svaka razina nosi 1 bod. Opis rješenja donosi još 2 boda ako u njemu objasniš svoju strategiju i izračunaš točnu vjerojatnost pogotka za n = 5 i k = 2.
    .sample = Primjer s natjecanja pokazuje samo oblik redaka. Odgovor je u njemu namjerno loš.

task-coins = U svakoj rundi kasino potajno baca n simetričnih novčića, s brojem c1 na jednoj i c2 na drugoj strani, i zbraja brojeve koji padnu. Kaže ti ostatak tog zbroja pri dijeljenju brojem m1. Pogodi ostatak zbroja pri dijeljenju brojem m2.
    .title = Igra C: novčići
    .input = Slovo C, redak s brojevima n, c1, c2, m1 i m2 te redak s brojem T. Svaka runda počinje retkom u kojem kasino šalje ostatak.
    .output = Za svaku rundu jedan redak s ostatkom koji biraš.
    .limits = Brojevi c1, c2, m1 i m2 su od 1 do 10. Na 1. razini n je 1. Na 2. razini n je 5 i dovoljno je manje pogodaka. Na 3. razini n je od 1 do 10.
    .points = Svaka razina nosi 1 bod. Opis rješenja donosi još 2 boda ako u njemu objasniš svoju strategiju, a dodatni bod ako izračunaš točnu vjerojatnost pogotka za brojeve 7 1 2 3 4.
    .sample = Ovo je primjer s natjecanja, s dvjema rundama.

task-skulls =
    Šaman postavlja tri lubanje. Svaki od H igrača ubacuje jedan mamutov rep u nasumce odabranu lubanju. Ako je u dvjema lubanjama jednako mnogo repova, svatko uzima svoj rep natrag i igra počinje ispočetka.
    Inače pobjeđuju igrači koji su odabrali lubanju s najmanje repova. Šaman svakome od njih isplaćuje 2 repa, a oni još dijele repove iz najpunije lubanje. Repove iz ostalih dviju lubanja šaman zadržava.
    Za koje se brojeve igrača H ova igra šamanu u prosjeku isplati?
    .title = Šamanove lubanje
    .input = Ulaza nema. Ovaj zadatak rješavaš na papiru.
    .output = Predaj svoj odgovor i obrazloži zašto je točan.
    .limits = H može biti bilo koji prirodni broj pa nije dovoljno isprobati nekoliko vrijednosti.
    .points = Ne znamo koliko je bodova ovaj zadatak nosio na natjecanju.

task-go-fish =
    Tri igrača igraju s 40 karata: po četiri karte sa svakim brojem od 1 do 10. Broj na karti zove se oznaka. Svaki igrač dobiva deset karata, a preostalih deset čini špil. Počinje igrač 1.
    Igrač na potezu traži od drugog igrača karte jedne oznake. Ako ih drugi igrač ima, predaje ih sve, a prvi igra ponovno. Ako ih nema, prvi igrač izvlači gornju kartu iz špila. Ima li ta karta oznaku koju je tražio, igra ponovno. Inače je na potezu igrač od kojega je tražio karte.
    Igrač koji ima sve četiri karte iste oznake odmah ih odlaže sa strane. To je poker. Tvoj program dobiva karte i poteze te mora pratiti igru.
    .title = Go Fish
    .input = Četiri retka s po deset oznaka: karte igrača 1, 2 i 3 te špil, od gornje karte. Slijedi redak s brojem poteza N. Zatim slijedi N redaka, a u svakome su igrač od kojega se traže karte i oznaka.
    .output = U prvom je retku broj karata koje igrač 1 dobiva od drugog igrača u prvom potezu igre. U drugom su retku tri broja: koliko pokera imaju igrači 1, 2 i 3 nakon svih poteza.
    .limits = N je od 1 do 15. U testovima nijedan igrač ne ostaje bez karata i uvijek postoji karta za izvlačenje.
    .points = Ne znamo koliko je bodova ovaj zadatak nosio na natjecanju. Kocka daje 1 bod programu koji prođe sve njezine testove.
    .sample = Ovo je jedan od primjera s natjecanja.
