name: Release binaries

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, binary: shannon }
          - { os: windows-latest, name: windows-x86_64, binary: shannon.exe }
          - { os: macos-latest, name: macos-arm64, binary: shannon }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust and the system packages
        run: |
          rustup toolchain install 1.95 --profile minimal
          . scripts/system-packages.sh
          install_system_packages game
      - run: cargo +1.95 build --release --locked
      - name: Gather the binary, its licences and its desktop files
        run: |
          mkdir -p shannon/completions
          cp "target/release/${{ matrix.binary }}" README.md README.ru.md LICENSE-* packaging/* shannon/
          cp ~/.cargo/registry/src/*/damascene-fonts-inter-*/fonts/LICENSE-Inter.txt shannon/
          for shell in bash zsh fish powershell; do
            "shannon/${{ matrix.binary }}" completions "$shell" > "shannon/completions/shannon.$shell"
          done
          tar -czf "shannon-${{ matrix.name }}.tar.gz" shannon
      - uses: actions/upload-artifact@v4
        with:
          name: shannon-${{ matrix.name }}
          path: shannon-${{ matrix.name }}.tar.gz
