go-fish-title = Go Fish
go-fish-teaser = Dostaneš hneď v prvom ťahu kartu?
go-fish-parameter-held = Počet tvojich sedmičiek
first-ask-rules = V hre je 40 kariet: po štyri karty s každým číslom od 1 do 10. Traja hráči dostanú po desať kariet a desať kariet zostane v balíčku. Máš presne { $held ->
        [one] jednu sedmičku
       *[other] { $held } sedmičky
    } a od jedného súpera si vypýtaš sedmičky. Musí ti dať všetky sedmičky, ktoré má.

first-ask-ask-chance = { $rules } Aká je pravdepodobnosť, že dostaneš aspoň jednu sedmičku?
first-ask-ask-mean = { $rules } Koľko sedmičiek dostaneš v priemere?
first-ask-ask-poker = { $rules } Aká je pravdepodobnosť, že potom budeš mať všetky štyri sedmičky?

first-ask-answer = { $cards ->
        [0] Najčastejší výsledok je, že nedostaneš žiadnu kartu.
        [one] Najčastejší výsledok je jedna karta.
       *[other] Najčastejší výsledok sú { $cards } karty.
    }
first-ask-figure-chance = Pravdepodobnosť aspoň jednej karty
first-ask-figure-poker = Pravdepodobnosť okamžitého kvarteta
first-ask-figure-mean = Priemerný počet kariet
first-ask-cards = { $cards } { $cards ->
        [one] karta
        [few] karty
       *[other] kariet
    }
first-ask-chart = Pravdepodobnosť jednotlivých počtov kariet
first-ask-axis = Koľko kariet dostaneš
first-ask-table = Možné desatice súperových kariet (spolu { $total })
first-ask-cases = Desatice kariet, v ktorých je počet sedmičiek { $cards }
first-ask-case = { $cards ->
        [0] Súper nemá žiadnu sedmičku, len
       *[other] Sedmičky, ktoré ti chýbajú, si očísluj. Súper má č. { $which } a k tomu
    } ľubovoľných { $rest } spomedzi { $others } ostatných kariet.
first-ask-scene = { $cards ->
        [0] Súper nemá žiadnu sedmičku, a tak si potiahneš kartu z balíčka.
        [one] Súper ti dá jednu sedmičku.
       *[other] Súper ti dá { $cards } sedmičky.
    }

first-ask-why-hands = Nevidíš 30 kariet a súper má 10 z nich. Každá desatica kariet je rovnako pravdepodobná. Počet takých desatíc je:
first-ask-why-none = Medzi tými 30 kartami { $wanted ->
        [one] je jedna sedmička
       *[other] sú { $wanted } sedmičky
    }. Nedostaneš nič, keď má súper všetky karty spomedzi zvyšných { $others } kariet. Počet takých desatíc je:
first-ask-why-one = Ostatné stĺpce sa počítajú podobne. Pre presne jednu sedmičku vyber, ktorú z nich súper má, a potom vyber 9 spomedzi { $others } ostatných kariet:
first-ask-why-chance = Od všetkých možných desatíc odčítaj desatice bez sedmičky. Každá zvyšná desatica ti dá aspoň jednu kartu, takže pravdepodobnosť je:
