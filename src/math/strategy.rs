use super::{Distribution, Fraction, UBig};

/// The best guess after each hint.
#[derive(Clone, Debug)]
pub struct Strategy {
    /// By rising hint.
    pub replies: Vec<Reply>,
    total: UBig,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub hint: u32,
    /// The lowest of the likeliest answers. None after a hint that cannot occur.
    pub guess: Option<u32>,
    /// The cases with this hint, and those of them that the guess hits.
    pub cases: UBig,
    pub hits: UBig,
}

impl Strategy {
    /// From the distribution of the pair (hint, answer).
    pub fn best(pairs: &Distribution) -> Self {
        let mut replies: Vec<Reply> = Vec::new();
        for (pair, count) in pairs.entries() {
            let (hint, answer): (u32, u32) = pair.get();
            let mut reply = replies.pop_if(|reply| reply.hint == hint).unwrap_or_else(|| Reply::to(hint));
            reply.cases += count;
            if *count > reply.hits {
                (reply.guess, reply.hits) = (Some(answer), count.clone());
            }
            replies.push(reply);
        }
        Self { replies, total: pairs.total().clone() }
    }

    pub fn guess_after(&self, hint: u32) -> Option<u32> {
        self.replies[self.replies.binary_search_by_key(&hint, |reply| reply.hint).ok()?].guess
    }

    /// The chance of a hit, as counted.
    pub fn chance(&self) -> Fraction {
        Fraction::new(self.replies.iter().map(|reply| &reply.hits).sum::<UBig>(), self.total.clone())
    }
}

impl Reply {
    fn to(hint: u32) -> Self {
        Self { hint, guess: None, cases: UBig::ZERO, hits: UBig::ZERO }
    }
}
