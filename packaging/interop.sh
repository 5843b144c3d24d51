# shellcheck shell=bash
# Provides what the interop tests run: Node.js and the packages pinned in packaging/interop, in a cache outside the
# checkout. tests/support/Interop.h finds them there.

# Some of them need a newer Node.js than Debian's. Without micromamba, their tests are skipped.
provide_node() {
    local prefix=$1 version=24.16.0
    if ! command -v micromamba >/dev/null; then
        command -v npm >/dev/null || install_missing nodejs npm
    elif [ "$("$prefix/node/bin/node" --version 2>/dev/null)" != "v$version" ]; then
        echo "Installing Node.js $version into $prefix/node"
        rm -rf "$prefix/node"
        micromamba create --yes --quiet --prefix "$prefix/node" --override-channels --channel conda-forge \
            "nodejs=$version"
    fi
}

provide_node_packages() {
    local prefix=$1 list
    list=$(dirname "${BASH_SOURCE[0]}")/interop
    cmp --silent "$list/package-lock.json" "$prefix/installed.json" && return 0
    echo "Installing the interop tests' packages into $prefix"
    rm -f "$prefix/installed.json"
    cp "$list/package.json" "$list/package-lock.json" "$prefix" &&
        PATH=$PATH:$prefix/node/bin npm ci --prefix "$prefix" --ignore-scripts --no-audit --no-fund --loglevel=error &&
        cp "$list/package-lock.json" "$prefix/installed.json"
}

provide_interop() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/sadna-build/interop
    mkdir -p "$prefix"
    if ! provide_node "$prefix" || ! provide_node_packages "$prefix"; then
        echo "The interop tests' programs could not be installed, so those tests will be skipped." >&2
    fi
}
