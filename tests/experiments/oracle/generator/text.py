"""The grammar of strings and of lists of strings, in the notation of `writer.py`."""

STRINGS = """
$str + $str
$str * $small
$str[$slice]
($str or '?')[`0;-1`]
($words or ['none'])[`0;-1`]
$str if $test else $str
$str or $str
str($any)
str(`$dec;$list`)
$str.`upper;lower;title;capitalize;swapcase;strip;lstrip;rstrip`()
$str.`strip;lstrip;rstrip`('`a;ab ;1H`')
$str.replace(`'a';'H';'1';' '`, `'';'zz';'-'``;;, 1`)
$str.`zfill;center;ljust;rjust`($small + 2)
$str.`center;ljust;rjust`(`5;6`, '*')
`'';'-';', '`.join(`$words;map(str, $iter);sorted($str);reversed($str)`)
''.join($str~w for @w in $str[:3])
`min;max`($words, `;key=len, ;key=str.lower, `default='')
f'{$bare_int} and {$bare_any}'
f'{$bare_int:`d;3d;<4;>4;^5;03d;+d;,;b;x;*>6;_;.1f; d`}|'
f'{$bare_dec:`.2f;.0f;8.3f;.1%;.0%;+.1f;e;.2e;g;.3g;,.2f;07.2f;<7;.3`}|'
f'{$var_str`;!r;:>6;:<4;:^7;:.2;!s:-^6`}|'
f'{$bare_dec:{$bare_small + 4}.{$bare_small}f}|'
f'{{{$bare_bool}}} {$bare_list} {$bare_frac}'
'`%d;%3d;%-3d|;%03d;%+d;%x;%s;%.1f;%i%%`' % $int
'`%.2f;%6.1f;%f;%s;%d;%g;%e;%r`;' % $dec
'%s: `%s;%r;%5s;%-5s|`' % ($any, $str)
'`{} {};{1}{0};{0}, {0}, {1!r};{:>3} {}`'.format($int, $any)
'{:`.2f;.1%;6.3f`} of {name`;:>5`}'.format($dec, name=$str)
"""

WORDS = """
$str.split(`;',';'a';' ';',', 1`)
list($str)
sorted(`$str;$words;set($str);set($words)`)
sorted($words, key=`len;str.lower;len, reverse=True`)
[$str~w for @w in $words`; if $test~w`]
[$str~a for @a in $list[:3]]
list(map(`str;str;'<{}>'.format`, $iter))
list(map(str.upper, $words))
list(collections.Counter($str))
list({@w: 1 for @w in $words})
list(dict(b=$int, a=$int))
$words + $words
$words[$slice]
"""
