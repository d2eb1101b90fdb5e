skulls-title = Lebky
skulls-teaser = Oplatí sa hra šamanovi?
skulls-parameter-players = Počet hráčov (H)
skulls-parameter-prize = Výhra pre víťaza
skulls-rules = { $players ->
        [one] Jediný hráč hodí
        [few] Hrajú { $players } hráči a každý hodí
       *[other] Hrá { $players } hráčov a každý hodí
    } mamutí chvost náhodne do jednej z troch lebiek. Ak je v dvoch lebkách rovnako veľa chvostov, hrá sa odznova. Inak vyhráva najprázdnejšia lebka: jej hráči si rozdelia najplnšiu a šaman každému z nich vyplatí výhru { $prize }. Chvosty z najprázdnejšej a zo strednej lebky si nechá.
note-skulls-empty = Ak zostane lebka prázdna, nevyhrá nikto. Zadanie chápeme tak, že najplnšiu lebku šaman ani vtedy nedostane.

skulls-ask-decided = { $players ->
        [one] Jediný hráč hodí
        [few] Hrajú { $players } hráči a každý hodí
       *[other] Hrá { $players } hráčov a každý hodí
    } chvost náhodne do jednej z troch lebiek. Aká je pravdepodobnosť, že v každej lebke bude iný počet chvostov?
skulls-ask-profit = { $rules } Aký je jeho priemerný zisk na jednu rozhodnutú hru?
skulls-ask-break-even = { $rules } Pri akej výhre by bol jeho priemerný zisk nulový?

skulls-answer-never = Hra sa nikdy nerozhodne, takže sa neoplatí.
skulls-answer-pays = Hra sa šamanovi oplatí.
skulls-answer-even = Šaman v priemere nezarobí ani neprerobí.
skulls-answer-loses = Šaman v priemere prerába.
skulls-figure-profit = Priemerný zisk na rozhodnutú hru
skulls-figure-decided = Šanca, že hod rozhodne
skulls-figure-break-even = Výhra, pri ktorej je šaman na nule
skulls-playing = usporiadať hru
skulls-not-playing = neusporiadať ju
skulls-tie = remíza
skulls-gap = Stredná lebka mínus najprázdnejšia (B − A)
skulls-chart = Ako sa hod skončí
skulls-chart-profit = Priemerný zisk (□ neoplatí sa)
skulls-table = Hody podľa výsledku (spolu { $total })
skulls-cases = { $gap ->
        [0] Hody s remízou
       *[other] Hody, v ktorých B − A = { $gap }
    }
skulls-scene = Počty chvostov v lebkách sú { $a }, { $b } a { $c }. Šamanov zisk je { $profit }.
skulls-scene-tie = Počty chvostov v lebkách sú { $a }, { $b } a { $c }: remíza, hrá sa odznova.

skulls-why-smallest = Hod rozhodne, len keď sú všetky tri počty rôzne. Aj na najmenšie také počty treba tri chvosty, takže s jedným či dvoma hráčmi sa hra nikdy neskončí.
skulls-why-gap = Označ počty A < B < C. Šaman si nechá A + B chvostov. Pri výhre 2 vyplatí 2 · A, takže zarobí v každej rozhodnutej hre:
skulls-why-empty = V pravidlách je medzera: keď A = 0, nikto nevyhrá, a nepíše sa, kto dostane najplnšiu lebku. My hovoríme, že šamanovi nepatrí. Keby mu patrila, zarobil by len viac.
skulls-why-decided = Každý hráč má tri možnosti. Spočítaj hody, v ktorých žiadne dve lebky nemajú rovnako:
skulls-why-break-even = Pri vyššej výhre ho každý víťaz stojí viac. Na nule je vtedy, keď sa výhra rovná počtu všetkých chvostov, ktoré si nechá, vydelenému počtom všetkých víťazov. Vo veľkom dave je B len o máličko väčšie ako A, a tak táto hranica klesá k 2.
skulls-why-no-winners = Pri takom malom počte hráčov je v každom rozhodnutom hode jedna lebka prázdna. Výhra sa nikdy nevypláca, takže na jej výške nezáleží.
skulls-why-profit = Vo všetkých rozhodnutých hodoch dokopy je počet chvostov, ktoré si nechá, { $kept } a počet víťazov { $winners }. Jeho priemerný zisk je:
