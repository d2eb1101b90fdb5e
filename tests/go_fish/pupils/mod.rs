//! Right programs in the styles that pupils write, and the edits that put one bug into each.

use kocka_lib::problems::go_fish::game::Mistake::{self, *};

pub struct Pupil {
    pub file: &'static str,
    pub source: &'static str,
    pub bugs: &'static [(Mistake, &'static [Edit])],
}

/// A text in the source, and what replaces it everywhere.
pub type Edit = (&'static str, &'static str);

pub const PUPILS: [Pupil; 5] = [MODEL, LISTS, DICTS, TABLE, CLASSES];

const MODEL: Pupil = Pupil {
    file: "go_fish.py",
    source: include_str!("../../../www/programs/solutions/go_fish.py"),
    bugs: &[
        (
            WholeFirstTurn,
            &[
                ("turn = 1\n", "turn, got, first = 1, 0, True\n"),
                ("if move == 0:\n        print(cards)", "got += cards * first"),
                ("turn = asked", "turn, first = asked, False"),
                ("print(pokers[1]", "print(got)\nprint(pokers[1]"),
            ],
        ),
        (LuckyDrawLosesTurn, &[("if drawn != rank:", "if True:")]),
        (NextPlayer, &[("turn = asked", "turn = turn % 3 + 1")]),
        (
            OneCardOnly,
            &[("[asked][rank] = 0", "[asked][rank] -= 1"), ("take(turn, rank, cards)", "take(turn, rank, 1)")],
        ),
        (MissedDrawnPoker, &[("take(turn, drawn, 1)", "held[turn][drawn] += 1")]),
        (MissedDealtPoker, &[("take(player, rank, 1)", "held[player][rank] += 1")]),
        (RefusedUnheldAsk, &[("cards = held[asked][rank]", "cards = held[asked][rank] * (held[turn][rank] > 0)")]),
        (ReversedDeck, &[("deck.pop(0)", "deck.pop()")]),
        (GiverKeepsCards, &[("held[asked][rank] = 0", "pass")]),
        (PokerCountedTwice, &[("pokers[player] += 1", "pokers[player] += 2")]),
        (PrintedPrompts, &[("range(int(input()))", "range(int(input('Moves: ')))")]),
        (PrintedDecimals, &[("print(cards)", "print(cards / 1)")]),
    ],
};

const LISTS: Pupil = Pupil {
    file: "lists.py",
    source: include_str!("lists.py"),
    bugs: &[
        (WholeFirstTurn, &[("if i == 0:", "if now == 0:")]),
        (LuckyDrawLosesTurn, &[("if card != r:", "if True:")]),
        (NextPlayer, &[("now = other", "now = (now + 1) % 3")]),
        (
            OneCardOnly,
            &[
                ("got = [c for c in hands[other] if c == r]", "got = [r]"),
                ("hands[other] = [c for c in hands[other] if c != r]", "hands[other].remove(r)"),
            ],
        ),
        (
            OneCardOnly,
            &[
                (
                    "[c for c in hands[other] if c == r]",
                    "[hands[other].remove(c) or c for c in hands[other] if c == r]",
                ),
                ("hands[other] = [c for c in hands[other] if c != r]", "pass"),
            ],
        ),
        (MissedDrawnPoker, &[("    check()\n", ""), ("        if i == 0:", "        check()\n        if i == 0:")]),
        (RefusedUnheldAsk, &[("    other -= 1\n", "    other -= 1\n    if r not in hands[now]:\n        continue\n")]),
        (ReversedDeck, &[("deck.pop(0)", "deck.pop()")]),
        (GiverKeepsCards, &[("hands[other] = [c for c in hands[other] if c != r]", "pass")]),
        (GiverKeepsCards, &[("hands[other] = [c for c in hands[other] if c != r]", "hands[other].remove(r)")]),
        (PokerCountedTwice, &[("hands[p] = [c for c in hands[p] if c != r]", "pass")]),
        (PrintedPrompts, &[("print(*pokers)", "print(pokers)")]),
    ],
};

const DICTS: Pupil = Pupil {
    file: "dicts.py",
    source: include_str!("dicts.py"),
    bugs: &[
        (
            WholeFirstTurn,
            &[
                ("current = who", "current = who\n        gains.append(None)"),
                ("gains[0]", "sum(gains[: (gains + [None]).index(None)])"),
            ],
        ),
        (LuckyDrawLosesTurn, &[("if top != want:", "if True:")]),
        (NextPlayer, &[("current = who", "current = {1: 2, 2: 3, 3: 1}[current]")]),
        (
            OneCardOnly,
            &[
                ("if want in you[\"cards\"]:", "if you[\"cards\"].get(want):"),
                ("n = you[\"cards\"].pop(want)", "n = 1\n        you[\"cards\"][want] -= 1"),
            ],
        ),
        (MissedDrawnPoker, &[("    put_down(me)\n    if top", "    if top")]),
        (
            MissedDrawnPoker,
            &[
                ("    put_down(me)\n    if top", "    if top"),
                ("current = who", "current = who\n    put_down(players[current])"),
            ],
        ),
        (MissedDealtPoker, &[("put_down(players[name])", "pass")]),
        (RefusedUnheldAsk, &[("if want in you[\"cards\"]:", "if want in you[\"cards\"] and want in me[\"cards\"]:")]),
        (ReversedDeck, &[("pile[0], pile[1:]", "pile[-1], pile[:-1]")]),
        (GiverKeepsCards, &[(".pop(want)", "[want]")]),
        (PokerCountedTwice, &[("del player[\"cards\"][c]", "pass")]),
        (DrawnCardCounted, &[("gains.append(0)", "gains.append(1)")]),
        (PrintedPrompts, &[("print(gains[0])", "print('Player 1 got', gains[0])")]),
    ],
};

const TABLE: Pupil = Pupil {
    file: "table.cpp",
    source: include_str!("table.cpp"),
    bugs: &[
        (
            WholeFirstTurn,
            &[
                ("if (i == 0) first", "if (!passed) first"),
                ("on = p;", "on = p, passed = 1;"),
                ("on = 1,", "on = 1, passed = 0,"),
            ],
        ),
        (LuckyDrawLosesTurn, &[("if (x != k) on", "on")]),
        (NextPlayer, &[("on = p;", "on = on % 3 + 1;")]),
        (OneCardOnly, &[("+= a[p][k];", "++;"), ("a[p][k] = 0;", "a[p][k]--;")]),
        (MissedDrawnPoker, &[("if (a[on][x] >= 4) a[on][x]", "if (a[on][k] >= 4) a[on][k]")]),
        (MissedDealtPoker, &[("if (a[p][k] == 4) a[p][k] = 0, poker[p]++;", ";")]),
        (RefusedUnheldAsk, &[("if (a[p][k] > 0)", "if (a[on][k] == 0) continue;\nif (a[p][k] > 0)")]),
        (ReversedDeck, &[("&deck[i]", "&deck[9 - i]")]),
        (GiverKeepsCards, &[("a[p][k] = 0;", "")]),
        (PrintedPrompts, &[("%d %d %d", "%d, %d, %d")]),
    ],
};

/// The diagnosis imitates no program that looks for fours at these moments, or that stops at an empty deck.
const CLASSES: Pupil = Pupil {
    file: "classes.py",
    source: include_str!("classes.py"),
    bugs: &[
        (
            WholeFirstTurn,
            &[
                ("answer = None", "answer, opening = 0, True"),
                ("if answer is None:\n        answer =", "if opening:\n        answer +="),
                ("active = table[number - 1]", "active, opening = table[number - 1], False"),
            ],
        ),
        (LuckyDrawLosesTurn, &[("stock.pop() != rank", "stock.pop()")]),
        (NextPlayer, &[("active = table[number - 1]", "active = table[(table.index(active) + 1) % 3]")]),
        (OneCardOnly, &[("while rank in self.cards:", "if rank in self.cards:")]),
        (OneCardOnly, &[("while rank in self.cards:", "for _ in (card for card in self.cards if card == rank):")]),
        (
            MissedDrawnPoker,
            &[
                ("    active.lay_down()\n", ""),
                ("    player.lay_down()", "    pass"),
                ("    if not cards and", "    if cards:\n        active.lay_down()\n    if not cards and"),
                ("active = table[0]", "[player.lay_down() for player in table]\nactive = table[0]"),
            ],
        ),
        (
            RefusedUnheldAsk,
            &[(
                "    cards = table",
                "    if rank not in active.cards:\n        answer = answer or 0\n        continue\n    cards = table",
            )],
        ),
        (ReversedDeck, &[("[::-1]", "")]),
        (GiverKeepsCards, &[("table[number - 1].give(rank)", "[rank] * table[number - 1].cards.count(rank)")]),
        (PokerCountedTwice, &[("del self.cards[i : i + 4]", "i += 4")]),
        (DrawnCardCounted, &[("answer = len(cards)", "answer = len(cards) or 1")]),
        (PrintedDecimals, &[("self.fours += 1", "self.fours += len(self.cards[i : i + 4]) / 4")]),
    ],
};
