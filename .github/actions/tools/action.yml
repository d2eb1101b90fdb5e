name: Tools
description: Gives the scripts micromamba, with which they install the rest, and keeps what they install.

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - uses: actions/cache@v6
      with:
        path: ~/.cache/kocka
        key: tools-${{ github.job }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.toml') }}
