## Verdicts

casino-verdict-passed = splnené
casino-verdict-too-few-hits = málo zásahov
casino-verdict-weak-guesses = slabé tipy
casino-verdict-wrong-answer = zlá odpoveď
casino-verdict-time-limit = časový limit
casino-verdict-crashed = pád programu
casino-verdict-bad-output = chybný výstup
casino-verdict-compile-error = chyba kompilácie
casino-verdict-not-a-program = nie je to program

## A game that was played to its end

casino-hits-and-mark = { $mark ->
        [0] Zásahy: { $hits }. V takej krátkej hre závisia zásahy príliš od náhody, preto sa nerátajú.
       *[other] Zásahy: { $hits }. Na splnenie ich potrebuješ aspoň { $mark }.
    }
casino-averages = Tvoje tipy by mali v priemere { $expected } zásahu a najlepšie tipy { $best } zásahu.
casino-why-passed = { casino-hits-and-mark } { casino-averages }
casino-why-too-few-hits = { casino-hits-and-mark } { casino-averages }
casino-why-weak-guesses = { casino-averages } Na splnenie musí byť tvoj priemer aspoň { $percent } % z najlepšieho priemeru. Šťastné zásahy na tom nič nemenia.
casino-report-place = { $parameters }; { $round }. kolo
casino-report-first-weak = Prvý slabý tip bol v { $round }. kole: { $reason }.

## Bad output

error-output-not-a-number = Tu má byť { $what }, ale program vypísal „{ $found }“. Vypisuj len celé čísla, bez iného textu. { casino-input-prints } Na pomocné výpisy použi v Pythone print(…, file=sys.stderr) a v C++ cerr. Tie kasíno nevidí.
casino-input-prints = Python vypíše aj text vnútri input(…), preto nechaj tieto zátvorky prázdne.
error-output-decimal = Tu má byť { $what }, ale program vypísal „{ $found }“ s desatinnou bodkou. Vypíš celé číslo bez nej. V Pythone deľ pomocou // namiesto /.
error-no-such-door = Tu má byť { $what }, ale program vypísal { $found }. Dvere majú čísla od 1 do { $doors }. { $found ->
        [0] Dvere číslo 0 neexistujú, preto čísluj dvere od 1.
       *[other] Ak to nemalo byť číslo dverí, odstráň výpis navyše.
    }
error-output-after-end = Program vypísal priveľa: „{ $found }“ prišlo až po poslednom kole. Príčinou je asi výpis navyše, napríklad zabudnutý pomocný výpis, lebo kasíno berie každé číslo ako odpoveď. Ak taký výpis nemáš, skontroluj, koľkokrát sa opakuje tvoj cyklus.
error-text-after-end = Program po poslednom kole vypísal „{ $found }“. Nemá už nič vypisovať, má sa skončiť. { casino-input-prints }
casino-report-extra-print = Úplne prvé číslo, ktoré program vypísal, bolo { $value }, a to je aj hodnota { $name }. Skontroluj, či nevypisuje { $name }.
casino-why-stopped-early = Výstup sa skončil, hoci ešte chýba { $what }. Vypíš odpoveď v každom kole.
casino-why-joined = Program vypísal len jedno dlhé číslo, takže jeho odpovede sú asi spojené dokopy. Za každou odpoveďou ukonči riadok.

## Crashes

casino-why-crashed = Program skončil s chybou, hoci ešte chýba { $what }.
casino-why-crashed-at-end = Program odpovedal vo všetkých kolách, ale potom skončil s chybou. Po poslednom kole musí skončiť bez chyby. V C++ musí funkcia main vrátiť 0.
python-end-of-input = EOFError znamená, že program chcel načítať riadok, keď sa už vstup skončil. Skontroluj, koľkokrát volá input().
python-misread-line = Tento ValueError zvyčajne znamená, že v riadku vstupu je niečo iné, než program čaká. Skontroluj poradie riadkov a počet čísel v každom z nich.
python-no-such-item = Táto chyba znamená, že program chcel zo zoznamu alebo zo slovníka prvok, ktorý tam nie je. Nezabudni, že pozície v zozname sa číslujú od 0.
python-unknown-name = NameError znamená, že Python tento názov nepozná. Skontroluj, či v ňom nie je preklep, a pred použitím mu priraď hodnotu.
python-indentation = Táto chyba znamená, že niektorý riadok je zle odsadený. Všetky riadky jedného bloku sa musia začínať rovnakým počtom medzier.
python-syntax = SyntaxError znamená, že Python tomuto riadku nerozumie. Hľadaj chýbajúcu dvojbodku, zátvorku alebo úvodzovky, tu alebo o riadok vyššie.
python-odd-character = V tomto riadku je znak, ktorý Python nepovoľuje, napríklad oblé úvodzovky alebo zvláštna medzera, ktorá vyzerá ako obyčajná. Takéto znaky často prídu s kódom skopírovaným z dokumentu. Napíš ten riadok znova ručne.

## Time limits

casino-how-to-flush = Odpoveď odošleš hneď takto: v Pythone cez print(…, flush=True), v C++ cez endl. Po printf zavolaj fflush(stdout).
casino-why-endless = Keď vypršal čas, program ešte bežal a stále chýba { $what }. Hľadaj nekonečný cyklus alebo výpočet, ktorý trvá pridlho.
casino-why-slow = { casino-why-endless } Najlepšie tipy vypočítaj len raz, ešte pred prvým kolom.
casino-why-both-wait = Program čakal na vstup, ale kasínu stále chýba { $what }. Buď program odpoveď vypísal, ale neodoslal, alebo číta riadok, ktorý kasíno ešte neposlalo. { casino-how-to-flush }
casino-why-no-line-break = Program vypísal „{ $found }“, ale neukončil riadok, preto kasínu stále chýba { $what }. Každú odpoveď vypíš do samostatného riadka a ten riadok ukonči.
casino-why-silent = Čas vypršal a kasínu stále chýba { $what }. Program je možno pomalý alebo je v nekonečnom cykle. Alebo čaká na vstup, hoci ešte neodoslal odpoveď. { casino-how-to-flush }
casino-why-no-exit = Program odpovedal vo všetkých kolách, ale neskončil včas. Po poslednom kole musí skončiť.
