dice-title = Kocke
dice-teaser = Koji se zbroj isplati odabrati?
dice-parameter-n = Broj strana (n)
dice-parameter-dice = Broj kocaka
dice-parameter-from = Zbrojevi od
dice-parameter-to = Zbrojevi do
dice-rules = Netko potajno baca { $dice ->
        [1] simetričnu kocku
        [one] { $dice } simetričnu kocku, svaku
        [few] { $dice } simetrične kocke, svaku
       *[other] { $dice } simetričnih kocaka, svaku
    } s brojevima od 1 do { $n }. Ti pogađaš zbroj i pobjeđuješ samo ako ga točno pogodiš.
error-too-many-sums = Broj strana puta broj kocaka smije biti najviše { $limit }, a ovdje je { $found }. Smanji jedan od tih dvaju brojeva.
error-empty-range = U rasponu od { $from } do { $to } nema nijednog zbroja. Manji broj stavi na prvo mjesto.
note-dice-past-contest = Na natjecanju se uvijek bacaju 4 kocke, koje imaju od 6 do 10 strana.

dice-ask = Bacamo { $dice ->
        [1] simetričnu kocku
        [one] { $dice } simetričnu kocku
        [few] { $dice } simetrične kocke
       *[other] { $dice } simetričnih kocaka
    } s brojevima od 1 do { $n }. { $question }
dice-ask-best = Koji je zbroj najbolje odabrati?
dice-ask-sum = Kolika je vjerojatnost da zbroj bude { $sum }?
dice-ask-range = Kolika je vjerojatnost da zbroj bude od { $from } do { $to }?
dice-ask-chance = Biraš najvjerojatniji zbroj. Kolika je vjerojatnost da ga pogodiš?

dice-answer = Odaberi { $sum }.
dice-answer-two = Odaberi { $first } ili { $second }. Oba su zbroja jednako vjerojatna.
dice-answer-any = Odaberi bilo koji broj od 1 do { $n }. Svi su jednako vjerojatni.
dice-figure-chance = Vjerojatnost zbroja { $guess }
dice-figure-range = Vjerojatnost zbroja od { $from } do { $to }
dice-sum = zbroj { $sum }
dice-chart = Vjerojatnost svakog zbroja
dice-axis = { $step ->
        [1] Zbroj
       *[other] Zbroj (nacrtan s korakom { $step })
    }
dice-table = Ishodi prema zbroju (ukupno { $total })
dice-cases = Ishodi sa zbrojem { $sum }
dice-case = { $faces }, bilo kojim redom
dice-scene = Pali su brojevi { $faces }{ $hidden ->
        [0] {""}
        [one] {" "}i još { $hidden } broj
        [few] {" "}i još { $hidden } broja
       *[other] {" "}i još { $hidden } brojeva
    }. Zbroj je { $sum }.

dice-why-one = Na jednoj simetričnoj kocki svaki broj od 1 do { $n } pada jednako često pa svaki odgovor ima istu vjerojatnost.
dice-why-one-side = Na kocki s jednom stranom uvijek pada 1 pa je zbroj uvijek { $sum }. Njegova je vjerojatnost:
dice-why-throws = Ishod je jedan mogući rezultat bacanja. Zamisli da je svaka kocka druge boje. Tada su 1, 2 i 2, 1 različiti ishodi i svi su ishodi jednako vjerojatni. Svaka kocka množi broj ishoda brojem { $n }:
dice-why-two = Počni s dvjema kockama. Ishodi s istim zbrojem leže na jednoj dijagonali tablice. Zato zbroj 2 ima 1 ishod, a svaki sljedeći zbroj jedan više, sve do zbroja { $top }, koji ih ima { $n }. Zatim svaki sljedeći zbroj ima jedan ishod manje, sve do zbroja { $highest }, koji ima 1 ishod.
dice-why-further = Dodaj { $dice }. kocku. Na njoj pada broj od 1 do { $n } pa za zbroj S prethodne kocke moraju dati neki od zbrojeva od S − { $n } do S − 1. Stavi okvir na te zbrojeve i zbroji njihove ishode.
dice-why-counts = { $rule } Za zbrojeve od { $lowest } do { $highest } tako dobiješ { $counts }.
dice-why-middle = Zašto je sredina najviša za bilo koje kocke? Za dvije kocke brojevi ishoda rastu do sredine, a zatim jednako tako padaju. Kad se okvir pomakne za jedno mjesto udesno, jedan stupac dobije, a jedan izgubi. Dok okvir ne stigne do sredine, stupac koji dobiva bliži je vrhu pa broj ishoda u okviru raste. Nakon toga pada. Zato svaka nova kocka opet daje simetričan brijeg s vrhom u sredini.
dice-why-mirror = Ako kocke imaju po n strana, najmanji je zbroj { $dice }, a najveći { $dice } × n. Kad svaki broj x zamijeniš brojem n + 1 − x, mali i veliki zbrojevi zamijene mjesta pa je sredina jednako udaljena od najmanjeg i najvećeg zbroja. Ovdje je n = { $n }:
dice-why-tie = Ovdje je sredina između zbrojeva { $first } i { $second }. Grafikon je simetričan pa su oba zbroja jednako vjerojatna i dovoljno je računati jedan od njih.
dice-why-count = Da bi zbroj bio { $sum }, ostale kocke moraju dati zbroj od { $from } do { $to }. Zbroji njihove ishode sa svakim od tih zbrojeva:
dice-why-count-many = Da bi zbroj bio { $sum }, ostale kocke moraju dati zbroj od { $from } do { $to }. Njihove ćeš ishode vidjeti ako broj kocaka postaviš na { $others } i odabereš zbrojeve od { $from } do { $to }. Broj tih ishoda je:
dice-why-chance = Vjerojatnost zbroja { $sum } dobiješ tako da broj ishoda s tim zbrojem podijeliš brojem svih ishoda:
