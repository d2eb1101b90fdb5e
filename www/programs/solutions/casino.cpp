// This program plays all three games, because only the
// last program that you hand in counts.

#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

void dice() {
    int n, rounds;
    cin >> n >> rounds;
    while (rounds--) cout << 2 * (n + 1) << endl;
}

void doors() {
    int n, k, rounds;
    cin >> n >> k >> rounds;
    while (rounds--) {
        cout << 1 << endl;
        set<int> opened;
        for (int i = 0, door; i < k && cin >> door; i++) opened.insert(door);
        int door = 2;
        while (opened.count(door)) door++;
        cout << door << endl;
    }
}

void coins() {
    int n, c1, c2, m1, m2, rounds, hint;
    cin >> n >> c1 >> c2 >> m1 >> m2 >> rounds;
    vector<vector<long long>> throws(m1, vector<long long>(m2));
    long long ways = 1;
    for (int heads = 0; heads <= n; heads++) {
        int total = heads * c1 + (n - heads) * c2;
        throws[total % m1][total % m2] += ways;
        ways = ways * (n - heads) / (heads + 1);
    }
    while (rounds-- && cin >> hint) {
        auto& row = throws[hint];
        cout << max_element(row.begin(), row.end()) - row.begin() << endl;
    }
}

int main() {
    char game;
    cin >> game;
    if (game == 'A') dice();
    if (game == 'B') doors();
    if (game == 'C') coins();
}
