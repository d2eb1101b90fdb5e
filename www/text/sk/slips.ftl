## Each answers one usual wrong answer. It shows the flaw, and does not give the right number.

slip-doors-equal = To by platilo, keby mali { $closed ->
        [2] oboje zatvorené dvere
       *[other] všetky zatvorené dvere (spolu { $closed })
    } rovnakú pravdepodobnosť. Lenže moderátor tvoje dvere nikdy neotvorí, ani keď sú prázdne. Sú teda stále len jedným tipom spomedzi { $n } možných. Zvyšok pravdepodobnosti pripadne ostatným dverám.
slip-doors-two-choices = Máš dve možnosti, ale to ešte neznamená, že sú rovnako dobré. Tvoja prvá voľba boli jedny spomedzi { $n } dverí. Ako často je taká voľba správna?
slip-doors-unchanged = Takú pravdepodobnosť mali každé dvere, kým moderátor žiadne neotvoril. Za otvorenými dverami už výhra byť nemôže. Ktoré dvere dostanú ich podiel?
slip-doors-unshared = To je pravdepodobnosť, že výhra je za niektorými z ostatných dverí. Lenže zatvorených je ich ešte { $others ->
        [2] dvoje
        [3] troje
        [4] štvoro
       *[other] { $others }
    } a ty môžeš prejsť len k jedným.
slip-doors-knowing = To platí pre moderátora, ktorý vie, kde je výhra. Tento moderátor sa výhre nevyhýba naschvál, takže žiadne zatvorené dvere nezvýhodňuje.

slip-dice-equal = { $sums ->
        [few] Možné súčty sú { $sums }
       *[other] Možných súčtov je { $sums }
    }, ale nie sú rovnako pravdepodobné. Na súčet { $lowest } musí na každej kocke padnúť 1, kým súčet v strede môže vzniknúť mnohými spôsobmi. Rátaj možné výsledky, nie súčty.
slip-dice-unordered = Zdá sa, že každú skupinu čísel rátaš len raz. Daj každej kocke inú farbu. Červená 1 a modrá 2 je iný výsledok ako červená 2 a modrá 1.
slip-dice-half = To je polovica najväčšieho súčtu. Lenže súčty sa nezačínajú nulou. Začínajú sa číslom { $lowest }, takže ich stred leží vyššie.
slip-dice-total = Rátaš správne výsledky, ale delíš počtom výsledkov troch kociek. Štvrtá kocka tento počet vynásobí číslom 6.

slip-coins-unweighted = Zdá sa, že každý súčet rátaš raz. Lenže niektoré súčty môžu vzniknúť mnohými spôsobmi, kým súčet, pri ktorom na každej minci padne { $c1 }, len jedným. Zrátaj možné výsledky každého súčtu.
slip-coins-equal = { $m2 ->
        [few] Možné odpovede sú { $m2 }
       *[other] Možných odpovedí je { $m2 }
    }, ale nie sú rovnako pravdepodobné a ty si môžeš vybrať tú najpravdepodobnejšiu. Zrátaj možné výsledky každej odpovede.
slip-coins-blind = To je najväčšia pravdepodobnosť pre toho, kto si nápovedu nevšíma. Ty môžeš pri každej nápovede zvoliť iný tip.

slip-skulls-unweighted = Zdá sa, že každé naplnenie lebiek rátaš raz. Lenže všetky chvosty môžu skončiť v prvej lebke len jedným spôsobom, kým rozdeliť sa môžu mnohými spôsobmi. Rátaj s tým, čo si vyberie každý hráč.
slip-skulls-unpaid = Toľko si šaman nechá. Ešte však musí zaplatiť víťazom.
slip-skulls-one-winner = Vyplácaš len jednu výhru. Každý chvost v najprázdnejšej lebke patrí jednému víťazovi a každý víťaz dostane 2 chvosty.
slip-skulls-fullest = Chvosty z najplnšej lebky dávaš šamanovi, ale tie si rozdelia víťazi.

slip-fish-half = Súper sedmičku buď má, alebo nemá, ale tieto dva prípady nie sú rovnako pravdepodobné. Má len 10 z 30 kariet, ktoré nevidíš.
slip-fish-added = Sčítavaš pravdepodobnosti jednotlivých sedmičiek. Prípad, keď má súper viac sedmičiek, tak zarátaš viackrát. Skús opačnú otázku: aká je pravdepodobnosť, že nemá žiadnu?
slip-fish-one = To je pravdepodobnosť, že súper má jednu konkrétnu sedmičku. Chýba ti však viac sedmičiek a stačí ktorákoľvek z nich.
slip-fish-forty = V hre je 40 kariet, ale 10 z nich máš ty. Chýbajúce sedmičky sú medzi zvyšnými 30 kartami.
slip-fish-neither = To je pravdepodobnosť, že súper nemá ani jednu z týchto dvoch sedmičiek. Otázka sa týka všetkých ostatných prípadov.
slip-fish-alike = Každej sedmičke dávaš rovnakú pravdepodobnosť 20/30, že je inde. Prvá sedmička však jedno miesto zaberie. Pre druhú zostane len 29 miest a 19 z nich je inde.
