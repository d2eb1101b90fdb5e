dice-title = Kocke
dice-teaser = Koji se zbroj isplati prognozirati?
dice-parameter-n = Broj strana (n)
dice-parameter-dice = Broj kocaka
dice-parameter-from = Zbrojevi od
dice-parameter-to = Zbrojevi do
dice-rules = Netko potajno baca { $dice ->
        [1] poštenu kocku
        [one] { $dice } poštenu kocku, svaku
        [few] { $dice } poštene kocke, svaku
       *[other] { $dice } poštenih kocaka, svaku
    } s brojevima od 1 do { $n }. Ti prognoziraš zbroj i pobjeđuješ samo ako ga točno pogodiš.
error-too-many-sums = Broj strana × broj kocaka smije biti najviše { $limit }, a ovdje je { $found }. Smanji jedan od tih brojeva.
error-empty-range = U rasponu od { $from } do { $to } nema nijednog zbroja. Manji broj stavi na prvo mjesto.
note-dice-past-contest = Na natjecanju se uvijek bacaju 4 kocke, koje imaju od 6 do 10 strana.

dice-ask = Bacamo { $dice ->
        [1] poštenu kocku
        [one] { $dice } poštenu kocku
        [few] { $dice } poštene kocke
       *[other] { $dice } poštenih kocaka
    } s brojevima od 1 do { $n }. { $question }
dice-ask-best = Koji je zbroj najbolja prognoza?
dice-ask-sum = Kolika je vjerojatnost da zbroj bude { $sum }?
dice-ask-range = Kolika je vjerojatnost da zbroj bude od { $from } do { $to }?
dice-ask-chance = Kolika je vjerojatnost da najbolja prognoza pogodi zbroj?

dice-answer = Prognoziraj { $sum }.
dice-answer-two = Prognoziraj { $first } ili { $second }: jednako su dobri.
dice-answer-any = Prognoziraj bilo koji broj od 1 do { $n }: svi su jednako dobri.
dice-figure-chance = Vjerojatnost zbroja { $sum }
dice-figure-range = Vjerojatnost zbroja od { $from } do { $to }
dice-sum = zbroj { $sum }
dice-chart = Vjerojatnost svakog zbroja
dice-axis = { $width ->
        [1] Zbroj
       *[other] Zbroj, u skupinama po { $width }
    }
dice-table = Bacanja prema zbroju (ukupno { $total })
dice-cases = Bacanja sa zbrojem { $sum }
dice-case = { $faces }, bilo kojim redom
dice-scene = Palo je { $faces }{ $hidden ->
        [0] {""}
        [one] {" "}i još { $hidden } broj
        [few] {" "}i još { $hidden } broja
       *[other] {" "}i još { $hidden } brojeva
    }. Zbroj je { $sum }.

dice-why-one = Na jednoj poštenoj kocki svaki broj od 1 do { $n } pada jednako često pa svaka prognoza ima istu vjerojatnost.
dice-why-throws = Zamisli da je svaka kocka druge boje. Tada su 1, 2 i 2, 1 različita bacanja i sva su bacanja jednako vjerojatna. Svaka kocka množi njihov broj brojem { $n }.
dice-why-mirror = Okreni svaku kocku tako da 1 i { $n } zamijene mjesta, i tako redom. Mali se zbrojevi zamijene s velikima, na primjer { $lowest } i { $highest }. Zato je graf sam sebi zrcalna slika, i to oko ove sredine:
dice-why-middle = Zašto je sredina najviša? Odloži posljednju kocku. Ona dodaje od 1 do { $n }, pa svaki stupac nastaje zbrajanjem susjednih stupaca za ostale kocke, njih { $n }. Ti susjedi zajedno daju najviše kad leže točno na vrhu brijega, pa svaka nova kocka ostavlja vrh u sredini.
dice-why-count = Da bi zbroj bio { $sum }, ostale kocke moraju dati od { $from } do { $to }. Zbroji na koliko načina to mogu:
dice-why-chance = Vjerojatnost zbroja { $sum } udio je tih bacanja u svima.
