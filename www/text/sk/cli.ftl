cli-error = chyba: { $text }
cli-note = poznámka: { $text }
cli-paste = Vlož text a potom na prázdnom riadku stlač { $keys }.
cli-finding = * { $title }. { $why }
cli-story = { $invitation } Príbeh sa otvorí, keď sa na koniec adresy stránky Kocky pridá: { $link }
cli-simulated = Počet pokusov: { $trials } (číslo losovania { $seed })

## Mistakes in a command

error-usage = { $complaint } Pomoc zobrazíš príkazom: kocka --help
cli-usage-unknown-word = Príkaz na tomto mieste neprijíma „{ $found }“.
cli-usage-unknown-command = Príkaz „{ $found }“ neexistuje.
cli-usage-suggestion = { $complaint } Nemá tam byť { $name }?
cli-usage-no-command = Za slovo kocka napíš, čo má urobiť, napríklad solve alebo judge.
cli-usage-missing = V príkaze ešte chýba { $what }.
cli-usage-repeated = V príkaze je { $flag } viackrát. Nechaj ho tam len raz.
cli-usage-no-value = Za { $flag } napíš hodnotu.
cli-usage-bad-value = Hodnota { $flag } nemôže byť „{ $found }“. { $expected }
cli-expected-choice = Vyber si z týchto možností: { $choices }.
cli-expected-whole = Napíš celé číslo od { $low } do { $high }.
cli-expected-seconds = Napíš počet sekúnd od 0.001 do 86400, napríklad 2 alebo 0.5.
error-not-a-setting = „{ $found }“ nie je parameter. Napíš názov parametra, znamienko rovnosti a hodnotu, napríklad n=6.
error-only-for-files = Prepínače --input a --loop sú len pre súbor s programom v Pythone. Vynechaj ich.
cli-library-games = Môžeš zadať aj súbor s programom v Pythone alebo jednu z týchto hier z knižnice: { $games }.
cli-meant-flag = Nemá to byť prepínač --{ $name }?
error-go-fish-level = Go Fish má len jednu úroveň. Vynechaj --level.

## What the operating system refuses

error-no-such-file = Súbor „{ $file }“ neexistuje. Skontroluj jeho názov a priečinok, v ktorom si.
error-cannot-read = Nedá sa prečítať „{ $file }“: { $cause }. Zadaj textový súbor, ktorý smieš čítať.
error-cannot-write = Výstup sa nedá zapísať: { $cause }. Skontroluj, či je naň miesto.
error-system = Operačný systém ohlásil chybu: { $cause }. Zavri nejaké programy a skús to znova.
error-cannot-listen = Na adrese { $address } sa nedajú prijímať spojenia: { $cause }. Skontroluj adresu alebo zvoľ iný port cez --port.
cli-cause-not-found = taký súbor sa nenašiel
cli-cause-not-a-command = systém taký príkaz nepozná
cli-cause-not-allowed = systém to nedovoľuje
cli-cause-folder = je to priečinok
cli-cause-disk-full = disk je plný
cli-cause-port-in-use = tento port používa iný program
cli-cause-foreign-address = nie je to adresa tohto počítača

## Starting a program

error-cannot-run = Nedá sa spustiť „{ $program }“: { $cause }. { $advice }
cli-run-python = Pred názov súboru napíš { $python }: kocka judge -- { $python } { $program }
cli-run-no-python = V tomto systéme sa Python zvyčajne spúšťa príkazom { $python }. Ak to nefunguje, nainštaluj Python.
cli-run-compile = Najprv ho skompiluj príkazom g++ -O2 -o program { $program } a potom napíš: kocka judge -- { $here }program
cli-run-here = Program v tomto priečinku spustíš ako { $here }{ $program }
cli-run-unquoted = Napíš príkaz bez úvodzoviek, napríklad: kocka judge -- { $python } robot.py
cli-run-check = Za -- napíš príkaz presne tak, ako ho bežne spúšťaš.
note-several-programs = V príkaze je viac programov (spolu { $programs }), ale výsledok platí len pre „{ $first }“. Všetky naraz otestuješ príkazom kocka mark.

## The judge's report

cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = Dialóg až po toto kolo (< je kasíno, > je tvoj program):
cli-judge-status = Program skončil s kódom { $status }. Program, ktorý skončí bez chyby, má kód 0.
cli-judge-signal = Systém zastavil program signálom { $signal }. V C++ hľadaj index mimo poľa alebo delenie nulou.
cli-judge-errors = Posledné riadky jeho chybového výstupu:
cli-judge-repeat = Tento test zopakuješ príkazom:
cli-judge-points = Body: { $points }/{ $most } (číslo losovania { $seed })
cli-judge-input = Vstup:
cli-judge-expected = Správny výstup:
cli-judge-output = Tvoj výstup:
cli-judge-fish-failed = Program neprešiel testom { $test }/{ $tests }. Je to najkratší test, ktorým neprejde (číslo losovania { $seed }).
cli-judge-fish-passed = Program prešiel všetkými testami, spolu ich je { $tests } (číslo losovania { $seed }).

## Marking a class

note-no-sandbox = Tento príkaz nespúšťa programy v izolovanom prostredí: programy žiakov bežia s vašimi právami, takže by mohli čítať alebo mazať vaše súbory a používať sieť. Bezpečnejšie je použiť „Hodnotenie triedy“ na stránke Kocky.
cli-mark-done = Ohodnotené súbory: { $programs } (číslo losovania { $seed })
error-class-no-tool = Niektoré programy sú v jazyku { $language }, ale v tomto počítači nie je žiadny z týchto príkazov: { $names }. Nainštalujte jeden z nich alebo použite „Hodnotenie triedy“ na stránke Kocky, kde netreba nič inštalovať.
error-class-output-name = Kocka neprepíše súbor „{ $file }“, lebo takýto názov patrí programu alebo archívu ZIP. Za --csv alebo --notes napíšte názov nového súboru, napríklad hodnotenia.csv alebo spatna-vazba.html.
error-class-cannot-save = Kocka nemôže zapísať súbor „{ $file }“: { $cause }. Skontrolujte jeho názov aj priečinok, a ak je otvorený v inom programe, zatvorte ho.
error-class-desk-lost = Testovanie tohto programu bolo prerušené, preto program nemá žiadne výsledky.

## The parts of --help

cli-help-usage = Použitie
cli-help-commands = Príkazy
cli-help-arguments = Argumenty
cli-help-options = Prepínače
cli-help-default = { $help } [predvolené: { $value }]
cli-help-problems = Úlohy a ich predvolené parametre:
cli-help-examples =
    Príklady:
      kocka solve vstup.txt
      kocka exact doors n=5 k=2
      kocka exact hra.py sides=8
      kocka simulate dice --trials 1000000
      kocka judge -- { $python } robot.py
      kocka mark zadania.zip --csv hodnotenia.csv

    Návratový kód: 0 pri úspechu, 1 pri zlom alebo neúplnom výsledku, 2 pri chybnom vstupe alebo príkaze.

## Each command and flag in --help, as cli-help-COMMAND-FLAG

cli-help = Laboratórium pravdepodobnosti pre školské programátorské súťaže
cli-help-lang = Jazyk odpovedí a správ [predvolené: jazyk systému]
cli-help-json = Vypíš výsledok alebo chybu vo formáte JSON
cli-help-help = Vypíš pomoc
cli-help-version = Vypíš verziu
cli-help-solve = Vypíš súťažný výstup pre vstup hry Go Fish alebo kasína
cli-help-solve-file = Súbor, ktorý sa má prečítať [predvolené: štandardný vstup]
cli-help-exact = Vypočítaj presné pravdepodobnosti v úlohe alebo v hre napísanej v Pythone
cli-help-exact-problem = Jedna z úloh uvedených nižšie, hra z knižnice, napríklad craps, alebo súbor s programom v Pythone, napríklad hra.py
cli-help-exact-parameters = Parameter, napríklad n=8. Ostatné parametre majú predvolené hodnoty
cli-help-exact-input = Pre program v Pythone: riadok, ktorý načíta input(). Zadaj prepínač pre každý riadok zvlášť
cli-help-exact-loop = Pre program v Pythone: číslo riadka s cyklom, ktorý opakuje pokus, alebo 0, ak je celý program jeden pokus
cli-help-simulate = Urob veľa pokusov a porovnaj ich s presnými pravdepodobnosťami
cli-help-simulate-problem = { cli-help-exact-problem }
cli-help-simulate-parameters = { cli-help-exact-parameters }
cli-help-simulate-input = { cli-help-exact-input }
cli-help-simulate-loop = { cli-help-exact-loop }
cli-help-simulate-trials = Počet pokusov [predvolené: 10000]
cli-help-simulate-seed = Rovnaké číslo losovania dá rovnaké pokusy, tu aj na stránke [predvolené: 1]
cli-help-simulate-threads = Počet vlákien. Mení len rýchlosť [predvolené: jedno na každé jadro]
cli-help-generate = Vypíš náhodný vstup, ktorý spĺňa všetky pravidlá
cli-help-generate-problem = Úloha. Dá sa zvoliť len go-fish
cli-help-generate-seed = Rovnaké číslo losovania dá rovnakú hru [predvolené: náhodné]
cli-help-grade = Ohodnoť záznam hry v kasíne alebo vstup hry Go Fish s výstupom
cli-help-grade-file = { cli-help-solve-file }
cli-help-robot = Hraj najlepšiu stratégiu kasína cez štandardný vstup a výstup
cli-help-judge = Otestuj svoj program na úrovniach kasína alebo na hre Go Fish
cli-help-judge-game = Otestuj len túto hru [predvolené: A, B aj C]
cli-help-judge-level = Otestuj len túto úroveň, od 1 do 3
cli-help-judge-seed = Rovnaké číslo losovania dá rovnaké testy [predvolené: náhodné]
cli-help-judge-time-limit = Počet sekúnd, ktoré má program na každý test [predvolené: 2]
cli-help-judge-program = Príkaz, ktorý spustí tvoj program, napríklad: { $python } robot.py
cli-help-mark = Otestuj programy celej triedy. Nebežia v izolovanom prostredí, preto je bezpečnejšie použiť stránku
cli-help-mark-paths = Súbory v Pythone alebo v C++, priečinky alebo archív ZIP, napríklad z Moodlu
cli-help-mark-game = { cli-help-judge-game }
cli-help-mark-seed = { cli-help-judge-seed }
cli-help-mark-csv = Zapíš hodnotenia aj do tohto súboru, pre klasifikačný hárok
cli-help-mark-notes = Zapíš aj spätnú väzbu pre každého žiaka do tohto súboru HTML, na vytlačenie
cli-help-mark-time-limit = Počet sekúnd, ktoré má program na každý test [predvolené: 2]
cli-help-mark-threads = Počet programov, ktoré bežia naraz. Mení len rýchlosť [predvolené: jeden na každé jadro]
cli-help-casino = Spusti cvičné kasíno, ku ktorému sa môžu hráči pripojiť
cli-help-casino-host = Adresa kasína. Pri 0.0.0.0 sa môžu pripojiť aj iné počítače v sieti
cli-help-casino-port = Port kasína. Pri 0 vyberie Kocka voľný port
cli-help-casino-game = Hraj len túto hru, ako v súťaži, bez ponuky a bez skóre
cli-help-casino-level = Úroveň tejto hry, od 1 do 3 [predvolené: 1]
cli-help-casino-rounds = Počet kôl v hre [predvolené: 10, s --game 2000]
cli-help-casino-seed = S číslom losovania dostanú všetci hráči rovnakú hru [predvolené: vždy nová hra]
cli-help-casino-idle-time = Odpoj hráča, ktorý za toľkoto sekúnd nedohrá žiadne kolo
cli-help-casino-max-connections = Najväčší počet hráčov naraz
cli-help-casino-max-per-address = Najväčší počet hráčov naraz z jednej adresy
cli-help-relay = Spusti most, ktorý spojí stránku s kasínom
cli-help-relay-casino = Adresa a port kasína, napríklad 127.0.0.1:9948
cli-help-relay-port = Port stránky. Pri 0 vyberie Kocka voľný port
cli-help-relay-site = Priečinok so zostavenou stránkou [predvolené: vedľa tohto príkazu alebo ./dist]
