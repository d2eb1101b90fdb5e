## Reading the program

error-program-too-long = Veľkosť programu v bajtoch je { $size }, ale Kocka prečíta najviac { $limit }. Nechaj v ňom len samotnú hru.
error-nested-too-deep = Zátvorky, bloky alebo operátory sú tu vnorené do hĺbky väčšej ako { $limit }. Rozdeľ výpočet na niekoľko kratších riadkov.
error-python-syntax = Python na tomto mieste nevie program prečítať. Hľadaj chýbajúcu čiarku, zátvorku alebo operátor v tomto alebo v predchádzajúcom riadku.
error-python-character = Python nepozná znak „{ $found }“ ({ $code }). Možno pochádza z textového procesora, napríklad z Wordu. Vymaž ho a napíš ho znova na klávesnici.
error-python-2-print = Takto sa print písal v Pythone 2. To, čo sa má vypísať, daj do zátvoriek, napríklad: print("Ahoj")
error-python-indentation = Tu je nesprávne odsadenie. Za riadkom, ktorý sa končí dvojbodkou, posuň riadky, ktoré k nemu patria, o štyri medzery doprava a zarovnaj ich pod seba.
error-python-open-text = Tu sa začína reťazec, ale chýbajú mu koncové úvodzovky. Doplň ich na jeho koniec.
error-python-escape = Kocka nevie prečítať tento kód znaku. Napíš samotný znak alebo jeho číslo, napríklad \u2660. Spätnú lomku napíš dvakrát.
error-python-open-bracket = Niektorá zátvorka tu ešte nie je uzavretá. Doplň pravú zátvorku alebo chýbajúcu čiarku v tomto alebo v niektorom predchádzajúcom riadku.
error-python-single-equals = Jedno znamienko rovnosti priraďuje hodnotu do premennej. Ak chceš porovnať dve hodnoty, napíš dve znamienka: ==
error-python-colon = Tento riadok sa musí končiť dvojbodkou. Doplň ju.
error-python-decimal-comma = Python to číta ako dve čísla. { $advice }
experiment-decimal-comma = Ak je { $found } jedno desatinné číslo, napíš ho s bodkou: { $number }
error-outside-loop = Príkazy break a continue fungujú len vnútri cyklu. Skontroluj odsadenie tohto riadka.
error-outside-function = Príkaz return funguje len vnútri funkcie. Skontroluj odsadenie tohto riadka alebo použi print.

## What is outside the language

error-no-class = Kocka nepodporuje triedy ani objekty s atribútmi. Ukladaj hodnoty do premenných, n-tíc alebo slovníka a píš obyčajné funkcie.
error-no-try = Kocka nepodporuje try a except. Špeciálny prípad ošetri príkazom if.
error-no-match = Kocka nepodporuje match. Rozlíš prípady pomocou if, elif a else.
error-no-yield = Kocka nepodporuje yield. Ulož prvky do zoznamu a ten zoznam vráť.
error-no-decorator = Kocka nepodporuje dekorátory ani async. Túto časť vynechaj.
error-no-stars = Kocka nepodporuje *args ani **. Pomenuj každý parameter alebo funkcii odovzdaj jeden zoznam či slovník.
error-no-files = Program v Kocke nemôže otvárať súbory ani používať with. Napíš údaje priamo do programu a výsledok vypíš alebo vráť.
error-no-eval = Kocka nepodporuje { $name }. Celé číslo načítaš pomocou int(input()). Slovo načítaš pomocou input().
error-python-2-range = Funkcia xrange patrí do Pythonu 2. Napíš range.
error-not-in-language = Kocka túto časť Pythonu nepodporuje. Zapíš to pomocou čísel, reťazcov, zoznamov, množín, slovníkov, cyklov a funkcií.
error-foreign-module = Kocka nepodporuje „{ $name }“, preto sa to v pokuse nedá použiť. { $advice }
experiment-advice-members = Skontroluj, či je to napísané správne. Z modulu { $module } má Kocka len toto: { $known }.
experiment-advice-modules = Vynechaj to, alebo túto časť zapíš v obyčajnom Pythone. Kocka má moduly random, math, collections a fractions.

## Errors while it runs

error-unknown-name = Názov „{ $name }“ tu nemá žiadnu hodnotu. { $advice }
experiment-advice-capital = V Pythone sa píše s veľkým písmenom: { $name }
experiment-advice-set = Skontroluj, či je napísaný správne, a priraď mu hodnotu pred týmto riadkom. Ak túto premennú mení funkcia, v ktorej nevznikla, tá funkcia potrebuje riadok „global { $name }“.
error-not-imported = Názov „{ $name }“ tu nemá žiadnu hodnotu. Na začiatok programu pridaj riadok „{ $line }“.
error-no-attribute = Kocka nepozná „{ $name }“ pre hodnotu typu { $owner }. Skontroluj, či je názov napísaný správne a čo je pred bodkou.
error-not-callable = Hodnota typu { $found } sa nedá volať ako funkcia. Skontroluj, či sa niektorá premenná nevolá rovnako ako funkcia.
error-wrong-arguments = Argumenty nezodpovedajú funkcii { $function }({ $parameters }). Skontroluj ich počet a názvy.
error-wrong-type = { $function } nevie pracovať s hodnotou typu { $found }. Najprv hodnotu preveď na iný typ, napríklad pomocou int() alebo list().
error-wrong-value = { $function } nevie pracovať s hodnotou { $found }. Ošetri tento prípad príkazom if pred týmto riadkom.
error-wrong-operands = Operátor { $operator } sa nedá použiť na dvojicu typov { $left } a { $right }. Preveď jednu z hodnôt na iný typ, napríklad pomocou int() alebo str().
error-division-by-zero = Program delí nulou. Pred týmto riadkom skontroluj deliteľa príkazom if.
error-unreadable-number = Funkcia { $function }() nevie prečítať „{ $found }“ ako číslo. Skontroluj tento reťazec alebo vstup, z ktorého pochádza.
error-wrong-format = Formát „{ $found }“ nezodpovedá svojim hodnotám. Skontroluj počet hodnôt a písmená, ktoré určujú ich zápis.
error-not-iterable = Hodnota typu { $found } nemá prvky, ktoré by sa dali prechádzať. Ak chceš niečo zopakovať n-krát, napíš range(n).
error-not-indexable = Z hodnoty typu { $found } sa nedajú vyberať prvky hranatými zátvorkami. Použi zoznam, n-ticu, reťazec alebo slovník.
error-unchangeable = Prvky hodnoty typu { $found } sa nedajú meniť. Použi zoznam alebo slovník.
error-wrong-index = Index musí byť celé číslo, ale tento index je typu { $found }. Na celočíselné delenie použi //.
error-index-out-of-range = Prvok s indexom { $index } neexistuje, lebo počet prvkov je { $length }. Prvý prvok má index 0.
error-missing-key = V slovníku nie je kľúč { $key }. Over pomocou in, či tam je, alebo hodnotu čítaj pomocou get.
error-missing-item = Prvok { $item } sa nenašiel. Pred týmto riadkom over pomocou in, či tam je.
error-wrong-key = Hodnota typu { $found } nemôže byť kľúčom slovníka ani prvkom množiny. Použi n-ticu.
error-nothing-to-take = Funkcia { $function } nemá z čoho vyberať, lebo zoznam alebo rozsah je prázdny. Skontroluj ho pred týmto riadkom.
error-sample-too-large = Funkcia sample nemôže vybrať taký počet prvkov ({ $count }), lebo počet všetkých prvkov je { $size }. Vyber menej prvkov alebo použi funkciu choices, pri ktorej sa prvky môžu opakovať.
error-wrong-weights = Váhy nie sú zadané správne. Každému prvku daj jednu váhu. Žiadna váha nesmie byť záporná a aspoň jedna musí byť väčšia ako nula.
error-cannot-unpack = Počet hodnôt je { $found }, ale počet miest, do ktorých sa majú priradiť, je { $wanted }. Uprav program tak, aby sa oba počty rovnali.
error-changed-size = Počet prvkov slovníka alebo množiny sa zmenil, keď ich cyklus práve prechádzal. Prechádzaj kópiu, napríklad list(items).
error-assertion = Podmienka v tomto príkaze assert neplatí. Oprav program alebo podmienku.
error-raised = Program tu vyvoláva chybu. Skontroluj podmienku, ktorá k nej vedie.
error-no-input = Program volá input(), ale vo vstupe chýba riadok { $line }. Zadaj každý riadok prepínačom --input, napríklad --input 6.
error-not-an-outcome = Hodnota typu { $found } nemôže byť výsledkom. Vráť True alebo False, číslo, slovo alebo n-ticu. Ak chceš zavolať funkciu, napíš za jej názov zátvorky.

## Limits

error-number-too-large = Počet číslic niektorého čísla je tu väčší ako { $limit }. Použi menšie čísla.
error-too-long = Dĺžka zoznamu, množiny, slovníka alebo reťazca je tu väčšia ako { $limit }. Ukladaj len to, čo hra potrebuje.
error-too-much-memory = Program tu potrebuje viac ako { $limit } MB pamäte. Ukladaj len to, čo hra potrebuje.
error-values-too-deep = Zoznamy alebo iné hodnoty sú tu do seba vnorené do hĺbky väčšej ako { $limit } alebo niektorá hodnota obsahuje samu seba. Použi zoznam bez vnorených zoznamov.
error-calls-too-deep = Volania funkcií sú tu vnorené do hĺbky väčšej ako { $limit }. Skontroluj, či sa rekurzia skončí, alebo ju prepíš na cyklus.
error-never-ends = Táto časť programu beží pridlho ešte pred prvým pokusom. Najväčší povolený počet krokov je { $limit }. Skontroluj podmienku, ktorá ju má ukončiť.
error-too-many-questions = Počet otázok, na ktoré odpovedá jeden pokus, môže byť najviac { $limit }. Vráť jednu hodnotu a Kocka ukáže pravdepodobnosť každého možného výsledku.

## Scripts

error-carried-over = Jeden pokus zmení premennú „{ $name }“ a ďalší pokus pokračuje so zmenenou hodnotou, takže pokusy nie sú nezávislé. Ak „{ $name }“ patrí k hre, nastav ju znova na začiatku každého pokusu. Ak do nej zbieraš výsledky, v cykle do nej len pridávaj a rekordy zisti až po cykle.
error-reads-index = Pokus používa svoje poradové číslo „{ $name }“, takže pokusy nie sú všetky rovnaké. Vynechaj „{ $name }“ z tohto riadka.
error-draw-before-loop = Premenná „{ $name }“ závisí od losovania pred cyklom, takže všetky pokusy by mali toto losovanie spoločné. Presuň losovanie do cyklu.
error-leaves-loop = Pokus ukončí cyklus, ktorý pokusy opakuje, alebo ho spustí odznova. Ak chceš ukončiť len tento pokus, napíš continue. Ak je jedným pokusom celý program, pridaj --loop 0.
error-no-such-loop = Riadok { $line } sa nezačína príkazom for ani while. Zadaj riadok takého cyklu, alebo 0, ak má byť jedným pokusom celý program. Príkaz for v zátvorkách nemôže opakovať pokusy, preto ho zapíš ako obyčajný cyklus.
error-loop-not-reached = Program sa skončí bez toho, aby vykonal cyklus v riadku { $line }. Zvoľ iný cyklus alebo skontroluj vstup.

## Parameters

error-no-parameters = Program nemá parametre, preto sa „{ $name }“ nedá nastaviť. Napíš hru ako funkciu s predvolenými hodnotami, napríklad def trial(sides=6).
error-parameter-must-be-whole = Parameter „{ $name }“ musí byť celé číslo, preto nemôže mať hodnotu „{ $found }“. Ak chceš povoliť desatinné čísla, daj mu predvolenú hodnotu s desatinnou bodkou.
