## The replay

fish-request = Igrač { $asker } traži od igrača { $asked } oznaku { $rank }.
fish-question = { $request } Što će se dogoditi?
fish-choice-handed-over = Dobiva karte i igra ponovno
fish-choice-lucky-draw = Izvlači traženu oznaku i igra ponovno
fish-choice-turn-passes = Izvlači drugu oznaku i na redu je protivnik
fish-choice-deck-empty = Nema se što izvući i igra završava
fish-rule-deal = Svaki igrač dobiva deset karata, a preostalih deset čini špil. Počinje igrač 1.
fish-rule-handed-over = Igrač { $asked } predaje { $cards ->
        [one] svoju jedinu kartu
        [2] obje svoje karte
        [few] sve { $cards } svoje karte
       *[other] svih { $cards } svojih karata
    } te oznake, a igrač { $asker } ostaje na redu.
fish-rule-lucky-draw = Igrač { $asked } je nema. Igrač { $asker } izvlači oznaku { $drawn }, baš onu koju je tražio, i ostaje na redu.
fish-rule-turn-passes = Igrač { $asked } je nema. Igrač { $asker } izvlači oznaku { $drawn }, koju nije tražio, pa je na redu igrač { $asked }.
fish-rule-deck-empty = Igrač { $asked } je nema, a špil je prazan pa igra završava.
fish-rule-poker = Igrač { $player } ima sve četiri karte oznake { $rank } i odlaže poker.
fish-rule-unheld = Igrač { $asker } nije imao oznaku { $rank }. Zadatak takvo pitanje zabranjuje, ali u njegovim se primjerima ono igra.
fish-rule-hand-empty = Igrač { $player } više nema karata pa igra završava.

## Finding a mistake

fish-right = Izlaz je točan.
fish-wrong-known = Izlaz još nije točan. { $mistakes ->
        [one] Upravo takav izlaz daje jedna česta pogreška.
        [few] Upravo takav izlaz daju { $mistakes } česte pogreške.
       *[other] Upravo takav izlaz daje { $mistakes } čestih pogrešaka.
    }
fish-wrong-and-prompts = Izlaz još nije točan. Ima viška teksta, a i brojevi odgovaraju čestoj pogrešci.
fish-wrong-unknown = Izlaz još nije točan i ne daje ga nijedna česta pogreška. Ispiši karte nakon svakog poteza i usporedi ih s prikazom igre.
fish-wrong-text = U izlazu osim brojeva ima i teksta, a ne završava točnim brojevima. Ispiši samo četiri broja pa provjeri ponovno.
fish-wrong-empty = Izlaz je prazan. U prvi redak ispiši jedan broj, a u drugi tri.
fish-wrong-count = Očekuju se četiri broja, jedan u prvom retku i tri u drugom, a ima ih { $numbers }.
fish-astray-move = Po zlu kreće u { $move }. potezu. { $why }
fish-astray-deal = Po zlu kreće u dijeljenju. { $why }

fish-whole-first-turn = Brojenje svih početnih poteza
fish-whole-first-turn-why = Igrač 1 ovdje dobiva još karata, ali prvi redak broji samo prvi potez. Riječ „krug” zavara mnoge. Spremi broj nakon 1. poteza i više ga ne mijenjaj.
fish-lucky-draw-loses-turn = Gubitak reda nakon sretnog izvlačenja
fish-lucky-draw-loses-turn-why = Igrač { $asker } traži oznaku { $rank } i baš nju izvlači pa igra ponovno. Prije promjene igrača usporedi izvučenu kartu s traženom oznakom.
fish-next-player = Red prelazi na sljedećeg igrača
fish-next-player-why = Nakon igrača { $asker } na redu je igrač { $asked }, koji je bio upitan. Ne igra se ukrug kao u većini igara.
fish-one-card-only = Predaja samo jedne karte
fish-one-card-only-why = Igrač { $asked } ima { $cards } karte oznake { $rank } i predaje ih sve. Ako brišeš karte iz liste dok njome prolaziš, možda neke preskačeš.
fish-missed-drawn-poker = Previđen poker nakon izvlačenja
fish-missed-drawn-poker-why = Igrač { $asker } izvlači četvrtu kartu oznake { $drawn }. Traži poker i nakon izvlačenja, u izvučenoj oznaci i prije promjene igrača.
fish-missed-dealt-poker = Previđen poker u dijeljenju
fish-missed-dealt-poker-why = Jedan igrač dobiva četiri karte iste oznake, a mi takav poker brojimo odmah. Potraži pokere i jednom prije prvog poteza.
fish-refused-unheld-ask = Odbijanje pitanja za oznaku koju igrač nema
fish-refused-unheld-ask-why = Igrač { $asker } traži oznaku { $rank } iako je nema. Imaš pravo da zadatak to zabranjuje, ali njegovi primjeri to čine pa odigraj potez kao i svaki drugi.
fish-reversed-deck = Čitanje špila unatrag
fish-reversed-deck-why = Igrač { $asker } treba izvući oznaku { $drawn }. Prvi broj četvrtog retka gornja je karta pa vuci s početka liste.
fish-giver-keeps-cards = Karte ostaju onome tko ih daje
fish-giver-keeps-cards-why = Igrač { $asked } predaje oznaku { $rank } pa je nakon toga više nema. Kad njegov broj dodaš protivniku, postavi ga na 0.
fish-poker-counted-twice = Dvaput brojen poker
fish-poker-counted-twice-why = Ovdje nastaje poker. Kad ga ubrojiš, makni njegove četiri karte iz ruke, inače će ga kasnija provjera ubrojiti ponovno.
fish-printed-prompts = Ispis poruka ili natpisa
fish-printed-prompts-why = Izlaz provjerava program koji očekuje četiri broja i ništa više. Ukloni poruke poput „Upiši karte:”, natpise, zareze i zagrade. U Pythonu pozovi input() s praznim zagradama.
fish-drawn-card-counted = Izvučena karta brojena kao dobivena
fish-drawn-card-counted-why = Prvo pitanje ne uspijeva i igrač 1 izvlači kartu. Mi ispisujemo 0 jer karta ne dolazi od igrača. Zadatak se može čitati i na tvoj način pa pitaj učitelja na što se misli.

## The judge

fish-test-sample = Službeni primjer { $number }
fish-test-dealt-poker = Igra s pokerom u dijeljenju
fish-test-unheld-ask = Igra s pitanjem za oznaku koju igrač nema
fish-test-generated = Generirana igra
fish-time-limit = Program nije završio na vrijeme. Potraži beskonačnu petlju ili čitanje nakon zadnjeg poteza.
fish-crashed = Program je završio pogreškom.
fish-flooded = Program je ispisao više od { $limit } bajtova. Treba ispisati samo četiri broja.
