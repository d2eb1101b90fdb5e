## The class view speaks to a teacher.

class-lead = Dajte Kocki programe svojih učenika u Pythonu ili C++-u, a ona će ih sve testirati na istim igrama. Programi se izvode u ovom pregledniku i ništa se ne šalje s vašeg računala.
class-not-here = U ovoj se kopiji Kocke programi ne mogu pokrenuti. Želite li ocijeniti razred, otvorite ovaj dio na Kockinoj mrežnoj stranici ili upotrijebite naredbu kocka mark.
class-drop = Dovucite ovamo datoteke, mapu ili ZIP arhivu. Arhivu koju u Moodleu dobijete mogućnošću „Preuzmi sve predane zadaće“ ne treba mijenjati.
class-drop-more = Želite li ovom razredu dodati još programa, dovucite ih ovamo.
class-names = Ime učenika preuzima se iz Moodlea, iz imena njegove mape ili iz imena datoteke, primjerice „Ana Horvat.py“. ZIP arhiva može imati najviše 100 MB.
class-choose-files = Odaberi datoteke ili ZIP…
class-choose-folder = Odaberi mapu…
class-reading = Datoteke se učitavaju…
class-added = Broj dodanih datoteka: { $added }.
class-replaced = { class-added } Zamijenile su ranije datoteke ovih učenika: { $names }.
class-no-points = Nitko nije osvojio nijedan bod. Provjerite je li gore odabran pravi zadatak.
class-removed = Stavka „{ $name }“ uklonjena je iz razreda.
class-cleared = Uklonjeni su svi programi i sve ocjene.
class-undone = Razred je opet onakav kakav je bio.
class-mark = Ocijeni razred
class-progress = Ocijenjeno: { $done } od { $all }
class-done = Svi su programi ocijenjeni (ukupno { $all }). Rezultati ostaju spremljeni u ovom pregledniku.
class-csv = Preuzmi ocjene (CSV)
class-clear = Započni novi razred
class-use-command = Programi u C++-u još nisu ocijenjeni. Možete ih ocijeniti naredbom kocka mark.
class-try-again = Neki programi još nisu ocijenjeni. Želite li pokušati ponovno, pritisnite „Ocijeni razred“.

## The grid

class-grid = Rezultati učenika po razinama. Odaberite rezultat da biste vidjeli njegovo objašnjenje.
class-pupil = Učenik
class-file = Datoteka
class-points = Bodovi
class-remarks = Napomene
class-passes = Prošli
class-waiting = još nije ocijenjeno
class-line = Program se zaustavio u retku { $line }.
class-source = Program
class-remove = Ukloni ovu datoteku iz razreda
class-mistakes = Pogreške u razredu

## The notes. Those that start with class-note- are read by a pupil, except class-note-language.

class-notes = Povratne informacije za učenike
class-notes-lead = Povratna informacija za svakog učenika nalazi se na zasebnoj stranici.
class-note-language = Jezik ove povratne informacije
class-note-file = Tvoja datoteka { $file } testirana je uz sjeme { $seed }.
class-note-perfect = Tvoj je program prošao sve testove. Odlično!
class-note-example = Primjer s razine { $level } ({ $place }):

## Why one file was not run. A pupil reads these too.

error-class-no-program = Ova datoteka nije program. Ime programa mora završavati na .py za Python ili na .cpp za C++.
error-class-inner-zip = Ova ZIP arhiva nije otvorena jer se nalazi u drugoj arhivi ili u mapi. Treba je raspakirati i predati sam program.
error-class-long-program = Ova datoteka ima više od { $kilobytes } kB, a to je previše za program.
error-class-unreadable = Ovu datoteku nije bilo moguće pročitati. Možda je oštećena ili zaštićena lozinkom.
error-class-empty-program = Ova je datoteka prazna.
error-class-not-text = Ova datoteka nije običan tekst. Program treba spremiti u uređivaču za programiranje, kao UTF-8.

## Why nothing was added

error-class-no-files = Ovdje nema datoteka pa se nema što ocijeniti. Odaberite datoteke, mapu ili ZIP arhivu s programima svojih učenika.
error-class-large-zip = Arhiva „{ $file }“ ima više od { $megabytes } MB pa nije otvorena. Raspakirajte je i dajte Kocki dobivenu mapu.
error-class-broken-zip = Datoteku „{ $file }“ nije bilo moguće otvoriti kao ZIP arhivu. Preuzmite je ponovno ili je raspakirajte i dajte Kocki dobivenu mapu.
error-class-too-much = To je previše za jedan razred. Najveći broj datoteka je { $files }, a programi zajedno mogu imati najviše { $megabytes } MB. Odaberite samo mapu s radovima svojih učenika.
error-class-too-many = Najveći broj programa u jednom razredu je { $limit }. Ocijenite ih u manjim skupinama.
error-class-not-read = Datoteke nije bilo moguće pročitati pa ništa nije dodano. Odaberite ih ponovno.
