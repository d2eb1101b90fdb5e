go-fish-title = Go Fish
go-fish-teaser = Hoće li ti prvo pitanje uspjeti?
go-fish-parameter-held = Koliko karata te oznake imaš
first-ask-rules = U igri su po četiri karte svake oznake od 1 do 10. Tri igrača dobivaju po deset karata, a deset ih ostaje u špilu. Imaš { $held ->
        [one] jednu sedmicu
       *[other] { $held } sedmice
    } i pitaš jednog protivnika, koji ti mora dati sve svoje.

first-ask-ask-chance = { $rules } Kolika je vjerojatnost da dobiješ barem jednu?
first-ask-ask-mean = { $rules } Koliko ih u prosjeku dobiješ?
first-ask-ask-poker = { $rules } Kolika je vjerojatnost da tako skupiš sve četiri?

first-ask-answer = { $cards ->
        [0] Najvjerojatnije nećeš dobiti nijednu kartu.
        [one] Najvjerojatnije ćeš dobiti jednu kartu.
       *[other] Najvjerojatnije ćeš dobiti { $cards } karte.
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
first-ask-table = Moguće protivnikove ruke (ukupno { $total })
first-ask-cases = Ruke u kojima je broj sedmica { $cards }
first-ask-case = { $cards ->
        [0] Nijedna od sedmica koje ti nedostaju
       *[other] Od sedmica koje ti nedostaju br. { $which }
    }, uz bilo kojih { $rest } od { $others } ostalih karata.
first-ask-scene = { $cards ->
        [0] Protivnik nema nijednu sedmicu. Vuci iz špila!
        [one] Protivnik ti daje jednu sedmicu.
       *[other] Protivnik ti daje { $cards } sedmice.
    }

first-ask-why-hands = Ne vidiš 30 karata, a protivnik drži njih 10. Svaki je izbor tih 10 karata jednako vjerojatan.
first-ask-why-none = Među tih 30 { $wanted ->
        [one] jedna je karta
       *[other] nalaze se { $wanted } karte
    } tvoje oznake. Ne dobivaš ništa kad mu je cijela ruka od preostalih { $others }:
first-ask-why-one = Ostali se stupci broje slično. Za točno jednu kartu odaberi koja je to pa dopuni ruku s 9 od preostalih { $others }:
first-ask-why-chance = Svaka ruka osim onih prvih daje ti barem jednu kartu.
