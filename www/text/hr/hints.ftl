## Tips, opened one at a time

hint-dice-1 = Prošle runde ne utječu na kocke, a kasino ti o bacanju ništa ne otkriva. Zato je odgovor koji je najbolji u jednoj rundi najbolji u svakoj rundi.
hint-dice-2 = Pokušaj najprije s dvije obične kocke. Upiši svih 36 mogućih ishoda u tablicu. Koji je zbroj najčešći? Gdje se nalazi između najmanjeg i najvećeg zbroja?
hint-dice-3 = Za četiri kocke neka broji računalo. Napiši četiri petlje od 1 do n, jednu unutar druge, i prebroji koliko se puta pojavljuje koji zbroj. Ispiši najčešći zbroj za n = 6, 7 i 8. Vidiš li pravilo?
hint-dice-4 = Zbrojevi idu od 4 do 4n, a najviše ishoda ima zbroj u sredini. Ispiši ga jednom u svakoj rundi, uvijek u zasebnom retku. { casino-how-to-flush }

hint-doors-1 = Kolika je vjerojatnost da je tvoj prvi izbor točan dok su sva vrata zatvorena? Voditelj uvijek može otvoriti prazna vrata. Mijenja li se ta vjerojatnost kad ih otvori?
hint-doors-2 = Zamisli 100 vrata. Pokažeš na jedna, a voditelj otvori 98 praznih vrata. Osim tvojih, zatvorena su još samo jedna vrata. Zašto nije otvorio baš njih?
hint-doors-3 = Vjerojatnost da su tvoja vrata prava ostaje 1/n. Inače je nagrada iza nekih od ostalih zatvorenih vrata, a njih je samo n − k − 1. Gdje je nagrada vjerojatnija: iza tvojih vrata ili iza jednih od tih vrata?
hint-doors-4 = U svakoj rundi ispiši 1 i učitaj k otvorenih vrata. Zatim ispiši najmanji broj zatvorenih vrata osim vrata 1. Svaki odgovor pošalji odmah, inače će program i kasino zauvijek čekati jedan drugoga. { casino-how-to-flush }

hint-coins-1 = Trag isključuje neke zbrojeve. Uzmi dva novčića s brojevima 3 i 1 i ispiši sva četiri moguća ishoda. Što ti o zbroju govori ostatak pri dijeljenju s 4?
hint-coins-2 = Zbroj ovisi samo o tome koliko novčića pokazuje c1. Ako je takvih novčića h, zbroj je h·c1 + (n − h)·c2. Ali pazi: neke su vrijednosti h mnogo češće od drugih.
hint-coins-3 = Broj ishoda za svaki h nalazi se u n-tom retku Pascalova trokuta (gornji redak, s jednom jedinicom, ima broj 0). Možeš i jednostavno proći sve ishode: za 10 novčića ima ih samo 1024.
hint-coins-4 = Prije prve runde prebroji ishode u tablici. Redak je ostatak pri dijeljenju zbroja s m1, a stupac ostatak pri dijeljenju zbroja s m2. U svakoj rundi učitaj trag i pronađi najveći broj u njegovu retku. Ispiši broj njegova stupca.

hint-go-fish-1 = Odigraj drugi primjer pravim kartama ili na papiru. Što trebaš pamtiti između dva poteza?
hint-go-fish-2 = Redoslijed igračevih karata nikad nije važan. U tablici pamti koliko karata s kojom oznakom ima svaki igrač. Pamti i tko je na potezu te koliko je karata izvučeno iz špila.
hint-go-fish-3 = Potez može završiti na tri načina: igrač dobije karte, izvuče traženu kartu ili izvuče neku drugu kartu. Igrač se mijenja samo u trećem slučaju. Tada je na potezu onaj od koga su karte zatražene.
hint-go-fish-4 = Napiši jednu funkciju koja igraču daje karte i odlaže poker. Upotrijebi je pri dijeljenju, predaji i izvlačenju karata. Za prvi redak izlaza broji samo prvi potez.

## The write-up

write-up-dice-strategy = Kocke: napiši koji zbroj biraš za bilo koji n i zašto nijedan drugi zbroj nije bolji.
write-up-dice-chance = Kocke: izračunaj vjerojatnost pogotka za n = 6. Pokaži kako se broje povoljni ishodi i svi ishodi. Zajedno sa strategijom to donosi 2 boda.
write-up-doors-strategy = Vrata: napiši što činiš kad voditelj otvori vrata i zašto je to najbolje za bilo koje n i k.
write-up-doors-chance = Vrata: izračunaj korak po korak vjerojatnost pogotka za n = 5 i k = 2. Zajedno sa strategijom to donosi 2 boda.
write-up-coins-strategy = Novčići: napiši kako prema tragu biraš odgovor i zašto je taj odgovor najbolji. To donosi 2 boda.
write-up-coins-chance = Novčići: izračunaj vjerojatnost pogotka za parametre 7 1 2 3 4 i pokaži svoju tablicu. To donosi 1 dodatni bod.
write-up-exact = Svaku vjerojatnost izračunaj točno jer simulacija daje samo procjenu. Sam rezultat nije dovoljan: pokaži postupak ili program.
write-up-program = Stavi sve u jednu datoteku, zajedno sa svakim programom upotrijebljenim za brojenje. Računa se samo posljednji predani robot pa on mora igrati sve tri igre.

## The comments in www/programs, line for line. The files there have the English ones.

code-robot =
    Ovaj robot zna komunicirati s kasinom, ali loše pogađa.
    Poboljšaj tri funkcije čije ime počinje s guess.
code-test-python =
    Testiraj ga u Radionici gumbom „Testiraj moj program“.
    Ili u terminalu (u Windowsima piši py umjesto python3):
    { $judge } python3 { $name }.py
code-test-cpp =
    Testiraj ga u Radionici gumbom „Testiraj moj program“.
    Ili upiši u terminalu:
    g++ -O2 -o { $name } { $name }.cpp
    { $judge } ./{ $name }
code-guess-sum =
    Igra A: bacaju se četiri kocke s brojevima od 1 do n.
    Vrati zbroj koji pogađaš.
code-guess-door =
    Igra B: vrata imaju brojeve od 1 do n. Tvoj prvi izbor
    je `picked`, a voditelj je otvorio vrata iz liste
    `opened`. Vrati vrata koja sada biraš.
code-guess-remainder =
    Igra C: svaki od n novčića pokazuje c1 ili c2. Ostatak
    pri dijeljenju njihova zbroja s m1 je `hint`. Pogodi
    i vrati ostatak pri dijeljenju zbroja s m2.
code-flush = flush=True odmah šalje redak kasinu.
code-endl = endl završava redak i odmah ga šalje kasinu.
code-fish-starter =
    Ovaj program učitava igru Go Fish i ispisuje odgovor,
    ali još ne odigrava poteze.
code-hands = hands[1], hands[2] i hands[3] karte su igrača.
code-deck = deck[0] je gornja karta špila.
code-received = Koliko karata igrač 1 dobije u prvom potezu.
code-fours = Koliko pokera ima svaki igrač.
code-your-part =
    Ovdje odigraj potez: igrač `turn` traži od
    igrača `asked` karte s oznakom `rank`.
code-casino =
    Ovaj program igra sve tri igre jer se računa samo
    posljednji predani program.
code-letter = U prvom je retku slovo igre.
code-dice = Igra A: srednji zbroj četiriju kocaka ima najviše ishoda.
code-doors =
    Igra B: pokaži na vrata 1, a zatim odaberi bilo koja
    druga vrata koja su još zatvorena.
code-coins =
    Igra C: prebroji ishode za svaki trag i svaki odgovor.
    Nakon traga odaberi odgovor s najviše ishoda.
code-comb =
    comb(n, heads) je broj ishoda u kojima točno `heads`
    novčića pokazuje c1.
code-ways =
    Broj ishoda u kojima točno `heads` novčića pokazuje
    c1. To je broj iz n-tog retka Pascalova trokuta.
code-fish =
    Go Fish: dovoljno je pamtiti koliko karata s kojom
    oznakom ima svaki igrač.
code-take =
    Igrač svaku kartu dobiva preko ove funkcije pa ona
    pronalazi svaki poker.
