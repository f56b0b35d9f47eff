name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            programs: dist/Penmark
            bundle: Penmark
          - os: windows-latest
            programs: dist/Penmark
            bundle: Penmark
          - os: macos-latest
            programs: dist/Penmark.app/Contents/MacOS
            bundle: Penmark.app
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      PENMARK_MODELS: ${{ github.workspace }}/build/models
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: pyproject.toml

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 \
            libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 \
            fonts-dejavu-core xvfb xauth x11-utils

      - name: Install Penmark and the tagger
        run: |
          python -m pip install -e ".[dev,bundle]"
          penmark models install

      - name: Lint
        if: runner.os == 'Linux'
        run: |
          ruff check .
          ruff format --check .
          mypy
          lint-imports

      - name: Test
        run: pytest

      - name: Build the bundle
        run: pyinstaller --noconfirm packaging/penmark.spec

      - name: Work with the bundle
        env:
          PROGRAMS: ${{ matrix.programs }}
          SUFFIX: ${{ runner.os == 'Windows' && '.exe' || '' }}
        run: |
          check=(python packaging/check_install.py "$PROGRAMS/penmark$SUFFIX" --bundle --readers --ocr
            --launcher "$PROGRAMS/Penmark Desktop$SUFFIX" --tagger "$PENMARK_MODELS")
          if [[ $RUNNER_OS == Linux ]]; then xvfb-run -a "${check[@]}"; else "${check[@]}"; fi

      # An artifact keeps neither links nor the right to execute, so it holds an archive.
      - name: Pack the bundle
        working-directory: dist
        env:
          BUNDLE: ${{ matrix.bundle }}
        run: |
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile -c penmark-Windows.zip "$BUNDLE"
          else
            tar -czf "penmark-$RUNNER_OS.tar.gz" "$BUNDLE"
          fi

      - name: Build the wheel
        if: runner.os == 'Linux'
        run: python -m build --wheel

      - uses: actions/upload-artifact@v4
        with:
          name: penmark-${{ runner.os }}
          path: dist/penmark-*
          if-no-files-found: error
