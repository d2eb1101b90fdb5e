cli-error = chyba: { $text }
cli-note = poznámka: { $text }
cli-paste = Vlož text a potom na prázdnom riadku stlač { $keys }.
cli-finding = * { $title }. { $why }

error-usage = Príkaz nie je správny: { $complaint }. Pozri kocka --help.
error-not-a-setting = Parameter má byť v tvare názov=hodnota, napríklad n=6, ale je tu „{ $found }“. Pred hodnotu napíš jeho názov a znamienko rovnosti.
error-no-such-file = Súbor „{ $file }“ neexistuje. Skontroluj jeho názov a priečinok, v ktorom si.
error-cannot-read = Nedá sa prečítať „{ $file }“: { $cause }. Zadaj textový súbor, ktorý smieš čítať.
error-cannot-write = Výstup sa nedá zapísať: { $cause }. Skontroluj, či je naň miesto.
error-system = Operačný systém to odmietol: { $cause }. Zavri nejaké programy a skús to znova.
error-cannot-listen = Nedá sa počúvať na { $address }: { $cause }. Skontroluj adresu alebo zvoľ iný port cez --port.
error-go-fish-level = Go Fish má len jednu úroveň. Vynechaj --level.
error-cannot-run = Nedá sa spustiť „{ $program }“: { $cause }. { $advice }

cli-simulated = Odohrané hry: { $trials } (seed { $seed })

## judge

cli-run-python = Napíš pred to Python: kocka judge -- python3 { $program }
cli-run-compile = Najprv ho skompiluj príkazom g++ -O2 -o program { $program } a otestuj ./program.
cli-run-here = Program v tomto priečinku spustíš ako ./{ $program }
cli-run-unquoted = Napíš príkaz bez úvodzoviek, napríklad: kocka judge -- python3 robot.py
cli-run-check = Za -- napíš príkaz presne tak, ako ho bežne spúšťaš.
cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = Posledné riadky rozhovoru (< kasíno, > tvoj program):
cli-judge-status = Program skončil takto: { $status }
cli-judge-errors = Koniec jeho chybového výstupu:
cli-judge-repeat = Zopakuješ to príkazom:
cli-judge-points = Body: { $points } z { $most } (seed { $seed })
cli-judge-input = Vstup:
cli-judge-expected = Správny výstup:
cli-judge-output = Tvoj výstup:
cli-judge-fish-failed = Neprešiel test { $test } z { $tests }, najkratší z neúspešných (seed { $seed })
cli-judge-fish-passed = Prešli všetky testy, spolu { $tests } (seed { $seed })
