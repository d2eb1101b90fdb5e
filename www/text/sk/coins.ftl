coins-title = Mince
coins-teaser = Ako veľmi pomôže nápoveda?
coins-parameter-n = Počet mincí (n)
coins-parameter-c1 = Jedna strana (c1)
coins-parameter-c2 = Druhá strana (c2)
coins-parameter-m1 = Deliteľ nápovedy (m1)
coins-parameter-m2 = Deliteľ odpovede (m2)
coins-rules = Hodíme { $n ->
        [one] férovú mincu. Padne na nej
        [few] { $n } férové mince. Na každej padne
       *[other] { $n } férových mincí. Na každej padne
    } { $c1 } alebo { $c2 }. Ako nápovedu sa dozvieš zvyšok súčtu po delení číslom { $m1 }. Tipuješ jeho zvyšok po delení číslom { $m2 }.
note-coins-past-contest = V súťaži je všetkých päť čísel od 1 do 10.

coins-ask-chance = { $rules } Akú máš šancu, ak tipuješ najlepšie, ako sa dá?
coins-ask-blind = { $rules } Akú najväčšiu šancu máš, ak si nápovedu nevšímaš?

coins-on-hint = nápoveda { $hint } → tip { $guess }
coins-answer = Riaď sa nápovedou: { $guesses }.
coins-answer-always = Tipuj vždy { $guess }: nápoveda nepomáha.
coins-answer-table = Tipuj orámovanú odpoveď v riadku svojej nápovedy.
coins-figure-chance = Šanca s najlepšími tipmi
coins-figure-blind = Šanca bez nápovedy (tip { $guess })
coins-figure-gain = Koľko pridá nápoveda
coins-hint = Nápoveda
coins-remainder = Odpoveď
coins-chart = Šanca každej nápovedy a odpovede; najlepšie tipy sú orámované
coins-table-hints = Najlepší tip po každej nápovede a koľko hodov trafí
coins-column-best = Najlepší tip
coins-column-throws = Hody
coins-table = Hody podľa nápovedy a odpovede (spolu { $total })
coins-cases = Hody s nápovedou { $hint } a odpoveďou { $answer }
coins-scene = { $first } × { $c1 } a { $second } × { $c2 } je spolu { $sum }: nápoveda { $hint }, odpoveď { $answer }.

coins-why-throws = Každá minca počet hodov zdvojnásobí a všetky hody sú rovnako pravdepodobné.
coins-why-pascal = Súčet závisí len od toho, na koľkých minciach padne druhá strana. Riadok { $n } Pascalovho trojuholníka hovorí, v koľkých hodoch nepadne na žiadnej, v koľkých na jednej a tak ďalej:
coins-why-cell = Každé z týchto čísel patrí do jedného políčka tabuľky. Napríklad { $example } Všetko, čo skončí v riadku { $hint } a stĺpci { $answer }, dáva dokopy:
coins-why-maxima = Nápoveda ti prezradí riadok a ty vyberáš stĺpec. Vyber si teda najväčšie číslo v riadku. Vo všetkých riadkoch spolu trafíš toľkoto hodov:
coins-why-chance = Tvoja šanca je ich podiel na všetkých hodoch.
