## The editor

experiment-heading = Vytvor si vlastnú hru
experiment-lead = Napíš v Pythone hru, v ktorej rozhoduje náhoda. Kocka už počas písania počíta presnú odpoveď a hru simuluje.
program-code = Kód v Pythone
program-untitled = Hra s náhodou
program-example = Príklad
program-example-title = Dve kocky
program-example-rules = Hodíš dvoma kockami, ktoré majú na stenách čísla od 1 do { "{" }sides{ "}" }, a obe hodené čísla sčítaš.
program-example-sides = Počet stien kocky
program-indent-less = Posuň riadok doľava
program-indent-more = Posuň riadok doprava
program-empty = Zatiaľ tu nie je žiadny kód. Napíš hru, otvor súbor alebo stlač „{ program-example }“.
program-no-results = Výsledky sa tu objavia, keď v kóde nebude chyba.
program-outdated = Tieto výsledky sú staré. Patria k poslednej verzii, ktorá fungovala.
program-own-values = Použi hodnoty z kódu
program-how = Ako napísať hru
program-how-trial = Napíš funkciu s názvom trial, ktorá hru raz zahrá. Na losovanie použi randint, choice, shuffle alebo random z modulu random.
program-how-results = Ak chceš pravdepodobnosť, vráť True alebo False. Ak chceš priemer, vráť číslo. Ak máš viac otázok, vráť slovník (dict). Ak sa tento pokus nemá rátať, vráť None.
program-how-sliders = Z každého parametra funkcie trial vznikne posuvník. Komentár za parametrom môže určiť popis a hranice posuvníka, napríklad # Počet stien: 2..20.
program-how-words = Text medzi trojitými úvodzovkami na začiatku je názov a pravidlá hry. Namiesto { "{" }sides{ "}" } sa v ňom ukáže hodnota parametra sides. Riadok ako „result: Počet hodov“ dá výsledku názov. Riadok, ktorý sa začína napríklad „sides=6:“, je pravidlo len pre túto hodnotu.
program-how-scripts = Funguje aj program, ktorý svoj výsledok vypíše, a tiež simulácia s cyklom, ktorý má aspoň 1 000 pokusov.
program-how-keys = Kláves Tab v editore posunie riadok doprava. Ak chceš z editora odísť, stlač Esc a potom Tab.
error-not-utf8-program = Tento súbor nie je uložený v kódovaní UTF-8, preto sa niektoré jeho písmená nedajú prečítať a nič sa nezmenilo. Ulož ho v kódovaní UTF-8 alebo skopíruj jeho text a vlož ho sem.
error-unknown-game-name = V knižnici nie je hra s názvom „{ $found }“. Vyber si jednu z týchto hier: { $known }.
error-src-not-loaded = Súbor „{ $address }“ sa nepodarilo prečítať. Musí byť na tom istom webe ako táto stránka a jeho názov sa musí končiť na .py.
error-src-in-link = Odkaz nemôže určiť súbor pomocou src. To môže len element. Vlož do odkazu samotný program pomocou code.
error-engine-not-loaded = Časť Kocky, ktorá spúšťa Python, sa nepodarilo stiahnuť. Skontroluj pripojenie a skús to znova.

## Scripts

program-one-trial = Čo je jeden pokus?
program-loop-at = Jedno opakovanie cyklu v riadku { $line }{ $code }
program-no-loop = Jedno spustenie celého programu
program-loop-automatic = Nech vyberie Kocka
program-input = Vstup: jeden riadok pre každé volanie input()
program-as-share = Ukáž, akú časť jedného počítadla tvorí iné počítadlo
program-share-part = Toto počítadlo
program-share-whole = Ako časť počítadla
error-no-input-page = Program volá input(), ale vo vstupe chýba riadok { $line }. Napíš ho do poľa pre vstup.
error-leaves-loop-page = Pokus ukončí cyklus, ktorý pokusy opakuje, alebo ho spustí odznova. Ak chceš ukončiť len tento pokus, napíš continue. Ak je jedným pokusom celý program, vyber túto možnosť pri otázke „{ program-one-trial }“
note-one-trial-page = Kocka považuje celý program za jeden pokus. Ak cyklus v riadku { $line } opakuje hru, vyber ho pri otázke „{ program-one-trial }“
note-stopped-early-page = Simulácia bola pomalá, preto sa skončila predčasne. Počet vykonaných pokusov je { $trials }. Ďalšie pokusy spustíš tlačidlami.

## Figures and charts

program-result = Výsledok
program-named = { $what }: { $name }
program-chance-of = Pravdepodobnosť výsledku „{ $outcome }“
program-increase-of = Priemerný prírastok počítadla „{ $outcome }“ v jednom pokuse
program-share = Podiel „{ $part }“ na „{ $whole }“
program-likeliest = { $count ->
        [one] Najpravdepodobnejší výsledok je { $outcomes }.
       *[other] Najpravdepodobnejšie výsledky sú { $outcomes }.
    }
program-followed = Veličina v grafoch, tabuľke a strome
program-axis = { $step ->
        [1] { $name }
       *[other] { $name } (zobrazený je každý { $step }. možný výsledok)
    }
program-chart-likeliest = Pravdepodobnosti najpravdepodobnejších výsledkov
program-chart-increase = Priemerný prírastok každého počítadla v jednom pokuse
program-chart-hint = Klikni na stĺpec a uvidíš cesty, ktoré k nemu vedú.
program-no-table = Táto veličina nemá tabuľku. Je to jediné počítadlo alebo má priveľa rôznych možných výsledkov.
program-curve = { $figure } — pre každú hodnotu parametra „{ $parameter }“
program-swept = Na osi sa mení:
program-curve-gaps = Pri niektorých hodnotách bod chýba, lebo nemajú presnú odpoveď alebo by jej výpočet trval pridlho.

## Questions

program-give-chance = Urči pravdepodobnosť.
program-give-mean = Urči priemer z veľmi veľkého počtu pokusov.
program-ask-chance = Aká je pravdepodobnosť, že platí „{ $name }“?
program-ask-mean = Aký je priemer veličiny „{ $name }“?
program-ask-result-chance = Aká je pravdepodobnosť, že výsledok hry je True?
program-ask-result-mean = Aký je priemerný výsledok hry?
program-ask-increase = O koľko sa v jednom pokuse priemerne zväčší počítadlo „{ $name }“?
program-ask-figure = Aká je táto hodnota? { $figure }.

## One trial

program-draws = Losovania v tomto pokuse:
program-trial-gave = Tento pokus dopadol takto: { $results }.
program-trial-uncounted = Tento pokus sa neráta.
program-trial-adds-nothing = Tento pokus nič nepridal do žiadneho počítadla.
program-trial-unfinished = Tento pokus sa neskončil v povolenom počte krokov.
program-show-path = Ukáž jeho cestu v strome

## The tree

tree-title = Pravdepodobnostný strom
tree-lead = Každý krúžok je losovanie, teda jeden náhodný výber v hre. Jeho vetvy ukazujú, čo môže padnúť a s akou pravdepodobnosťou. Vetvy, ktoré vedú do rovnakej situácie, sa spájajú. Sivý krúžok otvoríš kliknutím.
tree-stand-ins = V tejto hre záleží len na tom, ktoré vylosované čísla sú rovnaké. Číslo v strome je preto príklad, ktorý zastupuje všetky podobné čísla.
tree-anything = čokoľvek
tree-other = hocičo iné
tree-below = menej ako { $bound }
tree-above = viac ako { $bound }
tree-to = choď na { $node }
tree-end = koniec
tree-uncounted = neráta sa
tree-not-shown = nezobrazené
tree-line = riadok { $line }
tree-node = Losovanie { $node } { $values }
tree-adds = { $name } += { $amount }
tree-adds-at = { $name }[{ $key }] += { $amount }
tree-appends = { $name }.append({ $item })
tree-legend-chosen = na ceste k vybranému výsledku
tree-legend-watched = cesta posledného pokusu
tree-walk = +1: sleduj jeden pokus
tree-no-path = Cesta tohto pokusu sa v strome nedá vyznačiť.

## Paths and their sum

why-paths = Cesty
why-paths-to = Ukáž cesty k tomuto výsledku
why-choose = Vyber možný výsledok…
why-draws = Losovania na ceste
why-product = Vynásob ich pravdepodobnosti
why-then = { $first } → { $next }
why-repeated = { $drawn } ({ $times }-krát)
why-no-path = K tomuto výsledku nevedie žiadna cesta, preto jeho pravdepodobnosť je:
why-long-paths = Cesty k tomuto výsledku sú pridlhé na to, aby sa dali vypísať. Spolu dávajú:
why-one-path = K tomuto výsledku vedie len jedna cesta. Vynásob pravdepodobnosti na nej:
why-all-paths = Vynásob pravdepodobnosti na každej ceste a potom tieto súčiny sčítaj:
why-more-paths = Vynásob pravdepodobnosti na každej ceste a potom tieto súčiny sčítaj. Vypísané sú len niektoré cesty, preto posledný sčítanec zahŕňa všetky ostatné cesty spolu:
why-among-counted = Rátajú sa len niektoré pokusy, preto súčet vydeľ pravdepodobnosťou, že sa pokus ráta:
why-among-items = Súčet vydeľ priemerným počtom prvkov, ktoré jeden pokus pridá do zoznamu:
why-mean = Priemer dostaneš tak, že každý možný výsledok vynásobíš jeho pravdepodobnosťou a súčiny sčítaš:
why-mean-of-many = Priemer dostaneš tak, že každý možný výsledok vynásobíš jeho pravdepodobnosťou a súčiny sčítaš. Posledný sčítanec zahŕňa súčiny všetkých ostatných možných výsledkov spolu:
why-share = Podiel dostaneš tak, že priemerný prírastok počítadla „{ $part }“ vydelíš priemerným prírastkom počítadla „{ $whole }“:

## The library

library-lead = Toto sú klasické hry, v ktorých rozhoduje náhoda. Každá hra má presnú odpoveď, simuláciu a pár riadkov v Pythone, ktoré môžeš zmeniť.
library-all = Všetky hry
library-for-age = Pre vek { $age } rokov
library-from-age = od { $age } rokov
topic-dice = Kocky
topic-surprises = Prekvapenia
topic-games = Stolové hry a kasína
topic-waiting = Dĺžka čakania
topic-coins = Mince a náhodné prechádzky
topic-cards = Karty a lotérie
topic-contest = Úlohy zo súťaže
