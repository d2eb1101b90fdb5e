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
dice-why-mirror = Svaki broj x na kockama zamijeni brojem { $n } + 1 − x. Mali se zbrojevi tako zamijene s velikima, na primjer { $lowest } i { $highest }. Zato je grafikon osnosimetričan, a os prolazi vrijednošću:
dice-why-middle = Zašto je sredina najviša? Odloži posljednju kocku. Da bi zbroj bio S, ostale kocke moraju dati neki od zbrojeva od S − { $n } do S − 1. Zbroji njihove stupce (stupac kojeg nema vrijedi 0). Najviše dobiješ kad su to srednji stupci. Zato najviši stupac ostaje u sredini i kad dodaš kocku.
dice-why-tie = Ovdje je sredina između zbrojeva { $first } i { $second }. Grafikon je simetričan pa su oba zbroja jednako vjerojatna i dovoljno je računati jedan od njih.
dice-why-count = Da bi zbroj bio { $sum }, ostale kocke moraju dati zbroj od { $from } do { $to }. Zbroji njihove ishode sa svakim od tih zbrojeva:
dice-why-count-many = Da bi zbroj bio { $sum }, ostale kocke moraju dati zbroj od { $from } do { $to }. Njihove ćeš ishode vidjeti ako broj kocaka postaviš na { $others } i odabereš zbrojeve od { $from } do { $to }. Broj tih ishoda je:
dice-why-chance = Vjerojatnost zbroja { $sum } dobiješ tako da broj ishoda s tim zbrojem podijeliš brojem svih ishoda:
