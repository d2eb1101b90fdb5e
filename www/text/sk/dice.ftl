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
error-too-many-sums = Počet stien krát počet kociek môže byť najviac { $limit }, ale tu je to { $found }. Jedno z týchto dvoch čísel zmenši.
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
dice-ask-chance = Tipuješ najpravdepodobnejší súčet. Aká je pravdepodobnosť, že ho trafíš?

dice-answer = Tipuj { $sum }.
dice-answer-two = Tipuj { $first } alebo { $second }. Oba súčty sú rovnako pravdepodobné.
dice-answer-any = Tipuj hocijaké číslo od 1 do { $n }. Všetky sú rovnako pravdepodobné.
dice-figure-chance = Pravdepodobnosť súčtu { $guess }
dice-figure-range = Pravdepodobnosť súčtu od { $from } do { $to }
dice-sum = súčet { $sum }
dice-chart = Pravdepodobnosť jednotlivých súčtov
dice-axis = { $step ->
        [1] Súčet
       *[other] Súčet (kreslený s krokom { $step })
    }
dice-table = Možné výsledky podľa súčtu (spolu { $total })
dice-cases = Možné výsledky so súčtom { $sum }
dice-case = { $faces }, v ľubovoľnom poradí
dice-scene = Na kockách padlo: { $faces }{ $hidden ->
        [0] {""}
        [one] {" "}a ešte jedno číslo
        [few] {" "}a ešte { $hidden } čísla
       *[other] {" "}a ešte { $hidden } čísel
    }. Súčet je { $sum }.

dice-why-one = Na jednej férovej kocke padá každé číslo od 1 do { $n } rovnako často, takže každý tip má rovnakú pravdepodobnosť.
dice-why-one-side = Na kocke s jednou stenou padne vždy 1, takže súčet je vždy { $sum }. Jeho pravdepodobnosť je:
dice-why-throws = Predstav si, že každá kocka má inú farbu. Potom sú 1, 2 a 2, 1 rôzne výsledky hodu a všetky možné výsledky sú rovnako pravdepodobné. Každá kocka vynásobí počet možných výsledkov číslom { $n }:
dice-why-two = Začni s dvoma kockami. Výsledky s rovnakým súčtom ležia v mriežke na jednej šikmej čiare. Súčet 2 má teda 1 výsledok a každý ďalší súčet o jeden viac, až po súčet { $top }, ktorý má { $n } { $n ->
        [one] výsledok
        [few] výsledky
       *[other] výsledkov
    }. Potom má každý ďalší súčet o jeden výsledok menej, až po súčet { $highest }, ktorý má 1 výsledok.
dice-why-further = Pridaj { $dice }. kocku. Padne na nej číslo od 1 do { $n }. Aby vyšiel súčet S, predošlé kocky teda musia dať niektorý zo súčtov S − { $n } až S − 1. Polož na tieto súčty rámček a sčítaj počty ich výsledkov.
dice-why-counts = { $rule } Pre súčty od { $lowest } do { $highest } tak dostaneš { $counts }.
dice-why-middle = Prečo je stred najvyšší pri hocijakých kockách? Pri dvoch kockách počty výsledkov až po stred rastú a potom rovnako klesajú. Keď sa rámček posunie o krok doprava, jeden stĺpec v ňom pribudne a jeden ubudne. Kým rámček nepríde do stredu, nový stĺpec je bližšie k vrcholu, takže počet výsledkov v rámčeku rastie. Potom klesá. S každou ďalšou kockou tak znova vznikne súmerný kopec s vrcholom v strede.
dice-why-mirror = Pri n stenách je najmenší súčet { $dice } a najväčší { $dice } × n. Keď každé číslo x nahradíš číslom n + 1 − x, malé súčty sa vymenia s veľkými. Stred preto leží presne v polovici medzi najmenším a najväčším súčtom. Tu je n = { $n }:
dice-why-tie = Tu leží stred medzi súčtami { $first } a { $second }. Graf je súmerný, takže oba súčty sú rovnako pravdepodobné a stačí počítať jeden z nich.
dice-why-count = Aby vyšiel súčet { $sum }, ostatné kocky musia dať súčet od { $from } do { $to }. Sčítaj ich možné výsledky s každým z týchto súčtov:
dice-why-count-many = Aby vyšiel súčet { $sum }, ostatné kocky musia dať súčet od { $from } do { $to }. Ich možné výsledky uvidíš, keď nastavíš počet kociek na { $others } a zvolíš súčty od { $from } do { $to }. Počet týchto výsledkov je:
dice-why-chance = Pravdepodobnosť súčtu { $sum } dostaneš, keď počet výsledkov s týmto súčtom vydelíš počtom všetkých možných výsledkov:
