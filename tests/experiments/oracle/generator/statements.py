"""The grammar of statements, in the notation of `writer.py`.

A collection grows by only a few items in a statement, so that no loop can exhaust memory within the step limit.
"""


def _paragraphs(text: str) -> list[str]:
    return text.strip().split("\n\n")


DEFINITIONS = [
    f"$new_{kind} = ${kind}"
    for kind in "int int int bool dec dec frac str str list list words tuple set dict counter tally grid lazy".split()
] + ["$new_func = $func", "$new_range = $range", "$new_list = $var_list", "$new_dict = $var_dict"]

CHANGES = """
$own_int = $int
$own_int `+=;-=` $int
$own_int `+=;-=` $int
$own_int `*=;//=;%=` `2;3;-5`
$own_int `&=;|=;^=;>>=;<<=` $small
$own_bool = $bool
$own_bool `&=;|=;^=` $bool
$own_dec `+=;-=` $number
$own_dec `/=;*=;//=;%=` `2;0.3;-4`
$own_frac `+=;-=` $frac
$own_str `=;+=` $str[:6]
$own_list `=;+=` $list[:4]
$own_tuple += $pair
$own_set `|=;&=;-=;^=` $set
$new_int, $new_int2 = `$pair;$pair;[$int, $int]`
$new_int, *$new_list = [$int] + $list
*$new_list, $new_int = *$iter, $int
$new_int, *$new_list, $new_int2 = $pair + $tuple
($new_int, $new_int2), $new_str = $pair, $str
$new_str, $new_str2 = ($str + 'xy')[:2]
$new_int = $new_int2 = $int
$new_list = $new_list2 = $list
$own_int, $new_int = $int, $own_int
$var_list.append($int)
$var_list.append($int)
$var_list.extend(`$list[:3];$pair;range($small)`)
$var_list.insert($int % 7 - 3, $int)
$var_list.sort(`;reverse=True;key=abs;key=lambda @a: @a % 2`)
$var_list.`reverse;reverse;clear`()
$var_list[`1:;:1;1:2;:;$small:$small;-1:`] = `$list[:3];$pair;[]`
$var_list[::2] = [$int] * len($var_list[::2])
del $var_list[`1:;:1;::2;$small:;-1:;::-2`]
$var_words.append($str[:6])
$var_words.sort(`;key=len`)
$var_set.`add;add;discard`($int)
$var_set.`update;difference_update;intersection_update`($list)
$var_dict[$int] = $int
$var_dict[$var_int] = $var_dict.get($var_int, 0) + $int
$var_dict.update(`$dict;list($pairs)`)
$var_dict.`pop;setdefault`($int, $int)
$var_counter[$int] `+=;-=` `1;2`
$var_counter.`update;subtract`($list)
$var_tally[$int] += $int
$var_grid.append($list)
$new_list = list($var_lazy)
$new_list = list($var_counter.elements())[:5] if max($var_counter.values(), default=0) < 9 else []
$new_func = $var_list.count
assert $var_int == $var_int`;, 'never'`
pass
""".strip().splitlines()

GUARDED = """
if $var_list:
    $var_list[`0;-1;$int % len($var_list)`] `=;+=;-=` $int

if $var_list:
    `del $var_list[0];del $var_list[-1];$var_list.pop();$var_list.remove(max($var_list))`

if len($var_list) > 1:
    $var_list[0], $var_list[-1] = $var_list[-1], $var_list[0]

if len($own_list) < 4:
    $own_list *= 2

if $var_int in $var_set:
    $var_set.remove($var_int)

$new_int = $var_set.pop() if $var_set else 0

$new_tuple = $var_dict.popitem() if $var_dict else ()

if $var_int in $var_dict:
    `del $var_dict[$var_int];$var_dict[$var_int] += 1`

if $var_grid:
    $var_grid[`0;-1`].append($int)

@a = $int
$new_int = @a * 2
del @a

@a = [$number, $number]
@a[$bool] `/=;**=` `2;3`
$new_dec = float(sum(@a))

@a = collections.defaultdict(`list;lambda: [0]`)
for @b in $iter:
    @a[@b % 2].append(@b)
$new_grid = list(@a.values())

@a = {}
for @b, @c in $pairs:
    @a.setdefault((@b % 2, 'k'), set()).add(@c)
$new_str = str(@a)

$new_lazy = `map($func, $var_list);($int~a for @a in $var_list);reversed($var_list)`
$var_list`.append($int);.reverse();[:1] = [7]`
$new_list = list($new_lazy)

@a = `zip($var_list, $iter);enumerate($var_list)`
$var_list.insert(0, $int)
$new_dict = dict(@a)
$new_int = len(list(@a))

$new_lazy = $lazy
$new_bool = any(@a > $small for @a in $new_lazy)
$new_list = list($new_lazy)

$new_lazy = $lazy
$new_dict = dict(zip($new_lazy, $new_lazy))

@c = [lambda @b`;, @a=@a`: @a * @b + $int for @a in range(3)]
$new_list = [call($small) for call in @c]
"""

SIMPLE = DEFINITIONS + CHANGES + _paragraphs(GUARDED)

EXITS = ["if $test:\n    `break;continue`", "if $test:\n    $block\n    `break;continue`"]

COMPOUND = _paragraphs("""
if $test:
    $block

if $test:
    $block
else:
    $block

if $test:
    $new_int = $int
elif $test:
    $block
    $new_int = $int
else:
    $new_int = $int

for @a in $iter:
    $loop~a

for @a in range(`2;3;$small`):
    $loop~a

for @a, @b in $pairs:
    $loop~ab

for @w in `$str;$words`:
    $loop~w

$new_int = $int
for @a in $iter:
    $new_int = $new_int `+;* 2 -;^` $int~a
    $loop~a

for @a in $iter:
    if $test~a:
        $new_int = @a
        break
    $loop~a
else:
    $block
    $new_int = -1

$new_int = 0
while $new_int < `2;3` and $test:
    $new_int += 1
    $loop

@a = $small
while @a > 0:
    @a -= 1
    $loop
    if $test~a:
        break
else:
    $block

$new_int = 0
while True:
    $new_int += 1
    if $new_int > 2 or $test:
        break
    $loop

for @a in $var_list:
    if len($var_list) < 6 and $test~a:
        $var_list.`append(@a + 1);remove(@a);pop()`
""")

# Each fails for some values only. `programs.py` keeps a program if that happens on some draws but not on all.
HAZARDS = """
$new_number = $number `/;//;%` ($var_int `- 1;- 2;% 2;% 3`)
$new_dec = ($var_int % 3) ** -1
$new_frac = fractions.Fraction(1, $var_int % 2)
$new_int = `$list;$tuple;$range`[$var_int]
$new_str = $str[$var_int]
$new_int = $dict[$var_int]
$new_int = $list.index($var_int)
$new_int = `min;max`(@a for @a in $iter if @a > $var_int)
$new_int = int(['1', 'x', '2.5'][$var_int % 3])
$new_int = $int + ($var_int if $bool else `None;'1';[1]`)
$new_bool = $var_int < ($int if $bool else `None;'1'`)
$new_int, $new_int2 = $list[:$var_int]
$new_int = math.`factorial;isqrt`($var_int % 3 - 1)
$new_int = 1 << $var_int % 3 - 1
$new_int = random.`randint(1, $var_int % 3);randrange($var_int % 3);choice([1, 2][:$var_int % 3])`
$new_list = random.`sample([1, 2], $var_int % 4);choices([1, 2], [0, $var_int % 2])`
$new_list = list(range(0, 3, $var_int % 2))
$new_set = {$var_int if $bool else [1]}
$new_int = len($list if $bool else $var_int)
$new_int = (abs if $bool else 3)($var_int)
$new_int = (lambda a, b: a)(1, 2) if $bool else (lambda a: a)(1, 2)
$var_list.`remove;pop`($var_int)
$var_list[$var_int] = 0
$var_list[::2] = [0] * ($var_int % 3)
$var_set.remove($var_int)
del `$var_dict;$var_list`[$var_int]
($var_list if $bool else (1, 2)).append(0)
assert $bool`;, 'unlucky'`
""".strip().splitlines() + _paragraphs("""
if $bool:
    @a = 1
$new_int = @a

@a = 1
if $bool:
    del @a
$new_int = @a

for @a in $var_dict:
    if $bool~a:
        $var_dict[@a + 1000] = 0

def @b(@a):
    return 6 // (@a % 3)
$new_int = `@b($var_int);sum(map(@b, $list));max([$var_int, 1], key=@b)`

@b = (1 // (@a % 3) for @a in [1, $var_int])
$new_bool = `any;all`(@b)
""")
