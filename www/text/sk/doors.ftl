doors-title = Dvere
doors-teaser = Zostať pri svojich dverách, alebo ich zmeniť?
doors-parameter-n = Počet dverí (n)
doors-parameter-k = Počet otvorených (k)
doors-parameter-host = Moderátor
doors-choice-knows = vie, kde je výhra
doors-choice-random = otvára naslepo
doors-host-knows = Moderátor, ktorý vie, kde je výhra, otvorí { $k ->
        [1] jedny
        [2] dvoje
        [3] troje
        [4] štvoro
       *[other] { $k }
    } z ostatných dverí, ale nikdy nie tie s výhrou.
doors-host-random = Moderátor, ktorý nevie, kde je výhra, otvorí { $k ->
        [1] jedny
        [2] dvoje
        [3] troje
        [4] štvoro
       *[other] { $k }
    } z ostatných dverí. Ak výhru odhalí, kolo sa neráta.
doors-rules = Za jednými spomedzi { $n } dverí je výhra a ty na jedny ukážeš. { $host } Teraz tipuješ: tie isté dvere, alebo iné?
note-doors-past-contest = V súťaži je najviac 10 dverí a moderátor vie, kde je výhra.

doors-ask = Za jednými spomedzi { $n } dverí je výhra a ty na jedny ukážeš. { $host } { $question }
doors-ask-stay = Akú máš šancu, ak zostaneš pri svojich dverách?
doors-ask-switch = Akú máš šancu, ak prejdeš k iným zatvoreným dverám?

doors-answer-switch = Prejdi k iným zatvoreným dverám.
doors-answer-same = Zostaň alebo zmeň dvere: je to jedno.
doors-figure-switch = Ak zmeníš dvere
doors-figure-stay = Ak zostaneš
doors-figure-any = Ak vyberieš hociktoré zatvorené
doors-figure-chance = Šanca pri najlepšej hre
doors-staying = zostať
doors-switching = zmeniť
doors-any = hociktoré
doors-stay-wins = vyhráva prvá voľba
doors-switch-wins = vyhráva zmena
doors-neither-wins = nevyhráva ani jedna
doors-chart = Šanca na výhru
doors-axis = Tvoj druhý tip
doors-chart-grid = Šanca pri zmene dverí v iných hrách
doors-table = Rovnako pravdepodobné prípady (spolu { $total })
doors-column-winner = Výsledok
doors-cases = Tie spomedzi { $total } prípadov, v ktorých { $winner }. Ukazuješ na dvere 1 (▲) a zmena vedie k △
doors-case = Výhra je za dverami { $prize } a zmena vedie k dverám { $switch }.
doors-scene-revealed = Ukážeš na dvere { $pick } (▲). Moderátor otvorí dvere { $prize } a odhalí výhru, takže toto kolo sa neráta.
doors-scene-stay = Ukážeš na dvere { $pick } (▲) a výhra je za nimi. Ak zostaneš, vyhráš; ak prejdeš k dverám { $switch } (△), prehráš.
doors-scene-switch = Ukážeš na dvere { $pick } (▲). Ak prejdeš k dverám { $switch } (△), výhra je tvoja.
doors-scene-neither = Ukážeš na dvere { $pick } (▲) a môžeš prejsť k dverám { $switch } (△), ale výhra je za dverami { $prize }.

doors-why-stay = Najprv vyberáš jedny spomedzi { $n } dverí. Moderátor má prázdne dvere na otvorenie, či trafíš, alebo nie, takže o tvojich dverách ti nič neprezradí. Ich šanca sa nemení:
doors-why-elsewhere = Zvyšok šance patrí všetkým ostatným dverám dokopy.
doors-why-always = Z týchto n − 1 dverí zostane zatvorených len n − 1 − k a celý zvyšok pripadne im. O tú istú šancu sa delí menej dverí, preto sú pri každom n a k ktorékoľvek z nich lepšie ako tvoja prvá voľba:
doors-why-switch = Tu { $others ->
        [1] zostali okrem tvojich zatvorené len jedny dvere a celý zvyšok patrí im.
        [2] zostalo okrem tvojich zatvorených dvoje dverí a zvyšok si delia rovným dielom.
        [3] zostalo okrem tvojich zatvorených troje dverí a zvyšok si delia rovným dielom.
        [4] zostalo okrem tvojich zatvorených štvoro dverí a zvyšok si delia rovným dielom.
       *[other] zostalo okrem tvojich zatvorených { $others } dverí a zvyšok si delia rovným dielom.
    }
doors-why-random-counted = Tento moderátor otvorí { $k ->
        [1] jedny
        [2] dvoje
        [3] troje
        [4] štvoro
       *[other] { $k }
    } spomedzi { $n } dverí a nevie, čo je za nimi. Kolo sa ráta, len keď je výhra za dverami, ktoré zostanú zatvorené:
doors-why-random-share = Ničomu sa nevyhýbal, takže žiadne zatvorené dvere nezískajú náskok pred inými, ani pred tvojimi. Na každé pripadá rovnaký diel kôl, ktoré sa rátajú:
