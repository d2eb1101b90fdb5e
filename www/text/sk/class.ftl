## The class view speaks to a teacher.

class-lead = Dajte Kocke programy svojich žiakov v Pythone alebo v C++ a ona ich všetky otestuje na rovnakých hrách. Programy bežia v tomto prehliadači a z vášho počítača sa nič neodosiela.
class-not-here = V tejto kópii Kocky sa programy nedajú spustiť. Ak chcete ohodnotiť triedu, otvorte túto časť na webovej stránke Kocky alebo použite príkaz kocka mark.
class-drop = Presuňte sem súbory, priečinok alebo archív ZIP. Archív, ktorý v Moodli získate cez „Stiahnuť všetky zadania“, netreba nijako upravovať.
class-drop-more = Ak chcete do tejto triedy pridať ďalšie programy, presuňte ich sem.
class-names = Meno žiaka sa preberá z Moodlu, z názvu jeho priečinka alebo z názvu súboru, napríklad „Jana Nováková.py“. Archív ZIP môže mať najviac 100 MB.
class-choose-files = Vyber súbory alebo ZIP…
class-choose-folder = Vyber priečinok…
class-reading = Načítavajú sa súbory…
class-added = Počet pridaných súborov: { $added }.
class-replaced = { class-added } Nahradili staršie súbory týchto žiakov: { $names }.
class-no-points = Nikto nezískal ani bod. Skontrolujte, či je hore zvolená správna úloha.
class-removed = Položka „{ $name }“ bola z triedy odstránená.
class-cleared = Všetky programy a hodnotenia boli odstránené.
class-undone = Trieda je opäť taká ako predtým.
class-mark = Ohodnoť triedu
class-progress = Ohodnotené: { $done }/{ $all }
class-done = Všetky programy sú ohodnotené (spolu { $all }). Výsledky zostávajú uložené v tomto prehliadači.
class-csv = Stiahni hodnotenia (CSV)
class-clear = Začni s novou triedou
class-use-command = Programy v C++ ešte nie sú ohodnotené. Môžete ich ohodnotiť príkazom kocka mark.
class-try-again = Niektoré programy ešte nie sú ohodnotené. Ak to chcete skúsiť znova, stlačte „Ohodnoť triedu“.

## The grid

class-grid = Výsledky žiakov v jednotlivých úrovniach. Keď vyberiete výsledok, zobrazí sa jeho vysvetlenie.
class-pupil = Žiak
class-file = Súbor
class-points = Body
class-remarks = Poznámky
class-passes = Splnili
class-waiting = zatiaľ neohodnotené
class-line = Program sa zastavil v riadku { $line }.
class-source = Program
class-remove = Odstráň tento súbor z triedy
class-mistakes = Chyby v triede

## The notes. Those that start with class-note- are read by a pupil, except class-note-language.

class-notes = Spätná väzba pre žiakov
class-notes-lead = Každý žiak má svoju spätnú väzbu na samostatnej strane.
class-note-language = Jazyk tejto spätnej väzby
class-note-file = Tvoj súbor { $file } bol otestovaný s číslom losovania { $seed }.
class-note-perfect = Tvoj program prešiel všetkými testami. Výborne!
class-note-example = Príklad z úrovne { $level } ({ $place }):

## Why one file was not run. A pupil reads these too.

error-class-no-program = Tento súbor nie je program. Názov programu v Pythone sa musí končiť na .py a názov programu v C++ na .cpp.
error-class-inner-zip = Tento archív ZIP sa neotvoril, lebo je v inom archíve alebo v priečinku. Treba ho rozbaliť a odovzdať samotný program.
error-class-long-program = Tento súbor má viac ako { $kilobytes } kB, a to je na program priveľa.
error-class-unreadable = Tento súbor sa nepodarilo prečítať. Možno je poškodený alebo chránený heslom.
error-class-empty-program = Tento súbor je prázdny.
error-class-not-text = Tento súbor nie je obyčajný text. Program treba uložiť v programátorskom editore v kódovaní UTF-8.

## Why nothing was added

error-class-no-files = Nie sú tu žiadne súbory, preto nie je čo hodnotiť. Vyberte súbory, priečinok alebo archív ZIP s programami svojich žiakov.
error-class-large-zip = Archív „{ $file }“ má viac ako { $megabytes } MB, preto sa neotvoril. Rozbaľte ho a dajte Kocke rozbalený priečinok.
error-class-broken-zip = Súbor „{ $file }“ sa nepodarilo otvoriť ako archív ZIP. Stiahnite ho znova alebo ho rozbaľte a dajte Kocke rozbalený priečinok.
error-class-too-much = To je na jednu triedu priveľa. Najväčší počet súborov je { $files } a programy môžu mať spolu najviac { $megabytes } MB. Vyberte len priečinok s prácami svojich žiakov.
error-class-too-many = Najväčší počet programov v jednej triede je { $limit }. Ohodnoťte ich po menších skupinách.
error-class-not-read = Súbory sa nepodarilo prečítať, preto sa nič nepridalo. Vyberte ich znova.
