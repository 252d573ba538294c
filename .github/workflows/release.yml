# On a tag such as v0.1.0: build each system's downloads, try them, and attach them to the release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # builds and tries them, and releases nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # Debian 12, because a build needs about as new a glibc as the system that made it.
          - os: ubuntu-latest
            container: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - run: python -m pip install ".[build]"

      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"

      - name: Get the Linux tools
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y dpkg-dev patchelf xauth xvfb xdotool
      - name: Get NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"

      - run: python packaging/build.py

      - name: Install and play on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          python packaging/smoke_test.py /usr/bin/best-laid-plans
          xvfb-run -a -s "-screen 0 1280x720x24" python packaging/mouse_test.py /usr/bin/best-laid-plans
      - name: Install and play on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/*-setup.exe).FullName -ArgumentList /S
          python packaging/smoke_test.py "$env:LOCALAPPDATA\Programs\Best Laid Plans\best-laid-plans.exe"
      - name: Mount and play on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          python packaging/smoke_test.py "$RUNNER_TEMP/image/Best Laid Plans.app/Contents/MacOS/best-laid-plans"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*-setup.exe
            dist/*.dmg

  # The builder has every library already. A bare system shows whether the package asks for enough.
  install:
    needs: build
    strategy:
      matrix:
        system: ["ubuntu:22.04", "ubuntu:latest"]
    runs-on: ubuntu-latest
    container: ${{ matrix.system }}
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: Linux
      - run: apt-get update && apt-get install -y --no-install-recommends ./*.deb
      - run: best-laid-plans simulate suet --games 2 && best-laid-plans print suet --out cards.pdf

  release:
    if: github.event_name == 'push'
    needs: install
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum best-laid-plans* > SHA256SUMS
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber best-laid-plans* SHA256SUMS
