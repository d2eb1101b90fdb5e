## A robot’s mistakes: a title with no full stop, and one sentence.

mistake-fixed-sum = Isti zbroj za sve kocke
    .why = Odgovor je isti za svaki n, ali kocke s više strana daju veće zbrojeve pa najbolji odgovor mora rasti zajedno s n.
mistake-off-by-one = Sredina pomaknuta za jedan
    .why = Odgovor je odmah do najboljeg zbroja, koji se nalazi točno na sredini između najmanjeg zbroja 4 i najvećeg zbroja 4 × n.
mistake-opened-door = Biranje otvorenih vrata
    .why = Program ponekad bira vrata koja je voditelj upravo otvorio, a iza takvih vrata nikad nema nagrade.
mistake-always-stays = Stalno ostajanje pri prvom izboru
    .why = Program uvijek ostaje pri prvom izboru, ali svaka druga zatvorena vrata imaju veću vjerojatnost.
mistake-fifty-fifty = Biranje bilo kojih zatvorenih vrata
    .why = Program ponekad ostaje pri prvom izboru, kao da su sva zatvorena vrata jednako dobra, ali svaka druga zatvorena vrata imaju veću vjerojatnost.
mistake-echoes-hint = Ponavljanje traga
    .why = Odgovor samo ponavlja trag, ali trag je ostatak pri dijeljenju s m1, a traži se ostatak pri dijeljenju s m2.
mistake-ignores-hint = Zanemarivanje traga
    .why = Odgovor je isti nakon svakog traga, ali trag isključuje neke zbrojeve pa najbolji odgovor treba tražiti za svaki trag posebno.
mistake-swapped-moduli = Zamjena m1 i m2
    .why = Ovi bi odgovori bili najbolji kad bi m1 i m2 zamijenili mjesta, zato provjeri upotrebljavaš li m1 za trag, a m2 za odgovor.
mistake-unweighted-sums = Brojenje svakog zbroja samo jednom
    .why = Program odgovara kao da su svi mogući zbrojevi jednako vjerojatni, ali zbroj blizu sredine novčići mogu dati na mnogo više načina nego najmanji ili najveći zbroj.
mistake-unknown = Nepoznata pogreška
    .why = Odgovori se ne podudaraju ni s jednom pogreškom koju Kocka poznaje, zato pogledaj prvo mjesto na kojem su pogrešni.

mistake-story = U tome pomaže priča „{ $story }“, korak { $step }: „{ $title }“.
