story-title = Priče
story-lead = Svaka priča traje desetak minuta. Zaigraš igru, kažeš što misliš, a zatim otkriješ što se zapravo događa.
story-start = Započni priču
story-go-on = Nastavi (riješeni koraci: { $done } od { $steps })
story-finished = Ova je priča dovršena
story-lab = Laboratorij
story-steps = Koraci priče
story-step-link = Korak { $step }: { $title }
story-step-done = { $step } (riješeno)
story-read-on = Gotovo! Čitaj dalje
story-next = Sljedeći korak
story-skip = Preskoči ovaj korak
story-again = Ponovi ovaj korak
story-rounds-left = { $rounds ->
        [1] Odigraj još jednu rundu.
        [one] Odigraj još { $rounds } rundu.
        [few] Odigraj još { $rounds } runde.
       *[other] Odigraj još { $rounds } rundi.
    }
story-play-more = Igraj { $rounds }×
story-rounds-played = { $rounds ->
        [0] Još nije odigrana nijedna runda.
       *[other] Odigrane runde: { $rounds }.
    }
story-rounds-needed = Za ovaj korak treba ih { $enough }.
story-sort = Razvrstaj ih
story-cases = Slučajevi:
story-guessed-right = Tvoj je odgovor bio „{ $guess }“ i točan je!
story-guessed-wrong = Tvoj je odgovor bio „{ $guess }“. Sada vidiš zašto nije tako.
story-end = To je cijela priča. Kamo dalje?
story-to-lab = Isprobaj druge brojeve u laboratoriju
story-to-workshop = Napiši svoj program u Radionici
story-to-any-workshop = U Radionici napiši program za neki drugi zadatak
story-another = Sljedeća priča: { $title }
story-sum-axis = Svaka je točka jedna runda i stoji iznad zbroja iz te runde.
