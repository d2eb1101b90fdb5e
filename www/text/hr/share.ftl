## Sharing

share = Podijeli ili ugradi
share-panels = Dijelovi
share-reader-language = Prema čitatelju
share-random-seed = Svakom čitatelju drugi seed
share-site = Na kojoj je adresi Kocka?
share-site-needed = Ova je kopija otvorena iz datoteke. Upiši adresu svoje stranice s Kockom pa ćeš dobiti poveznicu i kôd za ugradnju.
share-link = Poveznica
share-iframe = Iframe, za Moodle i stranice koje ne dopuštaju skripte
share-element = Element, za stranice u Markdownu i prezentacije
share-as-lesson = Kao datoteka koja radi bez interneta
preview = Pretpregled
error-not-saved = Datoteku nije moguće izraditi. Provjeri vezu i jesu li kopirane sve datoteke stranice.

## Lessons

lesson-title = Lekcija
lesson-how = Da dodaš korak, namjesti bilo koji prikaz, ispod njega otvori „Podijeli ili ugradi“ i odaberi „Dodaj u lekciju“. Spremljena lekcija jedna je datoteka koja radi bez interneta.
lesson-start = Počni s kockama
lesson-save = Spremi ovu lekciju
lesson-add = Dodaj u lekciju
lesson-edit = Uredi
lesson-done = Završi uređivanje
lesson-step-title = Naslov koraka { $number }
lesson-own-title = Tvoj naslov
lesson-step-text = Tvoj tekst
lesson-move-up = Pomakni gore
lesson-remove = Ukloni
error-newer-lesson = Ova lekcija ima format { $format }, za koji treba novija Kocka. Neki njezini dijelovi možda nedostaju.

## Worksheets

worksheet-title = Radni listići
worksheet-lead = Svaki učenik dobiva drugu inačicu na zasebnoj stranici. Isti seed uvijek daje iste listiće pa rješenja možeš ispisati i poslije.
worksheet-problems = Zadaci
worksheet-students = Broj učenika
worksheet-questions = Pitanja po učeniku
worksheet-key = Umjesto pitanja prikaži rješenja
worksheet-heading = Inačica { $variant } · seed { $seed }
worksheet-key-heading = Rješenja inačice { $variant } · seed { $seed }
worksheet-name = Ime i prezime:
error-no-problems = Odaberi barem jedan zadatak.
