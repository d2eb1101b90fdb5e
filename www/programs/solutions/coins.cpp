// Game C: count the outcomes for each hint and each answer.
// After a hint, guess the answer with the most outcomes.

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    char game;
    int n, c1, c2, m1, m2, rounds, hint;
    cin >> game >> n >> c1 >> c2 >> m1 >> m2 >> rounds;

    vector<vector<long long>> throws(m1, vector<long long>(m2));
    // The number of outcomes in which exactly `heads` coins
    // show c1. It goes along row n of Pascal's triangle.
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
