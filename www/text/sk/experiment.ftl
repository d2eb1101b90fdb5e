## Figures

experiment-script = Jeden pokus je jedno opakovanie cyklu v riadku { $line }. Ak je jedným pokusom celý program, pridaj --loop 0.
experiment-first-run = Výsledky platia pre prvé spustenie tohto cyklu, keď { $values }.
experiment-other-loops = Losuje sa aj v iných cykloch. Ak chceš niektorý z nich, napíš za --loop jeho riadok: { $lines }.
experiment-program = Jeden pokus je jedno spustenie celého programu a jeho výsledkom je to, čo program vypíše.
experiment-counted = Údaje sa týkajú len pokusov, ktoré sa rátajú. Pravdepodobnosť, že sa pokus ráta, je { $chance }.
experiment-chance = Pravdepodobnosť
experiment-mean = Priemer
experiment-increase = Priemerný prírastok v jednom pokuse
experiment-mean-key = Priemer výsledkov
experiment-likeliest = Najpravdepodobnejší výsledok
experiment-estimate = Simulácia: { $value } (95 % interval spoľahlivosti: { $interval }; zarátané pokusy: { $counted })
experiment-between = medzi { $low } a { $high }
experiment-unknown = presná hodnota nie je známa
experiment-outcome = Možný výsledok
experiment-others = Všetky ostatné
experiment-nothing = (žiadny text)
experiment-exactly = približne { $rounded }, presne { $exact }

## Notes

note-seed-ignored = Kocka ignoruje seed(), lebo skúma všetky možnosti, ako môžu losovania dopadnúť. Jej simulácia má vlastné číslo losovania.
note-prints-nothing = Program nič nevypisuje, preto nemá výsledok. Vypíš výsledok alebo napíš funkciu s názvom trial, ktorá ho vráti.
note-prints-words = Program vypisuje s číslom aj slová, preto sú jeho výsledky texty a nemajú priemer. Ak chceš priemer, vypíš len číslo.
note-decimal-comma = Python berie čiarku ako koniec čísla. { $advice }
note-one-trial = Kocka považuje celý program za jeden pokus. Ak cyklus v riadku { $line } opakuje hru, pridaj --loop { $line }.
note-no-questions = Cyklus nemá výsledok, pretože nemá premennú, do ktorej by len pridával. Nevypisuje nič alebo len riadky o tom, ako ďaleko sa dostal, a tie Kocka vynecháva. Počítaj výsledky v cykle, napríklad príkazom vyhry += 1.
note-trial-needs-defaults = Kocka nemôže zavolať funkciu trial, lebo niektorý jej parameter nemá predvolenú hodnotu. Daj ju každému parametru, napríklad def trial(steny=6).
note-trial-not-used = Program losuje aj mimo funkcie trial, preto Kocka spúšťa celý program. Ak sa má použiť len trial, presuň ostatné riadky pod tento riadok: if __name__ == "__main__":
note-only-true = Pokusy vracajú len True alebo None a None sa neráta. Over, či nechýba return False.
note-nothing-counts = Každý pokus vracia None, preto sa žiadny pokus neráta. Skontroluj, či funkcia trial vracia výsledok príkazom return.
note-endless = S pravdepodobnosťou { $chance } tu pokus pokračuje donekonečna. Také pokusy sa rátajú, ale nemajú výsledok, preto sa priemer nedá určiť.
note-always-endless = Každý pokus tu pokračuje donekonečna. Skontroluj podmienku, ktorá ho má ukončiť.
note-outcomes-not-listed = Pre „{ $name }“ sa nedajú vypísať všetky možné výsledky. Je ich priveľa alebo medzi nimi nie je ani najmenší, ani najväčší výsledok.
note-inexact = Presná odpoveď sa nedá vypočítať, lebo program tu používa číslo, ktoré nie je zlomok, alebo hodnotu random() používa inak než na porovnanie s presným číslom. Hra sa však dá simulovať. Na náhodné celé číslo použi randint.
note-draw-too-wide = Presná odpoveď sa nedá vypočítať, lebo už pri tomto jednom losovaní je počet prípadov väčší ako { $limit }. Hra sa však dá simulovať. Ak chceš presnú odpoveď, losuj z menšieho počtu čísel.
note-too-much-work = Presná odpoveď sa nedá vypočítať, lebo táto časť programu beží pridlho a možno sa nikdy neskončí. Skontroluj podmienku, ktorá ju má ukončiť.
note-past-a-limit = Presná odpoveď sa nedá vypočítať, lebo niektoré pokusy tu prekročia limit. { $cause }
note-too-many-cases = Presná odpoveď sa nedá vypočítať, lebo toto losovanie vedie k príliš veľkému počtu rôznych prípadov. Hra sa však dá simulovať. { $advice }
experiment-advice-collection = Prípady sa najviac líšia v premennej „{ $name }“. Ukladaj len to, čo hra ešte potrebuje, napríklad počet alebo posledný hod.
experiment-advice-number = Prípady sa najviac líšia v premennej „{ $name }“. Ak je to počítadlo, len k nemu pripočítavaj, porovnávaj ho s pevnými číslami a nakoniec ho vráť. Inak zmenši počet jej možných hodnôt.
experiment-advice-printed = Prípady sa najviac líšia v tom, čo program vypisuje, pretože to všetko je jeho výsledok. Vypisuj len raz, na konci.
experiment-advice-smaller = Skús menšie čísla alebo menej losovaní v jednom pokuse.
note-unfinished = Niektoré pokusy sa tu neskončili v povolenom počte krokov ({ $limit }) alebo prekročili limit výpočtov či volaní na jeden pokus. Ich podiel je { $unfinished }/{ $trials }. Pri pravdepodobnosti sa rátajú do celkového počtu pokusov, ale do priemeru výsledkov sa nerátajú.
note-stopped-early = Simulácia bola pomalá, preto sa skončila predčasne. Počet vykonaných pokusov je { $trials }. Ak ich chceš viac, zadaj vlastný počet pokusov.
note-stopped-unfinished = Simulácia sa zastavila predčasne, lebo sa neskončil ani jeden pokus. Počet vykonaných pokusov je { $trials }.

## The draws that lead to an error

experiment-draws = Stane sa to, keď losovania dopadnú takto: { $draws }.
experiment-last-draws = Stane sa to po mnohých losovaniach, z ktorých posledné dopadnú takto: { $draws }.
experiment-draws-at = { $values } (riadok { $line })
experiment-said = Program hlási: „{ $text }“.
