go-fish-title = Go Fish
go-fish-teaser = Hoćeš li u prvom potezu dobiti kartu?
go-fish-parameter-held = Broj tvojih sedmica
first-ask-rules = U igri je 40 karata: po četiri karte sa svakim brojem od 1 do 10. Tri igrača dobivaju po deset karata, a deset karata ostaje u špilu. Imaš točno { $held ->
        [one] jednu sedmicu
       *[other] { $held } sedmice
    } i od jednog protivnika tražiš sedmice. Mora ti dati sve sedmice koje ima.

first-ask-ask-chance = { $rules } Kolika je vjerojatnost da dobiješ barem jednu sedmicu?
first-ask-ask-mean = { $rules } Koliko sedmica u prosjeku dobiješ?
first-ask-ask-poker = { $rules } Kolika je vjerojatnost da tako skupiš sve četiri sedmice?

first-ask-answer = { $cards ->
        [0] Najčešći je ishod da ne dobiješ nijednu kartu.
        [one] Najčešći je ishod jedna karta.
       *[other] Najčešći su ishod { $cards } karte.
    }
first-ask-figure-chance = Vjerojatnost barem jedne karte
first-ask-figure-poker = Vjerojatnost da odmah složiš poker
first-ask-figure-mean = Prosječan broj karata
first-ask-cards = { $cards } { $cards ->
        [one] karta
        [few] karte
       *[other] karata
    }
first-ask-chart = Vjerojatnost svakog broja karata
first-ask-axis = Koliko karata dobiješ
first-ask-table = Moguće kombinacije protivnikovih karata (ukupno { $total })
first-ask-cases = Kombinacije u kojima je broj sedmica { $cards }
first-ask-case = { $cards ->
        [0] Protivnik nema nijednu sedmicu, nego samo
       *[other] Sedmice koje ti nedostaju označi brojevima. Protivnik ima br. { $which } i još
    } bilo kojih { $rest } od { $others } ostalih karata.
first-ask-scene = { $cards ->
        [0] Protivnik nema nijednu sedmicu pa izvlačiš kartu iz špila.
        [one] Protivnik ti daje jednu sedmicu.
       *[other] Protivnik ti daje { $cards } sedmice.
    }

first-ask-why-hands = Ne vidiš 30 karata, a protivnik drži njih 10. Svaka je kombinacija od 10 karata jednako vjerojatna. Broj takvih kombinacija je:
first-ask-why-none = Među tih 30 karata { $wanted ->
        [one] jedna je sedmica
       *[other] nalaze se { $wanted } sedmice
    }. Ne dobivaš ništa kad su sve protivnikove karte među preostalih { $others } karata. Broj takvih kombinacija je:
first-ask-why-one = Ostali se stupci računaju slično. Za točno jednu sedmicu odaberi koju od njih protivnik ima, a zatim odaberi 9 od { $others } ostalih karata:
first-ask-why-chance = Od svih mogućih kombinacija oduzmi kombinacije bez sedmice. Svaka preostala kombinacija daje ti barem jednu kartu pa je vjerojatnost:
