cli-error = pogreška: { $text }
cli-note = napomena: { $text }
cli-paste = Zalijepi tekst pa u praznom retku pritisni { $keys }.
cli-finding = * { $title }. { $why }

error-usage = Naredba nije ispravna: { $complaint }. Pogledaj kocka --help.
error-not-a-setting = Parametar treba biti u obliku ime=vrijednost, primjerice n=6, a piše „{ $found }”. Ispred vrijednosti napiši njegovo ime i znak jednakosti.
error-no-such-file = Datoteka „{ $file }” ne postoji. Provjeri njezino ime i mapu u kojoj se nalaziš.
error-cannot-read = Nije moguće pročitati „{ $file }”: { $cause }. Navedi tekstnu datoteku koju smiješ čitati.
error-cannot-write = Nije moguće zapisati izlaz: { $cause }. Provjeri ima li mjesta za njega.
error-system = Operacijski je sustav to odbio: { $cause }. Zatvori neke programe i pokušaj ponovno.
error-cannot-listen = Nije moguće slušati na { $address }: { $cause }. Provjeri adresu ili odaberi drugi port pomoću --port.
error-go-fish-level = Go Fish ima samo jednu razinu. Izostavi --level.
error-cannot-run = Nije moguće pokrenuti „{ $program }”: { $cause }. { $advice }

cli-simulated = Odigrane igre: { $trials } (seed { $seed })

## judge

cli-run-python = Ispred napiši Python: kocka judge -- python3 { $program }
cli-run-compile = Najprije ga prevedi naredbom g++ -O2 -o program { $program } pa testiraj ./program.
cli-run-here = Program u ovoj mapi pokrećeš kao ./{ $program }
cli-run-unquoted = Napiši naredbu bez navodnika, primjerice: kocka judge -- python3 robot.py
cli-run-check = Iza -- napiši naredbu točno onako kako je inače pokrećeš.
cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = Posljednji redci razgovora (< kasino, > tvoj program):
cli-judge-status = Program je završio ovako: { $status }
cli-judge-errors = Kraj njegova izlaza za pogreške:
cli-judge-repeat = Ponovi to naredbom:
cli-judge-points = Bodovi: { $points } od { $most } (seed { $seed })
cli-judge-input = Ulaz:
cli-judge-expected = Točan izlaz:
cli-judge-output = Tvoj izlaz:
cli-judge-fish-failed = Nije prošao test { $test } od { $tests }, najkraći među neuspjelima (seed { $seed })
cli-judge-fish-passed = Prošli su svi testovi, ukupno { $tests } (seed { $seed })
