## C++ in the page

cpp-program = Your program in C++
cpp-idle = The results will appear here. The first run downloads a C++ compiler, which takes about 45 MB. The browser then keeps it.
cpp-loading = Loading the C++ compiler…
cpp-compiling = Compiling your program… This does not count against the time limit.
cpp-not-run = The program could not be started.
cpp-differs = The contest allows 2 seconds for each game. Always end an answer with endl, which sends it at once. Here a long has only 32 bits, and no exception can be caught.
cpp-differences-title = How this C++ differs from the contest’s
cpp-differences =
    The types long and size_t have 32 bits, so they hold numbers only up to a few billion. For larger numbers, use long long.
    You can write try and catch, but nothing is ever caught. Any exception ends the program.
    The compiler is Clang with C++20, and most contests use g++. The header <bits/stdc++.h> works, but other headers that only g++ has, such as ext/pb_ds, do not.
    A forgotten #include, or an index just outside an array, may go unnoticed here and still fail in the contest.
    A program has 512 MB of memory, of which 64 MB are for local variables. It has no files, threads or network.
    Recursion can go 4 million calls deep. A program that goes deeper than a few thousand calls runs many times more slowly.
    The function rand gives other numbers than it does with g++.
    A constexpr calculation may take only 50,000 steps. For a longer calculation, leave out the word constexpr.
error-no-compiler = This site was put up without the C++ compiler, so C++ cannot run here.
error-compiler-not-loaded = The C++ compiler could not be loaded. Check your connection. The compiler may also need a newer browser or more memory.
error-not-utf-8 = This file is not saved as UTF-8, so some of its letters would be lost, and nothing was changed. Save it as UTF-8 in your editor and open it again, or copy its text and paste it here.

## What the compiler says

cpp-not-compiled = The program does not compile. Fix the first error first, because it often causes the other errors.
cpp-gave-up = The compiler ran out of time or memory. Look for a huge array with starting values, or for a calculation that is done while compiling.
cpp-warnings = The program compiles, but the compiler has noticed something.
cpp-error = Error
cpp-warning = Warning
cpp-at-line = { $kind } in line { $line }
cpp-odd-character = This line has a character that C++ does not allow, such as a curly quotation mark. Such characters often come with code copied from a document. Type the line again yourself.
cpp-semicolon = A semicolon is missing. Look at the end of this line, and of the line above.
cpp-bracket = A bracket is missing, or there is one too many. Each opening bracket needs its closing bracket, and the slip may be some lines earlier.
cpp-quote = A text has no closing quotation mark.
cpp-main-type = A type is missing or wrong here. Write int main(). If you have defined int as long long, write signed main().
cpp-no-main = The program has no function main, which is where it would start.
cpp-no-body = The program uses a function whose body is missing. Check that its name and its parameters are the same everywhere.
cpp-no-header = This header does not exist here. Check its spelling. Headers that only Windows or g++ has, such as conio.h, are missing.
cpp-unknown-name = C++ does not know this name. Check its spelling, and declare it before you use it. A name from the library also needs its #include, and the line “using namespace std;”.
cpp-only-gcc = This is a limit of the page: only g++ has this function. Write a loop in its place.
cpp-freopen = The judge talks to your program through its standard input and output, and there are no files. Remove the lines with freopen.
cpp-scanf-address = In scanf, write & before the variable, as in scanf("%d", &x).
cpp-format = The format does not fit the value. Use %d for an int, %lld for a long long, and %lf for a double. The format %I64d works only on Windows.
cpp-stream-arrows = Check the arrows: read with cin >> x, and print with cout << x. A whole array or vector must be read or printed item by item.
cpp-no-such-call = The values in this call do not fit the function. Check how many there are, and their types. For min and max, both must have the same type.
cpp-defined-twice = This name has two meanings. You have declared it twice, or the library uses it too. Give yours another name.
cpp-sized-array = This is a limit of the page: an array whose size is a variable cannot have starting values here. Use a vector instead.
cpp-no-return = This function can reach its end without a return, and that may crash the program. Return a value in every case, or make the function void.
cpp-uninitialized = This variable is used before it has a value, so it may hold any number. Give it a starting value.
cpp-assignment = One = changes the variable. To compare two values, write ==.
cpp-large-array = The arrays need more memory than the 512 MB that this page allows. Make them smaller.

## Crashes

cpp-crash-threads = This is a limit of the page: C++ in a browser cannot start threads. Call your function directly.
cpp-crash-exception = The program threw an exception, as at() does for an index outside a vector, and stoi for a text that is no number. In this page no exception can be caught, so it ended the program.
cpp-crash-assertion = The condition of an assert was false. The error messages show which assert it was.
cpp-crash-zero = The program divided by zero, or took a remainder after dividing by zero.
cpp-crash-depth = The recursion went too deep. Check that it always reaches a case in which it stops.
cpp-crash-memory = The program used memory that is not its own. Look for an index outside an array, for a recursion that never stops, or for a huge array inside a function.
cpp-crash-return = The program reached a place from which it cannot go on. Look for a function that ends without its return, or for a call of abort.
cpp-crash-status = The program ended with a status other than 0, which means an error. The function main must return 0.
