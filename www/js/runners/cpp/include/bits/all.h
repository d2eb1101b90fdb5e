// Precompiled. It includes the header, so that the program's own #include finds it done.
#include <bits/stdc++.h>
