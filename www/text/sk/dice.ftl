dice-title = Kocky
dice-teaser = Ktorý súčet sa oplatí tipovať?
dice-parameter-n = Počet stien (n)
dice-parameter-dice = Počet kociek
dice-parameter-from = Súčty od
dice-parameter-to = Súčty do
dice-rules = Niekto potajomky hodí { $dice ->
        [one] férovú kocku
        [few] { $dice } férové kocky, každú
       *[other] { $dice } férových kociek, každú
    } s číslami 1 až { $n }. Ty tipuješ súčet a vyhráš, len keď ho trafíš presne.
error-too-many-sums = Počet stien × počet kociek môže byť najviac { $limit }, a tu je to { $found }. Jedno z čísel zmenši.
error-empty-range = V rozsahu od { $from } do { $to } nie je žiadny súčet. Menšie číslo daj ako prvé.
note-dice-past-contest = V súťaži sa vždy hádžu 4 kocky, ktoré majú 6 až 10 stien.

dice-ask = Hodíme { $dice ->
        [one] férovú kocku
        [few] { $dice } férové kocky
       *[other] { $dice } férových kociek
    } s číslami 1 až { $n }. { $question }
dice-ask-best = Ktorý súčet je najlepší tip?
dice-ask-sum = Aká je pravdepodobnosť, že padne súčet { $sum }?
dice-ask-range = Aká je pravdepodobnosť, že padne súčet od { $from } do { $to }?
dice-ask-chance = Aká je pravdepodobnosť, že najlepší tip súčet trafí?

dice-answer = Tipuj { $sum }.
dice-answer-two = Tipuj { $first } alebo { $second }: sú rovnako dobré.
dice-answer-any = Tipuj hocijaké číslo od 1 do { $n }: všetky sú rovnako dobré.
dice-figure-chance = Šanca na súčet { $sum }
dice-figure-range = Šanca na súčet od { $from } do { $to }
dice-sum = súčet { $sum }
dice-chart = Šanca na jednotlivé súčty
dice-axis = { $width ->
        [1] Súčet
       *[other] Súčet, v skupinách po { $width }
    }
dice-table = Hody podľa súčtu (spolu { $total })
dice-cases = Hody so súčtom { $sum }
dice-case = { $faces }, v ľubovoľnom poradí
dice-scene = Padlo { $faces }{ $hidden ->
        [0] {""}
        [one] {" "}a ešte jedno číslo
        [few] {" "}a ešte { $hidden } čísla
       *[other] {" "}a ešte { $hidden } čísel
    }. Súčet je { $sum }.

dice-why-one = Na jednej férovej kocke padá každé číslo od 1 do { $n } rovnako často, takže každý tip má rovnakú šancu.
dice-why-throws = Predstav si, že každá kocka má inú farbu. Potom sú 1, 2 a 2, 1 rôzne hody a všetky hody sú rovnako pravdepodobné. Každá kocka vynásobí ich počet číslom { $n }.
dice-why-mirror = Obráť každú kocku tak, aby sa 1 vymenila s číslom { $n }, a tak ďalej. Malé súčty sa vymenia s veľkými, napríklad { $lowest } a { $highest }. Graf je teda sám sebe zrkadlovým obrazom, a to okolo tohto stredu:
dice-why-middle = Prečo je stred najvyšší? Odlož poslednú kocku. Pridáva 1 až { $n }, takže každý počet vznikne sčítaním { $n } susedných počtov pre ostatné kocky. Títo susedia dajú dokopy najviac vtedy, keď ležia presne na vrchole kopca, a tak každá nová kocka nechá vrchol v strede.
dice-why-count = Aby vyšiel súčet { $sum }, ostatné kocky musia dať { $from } až { $to }. Sčítaj, koľkými spôsobmi to ide:
dice-why-chance = Šanca na súčet { $sum } je podiel týchto hodov na všetkých.
