## Sharing

share = Podijeli ili ugradi
share-panels = Prikazani dijelovi
share-code = Kôd u Pythonu
share-code-hide = Čitatelji ga ne vide
share-code-read = Čitatelji ga mogu čitati
share-code-edit = Čitatelji ga mogu mijenjati
share-reader-language = Jezik čitatelja
share-random-seed = Različito sjeme za svakog čitatelja
share-site = Na kojoj je adresi vaša Kocka?
share-site-needed = Ova je kopija Kocke otvorena iz datoteke. Da biste dobili poveznicu i kôd za ugradnju, upišite adresu svoje stranice s Kockom.
share-link = Poveznica
share-iframe = Iframe za Moodle i druge stranice koje ne dopuštaju skripte
share-element = Element za stranice u Markdownu i za prezentacije
share-as-lesson = Kao korak lekcije
preview = Pretpregled
error-not-saved = Datoteku nije moguće izraditi. Provjerite vezu, a zatim provjerite jesu li kopirane sve datoteke stranice.

## Lessons

lesson-title = Lekcija
lesson-how = Dolje dodajte korak. Zatim u samom koraku namjestite brojeve: čitatelji će vidjeti isto što i vi ovdje. Spremljena lekcija jedna je datoteka koja radi bez interneta.
lesson-name = Naziv lekcije
lesson-new = Počni novu lekciju
lesson-own = Vrati moju lekciju
lesson-newer = Spremljena je i novija inačica. Otvorit ćete je gumbom „{ redo }“.
lesson-bad-step = U koraku { $number } upisan je broj koji laboratorij ne dopušta pa će čitatelji ondje vidjeti pogrešku. Ispravite ga prije nego što podijelite lekciju.
lesson-save = Spremi ovu lekciju
lesson-save-view = Spremi zasebno u datoteku
lesson-add = Dodaj u moju lekciju
lesson-add-step = Dodaj korak
lesson-edit = Uredi
lesson-done = Završi uređivanje
lesson-step-title = Naslov koraka { $number }
lesson-own-title = Vlastiti naslov
lesson-step-text = Vlastiti tekst
lesson-step-settings = Odaberi što se prikazuje
lesson-move-up = Pomakni gore
lesson-move-down = Pomakni dolje
lesson-remove = Ukloni
lesson-removed = Korak je uklonjen.
error-newer-lesson = Ova lekcija ima format { $format }, za koji treba novija Kocka. Neki njezini dijelovi možda nedostaju.

## Worksheets

worksheet-title = Radni listići
worksheet-lead = Svaki učenik dobiva stranicu sa svojom inačicom. Sjeme je na svakoj stranici ispisano kao šifra. Isto sjeme uvijek daje iste stranice pa rješenja možete ispisati i poslije.
worksheet-newer = Odaberite svoja pitanja i brojeve ili izradite test za Moodle
worksheet-problems = Zadatci
worksheet-students = Broj učenika
worksheet-questions = Broj pitanja po učeniku
worksheet-key = Umjesto pitanja prikaži rješenja
worksheet-heading = Inačica { $variant } · šifra { $seed }
worksheet-key-heading = Rješenja inačice { $variant } · šifra { $seed }
worksheet-name = Ime i prezime:
error-no-problems = Odaberite barem jedan zadatak.
error-no-worksheet-question = Zadatak „{ $problem }“ nema pitanje s točnim odgovorom pa ne može biti na radnom listu. Odaberi druge zadatke.
