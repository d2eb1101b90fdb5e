// A robot of arrays and loops, with the mistake that its argument names.

#include <cstdio>
#include <cstring>

const char* slip;
bool has(const char* name) { return !strcmp(slip, name); }
int next() { int x = 0; return scanf("%d", &x) == 1 ? x : 0; }
void say(int x) { printf("%d\n", x); fflush(stdout); }

int main(int, char** arguments) {
    slip = arguments[1];
    int game = getchar(), n = next();
    if (game == 'A') {
        for (int t = next(); t--;) say(has("fixed-sum") ? 20 : has("off-by-one") ? 2 * n + 1 : 2 * n + 2);
    } else if (game == 'B') {
        for (int k = next(), t = next(); t--;) {
            int mine = t % n + 1, door = 1;
            bool is_open[11] = {};
            say(mine);
            for (int i = 0; i < k; i++) is_open[next()] = true;
            while (is_open[door] || (door == mine && !has("fifty-fifty"))) door++;
            say(has("always-stays") ? mine : has("opened-door") ? mine % n + 1 : door);
        }
    } else {
        int c1 = next(), c2 = next(), m1 = next(), m2 = next(), count[10][10] = {}, ways[11] = {1};
        for (int i = 0; i < n; i++) for (int j = n; j > 0; j--) ways[j] += ways[j - 1];
        for (int j = 0; j <= n; j++) {
            int s = j * c1 + (n - j) * c2, weight = has("unweighted-sums") ? 1 : ways[j];
            (has("swapped-moduli") ? count[s % m2][s % m1] : count[s % m1][s % m2]) += weight;
        }
        for (int t = next(); t--;) {
            int hint = next(), best = 0;
            for (int j = 0; j < 10; j++) if (count[hint][j] >= count[hint][best]) best = j;
            say(has("ignores-hint") ? 1 : has("echoes-hint") ? hint : best);
        }
    }
}
