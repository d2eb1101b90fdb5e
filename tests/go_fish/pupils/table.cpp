// A table of counts. It checks only the rank that a player has just got.
#include <cstdio>

int main() {
    int a[4][11] = {}, deck[100] = {}, poker[4] = {}, n, x, top = 0, on = 1, first = 0;
    for (int i = 0; i < 30; i++) {
        scanf("%d", &x);
        a[i / 10 + 1][x]++;
    }
    for (int i = 0; i < 10; i++) scanf("%d", &deck[i]);
    for (int p = 1; p <= 3; p++)
        for (int k = 1; k <= 10; k++)
            if (a[p][k] == 4) a[p][k] = 0, poker[p]++;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int p, k;
        scanf("%d %d", &p, &k);
        if (a[p][k] > 0) {
            if (i == 0) first += a[p][k];
            a[on][k] += a[p][k];
            a[p][k] = 0;
            if (a[on][k] >= 4) a[on][k] -= 4, poker[on]++;
        } else {
            x = deck[top++];
            a[on][x]++;
            if (a[on][x] >= 4) a[on][x] -= 4, poker[on]++;
            if (x != k) on = p;
        }
    }
    printf("%d\n%d %d %d\n", first, poker[1], poker[2], poker[3]);
    return 0;
}
