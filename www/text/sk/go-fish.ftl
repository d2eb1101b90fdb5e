go-fish-title = Go Fish
go-fish-teaser = Vyjde ti prvá otázka?
go-fish-parameter-held = Koľko kariet tej hodnoty máš
first-ask-rules = V hre sú po štyri karty z každej hodnoty od 1 do 10. Traja hráči dostanú po desať kariet a desať zostane v balíčku. Máš { $held ->
        [one] jednu sedmičku
       *[other] { $held } sedmičky
    } a oslovíš jedného súpera, ktorý ti musí dať všetky svoje.

first-ask-ask-chance = { $rules } Aká je pravdepodobnosť, že dostaneš aspoň jednu?
first-ask-ask-mean = { $rules } Koľko ich dostaneš v priemere?
first-ask-ask-poker = { $rules } Aká je pravdepodobnosť, že potom budeš mať všetky štyri?

first-ask-answer = { $cards ->
        [0] Najpravdepodobnejšie nedostaneš žiadnu kartu.
        [one] Najpravdepodobnejšie dostaneš jednu kartu.
       *[other] Najpravdepodobnejšie dostaneš { $cards } karty.
    }
first-ask-figure-chance = Šanca na aspoň jednu kartu
first-ask-figure-poker = Šanca na okamžité kvarteto
first-ask-figure-mean = Priemerný počet kariet
first-ask-cards = { $cards } { $cards ->
        [one] karta
        [few] karty
       *[other] kariet
    }
first-ask-chart = Šanca na jednotlivé počty kariet
first-ask-axis = Koľko kariet dostaneš
first-ask-table = Možné súperove ruky (spolu { $total })
first-ask-cases = Ruky, v ktorých je počet sedmičiek { $cards }
first-ask-case = { $cards ->
        [0] Žiadna zo sedmičiek, ktoré ti chýbajú,
       *[other] Zo sedmičiek, ktoré ti chýbajú, č. { $which }
    } a k tomu ľubovoľných { $rest } spomedzi { $others } ostatných kariet.
first-ask-scene = { $cards ->
        [0] Súper nemá žiadnu sedmičku. Ťahaj z balíčka!
        [one] Súper ti dá jednu sedmičku.
       *[other] Súper ti dá { $cards } sedmičky.
    }

first-ask-why-hands = Nevidíš 30 kariet a súper má 10 z nich. Každý výber týchto 10 kariet je rovnako pravdepodobný.
first-ask-why-none = Medzi tými 30 { $wanted ->
        [one] je jedna karta
       *[other] sú { $wanted } karty
    } tvojej hodnoty. Nedostaneš nič, keď má súper celú ruku zo zvyšných { $others }:
first-ask-why-one = Ostatné stĺpce sa počítajú podobne. Pre presne jednu kartu vyber, ktorá to bude, a doplň ruku deviatimi zo zvyšných { $others }:
first-ask-why-chance = Každá ruka okrem tých prvých ti dá aspoň jednu kartu.
