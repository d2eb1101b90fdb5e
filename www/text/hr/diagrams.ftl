## Dice

diagram-grid = Svako je polje jedan ishod. Redak pokazuje broj na prvoj kocki, a stupac broj na drugoj.
diagram-grid-marked = Svako je polje jedan ishod bacanja dviju kocaka. { $cells ->
        [1] Označeno je jedino polje sa zbrojem { $sum }.
       *[other] Označena su polja sa zbrojem { $sum }, a ima ih { $cells }.
    }
diagram-dice = Ishodi za { $dice } { $dice ->
        [one] kocku
        [few] kocke
       *[other] kocaka
    }, prema zbroju
diagram-window = Za zbroj { $sum } okvir obuhvaća zbrojeve od { $from } do { $to }. Njihovih ishoda ukupno ima { $count }.
diagram-window-open = Za zbroj { $sum } s jednom kockom više okvir obuhvaća zbrojeve od { $from } do { $to }.
diagram-slide = Pomakni okvir na drugi zbroj
diagram-sums = Svaki stupac pokazuje vjerojatnost jednog zbroja. Najvjerojatniji zbrojevi imaju najjaču boju.

## Chances as parts of a strip

diagram-area = { $name }: { $parts ->
        [1] { $each }
       *[other] { $parts } × { $each }
    }
diagram-doors-before = Gdje nagrada može biti na početku
diagram-doors-after = Nakon što voditelj otvori { $k ->
        [1] jedna prazna vrata
        [2] dvoja prazna vrata
        [3] troja prazna vrata
        [4] četvora prazna vrata
        [one] { $k } prazna vrata
        [few] { $k } prazna vrata
       *[other] { $k } praznih vrata
    }
diagram-your-door = Tvoja vrata
diagram-other-doors = Ostala vrata
diagram-closed-doors = Ostala zatvorena vrata
diagram-void-doors = Vrata koja voditelj otvara
diagram-hands = Koliko sedmica protivnik može imati

## Coins

diagram-pascal-row = Svaki zbroj, a ispod njega broj njegovih ishoda
diagram-pascal = Svaki broj pada u polje koje određuju trag i odgovor za njegov zbroj.
diagram-pascal-best = Svaki broj pada u polje koje određuju trag i odgovor za njegov zbroj. U svakom je retku označen najbolji odgovor.
diagram-pascal-bars = Stupci prikazuju redak Pascalova trokuta, prema tome koliko novčića pokazuje { $c2 }. Jače su obojeni stupci u kojima je najbolji odgovor točan.

## Skulls

diagram-piles = Brojevi repova u trima lubanjama su A = { $a }, B = { $b } i C = { $c }.
diagram-piles-marked = Brojevi repova u lubanjama su A = { $a }, B = { $b } i C = { $c }. Na nagrade od 2 repa po pobjedniku odlaze dva jednaka dijela, a označeni dio ostaje.
