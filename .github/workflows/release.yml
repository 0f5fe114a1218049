name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The source archive has the built client, so no later step and no user needs Node.
  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: make .venv/.installed-dev
      - run: test "v$(.venv/bin/python -c 'import ostrov; print(ostrov.__version__)')" = "$GITHUB_REF_NAME"
      - run: .venv/bin/python .ci/wheels.py
      # This wheel is interpreted, for any system that has no compiled one.
      - run: OSTROV_COMPILE=no .venv/bin/python -m build
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: dist

  wheels:
    needs: source
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: source
      - run: pipx run cibuildwheel --archs auto64 --output-dir dist ostrov-*.tar.gz
        env:
          CIBW_ENVIRONMENT: OSTROV_COMPILE=yes
          CIBW_SKIP: "*-musllinux_* cp3??t-*"
          CIBW_TEST_COMMAND: ostrov simulate --bots easy,hard --games 1
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: dist

  image:
    needs: source
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - run: docker buildx build --platform linux/amd64 --tag "ostrov:$GITHUB_REF_NAME" --output "type=docker,dest=ostrov-image-amd64.tar" .
      - run: docker buildx build --platform linux/arm64 --tag "ostrov:$GITHUB_REF_NAME" --output "type=docker,dest=ostrov-image-arm64.tar" .
      - run: gzip ostrov-image-*.tar
      - uses: actions/upload-artifact@v4
        with:
          name: images
          path: ostrov-image-*.tar.gz

  publish:
    needs: [wheels, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* constraints.txt --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
