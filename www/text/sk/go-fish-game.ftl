## The replay

fish-request = Hráč { $asker } si pýta od hráča { $asked } karty s hodnotou { $rank }.
fish-question = { $request } Čo sa stane?
fish-choice-handed-over = Dostane karty a hrá znova
fish-choice-lucky-draw = Potiahne si kartu, ktorú si pýtal, a hrá znova
fish-choice-turn-passes = Potiahne si inú kartu a na ťahu je súper
fish-choice-deck-empty = Balíček je prázdny, takže hra sa končí
fish-rule-deal = Každý hráč dostane desať kariet a zvyšných desať kariet tvorí balíček. Číslo na karte je jej hodnota. Začína hráč 1.
fish-rule-handed-over = Hráč { $asked } odovzdá { $cards ->
        [one] svoju jedinú kartu
        [2] obe svoje karty
        [few] všetky { $cards } svoje karty
       *[other] všetkých { $cards } svojich kariet
    } s touto hodnotou a hráč { $asker } hrá znova.
fish-rule-lucky-draw = Hráč { $asked } takú kartu nemá. Hráč { $asker } si potiahne kartu s hodnotou { $drawn }. Presne takú si pýtal, preto hrá znova.
fish-rule-turn-passes = Hráč { $asked } takú kartu nemá. Hráč { $asker } si potiahne kartu s hodnotou { $drawn }. Takú si nepýtal, preto je na ťahu hráč { $asked }.
fish-rule-deck-empty = Hráč { $asked } takú kartu nemá a balíček je prázdny, takže hra sa končí.
fish-rule-poker = Hráč { $player } má všetky štyri karty s hodnotou { $rank }. To je kvarteto a hráč ho odloží.
fish-rule-unheld = Hráč { $asker } sám nemal žiadnu kartu s hodnotou { $rank }. Zadanie taký ťah zakazuje, ale v jeho príkladoch sa to stáva, preto ho zahráme.
fish-rule-hand-empty = Hráč { $player } už nemá karty, takže hra sa končí.

## Finding a mistake

fish-right = Výstup je správny.
fish-wrong-known = Výstup ešte nie je správny. { $mistakes ->
        [one] Presne takýto výstup dáva jedna častá chyba.
        [few] Presne takýto výstup môžu dať { $mistakes } časté chyby. Skontroluj ich zhora nadol.
       *[other] Presne takýto výstup môže dať { $mistakes } častých chýb. Skontroluj ich zhora nadol.
    }
fish-wrong-printing = Čísla sú správne, ale nie sú vypísané v tvare, ktorý súťaž prijme.
fish-wrong-and-printing = Výstup ešte nie je správny. Je vypísaný v zlom tvare a aj jeho čísla ukazujú na častú chybu.
fish-wrong-unknown = Výstup ešte nie je správny a nedáva ho žiadna z častých chýb. Po každom ťahu si vypíš karty hráčov a porovnaj ich s časťou „Priebeh hry“.
fish-wrong-text = Vo výstupe je okrem čísel aj iný text a výstup sa nekončí správnymi číslami. Vypíš len štyri čísla a skús to znova.
fish-wrong-with-input = Tento výstup sa začína vstupom. Ak sa ti vstup skopíroval spolu s ním, nechaj len to, čo vypísal tvoj program. Ak vstup vypisuje tvoj program, tento výpis odstráň.
fish-wrong-empty = Výstup je prázdny. Do prvého riadka vypíš jedno číslo a do druhého riadka tri čísla.
fish-wrong-count = Vo výstupe majú byť štyri čísla, ale ich počet je { $numbers }. Do prvého riadka vypíš jedno číslo, do druhého riadka tri čísla a odstráň výpisy navyše.
fish-astray-move = S touto chybou sa tvoj program pomýli v { $move }. ťahu. { $why }
fish-astray-deal = S touto chybou sa tvoj program pomýli pri rozdávaní kariet. { $why }

fish-whole-first-turn = Rátanie kariet aj z ďalších ťahov
fish-whole-first-turn-why = Hráč 1 tu dostane ďalšie karty, ale do prvého riadka výstupu patrí len úplne prvý ťah. Ulož si počet kariet po 1. ťahu a už ho nemeň.
fish-lucky-draw-loses-turn = Zmena hráča po potiahnutí karty, ktorú si pýtal
fish-lucky-draw-loses-turn-why = Hráč { $asker } si pýta karty s hodnotou { $rank } a presne takú kartu si potiahne, takže hrá znova. Skôr než zmeníš hráča, porovnaj potiahnutú kartu s hodnotou, ktorú si pýtal.
fish-next-player = Hráči sa striedajú po poradí
fish-next-player-why = Po hráčovi { $asker } je na ťahu hráč { $asked }, lebo práve od neho si pýtal karty. Hráči sa nestriedajú v poradí 1, 2, 3.
fish-one-card-only = Odovzdanie len časti kariet
fish-one-card-only-why = Hráč { $asked } má { $cards } karty s hodnotou { $rank } a musí odovzdať všetky. Ak mažeš karty zo zoznamu, ktorý práve prechádzaš cyklom, cyklus niektoré karty preskočí.
fish-missed-drawn-poker = Prehliadnuté kvarteto po potiahnutí karty
fish-missed-drawn-poker-why = Hráč { $asker } si potiahne štvrtú kartu s hodnotou { $drawn }. Hľadaj kvarteto aj po každom potiahnutí karty. Kontroluj hodnotu potiahnutej karty, a to ešte pred zmenou hráča.
fish-missed-dealt-poker = Prehliadnuté kvarteto v rozdaných kartách
fish-missed-dealt-poker-why = Jeden hráč má už na začiatku štyri karty s rovnakou hodnotou a my také kvarteto rátame hneď. Hľadaj kvartetá aj pred prvým ťahom.
fish-refused-unheld-ask = Vynechanie ťahu, v ktorom si hráč pýta kartu, akú sám nemá
fish-refused-unheld-ask-why = Hráč { $asker } si pýta karty s hodnotou { $rank }, hoci sám takú nemá. Máš pravdu, že zadanie to zakazuje. V jeho príkladoch sa to však stáva, preto tento ťah zahraj ako každý iný.
fish-reversed-deck = Ťahanie z opačného konca balíčka
fish-reversed-deck-why = Hráč { $asker } si má potiahnuť kartu s hodnotou { $drawn }. Prvé číslo štvrtého riadka je vrchná karta, preto ťahaj zo začiatku zoznamu. V Pythone použi pop(0), nie pop().
fish-giver-keeps-cards = Odovzdané karty zostávajú v ruke
fish-giver-keeps-cards-why = Hráč { $asked } odovzdá karty s hodnotou { $rank }, takže potom už žiadnu takú kartu nemá. Keď karty pridáš jednému hráčovi, druhému ich všetky odober.
fish-poker-counted-twice = Viackrát zarátané kvarteto
fish-poker-counted-twice-why = Tu vzniká kvarteto. Keď ho zarátaš, odober hráčovi tieto štyri karty. Inak ho tvoj program neskôr zaráta znova.
fish-printed-prompts = Výpis niečoho iného okrem čísel
fish-printed-prompts-why = Výstup kontroluje program, ktorý čaká štyri čísla a nič iné. Odstráň čiarky, zátvorky a texty ako „Zadaj karty:“. V Pythone volaj input() s prázdnymi zátvorkami.
fish-printed-decimals = Výpis čísel s desatinnou bodkou
fish-printed-decimals-why = Súťaž čaká celé čísla, napríklad 1, a nie 1.0. V Pythone dáva delenie pomocou / vždy desatinné číslo, preto deľ pomocou //.
fish-drawn-card-counted = Potiahnutá karta zarátaná ako získaná
fish-drawn-card-counted-why = Hráč 1 v prvom ťahu od súpera nič nedostane a potiahne si kartu z balíčka. My vypisujeme 0, lebo táto karta nie je od hráča. Zadanie sa dá chápať aj po tvojom, preto sa spýtaj učiteľa, ako je to myslené.

## The judge

fish-test-sample = Oficiálny príklad { $number }
fish-test-dealt-poker = Hra, v ktorej má hráč kvarteto už na začiatku
fish-test-unheld-ask = Hra, v ktorej si hráč pýta kartu, akú sám nemá
fish-test-generated = Náhodná hra
fish-time-limit = Program dostal celý vstup, ale neskončil včas. Hľadaj nekonečný cyklus.
fish-crashed = Program skončil s chybou.
fish-flooded = Program vypísal viac ako { $limit } bajtov, ale má vypísať len štyri čísla. Hľadaj výpis v nekonečnom cykle.
