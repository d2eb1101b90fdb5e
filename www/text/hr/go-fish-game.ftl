## The replay

fish-request = Igrač { $asker } traži od igrača { $asked } karte s oznakom { $rank }.
fish-question = { $request } Što će se dogoditi?
fish-choice-handed-over = Dobiva karte i igra ponovno
fish-choice-lucky-draw = Izvlači traženu kartu i igra ponovno
fish-choice-turn-passes = Izvlači kartu neke druge oznake i na potezu je protivnik
fish-choice-deck-empty = Špil je prazan pa igra završava
fish-rule-deal = Svaki igrač dobiva deset karata, a preostalih deset karata čini špil. Broj na karti njezina je oznaka. Počinje igrač 1.
fish-rule-handed-over = Igrač { $asked } predaje { $cards ->
        [one] svoju jedinu kartu
        [2] obje svoje karte
        [few] sve { $cards } svoje karte
       *[other] svih { $cards } svojih karata
    } s tom oznakom, a igrač { $asker } ostaje na potezu.
fish-rule-lucky-draw = Igrač { $asked } nema takvu kartu. Igrač { $asker } izvlači kartu s oznakom { $drawn }. Upravo je takvu tražio pa ostaje na potezu.
fish-rule-turn-passes = Igrač { $asked } nema takvu kartu. Igrač { $asker } izvlači kartu s oznakom { $drawn }. Takvu nije tražio pa je na potezu igrač { $asked }.
fish-rule-deck-empty = Igrač { $asked } nema takvu kartu, a špil je prazan pa igra završava.
fish-rule-poker = Igrač { $player } ima sve četiri karte s oznakom { $rank }. To je poker i igrač ga odlaže.
fish-rule-unheld = Igrač { $asker } sam nije imao nijednu kartu s oznakom { $rank }. Zadatak takav potez zabranjuje, ali u njegovim se primjerima to događa pa ga odigravamo.
fish-rule-hand-empty = Igrač { $player } više nema karata pa igra završava.

## Finding a mistake

fish-right = Izlaz je točan.
fish-wrong-known = Izlaz još nije točan. { $mistakes ->
        [one] Upravo takav izlaz daje jedna česta pogreška.
        [few] Upravo takav izlaz mogu dati { $mistakes } česte pogreške. Provjeri ih redom.
       *[other] Upravo takav izlaz može dati { $mistakes } čestih pogrešaka. Provjeri ih redom.
    }
fish-wrong-printing = Brojevi su točni, ali nisu ispisani u obliku koji natjecanje prihvaća.
fish-wrong-and-printing = Izlaz još nije točan. Ispisan je u pogrešnom obliku, a i brojevi upućuju na čestu pogrešku.
fish-wrong-unknown = Izlaz još nije točan i ne daje ga nijedna česta pogreška. Nakon svakog poteza ispiši karte igrača i usporedi ih s dijelom „Tijek igre“.
fish-wrong-text = U izlazu osim brojeva ima i drugog teksta, a izlaz ne završava točnim brojevima. Ispiši samo četiri broja pa provjeri ponovno.
fish-wrong-with-input = Ovaj izlaz počinje ulazom. Ako se ulaz kopirao zajedno s njim, ostavi samo ono što je ispisao tvoj program. Ako ulaz ispisuje tvoj program, ukloni taj ispis.
fish-wrong-empty = Izlaz je prazan. U prvi redak ispiši jedan broj, a u drugi redak tri broja.
fish-wrong-count = U izlazu trebaju biti četiri broja, a ima ih { $numbers }. U prvi redak ispiši jedan broj, u drugi redak tri broja i ukloni suvišne ispise.
fish-astray-move = Ta pogreška nastaje u { $move }. potezu. { $why }
fish-astray-deal = Ta pogreška nastaje pri dijeljenju karata. { $why }

fish-whole-first-turn = Brojenje karata i iz kasnijih poteza
fish-whole-first-turn-why = Igrač 1 ovdje dobiva još karata, ali u prvi redak izlaza ulazi samo prvi potez. Riječ „krug“ u zadatku znači jedan potez. Spremi broj karata nakon 1. poteza i više ga ne mijenjaj.
fish-lucky-draw-loses-turn = Gubitak poteza nakon izvlačenja tražene karte
fish-lucky-draw-loses-turn-why = Igrač { $asker } traži karte s oznakom { $rank } i baš takvu kartu izvlači pa igra ponovno. Prije promjene igrača usporedi izvučenu kartu s traženom oznakom.
fish-next-player = Potez prelazi na sljedećeg igrača
fish-next-player-why = Nakon igrača { $asker } na potezu je igrač { $asked } jer su od njega zatražene karte. Igrači se ne izmjenjuju redom 1, 2, 3.
fish-one-card-only = Predaja samo dijela karata
fish-one-card-only-why = Igrač { $asked } ima { $cards } karte s oznakom { $rank } i mora ih predati sve. Ako brišeš karte iz liste dok njome prolazi petlja, petlja preskače neke karte.
fish-missed-drawn-poker = Previđen poker nakon izvlačenja karte
fish-missed-drawn-poker-why = Igrač { $asker } izvlači četvrtu kartu s oznakom { $drawn }. Traži poker i nakon svakog izvlačenja. Provjeri oznaku izvučene karte, i to prije promjene igrača.
fish-missed-dealt-poker = Previđen poker u podijeljenim kartama
fish-missed-dealt-poker-why = Jedan igrač već na početku ima četiri karte s istom oznakom, a mi takav poker brojimo odmah. Potraži pokere i prije prvog poteza.
fish-refused-unheld-ask = Preskakanje poteza u kojem igrač traži kartu kakvu sam nema
fish-refused-unheld-ask-why = Igrač { $asker } traži karte s oznakom { $rank } iako sam nema takvu kartu. U pravu si: zadatak to zabranjuje. No u njegovim se primjerima to događa pa odigraj taj potez kao i svaki drugi.
fish-reversed-deck = Izvlačenje s pogrešnog kraja špila
fish-reversed-deck-why = Igrač { $asker } treba izvući kartu s oznakom { $drawn }. Prvi broj četvrtog retka gornja je karta pa izvlači s početka liste. U Pythonu upotrijebi pop(0), a ne pop().
fish-giver-keeps-cards = Predane karte ostaju igraču koji ih je dao
fish-giver-keeps-cards-why = Igrač { $asked } predaje karte s oznakom { $rank } pa nakon toga više nema nijednu takvu. Kad karte dodaš jednom igraču, drugome ih sve oduzmi.
fish-poker-counted-twice = Isti poker brojen više puta
fish-poker-counted-twice-why = Ovdje nastaje poker. Kad ga ubrojiš, oduzmi igraču te četiri karte. Inače će ga tvoj program kasnije ubrojiti ponovno.
fish-printed-prompts = Ispis još nečega osim brojeva
fish-printed-prompts-why = Izlaz provjerava program koji očekuje četiri broja i ništa više. Ukloni zareze, zagrade i tekst poput „Upiši karte:“. U Pythonu pozovi input() s praznim zagradama.
fish-printed-decimals = Ispis brojeva s decimalnom točkom
fish-printed-decimals-why = Natjecanje očekuje cijele brojeve, primjerice 1, a ne 1.0. U Pythonu dijeljenje znakom / uvijek daje decimalni broj pa dijeli znakom //.
fish-drawn-card-counted = Izvučena karta brojena kao dobivena
fish-drawn-card-counted-why = U prvom potezu igrač 1 od protivnika ne dobiva ništa i izvlači kartu iz špila. Mi ispisujemo 0 jer ta karta ne dolazi od igrača. Zadatak se može shvatiti i na tvoj način pa pitaj učitelja na što se misli.

## The judge

fish-test-sample = Službeni primjer { $number }
fish-test-dealt-poker = Igra u kojoj igrač već na početku ima poker
fish-test-unheld-ask = Igra u kojoj igrač traži kartu kakvu sam nema
fish-test-generated = Nasumična igra
fish-time-limit = Program je dobio cijeli ulaz, ali nije završio na vrijeme. Potraži beskonačnu petlju.
fish-crashed = Program je završio pogreškom.
fish-flooded = Program je ispisao više od { $limit } bajtova, a treba ispisati samo četiri broja. Potraži ispis u beskonačnoj petlji.
