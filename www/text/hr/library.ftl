## Dice

game-two-dice = Dvije kocke
    .teaser = Je li svaki zbroj jednako vjerojatan?
    .rules =
        Bacaš dvije simetrične kocke, svaku s brojevima od 1 do { $sides }, i zbrajaš dobivene brojeve. Kladiš se da će zbroj biti { $total }.
        hit: Dobivaš okladu. Kolika je vjerojatnost da dobiješ okladu?
        sum: Zbroj na dvjema kockama. Koliki je prosječni zbroj?
    .idea = Napravi tablicu s retkom za svaki broj na prvoj kocki i stupcem za svaki broj na drugoj kocki. Sva su njezina polja jednako vjerojatna, pa prebroji polja sa svojim zbrojem i podijeli ih brojem svih polja. Najviše polja zauzimaju zbrojevi u sredini, a srednji je zbroj ujedno i prosjek. U klasičnom slučaju dviju običnih kocaka zbroj 7 zauzima 6 od 36 polja, a zbroj 2 samo jedno.
    .total = Zbroj na koji se kladiš
    .sides = Broj strana kocke

game-galileo = Galilejeve tri kocke
    .teaser = Koji zbroj pada češće, 9 ili 10?
    .rules =
        Bacamo tri obične simetrične kocke i zbrajamo dobivene brojeve. Prvi se igrač kladi na zbroj { $first }, a drugi igrač na zbroj { $second }.
        first: Pada zbroj prvog igrača. Kolika je vjerojatnost da padne zbroj prvog igrača?
        second: Pada zbroj drugog igrača. Kolika je vjerojatnost da padne zbroj drugog igrača?
        sum: Zbroj na trima kockama. Koliki je prosječni zbroj?
    .idea = Zamisli da su kocke različitih boja, pa ima 6 × 6 × 6 = 216 jednako vjerojatnih ishoda. Ispiši načine na koje se zbroj može zapisati pomoću triju brojeva i za svaki način prebroji redoslijede. Tri različita broja imaju šest redoslijeda, točno dva jednaka broja daju tri redoslijeda, a tri jednaka broja samo jedan. U klasičnom se slučaju i 9 i 10 mogu zapisati na šest načina, ali Galilei je izbrojio 25 ishoda za 9 i 27 za 10. Na svakoj kocki u prosjeku pada 3,5, pa je prosječni zbroj 10,5.
    .first = Zbroj prvog igrača
    .second = Zbroj drugog igrača

game-de-mere = De Méréove dvije oklade
    .teaser = Je li se bolje kladiti na šesticu u 4 bacanja ili na dvije šestice odjednom u 24 bacanja?
    .rules =
        U prvoj okladi bacaš jednu običnu simetričnu kocku, a broj bacanja je { $single }. Pobjeđuješ ako padne barem jedna šestica. U drugoj okladi bacaš dvije takve kocke odjednom, a broj bacanja je { $double }. Pobjeđuješ ako barem u jednom bacanju na objema kockama padne šestica.
        six: Barem jedna šestica. Kolika je vjerojatnost da dobiješ prvu okladu?
        sixes: Barem jednom dvije šestice odjednom. Kolika je vjerojatnost da dobiješ drugu okladu?
    .idea = Lakše je izračunati vjerojatnost poraza. U jednom bacanju šestica ne pada s vjerojatnošću 5/6, a u bacanju dviju kocaka dvije šestice ne padaju s vjerojatnošću 35/36. Pomnoži tu vjerojatnost samu sa sobom, s jednim faktorom za svako bacanje, i rezultat oduzmi od 1. U klasičnom slučaju s 4 i 24 bacanja obje oklade izgledaju jednako dobro jer je 4/6 jednako 24/36. Ipak, prva oklada dobiva u oko 51,8 % slučajeva, a druga samo u oko 49,1 %.
    .single = Bacanja jedne kocke
    .double = Bacanja dviju kocaka

game-better-die = Bolja kocka
    .teaser = Koliko dobivaš ako se računa samo kocka s najvećim brojem?
    .rules =
        Bacaš simetrične kocke s brojevima od 1 do { $sides }. Broj kocaka je { $dice }. Tražiš najveći i najmanji broj koji je na njima pao.
        highest: Najveći broj. Koliki je u prosjeku najveći broj?
        lowest: Najmanji broj. Koliki je u prosjeku najmanji broj?
    .idea = Najveći je broj najviše 4 točno onda kada na svakoj kocki padne najviše 4, a takve je ishode lako prebrojiti. Oduzmi ishode u kojima na svakoj kocki padne najviše 3 i ostat će ti ishodi u kojima je najveći broj točno 4. Učini to za svaki broj, pomnoži svaki broj njegovom vjerojatnošću i zbroji umnoške. Za najmanji broj postupi jednako, samo s drugog kraja. U klasičnom slučaju dviju običnih kocaka veći je broj u prosjeku oko 4,47, dok jedna kocka daje 3,5.
    .dice = Broj kocaka
    .sides = Broj strana kocke

game-non-transitive-dice = Tri neobične kocke
    .teaser = Koja je od triju kocaka najbolja?
    .rules =
        Kocka A ima brojeve 3, 3, 3, 3, 3, 6, kocka B ima 2, 2, 2, 5, 5, 5, a kocka C ima 1, 4, 4, 4, 4, 4. Na svakoj su kocki sve strane jednako vjerojatne. Ti bacaš kocku { $yours }, a protivnik kocku { $other }. Broj bacanja svakog igrača je { $throws }. Pobjeđuje igrač s većim zbrojem, a ako su zbrojevi jednaki, neriješeno je.
        win: Pobjeđuješ ti. Kolika je vjerojatnost da pobijediš?
        lose: Pobjeđuje protivnik. Kolika je vjerojatnost da pobijedi protivnik?
    .idea = Ispiši zbrojeve koje svaki igrač može dobiti i njihove vjerojatnosti. Za svaki par zbrojeva u kojem je tvoj zbroj veći pomnoži dvije vjerojatnosti, a zatim zbroji umnoške. U klasičnom slučaju jednog bacanja A pobjeđuje B s vjerojatnošću 7/12, B pobjeđuje C s vjerojatnošću 7/12, a C pobjeđuje A s vjerojatnošću 25/36. Dakle, nijedna kocka nije najbolja, a igrač koji bira drugi uvijek može uzeti kocku koja češće pobjeđuje. Ako svatko baca dvaput, sve se tri usporedbe obrću.
    .throws = Broj bacanja svakog igrača
    .yours = Tvoja kocka
    .other = Protivnikova kocka

## Coins and random walks

game-galton-board = Galtonova daska
    .teaser = Kamo pada najviše kuglica?
    .rules =
        Kuglica pada kroz redove čavlića. Broj redova je { $rows }. U svakom se redu odbija udesno s vjerojatnošću { $p }, a inače ulijevo. Pada u pretinac čiji je broj jednak broju odbijanja udesno. Kladiš se na pretinac broj { $slot }.
        hit: Kuglica pada u tvoj pretinac. Kolika je vjerojatnost da kuglica padne u tvoj pretinac?
        place: Broj pretinca. Koliki je u prosjeku broj pretinca u koji kuglica padne?
    .idea = Broj putova do nekog mjesta zbroj je brojeva putova do dvaju čavlića iznad njega, pa ti brojevi čine Pascalov trokut. Svi su putovi do jednog pretinca jednako vjerojatni, a vjerojatnost jednog puta dobiješ množenjem vjerojatnosti njegovih odbijanja. Rezultat pomnoži brojem putova. Prosječni broj pretinca umnožak je broja redova i vjerojatnosti odbijanja udesno. U klasičnom su slučaju oba smjera jednako vjerojatna i većina kuglica pada blizu sredine jer onamo vodi najviše putova.
    .slot = Pretinac na koji se kladiš
    .rows = Broj redova čavlića
    .p = Vjerojatnost odbijanja udesno

game-gamblers-ruin = Kockareva propast
    .teaser = Možeš li osvojiti sve novčiće bogatijeg igrača?
    .rules =
        Broj tvojih novčića je { $yours }, a broj protivnikovih novčića je { $other }. Svaku rundu dobivaš s vjerojatnošću { $p }, a inače je dobiva protivnik. Tko izgubi rundu, daje pobjedniku jedan novčić. Igra završava kada jedan igrač ostane bez novčića.
        win: Osvajaš sve novčiće. Kolika je vjerojatnost da osvojiš sve novčiće?
        rounds: Broj rundi. Koliko rundi igra u prosjeku traje?
    .idea = Za svaki broj novčića koji možeš imati uzmi svoju vjerojatnost pobjede kao nepoznanicu. Nakon jedne runde imaš novčić više ili novčić manje, pa se svaka nepoznanica može izraziti pomoću dviju susjednih nepoznanica i tako nastaje sustav jednadžbi. U klasičnom slučaju poštenih rundi svaka je nepoznanica prosjek susjednih nepoznanica, pa je tvoja vjerojatnost jednaka tvojem udjelu u svim novčićima. Prosječni broj rundi tada je umnožak broja tvojih i broja protivnikovih novčića. Zato igrač s malo novca u bogatom kasinu obično sve izgubi, čak i u poštenoj igri.
    .yours = Tvoji novčići
    .other = Protivnikovi novčići
    .p = Vjerojatnost pobjede u rundi

game-penney = Penneyjeva igra
    .teaser = Koji se niz od triju bacanja pojavljuje prvi?
    .rules =
        Na novčiću pada glava (H) s vjerojatnošću { $p }, a inače pismo (T). Prvi igrač ima niz { $first }, a drugi igrač niz { $second }. Novčić se baca dok tri uzastopna bacanja ne daju jedan od tih nizova i tada pobjeđuje igrač s tim nizom. Ako su nizovi jednaki, nitko ne pobjeđuje.
        win: Pobjeđuje prvi igrač. Kolika je vjerojatnost da pobijedi prvi igrač?
        tosses: Broj bacanja. Koliko bacanja igra u prosjeku traje?
    .idea = Za ostatak igre važna su samo posljednja dva bacanja. Za svaki od parova HH, HT, TH i TT uzmi vjerojatnost pobjede kao nepoznanicu i napiši jednadžbu koja kaže kamo vodi sljedeće bacanje. Slične jednadžbe daju i prosječni broj bacanja. U klasičnom slučaju simetričnog novčića THH pobjeđuje HHT u tri od četiri igre jer HHT može pobijediti samo ako u prva dva bacanja padne glava. Uz simetričan novčić za svaki niz postoji niz koji ga češće pobjeđuje, pa je u prednosti igrač koji bira drugi.
    .first = Niz prvog igrača
    .second = Niz drugog igrača
    .p = Vjerojatnost glave

game-coin-streak = Serije
    .teaser = Koliko često na novčiću ista strana padne mnogo puta zaredom?
    .rules =
        Bacaš simetričan novčić, a broj bacanja je { $tosses }. Serija je skupina uzastopnih bacanja u kojima je pala ista strana. Seriju zovemo dugom ako je njezina duljina barem { $length }.
        streak: Pojavljuje se duga serija. Kolika je vjerojatnost da se pojavi barem jedna duga serija?
        longest: Duljina najdulje serije. Kolika je prosječna duljina najdulje serije?
    .idea = Prebroji ishode u kojima nema duge serije. Takav je ishod određen prvom stranom i duljinama serija, pa prebroji načine na koje se broj bacanja može zapisati kao zbroj kratkih duljina, pazeći na redoslijed, i taj broj udvostruči. Podijeli ga brojem svih ishoda i rezultat oduzmi od 1. Ako to učiniš za svaku duljinu, dobit ćeš i vjerojatnost svake duljine najdulje serije, a time i njezin prosjek. U klasičnom slučaju s 20 bacanja serija duljine barem četiri pojavljuje se u oko 77 % slučajeva, što je češće nego što većina ljudi očekuje.
    .tosses = Broj bacanja
    .length = Duljina duge serije

game-problem-of-points = Nedovršeni meč
    .teaser = Kako dva igrača trebaju podijeliti nagradu ako moraju prekinuti igru?
    .rules =
        Dva su igrača usred meča. Broj bodova koji ti još nedostaju do pobjede je { $yours }, a broj bodova koji nedostaju protivniku je { $other }. U svakoj rundi osvajaš bod s vjerojatnošću { $p }, a inače bod osvaja protivnik.
        win: Pobjeđuješ u meču. Kolika je vjerojatnost da pobijediš u meču?
        rounds: Broj preostalih rundi. Koliko će rundi meč u prosjeku još trajati?
    .idea = Nacrtaj stablo načina na koje se meč može nastaviti. Pomnoži vjerojatnosti duž svakog puta i zbroji putove na kojima pobjeđuješ. Za prosječni broj rundi pomnoži duljinu svakog puta njegovom vjerojatnošću i zbroji sve umnoške. Godine 1654. Pascal i Fermat složili su se da je igračev pravedan udio u nagradi jednak vjerojatnosti njegove pobjede. U klasičnom su slučaju igrači jednako dobri i nedostaju im 2 i 3 boda, pa nagradu dijele u omjeru 11 prema 5.
    .yours = Bodovi koji nedostaju tebi
    .other = Bodovi koji nedostaju protivniku
    .p = Vjerojatnost pobjede u rundi

## Cards and lotteries

game-lottery = Loto
    .teaser = Koliko je vjerojatno da budu izvučeni svi tvoji brojevi?
    .rules =
        U bubnju su kuglice s brojevima od 1 do { $balls }. Na listiću označavaš { $picks } od tih brojeva. Zatim se nasumce izvlači isto toliko kuglica i nijedna se ne vraća u bubanj. Pogodak je izvučeni broj koji je označen na tvojem listiću.
        jackpot: Izvučeni su svi tvoji brojevi. Kolika je vjerojatnost da budu izvučeni svi tvoji brojevi?
        hits: Broj pogodaka. Koliko pogodaka u prosjeku imaš?
        none: Nije izvučen nijedan tvoj broj. Kolika je vjerojatnost da nemaš nijedan pogodak?
    .idea = Prati kuglice jednu po jednu. Za glavni dobitak na svakoj mora biti neki od tvojih brojeva, pa svaki put podijeli broj svojih kuglica koje su još u bubnju brojem svih kuglica u njemu i pomnoži te razlomke. Vjerojatnost da nemaš nijedan pogodak dobiješ jednako, pomoću kuglica koje nisu tvoje. Prosječni broj pogodaka umnožak je broja izvučenih kuglica i udjela tvojih kuglica u bubnju. U klasičnom slučaju sa 6 od 49 brojeva samo jedan od 13 983 816 mogućih listića ima svih šest pogodaka.
    .picks = Brojevi na listiću
    .balls = Kuglice u bubnju

game-poker-hands = Kombinacije u pokeru
    .teaser = Što je rjeđe, dva para ili tris?
    .rules =
        U špilu su po četiri karte svake oznake, a oznake su brojevi od 1 do { $ranks }. Iz promiješanog špila dobivaš pet karata. Boje karata izostavljamo i gledamo samo koje karte imaju istu oznaku, pa skale i pet karata iste boje ne brojimo posebno.
        pair: Jedan par. Kolika je vjerojatnost da dobiješ jedan par i tri karte triju drugih oznaka?
        pairs: Dva para. Kolika je vjerojatnost da dobiješ dva para različitih oznaka i jednu kartu treće oznake?
        three: Tris. Kolika je vjerojatnost da dobiješ tri karte jedne oznake i dvije karte dviju drugih oznaka?
        house: Tris i par (full house). Kolika je vjerojatnost da dobiješ tri karte jedne oznake i dvije karte druge oznake?
        four: Poker. Kolika je vjerojatnost da dobiješ četiri karte iste oznake?
        different: Pet različitih oznaka. Kolika je vjerojatnost da svih pet karata ima različite oznake?
    .idea = Sve su skupine od pet karata jednako vjerojatne, pa prebroji tražene skupine i podijeli ih brojem svih skupina. Najprije odaberi oznake, a zatim karte svake oznake. Od četiriju karata jedna se karta može odabrati na 4 načina, par na 6 načina, tri karte na 4 načina, a četiri karte na jedan način. U klasičnom slučaju s 13 oznaka ima 2 598 960 skupina, od kojih 123 552 imaju dva para, a 54 912 ima tris, to jest tri karte iste oznake. Zato je u pokeru tris jači od dvaju parova.
    .ranks = Broj oznaka

game-first-ace = Prvi as
    .teaser = Koliko karata okreneš dok ne ugledaš asa?
    .rules =
        U promiješanom špilu broj aseva je { $aces }, a broj ostalih karata je { $others }. Okrećeš karte jednu po jednu i staješ kod prvog asa.
        result: Broj okrenutih karata. Koliko karata u prosjeku okreneš, računajući i asa?
    .idea = Asevi dijele ostale karte u skupine: prije prvog asa, između aseva i nakon posljednjeg asa. Skupina ima za jednu više nego aseva, a svaka od ostalih karata s jednakom vjerojatnošću može biti u bilo kojoj skupini. Zato podijeli broj ostalih karata brojem skupina i dodaj 1 za samog asa. U klasičnom slučaju s 4 asa i 48 ostalih karata to daje 48/5 + 1 = 10,6 karata. Ipak, najvjerojatnije mjesto prvog asa sam je vrh špila.
    .aces = Broj aseva
    .others = Broj ostalih karata

game-secretary = Najveća karta
    .teaser = Kada treba prestati tražiti i odabrati?
    .rules =
        Karte s različitim brojevima promiješamo i okrećemo jednu po jednu. Broj karata je { $cards }. Najprije samo gledaš, a broj karata koje tako preskačeš je { $skip }. Nakon toga uzimaš prvu kartu koja je veća od svih karata prije nje. Ako dođeš do posljednje karte, moraš je uzeti.
        result: Uzimaš najveću kartu. Kolika je vjerojatnost da uzmeš najveću od svih karata?
    .idea = Najveća karta s jednakom vjerojatnošću može biti na bilo kojem mjestu. Ako dolazi nakon preskočenih karata, dobivaš je točno onda kada te ne zaustavi nijedna ranija karta. Kada preskačeš barem jednu kartu, to znači da je najveća od ranijih karata među preskočenima, a vjerojatnost za to broj je preskočenih karata podijeljen brojem ranijih karata. Zbroji te vjerojatnosti za sva mjesta nakon preskočenih karata i podijeli zbroj brojem svih karata. U klasičnom slučaju s vrlo mnogo karata najbolje je preskočiti njih oko 37 %, a i tada pobjeđuješ u oko 37 % slučajeva.
    .skip = Broj preskočenih karata
    .cards = Broj karata

## Waiting times

game-until-six = Čekanje šestice
    .teaser = Koliko bacanja treba da padne šestica?
    .rules =
        Uvijek iznova bacaš simetričnu kocku s brojevima od 1 do { $sides } dok ne dobiješ dovoljno šestica. Broj šestica koje ti trebaju je { $sixes }.
        result: Broj bacanja. Koliko ti bacanja u prosjeku treba?
    .idea = U vrlo mnogo bacanja svaka strana pada približno jednako često, pa je prosječni broj bacanja za jednu šesticu jednak broju strana. Kocka nema pamćenje, pa se svaka sljedeća šestica u prosjeku čeka jednako dugo. U klasičnom slučaju jedne šestice na običnoj kocki u prosjeku ti treba 6 bacanja, ali oko 16 % čekanja traje dulje od 10 bacanja.
    .sixes = Potreban broj šestica
    .sides = Broj strana kocke

game-coupon-collector = Skupljanje sličica
    .teaser = Koliko sličica moraš kupiti da popuniš album?
    .rules =
        Broj različitih sličica koje idu u album je { $stickers }. Sličice kupuješ jednu po jednu, naslijepo, i svaka je vrsta svaki put jednako vjerojatna. Ni s kim ih ne razmjenjuješ i staješ kada je album pun.
        result: Broj kupljenih sličica. Koliko sličica u prosjeku kupiš?
    .idea = Podijeli skupljanje na čekanja sljedeće nove sličice. Prosječna duljina jednog čekanja broj je svih vrsta podijeljen brojem vrsta koje još nedostaju. Zbroji prosjeke svih čekanja. U klasičnom slučaju sa šest vrsta to daje 6/6 + 6/5 + 6/4 + 6/3 + 6/2 + 6/1 = 14,7 sličica. Posljednja se sličica čeka najdulje i zato razmjena s prijateljima toliko pomaže.
    .stickers = Broj različitih sličica

game-ludo = Čovječe, ne ljuti se
    .teaser = Koliko dugo čekaš da tvoja figurica izađe iz kućice?
    .rules =
        Tvoja figurica smije izaći iz kućice samo kada dobiješ šesticu. Kocka je simetrična i ima brojeve od 1 do { $sides }. Broj bacanja na koja imaš pravo u jednom potezu je { $tries }. Ako ni u jednom ne padne šestica, pokušavaš ponovno u sljedećem potezu.
        first: Izlaziš iz kućice u prvom potezu. Kolika je vjerojatnost da izađeš iz kućice već u prvom potezu?
        turns: Broj poteza. Koliko ti poteza u prosjeku treba, računajući i potez u kojem izlaziš iz kućice?
    .idea = Potez ne uspijeva samo ako ni u jednom njegovu bacanju ne padne šestica. Za sva bacanja jednog poteza pomnoži vjerojatnosti da šestica ne padne i rezultat oduzmi od 1. Prosječni broj poteza je 1 podijeljeno tom vjerojatnošću uspjeha. U klasičnom slučaju triju bacanja obične kocke vjerojatnost je 1 − 125/216 = 91/216, to jest oko 42 %. To je manje od polovine koju mnogi igrači očekuju, a u prosjeku se čeka oko 2,4 poteza.
    .tries = Broj bacanja u jednom potezu
    .sides = Broj strana kocke

game-socks = Čarape u mraku
    .teaser = Koliko čarapa moraš izvući da dobiješ par?
    .rules =
        U ladici su čarape raznih boja. Broj boja je { $colours }, a broj čarapa svake boje je { $each }. Boje označavamo slovima A, B i tako dalje. Nasumce izvlačiš čarape jednu po jednu dok ne dobiješ dvije čarape iste boje.
        two: Prve dvije čarape čine par. Kolika je vjerojatnost da prve dvije čarape budu iste boje?
        socks: Broj izvučenih čarapa. Koliko čarapa u prosjeku izvučeš?
    .idea = Prva čarapa može biti bilo koje boje. Za drugu čarapu podijeli broj preostalih čarapa te boje brojem svih preostalih čarapa. Nastavi na isti način: svaka sljedeća čarapa daje par ako ima neku od boja koje već držiš. Za prosjek pomnoži svaki mogući broj čarapa njegovom vjerojatnošću i zbroji umnoške. Koliko god ladica bila puna, uvijek je dovoljno izvući jednu čarapu više nego što ima boja.
    .colours = Broj boja
    .each = Broj čarapa svake boje

## Surprises

game-birthdays = Rođendani
    .teaser = Imaju li dvije osobe u tvojem razredu rođendan istog dana?
    .rules =
        Broj osoba u prostoriji je { $people }. Broj dana u godini je { $days } i svaka osoba s jednakom vjerojatnošću može imati rođendan bilo kojeg dana.
        result: Barem dvije osobe imaju isti rođendan. Kolika je vjerojatnost da barem dvije od tih osoba imaju rođendan istog dana?
    .idea = Lakše je izračunati vjerojatnost da su svi rođendani različiti. Druga osoba mora izbjeći jedan dan, treća dva dana i tako dalje. Pomnoži te vjerojatnosti i rezultat oduzmi od 1. U klasičnom slučaju s 365 dana dovoljne su 23 osobe za vjerojatnost od oko 50,7 %. Dovoljno ih je tako malo zato što isti rođendan mogu imati bilo koje dvije osobe, a 23 osobe čine 253 para.
    .people = Broj osoba
    .days = Broj dana u godini

game-medical-test = Medicinski test
    .teaser = Znači li pozitivan test da imaš bolest?
    .rules =
        Nasumce odabrana osoba ima određenu bolest s vjerojatnošću { $share }. Test zovemo pozitivnim ako kaže da je osoba bolesna. Kod bolesne je osobe test pozitivan s vjerojatnošću { $found }. Kod zdrave je osobe pogrešno pozitivan s vjerojatnošću { $alarm }.
        ill: Osoba s pozitivnim testom je bolesna. Kolika je vjerojatnost da je osoba s pozitivnim testom zaista bolesna?
        positive: Test je pozitivan. Kolika je vjerojatnost da test nasumce odabrane osobe bude pozitivan?
    .idea = Zamisli da se testira 10 000 ljudi i izračunaj koliko će bolesnih, a koliko zdravih dobiti pozitivan rezultat. Zajedno su to svi pozitivni testovi. Podijeli broj bolesnih s pozitivnim testom brojem svih pozitivnih testova. U klasičnom je slučaju bolesno 100 ljudi i test otkriva njih 90, ali je pozitivan i kod 495 od 9900 zdravih, pa je bolesno samo oko 15 % ljudi s pozitivnim testom. Zato liječnici rijetku bolest potvrđuju još jednim testom.
    .share = Udio bolesnih
    .found = Vjerojatnost pozitivnog testa kod bolesnih
    .alarm = Vjerojatnost pozitivnog testa kod zdravih

game-two-children = Dvoje djece
    .teaser = Ako je jedno od dvoje djece djevojčica, je li i drugo djevojčica?
    .rules =
        Nasumce biramo jednu od svih obitelji u kojima je broj djece { $children }. Svako je dijete s jednakom vjerojatnošću djevojčica ili dječak, neovisno o ostaloj djeci.
        any: Samo djevojčice, ako je barem jedna. Ako je barem jedno dijete djevojčica, kolika je vjerojatnost da su sva djeca djevojčice?
        oldest: Samo djevojčice, ako je najstarije djevojčica. Ako je najstarije dijete djevojčica, kolika je vjerojatnost da su sva djeca djevojčice?
    .idea = Ispiši sve moguće obitelji, s djecom poredanom po dobi, tako da obitelji budu jednako vjerojatne. Prekriži obitelji koje ne odgovaraju onomu što znaš. Točno jedna od preostalih obitelji ima samo djevojčice. Ako u klasičnom slučaju s dvoje djece znaš da je barem jedno djevojčica, ostaju tri obitelji, pa je vjerojatnost 1/3. Ako znaš da je starije dijete djevojčica, ostaju samo dvije obitelji, pa je vjerojatnost 1/2.
    .children = Broj djece u obitelji

game-mixed-up-hats = Pomiješani šeširi
    .teaser = Hoće li itko otići kući sa svojim šeširom?
    .rules =
        Gosti na zabavi ostavljaju šešire kod vrata. Broj gostiju je { $people }. Na odlasku se šeširi dijele nasumce, svakomu po jedan. Kladiš se da će broj gostiju koji dobiju svoj šešir biti točno { $own }.
        exactly: Dobivaš okladu. Kolika je vjerojatnost da dobiješ okladu?
        right: Broj gostiju sa svojim šeširom. Koliko gostiju u prosjeku dobije svoj šešir?
    .idea = Odaberi goste koji dobivaju svoj šešir, a zatim prebroji načine na koje svi ostali mogu dobiti tuđi šešir. Za 1, 2, 3, 4, 5 i 6 gostiju takvih načina ima 0, 1, 2, 9, 44 i 265, a svaki je broj zbroj dvaju prethodnih brojeva pomnožen brojem za jedan manjim od broja gostiju. Rezultat pomnoži brojem odabira i podijeli brojem svih redoslijeda šešira. Ako je gostiju barem pet, vjerojatnost da nitko ne dobije svoj šešir uvijek je oko 37 %. U prosjeku točno jedan gost dobije svoj šešir, koliko god gostiju bilo.
    .people = Broj gostiju
    .own = Broj pravih šešira na koji se kladiš

game-bertrand-boxes = Bertrandove kutije
    .teaser = Izvlačiš zlatni novčić. Je li i drugi novčić u kutiji zlatan?
    .rules =
        U svakoj su kutiji dva novčića. Broj kutija s dvama zlatnim novčićima je { $gold }, broj kutija s jednim zlatnim i jednim srebrnim novčićem je { $mixed }, a broj kutija s dvama srebrnim novčićima je { $silver }. Nasumce biraš kutiju i iz nje bez gledanja izvlačiš jedan novčić. Pokaže se da je zlatan.
        result: I drugi je novčić zlatan. Kolika je vjerojatnost da je i drugi novčić u toj kutiji zlatan?
    .idea = Umjesto kutija broji novčiće, jer u ruci s jednakom vjerojatnošću možeš imati bilo koji zlatni novčić. Broj zlatnih novčića koji leže uz još jedan zlatni novčić podijeli brojem svih zlatnih novčića. Kutije s dvama srebrnim novčićima nisu važne. U klasičnom slučaju s po jednom kutijom svake vrste mnogi odgovore 1/2. No dva od triju zlatnih novčića leže u istoj kutiji, pa je vjerojatnost 2/3.
    .gold = Kutije s dvama zlatnim novčićima
    .mixed = Kutije sa zlatnim i srebrnim novčićem
    .silver = Kutije s dvama srebrnim novčićima

## Board games and casinos

game-craps = Craps
    .teaser = Je li najpoznatija igra kockama u kasinu poštena?
    .rules =
        Bacaš dvije simetrične kocke s brojevima od 1 do { $sides } i zbrajaš dobivene brojeve. U prvom bacanju zbroj 7 ili 11 pobjeđuje, a zbroj 2, 3 ili 12 gubi. Svaki drugi zbroj postaje tvoj cilj i bacaš dalje. Pobjeđuješ ako tvoj cilj ponovno padne prije zbroja 7, a gubiš ako prije padne zbroj 7.
        result: Pobjeđuješ. Kolika je vjerojatnost da pobijediš?
    .idea = Kada već imaš cilj, važna su samo bacanja s tim zbrojem ili sa zbrojem 7. Zato je tvoja vjerojatnost broj ishoda koji daju cilj podijeljen brojem ishoda koji daju cilj ili 7. Pomnoži je vjerojatnošću da taj cilj padne u prvom bacanju, zbroji umnoške za sve ciljeve i dodaj vjerojatnost da pobijediš odmah. U klasičnom slučaju običnih kocaka rezultat je 244/495, to jest oko 49,3 %. Igra se čini poštenom, ali u mnogo igara kasino zarađuje.
    .sides = Broj strana kocke

game-risk = Bitka u igri Rizik
    .teaser = Je li bolje napadati ili se braniti?
    .rules =
        Broj napadačevih vojski je { $attackers }, a broj braniteljevih vojski je { $defenders }. U svakoj rundi oba igrača za svaku svoju vojsku bacaju po jednu simetričnu kocku s brojevima od 1 do { $sides }, ali napadač najviše tri kocke, a branitelj najviše dvije. Uspoređuju se njihovi najveći brojevi, a zatim drugi po veličini, ako ih oba igrača imaju. U svakoj usporedbi vojsku gubi igrač s manjim brojem, a ako je neriješeno, gubi je napadač. Bitka završava kada jedan igrač ostane bez vojski.
        win: Pobjeđuje napadač. Kolika je vjerojatnost da u bitki pobijedi napadač?
        left: Broj preostalih napadačevih vojski. Koliko vojski u prosjeku ostane napadaču ako se izgubljena bitka računa kao 0?
    .idea = Najprije prebroji ishode na kockama i iz njih odredi vjerojatnosti mogućih gubitaka u jednoj rundi. Zatim nacrtaj stablo bitke, pomnoži vjerojatnosti duž svakog puta i zbroji putove na kojima pobjeđuje napadač. Isto stablo daje i vjerojatnost svakog broja preostalih vojski. U klasičnom slučaju običnih kocaka jedna kocka pobjeđuje jednu kocku s vjerojatnošću 15/36 jer neriješeni ishodi pomažu branitelju. U velikoj bitki s običnim kockama treća kocka pomaže više od neriješenih ishoda, pa napadač u prosjeku gubi nešto manje vojski od branitelja.
    .attackers = Napadačeve vojske
    .defenders = Braniteljeve vojske
    .sides = Broj strana kocke

game-chuck-a-luck = Oklada na broj
    .teaser = Tri kocke daju tvojem broju tri prilike. Je li oklada poštena?
    .rules =
        Ulažeš jedan novčić na broj 1. Zatim se bacaju simetrične kocke s brojevima od 1 do { $sides }. Broj kocaka je { $dice }. Ako na nekoj kocki padne tvoj broj, zadržavaš svoj novčić i za svaku takvu kocku dobivaš još jedan novčić. Inače gubiš svoj novčić, pa je tvoja zarada −1.
        profit: Zarada u novčićima. Kolika je tvoja prosječna zarada?
        win: Pada tvoj broj. Kolika je vjerojatnost da barem na jednoj kocki padne tvoj broj?
    .idea = Prosječni broj osvojenih novčića broj je kocaka podijeljen brojem strana. Novčić gubiš kada sve kocke promaše, a tu vjerojatnost dobiješ množenjem vjerojatnosti promašaja za sve kocke. Oduzmi je od prosječnog dobitka da dobiješ prosječnu zaradu ili od 1 da dobiješ vjerojatnost da padne tvoj broj. U klasičnom slučaju triju običnih kocaka oklada izgleda pošteno, ali tvoj broj pada samo u 91 od 216 ishoda. Prosječna je zarada tada −17/216, pa u 100 igara izgubiš oko 8 novčića.
    .dice = Broj kocaka
    .sides = Broj strana kocke

game-roulette = Udvostručavanje u ruletu
    .teaser = Možeš li pobijediti kasino ako nakon svakog gubitka udvostručiš ulog?
    .rules =
        Rulet ima 18 crvenih i 18 crnih polja, a broj zelenih polja je { $zeros }. Sva su polja jednako vjerojatna. Ulažeš jedan novčić na crveno. Ako padne crveno, zarađuješ onoliko koliki je tvoj ulog i staješ. Inače gubiš ulog i pokušavaš ponovno s dvostrukim ulogom. Najveći broj oklada koji si možeš priuštiti je { $spins }.
        profit: Zarada u novčićima. Kolika je tvoja prosječna zarada ako se gubitak računa kao negativna zarada?
        win: Završavaš sa zaradom. Kolika je vjerojatnost da završiš sa zaradom?
    .idea = Kad god padne crveno, vraća ti sve gubitke i još jedan novčić. Gubiš samo ako crveno ne padne nijednom, ali tada gubiš sve svoje uloge. Svaku od tih dviju zarada pomnoži njezinom vjerojatnošću i zbroji umnoške. U klasičnom slučaju s jednim zelenim poljem pet oklada donosi ti jedan novčić u oko 96,4 % slučajeva, ali inače gubiš 31 novčić. Prosječna je zarada bez zelenih polja 0, a s njima je negativna, koliko god si oklada možeš priuštiti.
    .spins = Najveći broj oklada
    .zeros = Broj zelenih polja

game-five-alike = Pet jednakih
    .teaser = Možeš li u tri bacanja dobiti isti broj na pet kocaka?
    .rules =
        Imaš simetrične kocke s brojevima od 1 do { $sides } i želiš da na svima bude isti broj. Broj kocaka je { $dice }. Najprije bacaš sve kocke. Nakon svakog bacanja zadržavaš jednu najveću skupinu kocaka s istim brojem, čak i ako je to samo jedna kocka, a ostale kocke bacaš ponovno. Računajući i prvo bacanje, najveći broj bacanja je { $throws }.
        all: Na svim je kockama isti broj. Kolika je vjerojatnost da na kraju na svim kockama bude isti broj?
        alike: Broj kocaka u najvećoj skupini. Koliko je kocaka na kraju u prosjeku u najvećoj skupini?
    .idea = Važna je samo veličina tvoje najveće skupine, a ne broj koji je na njoj. Za svaku veličinu izračunaj vjerojatnosti veličina do kojih može dovesti sljedeće bacanje. Ne zaboravi da ponovno bačene kocke mogu dati veću skupinu s drugim brojem. Zatim te vjerojatnosti prati u stablu, bacanje po bacanje. U klasičnom slučaju s pet običnih kocaka u jednom bacanju uspijevaš s vjerojatnošću 1/1296, a u tri bacanja u oko 4,6 % slučajeva.
    .throws = Broj bacanja
    .dice = Broj kocaka
    .sides = Broj strana kocke

## The labs as Python games

game-dice = Kocke
    .teaser = Koji se zbroj isplati odabrati?
    .rules =
        Netko baca simetrične kocke s brojevima od 1 do { $n }. Broj kocaka je { $dice }. Tvoj je odgovor zbroj koji leži na sredini između najmanjeg i najvećeg zbroja, po potrebi zaokružen naniže.
        chance: Tvoj je odgovor točan. Kolika je vjerojatnost da točno pogodiš zbroj?
        sum: Zbroj na kockama. Koliki je prosječni zbroj?
    .idea = Prebroji ishode za svaki zbroj dodajući kocke jednu po jednu. Novi broj ishoda za neki zbroj dobiješ tako da zbrojiš stare brojeve ishoda za sve zbrojeve iz kojih se do njega može doći novom kockom. Broj ishoda za svoj odgovor podijeli brojem svih ishoda. Brojevi ishoda su simetrični, pa je prosjek u sredini, a nijedan zbroj nije vjerojatniji od srednjeg. U klasičnom slučaju četiriju običnih kocaka zbroj 14 pada u 146 od 1296 ishoda.
    .n = Broj strana kocke
    .dice = Broj kocaka

game-doors = Vrata
    .teaser = Trebaš li ostati pri svojim vratima ili ih promijeniti?
    .rules =
        Broj vrata je { $n }, a iza jednih je nagrada. Pokazuješ na jedna vrata. Voditelj zatim otvara ostala vrata dok broj otvorenih vrata ne dosegne { $k }, ali jedna od ostalih vrata uvijek ostavlja zatvorena.
        host=knows: Voditelj zna gdje je nagrada i otvara samo prazna vrata.
        host=random: Voditelj otvara vrata nasumce, a ako pokaže nagradu, runda se ne računa.
        switch: Promjena vrata pobjeđuje. Kolika je vjerojatnost pobjede ako prijeđeš na druga, nasumce odabrana zatvorena vrata?
        stay: Prvi izbor pobjeđuje. Kolika je vjerojatnost pobjede ako ostaneš pri svojim vratima?
    .idea = Voditelj koji zna gdje je nagrada uvijek može otvoriti prazna vrata, pa vjerojatnost da je tvoj prvi izbor točan ostaje 1 podijeljeno brojem vrata. Ostatak vjerojatnosti jednako se dijeli na ostala zatvorena vrata. U klasičnom slučaju s trojim vratima prvi izbor pobjeđuje s vjerojatnošću 1/3, a promjena s vjerojatnošću 2/3. Ako voditelj otvara vrata nasumce i slučajno ne pokaže nagradu, sva su zatvorena vrata jednako vjerojatna, pa promjena ne pomaže.
    .n = Broj vrata
    .k = Otvorena vrata
    .host = Voditelj

game-coins = Novčići
    .teaser = Koliko pomaže trag?
    .rules =
        Bacamo novčiće i zbrajamo brojeve koji na njima padnu. Broj novčića je { $n }. Na svakom novčiću s vjerojatnošću { $p } pada druga strana, s brojem { $c2 }, a inače prva strana, s brojem { $c1 }. Tvoj je trag ostatak zbroja pri dijeljenju brojem { $m1 }. Pogađaš odgovor, a to je ostatak zbroja pri dijeljenju brojem { $m2 }.
        chance: Najbolji je odgovor točan. Kolika je vjerojatnost da pogodiš ako uvijek daš najbolji odgovor?
    .idea = Zbroj ovisi samo o tome na koliko novčića padne druga strana. Za svaki takav broj novčića izračunaj njegovu vjerojatnost, trag i odgovor. Vjerojatnosti upiši u tablicu s retkom za svaki trag i stupcem za svaki odgovor. Najbolji odgovor za neki trag ima najveću vjerojatnost u njegovu retku, pa zbroji najveće vjerojatnosti iz svih redaka. U klasičnom slučaju sa sedam simetričnih novčića s brojevima 1 i 2 te djeliteljima 3 i 4 to daje 91/128.
    .n = Broj novčića
    .c1 = Prva strana
    .c2 = Druga strana
    .m1 = Djelitelj za trag
    .m2 = Djelitelj za odgovor
    .p = Vjerojatnost druge strane

game-skulls = Lubanje
    .teaser = Zarađuje li šaman na igri?
    .rules =
        Šaman postavlja lubanje, a njihov je broj { $skulls }. Plaća se mamutovim repovima. Broj igrača je { $players } i svaki ubacuje jedan rep u nasumce odabranu lubanju. Ako je u bilo kojim dvjema lubanjama jednako mnogo repova, neriješeno je i igra se ispočetka. Inače šaman zadržava repove iz svih lubanja osim najpunije. Svakom igraču koji je odabrao lubanju s najmanje repova isplaćuje nagradu, a broj repova u jednoj nagradi je { $prize }.
        profit: Šamanova zarada u repovima. Kolika je prosječna šamanova zarada u igri koja nije neriješena?
        decided: Igra nije neriješena. Kolika je vjerojatnost da u svakoj lubanji bude različit broj repova?
    .idea = Ispiši načine na koje se repovi mogu raspodijeliti tako da ih u svakoj lubanji bude različit broj i za svaku raspodjelu prebroji ishode koji je daju. Njihov ukupan broj podijeljen brojem svih ishoda vjerojatnost je da igra nije neriješena. Za prosječnu zaradu pomnoži zaradu svake raspodjele brojem njezinih ishoda, zbroji umnoške i podijeli ih brojem ishoda koji nisu neriješeni. U klasičnom slučaju s trima lubanjama i nagradom od 2 repa zarada je razlika srednjeg i najmanjeg broja repova. Tada, dakle, šaman zarađuje u svakoj igri koja nije neriješena.
    .players = Broj igrača
    .prize = Nagrada za svakog pobjednika
    .skulls = Broj lubanja

game-go-fish = Go Fish
    .teaser = Hoćeš li u prvom potezu dobiti kartu?
    .rules =
        U igri je 40 karata: po četiri karte sa svakim brojem od 1 do 10. Imaš deset karata, a broj sedmica među njima je { $held }. Protivnik ima { $hand } od preostalih 30 karata, a odabrane su nasumce. Od njega tražiš sedmice i mora ti dati sve sedmice koje ima.
        chance: Dobivaš barem jednu sedmicu. Kolika je vjerojatnost da dobiješ barem jednu sedmicu?
        mean: Broj dobivenih sedmica. Koliko sedmica u prosjeku dobiješ?
        poker: Skupljaš sve četiri sedmice. Kolika je vjerojatnost da tako skupiš sve četiri sedmice?
    .idea = Svaka sedmica koja ti nedostaje s jednakom vjerojatnošću može biti na bilo kojem od 30 mjesta koja ne vidiš. Raspoređuj te sedmice jednu po jednu i pomnoži vjerojatnosti da svaka od njih završi izvan protivnikove ruke. Oduzmi rezultat od 1 i dobit ćeš vjerojatnost barem jedne sedmice. Za sve četiri sedmice pomnoži vjerojatnosti da svaka sedmica koja nedostaje završi u njegovoj ruci. Prosječni broj dobivenih sedmica umnožak je broja sedmica koje nedostaju i protivnikova udjela u 30 karata.
    .held = Broj tvojih sedmica
    .hand = Broj protivnikovih karata
