#!/bin/sh
# Installs Mazesmith @VERSION@ on Linux or macOS, in ~/.local or in MAZESMITH_PREFIX.
# MAZESMITH_DOWNLOADS names a mirror of the release's files.
set -eu

fail() {
    echo "error: $1" >&2
    exit 1
}

sha256() {
    if command -v sha256sum > /dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# A download that is cut short then does nothing.
main() {
    downloads=${MAZESMITH_DOWNLOADS:-@DOWNLOADS@}
    prefix=${MAZESMITH_PREFIX:-$HOME/.local}
    case $(uname -sm) in
        "Linux x86_64") target=x86_64-unknown-linux-gnu ;;
        "Linux aarch64") target=aarch64-unknown-linux-gnu ;;
        "Darwin x86_64") target=x86_64-apple-darwin ;;
        "Darwin arm64") target=aarch64-apple-darwin ;;
        *) fail "there is no archive for $(uname -sm); build Mazesmith with Cargo" ;;
    esac
    name=mazesmith-@VERSION@-$target
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    for file in "$name.tar.gz" SHA256SUMS; do
        curl -fsSL -o "$scratch/$file" "$downloads/$file" || fail "cannot download $downloads/$file"
    done
    sum=$(cd "$scratch" && sha256 "$name.tar.gz")
    grep -qxF "$sum" "$scratch/SHA256SUMS" || fail "the download is damaged; try again"
    tar -xzf "$scratch/$name.tar.gz" -C "$scratch"
    "$scratch/$name/bin/mazesmith" --version ||
        fail "the command does not run on this system; build Mazesmith with Cargo"

    mkdir -p "$prefix/bin" "$prefix/share"
    cp -R "$scratch/$name/share/." "$prefix/share"
    # Copying over the old command would disturb any that is running.
    mv -f "$scratch/$name/bin/mazesmith" "$prefix/bin"
    echo "Installed $prefix/bin/mazesmith."
    case :$PATH: in
        *:"$prefix/bin":*) ;;
        *) echo "To run it by name, add $prefix/bin to your PATH." ;;
    esac
}

main
