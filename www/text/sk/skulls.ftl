skulls-title = Lebky
skulls-teaser = Zarobí šaman na hre?
skulls-parameter-players = Počet hráčov (H)
skulls-parameter-prize = Výhra pre každého víťaza
skulls-rules = Šaman vyloží tri lebky. Platí sa mamutími chvostmi. { $players ->
        [one] Jediný hráč hodí
        [few] Hrajú { $players } hráči a každý hodí
       *[other] Hrá { $players } hráčov a každý hodí
    } jeden chvost do náhodne vybranej lebky. Ak je v dvoch lebkách rovnako veľa chvostov, je remíza a hrá sa odznova. Inak vyhrávajú hráči, ktorí si vybrali lebku s najmenším počtom chvostov. Rozdelia si chvosty z najplnšej lebky a šaman každému z nich vyplatí výhru (počet chvostov: { $prize }). Chvosty zo zvyšných dvoch lebiek si šaman nechá.
note-skulls-empty = Ak zostane lebka prázdna, nevyhrá nikto. Zadanie nehovorí, kto vtedy dostane chvosty z najplnšej lebky. Predpokladáme, že šaman ich nedostane.

skulls-ask-decided = { $players ->
        [one] Jediný hráč hodí
        [few] Hrajú { $players } hráči a každý hodí
       *[other] Hrá { $players } hráčov a každý hodí
    } chvost náhodne do jednej z troch lebiek. Aká je pravdepodobnosť, že v každej lebke bude iný počet chvostov?
skulls-ask-profit = { $rules } Aký je jeho priemerný zisk v hre bez remízy?
skulls-ask-break-even = { $rules } Pri akej výhre by bol jeho priemerný zisk nulový?

skulls-answer-never = Každá hra sa skončí remízou, takže šaman nič nezarobí.
skulls-answer-pays = Šaman v priemere zarába.
skulls-answer-even = Šaman v priemere nezarobí ani neprerobí.
skulls-answer-loses = Šaman v priemere prerába.
skulls-task-answer = Odpoveď na úlohu: pri výhre 2 sa hra šamanovi oplatí práve vtedy, keď H ≥ 3.
skulls-figure-profit = Priemerný zisk v hre bez remízy
skulls-figure-decided = Pravdepodobnosť, že nebude remíza
skulls-figure-break-even = Výhra, pri ktorej je priemerný zisk 0
skulls-playing = usporiadať hru
skulls-not-playing = neusporiadať hru
skulls-tie = remíza
skulls-gap = Stredná lebka mínus najprázdnejšia (B − A)
skulls-chart = Pravdepodobnosť jednotlivých koncov hry
skulls-legend-decided = presná hodnota pre hru bez remízy
skulls-chart-profit = Šamanov priemerný zisk
skulls-table = Možné výsledky podľa konca hry (spolu { $total })
skulls-cases = { $gap ->
        [0] Možné výsledky s remízou
       *[other] Možné výsledky, v ktorých B − A = { $gap }
    }
skulls-scene = Počty chvostov v lebkách sú { $a }, { $b } a { $c }. Šamanov zisk je { $profit }.
skulls-scene-tie = Počty chvostov v lebkách sú { $a }, { $b } a { $c }. Je remíza, a tak sa hrá odznova.

skulls-why-smallest = Hra sa skončí, len keď je v každej lebke iný počet chvostov. Na to treba aspoň tri chvosty, takže s jedným či dvoma hráčmi je vždy remíza:
skulls-why-gap = Označ počty chvostov v lebkách A < B < C. Šaman si nechá A + B chvostov a každému z A víťazov vyplatí výhru { $prize }. { $outcome }
skulls-why-always-gains = Výhra je najviac 2 a B je viac ako A, takže šaman zarobí v každej hre bez remízy:
skulls-why-may-lose = Výhra je viac ako 2, takže šaman môže v niektorých hrách zarobiť a v iných prerobiť. Potrebujeme priemer jeho zisku, ktorý je v jednej hre:
skulls-why-empty = Keď A = 0, nikto nevyhrá a pravidlá nehovoria, kto dostane chvosty z najplnšej lebky. Predpokladáme, že šaman ich nedostane. Keby ich dostal, jeho zisk by bol len väčší.
skulls-why-decided = Výsledok hovorí, ktorú lebku si vybral každý hráč, a každý hráč má tri možnosti. Vydeľ počet výsledkov bez remízy počtom všetkých možných výsledkov:
skulls-why-break-even = Vyššia výhra šamanov zisk znižuje. Výhru, pri ktorej je jeho priemerný zisk 0, dostaneš, keď počet všetkých chvostov, ktoré si nechá, vydelíš počtom všetkých víťazov. Pri veľkom počte hráčov je rozdiel B − A v porovnaní s A malý, preto je táto hranica blízko 2. Tu je to:
skulls-why-no-winners = Pri takom malom počte hráčov je v každom výsledku bez remízy jedna lebka prázdna. Výhra sa nikdy nevypláca, takže na jej výške nezáleží.
skulls-why-profit = Sčítaj všetky výsledky bez remízy. Počet chvostov, ktoré si šaman nechá, je spolu { $kept } a počet víťazov je { $winners }. Jeho priemerný zisk je:
