coins-title = Mince
coins-teaser = Ako veľmi pomôže nápoveda?
coins-parameter-n = Počet mincí (n)
coins-parameter-c1 = Prvá strana (c1)
coins-parameter-c2 = Druhá strana (c2)
coins-parameter-m1 = Deliteľ pre nápovedu (m1)
coins-parameter-m2 = Deliteľ pre odpoveď (m2)
coins-rules = Hodíme { $n ->
        [one] férovú mincu. Padne na nej { $c1 } alebo { $c2 } a toto číslo je súčet.
        [few] { $n } férové mince. Na každej padne { $c1 } alebo { $c2 } a tieto čísla sčítame.
       *[other] { $n } férových mincí. Na každej padne { $c1 } alebo { $c2 } a tieto čísla sčítame.
    } Tvoja nápoveda je zvyšok súčtu po delení číslom { $m1 }. Tipuješ odpoveď, ktorou je zvyšok súčtu po delení číslom { $m2 }.
note-coins-past-contest = V súťaži je všetkých päť čísel od 1 do 10.

coins-ask-chance = { $rules } Aká je pravdepodobnosť zásahu, ak vždy zvolíš najlepší tip?
coins-ask-blind = { $rules } Aká je najväčšia pravdepodobnosť zásahu, ak si nápovedu nevšímaš?

coins-on-hint = nápoveda { $hint } → tip { $guess }
coins-answer = Riaď sa nápovedou: { $guesses }.
coins-answer-always = Tipuj vždy { $guess }. Nápoveda nepomáha.
coins-answer-table = Nájdi v grafe riadok svojej nápovedy a tipuj orámovanú odpoveď.
coins-figure-chance = Pravdepodobnosť s najlepšími tipmi
coins-figure-blind = Pravdepodobnosť bez nápovedy (tip { $guess })
coins-figure-gain = Koľko percentuálnych bodov pridá nápoveda
coins-hint = Nápoveda
coins-remainder = Odpoveď
coins-chart = Pravdepodobnosť každej nápovedy a odpovede
coins-legend-best = najlepší tip pri tejto nápovede
coins-table-hints = Najlepší tip pri každej nápovede a ako často vyjde
coins-column-best = Najlepší tip
coins-column-outcomes = Výsledky s touto nápovedou
coins-column-hits = Zásahy
coins-column-chance = Pravdepodobnosť pri tejto nápovede
coins-table = Možné výsledky podľa nápovedy a odpovede (spolu { $total })
coins-cases = Možné výsledky s nápovedou { $hint } a odpoveďou { $answer }
coins-scene = { $first } × { $c1 } a { $second } × { $c2 } dáva súčet { $sum }, takže nápoveda je { $hint } a odpoveď je { $answer }.

coins-why-throws = Každá minca zdvojnásobí počet možných výsledkov a všetky výsledky sú rovnako pravdepodobné:
coins-why-pascal = Súčet závisí len od toho, na koľkých minciach padne druhá strana. Riadok { $n } Pascalovho trojuholníka hovorí, v koľkých výsledkoch nepadne na žiadnej minci, v koľkých na jednej a tak ďalej (vrchný riadok s jedinou jednotkou má číslo 0):
coins-why-cell = Každé z týchto čísel patrí do jedného políčka grafu. Napríklad { $example } Čísla, ktoré patria do riadka { $hint } a stĺpca { $answer }, dávajú dokopy:
coins-why-rows = Zapíš všetky čísla do ich políčok. Riadky tabuľky, počnúc nápovedou 0, sú { $rows }.
coins-why-maxima = Nápoveda ti prezradí riadok a ty vyberáš stĺpec. Vyber si teda stĺpec, v ktorom je najväčšie číslo riadka. Ak je takých stĺpcov viac, sú rovnako dobré a vyberieš len jeden z nich.
coins-why-hits = Sčítaj najväčšie čísla všetkých riadkov. Dostaneš počet výsledkov, pri ktorých tvoj tip vyjde:
coins-why-hits-many = Najväčšie číslo každého riadka je v prvej tabuľke v stĺpci „Zásahy“. Súčet tohto stĺpca je počet výsledkov, pri ktorých tvoj tip vyjde:
coins-why-chance = Pravdepodobnosť zásahu dostaneš, keď toto číslo vydelíš počtom všetkých možných výsledkov:
