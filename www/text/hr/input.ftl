error-empty-input = Nema se što pročitati. Zalijepi ulaz zadatka Go Fish ili igre iz kasina.
error-no-data = Nedostaje redak koji počinje brojem ili sadrži slovo igre (A, B ili C). Ovdje je samo tekst koji počinje s „{ $found }“. Zalijepi ulaz iz zadatka.
error-text-too-long = Tekst je dulji od ograničenja od { $megabytes } MB. Upotrijebi kraći.
error-not-a-number = Ovdje treba biti { $what }, a piše „{ $found }“. Upiši cijeli broj ili izbriši taj tekst.
error-out-of-range = Ovdje treba biti { $what }, od { $low } do { $high }, a piše { $found }. Ispravi to ili provjeri nedostaje li prije toga neki broj.
error-ambiguous-number = Ovdje treba biti { $what }, a „{ $found }“ može biti jedan broj ili više njih. Ako je jedan, napiši { $joined }, a inače stavi svaki u svoj redak.
error-missing-number = Ovdje treba biti { $what }, a tekst je već završio. Dodaj brojeve koji nedostaju.
error-left-over = Na kraju treba biti { $last }, a slijedi još „{ $found }“. Izbriši ostatak ili ispravi najavljeni broj. Ako je to odgovor, iznad njega napiši redak „Izlaz:“.
