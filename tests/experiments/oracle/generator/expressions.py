"""The grammar of expressions by type, in the notation of `writer.py`.

A list, tuple, set, range or iterator holds integers; `words` is a list of strings and `grid` a list of lists. A dict,
a `counter` and a `tally` (a defaultdict) map integers to integers. A `lazy` is an iterator, a `func` maps an integer
to an integer, and a `unit` is a value of random(). A type without literals never has variables.
"""

from .text import STRINGS, WORDS


def _lines(text: str) -> list[str]:
    return text.strip().splitlines()


LITERALS = {
    "int": ["`0;1;2;3`", "`1;2;3;4;5;6`", "`-1;-2;-7;7;10;12;100`", "`0;1;2;3;2 ** 63;-2 ** 63;2 ** 31;10 ** 20 + 7`"],
    "bool": ["`True;False`", "$int `<;==;>=` `1;2;3`", "$int % 2 == 0"],
    "dec": ["`0.1;0.2;0.3;0.5;1.5;2.5;-0.25;2.0;0.125;2.675;1e-05;1e+16;1000.0`", "$int / `2;3;4;10`"],
    "frac": ["fractions.Fraction($int, `2;3;6;-4`)"],
    "str": ["`'a';'b';'HT';'abca';'';'Red fox';' x ';'a,b,,c';'12';'kôň';\"it's\"`", "str($int)"],
    "list": ["[$int, $int]", "[$int, $int, $int]", "`[];[3, 1, 2];[2, 2, 5, 0]`"],
    "words": ["[$str, $str]", "['bb', 'a', 'Cc', 'ab']"],
    "tuple": ["$int, $int", "$int, $int, $int", "`();(1,);(2, 1)`"],
    "set": ["{$int, $int}", "`set();{9, 1, 16};{2, -1}`"],
    "dict": ["{$int: $int, $int: $int}", "`{};{2: 1, 0: 5, 1: 1}`"],
    "counter": ["collections.Counter($list)"],
    "tally": ["collections.defaultdict(`int;int;lambda: 2`)"],
    "grid": ["[$list, $list]"],
    "range": ["range($small)", "range(1, 4)"],
    "lazy": ["reversed($list)"],
    "func": ["abs", "lambda @a: `-@a;@a % 2;@a * @a;@a // 2`"],
}

INTEGERS = """
$int `+;-;*` $int
$int `+;-` $int
$int `+;-;*` `1;2;3`
$int `//;%` $nonzero
$int `&;|;^` $int
$int `<<;>>` `$small;$small;62;70`
$int ** $small
$int * `10 ** 18;2 ** 62;-3 ** 41;2 ** 32` + $int
`-;+;~`$int
abs($int)
$int if $test else $int
$int `and;or` $int
$bool `+;-;*` `$bool;$int`
int(`$bool;$dec;$frac;str($int)`)
`round;math.floor;math.ceil`(`$dec;$dec;$frac;$int`)
round($int, `-1;0;1`)
len(`$list;$str;$set;$dict;$tuple;$range;$words;$grid;$counter`)
sum($iter`;;, $int;, start=1`)
sum($bool~a for @a in $iter)
`min;max`($int, $int`;, $int;, key=$func`)
`min;max`($iter, `;key=$func, `default=$int)
`min;max`($var_list, key=$var_list.count, default=0)
`min;max`($var_dict, key=$var_dict.get, default=0)
($list or [0])[`0;-1`]
$var_list[$int % len($var_list)] if $var_list else $int
$var_list.pop(`;0`) if $var_list else -1
$var_list.index($var_int) if $var_int in $var_list else -1
$pair[`0;1;-1;$bool`]
`$list;$tuple;$range`.count($int)
$str.`count;find;rfind`($str)
$dict.`get;get;pop;setdefault`($int, $int)
`$counter;$tally`[$int]
$func($int)
(lambda @a, @b=$int: $int~ab)($int`;, $int`)
$frac.`numerator;denominator`
math.`comb;perm`($small + `2;30`, $small)
math.factorial($small + `0;2;20`)
math.gcd($int, $int)
math.isqrt(abs($int))
math.prod($list[:4])
"""

BOOLEANS = """
$int `<;<=;>;>=;==;!=` $int
$int `<;<=;>;>=;==;!=` $int
$int % `2;3` == `0;1`
$int `<;<=;==;!=` $int `<;<=;>;!=` $int
$number `<;<=;>;==;!=` $number
$str `<;>=;==;!=` $str
$list `<;<=;==;!=` $list
$tuple `<;>;==` $tuple
$set `<;<=;>=;>;==` $set
$dict `==;!=` $dict
$any `==;!=` $any
$int `in;not in` `$list;$set;$dict;$tuple;$range;$lazy;$dict.values()`
$str `in;not in` `$str;$words`
$bool `and;or` $bool
$bool `&;|;^;==` $bool
not $test
bool($any)
`any;all`($bool~a for @a in $iter)
`any;all`($iter)
$set.`issubset;issuperset;isdisjoint`($iter)
$str.`startswith;endswith`($str)
$str.`isdigit;isalpha;isupper;islower;isspace;isalnum`()
$dict.get($int) `is;is not` None
$bool is `True;False`
$var_list `is;is not` $list
$var_unit `<;>;<=;>=` `0.25;0.5;1 / 3;0.9`
"""

DECIMALS = """
$int / $nonzero
$int / $nonzero
$dec `+;-;*` $number
$number `+;-;*` $dec
$dec `/;//;%` $nonzero
$number `/;//;%` `0.5;0.3;-1.5`
$nonzero ** `-1;-2`
$dec ** $small
`0.5;1.5;(-0.2)` ** `-2;2;3`
`-;abs`($dec)
float(`$int;$frac;$bool;'0.7';' 2.50 '`)
round($dec, `0;1;2;-1`)
`min;max`($dec, $dec)
sum(($dec~a for @a in $iter), 0.0)
divmod($dec, `2;0.4;-3`)[`0;1`]
$dec if $test else $dec
"""

FRACTIONS = """
fractions.Fraction($int, $nonzero)
fractions.Fraction(`$int;$frac;'3/4';0.5`)
$frac `+;-;*` `$frac;$int`
$int `+;-;*` $frac
$frac `/;%` $nonzero
($frac or fractions.Fraction(2)) ** `2;-1;0`
`-;abs`($frac)
"""

LISTS = """
[$int, $int`;, $int`]
[$int~a for @a in $iter`;; if $test~a`]
[$int~ab for @a in $iter for @b in range(`2;@a % 3`)`; if $test~ab`]
[$int~ab for @a, @b in $pairs]
[len(@w) + $int~w for @w in `$words;$str`]
[@a for row in $grid for @a in row]
list($iter)
list(map(`len;sum`, $grid))
sorted($iter`;;, reverse=True;, key=$func;, key=$func, reverse=$bool`)
sorted($var_list, key=$var_list.count)
$list + $list
`$list * 2;[$int] * $small;$small * [$int]`
$list[$slice]
$list[$slice]
$list.copy()
[*$iter, $int]
$list `or;and` $list
$list if $test else $list
($grid or [[]])[`0;-1`]
`min;max`($grid, `;key=len, ;key=sum, `default=[])
"""

SETS = """
set($iter)
{$int, $int, $int}
{$int~a for @a in $iter}
$set `|;&;-;^` $set
$set.`union;intersection;difference;symmetric_difference`($iter)
$set.copy()
"""

DICTS = """
{$int: $int, $int: $int}
{$int~a: $int~a for @a in $iter}
{@b: @a for @a, @b in $pairs`; if $test~ab`}
dict(`$pairs;$dict;$counter;$tally`)
$dict.copy()
$dict | $dict
"""

LAZY = """
map($func, $iter)
map(lambda @a, @b: $int~ab, $iter, $iter)
reversed(`$list;$list;$tuple;$range`)
($int~a for @a in $iter`; if $test~a`)
($int~ab for @a, @b in $pairs)
"""

PAIRS = """
zip($iter, $iter)
zip($var_list, $var_list[1:])
enumerate($iter`;, 1;, start=$int`)
`$dict;$counter`.items()
sorted($dict.items()`;, key=lambda item: item[1];, key=lambda item: (-item[1], item[0])`)
$counter.most_common(`;1;2`)
"""

RULES = {
    "int": _lines(INTEGERS),
    "bool": _lines(BOOLEANS),
    "dec": _lines(DECIMALS),
    "frac": _lines(FRACTIONS),
    "str": _lines(STRINGS),
    "words": _lines(WORDS),
    "list": _lines(LISTS),
    "set": _lines(SETS),
    "dict": _lines(DICTS),
    "lazy": _lines(LAZY),
    "pairs": _lines(PAIRS),
    "tuple": ["$pair", "tuple($iter)", "$tuple + $tuple", "$tuple[$slice]", "$tuple * 2", "$int,", "*$list, $int"],
    "pair": ["$int, $int", "divmod($int, $nonzero)", "`min;max`($pairs, default=(0, 0))"],
    "counter": ["collections.Counter(`$iter;$iter;$dict`)", "$counter `+;-;&;|` $counter"],
    "tally": ["$var_tally", "collections.defaultdict(int`;, $dict`)"],
    "grid": ["[$list] * 2", "[$list~a for @a in range(2)]", "[list(pair) for pair in $pairs]", "sorted($grid)"],
    "range": ["range($small`;, 5;, 7, 2;, -2, -1`)", "range(`1;-2`, $small + 1)", "$range[$slice]"],
    "func": ["lambda @a: $int~a", "lambda @a: $int~a", "$list.count", "lambda @a, @b=$int: $int~ab"],
    "iter": ["$list", "$list", "$list", "`$tuple;$set;$range;$dict`", "$lazy", "$dict.`keys;values`()", "$var_list"],
    "number": ["$int", "$dec", "`$dec;$frac;$bool`"],
    "small": ["`0;1;2;3`", "$int % `2;3;4`"],
    "nonzero": ["`2;3;4;5;-2;-3;7`", "`2;3;10`", "$int or `1;-2`", "abs($int) + 1"],
    "test": ["$bool", "$bool", "$bool", "`$int;$list;$str;$set;$dict;$dec`"],
    "any": ["`$int;$bool;$str;$list`", "`$int;$dec;$frac;$tuple;$set;$dict;$words;$grid;$range;$counter;None`"],
}

# A slice is not an expression, so it is spelled out in each rule that takes one.
SLICE = "`1:;:-1;::-1;::2;:$small;$small:;-2:;$int:$int;1::2;$small::-1;:;-1:0:-2`"
RULES = {kind: [rule.replace("$slice", SLICE) for rule in rules] for kind, rules in RULES.items()}

# Each with about the number of its branches.
DRAWS = {
    "int": [
        (2, "random.`randint(0, 1);randint(1, 2);randrange(2);getrandbits(1);choice([-1, 1])`"),
        (3, "random.`randint(1, 3);randint(-1, 1);randrange(3);randrange(1, 4);randrange(0, 5, 2)`"),
        (4, "random.`randint(1, 4);getrandbits(2);randrange(7, -1, -2);choice(range(4));choice((1, 1, 2, 5))`"),
        (6, "random.randint(1, 6)"),
        (3, "random.randint(`0;-1`, $small)"),
        (3, "random.choice($list[:4] or [0])"),
        (3, "random.choices([$int, 2, 3], `[1, 2, 3];weights=[0.2, 0.5, 0.3];cum_weights=[1, 1, 4]`)[0]"),
        (3, "random.choices(range(3), weights=[$small, `1;0.5;fractions.Fraction(1, 3)`, $small])[0]"),
        (2, "random.randint(2 ** 64, 2 ** 64 + 1)"),
    ],
    "bool": [
        (2, "random.random() `<;<=;>;>=` `0.3;0.5;1 / 3;$small / 3;fractions.Fraction(2, 7)`"),
        (2, "`0.25;0.7` `<;>` random.random()"),
        (3, "`0.2;1 / 3` `<;<=` random.random() < 0.75"),
        (2, "random.uniform(`0, 4;-1, 3;5, 1;0.5, 2.5`) `<;>` `$small;1.5`"),
        (2, "`random.random() * 6 + 1;3 - 4 * random.random();random.random() / 0.4` `<;>=` `2;$small`"),
        (2, "random.choice([True, False])"),
    ],
    "dec": [(3, "random.choice([0.1, 0.25, `1.5;-2.5;2.0`])"), (3, "random.randint(1, 3) / `2;3;10`")],
    "str": [
        (2, "random.choice(`'HT';['red', 'blue'];('a', 'Bb')`)"),
        (3, "random.choice($str[:3] or 'xy')"),
        (4, "''.join(random.choices('ab', `;[1, 2], `k=2))"),
        (6, "''.join(random.sample('aab', `2;3`))"),
    ],
    "list": [
        (9, "[random.randint(1, 3) for _ in range(2)]"),
        (8, "[random.randrange(2) for _ in range(3)]"),
        (7, "[random.randint(1, 2) for _ in range(random.randint(0, 2))]"),
        (9, "random.choices([0, 1, $int], `;weights=(3, 1, 1), ;cum_weights=[0.5, 0.75, 1], `k=2)"),
        (6, "random.sample(`range(3);[1, 1, 4];($int, $int, 2)`, `2;3;k=2`)"),
    ],
    "words": [(6, "random.sample(['ab', 'c', 'De'], 2)"), (4, "random.choices(['x', 'yy'], k=2)")],
    "tuple": [(6, "random.randint(1, 2), random.randint(1, 3)"), (2, "random.choice([(1, 2), (2, 1, 0)])")],
    "set": [(9, "{random.randint(1, 3), random.randrange(0, 24, 8)}")],
    "dict": [(4, "{random.randint(0, 1): $int, random.randint(1, 2): $int}")],
}
