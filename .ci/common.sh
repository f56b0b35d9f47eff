# shellcheck shell=bash
# What the scripts in this folder share. They run from the top of the checkout.

# Installs whichever of the named Debian packages are missing.
require_debian() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Commits the working tree to a bare repository at the given path, so that no build writes in the checkout.
snapshot() {
    git init -q --bare "$1"
    local git=(git --git-dir "$1" --work-tree . -c user.name=CI -c user.email=ci@localhost)
    "${git[@]}" add -A
    "${git[@]}" commit -q --allow-empty -m Snapshot
}
