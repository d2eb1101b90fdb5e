## The replay

fish-request = Hráč { $asker } žiada od hráča { $asked } hodnotu { $rank }.
fish-question = { $request } Čo sa stane?
fish-choice-handed-over = Dostane karty a hrá znova
fish-choice-lucky-draw = Potiahne si žiadanú hodnotu a hrá znova
fish-choice-turn-passes = Potiahne si inú hodnotu a na rade je súper
fish-choice-deck-empty = Niet čo ťahať a hra sa končí
fish-rule-deal = Každý hráč dostane desať kariet a zvyšných desať tvorí balíček. Začína hráč 1.
fish-rule-handed-over = Hráč { $asked } odovzdá { $cards ->
        [one] svoju jedinú kartu
        [2] obe svoje karty
        [few] všetky { $cards } svoje karty
       *[other] všetkých { $cards } svojich kariet
    } tejto hodnoty a hráč { $asker } zostáva na rade.
fish-rule-lucky-draw = Hráč { $asked } takú nemá. Hráč { $asker } si potiahne hodnotu { $drawn }, presne tú, ktorú žiadal, a zostáva na rade.
fish-rule-turn-passes = Hráč { $asked } takú nemá. Hráč { $asker } si potiahne hodnotu { $drawn }, ktorú nežiadal, takže na rade je hráč { $asked }.
fish-rule-deck-empty = Hráč { $asked } takú nemá a balíček je prázdny, takže hra sa končí.
fish-rule-poker = Hráč { $player } má všetky štyri karty hodnoty { $rank } a kvarteto odloží.
fish-rule-unheld = Hráč { $asker } hodnotu { $rank } nemal. Zadanie takú otázku zakazuje, ale v jeho príkladoch sa hrá.
fish-rule-hand-empty = Hráč { $player } už nemá karty, takže hra sa končí.

## Finding a mistake

fish-right = Výstup je správny.
fish-wrong-known = Výstup ešte nie je správny. { $mistakes ->
        [one] Presne takýto výstup dáva jedna častá chyba.
        [few] Presne takýto výstup dávajú { $mistakes } časté chyby.
       *[other] Presne takýto výstup dáva { $mistakes } častých chýb.
    }
fish-wrong-and-prompts = Výstup ešte nie je správny. Je v ňom text navyše a aj jeho čísla zodpovedajú častej chybe.
fish-wrong-unknown = Výstup ešte nie je správny a nedáva ho žiadna z častých chýb. Vypíš si karty po každom ťahu a porovnaj ich so záznamom hry.
fish-wrong-text = Vo výstupe je okrem čísel aj text a nekončí sa správnymi číslami. Vypíš len štyri čísla a skús to znova.
fish-wrong-empty = Výstup je prázdny. Do prvého riadka vypíš jedno číslo a do druhého tri.
fish-wrong-count = Majú tu byť štyri čísla, jedno v prvom riadku a tri v druhom, ale ich počet je { $numbers }.
fish-astray-move = Pokazí sa to v { $move }. ťahu. { $why }
fish-astray-deal = Pokazí sa to pri rozdávaní. { $why }

fish-whole-first-turn = Rátanie všetkých úvodných ťahov
fish-whole-first-turn-why = Hráč 1 tu dostane ďalšie karty, ale prvý riadok ráta len úplne prvý ťah. Zadanie tu pomýli mnohých. Ulož si počet po 1. ťahu a už ho nemeň.
fish-lucky-draw-loses-turn = Strata ťahu po šťastnom potiahnutí
fish-lucky-draw-loses-turn-why = Hráč { $asker } žiada hodnotu { $rank } a presne tú si potiahne, takže hrá znova. Skôr než zmeníš hráča, porovnaj potiahnutú kartu so žiadanou hodnotou.
fish-next-player = Ťah prechádza na ďalšieho v poradí
fish-next-player-why = Po hráčovi { $asker } je na rade hráč { $asked }, ktorý bol oslovený. Nehrá sa dokola ako vo väčšine hier.
fish-one-card-only = Odovzdanie len jednej karty
fish-one-card-only-why = Hráč { $asked } má { $cards } karty hodnoty { $rank } a odovzdá všetky. Ak mažeš karty zo zoznamu, kým ho prechádzaš, možno niektoré preskakuješ.
fish-missed-drawn-poker = Prehliadnuté kvarteto po potiahnutí
fish-missed-drawn-poker-why = Hráč { $asker } si potiahne štvrtú kartu hodnoty { $drawn }. Hľadaj kvarteto aj po potiahnutí, v potiahnutej hodnote a ešte pred zmenou hráča.
fish-missed-dealt-poker = Prehliadnuté kvarteto pri rozdávaní
fish-missed-dealt-poker-why = Jeden hráč dostane štyri karty rovnakej hodnoty a my také kvarteto rátame hneď. Hľadaj kvartetá aj raz pred prvým ťahom.
fish-refused-unheld-ask = Odmietnutie otázky na hodnotu, ktorú hráč nemá
fish-refused-unheld-ask-why = Hráč { $asker } žiada hodnotu { $rank }, hoci ju nemá. Máš pravdu, že zadanie to zakazuje, ale jeho vlastné príklady to robia, preto ťah zahraj ako každý iný.
fish-reversed-deck = Čítanie balíčka odzadu
fish-reversed-deck-why = Hráč { $asker } si má potiahnuť hodnotu { $drawn }. Prvé číslo štvrtého riadka je vrchná karta, preto ťahaj zo začiatku zoznamu.
fish-giver-keeps-cards = Darcovi karty zostávajú
fish-giver-keeps-cards-why = Hráč { $asked } odovzdá hodnotu { $rank }, takže potom už žiadnu takú kartu nemá. Keď jeho počet pripočítaš súperovi, nastav ho na 0.
fish-poker-counted-twice = Dvakrát zarátané kvarteto
fish-poker-counted-twice-why = Tu vzniká kvarteto. Keď ho zarátaš, odober jeho štyri karty z ruky, inak ho neskoršia kontrola zaráta znova.
fish-printed-prompts = Vypisovanie výziev alebo popisov
fish-printed-prompts-why = Výstup kontroluje program, ktorý čaká štyri čísla a nič iné. Odstráň výzvy ako „Zadaj karty:“, popisy, čiarky a zátvorky. V Pythone volaj input() s prázdnymi zátvorkami.
fish-drawn-card-counted = Potiahnutá karta zarátaná ako získaná
fish-drawn-card-counted-why = Prvá otázka je neúspešná a hráč 1 si ťahá. My vypisujeme 0, lebo karta nie je od hráča. Zadanie sa dá chápať aj po tvojom, preto sa spýtaj učiteľa, ako je to myslené.

## The judge

fish-test-sample = Oficiálny príklad { $number }
fish-test-dealt-poker = Hra s kvartetom pri rozdávaní
fish-test-unheld-ask = Hra s otázkou na hodnotu, ktorú hráč nemá
fish-test-generated = Vygenerovaná hra
fish-time-limit = Program neskončil včas. Hľadaj nekonečný cyklus alebo čítanie po poslednom ťahu.
fish-crashed = Program skončil s chybou.
fish-flooded = Program vypísal viac ako { $limit } bajtov. Má vypísať len štyri čísla.
