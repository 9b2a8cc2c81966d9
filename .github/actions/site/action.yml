name: Site
description: Builds dist/, dist.zip and the npm package
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 26
    - uses: actions/cache@v4
      with:
        path: ~/.cache/agatha
        key: site-${{ hashFiles('Cargo.lock', 'models/backbones.toml') }}
    - run: rustup default 1.100 && make package
      shell: bash
