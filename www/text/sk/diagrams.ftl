## Dice

diagram-grid = Každé políčko je jeden možný výsledok. Prvá kocka určuje riadok a druhá kocka stĺpec.
diagram-grid-marked = Každé políčko je jeden možný výsledok hodu dvoma kockami. Súčet { $sum } je { $cells ->
        [one] v označenom políčku
       *[other] v { $cells } označených políčkach
    }.
diagram-dice = Výsledky { $dice } kociek podľa súčtu
diagram-window = Pre súčet { $sum } pokrýva rámček súčty od { $from } do { $to }. Počet ich výsledkov je spolu { $count }.
diagram-window-open = Ak má s ďalšou kockou vyjsť súčet { $sum }, rámček pokrýva súčty od { $from } do { $to }.
diagram-slide = Posuň rámček na iný súčet
diagram-sums = Každý stĺpec je pravdepodobnosť jedného súčtu. Najpravdepodobnejšie súčty majú najsýtejšiu farbu.

## Chances as parts of a strip

diagram-area = { $name }: { $parts ->
        [one] { $each }
       *[other] { $parts } × { $each }
    }
diagram-doors-before = Kde môže byť výhra na začiatku
diagram-doors-after = Keď moderátor otvorí { $k ->
        [1] jedny prázdne dvere
        [2] dvoje prázdnych dverí
        [3] troje prázdnych dverí
        [4] štvoro prázdnych dverí
       *[other] { $k } prázdnych dverí
    }
diagram-your-door = Tvoje dvere
diagram-other-doors = Ostatné dvere
diagram-closed-doors = Ostatné zatvorené dvere
diagram-void-doors = Dvere, ktoré moderátor otvorí
diagram-hands = Koľko sedmičiek môže mať súper

## Coins

diagram-pascal-row = Každý súčet a pod ním počet jeho výsledkov
diagram-pascal = Každé číslo padne do políčka podľa toho, akú nápovedu a odpoveď dáva jeho súčet.
diagram-pascal-best = Každé číslo padne do políčka podľa toho, akú nápovedu a odpoveď dáva jeho súčet. V každom riadku je označený najlepší tip.
diagram-pascal-bars = Stĺpce tvoria riadok Pascalovho trojuholníka. Sú zoradené podľa počtu mincí, na ktorých padne { $c2 }. Sýtu farbu majú stĺpce, v ktorých najlepší tip vyjde.

## Skulls

diagram-piles = Počty chvostov v troch lebkách sú A = { $a }, B = { $b } a C = { $c }.
diagram-piles-marked = Počty chvostov v lebkách sú A = { $a }, B = { $b } a C = { $c }. Na výhru 2 pre každého víťaza sa minú dve rovnaké časti a označená časť zostane.
