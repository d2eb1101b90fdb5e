doors-title = Dvere
doors-teaser = Máš zostať pri svojich dverách, alebo ich zmeniť?
doors-parameter-n = Počet dverí (n)
doors-parameter-k = Otvorené dvere (k)
doors-parameter-host = Moderátor
doors-choice-knows = vie, kde je výhra
doors-choice-random = nevie, kde je výhra
doors-host-knows = Moderátor vie, kde je výhra. Otvorí { $k ->
        [1] jedny
        [2] dvoje
        [3] troje
        [4] štvoro
       *[other] { $k }
    } z ostatných dverí. Vyberá ich náhodne spomedzi prázdnych dverí.
doors-host-random = Moderátor nevie, kde je výhra. Otvorí { $k ->
        [1] jedny
        [2] dvoje
        [3] troje
        [4] štvoro
       *[other] { $k }
    } z ostatných dverí a vyberá ich náhodne. Ak výhru odhalí, kolo sa neráta.
doors-rules = Za jednými spomedzi { $n } dverí je výhra a ty na jedny dvere ukážeš. { $host } Potom tipuješ, kde je výhra. Môžeš zostať pri svojich dverách alebo prejsť k iným.
note-doors-past-contest = V súťaži je najviac 10 dverí a moderátor vie, kde je výhra.

doors-ask = Za jednými spomedzi { $n } dverí je výhra a ty na jedny dvere ukážeš. { $host } { $question }
doors-ask-stay = Aká je pravdepodobnosť výhry, ak zostaneš pri svojich dverách?
doors-ask-switch = Aká je pravdepodobnosť výhry, ak prejdeš k iným zatvoreným dverám?

doors-answer-switch = Prejdi k iným zatvoreným dverám.
doors-answer-same = Je jedno, či zostaneš pri svojich dverách, alebo ich zmeníš.
doors-figure-switch = Ak zmeníš dvere
doors-figure-stay = Ak zostaneš
doors-figure-any = Ak vyberieš hociktoré zatvorené dvere
doors-figure-chance = Pravdepodobnosť pri najlepšom tipe
doors-staying = zostať
doors-switching = zmeniť
doors-any = hociktoré
doors-stay-wins = vyhráva prvá voľba
doors-switch-wins = vyhráva zmena
doors-neither-wins = nevyhráva ani jedna
doors-chart = Pravdepodobnosť výhry
doors-axis = Tvoj tip spomedzi zatvorených dverí
doors-chart-grid = Pravdepodobnosť výhry po zmene pri iných počtoch dverí
doors-legend-this-game = zvolená hra
doors-table = Rovnako pravdepodobné prípady (spolu { $total })
doors-column-winner = Výsledok
doors-cases = Ukazuješ na dvere 1 (▲) a △ označuje dvere, ku ktorým vedie zmena. Tie spomedzi { $total } prípadov, v ktorých { $winner }
doors-case = Výhra je za dverami { $prize } a zmena vedie k dverám { $switch }.
doors-scene-revealed = Ukážeš na dvere { $pick } (▲). Moderátor otvorí dvere { $prize } a odhalí výhru, takže toto kolo sa neráta.
doors-scene-stay = Ukážeš na dvere { $pick } (▲) a výhra je za nimi. Ak zostaneš, vyhráš. Ak prejdeš k dverám { $switch } (△), prehráš.
doors-scene-switch = Ukážeš na dvere { $pick } (▲). Ak prejdeš k dverám { $switch } (△), výhra je tvoja.
doors-scene-neither = Ukážeš na dvere { $pick } (▲) a môžeš prejsť k dverám { $switch } (△), ale výhra je za dverami { $prize }.

doors-why-stay = Tvoja prvá voľba sú jedny spomedzi { $n } dverí. Moderátor môže otvoriť prázdne dvere vždy a vyberá ich náhodne. O tvojich dverách ti teda nič neprezradí. Pravdepodobnosť, že je výhra za nimi, je stále:
doors-why-elsewhere = Inak je výhra za niektorými z ostatných dverí. To má pravdepodobnosť:
doors-why-always = Ostatných dverí je n − 1, ale zatvorených z nich zostane len n − 1 − k. O tú istú pravdepodobnosť sa teraz delí menej dverí. Preto sú pri každom n a k ktorékoľvek z týchto dverí lepšie ako tvoja prvá voľba:
doors-why-switch = Tu { $others ->
        [1] sú okrem tvojich dverí zatvorené už len jedny dvere, takže celá táto pravdepodobnosť patrí im:
        [2] je okrem tvojich dverí zatvorených ešte dvoje dverí a túto pravdepodobnosť si delia rovným dielom:
        [3] je okrem tvojich dverí zatvorených ešte troje dverí a túto pravdepodobnosť si delia rovným dielom:
        [4] je okrem tvojich dverí zatvorených ešte štvoro dverí a túto pravdepodobnosť si delia rovným dielom:
       *[other] je okrem tvojich dverí zatvorených ešte { $others } dverí a túto pravdepodobnosť si delia rovným dielom:
    }
doors-why-random-counted = Tento moderátor otvorí { $k ->
        [1] jedny
        [2] dvoje
        [3] troje
        [4] štvoro
       *[other] { $k }
    } spomedzi { $n } dverí a nevie, čo je za nimi. Kolo sa ráta, len keď je výhra za dverami, ktoré zostanú zatvorené. To má pravdepodobnosť:
doors-why-random-share = Moderátor sa výhre nevyhýbal naschvál. V kolách, ktoré sa rátajú, je preto výhra za každými zatvorenými dverami, aj za tvojimi, s rovnakou pravdepodobnosťou:
